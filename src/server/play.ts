import { createBot } from '../engine/bot.ts';
import type { Frame } from '../engine/frame.ts';
import type { Game } from '../engine/game.ts';
import { type Checkpoint, type LogLine, MOST_LINES } from '../engine/history.ts';
import { sameJson } from '../engine/json.ts';
import { Match, type Progress } from '../engine/match.ts';
import { SeededRandom } from '../engine/random.ts';
import type { Occupant } from '../engine/save.ts';
import type { BaseSetup, GameTypes, Seat } from '../engine/types.ts';
import type { Move, PlayRecord } from './record.ts';
import { newSeed } from './secrets.ts';

/** The server handles every game alike, as plain data. */
export type SomeGame = Game<GameTypes>;

function recordOf(match: Match<GameTypes>, seqs: readonly number[], spent: number): PlayRecord {
  const { setup: _setup, seats: _seats, ...save } = match.save();
  return { save, undoPoints: [...match.progress(save.answers.order.length).undoPoints], seqs: [...seqs], spent };
}

/** A match that keeps account of what has happened to it since it was last stored. */
export class Play {
  readonly match: Match<GameTypes>;
  readonly seqs: number[];
  spent: number;
  private lines: LogLine<GameTypes>[] = [];
  private closed: Seat[] = [];
  private moved = false;
  private stored: Progress<GameTypes>;
  private storedMoments: readonly Checkpoint<GameTypes>[];
  private storedUndoDepth: number;
  private storedUndoPoint: unknown;

  static firstRecord(game: SomeGame, setup: BaseSetup, seats: readonly Occupant[]): PlayRecord {
    const seqs = seats.map(() => 0);
    return recordOf(Match.start(game, setup, { seats, seed: newSeed() }), seqs, 0);
  }

  constructor(game: SomeGame, setup: BaseSetup, seats: readonly Occupant[], record: PlayRecord) {
    const { save, undoPoints } = record;
    this.match = Match.resume(game, { ...save, setup, seats }, { undoPoints, onLine: (line) => this.hear(line) });
    this.seqs = [...record.seqs];
    this.spent = record.spent;
    this.stored = this.match.progress(save.answers.order.length);
    this.storedMoments = [...this.stored.moments];
    this.storedUndoDepth = this.stored.undoPoints.length;
    this.storedUndoPoint = this.stored.undoPoints.at(-1);
  }

  get secret(): boolean {
    const { pending, game } = this.match;
    return pending !== undefined && game.rules.decisions[pending.kind].secret === true;
  }

  /** Whether another's secret decision spoils an undo must not show, so none is offered while one is open. */
  frame(seat: Seat | undefined): Omit<Frame<GameTypes>, 'view'> {
    const frame = this.match.frameWithoutView(seat);
    return frame.canUndo && this.secret && frame.waitingFor === undefined ? { ...frame, canUndo: false } : frame;
  }

  /** Returns the reason for refusing it, if there is one. */
  answer(seat: Seat, input: unknown): string | undefined {
    const { turn } = this.match;
    const refusal = this.match.answer(seat, input);
    if (refusal === undefined) this.note(turn, [seat]);
    return refusal;
  }

  undo(seat: Seat): boolean {
    const { pending, turn } = this.match;
    if (!this.frame(seat).canUndo || !this.match.undo(seat)) return false;
    this.note(turn, pending && pending.seat !== seat ? [seat, pending.seat] : [seat]);
    return true;
  }

  advance(): void {
    const { pending, turn, ready } = this.match;
    if (!ready) return;
    this.match.advance();
    this.note(turn, pending ? [pending.seat] : []);
  }

  skip(turns: number): void {
    const { pending, turn } = this.match;
    this.match.skip(turns);
    this.note(turn, pending ? [pending.seat] : []);
  }

  /** Bots play for these seats as far as another's decision or the end of the turn, and then give them back. */
  playFor(seats: readonly Seat[]): void {
    const { match } = this;
    const occupants = [...match.seats];
    const bot = match.game.defaultBot(match.cast.setup);
    for (const seat of seats) match.reseat(seat, { name: occupants[seat].name, bot });
    this.advance();
    for (const seat of seats) match.reseat(seat, occupants[seat]);
  }

  /** What the game's own bot would answer. It draws on no stream of the table's, so asking changes nothing. */
  hint(seat: Seat): unknown {
    const { game, cast, pending, state } = this.match;
    if (pending?.seat !== seat) return undefined;
    const bot = createBot(game, cast.setup, game.defaultBot(cast.setup), SeededRandom.from(this.seqs[seat]));
    return bot[pending.kind](state, seat, pending.question);
  }

  record(): PlayRecord {
    return recordOf(this.match, this.seqs, this.spent);
  }

  /** What has changed since the last call. */
  takeMove(): Move | undefined {
    if (!this.moved) return undefined;
    const before = this.stored;
    const now = this.match.progress(before.length);
    const point = now.undoPoints.at(-1);
    const undone = now.length < before.length && now.undoPoints.length < this.storedUndoDepth;
    const move: Move = {
      rules: this.match.game.version,
      kept: Math.min(before.length, now.length),
      answers: now.latest,
      midTurn: now.midTurn,
      spent: this.spent,
      closed: this.closed,
      undoDepth: now.undoPoints.length,
      undoable:
        point && !undone && point !== this.storedUndoPoint ? { seat: point.seat, random: point.random } : undefined,
      checkpoint: now.checkpoint === before.checkpoint ? undefined : now.checkpoint,
      botRandom: sameJson(now.botRandom, before.botRandom) ? undefined : now.botRandom,
      outcome: now.outcome,
      lines: this.lines.length > 0 ? this.lines.slice(-MOST_LINES) : undefined,
      moments: this.takeMoments(now),
    };
    this.stored = now;
    this.storedUndoDepth = now.undoPoints.length;
    this.storedUndoPoint = point;
    this.lines = [];
    this.closed = [];
    this.moved = false;
    return move;
  }

  private takeMoments({ moments, checkpoint }: Progress<GameTypes>): Move['moments'] {
    const known = this.storedMoments;
    if (moments.length === known.length && moments.at(-1) === known.at(-1)) return undefined;
    this.storedMoments = [...moments];
    return moments.map((moment) => (moment === checkpoint || known.includes(moment) ? moment.turn : moment));
  }

  private note(turnBefore: number, closed: readonly Seat[]): void {
    for (const seat of closed) this.seqs[seat]++;
    this.closed.push(...closed);
    this.spent = this.match.turn > turnBefore ? 0 : this.spent + 1;
    this.moved = true;
  }

  private hear(line: LogLine<GameTypes>): void {
    // A turn that runs away may say a great deal before it is stopped.
    if (this.lines.push(line) >= 2 * MOST_LINES) this.lines.splice(0, MOST_LINES);
  }
}
