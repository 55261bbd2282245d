import * as Plot from '@observablehq/plot';
import { figure, percent } from '../figures.ts';
import {
  estimateText,
  exactText,
  intervalText,
  isFraction,
  numberIn,
  signedNumber,
  type Unit,
  unitWord,
  usualDecimals,
  valueText,
} from '../units.ts';
import type { Chart, HistogramChart, LinesChart, Point, Row, RowsChart } from './chart.ts';
import { heatPlot } from './draw-heat.ts';
import { FONT_SIZE, GRID, INKS, inkColour, PAPER, SOFT, seriesDashes, TEXT, widthOf } from './pens.ts';

// The browser's studio draws its legends with these.
export { inkColour, seriesDashes };

const ROW_HEIGHT = 24;
const STACKED_HEIGHT = 38;

function tickText(unit: Unit, signed = false): (value: number) => string {
  return (value) => exactText(unit, value, signed);
}

/** An end that the games could not give is left undrawn. */
function bounded<T extends { value: number; low: number; high: number }>(each: T): T {
  const end = (bound: number): number => (Number.isFinite(bound) ? bound : each.value);
  return { ...each, low: end(each.low), high: end(each.high) };
}

function rowsPlot({ type, unit, marker, signed = false, ...chart }: RowsChart, width: number): Plot.PlotOptions {
  const rows = (chart.drawn ?? chart.rows).map(bounded);
  const decimals = usualDecimals(unit, rows);
  const figures = rows.map(({ value }) => signedNumber(unit, value, decimals, signed));
  const labelWidth = 14 + widthOf(rows.map(({ label }) => label));
  // Labels too long to stand beside their bars stand above them.
  const stacked = labelWidth > 0.45 * width;
  const marginLeft = stacked ? 12 : labelWidth;
  const dy = stacked ? 8 : 0;
  const inset = stacked ? 12 : 3;
  const marginRight = 16 + widthOf(figures);
  const marginTop = marker?.label ? 20 : 4;
  const y = (_: unknown, at: number): number => at;
  const ink = (row: Row): string => inkColour(row.ink);
  const title = (row: Row): string => `${row.label}: ${estimateText(unit, row)}`;
  const ticks = Math.max(2, (width - marginLeft - marginRight) / 80);
  const markers = marker ? [marker] : [];
  const moved = rows.some(({ was }) => was !== undefined) ? rows : [];
  const marks =
    type === 'bars'
      ? [
          Plot.barX(rows, {
            y,
            dy,
            x: 'value',
            fill: ink,
            fillOpacity: 0.8,
            rx: 3,
            insetTop: inset,
            insetBottom: inset,
            title,
          }),
          Plot.ruleY(rows, { y, dy, x1: 'low', x2: 'high', stroke: TEXT, strokeWidth: 1.5 }),
        ]
      : [
          Plot.ruleY(moved, { y, dy, x1: 'was', x2: 'value', stroke: INKS.faint, strokeDasharray: '1 3' }),
          Plot.dot(moved, { y, dy, x: 'was', r: 3.5, stroke: INKS.faint, fill: PAPER }),
          Plot.ruleY(rows, { y, dy, x1: 'low', x2: 'high', stroke: ink, strokeWidth: 6, strokeOpacity: 0.35 }),
          Plot.dot(rows, { y, dy, x: 'value', r: 4.5, fill: ink, title }),
        ];
  const label = stacked
    ? ({ dy: -9, lineWidth: (width - 30) / FONT_SIZE, textOverflow: 'ellipsis', stroke: PAPER } as const)
    : ({ textAnchor: 'end', dx: -10 } as const);
  return {
    height: marginTop + (stacked ? STACKED_HEIGHT : ROW_HEIGHT) * rows.length + 26,
    marginTop,
    marginLeft,
    marginRight,
    marginBottom: 26,
    x: { label: null, inset: type === 'dots' ? 8 : 0 },
    y: { type: 'band', axis: null, padding: 0, domain: [...rows.keys()] },
    marks: [
      Plot.gridX({ ticks, ...GRID }),
      Plot.axisX({ ticks, tickSize: 0, tickPadding: 8, tickFormat: tickText(unit, signed), fill: SOFT }),
      Plot.ruleX(markers, { x: 'value', stroke: SOFT, strokeDasharray: '4 3' }),
      Plot.text(markers, { x: 'value', text: 'label', frameAnchor: 'top', dy: -16, fill: SOFT }),
      ...marks,
      Plot.text(rows, { ...label, y, frameAnchor: 'left', text: 'label', fill: TEXT }),
      Plot.text(figures, { y, frameAnchor: 'right', dx: marginRight - 1, dy, fill: TEXT, fontWeight: 600 }),
    ],
  };
}

function axes(x: Plot.AxisXOptions, yText: (value: number) => string): Plot.Markish[] {
  return [
    Plot.gridY({ ticks: 5, ...GRID }),
    Plot.axisY({ ticks: 5, tickSize: 0, tickFormat: yText, label: null, fill: SOFT }),
    Plot.axisX({ tickSize: 4, labelAnchor: 'center', labelArrow: 'none', labelOffset: 38, color: SOFT, ...x }),
  ];
}

function plotHeight(width: number): number {
  return Math.round(Math.min(300, Math.max(220, 0.55 * width)));
}

function histogramPlot({ bins, markers, unit }: HistogramChart, width: number): Plot.PlotOptions {
  const all = bins.reduce((sum, { games }) => sum + games, 0);
  const step = bins[0].to - bins[0].from + 1;
  // The last bin takes the long tail, and is drawn no wider than the rest.
  const bars = bins.map(({ from, to, games }) => ({
    x1: from - 0.5,
    x2: from + step - 0.5,
    y: games / all,
    fill: to - from >= step ? INKS.faint : INKS.main,
    title: `${figure(from)} to ${figure(to)}: ${percent(games / all)}`,
  }));
  const x = { ticks: Math.min(step * bins.length, width / 80), tickFormat: tickText(unit), label: unitWord(unit) };
  const channels = { x1: 'x1', x2: 'x2', y: 'y', fill: 'fill', title: 'title' };
  return {
    height: plotHeight(width),
    marginTop: 36,
    marginBottom: 42,
    marks: [
      ...axes(x, tickText({ kind: 'share' })),
      Plot.rectY(bars, { ...channels, fillOpacity: 0.8, insetLeft: 1, insetRight: 1, ry2: 3 }),
      ...markers.flatMap(({ value, label }, at) => [
        Plot.ruleX([value], { stroke: TEXT, strokeDasharray: '4 3', insetTop: at % 2 ? -4 : -18 }),
        Plot.text([label], { x: value, frameAnchor: 'top', dy: at % 2 ? -18 : -33, fill: TEXT, fontWeight: 600 }),
      ]),
    ],
  };
}

const FEW_POINTS = 24;

function linesPlot({ series, axis, ticks, unit, markers = [] }: LinesChart, width: number): Plot.PlotOptions {
  const all = series.flatMap(({ points }) => points.map(bounded));
  const xs = [...new Set(all.map(({ x }) => x))];
  const tickFormat = ticks ? (x: number) => ticks[x] : tickText({ kind: 'amount' });
  const room = Math.max(2, Math.floor((width - 60) / (20 + widthOf(xs.map(tickFormat)))));
  const stride = Math.ceil(xs.length / room);
  const x = {
    tickFormat,
    label: axis,
    ticks: ticks || stride === 1 ? xs.filter((_, at) => at % stride === 0) : width / 90,
  };
  const interval = { x: 'x', y1: 'low', y2: 'high' };
  const marks = series.flatMap(({ name, points: given }, at) => {
    const points = given.map(bounded);
    const ink = inkColour(series.length === 1 ? 'main' : at);
    const title = (point: Point): string => `${name} ${tickFormat(point.x)}: ${estimateText(unit, point)}`.trim();
    return [
      points.length <= FEW_POINTS
        ? Plot.ruleX(points, {
            ...interval,
            stroke: ink,
            strokeWidth: 5,
            strokeOpacity: 0.3,
            dx: 5 * at - 2.5 * (series.length - 1),
          })
        : Plot.areaY(points, { ...interval, fill: ink, fillOpacity: 0.18 }),
      Plot.line(points, { x: 'x', y: 'value', stroke: ink, strokeWidth: 2, strokeDasharray: seriesDashes(at) }),
      Plot.dot(points.length <= FEW_POINTS ? points : [], { x: 'x', y: 'value', r: 3.5, fill: ink, title }),
    ];
  });
  const highest = all.reduce((most, { high }) => Math.max(most, Math.abs(high)), 0);
  return {
    height: plotHeight(width),
    marginTop: 14,
    marginBottom: 42,
    marginLeft: Math.max(44, 14 + widthOf([numberIn(unit, highest, highest < 10 ? 1 : 0)])),
    x: { type: 'linear', inset: ticks ? Math.min(60, widthOf(ticks) / 2) : 8 },
    y: { zero: true, nice: 5, domain: highest === 0 ? [0, isFraction(unit) ? 0.01 : 1] : undefined },
    marks: [
      ...axes(x, tickText(unit)),
      ...marks,
      Plot.ruleY(markers, { y: 'value', stroke: SOFT, strokeDasharray: '4 3' }),
      Plot.text(markers, { y: 'value', text: 'label', frameAnchor: 'right', dy: -9, fill: SOFT, stroke: PAPER }),
    ],
  };
}

/** A bar with nothing to stand beside says less than its number. */
function numberPlot({ unit, rows: [row] }: RowsChart): Plot.PlotOptions {
  const left = { frameAnchor: 'left', fill: TEXT } as const;
  return {
    height: 62,
    margin: 0,
    marks: [
      Plot.text([valueText(unit, row)], { ...left, dy: -10, fontSize: 34, fontWeight: 600 }),
      Plot.text([`${row.label}: ${intervalText(unit, row)}`], { ...left, dy: 22, fill: SOFT }),
    ],
  };
}

function plotOptions(chart: Chart, width: number): Plot.PlotOptions {
  if (chart.type === 'bars' && chart.rows.length === 1) return numberPlot(chart);
  if (chart.type === 'histogram') return histogramPlot(chart, width);
  if (chart.type === 'lines') return linesPlot(chart, width);
  return chart.type === 'heat' ? heatPlot(chart, width) : rowsPlot(chart, width);
}

/**
 * Draws a chart for a space this many pixels wide. Its colours are the page's `--ink`, `--ink-soft`, `--line`,
 * `--line-strong`, `--surface`, `--accent`, those of `seat-colours.css` and, if it has one, `--heat`.
 */
export function drawChart(chart: Chart, page: Document, width: number): Element {
  const options = { document: page, width, className: 'chart', color: { type: 'identity' } } as const;
  const svg = Plot.plot({ ...options, ...plotOptions(chart, width) });
  // A content security policy would refuse Plot's own style sheet.
  svg.querySelector('style')?.remove();
  // Plot labels its groups of marks, which is noise to a screen reader.
  for (const group of Array.from(svg.querySelectorAll('[aria-label]'))) group.removeAttribute('aria-label');
  const attributes = { role: 'img', 'aria-label': chart.title, 'font-size': FONT_SIZE, 'font-family': 'inherit' };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, String(value));
  svg.setAttribute('overflow', 'visible');
  return svg;
}
