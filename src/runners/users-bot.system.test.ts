import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { run } from '../cli/testing/run.ts';
import { results } from '../cli/testing/running.ts';

it('the Python example plays, and one seed gives it the same games on 1 worker and on 2', () => {
  const options = [
    '--preset',
    'quick',
    '--seats',
    `${resolve('examples/bot.py')},steady`,
    '--games',
    '20',
    '--seed',
    '1',
  ];
  const [one, two] = ['1', '2'].map((workers) =>
    results(run(['tournament', 'hoarding', ...options, '--json', '--workers', workers])),
  );
  expect(two).toEqual(one);
  expect(one.bots[0].games).toBe(20);
});
