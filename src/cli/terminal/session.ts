import { hasDecisions } from '../../engine/decision.ts';
import type { Game } from '../../engine/game.ts';
import { type LogLine, MOST_LINES } from '../../engine/history.ts';
import type { Panel } from '../../engine/layout.ts';
import type { Match, MatchOptions } from '../../engine/match.ts';
import { Replay } from '../../engine/replay.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import { figure } from '../../lab/figures.ts';
import type { Advisers } from '../../runners/advisers.ts';
import { Autosave, type SaveFile } from './autosave.ts';
import { decide } from './decide.ts';
import type { Front, Scene, Sitting, Told } from './front.ts';
import { Keyboard, type Visit } from './keyboard.ts';
import { capitalised } from './text.ts';

export interface SessionOptions<G extends GameTypes> {
  open(options: MatchOptions<G>): Match<G>;
  /** What a resumed game had told before. */
  readonly earlier?: readonly LogLine<G>[];
  /** Undefined for a new file in the saves folder, and false for none. */
  readonly file: SaveFile | undefined | false;
  /** How many turns may pass without a person's answer. */
  readonly maxTurns: number;
  readonly advisers: Advisers;
}

const MS_PER_HURRY = 10;
const LINES_ON_RESUMING = 6;

/** One sitting at one game: it asks the people, lets the bots play, and keeps the save up to date. */
export class Session<G extends GameTypes> implements Sitting {
  readonly match: Match<G>;
  readonly autosave: Autosave<G> | undefined;
  readonly people: readonly Seat[];
  readonly hasDecisions: boolean;
  readonly turnName: string;
  onLine: ((line: Told) => void) | undefined;
  told = 0;
  stopsAt = 0;
  private readonly log: Told[] = [];
  private readonly keyboard: Keyboard | undefined;
  /** For each person, how many lines had been told when they last answered. */
  private readonly read = new Map<Seat, number>();
  private stride = 1;
  private lastSkipped = -1;

  constructor(
    private readonly game: Game<G>,
    private readonly front: Front,
    private readonly options: SessionOptions<G>,
  ) {
    for (const line of options.earlier ?? []) this.tell(line);
    this.match = options.open({ onLine: (line) => this.tell(line) });
    this.turnName = game.turnName;
    this.hasDecisions = hasDecisions(game);
    this.people = this.match.seats.flatMap(({ bot }, seat) => (this.hasDecisions && bot === undefined ? [seat] : []));
    this.keyboard = game.hiddenHands && this.people.length > 1 ? new Keyboard() : undefined;
    const { file } = options;
    const warn = (message: string): void => front.warn(message);
    this.autosave = file === false ? undefined : new Autosave(() => this.match.save(), file, warn);
    this.persist();
  }

  get turn(): number {
    return this.match.turn;
  }

  get hasBots(): boolean {
    return this.people.length < this.match.seats.length;
  }

  get onlooker(): Seat | undefined {
    return this.people.length === 1 ? this.people[0] : undefined;
  }

  get botsToPlay(): boolean {
    const { outcome, pending } = this.match;
    return outcome === undefined && (pending === undefined || !this.people.includes(pending.seat));
  }

  /** Plays until the game ends, or until the front gives up on it. */
  async play(): Promise<void> {
    const { match, front } = this;
    front.attend(this);
    for (const line of this.log.slice(-LINES_ON_RESUMING)) this.onLine?.(line);
    while (match.outcome === undefined) {
      if (match.pending && !this.botsToPlay) await this.ask(match.pending.seat);
      else {
        await this.passRound(this.keyboard?.release() ?? []);
        const { turn } = match;
        if (!(await front.watch(this))) return;
        // A person may think for long, and a crash meanwhile should bring them back to this very question.
        if (match.turn > turn && match.pending) this.autosave?.now();
      }
    }
  }

  persist(): void {
    this.stopsAt = this.match.turn + this.options.maxTurns;
  }

  step(): Promise<void> | undefined {
    if (!this.match.ready) return this.consult();
    this.match.advance();
    this.autosave?.whenDue();
    return undefined;
  }

  hurry(): Promise<void> | undefined {
    // Someone who is still in the game will want to read what they missed.
    if (!this.match.ready || this.playing().length > 0) return this.step();
    const start = performance.now();
    if (this.lastSkipped !== this.told) this.tell({ turn: this.turn, text: '…' });
    this.lastSkipped = this.told;
    this.match.skip(Math.min(this.stride, this.stopsAt - this.turn));
    if (this.match.outcome) this.tellLastTurn();
    this.stride = performance.now() - start < MS_PER_HURRY ? 2 * this.stride : Math.ceil(this.stride / 2);
    this.autosave?.whenDue();
    return undefined;
  }

  undoFor(holder: Seat | undefined): (() => void) | undefined {
    const { match } = this;
    // With nothing to hide, one may take back the answer that ended a turn while the next person is being asked.
    const seat = this.people.find((each) => (each === holder || this.keyboard === undefined) && match.canUndo(each));
    if (seat === undefined) return undefined;
    return () => {
      match.undo(seat);
      this.autosave?.now();
    };
  }

  panels(seat: Seat | undefined): Panel[] {
    const { game, match } = this;
    return game.layout(game.rules.view(match.state, seat), match.cast);
  }

  scene(viewer: Seat | undefined): Scene {
    const { game, match } = this;
    const log = this.log.slice(-MOST_LINES).filter(({ onlyFor }) => onlyFor === undefined || onlyFor === viewer);
    const latest = log.find(({ turn }) => turn === log.at(-1)?.turn)?.serial ?? 0;
    return {
      title: game.title,
      status: `${capitalised(game.turnName)} ${figure(match.turn + (match.pending ? 1 : 0))}`,
      viewer,
      names: match.cast.names,
      panels: this.panels(viewer),
      log,
      newFrom: viewer === undefined ? latest : (this.read.get(viewer) ?? 0),
      help: game.help,
    };
  }

  private playing(): Seat[] {
    return this.people.filter((seat) => this.game.rules.standing(this.match.state, seat) > 0);
  }

  private tell({ turn, text, onlyFor }: LogLine<G>): void {
    const line = { serial: this.told++, turn, text, onlyFor };
    if (this.log.push(line) >= 2 * MOST_LINES) this.log.splice(0, MOST_LINES);
    this.onLine?.(line);
  }

  /** Skipped turns are not put into words, but how the game was decided should be. */
  private tellLastTurn(): void {
    const ending = this.log.splice(-1);
    const { lines } = new Replay(this.game, this.match.save()).seek(this.turn);
    for (const line of [...lines.filter(({ text }) => text !== ending[0].text), ...ending]) this.tell(line);
  }

  private async consult(): Promise<void> {
    const { match } = this;
    const answer = await this.options.advisers.answer(match);
    if (match.pending) match.answer(match.pending.seat, answer);
    this.autosave?.whenDue();
  }

  private async passRound(visits: readonly Visit[]): Promise<void> {
    for (const { seat, decoy } of visits) {
      const name = this.match.cast.names[seat];
      await this.front.handOver(this.scene(undefined), name);
      if (!decoy) continue;
      this.front.present(this.scene(seat));
      await this.front.choose({
        prompt: `${name}: there is nothing for you to decide.`,
        note: 'Somebody has a secret choice. The keyboard goes round so that nobody can tell who.',
        items: [{ label: 'Go on', value: true }],
      });
    }
  }

  private async ask(seat: Seat): Promise<void> {
    const { game, match, front } = this;
    const { prompt } = match.frame(seat);
    if (prompt === undefined) throw new Error(`Seat ${seat} has nothing to decide.`);
    const secret = game.rules.decisions[prompt.kind].secret === true;
    await this.passRound(this.keyboard?.visitsFor(seat, secret, this.playing()) ?? []);
    front.present(this.scene(seat));
    const { told } = this;
    await decide(front, {
      name: match.cast.names[seat],
      offer: prompt.offer,
      answer: (given) => match.answer(seat, given),
      undo: this.undoFor(seat),
      hints: () => this.options.advisers.hint(match),
    });
    this.read.set(seat, told);
    this.autosave?.now();
    this.persist();
  }
}
