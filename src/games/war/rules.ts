import type { Rules } from '../../engine/game.ts';
import { type Random, shuffle } from '../../engine/random.ts';
import { type Outcome, wonBy } from '../../engine/types.ts';
import { fightBattle } from './battle.ts';
import type { CardCode } from './card.ts';
import type { CardPile } from './card-pile.ts';
import { MegaDeck } from './deck.ts';
import { restore, save, snapshotSchema } from './snapshot.ts';
import { WarState } from './state.ts';
import type { War } from './types.ts';

const CYCLE: Outcome = { ending: 'cycle', winners: [] };

function sortedCards(piles: readonly CardPile[]): CardCode[] {
  return piles.flatMap((pile) => pile.toArray()).sort((a, b) => a - b);
}

/** Fierceness gives away what a hand holds, so only the order within each pile counts as unseen. */
function reshuffle(pile: CardPile, random: Random): void {
  const cards = sortedCards([pile]);
  shuffle(cards, random);
  for (const [index, card] of cards.entries()) pile.ring.put(index, card);
}

export const rules: Rules<War> = {
  start(setup, random) {
    const state = new WarState(setup);
    new MegaDeck(setup.settings).shuffleAndDeal(state.players, random);
    return state;
  },
  playTurn: fightBattle,
  outcome({ fighters, cycled }) {
    if (fighters.length > 1) return cycled ? CYCLE : undefined;
    return wonBy(fighters.map(({ seat }) => seat));
  },
  decisions: {},
  view: (state) => ({
    battles: state.battles,
    players: state.players.map((player) => ({
      fierceness: player.fierceness,
      cards: player.size,
      battles: state.battlesOf(player),
      won: player.won,
    })),
    lostAndFound: state.lostAndFound.size,
  }),
  redeal(state, _seat, random) {
    for (const pile of [...state.players, state.lostAndFound]) reshuffle(pile, random);
    state.cycleWatch.landmark = [];
  },
  standing: (state, seat) => state.players[seat].ring.size,
  save,
  restore,
  snapshot: snapshotSchema,
  audit({ players, lostAndFound, warPile, settings }) {
    const held = sortedCards([...players, lostAndFound, warPile]);
    return held.join() === sortedCards([new MegaDeck(settings)]).join() ? [] : ['its cards are not those of its decks'];
  },
};
