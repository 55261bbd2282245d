import type { Card } from './book-model.ts';
import type { Stat } from './content/vocabulary.ts';
import { changeStat } from './holdings.ts';
import { emptyList, idsOf, remove } from './lists.ts';
import type { Hero, State } from './model.ts';
import { discard } from './piles.ts';
import { refreshTrophies, trophyPoints } from './sheet.ts';

/** How many points the character's trophies could buy. A toad would lose them again, so it keeps its trophies. */
export function pointsOnOffer(game: State, hero: Hero, stat: Stat): number {
  return hero.toad > 0 ? 0 : Math.floor(trophyPoints(hero, stat) / game.book.settings.trophyPoints);
}

export function canHandIn(game: State, { strengthTrophies, craftTrophies, toad }: Hero): boolean {
  return Math.max(strengthTrophies, craftTrophies) >= game.book.settings.trophyPoints && toad === 0;
}

/** The trophies that buy so many points with the least waste. */
export function cheapestTrophies(game: State, hero: Hero, stat: Stat, points: number): Card[] {
  const needed = points * game.book.settings.trophyPoints;
  const total = trophyPoints(hero, stat);
  // The card that first made each sum reachable.
  const last = emptyList<Card | undefined>();
  while (last.length <= total) last.push(undefined);
  for (const card of hero.trophies) {
    if (card.foe?.psychic !== (stat === 'craft')) continue;
    const { value } = card.foe;
    for (let sum = total; sum >= value; sum--) if (sum === value || last[sum - value]) last[sum] ??= card;
  }
  const cards = emptyList<Card>();
  let sum = last.findIndex((card, at) => at >= needed && card !== undefined);
  for (let card = last[sum]; card?.foe; card = last[sum]) {
    cards.push(card);
    sum -= card.foe.value;
  }
  return cards;
}

export function handIn(game: State, hero: Hero, stat: Stat, points: number): void {
  const cards = cheapestTrophies(game, hero, stat, points);
  let worth = 0;
  for (const card of cards) {
    remove(hero.trophies, card);
    discard(game, card);
    worth += card.foe?.value ?? 0;
  }
  refreshTrophies(hero);
  game.table.log.trophies?.({ seat: hero.seat, cards: idsOf(cards) });
  changeStat(game, hero, stat, Math.floor(worth / game.book.settings.trophyPoints), 'Trophies');
}
