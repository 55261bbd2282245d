import type { Log } from './table.ts';
import type { GameTypes, Outcome } from './types.ts';

/**
 * How the lab reads a tally, label by label:
 * - `perGame`: the sum over the number of games (wars a game, rent by property);
 * - `share`: the sum as a part of all labels' sums (landings, causes of death);
 * - `rate`: how often the values, each 0 or 1, were 1 (win rate by character);
 * - `mean`: the mean of the values (turns to reach a ring);
 * - `series`: a mean whose labels are numbers in order (net worth by round).
 */
export type MetricShape = 'perGame' | 'share' | 'rate' | 'mean' | 'series';

export interface Metric {
  readonly title: string;
  readonly shape: MetricShape;
  /** A report lays out labels such as `Blue set, 2 houses` in rows and columns. */
  readonly labels: readonly string[];
  /** What the values are in, such as `$` or `turns`. */
  readonly unit?: string;
  /** What a series' labels count, such as `round`. */
  readonly axis?: string;
  /** Where each label lies on the board's grid, for a heat map. */
  readonly places?: readonly ({ readonly x: number; readonly y: number } | undefined)[];
  /** A `rate` among things that should be equally strong, so reports and tuning look at its spread. */
  readonly fairness?: boolean;
  /** The metric's form in JSON output, where a list of labelled values will not do. */
  toJson?(values: readonly number[]): unknown;
}

/** Running sums for each label. The lab empties them after each game, and takes its intervals from whole games. */
export class Tally {
  readonly counts: Float64Array;
  readonly sums: Float64Array;

  constructor(labels: number) {
    this.counts = new Float64Array(labels);
    this.sums = new Float64Array(labels);
  }

  add(label: number, value = 1): void {
    this.counts[label] += 1;
    this.sums[label] += value;
  }
}

/** Declares a metric and returns the tally to feed. */
export type Measure = (key: string, metric: Metric) => Tally;

/** Follows one game after another. It must not keep `state`, which a match replaces at every answer. */
export interface Watcher<G extends GameTypes> {
  readonly on: Log<G>;
  start?(state: G['state']): void;
  /** Called after every turn, with the number played so far. */
  turn?(state: G['state'], turns: number): void;
  end?(state: G['state'], outcome: Outcome, turns: number): void;
}
