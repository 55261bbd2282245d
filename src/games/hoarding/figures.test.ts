import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { run, scratchFolder } from '../../cli/testing/run.ts';
import { createBot } from '../../engine/bot.ts';
import { DirectTable } from '../../engine/direct-table.ts';
import { SeededRandom } from '../../engine/random.ts';
import { chooseSetup } from '../../engine/setup.ts';
import { hoarding } from './game.ts';
import collins from './testing/landings.json' with { type: 'json' };

function simulate(options, ...more) {
  const { stdout, stderr, status } = run([
    'simulate',
    'hoarding',
    '--seed',
    '1',
    '--json',
    ...options.split(' '),
    ...more,
  ]);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout);
}

const four = (bot) => Array(4).fill(bot).join();

it("landings on the classic board match Collins's figures within 0.03 of a point", () => {
  const setup = chooseSetup(hoarding, { set: { startingCash: 1e9, 'board.10.sentence': 0 } });
  const cards = setup.cards.map((card) =>
    card.action === 'JailPass' ? { ...card, action: 'Collect', amount: 0 } : card,
  );
  const file = join(scratchFolder(), 'setup.json');
  writeFileSync(file, JSON.stringify({ ...setup, cards }));
  const { turns, detail } = simulate('--games 1000 --max-turns 10000 --detail --setup', file);
  const expected = [...collins.spaces, collins.inJail];
  const gaps = [...detail.landings.spaces, detail.landings.inJail].map((share, at) =>
    Math.abs(100 * share - expected[at]),
  );
  expect([turns, gaps.length]).toEqual([10_000_000, 41]);
  expect(Math.max(...gaps)).toBeLessThan(0.03);
});

it('without trading, 9 to 15% of two-player games are unfinished at 2,000 turns', () => {
  const { endings } = simulate('--set trading=no --players 2 --games 5000 --max-turns 2000');
  expect(endings.unfinished / 5000).toBeGreaterThan(0.09);
  expect(endings.unfinished / 5000).toBeLessThan(0.15);
});

it.each(['trader', 'steady'])('four %s seats take about 27, 25, 24 and 23%% of won games', (bot) => {
  const { seats } = simulate(`--seats ${four(bot)} --games 50000 --max-turns 1000`);
  for (const [seat, share] of [27, 25, 24, 23].entries()) {
    expect(Math.abs(100 * seats[seat].share - share)).toBeLessThan(1.5);
  }
});

it('four traders finish at least 98% of games within 2,000 turns', () => {
  expect(simulate('--games 2000 --max-turns 2000').endings.unfinished).toBeLessThanOrEqual(40);
});

it('with seats rotated, two traders win clearly more than half against two steady bots', () => {
  const lineup = ['trader', 'trader', 'steady', 'steady'];
  const shares = lineup.map((_, turned) => {
    const seated = [...lineup.slice(turned), ...lineup.slice(0, turned)];
    const { seats } = simulate(`--seats ${seated.join()} --games 1500 --max-turns 2000`);
    return seats.reduce((sum, { bot, share }) => sum + (bot === 'trader' ? share : 0), 0);
  });
  expect(shares.reduce((sum, share) => sum + share) / shares.length).toBeGreaterThan(0.58);
});

it('with seats swapped, a trader wins clearly more than half against one steady bot', () => {
  const [first, second] = ['trader,steady', 'steady,trader'].map((seats) => simulate(`--seats ${seats} --games 2000`));
  expect((first.seats[0].share + second.seats[1].share) / 2).toBeGreaterThan(0.54);
});

it('the course preset nearly always ends', () => {
  expect(simulate('--preset course --games 2000').endings.unfinished).toBeLessThan(40);
});

it.each([2, 4, 6])('three quick games in four among %d players end within 30 rounds', (players) => {
  const setup = chooseSetup(hoarding, { preset: 'quick', players });
  const random = SeededRandom.from(1);
  const table = new DirectTable(
    hoarding.rules,
    Array(players).fill(createBot(hoarding, setup, 'trader', random)),
    random,
  );
  const inTime = Array.from({ length: 1000 }).filter(() => {
    const state = hoarding.rules.start(setup, random);
    return table.play(state, 30 * players).ending === 'won' && state.rounds < 30;
  });
  expect(inTime.length).toBeGreaterThan(750);
});
