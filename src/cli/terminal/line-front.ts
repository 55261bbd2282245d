import { createInterface, type Interface } from 'node:readline';
import { setImmediate } from 'node:timers/promises';
import { hasDecisions } from '../../engine/decision.ts';
import type { Panel } from '../../engine/layout.ts';
import { InputError, looseKey, quote } from '../../engine/problems.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import { plainText } from '../plain-text.ts';
import { type Entry, type Front, lobbyScene, type Menu, type Scene, type Sitting, type Told } from './front.ts';
import { describeMenu, readAnswer, WORDS_HELP } from './line-menu.ts';
import { LineWriter } from './line-writer.ts';
import { printPanels } from './panels.ts';
import { NOT_EXACT, type Recording } from './recording.ts';
import { Quit, type Streams } from './screen.ts';
import { capitalised, inPlain, wrap } from './text.ts';

const WIPE = '\x1b[H\x1b[2J\x1b[3J';
const LINES_AFTER_WIPE = 10;
/** Signals are heard only when play yields. */
const MS_BETWEEN_YIELDS = 50;

/** Play as plain lines of text, with answers read a line at a time: for pipes, scripts and screen readers. */
export class LineFront implements Front {
  private readonly writer: LineWriter;
  private reader: { readonly source: Interface; readonly lines: AsyncIterator<string> } | undefined;
  private scene = lobbyScene('Parlor');
  private sitting: Sitting | undefined;
  /** Who was last shown the board, and in which turn. */
  private boardShown = '';
  private readonly unread = new Map<Seat, string[]>();
  private yieldAt = 0;
  private secretsOnShow = false;
  private leaving: Quit | undefined;
  private abandon: ((quit: Quit) => void) | undefined;

  constructor(private readonly streams: Streams) {
    this.writer = new LineWriter(streams.output);
  }

  present(scene: Scene): void {
    this.scene = scene;
    if (scene.viewer === undefined) return;
    for (const text of this.unread.get(scene.viewer) ?? []) this.writer.line(text);
    this.unread.delete(scene.viewer);
    const showing = `${scene.viewer} ${scene.status}`;
    if (showing !== this.boardShown) this.printBoard(scene.panels);
    this.boardShown = showing;
  }

  async choose<T>(menu: Menu<T>): Promise<T> {
    if (menu.refusal) this.warn(menu.refusal);
    for (let question = describeMenu(menu); ; ) {
      const typed = await this.read(question, menu.prompt);
      const picked = readAnswer(menu, typed);
      if ('value' in picked) return picked.value;
      const word = typed === '?' ? 'help' : looseKey(typed);
      if (word === 'quit') throw new Quit();
      question = word === 'help' || word === 'board' ? describeMenu(menu) : [];
      if (word === 'help') this.printHelp();
      else if (word === 'board') this.printBoard(this.scene.panels);
      else if (typed !== '') this.warn(picked.refusal);
    }
  }

  async enter({ prompt, initial, refusal }: Entry): Promise<string> {
    if (refusal) this.warn(refusal);
    return (await this.read([`${prompt} [${initial}]`], prompt)) || initial;
  }

  wait<T>(_label: string, work: Promise<T>): Promise<T> {
    return this.unlessLeaving(work);
  }

  async handOver(scene: Scene, name: string): Promise<void> {
    if (!this.streams.input.isTTY || !this.streams.output.isTTY) return this.writer.line(`For ${name}:`);
    if (this.secretsOnShow) {
      this.writer.write(WIPE);
      for (const { text } of scene.log.slice(-LINES_AFTER_WIPE)) this.writer.line(text);
    }
    this.secretsOnShow = false;
    this.boardShown = '';
    // An empty line would not do: a double press of Enter would show one person another's hand.
    const notice = `Pass the keyboard to ${name}. Everyone else, look away. Type r when you are ready.`;
    for (let word = ''; word !== 'r' && word !== 'ready'; ) {
      word = looseKey(await this.read([notice], notice));
      if (word === 'quit') throw new Quit();
    }
    this.secretsOnShow = true;
  }

  attend(sitting: Sitting): void {
    this.sitting = sitting;
    sitting.onLine = ({ text, onlyFor }: Told) => {
      if (onlyFor === undefined || onlyFor === sitting.onlooker) this.writer.line(text);
      else if (sitting.people.includes(onlyFor)) this.unread.set(onlyFor, [...(this.unread.get(onlyFor) ?? []), text]);
    };
  }

  async watch(sitting: Sitting): Promise<boolean> {
    while (sitting.botsToPlay) {
      if (sitting.turn >= sitting.stopsAt) return false;
      const thinking = sitting.step();
      if (thinking) {
        this.writer.flush();
        await this.unlessLeaving(thinking);
      }
      // With no decisions to stop at, the board after each turn is the game.
      if (!sitting.hasDecisions) this.printBoard(sitting.panels(undefined));
      if (this.mustYield) await this.yield();
    }
    return true;
  }

  /** Each turn's narration and the last board, or every board where nothing is decided. */
  async replay<G extends GameTypes>(recording: Recording<G>): Promise<void> {
    const { game, replay } = recording;
    const everyBoard = !hasDecisions(game);
    for (const { turn, lines, panels } of recording.stills()) {
      if (!everyBoard) this.writer.line(`${capitalised(game.turnName)} ${turn}`);
      for (const line of lines) this.writer.line(everyBoard ? line : `  ${line}`);
      if (everyBoard || turn === replay.lastTurn) this.printBoard(panels());
      if (this.mustYield) await this.yield();
    }
    if (!replay.exact) this.warn(NOT_EXACT);
  }

  warn(message: string): void {
    this.writer.flush();
    this.streams.errors.write(`${plainText(message)}\n`);
  }

  interrupt(quit: Quit): void {
    this.leaving = quit;
    this.abandon?.(quit);
  }

  close(last?: Scene): void {
    if (this.secretsOnShow) {
      this.writer.write(WIPE);
      for (const { text } of last?.log.slice(-LINES_AFTER_WIPE) ?? []) this.writer.line(text);
    }
    if (last && this.sitting?.hasDecisions !== false) this.printBoard(last.panels);
    this.writer.flush();
    this.reader?.source.close();
  }

  private get width(): number {
    return this.streams.output.columns || 80;
  }

  private get mustYield(): boolean {
    return this.writer.isBlocked || performance.now() > this.yieldAt;
  }

  private async yield(): Promise<void> {
    await this.unlessLeaving(this.writer.isBlocked ? this.writer.drained() : setImmediate());
    this.yieldAt = performance.now() + MS_BETWEEN_YIELDS;
  }

  private printBoard(panels: readonly Panel[]): void {
    this.writer.write(`\n${printPanels(panels, { width: this.width, height: 24, ink: inPlain })}`);
  }

  private printHelp(): void {
    for (const { heading, text } of [...this.scene.help, WORDS_HELP]) {
      for (const line of ['', heading, ...text.split('\n').flatMap((part) => wrap(plainText(part), this.width))]) {
        this.writer.line(line);
      }
    }
    this.writer.line('');
  }

  private unlessLeaving<T>(work: Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      work.then(resolve, reject);
      this.abandon = reject;
      if (this.leaving) reject(this.leaving);
    });
  }

  private async read(question: readonly string[], prompt: string): Promise<string> {
    const { input, output, errors } = this.streams;
    const text = `${question.map((line) => `${plainText(line)}\n`).join('')}> `;
    // Someone who types at a terminal must see the question, wherever the game itself is sent.
    const aside = input.isTTY && !output.isTTY;
    if (!aside) this.writer.write(text);
    this.writer.flush();
    if (aside) errors.write(text);
    if (this.reader === undefined) {
      const source = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
      this.reader = { source, lines: source[Symbol.asyncIterator]() };
    }
    if (this.mustYield) await this.yield();
    const { done, value = '' } = await this.unlessLeaving(this.reader.lines.next()).catch((error: unknown) => {
      this.writer.line('');
      throw error;
    });
    if (!input.isTTY || done) this.writer.line(value);
    if (!done) return value.trim();
    const cause = `The input ended with no answer to ${quote(prompt)}.`;
    throw new InputError({ cause, mend: 'Give one line for each question.' });
  }
}
