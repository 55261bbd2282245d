import { isInPlay } from './content/settings.ts';
import type { AbilityData, Timing } from './content/vocabulary.ts';
import { amountOf, initEffects, initSource } from './effect.ts';
import type { Ability, Card, Draft, Hero, State } from './model.ts';

/** One bit for each trait that the rules test, so that a character without it costs one comparison. */
export const TRAIT = {
  weapon: 1 << 0,
  weapons: 1 << 1,
  noArmour: 1 << 2,
  battleDice: 1 << 3,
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

export const TIMING: Readonly<Record<Timing, number>> = { turn: 1, arrival: 2, fight: 4, test: 8 };

/** Every ability is made here, field by field, so that the rules see one shape. A spread would give another. */
function build(from: Ability): Ability {
  const { id, index, data, source, traits, timings, at, onObject, strength, craft, weapon, saveOn, carry } = from;
  const { once, drains, shoplift, against, use, onRival, onLanding, onBanish } = from;
  // biome-ignore format: a list of names needs no line for each.
  return {
    id, index, data, source, traits, timings, at, onObject, strength, craft, weapon, saveOn, carry,
    once, drains, shoplift, against, use, onRival, onLanding, onBanish,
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
      id: `${owner.id}/${at}`,
      index: draft.abilities.length,
      data,
      source: initSource('ability', data.name ?? owner.name),
      traits: Object.entries(TRAIT).reduce((bits, [trait, bit]) => (trait in data ? bits | bit : bits), 0),
      timings: timings.reduce((bits, timing) => bits | TIMING[timing], 0),
      at: data.at,
      onObject: false,
      strength: data.strength ?? 0,
      craft: data.craft ?? 0,
      weapon: data.weapon ?? 0,
      saveOn: data.saveOn ?? 0,
      carry: amountOf(data.carry),
      once: data.once ?? false,
      drains: data.drains ?? false,
      shoplift: data.shoplift ?? false,
      against: data.against,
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
  return build({ ...ability, source: initSource('ability', ability.source.name, '', card), onObject: card.isObject });
}

export function appliesAt(ability: Ability, site: string): boolean {
  return ability.at === undefined || ability.at.includes(site);
}

export function abilityWith(hero: Hero, trait: number, site = ''): Ability | undefined {
  if ((hero.traits & trait) === 0) return undefined;
  const { abilities } = hero;
  for (let at = 0; at < abilities.length; at++) {
    if ((abilities[at].traits & trait) !== 0 && appliesAt(abilities[at], site)) return abilities[at];
  }
  return undefined;
}

export function noteAbility(game: State, hero: Hero, ability: Ability | undefined): void {
  if (ability) game.table.log.acted?.({ seat: hero.seat, ability: ability.index });
}

/** Tells the table that the ability is at work. */
export function announceAbility(game: State, hero: Hero, ability: Ability): void {
  game.table.log.used?.({ seat: hero.seat, name: ability.source.name });
  noteAbility(game, hero, ability);
}

/** Whether the character has the trait here, which then counts as used. */
export function invoke(game: State, hero: Hero, trait: number, site = ''): boolean {
  const ability = abilityWith(hero, trait, site);
  if (ability) announceAbility(game, hero, ability);
  return ability !== undefined;
}
