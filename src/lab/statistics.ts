/** A figure and its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

export const Z_95 = 1.959963984540054;

const SMALL_T_95 = [Number.POSITIVE_INFINITY, 12.706, 4.303, 3.182, 2.776];

/** Student's t for a 95% interval; past the table, by the Cornish-Fisher series. */
export function t95(degrees: number): number {
  const z = Z_95;
  const series =
    z +
    (z ** 3 + z) / (4 * degrees) +
    (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * degrees ** 2) +
    (3 * z ** 7 + 19 * z ** 5 + 17 * z ** 3 - 15 * z) / (384 * degrees ** 3);
  return SMALL_T_95[degrees] ?? series;
}

/** Wilson's interval, which holds up near 0 and 1. With no trials, the share is 0 and could be anything. */
export function shareOf(hits: number, trials: number, z: number = Z_95): Estimate {
  if (trials === 0) return { value: 0, low: 0, high: 1 };
  const value = hits / trials;
  const pull = (z * z) / trials;
  const centre = (value + pull / 2) / (1 + pull);
  const reach = Math.sqrt(pull * value * (1 - value) + (pull * pull) / 4) / (1 + pull);
  return { value, low: hits === 0 ? 0 : centre - reach, high: hits === trials ? 1 : centre + reach };
}

/** One sample says nothing of its spread, so its interval has no bounds. */
export function meanOf(value: number, standardError: number, samples: number): Estimate {
  const reach = samples < 2 ? Number.POSITIVE_INFINITY : t95(samples - 1) * standardError;
  return { value, low: value - reach, high: value + reach };
}

/** Sums over games of an amount `x` and of the weight `n` that it is divided by. */
export interface RatioSums {
  /** How many games had any weight. */
  readonly games: number;
  readonly x: number;
  readonly n: number;
  readonly xx: number;
  readonly xn: number;
  readonly nn: number;
}

/** Whole games are the samples, because the values within one game rise and fall together. */
export function ratioError({ games, x, n, xx, xn, nn }: RatioSums): number {
  if (games < 2) return 0;
  const ratio = x / n;
  return Math.sqrt((Math.max(0, xx - 2 * ratio * xn + ratio * ratio * nn) * games) / (games - 1)) / n;
}

export function ratioOf(sums: RatioSums): Estimate {
  return meanOf(sums.n === 0 ? 0 : sums.x / sums.n, ratioError(sums), sums.games);
}

/** A ratio from 0 to 1: Wilson's interval, on as many independent trials as would give the spread that was seen. */
export function boundedRatioOf(sums: RatioSums): Estimate {
  const { games, x, n } = sums;
  if (n === 0) return shareOf(0, 0);
  const value = x / n;
  const error = ratioError(sums);
  if (error === 0) return { ...shareOf(value * games, games), value };
  const trials = (value * (1 - value)) / error ** 2;
  return { ...shareOf(value * trials, trials, t95(games - 1)), value };
}

/**
 * A mean over games of amounts that are never negative, such as a count. Its interval is Poisson's score interval,
 * widened by the spread that was seen, so it stays honest for something that happened rarely or never.
 */
export function amountOf(sums: RatioSums): Estimate {
  if (sums.games < 2) return ratioOf(sums);
  const value = sums.x / sums.n;
  const t = t95(sums.games - 1);
  const error = ratioError(sums);
  const shift = (t * t * (value === 0 ? 1 / sums.n : error ** 2 / value)) / 2;
  const reach = Math.hypot(t * error, shift);
  return { value, low: value + shift - reach, high: value + shift + reach };
}
