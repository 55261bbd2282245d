import { expect, test } from 'vitest';
import { sweepTable } from './report/sweep-report.ts';
import { sweep } from './sweep.ts';
import { sweepFindings } from './sweep-findings.ts';
import { dial, dialBase, runnerOf } from './testing/dial.ts';

const swept = (vary, request = {}, runner = runnerOf(dial), options = {}) =>
  sweep(dial, runner, { base: dialBase(), vary, seed: 1, games: 1000, ...request }, options);

test('every combination is played, on the same seeds', async () => {
  const runner = runnerOf(dial);
  const { cells } = await swept(['length=1,9', 'first=0,100'], {}, runner);
  expect(cells.map(({ changes, summary }) => [changes, summary.length.max, summary.seats[0].share])).toEqual([
    [{ length: 1, first: 0 }, 1, 0],
    [{ length: 1, first: 100 }, 1, 1],
    [{ length: 9, first: 0 }, 9, 0],
    [{ length: 9, first: 100 }, 9, 1],
  ]);
  expect(runner.batches.map(({ seed, first }) => [seed, first])).toEqual(Array(4).fill([1, 0]));
});

test('the findings say what moves and what does not', async () => {
  const [median, seats] = sweepFindings(await swept(['length=20..100:40']));
  expect(median).toMatchObject({ headline: expect.stringMatching(/^Median length: from 1\d to [45]\d turns\.$/) });
  expect(median.detail).toContain('It rises as length rises.');
  expect(seats.headline).toBe('Seat spread: no difference found at this sample size.');
});

test('cells equal in distribution are found to differ in at most 1 sweep of 20', async () => {
  let found = 0;
  for (let seed = 0; seed < 200; seed++) {
    const result = await swept(['salt=0..100:20'], { seed, games: 200, measures: ['seat1'] });
    found += sweepFindings(result).some(({ tone }) => tone === 'notice');
  }
  expect(found).toBeLessThanOrEqual(10);
});

test("a game's own metric can be a column, by a single value in the content", async () => {
  const { columns, cells } = await swept(['heroes.hero 2.might=1,9'], { measures: ['heroes.hero2'] });
  expect(columns.at(-1).key).toBe('heroes.Hero 2');
  expect(cells[1].readings.at(-1).low).toBeGreaterThan(cells[0].readings.at(-1).high);
});

test("one seat's bot parameter brings that seat's wins first", async () => {
  const runner = runnerOf(dial);
  expect((await swept(['seat2:nerve=1,2'], {}, runner)).columns[0].key).toBe('seat2');
  expect(runner.batches.map(({ bots }) => bots[1])).toEqual(['steady:nerve=1', 'steady:nerve=2']);
});

test('each row counts the unfinished games that its figures leave out', async () => {
  const result = await swept(['stuck=0,100'], { games: 50 });
  const { head, rows } = sweepTable(result);
  expect([head.at(-1), rows[0].at(-1), rows[1]]).toEqual(['unfinished', '0', ['100', '-', '-', '-', '50']]);
  expect(sweepFindings(result)[0].detail).toContain('Leaves out 50 unfinished games of 100.');
});

test.each([
  [['length=1..100:1', 'first=0..100:1'], {}, 'The grid has 10,100 cells.'],
  [['length=1..100:1', 'first=0..100:1', 'stuck=+-1'], {}, 'The grid has at least 10,100 cells.'],
  [['first=50,101'], {}, 'With first=101: first: Too big'],
  [['first=50'], { measures: ['medain'] }, 'Did you mean "median"?'],
])('%j is refused before any game is played', async (vary, request, message) => {
  const runner = runnerOf(dial);
  await expect(swept(vary, request, runner)).rejects.toThrow(message);
  expect(runner.batches).toEqual([]);
});

test('a sweep that is stopped keeps the cells that it played', async () => {
  const stopping = new AbortController();
  const { cells } = await swept(['length=1..20:1'], {}, undefined, {
    signal: stopping.signal,
    onProgress: () => stopping.abort(),
  });
  expect(cells.map(({ changes }) => changes.length)).toEqual([1, 2, 3, 4]);
});
