import { shuffle } from '../../engine/random.ts';
import type { Card, Space, Spell } from './book-model.ts';
import { has, hasWord, NONE, remove } from './lists.ts';
import type { Hero, State, Timer } from './model.ts';
import { refreshWindows, spellRoom } from './sheet.ts';

export function distinctIds(cards: readonly Card[]): readonly string[] {
  if (cards.length === 0) return NONE;
  const ids = [cards[0].id];
  for (let at = 1; at < cards.length; at++) if (!hasWord(ids, cards[at].id)) ids.push(cards[at].id);
  return ids;
}

function rebuild({ table }: State, deck: number[], discards: number[]): void {
  deck.push(...discards.splice(0));
  shuffle(deck, table.random);
}

export function drawCard(game: State): Card | undefined {
  if (game.deck.length === 0) rebuild(game, game.deck, game.discards);
  const index = game.deck.pop();
  if (index === undefined) return undefined;
  game.table.reveal();
  const { heroes } = game;
  for (let seat = 0; seat < heroes.length; seat++) if (heroes[seat].foreseen > 0) heroes[seat].foreseen--;
  return game.book.cards[index];
}

export function discard(game: State, card: Card): void {
  if (card.fromStock) game.stock.push(card);
  else game.discards.push(card.index);
  if (card.charges > 0) while (remove(game.spentCharges, card));
}

export function chargesLeft({ spentCharges }: State, card: Card): number {
  let left = card.charges;
  for (let at = 0; at < spentCharges.length; at++) if (spentCharges[at] === card) left--;
  return left;
}

export function timerOn({ timers }: State, card: Card): Timer | undefined {
  for (let at = 0; at < timers.length; at++) if (timers[at].card === card) return timers[at];
  return undefined;
}

export function lay({ places, lastLaid }: State, card: Card, space: Space): void {
  places[space.index].cards.push(card);
  lastLaid[card.index] = space.index;
}

export function spaceOf({ places, lastLaid, book }: State, card: Card): Space | undefined {
  const at = lastLaid[card.index];
  return has(places[at].cards, card) ? book.spaces[at] : undefined;
}

/** Returns whether it lay anywhere. */
export function takeOffBoard({ places, lastLaid }: State, card: Card): boolean {
  return remove(places[lastLaid[card.index]].cards, card);
}

/** Only objects and followers can lie about, and no Key past the door that it opens. Returns whether the card stays. */
export function leaveOn(game: State, card: Card, space: Space): boolean {
  const pastDoor = space.needsKey || space.region.pace === 'throne';
  const stays = (card.isObject || card.isFollower) && !(card.isKey && pastDoor);
  if (stays) lay(game, card, space);
  else discard(game, card);
  return stays;
}

export function hasSpellsLeft(game: State): boolean {
  return game.spellDeck.length + game.spellDiscards.length > 0;
}

/** Draws up to the limit. */
export function drawSpells(game: State, hero: Hero, most: number): void {
  for (let left = Math.min(most, spellRoom(hero)); left > 0; left--) {
    if (game.spellDeck.length === 0) rebuild(game, game.spellDeck, game.spellDiscards);
    const index = game.spellDeck.pop();
    if (index === undefined) return;
    gainSpell(game, hero, game.book.spells[index]);
  }
}

export function gainSpell(game: State, hero: Hero, spell: Spell): void {
  const { table } = game;
  hero.spells.push(spell);
  refreshWindows(game, hero);
  table.reveal();
  table.log.gainedSpell?.({ seat: hero.seat });
  table.log.learned?.({ seat: hero.seat, spell: spell.id }, hero.seat);
}

export function discardSpell(game: State, hero: Hero, spell: Spell): void {
  remove(hero.spells, spell);
  game.spellDiscards.push(spell.index);
  refreshWindows(game, hero);
  game.table.reveal();
  game.table.log.forgot?.({ seat: hero.seat, spell: spell.id });
}

export function discardSpells(game: State, hero: Hero): void {
  while (hero.spells.length > 0) discardSpell(game, hero, hero.spells[0]);
}
