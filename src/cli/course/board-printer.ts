import measure from 'fast-string-truncated-width';
import type { State } from '../../games/hoarding/state.ts';
import type { SpaceView } from '../../games/hoarding/types.ts';

const HEADINGS = ['Space Number', 'Space Name', 'Owner', 'Upgrades'];
const NO_OWNER = 'None';
const MORTGAGED = 'Mortgaged';

/** The course's table of the board. It is printed before every menu, so it is laid out only where it changes. */
export class BoardPrinter {
  private readonly widths: number[];
  private readonly heading: string;
  /** Each row up to its players, and the state of its deed when it was laid out. */
  private readonly rows: string[] = [];
  private readonly marks: number[] = [];
  /** The table with no players on it, and where each row's players go. */
  private bare = '';
  private readonly ends: number[] = [];

  constructor(
    private readonly state: State,
    private readonly names: readonly string[],
  ) {
    const { board, settings } = state;
    const longest = [
      [],
      board.spaces.map(({ name }) => name),
      names,
      ['h'.repeat(settings.housesBeforeHotel), settings.mortgages ? MORTGAGED : ''],
    ];
    this.widths = HEADINGS.map((heading, at) =>
      Math.max(...[heading, ...longest[at]].map((text) => measure(text).width)),
    );
    this.heading = `\n${this.line(HEADINGS)} Players`;
  }

  text(): string {
    this.refresh();
    let text = '';
    let from = 0;
    for (let space = this.nextOccupied(-1); space < this.ends.length; space = this.nextOccupied(space)) {
      text += this.bare.slice(from, this.ends[space]);
      from = this.ends[space];
      for (const { inGame, position, seat, cash } of this.state.players) {
        if (inGame && position === space) text += ` [${this.names[seat]} : $${cash}]`;
      }
    }
    return text + this.bare.slice(from);
  }

  private nextOccupied(after: number): number {
    let next = this.ends.length;
    for (const { inGame, position } of this.state.players)
      if (inGame && position > after) next = Math.min(next, position);
    return next;
  }

  private refresh(): void {
    const { state, rows, marks } = this;
    const { board, owners, levels, mortgaged } = state;
    let changed = false;
    for (let space = 0; space < owners.length; space++) {
      const mark = owners[space] + (this.names.length + 1) * (mortgaged[space] ? -1 : levels[space]);
      if (mark === marks[space]) continue;
      marks[space] = mark;
      rows[space] = this.row(space, board.spaces[space].display(state));
      changed = true;
    }
    if (!changed) return;
    this.bare = `${this.heading}\n${rows.join('\n')}\n`;
    for (const [space, row] of rows.entries())
      this.ends[space] = (this.ends[space - 1] ?? this.heading.length) + 1 + row.length;
  }

  private row(space: number, { name, owner, houses = 0, hotel, mortgaged }: SpaceView): string {
    const upgrades = mortgaged ? MORTGAGED : hotel ? 'H' : 'h'.repeat(houses);
    return this.line([String(space), name, owner === undefined ? NO_OWNER : this.names[owner], upgrades]);
  }

  private line(cells: readonly string[]): string {
    return cells.map((cell, at) => `${cell}${' '.repeat(this.widths[at] - measure(cell).width)} |`).join(' ');
  }
}
