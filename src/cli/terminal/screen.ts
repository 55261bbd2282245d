import { emitKeypressEvents, type Interface, type Key } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { cut } from './text.ts';

export interface Streams {
  readonly input: Readable & { isTTY?: boolean; setRawMode?(raw: boolean): unknown };
  readonly output: Writable & { isTTY?: boolean; columns?: number; rows?: number };
  readonly errors: Writable;
}

/** Unwinds whatever is being asked, because the user is leaving. */
export class Quit extends Error {
  constructor(readonly status: number = 0) {
    super('The user left.');
  }
}

const INTERRUPTED = 130;

export interface Press {
  /** A printable character, or a name such as `up`, `enter`, `space` or `escape`. */
  readonly name: string;
  readonly shift: boolean;
  /** What it types, if anything. */
  readonly text: string;
}

// The alternate screen has no scrollback, so what is drawn over is gone for good.
const ENTER = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[2J';
const LEAVE = '\x1b[0m\x1b[H\x1b[J\x1b[?7h\x1b[?25h\x1b[?1049l';
/** How long a lone Escape waits for the rest of an arrow key. */
const ESCAPE_WAIT = { escapeCodeTimeout: 40 } as unknown as Interface;

function pressOf({ name = '', sequence = '', shift = false, ctrl = false }: Key): Press {
  const text = /^\P{Cc}+$/u.test(sequence) ? sequence : '';
  if (name === 'return' || name === 'enter') return { name: 'enter', shift, text };
  if (ctrl) return { name: `ctrl-${name}`, shift, text };
  return { name: text === '' || name === 'space' ? name : text.toLowerCase(), shift, text };
}

/** The whole terminal window, and its keys. */
export class Screen {
  private render: () => readonly string[] = () => [];
  private drawn: string[] = [];
  private readonly presses: Press[] = [];
  private wake: (() => void) | undefined;
  private leaving: Quit | undefined;

  constructor(private readonly streams: Streams) {
    const { input, output } = streams;
    emitKeypressEvents(input, ESCAPE_WAIT);
    input.on('keypress', this.hear).on('end', this.hangUp).on('error', this.hangUp).resume();
    output.on('resize', this.repaint);
    process.on('exit', this.leave);
    this.enter();
  }

  get width(): number {
    return this.streams.output.columns || 80;
  }

  get height(): number {
    return this.streams.output.rows || 24;
  }

  /** Writes the rows that have changed. `render` is called again when the window is resized. */
  draw(render: () => readonly string[]): void {
    this.render = render;
    const rows = render();
    let changes = '';
    for (let at = 0; at < this.height; at++) {
      const row = rows[at] ?? '';
      if (row !== this.drawn[at]) changes += `\x1b[${at + 1}H\x1b[0m\x1b[2K${cut(row, this.width)}`;
      this.drawn[at] = row;
    }
    if (changes !== '') this.streams.output.write(changes);
  }

  /** The next key, or undefined if some milliseconds pass or a promise settles first. */
  async key(limit?: number | Promise<unknown>): Promise<Press | undefined> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      const wake = (): void => resolve();
      this.wake = wake;
      if (typeof limit === 'number') timer = setTimeout(wake, limit);
      else limit?.then(wake, wake);
      if (this.presses.length > 0 || this.leaving) wake();
    });
    clearTimeout(timer);
    if (this.presses.length === 0 && this.leaving) throw this.leaving;
    return this.presses.shift();
  }

  /** Drops keys typed ahead, which were not meant for what is on the screen now. */
  forgetKeys(): void {
    this.presses.length = 0;
  }

  interrupt(quit: Quit): void {
    this.leaving = quit;
    this.wake?.();
  }

  close(): void {
    const { input, output } = this.streams;
    input.off('keypress', this.hear).off('end', this.hangUp).pause();
    output.off('resize', this.repaint);
    process.off('exit', this.leave);
    this.leave();
  }

  private enter(): void {
    this.streams.input.setRawMode?.(true);
    this.streams.output.write(ENTER);
  }

  private readonly leave = (): void => {
    this.streams.output.write(LEAVE);
    this.streams.input.setRawMode?.(false);
  };

  private readonly repaint = (): void => {
    this.drawn = [];
    this.draw(this.render);
  };

  private readonly hangUp = (): void => this.interrupt(new Quit());

  private readonly hear = (_typed: string | undefined, key: Key): void => {
    const press = pressOf(key);
    if (press.name === 'ctrl-c') this.interrupt(new Quit(INTERRUPTED));
    else if (press.name === 'ctrl-l') this.repaint();
    else if (press.name === 'ctrl-z' && process.platform !== 'win32') this.suspend();
    else if (this.leaving === undefined) {
      this.presses.push(press);
      this.wake?.();
    }
  };

  /** Raw mode takes Ctrl-Z from the shell, so its signal goes to the whole job from here. */
  private suspend(): void {
    this.leave();
    process.kill(0, 'SIGTSTP');
    this.enter();
    this.repaint();
  }
}
