import { expect, test } from 'vitest';
import { summaryFindings } from './findings.ts';
import { fairnessSpreads, seatSpread } from './readings.ts';
import { summarise } from './summary.ts';
import { dial, dialBase, runnerOf } from './testing/dial.ts';
import { variantOf } from './variants.ts';

async function summaryOf(set, { preset, ...terms } = {}) {
  const batch = {
    ...variantOf(dial, dialBase({ length: 2, ...set }, preset), {}),
    seed: 1,
    first: 0,
    games: 4000,
    ...terms,
  };
  return summarise(dial, batch, await runnerOf(dial).run(batch));
}

const findingsOf = async (...args) => summaryFindings(await summaryOf(...args), dial);

test('equal seats and equal heroes are each called unequal in at most about 1 batch of 20', async () => {
  let [seats, heroes] = [0, 0];
  for (let seed = 0; seed < 600; seed++) {
    const summary = await summaryOf({}, { seed, games: 300, detail: true });
    seats += seatSpread(summary).low > 0;
    heroes += fairnessSpreads(summary)[0].low > 0;
  }
  // 30 are expected at most, with a standard error of 5.3.
  expect(Math.max(seats, heroes)).toBeLessThan(46);
});

test("a spread's interval covers the true spread at least 95% of the time", async () => {
  // The best and worst of the 14 heroes differ by 12 gifts of 3 points, and never meet themselves.
  const truth = (0.36 * 14) / 13;
  let covered = 0;
  for (let seed = 0; seed < 300; seed++) {
    const [{ low, high }] = fairnessSpreads(await summaryOf({}, { seed, games: 1000, detail: true, preset: 'uneven' }));
    covered += low <= truth && truth <= high;
  }
  expect(covered / 300).toBeGreaterThanOrEqual(0.95);
});

test('a seat with an edge is named', async () => {
  expect((await findingsOf({ first: 40 }))[1].headline).toMatch(/^Seat 2 leads seat 1 by \d\d\.\d points\.$/);
});

test('even seats are called so only as far as the games can tell', async () => {
  const { headline, detail } = (await findingsOf({}))[1];
  expect(headline).toBe('No seat was found to have an edge.');
  expect(detail).toMatch(/^Any gap between the best and the worst is under \d\.\d points\.$/);
});

test('the heroes that are too strong and too weak are named, the furthest first', async () => {
  const { detail } = (await findingsOf({}, { preset: 'uneven', detail: true, games: 40_000 }))[2];
  expect(detail).toMatch(/Too strong: Hero 12 \(.*Too weak: Hero 13 \(/);
  expect(detail).not.toMatch(/Hero (6|14) /);
});

test('every finding that leaves out unfinished games says how many', async () => {
  const summary = await summaryOf({ stuck: 20 }, { detail: true });
  const findings = summaryFindings(summary, dial);
  expect(findings).toHaveLength(5);
  for (const { detail } of findings) expect(detail).toContain(`${summary.endings.unfinished} unfinished games`);
});

test('a batch in which no game ends has one finding', async () => {
  const findings = await findingsOf({ stuck: 100 }, { games: 10, detail: true });
  expect(findings).toEqual([{ tone: 'notice', headline: 'No game ended.', detail: 'Leaves out 10 unfinished games.' }]);
});
