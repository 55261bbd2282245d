import type { Ability, Card, Draft, Site } from './book-model.ts';
import { isInPlay } from './content/settings.ts';
import type { AbilityData, Timing } from './content/vocabulary.ts';
import { initEffects, initSource, NOWHERE } from './effect.ts';
import { emptyList, hasWord, interned, NONE } from './lists.ts';
import type { Hero, State } from './model.ts';

/** One bit for each trait that the rules test, so that a character without it costs one comparison. */
export const TRAIT = {
  weapon: 1 << 0,
  against: 1 << 1,
  noArmour: 1 << 2,
  shoplift: 1 << 3,
  craftInBattle: 1 << 4,
  slow: 1 << 5,
  noFollowers: 1 << 6,
  noCasting: 1 << 7,
  spellProof: 1 << 8,
  refill: 1 << 9,
  seeSpells: 1 << 10,
  extraDraw: 1 << 11,
  redraw: 1 << 12,
  psychicAttack: 1 << 13,
  ambush: 1 << 14,
  raise: 1 << 15,
  peace: 1 << 16,
  charm: 1 << 17,
  banish: 1 << 18,
  restOn: 1 << 19,
  optional: 1 << 20,
  ignore: 1 << 21,
  safe: 1 << 22,
  evade: 1 << 23,
  rollBonus: 1 << 24,
  dice: 1 << 25,
  freeHealing: 1 << 26,
  travel: 1 << 27,
  buildsRaft: 1 << 28,
  onLanding: 1 << 29,
} as const satisfies Partial<Record<keyof AbilityData, number>>;

export const TIMING: Readonly<Record<Timing | 'rival', number>> = { turn: 1, arrival: 2, fight: 4, test: 8, rival: 16 };

/** Every ability is made here, field by field, so that the rules see one shape. A spread would give another. */
function build(from: Ability): Ability {
  const { id, index, data, source, traits, timings, at, strength, craft, weapon, saveOn } = from;
  const { once, drains, against, peace, charm, use, onRival, onLanding, onBanish } = from;
  // biome-ignore format: a list of names needs no line for each.
  return {
    id, index, data, source, traits, timings, at, strength, craft, weapon, saveOn,
    once, drains, against, peace, charm, use, onRival, onLanding, onBanish,
  };
}

export function initAbilities(
  list: readonly AbilityData[] | undefined,
  owner: { readonly id: string; readonly name: string },
  draft: Draft,
): Ability[] {
  return (list ?? []).flatMap((data, at) => {
    if (!isInPlay(data, draft.settings)) return [];
    const timings = data.use ? (data.when ?? ['turn']) : [];
    const ability = build({
      id: interned(`${owner.id}/${at}`),
      index: draft.abilities.length,
      data,
      source: initSource('ability', data.name ?? owner.name),
      traits: Object.entries(TRAIT).reduce((bits, [trait, bit]) => (trait in data ? bits | bit : bits), 0),
      timings: timings.reduce((bits, timing) => bits | TIMING[timing], data.onRival ? TIMING.rival : 0),
      at: data.at?.map(interned),
      strength: data.strength ?? 0,
      craft: data.craft ?? 0,
      weapon: data.weapon ?? 0,
      saveOn: data.saveOn ?? 0,
      once: data.once ?? false,
      drains: data.drains ?? false,
      against: data.against,
      peace: data.peace?.map(interned) ?? NONE,
      charm: data.charm?.map(interned) ?? NONE,
      use: initEffects(data.use, draft),
      onRival: initEffects(data.onRival, draft),
      onLanding: initEffects(data.onLanding, draft),
      onBanish: initEffects(data.banish, draft),
    });
    draft.abilities.push(ability);
    return [ability];
  });
}

/** Each copy of a card has its own, so that an effect can discard the very card that it came from. */
export function abilityOfCopy(ability: Ability, card: Card): Ability {
  return build({
    ...ability,
    source: initSource('ability', ability.source.name, NOWHERE, card),
  });
}

export function appliesAt({ at }: Ability, { id }: Site): boolean {
  return at === undefined || hasWord(at, id);
}

function listAbilities({ toad, character, followers, objects, hasMagic }: Hero): Ability[] {
  const all = toad === 0 ? character.abilities.slice() : emptyList<Ability>();
  for (let at = 0; at < followers.length + objects.length; at++) {
    const { abilities, isMagic } = at < followers.length ? followers[at] : objects[at - followers.length];
    for (let n = 0; n < abilities.length && (hasMagic || !isMagic); n++) all.push(abilities[n]);
  }
  return all;
}

export function abilitiesOf(hero: Hero): readonly Ability[] {
  hero.abilities ??= listAbilities(hero);
  return hero.abilities;
}

function firstWith(abilities: readonly Ability[], trait: number, site: Site): Ability | undefined {
  for (let at = 0; at < abilities.length; at++) {
    if ((abilities[at].traits & trait) !== 0 && appliesAt(abilities[at], site)) return abilities[at];
  }
  return undefined;
}

function firstAmong(cards: readonly Card[], hasMagic: boolean, trait: number, site: Site): Ability | undefined {
  for (let at = 0; at < cards.length; at++) {
    const { powers, isMagic, abilities } = cards[at];
    const found = (powers.traits & trait) !== 0 && (hasMagic || !isMagic) && firstWith(abilities, trait, site);
    if (found) return found;
  }
  return undefined;
}

function findAbility(
  { toad, character, followers, objects, hasMagic }: Hero,
  trait: number,
  site: Site,
): Ability | undefined {
  const own = toad === 0 ? firstWith(character.abilities, trait, site) : undefined;
  return own ?? firstAmong(followers, hasMagic, trait, site) ?? firstAmong(objects, hasMagic, trait, site);
}

export function abilityWith(hero: Hero, trait: number, site = NOWHERE): Ability | undefined {
  return (hero.traits & trait & site.traits) === 0 ? undefined : findAbility(hero, trait, site);
}

export function noteAbility(game: State, hero: Hero, ability: Ability | undefined): void {
  if (ability) game.table.log.acted?.({ seat: hero.seat, ability: ability.index });
}

export function noteTrait(game: State, hero: Hero, trait: number): void {
  if (game.table.log.acted) noteAbility(game, hero, abilityWith(hero, trait));
}

/** Tells the table that the ability is at work. */
export function announceAbility(game: State, hero: Hero, ability: Ability): void {
  game.table.log.used?.({ seat: hero.seat, name: ability.source.name });
  noteAbility(game, hero, ability);
}

/** Whether the character has the trait here, which then counts as used. */
export function invoke(game: State, hero: Hero, trait: number, site = NOWHERE): boolean {
  const ability = abilityWith(hero, trait, site);
  if (ability) announceAbility(game, hero, ability);
  return ability !== undefined;
}
