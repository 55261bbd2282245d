import { median } from 'simple-statistics';
import { expect, it } from 'vitest';
import { SeededRandom } from '../engine/random.ts';
import { BatchPlayer } from './batch-player.ts';
import { addTerm, sumAt } from './exact-sums.ts';
import { describeLengths } from './lengths.ts';
import { shareOf, t95 } from './statistics.ts';
import { summarise } from './summary.ts';
import { batchOf, known } from './testing/games.ts';

it("Wilson's interval and Student's t match their tables", () => {
  expect(shareOf(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(shareOf(0, 20)).toMatchObject({ low: 0, high: expect.closeTo(0.1611, 4) });
  expect([1, 5, 10, 30].map(t95)).toEqual([12.706, 2.571, 2.228, 2.042].map((t) => expect.closeTo(t, 2)));
});

it('95% intervals cover the true value about 95% of the time, though values within a game are correlated', async () => {
  const SEEDS = 1000;
  const truths = {
    share: 0.3,
    mean: 4,
    faces: 1 / 6,
    even: 0.5,
    sevenths: 0.5,
    turns: 4,
    median: 3,
    p95: 11,
    rare: 0.01,
  };
  const covered = Object.fromEntries(Object.keys(truths).map((name) => [name, 0]));
  for (let seed = 0; seed < SEEDS; seed++) {
    const batch = batchOf(known, { seed, games: 250, detail: true });
    const { seats, length, metrics } = summarise(known, batch, (await new BatchPlayer(known, batch).play()).result);
    const [[faces], [even], [sevenths], [turns, rare]] = metrics.map(({ values }) => values);
    const intervals = { share: seats[0], ...length, faces, even, sevenths, turns, rare };
    for (const [name, truth] of Object.entries(truths)) {
      if (intervals[name].low <= truth && truth <= intervals[name].high) covered[name] += 1 / SEEDS;
    }
  }
  for (const [name, share] of Object.entries(covered)) {
    expect(share, name).toBeGreaterThan(0.93);
    // Whole numbers this small cannot be covered exactly 95% of the time.
    if (!['median', 'p95', 'rare'].includes(name)) expect(share, name).toBeLessThan(0.97);
  }
});

it('the median and 95th percentile are exact, for lengths in the millions too', () => {
  const random = SeededRandom.from(3);
  for (const games of [1, 2, 7, 101, 1001, 1002]) {
    const lengths = Array.from({ length: games }, () => random.below(50) * random.below(400_000));
    const counts = {};
    for (const length of lengths) counts[length] = (counts[length] ?? 0) + 1;
    const described = describeLengths(counts);
    expect(described.median.value).toBe(median(lengths));
    expect(described.p95.value).toBe(lengths.toSorted((a, b) => a - b)[Math.ceil(0.95 * games) - 1]);
    for (const bin of described.histogram) {
      expect(bin.games).toBe(lengths.filter((length) => length >= bin.from && length <= bin.to).length);
    }
    expect(described.histogram.reduce((sum, bin) => sum + bin.games, 0)).toBe(games);
  }
});

it('an exact sum loses nothing beside a huge term', () => {
  const sums = [0, 0];
  for (const term of [2 ** 70, 0.25, 3, -(2 ** 70)]) addTerm(sums, 0, term);
  expect(sumAt(sums, 0)).toBe(3.25);
});
