import * as z from 'zod';
import type { CardPile } from './card-pile.ts';
import type { WarSetup } from './setup.ts';
import { WarState } from './state.ts';

const FIRST_LETTER = '0'.charCodeAt(0);
const count = z.int().min(0);
/** One letter a card, which keeps the save of a hundred decks small. */
const pile = z.string().regex(/^[4-o]*$/);

export const snapshotSchema = z.object({
  battles: count,
  players: z.array(z.object({ hand: pile, battles: count, won: count })),
  lostAndFound: pile,
  landmark: z.array(count).readonly(),
  cycled: z.boolean(),
});

export type WarSnapshot = z.infer<typeof snapshotSchema>;

function spell(cards: CardPile): string {
  return cards
    .toArray()
    .map((card) => String.fromCharCode(FIRST_LETTER + card))
    .join('');
}

function fill(cards: CardPile, letters: string): void {
  for (let at = 0; at < letters.length; at++) cards.add(letters.charCodeAt(at) - FIRST_LETTER);
}

export function save(state: WarState): WarSnapshot {
  const { battles, players, lostAndFound, cycleWatch, cycled } = state;
  return {
    battles,
    players: players.map((player) => ({ hand: spell(player), battles: state.battlesOf(player), won: player.won })),
    lostAndFound: spell(lostAndFound),
    landmark: cycleWatch.landmark,
    cycled,
  };
}

export function restore(setup: WarSetup, snapshot: WarSnapshot): WarState {
  const state = new WarState(setup);
  for (const player of state.players) {
    const { hand, battles, won } = snapshot.players[player.seat];
    fill(player, hand);
    player.ownBattles = battles - snapshot.battles;
    player.won = won;
  }
  fill(state.lostAndFound, snapshot.lostAndFound);
  state.battles = snapshot.battles;
  state.dismissEmptyHanded();
  state.cycleWatch.landmark = snapshot.landmark;
  state.cycled = snapshot.cycled;
  return state;
}
