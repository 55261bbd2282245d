import { boardPages, drawBoard, focusFirst } from './board-view.ts';
import { lobbyScene, type Scene } from './front.ts';
import { drawLog } from './log-view.ts';
import { EXTRA_ROWS } from './menu-widget.ts';
import { type Press, Quit, type Screen } from './screen.ts';
import { accented, cut, inColour, padded, toned, widest, widthOf, wrap } from './text.ts';

export type KeyHint = readonly [key: string, meaning: string];

/** What stands under the board and the log, given the room for it. */
export type Foreground = (width: number, height: number) => string[];

const BOARD_WIDTH = 80;
const NARROWEST_SIDE_LOG = 36;
const FEWEST_LOG_ROWS = 4;
const FEWEST_QUESTION_ROWS = 6;
const QUESTION_SHARE = 0.25;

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

function drawRule(left: string, right: string, width: number): string {
  const [start, end] = [left, right].map((text) => text && ` ${text} `);
  const fill = '─'.repeat(Math.max(0, width - widthOf(start + end) - 2));
  return `${toned('─', 'faint')}${start}${toned(fill, 'faint')}${end}${toned('─', 'faint')}`;
}

/** Lays a scene out on the screen, and answers the keys that only look at it. */
export class Stage {
  scene: Scene = lobbyScene('Parlor');
  warning: string | undefined;
  /** No question will be asked, so none needs room kept for it. */
  spectating = false;
  /** Which part of a board that is too tall is in view. */
  page = 0;

  constructor(readonly screen: Screen) {}

  draw(foreground: Foreground, hints: readonly KeyHint[]): void {
    this.screen.draw(() => {
      const body = this.drawBody(foreground);
      const looks: KeyHint[] = this.scene.log.length > 0 ? [['l', 'log']] : [];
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
    else if (name === 'b' && scene.status !== '') {
      await this.browse('Board', (width, height) =>
        drawBoard(focusFirst(scene.panels), { width, height, ink: inColour }),
      );
    } else if (name === 'l' && scene.log.length > 0) {
      await this.browse('Log', (width) => drawLog(scene, width, Number.POSITIVE_INFINITY), Number.POSITIVE_INFINITY);
    } else return false;
    return true;
  }

  private framed(title: string, body: readonly string[], hints: readonly KeyHint[]): string[] {
    const { width, height } = this.screen;
    const rows = Array.from({ length: height - 2 }, (_, at) => body[at] ?? '');
    return [drawRule(toned(title, 'strong'), inColour([this.scene.status]), width), ...rows, drawHints(hints, width)];
  }

  private drawBody(foreground: Foreground): string[] {
    const { width, height } = this.screen;
    const warning = this.warning ? wrap(toned(this.warning, 'bad'), width) : [];
    return [...warning, ...this.arrange(foreground, width, height - 2 - warning.length)];
  }

  private arrange(foreground: Foreground, width: number, height: number): string[] {
    const { scene } = this;
    if (scene.status === '') {
      const intro = [...drawBoard(scene.panels, { width, height, ink: inColour }), ''];
      return [...intro, ...foreground(width, height - intro.length - EXTRA_ROWS)];
    }
    const logBeside = width >= BOARD_WIDTH + 3 + NARROWEST_SIDE_LOG;
    const share = Math.floor(height * QUESTION_SHARE);
    const question = foreground(width, Math.max(FEWEST_QUESTION_ROWS, share));
    // The board keeps its size from one question to the next, unless a long one needs the room.
    const above = height - 1 - question.length;
    const steady = Math.min(above, height - 1 - (this.spectating ? share >> 1 : share));
    const room = logBeside
      ? { width: Math.max(BOARD_WIDTH, Math.floor(width * 0.6)), height: steady }
      : { width, height: steady - FEWEST_LOG_ROWS };
    const pages = boardPages(scene.panels, { ...room, ink: inColour });
    this.page %= pages.length;
    const board = pages[this.page];
    const more = `${accented('Tab')} more of the board (${this.page + 1} of ${pages.length}), ${accented('b')} all of it`;
    const rule = drawRule('', pages.length > 1 ? more : '', width);
    if (!logBeside) return [...board, rule, ...drawLog(scene, width, above - board.length), ...question].slice(-height);
    const left = Math.max(widest(board), room.width - 4);
    const log = drawLog(scene, width - left - 3, steady);
    const row = (at: number): string => `${padded(board[at] ?? '', left)} ${toned('│', 'faint')} ${log[at] ?? ''}`;
    return [...Array.from({ length: steady }, (_, at) => row(at)), rule, ...question].slice(-height);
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
