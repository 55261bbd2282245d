import { lobbyScene, type Scene } from './front.ts';
import { drawLog } from './log-view.ts';
import { shelvePanels } from './panels.ts';
import { type Press, Quit, type Screen } from './screen.ts';
import { accented, cut, inColour, padded, toned, widest, widthOf, wrap } from './text.ts';

export type KeyHint = readonly [key: string, meaning: string];

/** What stands under the board and the log, given the room for it. */
export type Foreground = (width: number, height: number) => string[];

const BOARD_WIDTH = 80;
const NARROWEST_SIDE_LOG = 36;
const FEWEST_LOG_ROWS = 4;
const FEWEST_QUESTION_ROWS = 6;

const KEYS_HELP = [
  ['↑ ↓, digits', 'move in a menu; Enter picks, and Esc goes back'],
  ['← →', 'change an amount by 1, or with Shift by 10'],
  ['u', 'undo, as far as the last roll, card seen or other person’s answer'],
  ['h', 'hint: each choice’s estimated chance of winning'],
  ['Tab, b, l', 'more of the board; the whole board; the whole log'],
  ['Space, n', 'while bots play: pause or go on; play one step'],
  ['+ -, s', 'while bots play: faster or slower; skip ahead'],
  ['q, Ctrl-C', 'leave; a game is saved as you play'],
] as const;

function drawHints(hints: readonly KeyHint[], width: number): string {
  const drawn = hints.map(([key, meaning]) => `${accented(key)} ${toned(meaning, 'faint')}`);
  // The last two, help and the way out, are always kept.
  while (drawn.length > 2 && widthOf(drawn.join('  ')) > width) drawn.splice(-3, 1);
  return drawn.join('  ');
}

function drawHeader(title: string, status: string, width: number): string {
  const [left, right] = [toned(` ${title} `, 'strong'), inColour([status === '' ? '' : ` ${status} `])];
  const fill = '─'.repeat(Math.max(0, width - widthOf(left + right) - 2));
  return `${toned('─', 'faint')}${left}${toned(fill, 'faint')}${right}${toned('─', 'faint')}`;
}

/** Lays a scene out on the screen, and answers the keys that only look at it. */
export class Stage {
  scene: Scene = lobbyScene('Parlor');
  warning: string | undefined;
  /** Which part of a board that is too tall is in view. */
  private page = 0;
  private clipped = false;

  constructor(readonly screen: Screen) {}

  draw(foreground: Foreground, hints: readonly KeyHint[]): void {
    this.screen.draw(() => {
      const body = this.drawBody(foreground);
      const looks: KeyHint[] = this.clipped ? [['b', 'board']] : [];
      if (this.scene.log.length > 0) looks.push(['l', 'log']);
      const always: KeyHint[] = [
        ['?', 'help'],
        ['q', 'quit'],
      ];
      return this.framed(this.scene.title, body, [...hints, ...looks, ...always]);
    });
  }

  /** As `draw`, for when letters are text and not commands. */
  drawTyping(foreground: Foreground): void {
    this.screen.draw(() => this.framed(this.scene.title, this.drawBody(foreground), [['Enter', 'done']]));
  }

  /** Deals with a key that works everywhere. False if it is not one. */
  async look({ name }: Press): Promise<boolean> {
    const { scene } = this;
    if (name === 'q') throw new Quit();
    if (name === 'tab') this.page++;
    else if (name === '?') await this.browse('Help', (width) => this.drawHelp(width));
    else if (name === 'b' && scene.panels.length > 0) await this.browse('Board', (...room) => this.drawAll(...room));
    else if (name === 'l' && scene.log.length > 0) {
      await this.browse('Log', (width) => drawLog(scene, width, Number.POSITIVE_INFINITY), Number.POSITIVE_INFINITY);
    } else return false;
    return true;
  }

  private framed(title: string, body: readonly string[], hints: readonly KeyHint[]): string[] {
    const { width, height } = this.screen;
    const rows = Array.from({ length: height - 2 }, (_, at) => body[at] ?? '');
    return [drawHeader(title, this.scene.status, width), ...rows, drawHints(hints, width)];
  }

  private drawBody(foreground: Foreground): string[] {
    const { width, height } = this.screen;
    const warning = this.warning ? wrap(toned(this.warning, 'bad'), width) : [];
    return [...warning, ...this.arrange(foreground, width, height - 2 - warning.length)];
  }

  private arrange(foreground: Foreground, width: number, height: number): string[] {
    const { scene } = this;
    const question = foreground(
      width,
      Math.max(FEWEST_QUESTION_ROWS, Math.floor(height * (scene.status ? 0.35 : 0.8))),
    );
    const above = Math.max(0, height - question.length);
    if (width >= BOARD_WIDTH + 3 + NARROWEST_SIDE_LOG && scene.status) {
      const boardWidth = Math.max(BOARD_WIDTH, Math.floor(width * 0.6));
      const board = this.drawBoard(boardWidth, above - 1);
      const left = Math.max(widest(board), boardWidth >> 1);
      const log = drawLog(scene, width - left - 3, above - 1);
      const row = (at: number): string => `${padded(board[at] ?? '', left)} ${toned('│', 'faint')} ${log[at] ?? ''}`;
      return [...Array.from({ length: Math.max(0, above - 1) }, (_, at) => row(at)), '', ...question];
    }
    const board = this.drawBoard(width, above - 1 - (scene.status ? FEWEST_LOG_ROWS : 0));
    const rule = scene.status ? toned('─'.repeat(width), 'faint') : '';
    const log = drawLog(scene, width, above - board.length - 1);
    return [...board, rule, ...log, ...question].slice(-height);
  }

  private drawAll(width: number, height: number): string[] {
    const shelves = shelvePanels(this.scene.panels, { width, height, ink: inColour });
    const spaced = shelves.flatMap((shelf, at) => (at === 0 ? shelf : ['', ...shelf]));
    return spaced.length <= height ? spaced : shelves.flat();
  }

  private drawBoard(width: number, height: number): string[] {
    const rows = height > 0 ? this.drawAll(width, height) : [];
    this.clipped = rows.length > height;
    if (!this.clipped || height < 2) return rows.slice(0, Math.max(0, height));
    const room = height - 1;
    const pages = Math.ceil(rows.length / room);
    this.page %= pages;
    const first = Math.min(this.page * room, rows.length - room);
    const more = `${accented('Tab')} ${toned(`more of the board (${this.page + 1} of ${pages})`, 'faint')}`;
    return [...rows.slice(first, first + room), more];
  }

  private drawHelp(width: number): string[] {
    const keys = KEYS_HELP.map(([key, meaning]) => cut(`${accented(key.padEnd(12))}${meaning}`, width));
    const rules = this.scene.help.flatMap(({ heading, text }) => [
      toned(heading, 'strong'),
      ...text.split('\n').flatMap((paragraph) => wrap(inColour([paragraph]), Math.min(width, BOARD_WIDTH))),
      '',
    ]);
    return [toned('Keys', 'strong'), ...keys, '', ...rules];
  }

  /** Gives the whole screen to a long text, until a key that does not scroll it. */
  private async browse(title: string, content: Foreground, start = 0): Promise<void> {
    let first = start;
    for (;;) {
      this.screen.draw(() => {
        const room = this.screen.height - 2;
        const rows = content(this.screen.width, room);
        first = Math.max(0, Math.min(first, rows.length - room));
        const place = `scroll (${first + 1}–${first + room} of ${rows.length})`;
        const scroll: KeyHint[] = rows.length > room ? [['↑↓ PgUp PgDn', place]] : [];
        return this.framed(`${this.scene.title}: ${title}`, rows.slice(first), [...scroll, ['Esc', 'back']]);
      });
      const page = this.screen.height - 3;
      const all = Number.POSITIVE_INFINITY;
      const moves = { up: -1, down: 1, pageup: -page, pagedown: page, space: page, tab: page, home: -all, end: all };
      const name = (await this.screen.key())?.name ?? '';
      if (!Object.hasOwn(moves, name)) return;
      first += moves[name as keyof typeof moves];
    }
  }
}
