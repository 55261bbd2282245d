import type { GameRow } from './batch.ts';
import type { MetricSummary } from './detail.ts';
import { differenceOf, excludesZero, wideningFor } from './differences.ts';
import { correlationOf, pulls, scoreFor } from './pairing.ts';
import { endingReadings, lengthReadings, metricReadings, type Reading, seatReadings } from './readings.ts';
import type { Estimate } from './statistics.ts';
import type { Summary } from './summary.ts';

/**
 * - `found`: beyond luck, even allowing for how many figures were compared;
 * - `hint`: its own 95% interval leaves out 0, as 1 in 20 do by luck;
 * - `none`: no difference was found at this sample size.
 */
export type Verdict = 'found' | 'hint' | 'none';

/** A figure of one setup less the same figure of the base, with its 95% interval. */
export interface Difference extends Estimate {
  readonly before: Reading;
  readonly after: Reading;
  readonly verdict: Verdict;
}

export interface MetricDifferences {
  readonly key: string;
  readonly title: string;
  readonly differences: readonly Difference[];
}

/** How one setup differs from the base. */
export interface Contrast {
  readonly lengths: readonly Difference[];
  readonly endings: readonly Difference[];
  /** Empty unless both have as many seats. */
  readonly seats: readonly Difference[];
  /** Empty without `detail`. */
  readonly metrics: readonly MetricDifferences[];
}

export interface Sample {
  readonly summary: Summary;
  /** Its first games. */
  readonly rows: readonly GameRow[];
}

// The 5% risk of any false finding is split for good, so that asking for detail changes no other verdict.
const MAIN_RISK = 0.04;
const METRIC_RISK = 0.01;

/** With fewer, the far tails of an interval are guesswork. */
const FEWEST_GAMES = 30;

type Pair = readonly [before: Reading, after: Reading];

function paired(before: readonly Reading[], after: readonly Reading[]): Pair[] {
  const isAmbiguous = (readings: readonly Reading[]): boolean =>
    new Set(readings.map(({ key }) => key)).size < readings.length;
  const byKey = new Map(after.map((reading) => [reading.key, reading]));
  // Labels may repeat, as the names of a board's spaces do, and are then told apart by their places.
  const byPlace = isAmbiguous(before) || isAmbiguous(after);
  return before.flatMap((reading, at) => {
    const other = byPlace ? after[at] : byKey.get(reading.key);
    return other?.key === reading.key && reading.games > 0 && other.games > 0 ? [[reading, other] as const] : [];
  });
}

export function movesInWholeTurns({ key }: Reading): boolean {
  return key === 'median' || key === 'p95';
}

/** An interval this few turns wide comes of where the steps fall, which pairing does not cancel. */
const COARSE = 4;

function judge([before, after]: Pair, correlation: number, widening: number): Difference {
  const stepped = movesInWholeTurns(before);
  const coarse = stepped && [before, after].some(({ low, high }) => high - low < COARSE);
  const interval = (by: number): Estimate => {
    const { value, low, high } = differenceOf(before, after, coarse ? Math.min(0, correlation) : correlation, by);
    return stepped ? { value, low: Math.floor(low), high: Math.ceil(high) } : { value, low, high };
  };
  const own = interval(1);
  const sure = Math.min(before.games, after.games) >= FEWEST_GAMES && excludesZero(interval(widening));
  const unsure = excludesZero(own) ? 'hint' : 'none';
  return { ...own, before, after, verdict: sure ? 'found' : unsure };
}

/** A series' labels are bare numbers, which mean little away from their axis. */
function onAxis(metric: MetricSummary): Reading[] {
  const axis = metric.shape === 'series' && metric.axis ? `${metric.axis} ` : '';
  return metricReadings(metric).map((reading) => ({ ...reading, name: axis + reading.name }));
}

function pairsOf(base: Summary, other: Summary, turnName: string) {
  const metrics = base.metrics.flatMap((metric) => {
    const same = other.metrics.find(({ key }) => key === metric.key);
    const { key, title } = metric;
    return same ? [{ key, title, pairs: paired(onAxis(metric), onAxis(same)) }] : [];
  });
  return {
    lengths: paired(lengthReadings(base, turnName), lengthReadings(other, turnName)),
    endings: paired(endingReadings(base), endingReadings(other)).filter(
      ([before, after]) => before.key === 'unfinished' || before.value + after.value > 0,
    ),
    seats: base.seats.length === other.seats.length ? paired(seatReadings(base), seatReadings(other)) : [],
    metrics,
  };
}

/** How each of the others differs from the base. All have played from the same seed and game number. */
export function contrastsOf(base: Sample, others: readonly Sample[], turnName: string): Contrast[] {
  const all = others.map(({ summary }) => pairsOf(base.summary, summary, turnName));
  const main = all.flatMap(({ lengths, endings, seats }) => [...lengths, ...endings, ...seats]);
  const own = all.flatMap(({ metrics }) => metrics.flatMap(({ pairs }) => pairs));
  const mainWidening = wideningFor(main.length, MAIN_RISK);
  const metricWidening = wideningFor(own.length, METRIC_RISK);
  return all.map(({ lengths, endings, seats, metrics }, at) => {
    const other = others[at];
    // A run that was stopped leaves one setup ahead, and its extra games have no partners.
    const counts = [base.summary.games, other.summary.games];
    const overlap = Math.sqrt(Math.min(...counts) / Math.max(...counts));
    const gameForGame = (pair: Pair): Difference => {
      const [before, after] = [base, other].map(({ rows }, side) =>
        pulls(rows, scoreFor(pair[side].key, pair[side].value)),
      );
      return judge(pair, overlap * correlationOf(before, after), mainWidening);
    };
    return {
      lengths: lengths.map(gameForGame),
      endings: endings.map(gameForGame),
      seats: seats.map(gameForGame),
      metrics: metrics.map(({ pairs, ...metric }) => ({
        ...metric,
        differences: pairs.map((pair) => judge(pair, 0, metricWidening)),
      })),
    };
  });
}

const MOST_CHANGES = 6;

/** The largest of a metric's differences that were found, in their own order, and a sentence on how many there are. */
export function largestFound({ differences }: MetricDifferences): { shown: Difference[]; count: string } {
  const found = differences.filter(({ verdict }) => verdict === 'found');
  const largest = found.toSorted((a, b) => Math.abs(b.value) - Math.abs(a.value)).slice(0, MOST_CHANGES);
  const most = found.length > MOST_CHANGES ? ', and these the most' : '';
  const count = differences.length > 1 ? `${found.length} of ${differences.length} differ${most}.` : '';
  return { shown: found.filter((each) => largest.includes(each)), count };
}

export function mainDifferences({ lengths, endings, seats }: Contrast): Difference[] {
  return [...lengths, ...endings, ...seats];
}
