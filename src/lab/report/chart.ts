import type { Bin } from '../lengths.ts';
import type { Estimate } from '../statistics.ts';
import type { Unit } from '../units.ts';

/** A meaning, or a place in the palette of series. */
export type Ink = 'main' | 'above' | 'below' | 'faint' | number;

export interface Row extends Estimate {
  readonly label: string;
  readonly ink?: Ink;
  /** A second figure to draw as a ring, such as the value before a change. */
  readonly was?: number;
}

export interface Point extends Estimate {
  readonly x: number;
}

interface Series {
  readonly name: string;
  readonly points: readonly Point[];
}

export interface Place {
  readonly x: number;
  readonly y: number;
}

export interface Cell extends Place {
  readonly label: string;
  readonly estimate: Estimate;
}

interface Marker {
  readonly value: number;
  readonly label: string;
}

interface Titled {
  /** Stays the same as more games come in. */
  readonly key: string;
  readonly title: string;
  readonly note?: string;
  readonly unit: Unit;
}

/** Named figures with their intervals: bars from 0, or dots about a marker. */
export interface RowsChart extends Titled {
  readonly type: 'bars' | 'dots';
  readonly rows: readonly Row[];
  /** The rows to draw, where all would be too many. */
  readonly drawn?: readonly Row[];
  readonly marker?: Marker;
  /** The figures are differences. */
  readonly signed?: boolean;
}

export interface HistogramChart extends Titled {
  readonly type: 'histogram';
  readonly bins: readonly Bin[];
  readonly markers: readonly Marker[];
}

export interface LinesChart extends Titled {
  readonly type: 'lines';
  readonly series: readonly Series[];
  readonly axis: string;
  /** Names for the x values 0, 1, 2… */
  readonly ticks?: readonly string[];
  readonly markers?: readonly Marker[];
}

/** Figures on a board's grid or, with `heads`, in rows and columns. */
export interface HeatChart extends Titled {
  readonly type: 'heat';
  readonly cells: readonly Cell[];
  /** Places on the board that have no figure. */
  readonly blanks?: readonly Place[];
  readonly heads?: { readonly rows: readonly string[]; readonly columns: readonly string[] };
}

/** A chart as plain data. `drawChart` draws it, and `chartTable` lists its figures. */
export type Chart = RowsChart | HistogramChart | LinesChart | HeatChart;

export function isBoard(chart: Chart): boolean {
  return chart.type === 'heat' && chart.heads === undefined;
}
