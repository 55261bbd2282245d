import { listed } from '../../engine/narrator.ts';
import type { SettingValue } from '../../engine/settings.ts';
import { type Axis, gridSize, isNumeric } from '../axes.ts';
import { countOf, figure } from '../figures.ts';
import { sentences } from '../findings.ts';
import type { Reading, Subject } from '../readings.ts';
import type { Estimate } from '../statistics.ts';
import type { Sweep } from '../sweep.ts';
import { averagesAlong, columnLeavesOut, isEnding, isTelling, sweepFindings } from '../sweep-findings.ts';
import { intervalText, numberIn, unitWord, usualDecimals } from '../units.ts';
import { changesText, settingText } from '../variants.ts';
import type { Chart, Point } from './chart.ts';
import type { Report } from './report.ts';
import { trimmed } from './summary-report.ts';
import type { Table } from './table.ts';

const MOST_SERIES = 6;

function cellText(reading: Reading | undefined, decimals: number): string {
  if (reading === undefined) return '-';
  return `${numberIn(reading.unit, reading.value, decimals)} (${intervalText(reading.unit, reading, false, decimals)})`;
}

/** A row a cell. Unfinished and cycling games, which lengths and wins leave out, are counted in each. */
export function sweepTable({ axes, columns, cells }: Sweep): Table {
  const endings = (['unfinished', 'cycle', 'drawn'] as const).filter(
    (ending) => ending === 'unfinished' || cells.some(({ summary }) => summary.endings[ending] > 0),
  );
  const shown = columns.flatMap((column, at) => {
    const decimals = usualDecimals(
      column.unit,
      cells.flatMap(({ readings }) => readings[at] ?? []),
    );
    return isEnding(column.key) ? [] : [{ key: column.key, at, decimals }];
  });
  const rows = cells.map(({ changes, readings, summary }) => [
    ...Object.values(changes).map(settingText),
    ...shown.map(({ at, decimals }) => cellText(readings[at], decimals)),
    ...endings.map((ending) => figure(summary.endings[ending])),
  ]);
  const names = shown.map(({ key }) => (key === 'seats' ? 'seat spread' : key));
  const head = [...axes.map(({ key }) => key), ...names, ...endings];
  return { align: 'l'.repeat(axes.length).padEnd(head.length, 'r'), head, rows };
}

function pointOn(axis: Axis, at: SettingValue, { value, low, high }: Estimate): Point {
  return { x: isNumeric(axis) ? Number(at) : axis.values.indexOf(at), value, low, high };
}

function columnCharts(sweep: Sweep, column: number): Chart[] {
  const { axes, cells, columns } = sweep;
  const { key, name: title, unit } = columns[column];
  const seen = cells.flatMap(({ changes, readings }) => (readings[column] ? [{ ...readings[column], changes }] : []));
  if (seen.length === 0 || !isTelling(sweep, column)) return [];
  const note = sentences(unitWord(unit) && `In ${unitWord(unit)}.`, columnLeavesOut(cells, columns[column]));
  const byLength = axes.toSorted((a, b) => b.values.length - a.values.length);
  const across = byLength.find(isNumeric);
  if (across === undefined) {
    const name = axes.length === 1 ? Object.values : (changes: object) => [changesText({ ...changes })];
    const rows = seen.map(({ changes, value, low, high }) => ({
      label: name(changes).map(settingText).join(),
      value,
      low,
      high,
    }));
    return [trimmed({ type: 'bars', key, title, note, unit, rows })];
  }
  if (gridSize(axes) / across.values.length > MOST_SERIES) {
    return axes.map((axis) => ({
      type: 'lines',
      key: `${key} ${axis.key}`,
      title: `${title}, by ${axis.key}`,
      note: sentences('Averaged over the rest of the grid.', note),
      unit,
      axis: axis.key,
      ticks: isNumeric(axis) ? undefined : axis.values.map(settingText),
      series: [{ name: '', points: averagesAlong(sweep, axis, column).map((each) => pointOn(axis, each.at, each)) }],
    }));
  }
  const lines = new Map<string, Point[]>();
  for (const reading of seen) {
    const { [across.key]: at, ...rest } = reading.changes;
    const name = changesText(rest);
    lines.set(name, [...(lines.get(name) ?? []), pointOn(across, at, reading)]);
  }
  const series = [...lines].map(([name, points]) => ({ name, points }));
  return [{ type: 'lines', key, title, note, unit, axis: across.key, series }];
}

export const SWEEP_NOTE =
  'Brackets are 95% intervals. Spreads are in points, from the best share of wins to the worst. The games counted at the right are left out of wins, and all but the drawn are left out of lengths.';

export function sweepReport(sweep: Sweep, { title }: Subject): Report {
  const { axes, cells, columns, seed } = sweep;
  const keys = axes.map(({ key }) => key);
  return {
    title,
    question: `What ${keys.length === 1 ? 'does' : 'do'} ${listed(keys)} change?`,
    facts: [countOf(cells.length, 'setup'), `${countOf(cells[0]?.summary.games ?? 0, 'game')} of each`, `seed ${seed}`],
    findings: [{ items: sweepFindings(sweep) }],
    sections: [
      { heading: 'Over the grid', charts: columns.flatMap((_, column) => columnCharts(sweep, column)) },
      { heading: 'Every setup', note: SWEEP_NOTE, table: sweepTable(sweep) },
    ],
  };
}
