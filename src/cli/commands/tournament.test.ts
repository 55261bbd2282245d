import { resolve } from 'node:path';
import { expect, it } from 'vitest';
import { run } from '../testing/run.ts';
import { results } from '../testing/running.ts';

const PIG = `--game ${resolve('examples/pig.js')} --seed 1`;
const tournament = (options) => run(['tournament', ...options.split(' ')]);

it("the game's own bots enter by default, and the text names the better of two", () => {
  expect(tournament(`${PIG} --games 200`).stdout).toContain('steady beats random');
});

it('equal bots are not told apart, though the first seat has the advantage', () => {
  const options = `${PIG} --seats steady,steady:hold=20 --games 20000`;
  expect(tournament(options).stdout).toContain('No difference found');
  expect(results(tournament(`${options} --json`)).seats[0].low).toBeGreaterThan(0.51);
});

it('several bots in pairs get a table of head-to-head results, over equal numbers of games', () => {
  const options = `${PIG} --players 2 --seats steady,random,${resolve('examples/lookahead-bot.js')} --games 20`;
  expect(tournament(options).stdout).toContain('Head to head');
  const { games, bots } = results(tournament(`${options} --json`));
  expect([games, ...bots.map((bot) => bot.games)]).toEqual([24, 16, 16, 16]);
});

it('search beats steady at Hoarding', () => {
  const { bots } = results(tournament('hoarding --preset course --seats search,steady --games 80 --seed 2 --json'));
  expect(bots[0].low).toBeGreaterThan(0.5);
});

it('one bot is no tournament', () => {
  expect(tournament('war --seats steady --players 2')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('two bots or more'),
  });
});
