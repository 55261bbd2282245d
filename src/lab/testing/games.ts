import * as z from 'zod';
import { botKind } from '../../engine/bot.ts';
import { defineGame } from '../../engine/define-game.ts';
import { rollDie, shuffle } from '../../engine/random.ts';
import { wonBy } from '../../engine/types.ts';
import { defaultBots } from '../batch.ts';

export function batchOf(game, overrides = {}) {
  const setup = overrides.setup ?? game.setups.presets[game.setups.defaultPreset].load();
  return { setup, bots: defaultBots(game, setup), seed: 1, first: 0, games: 100, ...overrides };
}

/**
 * Every figure of this game is known. It ends each turn with chance 1/4, and seat 1 wins 3 games in 10. One die is
 * rolled at the start and reported every turn, so the values within a game are as correlated as can be.
 */
export const known = defineGame({
  id: 'known',
  title: 'Known',
  players: { min: 2, max: 2 },
  start: (_setup, random) => ({ die: rollDie(random), winner: random.below(10) < 3 ? 0 : 1, over: false }),
  playTurn(state, table) {
    table.log.shown?.(state.die);
    if (table.random.below(400) === 0) table.log.rare?.(null);
    state.over = table.random.below(4) === 0;
  },
  outcome: ({ over, winner }) => (over ? wonBy([winner]) : undefined),
  standing: () => 1,
  metrics(_setup, measure) {
    const faces = measure('faces', { title: 'Faces', shape: 'share', labels: ['1', '2', '3', '4', '5', '6'] });
    const even = measure('even', { title: 'Even', shape: 'rate', labels: ['Even'] });
    const sevenths = measure('sevenths', { title: 'Sevenths', shape: 'mean', labels: ['Die'] });
    const counts = measure('counts', { title: 'Counts', shape: 'perGame', labels: ['Turns', 'Rare'] });
    const shown = (die) => {
      faces.add(die - 1);
      even.add(0, 1 - (die % 2));
      sevenths.add(0, die / 7);
      counts.add(0);
    };
    return { on: { shown, rare: () => counts.add(1) } };
  },
});

const FACES = [1, 2, 3, 4, 5, 6];

/** Seat 1 wins by calling a die yet to be rolled, or the top card of a deck. With `shown`, it has seen the card. */
export const calling = defineGame({
  id: 'calling',
  title: 'Calling',
  players: { min: 2, max: 2 },
  settings: z.object({ what: z.enum(['die', 'card', 'shown']).default('die') }),
  start({ settings }, random) {
    const deck = [...FACES];
    shuffle(deck, random);
    return { what: settings.what, deck, winner: null };
  },
  playTurn(state, table) {
    const call = table.ask.call(0, null);
    state.winner = call === (state.what === 'die' ? rollDie(table.random) : state.deck[0]) ? 0 : 1;
  },
  outcome: ({ winner }) => (winner === null ? undefined : wonBy([winner])),
  standing: () => 1,
  view: ({ what, deck }) => ({ top: what === 'shown' ? deck[0] : null }),
  redeal(state, _seat, random) {
    if (state.what !== 'shown') shuffle(state.deck.sort(), random);
  },
  decisions: {
    call: {
      answer: z.int(),
      offer: () => ({ prompt: 'Call it.', choices: FACES.map((face) => ({ label: `${face}`, answer: face })) }),
    },
  },
  bots: { steady: botKind({ summary: 'Calls 1', parameters: z.object({}), create: () => ({ call: () => 1 }) }) },
});
