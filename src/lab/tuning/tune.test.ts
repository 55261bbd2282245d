import { expect, test } from 'vitest';
import { findMeasure } from '../readings.ts';
import { dial, dialBase, runnerOf } from '../testing/dial.ts';
import { variantOf } from '../variants.ts';
import { tuningFindings } from './findings.ts';
import { goalText, parseGoal } from './goals.ts';
import { tune } from './tune.ts';

const tuned = (vary, goals, request = {}, runner = runnerOf(dial), options = {}) =>
  tune(dial, runner, { base: dialBase(), vary, goals, seed: 1, ...request }, options);

const goal = (text) =>
  parseGoal(text, (word) => findMeasure(dial, { ...variantOf(dial, dialBase(), {}), seed: 1 }, word));

test.each([
  ['median=80', '76 to 84 turns'],
  ['Median = 80 turns', '76 to 84 turns'],
  ['mean=1,000+-10%', '900 to 1,100 turns'],
  ['p95=80±2', '78 to 82 turns'],
  ['median=70..90', '70 to 90 turns'],
  ['median=..90', 'under 90 turns'],
  ['seats<1', 'under 1 point'],
  ['seats=2 points', 'under 2 points'],
  ['unfinished<=0.5%', 'under 0.5%'],
  ['unfinished=0', 'under 1%'],
  ['seat1=25%', '24% to 26%'],
  ['seat 1>20%', 'over 20%'],
  ['heroes<10%', 'under 10 points'],
])('the goal %s means %s', (text, meaning) => {
  expect(goalText(goal(text))).toBe(meaning);
});

test.each([
  ['median', 'is not a goal'],
  ['medium=80', 'Did you mean "median"?'],
  ['median=long', '"long" is not a number'],
  ['median<50%', 'is not a percentage'],
  ['unfinished<0.01', 'Write 0.01% or 1%'],
  ['median=90..70', 'leaves no room'],
  ['unfinished<0', 'leaves no room'],
  ['seat1>0', 'Every setup meets'],
])('the goal %s is refused', (text, message) => {
  expect(() => goal(text)).toThrow(message);
});

test('three goals are met together, over a grid of 230,000 setups', { timeout: 120_000 }, async () => {
  const base = dialBase({ first: 70, stuck: 20 });
  const ranges = ['length=10..300', 'first=20..80', 'stuck=0..30', 'skew=yes,no'];
  const searched = [];
  for (const seed of [1, 2, 3, 4, 5]) {
    const { standing, setup, search } = await tuned(ranges, ['median=40', 'seats<5%', 'unfinished<3%'], { base, seed });
    const { length, skew, first, stuck } = setup.settings;
    expect(standing).toBe('met');
    expect(Math.abs(length * (skew ? Math.LN2 : 0.5) - 40)).toBeLessThanOrEqual(2.5);
    expect(Math.abs(2 * first - 100)).toBeLessThan(5);
    expect(stuck).toBeLessThan(3);
    searched.push(search.games);
  }
  // Fewer games, on average, than the grid has setups.
  expect(searched.reduce((sum, games) => sum + games) / 5).toBeLessThan(150_000);
});

test('fourteen heroes are evened out over 28 ranges at once', { timeout: 120_000 }, async () => {
  const base = dialBase({ length: 1 }, 'uneven');
  const { standing, setup, search } = await tuned(['heroes.*.might=+-2', 'heroes.*.wit=+-2'], ['heroes<12%'], { base });
  const powers = setup.heroes.map(({ gift, might, wit }) => gift + 2 * might + wit);
  expect(standing).toBe('met');
  // They began 12 apart, and each is worth 3.2 points.
  expect(Math.max(...powers) - Math.min(...powers)).toBeLessThanOrEqual(3);
  expect(search.games).toBeLessThan(300_000);
});

test('values that no goal needs are left as they were', async () => {
  const { values } = await tuned(['length=10..200', 'first=20..80', 'heroes.0.wit=1..9'], ['mean=50']);
  expect(values.slice(1).map(({ after }) => after)).toEqual([50, 3]);
});

test('the verdict rests on a seed that the search never used', async () => {
  const runner = runnerOf(dial);
  const { after, setup } = await tuned(['length=10..200'], ['mean=50'], {}, runner);
  const fresh = runner.batches.filter(({ seed }) => seed === after.seed);
  expect(fresh).toEqual(runner.batches.slice(-2));
  expect(fresh[0]).toMatchObject({ setup, first: 0, games: after.games });
});

test('an answer that fresh games do not confirm sends the search on, to another fresh seed', async () => {
  const honest = runnerOf(dial);
  const unlucky = (batch) => ({ ...batch, setup: dialBase({ length: 20 }).setup });
  const runner = { run: (batch, options) => honest.run(batch.seed === 2 ? unlucky(batch) : batch, options) };
  const { standing, after } = await tuned(['length=90..110'], ['mean=50'], {}, runner);
  expect([standing, after.seed]).toEqual(['met', 3]);
});

test('a goal that is truly just missed is called met in at most 1 run of 20', { timeout: 120_000 }, async () => {
  let met = 0;
  for (let seed = 0; seed < 200; seed += 2) {
    const request = { base: dialBase({ length: 1 }), seed, games: 2000 };
    met += (await tuned(['salt=0..100:25'], ['seat1>50.1%'], request)).standing === 'met';
  }
  expect(met).toBeLessThanOrEqual(5);
});

test('a goal out of reach is said to be, soon, with the nearest values and the range to widen', async () => {
  const tuning = await tuned(['length=10..40'], ['median=80']);
  const [overall] = tuningFindings(tuning);
  expect([tuning.standing, tuning.values[0].after]).toEqual(['missed', 40]);
  expect(overall.headline).toBe('The goal could not be met within these ranges.');
  expect(overall.detail).toContain('A wider range might help for length.');
  expect(tuning.search.games).toBeLessThan(20_000);
  const [cutShort] = tuningFindings({ ...tuning, search: { ...tuning.search, outOfGames: true } });
  expect(cutShort.headline).toBe('The goal was not met in the games allowed.');
});

test('values under which no game ends are not the answer, and unfinished games are counted', async () => {
  const tuning = await tuned(['stuck=50,100', 'length=10..100'], ['median=30'], {
    base: dialBase({ stuck: 100 }),
    maxTurns: 120,
  });
  expect([tuning.standing, tuning.setup.settings.stuck]).toEqual(['met', 50]);
  expect(tuningFindings(tuning)[1].detail).toContain(
    `Leaves out ${tuning.after.endings.unfinished.toLocaleString('en')} unfinished games.`,
  );
});

test('a goal that no game can measure is missed', async () => {
  const request = { base: dialBase({ stuck: 100 }), maxTurns: 5 };
  expect((await tuned(['length=10..100'], ['median=30', 'seats<5%'], request)).standing).toBe('missed');
});

test('no more games are played than are allowed', async () => {
  const runner = runnerOf(dial);
  const { search } = await tuned(['first=0..100'], ['seats<0.1%'], { games: 3000 }, runner);
  expect(runner.batches.reduce((sum, { games }) => sum + games, 0)).toBeLessThanOrEqual(3000);
  expect(search.outOfGames).toBe(true);
});

test('a search that is stopped confirms nothing, and says so', async () => {
  const stopping = new AbortController();
  const options = { signal: stopping.signal, onProgress: () => stopping.abort() };
  const tuning = await tuned(['length=10..200'], ['median=10'], {}, undefined, options);
  expect(tuningFindings(tuning).map(({ headline }) => headline)).toEqual([
    'The search was stopped, so nothing is confirmed.',
  ]);
  expect(tuning.standing).toBe('missed');
});

test('a range that the game refuses is reported before any game is played', async () => {
  const runner = runnerOf(dial);
  await expect(tuned(['first=0..200'], ['seats<1%'], {}, runner)).rejects.toThrow('With first=200');
  expect(runner.batches).toEqual([]);
});
