import { expect, it } from 'vitest';
import { createRandom, restoreRandom } from './keyed-random.ts';
import { drawBelow, SeededRandom } from './random.ts';

function chiSquare(counts) {
  const expected = counts.reduce((sum, count) => sum + count) / counts.length;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

it.each([
  ['seeds', (n) => SeededRandom.from(n)],
  ['game numbers', (n) => SeededRandom.from(1, n)],
  ['large seeds', (n) => SeededRandom.from(n * 2 ** 32)],
])('consecutive %s roll all 36 opening pairs evenly', (_what, random) => {
  const pairs = Array(36).fill(0);
  for (let n = 0; n < 36_000; n++) {
    const dice = random(n);
    pairs[6 * dice.below(6) + dice.below(6)]++;
  }
  // The 99.9th percentile for 35 degrees of freedom.
  expect(chiSquare(pairs)).toBeLessThan(66.6);
});

it.each([3, 2 ** 15, 2 ** 15 + 1, 3e9])('draws below %d fill the range evenly', (range) => {
  const random = SeededRandom.from(3);
  const thirds = [0, 0, 0];
  for (let draw = 0; draw < 30_000; draw++) thirds[Math.floor((3 * random.below(range)) / range)]++;
  expect(thirds).toHaveLength(3);
  expect(chiSquare(thirds)).toBeLessThan(13.8);
});

it('a word that would favour some faces is drawn again', () => {
  const words = [0, -1];
  expect(drawBelow({ next: () => words.shift() }, 6)).toBe(5);
});

it("keyed dice are ChaCha20's key stream", () => {
  // RFC 8439, A.1, the first test vector.
  const random = createRandom('00'.repeat(32), 0, 0);
  expect([random.next() >>> 0, random.next() >>> 0]).toEqual([0xade0b876, 0x903df1a0]);
});

it.each([5, '1f'.repeat(32)])('a saved state goes on where it stopped, with seed %s', (seed) => {
  const random = createRandom(seed, 0, 0);
  const draws = (from) => Array.from({ length: 37 }, () => from.below(1000));
  draws(random);
  const restored = restoreRandom(JSON.parse(JSON.stringify(random.save())));
  expect(draws(restored)).toEqual(draws(random));
});
