import { describe, expect, test } from 'vitest';
import { compare } from './compare.ts';
import { mainDifferences } from './comparison.ts';
import { contrastFindings, differenceSentence, precisionSentence } from './comparison-findings.ts';
import { comparisonJson } from './study-json.ts';
import { dial, dialBase, runnerOf } from './testing/dial.ts';
import { variantOf } from './variants.ts';

function compared(base, changes, terms = {}, options = {}) {
  const from = dialBase(base);
  const setups = [{}, ...changes].map((each, at) => ({
    name: at === 0 ? 'base' : `other${at}`,
    ...variantOf(dial, from, each),
  }));
  return compare(dial, runnerOf(dial), { setups, seed: 1, games: 2000, ...terms }, options);
}

const byKey = (other) => Object.fromEntries(mainDifferences(other).map((each) => [each.before.key, each]));
const headlines = ({ base, others }) => contrastFindings(base, others[0]).map(({ headline }) => headline);

/** The part of `seeds` runs in which each named thing happened. */
async function rates(seeds, run) {
  const counts = {};
  for (let seed = 0; seed < seeds; seed++) {
    for (const [name, happened] of Object.entries(await run(seed)))
      counts[name] = (counts[name] ?? 0) + happened / seeds;
  }
  return counts;
}

function covers(comparison, truths) {
  const found = byKey(comparison.others[0]);
  return Object.fromEntries(
    Object.entries(truths).map(([key, truth]) => [key, found[key].low <= truth && truth <= found[key].high]),
  );
}

// Of 600 runs, a true 95% gives 92.3% to 97.7% within three standard errors.
function expectAbout95({ median, p95, ...smooth }) {
  for (const [key, rate] of Object.entries(smooth)) {
    expect(rate, key).toBeGreaterThan(0.923);
    expect(rate, key).toBeLessThan(0.977);
  }
  // These move in whole turns and their intervals are rounded outwards, so they may cover more often.
  for (const rate of [median, p95]) expect(rate).toBeGreaterThan(0.923);
}

const geometric = (mean, part) => Math.ceil(Math.log(1 - part) / Math.log(1 - 1 / mean));

describe('95% intervals cover the true difference about 95% of the time', { timeout: 120_000 }, () => {
  const base = { length: 12, skew: true, stuck: 3 };
  const change = { length: 15, first: 58, stuck: 8 };
  const gap = (part) => geometric(15, part) - geometric(12, part);
  const truths = { mean: 3, median: gap(0.5), p95: gap(0.95), seat1: 0.08, unfinished: 0.05 };

  test.each([
    ['the games have nothing in common', 100],
    ['the games follow each other closely', 10],
  ])('when %s', async (_, salt) => {
    const run = async (seed) => covers(await compared(base, [{ ...change, salt }], { seed, games: 500 }), truths);
    expectAbout95(await rates(600, run));
  });

  test('for medians too, where a turn is a fine enough step', async () => {
    const run = async (seed) => {
      const comparison = await compared({ length: 301 }, [{ length: 361, salt: 100 }], { seed, games: 200 });
      return covers(comparison, { median: 30, p95: 57 });
    };
    const { median, p95 } = await rates(600, run);
    expectAbout95({ median, p95, fineMedian: median });
  });

  test('when --precision decides how many games to play', async () => {
    const sizes = new Set();
    const run = async (seed) => {
      const comparison = await compared(base, [{ ...change, salt: 30 }], { seed, games: 100_000, precision: 0.1 });
      sizes.add(comparison.base.summary.games);
      return covers(comparison, truths);
    };
    expectAbout95(await rates(600, run));
    expect(sizes.size).toBeGreaterThan(5);
  });
});

describe('setups equal in distribution are found to differ in at most 1 comparison of 20', { timeout: 120_000 }, () => {
  const anyFound = ({ others }) => {
    const all = others.flatMap((other) => [
      ...mainDifferences(other),
      ...other.metrics.flatMap((each) => each.differences),
    ]);
    return {
      found: all.some(({ verdict }) => verdict === 'found'),
      hinted: all.some(({ verdict }) => verdict === 'hint'),
    };
  };

  test('with several setups and every metric, where plain intervals would often mislead', async () => {
    const others = [{ salt: 100 }, { salt: 50 }, { salt: 5 }];
    const run = async (seed) =>
      anyFound(await compared({ stuck: 2, skew: true }, others, { seed, games: 200, detail: true }));
    const { found, hinted } = await rates(400, run);
    expect(found).toBeLessThanOrEqual(0.05);
    expect(hinted).toBeGreaterThan(0.2);
  });

  test.each([
    ['very few games', { games: 35 }, 100],
    ['games that are nearly all the same', { games: 300 }, 1],
    ['--precision', { games: 4000, precision: 0.1 }, 100],
  ])('with %s', async (_, terms, salt) => {
    const run = async (seed) => anyFound(await compared({ length: 8, skew: true }, [{ salt }], { seed, ...terms }));
    expect((await rates(400, run)).found).toBeLessThanOrEqual(0.05);
  });
});

test('a real difference is found, and told in a plain sentence', async () => {
  const comparison = await compared({ length: 100 }, [{ length: 150, first: 70 }]);
  expect(headlines(comparison)).toEqual([
    expect.stringMatching(/^Games run (49|50|51)% longer\.$/),
    'Seat 1 wins more often.',
  ]);
  expect(differenceSentence(byKey(comparison.others[0]).mean)).toMatch(
    /^Mean length rises by 2\d\.\d turns \(.+ to .+\), from .+ to .+\.$/,
  );
});

test('a setup compared with itself has no difference at this sample size', async () => {
  const comparison = await compared({}, [{}]);
  expect(mainDifferences(comparison.others[0]).map(({ value, verdict }) => [value, verdict])).toEqual(
    Array(6).fill([0, 'none']),
  );
  expect(headlines(comparison)[0]).toBe('Length: no difference found at this sample size.');
});

test('sharing seeds narrows an interval when games follow each other', async () => {
  const { others } = await compared({}, [{ first: 52 }, { first: 52, salt: 100 }]);
  const [paired, unrelated] = others.map((other) => byKey(other).seat1).map(({ low, high }) => high - low);
  expect(paired).toBeLessThan(unrelated / 3);
});

test('a figure that leaves out unfinished games says how many, for each setup', async () => {
  const { base, others } = await compared({ stuck: 10 }, [{ stuck: 30 }]);
  const [few, many] = [base, others[0]].map(({ summary }) => summary.endings.unfinished);
  const leftOut = `Leaves out ${few} unfinished games of 2,000 (base); ${many} unfinished games of 2,000 (other1).`;
  const [length, unfinished, seats] = contrastFindings(base, others[0]);
  expect(length.detail).toContain(leftOut);
  expect(seats.detail).toContain(leftOut);
  expect(unfinished.headline).toBe('More games are left unfinished.');
  expect(comparisonJson({ base, others }).setups.map(({ length }) => length.leftOut)).toEqual([few, many]);
});

test('lengths are not compared with a setup in which no game ends', async () => {
  const comparison = await compared({}, [{ stuck: 100 }], { games: 100 });
  expect(headlines(comparison)).toEqual(['Lengths cannot be compared.', 'More games are left unfinished.']);
});

test('seats are not compared one by one between tables of different sizes', async () => {
  const { others } = await compared({}, [{ players: 3 }]);
  expect(others[0].seats).toEqual([]);
});

test('precision plays until every interval is that narrow, and not much longer', async () => {
  const comparison = await compared({ length: 200 }, [{ salt: 100 }], { precision: 0.03, games: 1e6 });
  const reaches = mainDifferences(comparison.others[0]).map(({ value, low, high, before }) => {
    return Math.max(high - value, value - low) / (before.unit.kind === 'turns' ? before.value : 1);
  });
  expect(Math.max(...reaches)).toBeLessThanOrEqual(0.03);
  expect(Math.max(...reaches)).toBeGreaterThan(0.015);
  expect(precisionSentence(comparison)).toContain('were enough');
});

test('precision says when the most games allowed were too few', async () => {
  const comparison = await compared({}, [{ salt: 100 }], { precision: 0.001, games: 3000 });
  expect(precisionSentence(comparison)).toMatch(/^3,000 games each were too few/);
});

test('interim results and detail change no figure or verdict', async () => {
  const interims = [];
  const onInterim = ({ base }) => interims.push(base.summary.games);
  const plain = await compared({}, [{ first: 53, salt: 20 }], { games: 1000 });
  const watched = await compared({}, [{ first: 53, salt: 20 }], { games: 1000, detail: true }, { onInterim });
  expect(interims).toEqual([100, 200, 400, 800]);
  expect(mainDifferences(watched.others[0])).toEqual(mainDifferences(plain.others[0]));
});

test('a comparison that is stopped reports the games played so far', async () => {
  const stopping = new AbortController();
  const options = { signal: stopping.signal, onInterim: () => stopping.abort() };
  const { base, precision } = await compared({}, [{ salt: 100 }], { precision: 0.01 }, options);
  expect([base.summary.games, precision.reached]).toEqual([100, false]);
});

test('more than eight setups are refused', async () => {
  await expect(compared({}, Array(8).fill({}))).rejects.toThrow('9 setups cannot be compared.');
});
