import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { BatchPlayer } from './batch-player.ts';
import { runInParts } from './runner.ts';
import { batchOf, known } from './testing/games.ts';

const batch = batchOf(known, { first: 5, games: 3000, detail: true });
const direct = (games) => new BatchPlayer(known, batch).play({ first: 5, games, rows: true });

/** Its parts come back out of order. */
function crew(before = async (_range, _signal) => {}) {
  return {
    parts: 4,
    seconds: 1,
    async play(range, signal) {
      await Promise.all([before(range, signal), sleep(range.first % 7)]);
      return { ...(await new BatchPlayer(known, batch).play(range)), seconds: range.games / 200 };
    },
  };
}

it('parts add up to the whole batch, and their rows come in order', async () => {
  const rows = [];
  const result = await runInParts(batch, crew(), { onRows: (some) => rows.push(...some) });
  expect({ result, rows }).toEqual(await direct(3000));
});

it('a stopped run gives exactly its first games, and calls off a part that would never end', async () => {
  const stop = new AbortController();
  const signals = [];
  const stuck = async ({ first }, signal) => {
    if (first < 500) return;
    signals.push(signal);
    setTimeout(() => stop.abort(), 50);
    await new Promise(() => {});
  };
  const result = await runInParts(batch, crew(stuck), { signal: stop.signal });
  expect(result.games).toBeGreaterThan(0);
  expect(result).toEqual((await direct(result.games)).result);
  expect(signals.map(({ aborted }) => aborted)).not.toContain(false);
});

it("the earliest game's failure is the one reported", async () => {
  const failing = async ({ first }) => {
    await sleep(first === 6 ? 30 : 0);
    if (first >= 6) throw new Error(`game ${first}`);
  };
  await expect(runInParts(batch, crew(failing))).rejects.toThrow('game 6');
});
