import { ENDINGS, type Ending } from '../../engine/types.ts';
import type { MetricSummary, MetricValue } from '../../lab/detail.ts';
import { countOf, decimalsFor, figure, metricFigure, percent } from '../../lab/figures.ts';
import { leavesOut } from '../../lab/findings.ts';
import type { Estimate } from '../../lab/statistics.ts';
import type { Summary } from '../../lab/summary.ts';
import { plainText } from '../plain-text.ts';
import { duration } from './progress.ts';
import { bold, columns, dim, heading, withBars, yellow } from './text.ts';

const SHORT_BAR = 20;
const LONG_BAR = 40;
const MOST_POINTS = 12;

/** Says how many games with these endings a figure does not count. */
export function leftOut(endings: Summary['endings'], kinds: readonly Ending[]): string[] {
  const sentence = leavesOut(endings, kinds);
  return sentence ? [yellow(`  ${sentence}`)] : [];
}

export interface ShareRow {
  readonly names: readonly string[];
  readonly share: number;
  readonly low: number;
  readonly high: number;
  readonly wins: number;
}

export function shareLines(rows: readonly ShareRow[]): string[] {
  const most = Math.max(...rows.map(({ share }) => share));
  const cells = rows.map(({ names, share, low, high, wins }) => [
    ...names.map(plainText),
    percent(share),
    dim(`${percent(low)} to ${percent(high)}`),
    countOf(wins, 'win'),
  ]);
  const parts = rows.map(({ share }) => share / most);
  return withBars(columns(`${'l'.repeat(rows[0].names.length)}rrr`, cells), parts, SHORT_BAR);
}

function seatLines({ seats, endings }: Summary, names: readonly string[]): string[] {
  const omitted = leftOut(endings, ['drawn', 'cycle', 'unfinished']);
  if (endings.won === 0) return [heading('Wins'), '  No game was won.', ...omitted];
  const note = `shares of ${countOf(endings.won, 'won game')}, with 95% intervals; even is ${percent(1 / seats.length)}`;
  const rows = seats.map((seat, at) => ({ ...seat, names: [names[at] ?? `Seat ${at + 1}`, seat.bot] }));
  return [heading('Wins', note), ...shareLines(rows), ...omitted];
}

function lengthLines({ length, endings }: Summary, turnName: string): string[] {
  const omitted = leftOut(endings, ['cycle', 'unfinished']);
  if (length === undefined) return [heading('Length'), '  No game ended.', ...omitted];
  const { mean, median, p95, min, max, histogram, games } = length;
  const row = (name: string, { value, low, high }: Estimate, decimals: number): string[] => [
    name,
    figure(value, value % 1 === 0 ? decimals : 1),
    dim(`${figure(Math.max(0, low), decimals)} to ${figure(high, decimals)}`),
  ];
  const figures = [row('Mean', mean, 1), row('Median', median, 0), row('95% end within', p95, 0)];
  const tallest = Math.max(...histogram.map((bin) => bin.games));
  const bins = histogram.map((bin) => [
    figure(bin.from),
    bin.to === bin.from ? '' : dim('to'),
    bin.to === bin.from ? '' : figure(bin.to),
    percent(bin.games / games),
  ]);
  return [
    heading('Length', `in ${turnName}s, with 95% intervals; shortest ${figure(min)}, longest ${figure(max)}`),
    ...columns('lrl', figures),
    '',
    ...withBars(
      columns('rlrr', bins),
      histogram.map((bin) => bin.games / tallest),
      LONG_BAR,
    ),
    ...omitted,
  ];
}

export function endingLines(endings: Summary['endings'], turnName: string, maxTurns: number): string[] {
  const games = ENDINGS.reduce((sum, ending) => sum + endings[ending], 0);
  const meanings: Record<Ending, string> = {
    won: 'one winner',
    drawn: 'no winner, or several',
    cycle: 'a position came round again',
    unfinished: Number.isFinite(maxTurns) ? `not over within ${countOf(maxTurns, turnName)}` : 'a turn never ended',
  };
  const rows = ENDINGS.filter((ending) => endings[ending] > 0).map((ending) => [
    ending,
    figure(endings[ending]),
    percent(endings[ending] / games),
    dim(meanings[ending]),
  ]);
  return [heading('Endings'), ...columns('lrrl', rows)];
}

function metricLines(metric: MetricSummary): string[] {
  const { title, shape, unit, axis } = metric;
  const seen = metric.values.filter(({ games }) => games > 0);
  if (seen.every(({ value }) => value === 0) && shape !== 'rate') return [heading(title), '  None.'];
  const stride = shape === 'series' ? Math.ceil(seen.length / MOST_POINTS) : 1;
  const shown = seen.filter(({ value }, at) => at % stride === 0 && (value !== 0 || shape !== 'perGame'));
  const isShare = shape === 'share' || shape === 'rate';
  const most = shape === 'rate' ? 1 : Math.max(...shown.map(({ value }) => value));
  const largest = shown.reduce((best, each) => (each.value > best.value ? each : best), shown[0]);
  const decimals = largest ? Math.max(1, decimalsFor(largest, isShare ? 100 : 1)) : 0;
  const text = (value: number): string => metricFigure(metric, value, unit === '$' && most >= 100 ? 0 : decimals);
  const row = ({ label, value, low, high }: MetricValue): string[] => [
    plainText(shape === 'series' && axis ? `${axis} ${label}` : label),
    text(value),
    dim(`${text(low)} to ${text(high)}`),
  ];
  const zeros = shape === 'perGame' && shown.length < seen.length ? [dim('  The rest are 0.')] : [];
  const note = [
    unit === '$' || unit === '%' ? '' : unit,
    shape === 'perGame' && !title.includes('a game') ? 'a game' : '',
  ].filter(Boolean);
  const parts = shown.map(({ value }) => (shown.length > 1 ? value / most : 0));
  const lines = shown.length === 0 ? ['  None.'] : withBars(columns('lrr', shown.map(row)), parts, SHORT_BAR);
  return [heading(title, plainText(note.join(' '))), ...lines, ...zeros];
}

export function titleLines(
  { title, turnName }: { readonly title: string; readonly turnName: string },
  { games, seats, seed, turns }: Summary,
  seconds: number,
): string[] {
  return [
    `${bold(plainText(title))}: ${countOf(games, 'game')} of ${countOf(seats.length, 'player')}, seed ${seed}`,
    dim(`${countOf(turns, turnName)} in ${duration(seconds)}`),
  ];
}

export interface SummaryContext {
  readonly turnName: string;
  readonly maxTurns: number;
  /** Who sits where, if the seats have names. */
  readonly names?: readonly string[];
}

export function summaryLines(summary: Summary, { turnName, maxTurns, names = [] }: SummaryContext): string[] {
  return [
    ...seatLines(summary, names),
    ...lengthLines(summary, turnName),
    ...endingLines(summary.endings, turnName, maxTurns),
    ...summary.metrics.flatMap(metricLines),
  ];
}
