import * as Plot from '@observablehq/plot';
import { estimateText, isFraction, numberIn } from '../units.ts';
import type { Cell, HeatChart } from './chart.ts';
import { FONT_SIZE, GRID, HEAT, SOFT, TEXT, widthOf } from './pens.ts';

const LARGEST_SPACE = 84;
const NAMED_SPACE = 56;
const ROW_HEIGHT = 30;
const PLACE = { x: 'x', y: 'y' };

function figureText({ cells, unit }: HeatChart): (cell: Cell) => string {
  const top = (isFraction(unit) ? 100 : 1) * Math.max(...cells.map(({ estimate }) => Math.abs(estimate.value)));
  return ({ estimate }) => numberIn(unit, estimate.value, top < 1 ? 2 : Number(top < 20));
}

function shadedCells({ cells, unit }: HeatChart, rx: number): Plot.Markish {
  const values = cells.map(({ estimate }) => estimate.value).sort((a, b) => a - b);
  const [least, most] = [values[0], values[values.length - 1]];
  // Half by rank, since one space far from the rest would leave them all the same shade.
  const heat = ({ estimate: { value } }: Cell): number =>
    0.06 + 0.44 * ((value - least) / (most - least) || 0) + (0.44 * values.indexOf(value)) / values.length;
  const title = ({ label, estimate }: Cell): string => `${label}: ${estimateText(unit, estimate)}`;
  return Plot.cell(cells, { ...PLACE, fill: HEAT, fillOpacity: heat, inset: 1, rx, title });
}

function band(count: number, first = 0): Plot.ScaleOptions {
  return {
    type: 'band',
    axis: null,
    domain: Array.from({ length: count }, (_, at) => first + at),
    padding: 0,
    round: false,
  };
}

function tablePlot(
  chart: HeatChart,
  { rows, columns }: NonNullable<HeatChart['heads']>,
  width: number,
): Plot.PlotOptions {
  const marginLeft = Math.min(0.3 * width, 10 + widthOf(rows));
  const side = (width - marginLeft) / columns.length;
  const fontSize = Math.min(FONT_SIZE, side / 3.3);
  const small = Math.min(FONT_SIZE - 1, side / 4.6);
  const place = (_: unknown, at: number): number => at;
  return {
    height: 30 + ROW_HEIGHT * rows.length,
    margin: 0,
    marginLeft,
    marginTop: 30,
    x: band(columns.length),
    y: band(rows.length),
    marks: [
      shadedCells(chart, 4),
      Plot.text(chart.cells, { ...PLACE, text: figureText(chart), fill: TEXT, fontSize, pointerEvents: 'none' }),
      Plot.text(columns, {
        x: place,
        frameAnchor: 'top',
        lineAnchor: 'bottom',
        dy: -5,
        lineWidth: 4,
        fontSize: small,
        fill: SOFT,
      }),
      Plot.text(rows, {
        y: place,
        frameAnchor: 'left',
        textAnchor: 'end',
        dx: -8,
        lineWidth: marginLeft / fontSize,
        fontSize,
        fill: TEXT,
      }),
    ],
  };
}

/** The highest few, to stand in the middle of a board that is a ring. */
function leaders(chart: HeatChart, side: number): Plot.Markish[] {
  const text = figureText(chart);
  const top = chart.cells.toSorted((a, b) => b.estimate.value - a.estimate.value).slice(0, 5);
  const fontSize = Math.min(17, Math.max(FONT_SIZE, side / 3.6));
  const at = (row: number): Plot.TextOptions => ({ frameAnchor: 'middle', dy: (row - 2.5) * 1.7 * fontSize, fontSize });
  const name = { textAnchor: 'start', dx: -3 * fontSize, lineWidth: 12, textOverflow: 'ellipsis' } as const;
  return [
    Plot.text(['Highest'], { ...at(0), ...name, fill: SOFT }),
    ...top.flatMap((cell, row) => [
      Plot.text([text(cell)], { ...at(row + 1), textAnchor: 'end', dx: -4 * fontSize, fontWeight: 600, fill: TEXT }),
      Plot.text([cell.label], { ...at(row + 1), ...name, fill: TEXT }),
    ]),
  ];
}

const ROOMY_RING = 9;

function boardPlot(chart: HeatChart, width: number): Plot.PlotOptions {
  const { cells, blanks = [] } = chart;
  const places = [...cells, ...blanks];
  const [across, down] = (['x', 'y'] as const).map((along) => {
    const all = places.map((place) => place[along]);
    const [first, last] = [Math.min(...all), Math.max(...all)];
    return { first, last, count: last - first + 1 };
  });
  const side = Math.min(LARGEST_SPACE, width / across.count);
  const named = side >= NAMED_SPACE;
  const onEdge = places.every(
    ({ x, y }) => x === across.first || x === across.last || y === down.first || y === down.last,
  );
  const written = { ...PLACE, fill: TEXT, pointerEvents: 'none' };
  const fontSize = Math.min(FONT_SIZE + 1, side / 3.2);
  return {
    height: side * down.count,
    margin: 0,
    marginLeft: (width - side * across.count) / 2,
    marginRight: (width - side * across.count) / 2,
    x: band(across.count, across.first),
    y: band(down.count, down.first),
    marks: [
      Plot.cell(blanks, { ...PLACE, ...GRID, inset: 1.5, rx: side / 10 }),
      shadedCells(chart, side / 10),
      Plot.text(cells, { ...written, text: figureText(chart), fontSize, fontWeight: 600, dy: named ? 0.27 * side : 0 }),
      Plot.text(named ? cells : [], {
        ...written,
        text: 'label',
        fontSize: 10,
        lineWidth: (side - 12) / 10,
        dy: -0.14 * side,
      }),
      ...(onEdge && Math.min(across.count, down.count) >= ROOMY_RING ? leaders(chart, side) : []),
    ],
  };
}

export function heatPlot(chart: HeatChart, width: number): Plot.PlotOptions {
  const plot = chart.heads ? tablePlot(chart, chart.heads, width) : boardPlot(chart, width);
  return { ...plot, opacity: { type: 'identity' } };
}
