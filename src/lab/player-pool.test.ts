import { expect, test } from 'vitest';
import { PlayerPool } from './player-pool.ts';

function poolOfTwo() {
  let time = 0;
  const made = [];
  const pool = new PlayerPool(2, () => time);
  const play = (run, games = 1) =>
    pool.play(run, { first: 0, games, rows: false }, async () => {
      made.push(run);
      time += 9000;
      return {
        async play(range) {
          if (range.games === 0) throw new Error('No games.');
          time += 500;
          return {};
        },
      };
    });
  return { made, play };
}

test('a run keeps its player until it is the one longest unused', async () => {
  const { made, play } = poolOfTwo();
  for (const run of 'abacab') await play(run);
  expect(made.join('')).toBe('abcb');
});

test('a player that failed is not used again', async () => {
  const { made, play } = poolOfTwo();
  await play('a');
  await expect(play('a', 0)).rejects.toThrow('No games.');
  await play('a');
  expect(made).toEqual(['a', 'a']);
});

test("a part's time leaves out the making of its player", async () => {
  expect((await poolOfTwo().play('a')).seconds).toBe(0.5);
});
