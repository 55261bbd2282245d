import { listed } from '../engine/narrator.ts';
import type { SettingValue } from '../engine/settings.ts';
import { ENDINGS } from '../engine/types.ts';
import { type Axis, isNumeric } from './axes.ts';
import { extremes, spreadOf } from './differences.ts';
import { figure } from './figures.ts';
import { type Finding, NO_DIFFERENCE, sentences } from './findings.ts';
import { gamesEnding, leftOutOf, type Measure } from './readings.ts';
import type { Estimate } from './statistics.ts';
import type { Sweep, SweepCell } from './sweep.ts';
import { decimalsIn, estimateText, gapUnit, numberIn, valueText, withWord } from './units.ts';
import { changesText } from './variants.ts';

/** A column's mean over the cells at each of an axis's values. Its interval, the mean of theirs, errs wide. */
export function averagesAlong(
  { cells }: Sweep,
  { key, values }: Axis,
  column: number,
): (Estimate & { at: SettingValue })[] {
  const byValue = new Map(values.map((at): [SettingValue, Estimate[]] => [at, []]));
  for (const { changes, readings } of cells) {
    const reading = readings[column];
    if (reading) byValue.get(changes[key])?.push(reading);
  }
  return [...byValue].flatMap(([at, readings]) => {
    const mean = (end: keyof Estimate): number => readings.reduce((sum, each) => sum + each[end], 0) / readings.length;
    return readings.length === 0 ? [] : [{ at, value: mean('value'), low: mean('low'), high: mean('high') }];
  });
}

/** Says how many of all the cells' games a column does not count. */
export function columnLeavesOut(cells: readonly SweepCell[], { key }: Measure): string | undefined {
  const endings = { won: 0, drawn: 0, cycle: 0, unfinished: 0 };
  for (const { summary } of cells) for (const ending of ENDINGS) endings[ending] += summary.endings[ending];
  const games = gamesEnding(endings, leftOutOf(key));
  return games && `Leaves out ${games} of ${figure(cells.reduce((sum, { summary }) => sum + summary.games, 0))}.`;
}

function trend(sweep: Sweep, column: number): string | undefined {
  const { axes, columns } = sweep;
  const along = axes.map((axis) => averagesAlong(sweep, axis, column));
  if (axes.length > 1) {
    const unit = gapUnit(columns[column].unit);
    const pulls = along.map((averages, at) => ({ key: axes[at].key, ...spreadOf(averages, false) }));
    const words = pulls.sort((a, b) => b.value - a.value).map((pull) => `by ${valueText(unit, pull)} with ${pull.key}`);
    return `On average it moves ${listed(words)}.`;
  }
  const [values] = along;
  if (!isNumeric(axes[0]) || values.length < 3) return undefined;
  const steps = values.slice(1).map(({ value }, at) => Math.sign(value - values[at].value));
  if (steps.includes(1) && steps.includes(-1)) return undefined;
  return `It ${steps.includes(1) ? 'rises' : 'falls'} as ${axes[0].key} rises.`;
}

function columnFinding(sweep: Sweep, column: number): Finding[] {
  const { cells, columns } = sweep;
  const { name, unit } = columns[column];
  const seen = cells.flatMap(({ changes, readings }) => (readings[column] ? [{ ...readings[column], changes }] : []));
  const omitted = columnLeavesOut(cells, columns[column]);
  if (seen.length === 0) return [{ tone: 'notice', headline: `${name}: nothing to measure.`, detail: omitted ?? '' }];
  const [least, most] = extremes(seen);
  const ends = `Lowest with ${changesText(least.changes)}: ${estimateText(unit, least)}. Highest with ${changesText(most.changes)}: ${estimateText(unit, most)}.`;
  if (spreadOf(seen, false, 0.05 / columns.length).low === 0) {
    return [{ tone: 'plain', headline: `${name}: ${NO_DIFFERENCE}.`, detail: sentences(ends, omitted) }];
  }
  const [from, to] = [least, most].map((end) => numberIn(unit, end.value, decimalsIn(unit, most)));
  const headline = `${name}: from ${from} to ${withWord(unit, to)}.`;
  return [{ tone: 'notice', headline, detail: sentences(trend(sweep, column), ends, omitted) }];
}

export function isEnding(key: string): boolean {
  return ENDINGS.some((ending) => ending === key);
}

const FEW_GAMES = 0.005;

/** The mean would only repeat the median, and a few games that nobody won need no more than their count. */
export function isTelling({ columns, cells }: Sweep, column: number): boolean {
  const { key } = columns[column];
  if (!isEnding(key)) return key !== 'mean';
  return cells.some(({ readings }) => (readings[column]?.value ?? 0) >= FEW_GAMES);
}

/** What moves over the grid, and by how much. */
export function sweepFindings(sweep: Sweep): Finding[] {
  return sweep.columns.flatMap((_, column) => (isTelling(sweep, column) ? columnFinding(sweep, column) : []));
}
