import { figure, percent } from '../figures.ts';
import type { Estimate } from '../statistics.ts';
import { decimalsIn, intervalText, signedNumber, unitWord } from '../units.ts';
import type { Chart } from './chart.ts';

/** Cells of plain text, for a page or a terminal. */
export interface Table {
  /** An `l` or an `r` for each column. */
  readonly align: string;
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
}

/** A chart's figures, for those who cannot see it or want them exactly. */
export function chartTable(chart: Chart): Table {
  const { unit } = chart;
  if (chart.type === 'histogram') {
    const all = chart.bins.reduce((sum, { games }) => sum + games, 0);
    const rows = chart.bins.map(({ from, to, games }) => [
      from === to ? figure(from) : `${figure(from)} to ${figure(to)}`,
      figure(games),
      percent(games / all),
    ]);
    return { align: 'lrr', head: [unitWord(unit), 'games', 'share'], rows };
  }
  const signed = 'signed' in chart && chart.signed === true;
  const row = (label: string, estimate: Estimate): string[] => [
    label,
    signedNumber(unit, estimate.value, decimalsIn(unit, estimate), signed),
    intervalText(unit, estimate, signed),
  ];
  const table = (first: string, rows: string[][]): Table => {
    return { align: 'lrr', head: [first, unitWord(unit) || 'value', '95% interval'], rows };
  };
  if (chart.type === 'heat')
    return table(
      '',
      chart.cells.map(({ label, estimate }) => row(label, estimate)),
    );
  if (chart.type !== 'lines')
    return table(
      '',
      chart.rows.map((each) => row(each.label, each)),
    );
  const { series, ticks, axis } = chart;
  const rows = series.flatMap(({ name, points }) =>
    points.map((point) => row(`${ticks?.[point.x] ?? point.x}${series.length > 1 ? ` (${name})` : ''}`, point)),
  );
  return table(axis, rows);
}
