import type { Panel } from '../../engine/layout.ts';
import { cut, dealt, type Ink, padded, sideBySide, widest, wrap } from './text.ts';

type PanelOf<T extends Panel['type']> = Extract<Panel, { type: T }>;

export interface Room {
  readonly width: number;
  /** A wish, not a limit: panels that are taller spread sideways and drop their ornaments where they can. */
  readonly height: number;
  readonly ink: Ink;
}

const COLUMN_GAP = '  ';
const PANEL_GAP = '   ';
const NARROWEST_COLUMN = 4;

/** Sets the rows of a long, narrow list side by side, each run under the heading. */
function inColumns(heading: readonly string[], rows: readonly string[], { width, height }: Room): string[] {
  const whole = [...heading, ...rows];
  if (whole.length <= height) return whole;
  const fitting = Math.floor((width + PANEL_GAP.length) / (widest(whole) + PANEL_GAP.length));
  const needed = Math.ceil(rows.length / Math.max(1, height - heading.length));
  const runs = dealt(rows, Math.max(1, Math.min(fitting, needed))).map((run) => [...heading, ...run]);
  return runs.length > 1 ? sideBySide(runs, PANEL_GAP) : whole;
}

/** Takes from the widest columns until all fit. */
function narrowed(natural: readonly number[], width: number): number[] {
  const total = (cap: number): number => natural.reduce((sum, each) => sum + Math.min(each, cap), 0);
  let cap = Math.min(width, Math.max(...natural));
  while (cap > NARROWEST_COLUMN && total(cap) > width) cap--;
  return natural.map((each) => Math.min(each, cap));
}

function drawTable({ columns, rows }: PanelOf<'table'>, room: Room): string[] {
  const headings = columns.map(({ heading }) => room.ink([{ text: heading, tone: 'faint' }]));
  const body = rows.map((row) => columns.map((_, at) => room.ink(row[at] ?? [])));
  const natural = columns.map((_, at) => widest([headings[at], ...body.map((row) => row[at])]));
  const widths = narrowed(natural, room.width - COLUMN_GAP.length * (columns.length - 1));
  const drawRow = (cells: readonly string[]): string[] => {
    const wrapped = cells.map((cell, at) =>
      wrap(cell, widths[at]).map((part) => padded(part, widths[at], columns[at].align)),
    );
    return sideBySide(wrapped, COLUMN_GAP);
  };
  const heading = columns.some((column) => column.heading !== '') ? drawRow(headings) : [];
  return inColumns(heading, body.flatMap(drawRow), room);
}

function drawGrid(grid: PanelOf<'grid'>, { width, height, ink }: Room): string[] {
  const cells = Array.from({ length: grid.height }, () => Array.from({ length: grid.width }, (): string[] => []));
  for (const { x, y, lines } of grid.cells) cells[y][x] = lines.map(ink);
  const natural = Array.from({ length: grid.width }, (_, x) => widest(cells.flatMap((row) => row[x])));
  const widths = narrowed(natural, width - (grid.width - 1));
  const faint = (text: string): string => ink([{ text, tone: 'faint' }]);
  const rows = cells.map((row) =>
    sideBySide(
      row.map((lines, x) => (lines.length > 0 ? lines : ['']).map((line) => padded(cut(line, widths[x]), widths[x]))),
      faint('│'),
    ),
  );
  if (rows.flat().length + grid.height - 1 > height) return rows.flat();
  const rule = faint(widths.map((each) => '─'.repeat(each)).join('┼'));
  return rows.flatMap((row, y) => (y === 0 ? row : [rule, ...row]));
}

function drawBody(panel: Panel, room: Room): string[] {
  if (panel.type === 'table') return drawTable(panel, room);
  if (panel.type === 'grid') return drawGrid(panel, room);
  const rows = panel.lines.flatMap((line) => wrap(room.ink(line), room.width));
  return inColumns([], rows, room);
}

function titled({ title }: Panel, ink: Ink, body: string[]): string[] {
  return title ? [ink([{ text: title, tone: 'strong' }]), ...body] : body;
}

export function drawPanel(panel: Panel, room: Room): string[] {
  return titled(panel, room.ink, drawBody(panel, { ...room, height: room.height - (panel.title ? 1 : 0) }));
}

/** One panel under another, for a stream of text. Lines are left whole, so that programs can read them. */
export function printPanels(panels: readonly Panel[], room: Room): string {
  const drawn = panels.map((panel) =>
    panel.type === 'lines' ? titled(panel, room.ink, panel.lines.map(room.ink)) : drawPanel(panel, room),
  );
  return `${drawn.map((rows) => rows.join('\n')).join('\n\n')}\n\n`;
}
