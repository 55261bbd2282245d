import type { Panel } from '../../engine/layout.ts';
import { drawPanel, type Room } from './panels.ts';
import { dealt, sideBySide, widest } from './text.ts';

const GAP = '   ';
const FEWEST_EXCERPT_ROWS = 3;
const MOST_EXCERPT_RUNS = 4;

/** The panels in order, as shelves: each stands beside the one before where both fit. */
function shelve(blocks: readonly string[][], width: number): string[][] {
  const shelves: string[][] = [];
  for (const rows of blocks) {
    const last = shelves.at(-1);
    if (last && widest(last) + GAP.length + widest(rows) <= width) shelves.splice(-1, 1, sideBySide([last, rows], GAP));
    else shelves.push(rows);
  }
  return shelves;
}

/** Some of a panel's rows, round its focus. */
function excerpt(panel: Panel, count: number): Panel {
  const { focus = 0 } = panel;
  if (panel.type === 'lines') return panel;
  if (panel.type === 'table') {
    const { rows } = panel;
    const first = focus + rows.length - Math.floor(count / 8);
    return { ...panel, rows: rows.slice(0, count).map((_, at) => rows[(first + at) % rows.length]) };
  }
  const first = Math.max(0, Math.min(panel.height - count, focus - (count >> 1)));
  const cells = panel.cells.map((cell) => ({ ...cell, y: cell.y - first })).filter(({ y }) => y >= 0 && y < count);
  return { ...panel, height: Math.min(count, panel.height), cells };
}

function abridged(panel: Panel): Panel {
  if (panel.type !== 'grid') return panel;
  const cells = panel.cells.map((cell) => (cell.brief ? { ...cell, lines: [cell.brief] } : cell));
  return { ...panel, title: undefined, cells };
}

function shelvesOf(panels: readonly Panel[], room: Room): string[][] {
  return shelve(
    panels.map((panel) => drawPanel(panel, room)),
    room.width,
  );
}

/** The whole board, as low as it can be made if it is taller than the room. */
export function drawBoard(panels: readonly Panel[], room: Room): string[] {
  let shelves = shelvesOf(panels, room);
  const excess = shelves.flat().length + shelves.length - 1 - room.height;
  if (excess > 0) {
    const tallest = Math.max(...shelves.map((shelf) => shelf.length));
    shelves = shelvesOf(panels, { ...room, height: Math.max(1, tallest - excess) });
  }
  const spaced = shelves.flatMap((shelf, at) => (at === 0 ? shelf : ['', ...shelf]));
  return spaced.length <= room.height ? spaced : shelves.flat();
}

export function focusFirst(panels: readonly Panel[]): Panel[] {
  return panels.toSorted((a, b) => Number(a.focus === undefined) - Number(b.focus === undefined));
}

/** The panel with a focus, whole or in part; the first of the others; and any more that leave it room enough. */
function digest(panels: readonly Panel[], room: Room): string[] | undefined {
  const [whole, ...others] = focusFirst(panels);
  if (whole?.focus === undefined) return undefined;
  const focused =
    shelvesOf([whole, ...others.slice(0, 1)], { ...room, height: 1 }).flat().length > room.height
      ? abridged(whole)
      : whole;
  const wholeHeight = drawPanel(focused, { ...room, height: 1 }).length;
  const kept: Panel[] = [];
  let rest: string[] = [];
  for (const panel of others) {
    const spare = room.height - rest.length;
    const wanted = wholeHeight <= spare ? wholeHeight : Math.max(FEWEST_EXCERPT_ROWS, room.height >> 1);
    const rows = shelvesOf([...kept, panel], room).flat();
    if (rows.length > room.height - (kept.length === 0 ? FEWEST_EXCERPT_ROWS : wanted)) continue;
    kept.push(panel);
    rest = rows;
  }
  const height = room.height - rest.length;
  const around = (rows: string[]): string[] => (whole === panels[0] ? [...rows, ...rest] : [...rest, ...rows]);
  if (wholeHeight <= height) return around(drawPanel(focused, { ...room, height }));
  for (let count = (focused.type === 'table' ? MOST_EXCERPT_RUNS : 1) * height; count > 0; count--) {
    const rows = drawPanel(excerpt(focused, count), { ...room, height });
    if (rows.length <= height) return around(rows);
  }
  return undefined;
}

/** The board in pages that each fit the room. Where there are several, the first holds what matters most. */
export function boardPages(panels: readonly Panel[], room: Room): string[][] {
  if (room.height < 1) return [[]];
  const rows = drawBoard(panels, room);
  if (rows.length <= room.height) return [rows];
  const pages: string[][] = [];
  for (const part of shelvesOf(panels, room).flatMap((shelf) => dealt(shelf, Math.ceil(shelf.length / room.height)))) {
    const last = pages.at(-1);
    if (last && last.length + part.length <= room.height) last.push(...part);
    else pages.push(part);
  }
  const first = digest(panels, room);
  return first ? [first, ...pages.filter((page) => !page.every((row) => first.includes(row)))] : pages;
}
