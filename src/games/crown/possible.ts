import { abilityWith, appliesAt, TRAIT } from './ability.ts';
import type { Ability, Card, Effect, Loot, Site, Source } from './book-model.ts';
import { amountOf, holds } from './effect.ts';
import { has, NONE, withId } from './lists.ts';
import type { Hero, State } from './model.ts';
import { hasSpellsLeft } from './piles.ts';
import {
  belongings,
  floorOf,
  followerCount,
  hasCurse,
  isActive,
  mayHold,
  spellRoom,
  spentFate,
  wounds,
} from './sheet.ts';
import type { UseAction } from './types.ts';

// Nobody is asked about a spell, an ability or an option that could do nothing. These tests read no secret.

export function freeHealing(hero: Hero, site: Site): number {
  return amountOf(abilityWith(hero, TRAIT.freeHealing, site)?.data.freeHealing);
}

export function stockedFor(game: State, hero: Hero, id: string): Card | undefined {
  const card = withId(game.stock, id);
  return card && mayHold(hero, card) ? card : undefined;
}

/** The cards that a `steal` effect could take. */
export function stealable({ loot }: Effect, victim: Hero, thief: Hero): readonly Card[] {
  const cards = loot.followers ? (loot.objects ? belongings(victim) : victim.followers) : victim.objects;
  return loot.objects || loot.followers ? cards.filter((card) => isLoot(card, loot, thief)) : NONE;
}

function hasLoot(cards: readonly Card[], loot: Loot, thief: Hero): boolean {
  for (let at = 0; at < cards.length; at++) if (isLoot(cards[at], loot, thief)) return true;
  return false;
}

function canSteal({ loot }: Effect, victim: Hero, thief: Hero): boolean {
  if (loot.gold && victim.gold > 0) return true;
  return (
    (loot.objects && hasLoot(victim.objects, loot, thief)) || (loot.followers && hasLoot(victim.followers, loot, thief))
  );
}

export function isLoot(card: Card, { only, except }: Loot, thief: Hero): boolean {
  return !card.isCurse && mayHold(thief, card) && (!only || isNamed(card, only)) && !(except && isNamed(card, except));
}

function isNamed({ id, type }: Card, names: readonly string[]): boolean {
  return names.includes(id) || names.includes(type);
}

function hasToLose({ word }: Effect, hero: Hero): boolean {
  if (word === 'strength' || word === 'craft') return hero[word] > floorOf(hero, word);
  if (word === 'gold') return hero.gold > 0;
  if (word === 'spells') return hero.spells.length > 0;
  return word === 'objects' ? hero.objects.length > 0 : followerCount(hero) > 0;
}

function canSave({ loss, fight }: State, caster: Hero): boolean {
  if (loss === undefined || loss.saved) return false;
  return loss.hero ? (loss.hero.traits & TRAIT.spellProof) === 0 : fight?.attacker.hero !== caster;
}

export function canEvade(hero: Hero): boolean {
  return !hero.frozen && (hero.vanished || abilityWith(hero, TRAIT.evade, hero.space.site) !== undefined);
}

/** In the sheltered regions only characters can be evaded, and nobody evades its own attack. */
export function faceEvadable({ fight }: State, hero: Hero): boolean {
  if (fight === undefined) return false;
  return fight.defender ? fight.defender.hero === hero : fight.attacker.hero === hero && hero.space.region.open;
}

function canFocus({ fight }: State, hero: Hero): boolean {
  if (fight === undefined || fight.psychic) return false;
  const fighter = fight.attacker.hero === hero ? fight.attacker : fight.defender;
  return fighter?.hero === hero && !fighter.focused;
}

function canShop(game: State, { wares }: Effect, hero: Hero, { site }: Source): boolean {
  const free = abilityWith(hero, TRAIT.shoplift, site) !== undefined;
  for (let at = 0; at < wares.length; at++)
    if ((free || wares[at].price <= hero.gold) && stockedFor(game, hero, wares[at].card)) return true;
  return false;
}

function isAnyRowPossible(game: State, { rows }: Effect, who: Hero, by: Hero, source: Source): boolean {
  // Each row is tried once, or tables within tables would take for ever.
  for (let at = rows.length - 1; at >= 0; at--)
    if ((at === 0 || rows[at - 1] !== rows[at]) && isPossible(game, rows[at], who, by, source)) return true;
  return false;
}

function isAnyOptionPossible(game: State, { options }: Effect, who: Hero, by: Hero, source: Source): boolean {
  for (let at = 0; at < options.length; at++) if (isPossible(game, options[at].effects, who, by, source)) return true;
  return false;
}

function canDo(game: State, effect: Effect, who: Hero, by: Hero, source: Source): boolean {
  const { amount } = effect;
  switch (effect.verb) {
    case 'heal':
      return wounds(who) > 0 && (who.gold >= effect.price || freeHealing(who, source.site) > 0);
    case 'roll':
      return isAnyRowPossible(game, effect, who, by, source);
    case 'steal':
      return who !== by && canSteal(effect, who, by);
    case 'lose':
      return hasToLose(effect, who);
    case 'counter': {
      const latest = game.casting.at(-1);
      return latest !== undefined && latest.caster !== by && !latest.cancelled;
    }
    case 'save':
      return canSave(game, by);
    case 'focus':
      return canFocus(game, who);
    case 'freeze':
      return !who.frozen && !game.over;
    case 'vanish':
      return !canEvade(who) && (game.fight ? faceEvadable(game, who) : !isActive(game, who));
    case 'spells':
      return spellRoom(who) > 0 && hasSpellsLeft(game);
    case 'gold':
      return amount > 0 || who.gold > 0;
    case 'if':
      return isPossible(game, holds(effect.condition, who) ? effect.next : effect.otherwise, who, by, source);
    case 'choose':
    case 'may':
      return isAnyOptionPossible(game, effect, who, by, source);
    case 'pay':
      return who.gold >= amount && isPossible(game, effect.next, who, by, source);
    case 'shop':
      return canShop(game, effect, who, source);
    case 'sell':
      return who.objects.length > 0;
    case 'become':
      return who.alignment !== effect.word;
    case 'fate':
      return game.book.settings.fate && (amount > 0 || who.fate > 0);
    case 'restoreFate':
      return spentFate(who) > 0 && who.gold >= effect.price;
    case 'jump':
      return who.space.region.open && who.captive === 0;
    case 'take':
      return stockedFor(game, who, effect.word) !== undefined;
    case 'lift':
      return hasCurse(who, effect.word);
    case 'peek':
      return Math.min(amount, game.deck.length) > who.foreseen;
    case 'surge':
    case 'fury':
      return game.fight?.psychic !== true;
    case 'extraTurns':
      return isActive(game, who);
    case 'discard':
      return false;
    default:
      return true;
  }
}

/** Whether any of the effects could do something to `who`. */
export function isPossible(game: State, effects: readonly Effect[], who: Hero, by: Hero, source: Source): boolean {
  for (let at = 0; at < effects.length; at++)
    if (effects[at].certain || canDo(game, effects[at], who, by, source)) return true;
  return false;
}

/** The abilities that the character may use at this timing. */
export function usableAbilities(game: State, hero: Hero, timing: number): readonly Ability[] {
  let usable: readonly Ability[] = NONE;
  if ((hero.timings & timing) === 0 || hero.frozen) return usable;
  const { actives } = hero;
  for (let at = 0; at < actives.length; at++) {
    const ability = actives[at];
    if ((ability.timings & timing) === 0 || !appliesAt(ability, hero.space.site)) continue;
    if (has(game.usedAbilities, ability) || withId(usable, ability.id)) continue;
    if (isPossible(game, ability.use, hero, hero, ability.source))
      usable = usable === NONE ? [ability] : [...usable, ability];
  }
  return usable;
}

export function addUses(game: State, hero: Hero, timing: number, into: { push(use: UseAction): unknown }): void {
  const usable = usableAbilities(game, hero, timing);
  for (let at = 0; at < usable.length; at++) into.push({ do: 'use', ability: usable[at].id });
}
