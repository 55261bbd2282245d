import measure from 'fast-string-truncated-width';
import type { State } from '../../games/hoarding/state.ts';
import type { SpaceView } from '../../games/hoarding/types.ts';
import { plainText } from '../plain-text.ts';

const HEADINGS = ['Space Number', 'Space Name', 'Owner', 'Upgrades'];
const NO_OWNER = 'None';
const MORTGAGED = 'Mortgaged';

interface Row {
  readonly shown: SpaceView;
  /** Up to the column of players. */
  readonly text: string;
}

function looksSame(a: SpaceView, b: SpaceView): boolean {
  return a.owner === b.owner && a.houses === b.houses && a.hotel === b.hotel && a.mortgaged === b.mortgaged;
}

/** The course's table of the board. It is printed before every menu, so a row is laid out only when it changes. */
export class BoardPrinter {
  private readonly widths: number[];
  private readonly heading: string;
  private readonly rows: Row[] = [];

  constructor(
    private readonly state: State,
    private readonly names: readonly string[],
  ) {
    const { board, settings } = state;
    const longest = [
      [],
      board.spaces.map(({ name }) => plainText(name)),
      names,
      ['h'.repeat(settings.housesBeforeHotel), settings.mortgages ? MORTGAGED : ''],
    ];
    this.widths = HEADINGS.map((heading, at) =>
      Math.max(...[heading, ...longest[at]].map((text) => measure(text).width)),
    );
    this.heading = `\n${this.line(HEADINGS)} Players\n`;
  }

  text(): string {
    const { state, rows, names } = this;
    let text = this.heading;
    for (const space of state.board.spaces) {
      const { index } = space;
      const shown = space.display(state);
      if (rows[index] === undefined || !looksSame(shown, rows[index].shown)) rows[index] = this.row(index, shown);
      text += rows[index].text;
      for (const { inGame, position, seat, cash } of state.players) {
        if (inGame && position === index) text += ` [${names[seat]} : $${cash}]`;
      }
      text += '\n';
    }
    return text;
  }

  private row(index: number, shown: SpaceView): Row {
    const { name, owner, houses = 0, hotel, mortgaged } = shown;
    const upgrades = mortgaged ? MORTGAGED : hotel ? 'H' : 'h'.repeat(houses);
    const text = this.line([
      String(index),
      plainText(name),
      owner === undefined ? NO_OWNER : this.names[owner],
      upgrades,
    ]);
    return { shown, text };
  }

  private line(cells: readonly string[]): string {
    return cells.map((cell, at) => `${cell}${' '.repeat(this.widths[at] - measure(cell).width)} |`).join(' ');
  }
}
