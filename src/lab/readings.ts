import type { Game } from '../engine/game.ts';
import { listed } from '../engine/narrator.ts';
import { findLoosely, InputError, quote, suggest } from '../engine/problems.ts';
import type { Ending, GameTypes } from '../engine/types.ts';
import type { Batch } from './batch.ts';
import type { MetricSummary } from './detail.ts';
import { spreadOf } from './differences.ts';
import { figure } from './figures.ts';
import { emptyResult } from './result.ts';
import { type Estimate, shareOf } from './statistics.ts';
import { type Summary, summarise } from './summary.ts';
import { metricUnit, POINTS, SHARE, turnsUnit, type Unit } from './units.ts';

/** What the lab's words need to know of a game. A `Game` is one. */
export interface Subject {
  readonly title: string;
  readonly turnName: string;
}

/** One figure of a batch, under the key by which goals and columns name it. */
export interface Reading extends Estimate {
  readonly key: string;
  readonly name: string;
  readonly unit: Unit;
  /** How many games it rests on. With none, the value means nothing. */
  readonly games: number;
  /** The shares of which this is the spread. */
  readonly parts?: readonly Reading[];
}

export const NOT_ENDED: readonly Ending[] = ['cycle', 'unfinished'];
export const NOT_WON: readonly Ending[] = ['drawn', 'cycle', 'unfinished'];

/** The endings of the games that a figure does not count. A game's own metrics count what they say they do. */
export function leftOutOf(key: string): readonly Ending[] {
  if (['median', 'mean', 'p95'].includes(key)) return NOT_ENDED;
  return /^(seats$|seat\d+$|leadChanges$|comebacks\.|leaderWins\.)/.test(key) ? NOT_WON : [];
}

const ENDING_WORDS: Readonly<Record<Ending, string>> = {
  won: 'won',
  drawn: 'drawn',
  cycle: 'cycling',
  unfinished: 'unfinished',
};

/** `2 drawn and 31 unfinished games`, or undefined if there are none of these kinds. */
export function gamesEnding(endings: Summary['endings'], kinds: readonly Ending[]): string | undefined {
  const present = kinds.filter((ending) => endings[ending] > 0);
  if (present.length === 0) return undefined;
  const games = present.length === 1 && endings[present[0]] === 1 ? 'game' : 'games';
  return `${listed(present.map((ending) => `${figure(endings[ending])} ${ENDING_WORDS[ending]}`))} ${games}`;
}

const UNKNOWN: Estimate = { value: 0, low: 0, high: Number.POSITIVE_INFINITY };

export function lengthReadings({ length }: Summary, turnName: string): Reading[] {
  const names = { median: 'Median length', mean: 'Mean length', p95: '95% end within' };
  return (['median', 'mean', 'p95'] as const).map((key) => ({
    key,
    name: names[key],
    unit: turnsUnit(turnName),
    games: length?.games ?? 0,
    ...(length?.[key] ?? UNKNOWN),
  }));
}

export function endingReadings({ endings, games }: Summary): Reading[] {
  const names = { unfinished: 'Unfinished games', cycle: 'Cycling games', drawn: 'Drawn games' };
  return (['unfinished', 'cycle', 'drawn'] as const).map((key) => ({
    key,
    name: names[key],
    unit: SHARE,
    games,
    ...shareOf(endings[key], games),
  }));
}

export function seatReadings({ seats, endings }: Summary): Reading[] {
  return seats.map(({ share: value, low, high }, seat) => {
    return { key: `seat${seat + 1}`, name: `Seat ${seat + 1}`, unit: SHARE, games: endings.won, value, low, high };
  });
}

export function metricReadings(metric: MetricSummary): Reading[] {
  const unit = metricUnit(metric);
  return metric.values.map(({ label: name, games, value, low, high }) => {
    return { key: `${metric.key}.${name}`, name, unit, games, value, low, high };
  });
}

function spreadReading(key: string, name: string, parts: readonly Reading[]): Reading {
  const seen = parts.filter(({ games }) => games > 0);
  const games = seen.length === 0 ? 0 : Math.min(...seen.map((part) => part.games));
  const { value, low, high } = games === 0 ? UNKNOWN : spreadOf(seen);
  return { key, name, unit: POINTS, games, value, low, high: Math.min(1, high), parts };
}

export function seatSpread(summary: Summary): Reading {
  return spreadReading('seats', 'Seat spread', seatReadings(summary));
}

export function fairnessSpreads({ metrics }: Summary): Reading[] {
  return metrics
    .filter(({ fairness }) => fairness)
    .map((metric) => spreadReading(metric.key, `${metric.title}: spread`, metricReadings(metric)));
}

/** Every figure that a goal or a column can name. The game's own are there only if the batch gathered detail. */
export function readingsOf(summary: Summary, turnName: string): Reading[] {
  const own = summary.metrics.flatMap((metric) =>
    metricReadings(metric).map((reading, _, all) =>
      all.length === 1
        ? { ...reading, key: metric.key, name: metric.title }
        : { ...reading, name: `${metric.title}: ${reading.name}` },
    ),
  );
  return [
    ...lengthReadings(summary, turnName),
    ...endingReadings(summary),
    seatSpread(summary),
    ...seatReadings(summary).map((reading) => ({ ...reading, name: `${reading.name}'s wins` })),
    ...fairnessSpreads(summary),
    ...own,
  ];
}

/** The figures that a batch would give, before any game is played. */
export function readingsOffered<G extends GameTypes>(game: Game<G>, batch: Batch<G>): Reading[] {
  return readingsOf(summarise(game, batch, emptyResult(batch.setup.players)), game.turnName);
}

/** A figure that a user has named. */
export interface Measure {
  readonly key: string;
  readonly name: string;
  readonly unit: Unit;
  /** Only a batch that gathers detail gives it. */
  readonly detail: boolean;
}

/** The figure that a user's word names. */
export function findMeasure<G extends GameTypes>(game: Game<G>, batch: Batch<G>, word: string): Measure {
  for (const detail of [false, true]) {
    const offered = readingsOffered(game, { ...batch, detail });
    const keys = offered.map(({ key }) => key);
    const key = findLoosely(word, keys);
    if (key !== undefined) {
      const { name, unit } = offered[keys.indexOf(key)];
      return { key, name, unit, detail };
    }
  }
  const keys = readingsOffered(game, { ...batch, detail: true }).map(({ key }) => key);
  throw new InputError({ cause: `Nothing called ${quote(word)} is measured.`, mend: suggest(word, keys) });
}
