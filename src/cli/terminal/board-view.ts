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

/** The whole board, as low as it can be made if it is taller than the room. */
export function drawBoard(panels: readonly Panel[], room: Room): string[] {
  const shelvesAt = (height: number): string[][] =>
    shelve(
      panels.map((panel) => drawPanel(panel, { ...room, height })),
      room.width,
    );
  const roomy = shelvesAt(room.height);
  const spaced = roomy.flatMap((shelf, at) => (at === 0 ? shelf : ['', ...shelf]));
  if (spaced.length <= room.height) return spaced;
  const excess = roomy.flat().length - room.height;
  if (excess <= 0) return roomy.flat();
  const tallest = Math.max(...roomy.map((shelf) => shelf.length));
  return shelvesAt(Math.min(room.height, Math.max(tallest - excess, tallest >> 1))).flat();
}

export function focusFirst(panels: readonly Panel[]): Panel[] {
  return panels.toSorted((a, b) => Number(a.focus === undefined) - Number(b.focus === undefined));
}

/** As many panels as leave room for a part of the one with a focus, and then that part. */
function digest(panels: readonly Panel[], room: Room): string[] | undefined {
  const focused = panels.find(({ focus }) => focus !== undefined);
  if (focused === undefined) return undefined;
  const blocks = new Map<Panel, string[]>();
  const heightOf = (): number => shelve([...blocks.values()], room.width).flat().length;
  for (const panel of panels.filter((each) => each !== focused)) {
    blocks.set(panel, drawPanel(panel, room));
    if (heightOf() > room.height - FEWEST_EXCERPT_ROWS) blocks.delete(panel);
  }
  const height = room.height - heightOf();
  for (let count = MOST_EXCERPT_RUNS * height; count > 0; count--) {
    const rows = drawPanel(excerpt(focused, count), { ...room, height });
    if (rows.length > height) continue;
    const others = shelve([...blocks.values()], room.width).flat();
    return focused === panels[0] ? [...rows, ...others] : [...others, ...rows];
  }
  return undefined;
}

/** The board in pages that each fit the room. Where there are several, the first holds what matters most. */
export function boardPages(panels: readonly Panel[], room: Room): string[][] {
  if (room.height < 1) return [[]];
  const rows = drawBoard(panels, room);
  if (rows.length <= room.height) return [rows];
  const pages = dealt(rows, Math.ceil(rows.length / room.height));
  const first = digest(panels, room);
  return first ? [first, ...pages] : pages;
}
