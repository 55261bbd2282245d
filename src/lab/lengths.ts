import { type Estimate, meanOf, Z_95 } from './statistics.ts';

/** How many games took each number of turns. It grows with the spread of lengths, not with the number of games. */
export type LengthCounts = Record<number, number>;

export interface Bin {
  readonly from: number;
  /** The last length in the bin. */
  readonly to: number;
  readonly games: number;
}

export interface Lengths {
  readonly games: number;
  readonly mean: Estimate;
  readonly median: Estimate;
  readonly p95: Estimate;
  readonly deviation: number;
  readonly min: number;
  readonly max: number;
  /** Of equal width, but for the last, which takes the long tail. */
  readonly histogram: readonly Bin[];
}

type Counted = readonly (readonly [length: number, games: number])[];

/** The length of the game at this rank, from 1 for the shortest. */
function atRank(counts: Counted, rank: number): number {
  let seen = 0;
  for (const [length, games] of counts) {
    seen += games;
    if (seen >= rank) return length;
  }
  return counts[counts.length - 1][0];
}

/** The interval lies between two ranks, so it assumes nothing of the distribution's shape. */
function quantile(counts: Counted, games: number, part: number): Estimate {
  const reach = Z_95 * Math.sqrt(games * part * (1 - part));
  const lowRank = Math.floor(games * part - reach + 0.5);
  const highRank = Math.ceil(games * part + reach + 0.5);
  return {
    value: atRank(counts, Math.ceil(games * part)),
    low: lowRank < 1 ? 0 : atRank(counts, lowRank),
    high: highRank > games ? Number.POSITIVE_INFINITY : atRank(counts, highRank),
  };
}

const MOST_BINS = 16;
const ROUND_WIDTHS = [1, 2, 2.5, 5, 10];

function histogram(counts: Counted, games: number): Bin[] {
  const min = counts[0][0];
  const usual = atRank(counts, Math.ceil(0.99 * games));
  const least = Math.max(1, (usual - min + 1) / MOST_BINS);
  const scale = 10 ** Math.floor(Math.log10(least));
  const width = ROUND_WIDTHS.map((step) => step * scale).find((each) => each >= least && each % 1 === 0) ?? least;
  const start = min - (min % width);
  const last = Math.floor((usual - start) / width) + 1;
  const totals: number[] = [];
  for (const [length, count] of counts) {
    const bin = Math.min(last, Math.floor((length - start) / width));
    totals[bin] = (totals[bin] ?? 0) + count;
  }
  return Array.from(totals, (total = 0, bin) => {
    const from = start + bin * width;
    return { from, to: bin === last ? counts[counts.length - 1][0] : from + width - 1, games: total };
  });
}

/** Undefined when no game was counted. */
export function describeLengths(lengths: LengthCounts): Lengths | undefined {
  const counts = Object.entries(lengths).map(([length, games]) => [Number(length), games] as const);
  if (counts.length === 0) return undefined;
  const total = (term: (length: number) => number): number =>
    counts.reduce((sum, [length, games]) => sum + games * term(length), 0);
  const games = total(() => 1);
  const mean = total((length) => length) / games;
  const deviation = Math.sqrt(total((length) => (length - mean) ** 2) / Math.max(1, games - 1));
  const median = quantile(counts, games, 0.5);
  return {
    games,
    mean: meanOf(mean, deviation / Math.sqrt(games), games),
    median: { ...median, value: (median.value + atRank(counts, Math.floor(games / 2) + 1)) / 2 },
    p95: quantile(counts, games, 0.95),
    deviation,
    min: counts[0][0],
    max: counts[counts.length - 1][0],
    histogram: histogram(counts, games),
  };
}
