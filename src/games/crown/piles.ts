import { shuffle } from '../../engine/random.ts';
import type { Card, Hero, Space, Spell, State, Timer } from './model.ts';
import { refreshWindows, spellRoom } from './sheet.ts';

export function remove<T>(items: T[], item: T): boolean {
  const at = items.indexOf(item);
  if (at < 0) return false;
  for (let next = at + 1; next < items.length; next++) items[next - 1] = items[next];
  items.pop();
  return true;
}

export function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map((item) => item.id);
}

export function distinctIds(items: readonly { readonly id: string }[]): string[] {
  const ids: string[] = [];
  for (const { id } of items) if (!ids.includes(id)) ids.push(id);
  return ids;
}

export function withId<T extends { readonly id: string }>(items: readonly T[], id: string | null): T | undefined {
  for (let at = 0; at < items.length; at++) if (items[at].id === id) return items[at];
  return undefined;
}

export function drawCard(game: State): Card | undefined {
  if (game.deck.length === 0) {
    [game.deck, game.discards] = [game.discards, game.deck];
    shuffle(game.deck, game.table.random);
  }
  const index = game.deck.pop();
  if (index === undefined) return undefined;
  game.table.reveal();
  for (const hero of game.heroes) if (hero.foreseen > 0) hero.foreseen--;
  return game.book.cards[index];
}

export function discard(game: State, card: Card): void {
  if (card.fromStock) game.stock.push(card);
  else game.discards.push(card.index);
  if (card.charges > 0) game.spentCharges = game.spentCharges.filter((spent) => spent !== card);
}

export function chargesLeft(game: State, card: Card): number {
  return card.charges - game.spentCharges.filter((spent) => spent === card).length;
}

export function timerOn(game: State, card: Card): Timer | undefined {
  return game.timers.length === 0 ? undefined : game.timers.find((timer) => timer.card === card);
}

/** Only objects and followers can lie about, and no Key past the door that it opens. Returns whether the card stays. */
export function leaveOn(game: State, card: Card, space: Space): boolean {
  const pastDoor = space.needsKey || space.region.pace === 'throne';
  const stays = (card.isObject || card.isFollower) && !(card.isKey && pastDoor);
  if (stays) game.places[space.index].cards.push(card);
  else discard(game, card);
  return stays;
}

export function hasSpellsLeft(game: State): boolean {
  return game.spellDeck.length + game.spellDiscards.length > 0;
}

/** Draws up to the limit. */
export function drawSpells(game: State, hero: Hero, most: number): void {
  const { table } = game;
  for (let left = Math.min(most, spellRoom(hero)); left > 0; left--) {
    if (game.spellDeck.length === 0) {
      [game.spellDeck, game.spellDiscards] = [game.spellDiscards, game.spellDeck];
      shuffle(game.spellDeck, table.random);
    }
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
