import { expect, it } from 'vitest';
import { createBot } from '../../../engine/bot.ts';
import { DirectTable } from '../../../engine/direct-table.ts';
import { Tally } from '../../../engine/metrics.ts';
import { SeededRandom } from '../../../engine/random.ts';
import { chooseSetup } from '../../../engine/setup.ts';
import { hoarding } from '../game.ts';
import { loopOf } from '../places.ts';
import { setupOf } from '../testing/scene.ts';

/** Plays games, and returns a way to look up a label's count and sum. */
function measured(setup, games, maxTurns) {
  const found = {};
  const watcher = hoarding.metrics(setup, (key, { labels }) => {
    found[key] = { labels, tally: new Tally(labels.length) };
    return found[key].tally;
  });
  const random = SeededRandom.from(1);
  const bots = Array(setup.players).fill(createBot(hoarding, setup, hoarding.defaultBot(setup), random));
  const table = new DirectTable(hoarding.rules, bots, random, watcher);
  for (let game = 0; game < games; game++) table.play(hoarding.rules.start(setup, random), maxTurns);
  return (key, label) => {
    const { labels, tally } = found[key];
    const pick = (values) => (label === undefined ? values.reduce((a, b) => a + b) : values[labels.indexOf(label)]);
    return { count: pick(tally.counts), sum: pick(tally.sums), mean: pick(tally.sums) / pick(tally.counts) };
  };
}

const ONE_LOT = 'Go,0,Go\nProperty,0,0,Lot,100,50,50,10,100,400';

it('payback is the cost of a level over the rent that a turn brings at that level', () => {
  const metric = measured(setupOf({ board: ONE_LOT, set: { startingCash: 1e8 } }), 10, 2000);
  // Half of all turns end on the lot.
  expect(metric('payback', 'Lot set, no buildings').mean).toBeCloseTo(100 / (20 / 2), 0);
  expect(metric('payback', 'Lot set, 2 houses').mean).toBeCloseTo(200 / (200 / 2), 1);
});

it('the holder of the only set wins every game, with all that the loser had as rent', () => {
  const metric = measured(setupOf({ board: ONE_LOT }), 20, 2000);
  expect(metric('setWins', 'Lot set, a hotel')).toMatchObject({ count: 20, mean: 1 });
  expect([metric('rent', 'Lot').sum, metric('bankruptcies', 'Rent').sum]).toEqual([20 * 1500, 20]);
});

it('each offer ends in a trade, a refusal or a counter-offer, and net worth starts at the starting cash', () => {
  const metric = measured(chooseSetup(hoarding), 50, 2000);
  expect(metric('trades', 'Trades made').sum).toBeGreaterThan(50);
  expect(metric('trades', 'Trades made').sum + metric('trades', 'Refusals').sum).toBe(metric('trades', 'Offers').sum);
  expect(metric('netWorth', '0')).toMatchObject({ count: 200, mean: 1500 });
  expect(metric('leaderWorth', '20').mean).toBeGreaterThan(metric('netWorth', '20').mean);
  expect(metric('bankruptcies').sum).toBe(150);
});

it.each([2, 3, 23, 24, 40, 401])('a loop of %d spaces runs cell by cell round the edge of its grid', (spaces) => {
  const { width, height, places } = loopOf(spaces);
  expect(new Set(places.map(({ x, y }) => `${x},${y}`)).size).toBe(spaces);
  for (const [at, { x, y }] of places.entries()) {
    expect(x === 0 || y === 0 || x === width - 1 || y === height - 1).toBe(true);
    if (at > 0) expect(Math.abs(x - places[at - 1].x) + Math.abs(y - places[at - 1].y)).toBe(1);
  }
});
