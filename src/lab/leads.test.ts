import { expect, it } from 'vitest';
import { defineGame } from '../engine/define-game.ts';
import { wonBy } from '../engine/types.ts';
import { BatchPlayer } from './batch-player.ts';
import { summarise } from './summary.ts';
import { batchOf } from './testing/games.ts';

/** The metrics of a game of 1,000 turns that seat 1 wins. */
async function measured(standingsAt) {
  const game = defineGame({
    id: 'scripted',
    title: 'Scripted',
    players: { min: 3, max: 3 },
    start: () => ({ turn: 0 }),
    playTurn: (state) => state.turn++,
    outcome: ({ turn }) => (turn === 1000 ? wonBy([0]) : undefined),
    standing: ({ turn }, seat) => standingsAt(turn)[seat],
  });
  const batch = batchOf(game, { games: 2, detail: true });
  const { metrics } = summarise(game, batch, (await new BatchPlayer(game, batch).play()).result);
  return Object.fromEntries(metrics.map(({ key, values }) => [key, values.map(({ value }) => value)]));
}

it('a winner who leads throughout makes no comeback', async () => {
  expect(await measured(() => [3, 2, 1])).toMatchObject({ leadChanges: [0], comebacks: [0, 0] });
});

it('a winner who leads, falls to last and recovers changes the lead twice', async () => {
  expect(await measured((turn) => (turn > 250 && turn < 650 ? [1, 2, 3] : [3, 2, 1]))).toEqual({
    leadChanges: [2],
    comebacks: [1, 1],
    leaderWins: [1, 1, 0, 0, 0, 0, 1, 1, 1],
  });
});

it('a win from second place on the last turn is a lead change, and a comeback but not from last', async () => {
  expect(await measured(() => [2, 3, 1])).toMatchObject({ leadChanges: [1], comebacks: [1, 0] });
});
