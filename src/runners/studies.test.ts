import { expect, test } from 'vitest';
import { compare, comparisonReport, reportHtml, sweep, tune, war } from '../index.ts';
import { dial } from '../lab/testing/dial.ts';

test('the library compares setups, and reports on them', async () => {
  const comparison = await compare(war, { preset: 'ordinary', vs: [{ set: { faceDown: 0 } }], games: 200, seed: 1 });
  expect(comparison.others[0]).toMatchObject({ name: 'faceDown=0', lengths: [{ verdict: 'found' }, {}, {}] });
  expect(await reportHtml(comparisonReport(comparison, war), 'node study.js')).toContain(
    'What does faceDown=0 change?',
  );
});

test('the library sweeps and tunes a game known only as an object', async () => {
  const { cells } = await sweep(dial, { vary: ['length=1,2'], games: 50, seed: 1 });
  expect(cells.map(({ summary }) => summary.length.max)).toEqual([1, 2]);
  const { standing, values } = await tune(dial, { vary: ['length=1..5'], goals: ['mean=2'], seed: 1 });
  expect([standing, values[0].after]).toEqual(['met', 3]);
});
