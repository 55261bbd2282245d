import type { Game } from '../engine/game.ts';
import { type Measure, type Metric, Tally, type Watcher } from '../engine/metrics.ts';
import type { GameTypes } from '../engine/types.ts';
import { addTerm, type ExactSums, sumAt } from './exact-sums.ts';
import { watchLeads } from './leads.ts';
import { amountOf, boundedRatioOf, type Estimate, type RatioSums, ratioError, ratioOf } from './statistics.ts';

/** For each metric, exact sums over games: a row of `FIELDS` for each label, and one more for the whole metric. */
export type DetailSums = Record<string, number[]>;

const X = 0;
const XX = 1;
const XN = 2;
const GAMES = 3;
const N = 4;
const NN = 5;
const NEGATIVES = 6;
const FIELDS = 7;

/** Whether every label is divided by the same weight, which is then summed once, in the last row. */
function sharesWeight({ shape }: Metric): boolean {
  return shape === 'perGame' || shape === 'share';
}

function addWeight(sums: ExactSums, row: number, weight: number): void {
  if (weight === 0) return;
  addTerm(sums, row * FIELDS + GAMES, 1);
  addTerm(sums, row * FIELDS + N, weight);
  addTerm(sums, row * FIELDS + NN, weight * weight);
}

interface Measured {
  readonly key: string;
  readonly metric: Metric;
  readonly tally: Tally;
  readonly sums: Float64Array;
}

function foldGame({ metric, tally: { counts, sums: amounts }, sums }: Measured): void {
  const labels = counts.length;
  const shared = sharesWeight(metric);
  let whole = 1;
  if (metric.shape === 'share') {
    whole = 0;
    for (let label = 0; label < labels; label++) whole += amounts[label];
  }
  if (shared) addWeight(sums, labels, whole);
  for (let label = 0; label < labels; label++) {
    const count = counts[label];
    if (count === 0) continue;
    const amount = amounts[label];
    counts[label] = 0;
    amounts[label] = 0;
    if (!shared) addWeight(sums, label, count);
    if (amount === 0) continue;
    if (amount < 0) addTerm(sums, label * FIELDS + NEGATIVES, 1);
    addTerm(sums, label * FIELDS + X, amount);
    addTerm(sums, label * FIELDS + XX, amount * amount);
    addTerm(sums, label * FIELDS + XN, amount * (shared ? whole : count));
  }
}

export interface MetricValue extends Estimate {
  readonly label: string;
  readonly standardError: number;
  /** How many games it rests on. With none, the value means nothing. */
  readonly games: number;
}

export interface MetricSummary extends Metric {
  readonly key: string;
  readonly values: readonly MetricValue[];
}

function describeLabel(metric: Metric, sums: ExactSums, row: number): MetricValue {
  const own = (field: number): number => sumAt(sums, row * FIELDS + field);
  const weight = (field: number): number =>
    sharesWeight(metric) ? sumAt(sums, metric.labels.length * FIELDS + field) : own(field);
  const ratio: RatioSums = { games: weight(GAMES), x: own(X), n: weight(N), xx: own(XX), xn: own(XN), nn: weight(NN) };
  const perGame = own(NEGATIVES) === 0 ? amountOf : ratioOf;
  const estimators = { perGame, share: boundedRatioOf, rate: boundedRatioOf, mean: ratioOf, series: ratioOf };
  const estimate = estimators[metric.shape](ratio);
  return { label: metric.labels[row], ...estimate, standardError: ratioError(ratio), games: ratio.games };
}

/** Gathers a game's metrics, and its lead changes and comebacks, one game at a time. */
export class Detail<G extends GameTypes> {
  readonly watcher: Watcher<G>;
  private readonly measured: Measured[] = [];

  constructor(game: Game<G>, setup: G['setup']) {
    const measure: Measure = (key, metric) => {
      const labels = metric.labels.length;
      const tally = new Tally(labels);
      this.measured.push({ key, metric, tally, sums: new Float64Array(2 * FIELDS * (labels + 1)) });
      return tally;
    };
    this.watcher = watchLeads(game.rules, setup.players, measure, game.metrics(setup, measure));
  }

  endGame(): void {
    for (const each of this.measured) foldGame(each);
  }

  /** The sums of the games since the last call. */
  take(): DetailSums {
    const taken = Object.fromEntries(this.measured.map(({ key, sums }) => [key, Array.from(sums)]));
    for (const { sums } of this.measured) sums.fill(0);
    return taken;
  }

  describe(detail: DetailSums): MetricSummary[] {
    return this.measured.map(({ key, metric, sums }) => ({
      ...metric,
      key,
      values: metric.labels.map((_, row) => describeLabel(metric, detail[key] ?? sums, row)),
    }));
  }
}
