import { probit } from 'simple-statistics';
import { type Estimate, Z_95 } from './statistics.ts';

/** How much wider than a 95% interval each of several must be, for the risk that any of them misses to stay `risk`. */
export function wideningFor(intervals: number, risk = 0.05): number {
  return Math.max(1, probit(1 - risk / (2 * Math.max(1, intervals))) / Z_95);
}

function combinedReach(one: number, other: number, correlation: number): number {
  if (!Number.isFinite(one + other)) return Number.POSITIVE_INFINITY;
  return Math.sqrt(Math.max(0, one * one + other * other - 2 * correlation * one * other));
}

/**
 * `after` less `before`. The interval is recovered from their own two (Zou and Donner's method), so it keeps what
 * those get right: a share near 0, or a median of lopsided lengths.
 */
export function differenceOf(before: Estimate, after: Estimate, correlation = 0, widening = 1): Estimate {
  const value = after.value - before.value;
  return {
    value,
    low: value - widening * combinedReach(after.value - after.low, before.high - before.value, correlation),
    high: value + widening * combinedReach(after.high - after.value, before.value - before.low, correlation),
  };
}

export function excludesZero({ low, high }: Estimate): boolean {
  return low > 0 || high < 0;
}

/**
 * The gap between the largest and the smallest. Luck alone opens one, so the low end allows for every pair that
 * might have been the widest, and is 0 unless the gap is real. `rivals` win at each other's expense.
 */
export function spreadOf(estimates: readonly Estimate[], rivals = true, risk?: number): Estimate {
  const count = estimates.length;
  const widening = wideningFor((count * (count - 1)) / 2, risk);
  const correlation = rivals ? -1 / (count - 1) : 0;
  const spread = { value: 0, low: 0, high: 0 };
  // Bare copies, because V8 reads one shape of object far sooner than many, and a sweep has half a million pairs.
  const rising = estimates.map(({ value, low, high }) => ({ value, low, high })).sort((a, b) => a.value - b.value);
  for (let lesser = 0; lesser < count; lesser++) {
    for (let greater = lesser + 1; greater < count; greater++) {
      const { value, low, high } = differenceOf(rising[lesser], rising[greater], correlation);
      spread.value = Math.max(spread.value, value);
      spread.low = Math.max(spread.low, value - widening * (value - low));
      spread.high = Math.max(spread.high, high, -low);
    }
  }
  return spread;
}

/** The smallest and the largest. */
export function extremes<T extends { readonly value: number }>(items: readonly T[]): [least: T, most: T] {
  return [
    items.reduce((least, each) => (each.value < least.value ? each : least)),
    items.reduce((most, each) => (each.value > most.value ? each : most)),
  ];
}
