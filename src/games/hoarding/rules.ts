import type { Rules } from '../../engine/game.ts';
import { type Random, shuffle } from '../../engine/random.ts';
import { type Outcome, type Seat, UNFINISHED, wonBy } from '../../engine/types.ts';
import { audit } from './audit.ts';
import { boardOf } from './board.ts';
import { decisions } from './decisions.ts';
import { shuffleUnseen } from './decks.ts';
import type { Setup } from './setup/schema.ts';
import { restore, save, snapshotSchema } from './snapshot.ts';
import { State } from './state.ts';
import { playTurn } from './turn.ts';
import type { Hoarding } from './types.ts';
import { view } from './view.ts';

function dealDeeds(state: State, random: Random): void {
  const { players, settings } = state;
  const deeds = state.board.deeds.slice();
  shuffle(deeds, random);
  for (let at = 0; at < settings.deedsDealt * players.length; at++)
    state.grant(deeds[at], players[at % players.length]);
}

function start(setup: Setup, random: Random): State {
  const state = new State(boardOf(setup));
  for (const deck of state.board.decks) {
    const pile = deck.slice();
    shuffle(pile, random);
    state.decks.push(pile);
    state.unseen.push(pile.length);
  }
  if (setup.settings.deedsDealt > 0) dealDeeds(state, random);
  return state;
}

function richest({ players }: State): Outcome {
  let most = 0;
  for (const { inGame, netWorth } of players) if (inGame && netWorth > most) most = netWorth;
  const winners: Seat[] = [];
  for (const { inGame, netWorth, seat } of players) if (inGame && netWorth === most) winners.push(seat);
  return wonBy(winners);
}

export const rules: Rules<Hoarding> = {
  start,
  playTurn,
  outcome(state) {
    if (state.over) return richest(state);
    return state.flooded ? UNFINISHED : undefined;
  },
  decisions,
  view,
  redeal: (state, _seat, random) => shuffleUnseen(state, random),
  standing: ({ players }, seat) => (players[seat].inGame ? players[seat].netWorth + 1 : 0),
  save,
  restore,
  copy: (state) => state.copy(),
  snapshot: snapshotSchema,
  audit,
};
