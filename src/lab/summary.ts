import type { Game } from '../engine/game.ts';
import type { Ending, GameTypes } from '../engine/types.ts';
import type { Batch } from './batch.ts';
import { Detail, type MetricSummary } from './detail.ts';
import { describeLengths, type Lengths } from './lengths.ts';
import type { BatchResult } from './result.ts';
import { shareOf } from './statistics.ts';

export interface SeatSummary {
  readonly bot: string;
  readonly wins: number;
  /** Of won games, with its 95% interval. */
  readonly share: number;
  readonly low: number;
  readonly high: number;
}

export interface Summary {
  readonly game: string;
  readonly seed: number;
  readonly games: number;
  readonly turns: number;
  readonly endings: Readonly<Record<Ending, number>>;
  /** Of won and drawn games; undefined when there were none. */
  readonly length: Lengths | undefined;
  readonly seats: readonly SeatSummary[];
  /** Empty without `detail`. */
  readonly metrics: readonly MetricSummary[];
}

export function summarise<G extends GameTypes>(game: Game<G>, batch: Batch<G>, result: BatchResult): Summary {
  const { games, turns, endings } = result;
  const seats = result.wins.map((wins, seat) => {
    const { value: share, low, high } = shareOf(wins, endings.won);
    return { bot: batch.lineups ? 'rotated' : batch.bots[seat], wins, share, low, high };
  });
  const metrics = batch.detail ? new Detail(game, batch.setup).describe(result.detail) : [];
  const length = describeLengths(result.lengths);
  return { game: game.id, seed: batch.seed, games, turns, endings: { ...endings }, length, seats, metrics };
}

function metricJson({ title, shape, unit, values, toJson }: MetricSummary): unknown {
  if (toJson) return toJson(values.map(({ value }) => value));
  const listed = values.map(({ label, value, low, high, games }) =>
    games === 0 ? { label, value: null, low: null, high: null, games } : { label, value, low, high, games },
  );
  return { title, shape, unit, values: listed };
}

function lengthJson({ games, length }: Summary): object {
  if (length === undefined) return { mean: null, median: null, p95: null, games: 0, leftOut: games };
  const { mean, median, p95, ...rest } = length;
  const intervals = { mean: [mean.low, mean.high], median: [median.low, median.high], p95: [p95.low, p95.high] };
  return { mean: mean.value, median: median.value, p95: p95.value, intervals, leftOut: games - rest.games, ...rest };
}

/** The form that `--json` prints. A bound that the games cannot give becomes null. */
export function summaryJson(summary: Summary): object {
  const { game, seed, games, turns, endings, seats, metrics } = summary;
  const detail = Object.fromEntries(metrics.map((metric) => [metric.key, metricJson(metric)]));
  return { game, seed, games, turns, endings, length: lengthJson(summary), seats, detail };
}
