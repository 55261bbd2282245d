import { noteTrait, TRAIT } from './ability.ts';
import type { Card, Space, Spell } from './book-model.ts';
import type { Stat } from './content/vocabulary.ts';
import { alignmentBit } from './effect.ts';
import { remove, withId } from './lists.ts';
import type { Hero, State } from './model.ts';
import { discard, discardSpell, distinctIds, drawSpells, leaveOn } from './piles.ts';
import {
  alignmentAllows,
  belongings,
  floorOf,
  hasCurse,
  isActive,
  refresh,
  refreshTotals,
  refreshWith,
  spellLimit,
  spellRoom,
} from './sheet.ts';
import type { CardPurpose, Counter, Happening } from './types.ts';

// Changes to what a character has, and the limits that each change must leave true.

export function tell(game: State, hero: Hero, what: Happening): void {
  game.table.log.happened?.({ seat: hero.seat, what });
}

function tellChange(game: State, hero: Hero, counter: Counter, by: number, cause: string): void {
  if (by !== 0) game.table.log.changed?.({ seat: hero.seat, counter, by, now: hero[counter], cause });
}

export function changeGold(game: State, hero: Hero, amount: number, cause: string): void {
  const by = Math.max(amount, -hero.gold) | 0;
  hero.gold += by;
  tellChange(game, hero, 'gold', by, cause);
}

export function changeFate(game: State, hero: Hero, amount: number, cause: string): void {
  const by = game.book.settings.fate ? Math.max(amount, -hero.fate) | 0 : 0;
  hero.fate += by;
  tellChange(game, hero, 'fate', by, cause);
}

/** A loss that can be saved, or can kill, goes through `loseLives`. */
export function changeLives(game: State, hero: Hero, by: number, cause: string): void {
  hero.lives += by;
  tellChange(game, hero, 'lives', by, cause);
}

export function changeStat(game: State, hero: Hero, stat: Stat, amount: number, cause: string): void {
  const by = Math.max(amount, floorOf(hero, stat) - (stat === 'strength' ? hero.strength : hero.craft));
  if (stat === 'strength') hero.strength += by;
  else hero.craft += by;
  tellChange(game, hero, stat, by, cause);
  refreshTotals(hero);
  settleSpells(game, hero);
}

/** Asks only where there is a choice. `amount` is what the purpose has at stake: a price, or lives. */
export function pickCard(
  game: State,
  hero: Hero,
  purpose: CardPurpose,
  cards: readonly Card[],
  optional: boolean,
  amount = 0,
): Card | undefined {
  const options = distinctIds(cards);
  if (options.length <= (optional ? 0 : 1)) return cards.length === 0 ? undefined : cards[0];
  const id = game.table.ask.card(hero.seat, { purpose, options, optional, amount });
  return id === null ? undefined : withId(cards, id);
}

export function pickSpell(game: State, hero: Hero, purpose: 'limit' | 'trade', among = hero.spells.length): Spell {
  // Asked even of two equal spells, or others would learn that they are equal.
  if (among === 1) return hero.spells[0];
  const id = game.table.ask.forget(hero.seat, { purpose, among });
  return withId(hero.spells, id) as Spell;
}

/** Takes the card out of the character's hands. The caller puts it somewhere, and then calls `settle`. */
export function release(hero: Hero, card: Card): boolean {
  hero.version++;
  return remove(card.isObject ? hero.objects : hero.followers, card);
}

export function hold(game: State, hero: Hero, card: Card, from?: Hero): void {
  hero.version++;
  (card.isObject ? hero.objects : hero.followers).push(card);
  game.table.log.took?.({ seat: hero.seat, card: card.id, from: from?.seat });
}

export function gain(game: State, hero: Hero, card: Card): void {
  hold(game, hero, card);
  refreshWith(game, hero, card);
  keepLimits(game, hero);
}

export function transfer(game: State, from: Hero, to: Hero, card: Card): void {
  release(from, card);
  hold(game, to, card, from);
  settle(game, from);
  settle(game, to);
}

/** Leaves the cards on a space, or with none discards them. */
export function shed(game: State, hero: Hero, cards: readonly Card[], space?: Space): void {
  for (const card of cards.slice()) {
    release(hero, card);
    if (space === undefined) discard(game, card);
    const stays = space !== undefined && leaveOn(game, card, space);
    game.table.log.lost?.({ seat: hero.seat, card: card.id, space: stays ? space.id : undefined });
  }
  refresh(game, hero);
}

export function lose(game: State, hero: Hero, cards: readonly Card[], space?: Space): void {
  shed(game, hero, cards, space);
  keepLimits(game, hero);
}

export function drop(game: State, hero: Hero, card: Card): void {
  if (isActive(game, hero)) game.dropped.push(card);
  lose(game, hero, [card], hero.space);
}

export function leaveGold(game: State, hero: Hero, space: Space | undefined, cause: string): void {
  if (space) game.places[space.index].gold += hero.gold;
  changeGold(game, hero, -hero.gold, cause);
}

export function leaveEverything(game: State, hero: Hero, cause: string): void {
  shed(game, hero, [...hero.objects, ...hero.followers], hero.space);
  leaveGold(game, hero, hero.space, cause);
}

export function liftCurses(game: State, hero: Hero, word: string): void {
  if (hasCurse(hero, word))
    lose(
      game,
      hero,
      hero.followers.filter((card) => card.liftedBy === word),
    );
}

export function settleSpells(game: State, hero: Hero): void {
  if (hero.toad > 0 || (hero.spells.length === 0 && (hero.traits & TRAIT.refill) === 0) || hero.status !== 'playing')
    return;
  while (hero.spells.length > spellLimit(hero)) discardSpell(game, hero, pickSpell(game, hero, 'limit'));
  if (hero.spells.length > 0 || (hero.traits & TRAIT.refill) === 0 || spellRoom(hero) === 0) return;
  noteTrait(game, hero, TRAIT.refill);
  drawSpells(game, hero, 1);
}

function forbiddenTo(hero: Hero): Card | undefined {
  return belongings(hero).find((card) => !card.foe && !alignmentAllows(hero, card));
}

function surplusOf(game: State, hero: Hero): Card | undefined {
  const { objects } = hero;
  if ((hero.alignments & alignmentBit(hero.alignment)) === 0) return forbiddenTo(hero);
  if (hero.carried <= hero.objectLimit) return undefined;
  const carried = hero.carried === objects.length ? objects : objects.filter((card) => !card.isRaft);
  return pickCard(game, hero, 'surplus', carried, false);
}

function keepLimits(game: State, hero: Hero): void {
  if (hero.status !== 'playing') return;
  const surplus = surplusOf(game, hero);
  if (surplus) drop(game, hero, surplus);
  else settleSpells(game, hero);
}

export function settle(game: State, hero: Hero): void {
  refresh(game, hero);
  keepLimits(game, hero);
}
