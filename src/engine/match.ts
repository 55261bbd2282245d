import { type Bot, botKinds, botName, createBot } from './bot.ts';
import { hasDecisions, judgeAnswer, type Offer, type OpenDecision } from './decision.ts';
import type { Frame, Prompt } from './frame.ts';
import type { Game } from './game.ts';
import { type Checkpoint, History, type LogLine, linesFor, type Position } from './history.ts';
import { sameJson } from './json.ts';
import { createRandom, restoreRandom } from './keyed-random.ts';
import type { Watcher } from './metrics.ts';
import { describeOutcome, narrator } from './narrator.ts';
import { findLoosely, InputError } from './problems.ts';
import { type RandomState, type SavableRandom, type Seed, STREAMS } from './random.ts';
import { LONGEST_NAME, type Occupant, occupantSchema, SAVE_VERSION, type Save } from './save.ts';
import { type Log, RunawayTurn } from './table.ts';
import { type Recorded, Tape } from './tape.ts';
import { TapeTable, type TurnEnd } from './tape-table.ts';
import { type Answer, type Cast, type GameTypes, type Outcome, type Seat, UNFINISHED } from './types.ts';

export interface MatchOptions<G extends GameTypes> {
  /** Hears each line once, secret ones too: pass them through `linesFor` before showing them. */
  readonly onLine?: (line: LogLine<G>) => void;
  readonly watcher?: Watcher<G>;
  /** Puts nothing into words, for batches. */
  readonly quiet?: boolean;
  /** From `progress`, so that undo outlives a resume. A save alone does not keep it. */
  readonly undoPoints?: readonly UndoPoint<G>[];
}

export interface NewMatch<G extends GameTypes> extends MatchOptions<G> {
  readonly seats: readonly Occupant[];
  readonly seed: Seed;
  /** With the same seed and bots, the match is this game of a batch. */
  readonly gameNumber?: number;
}

export interface UndoPoint<G extends GameTypes> {
  readonly seat: Seat;
  readonly checkpoint: Checkpoint<G>;
  readonly answers: number;
  readonly random: RandomState;
}

/** The parts of a save that play changes. They are the match's own objects, so a part that is the same is unchanged. */
export interface Progress<G extends GameTypes>
  extends Pick<Save<G>, 'checkpoint' | 'midTurn' | 'outcome' | 'botRandom' | 'moments'> {
  /** How many answers the game holds. */
  readonly length: number;
  readonly latest: readonly Recorded[];
  readonly undoPoints: readonly UndoPoint<G>[];
}

/**
 * One game among people and bots. The game's own bots answer as they are asked. At any other seat the match pauses,
 * and when the answer comes it runs the turn again from its checkpoint.
 */
export class Match<G extends GameTypes> {
  private readonly occupants: Occupant[];
  private readonly names: string[];
  private readonly bots: (Bot<G> | undefined)[];
  private readonly botRandom: SavableRandom;
  private readonly tape: Tape;
  private readonly table: TapeTable<G>;
  private readonly history: History<G>;
  private readonly log: Log<G>;
  readonly origin: Pick<Save<G>, 'seed' | 'gameNumber' | 'rulesVersion'>;
  private readonly hasDecisions: boolean;
  /** The latest one taken. Turns that cannot pause take none. */
  private checkpoint: Checkpoint<G>;
  private undoPoints: UndoPoint<G>[];
  private offered: { readonly open: OpenDecision<G>; readonly offer: Offer<Answer<G>> } | undefined;
  private turns: number;
  private ended: Outcome | undefined;
  readonly cast: Cast<G>;

  static start<G extends GameTypes>(game: Game<G>, setup: G['setup'], options: NewMatch<G>): Match<G> {
    const { seats, seed, gameNumber = 0 } = options;
    if (seats.length !== setup.players) {
      const cause = `The setup is for ${setup.players} players, but ${seats.length} are seated.`;
      throw new InputError({ cause, mend: 'Give one seat for each player.' });
    }
    const random = createRandom(seed, gameNumber, STREAMS.game);
    const snapshot = game.rules.save(game.rules.start(setup, random));
    const checkpoint = { turn: 0, snapshot, random: random.save(), answers: 0 };
    const save: Save<G> = {
      parlorSave: SAVE_VERSION,
      game: game.id,
      rulesVersion: game.version,
      setup,
      seats,
      seed,
      gameNumber,
      botRandom: createRandom(seed, gameNumber, STREAMS.bots).save(),
      answers: new Tape().save(),
      checkpoint,
      midTurn: false,
      lines: [],
      moments: [checkpoint],
    };
    return new Match(game, save, options);
  }

  /** Goes on from a save's checkpoint and this turn's answers only, so a later fix to the rules cannot break it. */
  static resume<G extends GameTypes>(game: Game<G>, save: Save<G>, options: MatchOptions<G> = {}): Match<G> {
    return new Match(game, save, options);
  }

  private constructor(
    readonly game: Game<G>,
    save: Save<G>,
    private readonly options: MatchOptions<G>,
  ) {
    const { setup, seed, gameNumber, checkpoint } = save;
    this.origin = { seed, gameNumber, rulesVersion: save.rulesVersion };
    this.occupants = [];
    this.names = [];
    this.bots = [];
    this.cast = { setup, names: this.names };
    this.botRandom = restoreRandom(save.botRandom);
    for (const [seat, occupant] of save.seats.entries()) this.reseat(seat, occupant);
    this.hasDecisions = hasDecisions(game);
    this.history = new History([...save.lines], [...save.moments]);
    const heard = options.watcher?.on ?? {};
    this.log = options.quiet ? heard : narrator(game, this.cast, (line) => this.tell(line), heard);
    this.tape = new Tape(save.answers);
    this.table = new TapeTable(game, this.cast, this.tape, undefined, this.botRandom);
    this.checkpoint = checkpoint;
    this.undoPoints = [...(options.undoPoints ?? [])];
    this.turns = checkpoint.turn;
    this.ended = save.outcome;
    this.table.rewind(checkpoint);
    if (save.midTurn) this.reopenTurn();
    else this.tape.truncate(checkpoint.answers);
    options.watcher?.start?.(this.state);
    if (this.ended === undefined && this.pending === undefined) this.endIfOver();
  }

  /** As it stands, secrets included. It is replaced at every answer, so do not keep it. */
  get state(): G['state'] {
    return this.table.state;
  }

  get seats(): readonly Occupant[] {
    return this.occupants;
  }

  /** How many turns have been completed. */
  get turn(): number {
    return this.turns;
  }

  get outcome(): Outcome | undefined {
    return this.ended;
  }

  /** The decision that the match waits on. */
  get pending(): OpenDecision<G> | undefined {
    return this.table.open;
  }

  /** Whether `advance` can go on: the game is not over, and waits on nobody outside. */
  get ready(): boolean {
    return this.ended === undefined && (this.pending === undefined || this.bots[this.pending.seat] !== undefined);
  }

  /** Plays to the end of the turn, or to the next decision that must come from outside. */
  advance(): void {
    if (this.ready) this.proceed(this.log);
  }

  /** Advances through at most `turns` turns, for as long as the match is ready, and tells nothing of them. */
  skip(turns: number): void {
    const heard = this.options.watcher?.on ?? {};
    for (let left = turns; left > 0 && this.ready; left--) this.proceed(heard);
  }

  /** Takes the answer and plays on as `advance` does, or returns the reason for refusing it. */
  answer(seat: Seat, input: unknown): string | undefined {
    const open = this.pending;
    if (open?.seat !== seat) return 'There is nothing for you to decide just now.';
    const verdict = judgeAnswer(this.game.rules.decisions, this.state, open, input, this.cast, this.offerFor(open));
    if (verdict.refusal !== undefined) return verdict.refusal;
    if (this.occupants[seat].bot === undefined) {
      if (!this.canUndo(seat)) this.undoPoints = [];
      const { checkpoint, tape, table } = this;
      this.undoPoints.push({ seat, checkpoint, answers: tape.length, random: table.random.save() });
    }
    this.rerunWith(open, verdict.answer, this.log);
    return undefined;
  }

  /** Undo goes back only as far as the last roll, reveal or other person's answer. */
  canUndo(seat: Seat): boolean {
    const point = this.undoPoints.at(-1);
    return point?.seat === seat && this.ended === undefined && sameJson(point.random, this.table.random.save());
  }

  undo(seat: Seat): boolean {
    const point = this.canUndo(seat) ? this.undoPoints.pop() : undefined;
    if (point === undefined) return false;
    this.tape.truncate(point.answers);
    this.checkpoint = point.checkpoint;
    this.turns = point.checkpoint.turn;
    this.history.forgetAfter(this.turns);
    this.table.rewind(point.checkpoint);
    this.reopenTurn();
    const secret = this.pending && this.game.rules.decisions[this.pending.kind].secret;
    this.tell({ text: `${this.names[seat]} takes that back.`, onlyFor: secret ? seat : undefined });
    return true;
  }

  /** Seats someone else. A bot that the game does not have, such as `search`, answers from outside like a person. */
  reseat(seat: Seat, occupant: Occupant): void {
    if (!occupantSchema.safeParse(occupant).success) {
      throw new InputError({ cause: 'A name is empty or too long.', mend: `Use 1 to ${LONGEST_NAME} characters.` });
    }
    const { game, botRandom, cast } = this;
    const { bot } = occupant;
    const isOwn = bot !== undefined && findLoosely(botName(bot), Object.keys(botKinds(game))) !== undefined;
    this.bots[seat] = isOwn ? createBot(game, cast.setup, bot, botRandom) : undefined;
    this.occupants[seat] = occupant;
    this.names[seat] = occupant.name;
    this.offered = undefined;
  }

  frame(seat: Seat | undefined): Frame<G> {
    const { turn, ...rest } = this.frameWithoutView(seat);
    return { turn, view: this.game.rules.view(this.state, seat), ...rest };
  }

  /** For a server, which makes one view for all the seats that share it. */
  frameWithoutView(seat: Seat | undefined): Omit<Frame<G>, 'view'> {
    const { decisions } = this.game.rules;
    const { pending, turns: turn, ended: outcome } = this;
    const canUndo = seat !== undefined && this.canUndo(seat);
    if (pending === undefined || (pending.seat !== seat && decisions[pending.kind].secret))
      return { turn, outcome, canUndo };
    if (pending.seat !== seat) return { turn, outcome, canUndo, waitingFor: pending.seat };
    const { kind, question } = pending;
    const offer = this.offerFor(pending);
    return { turn, outcome, canUndo, waitingFor: seat, prompt: { kind, question, offer } as Prompt<G> };
  }

  /** The recent log, as this seat may read it. */
  lines(seat: Seat | undefined): LogLine<G>[] {
    return linesFor(this.history.recentLines(), seat);
  }

  /** A spectator's views from the start until now, evenly spaced, for charts. */
  timeline(): { turn: number; view: G['view'] }[] {
    const { rules } = this.game;
    return this.history.moments.map(({ turn, snapshot }) => ({
      turn,
      view: rules.view(rules.restore(this.cast.setup, snapshot), undefined),
    }));
  }

  position(): Position<G> {
    if (this.pending === undefined) return { checkpoint: this.takeCheckpoint(), answers: undefined };
    return { checkpoint: this.checkpoint, answers: this.tape.since(this.checkpoint.answers) };
  }

  save(): Save<G> {
    return {
      parlorSave: SAVE_VERSION,
      game: this.game.id,
      ...this.origin,
      rulesVersion: this.origin.rulesVersion === this.game.version ? this.game.version : null,
      setup: this.cast.setup,
      seats: [...this.occupants],
      botRandom: this.botRandom.save(),
      answers: this.tape.save(),
      checkpoint: this.position().checkpoint,
      midTurn: this.pending !== undefined,
      outcome: this.ended,
      lines: this.history.recentLines(),
      moments: [...this.history.moments],
    };
  }

  /** For storing each answer as it comes: unlike `save`, its cost does not grow with the game. */
  progress(answersFrom: number): Progress<G> {
    const undoer = this.undoPoints.at(-1)?.seat;
    return {
      length: this.tape.length,
      latest: this.tape.since(answersFrom),
      checkpoint: this.position().checkpoint,
      midTurn: this.pending !== undefined,
      outcome: this.ended,
      botRandom: this.botRandom.save(),
      moments: this.history.moments,
      undoPoints: undoer !== undefined && this.canUndo(undoer) ? this.undoPoints : [],
    };
  }

  /** Made once, to be shown and then to judge the answer by. */
  private offerFor(open: OpenDecision<G>): Offer<Answer<G>> {
    if (this.offered?.open !== open) {
      const { seat, kind, question } = open;
      this.offered = { open, offer: this.game.rules.decisions[kind].offer(this.state, seat, question, this.cast) };
    }
    return this.offered.offer;
  }

  private takeCheckpoint(): Checkpoint<G> {
    if (this.checkpoint.turn !== this.turns) this.checkpoint = this.table.checkpoint(this.turns);
    return this.checkpoint;
  }

  private readonly improvise = ({ seat, kind, question }: OpenDecision<G>): { answer: Answer<G> } | undefined => {
    const bot = this.bots[seat];
    return bot && { answer: bot[kind](this.state, seat, question) };
  };

  private proceed(log: Log<G>): void {
    const open = this.pending;
    const given = open && this.improvise(open);
    if (open && given) {
      this.rerunWith(open, given.answer, log);
      return;
    }
    if (this.hasDecisions && this.bots.includes(undefined)) this.takeCheckpoint();
    this.runTurn(log);
  }

  private rerunWith({ seat, kind }: OpenDecision<G>, answer: Answer<G>, log: Log<G>): void {
    this.tape.push([seat, kind, answer]);
    this.table.rewind(this.checkpoint);
    this.runTurn(log);
  }

  private runTurn(log: Log<G>): void {
    const end = this.table.playTurn({ freshFrom: this.tape.length, log, improvise: this.improvise });
    if (this.table.revealed) this.undoPoints = [];
    this.settle(end);
  }

  private settle(end: TurnEnd): void {
    if (end === 'misfit') throw new Error(`The rules of ${this.game.title} ran one turn in two different ways.`);
    if (end === 'runaway') this.abandonTurn();
    if (end !== 'played') return;
    this.turns++;
    this.options.watcher?.turn?.(this.state, this.turns);
    if (this.history.wants(this.turns)) this.history.keep(this.takeCheckpoint());
    this.endIfOver();
  }

  /** A half-played turn cannot be saved, so the game ends where the turn began. */
  private abandonTurn(): void {
    this.table.rewind(this.checkpoint);
    while (this.checkpoint.turn < this.turns) {
      this.table.playTurn({ freshFrom: Number.POSITIVE_INFINITY, log: {} });
      this.checkpoint = this.table.checkpoint(this.checkpoint.turn + 1);
    }
    this.tape.truncate(this.checkpoint.answers);
    this.tell({ text: new RunawayTurn().message });
    this.end(UNFINISHED);
  }

  /** Runs a turn that was under way up to its open decision again, or starts it afresh if its answers no longer fit. */
  private reopenTurn(): void {
    if (this.table.playTurn({ freshFrom: Number.POSITIVE_INFINITY, log: {}, distrust: true }) === 'paused') return;
    this.tape.truncate(this.checkpoint.answers);
    this.table.rewind(this.checkpoint);
    this.tell({ text: 'The answers saved for this turn no longer fit the rules, so the turn starts again.' });
  }

  private endIfOver(): void {
    const outcome = this.game.rules.outcome(this.state);
    if (outcome !== undefined) this.end(outcome);
  }

  private end(outcome: Outcome): void {
    this.ended = outcome;
    this.tell({ text: describeOutcome(outcome, this.names) }, this.turns);
    this.options.watcher?.end?.(this.state, outcome, this.turns);
  }

  private tell({ text, onlyFor, event }: Omit<LogLine<G>, 'turn'>, turn = this.turns + 1): void {
    if (this.options.quiet) return;
    this.history.write({ turn, text, onlyFor });
    this.options.onLine?.({ turn, text, onlyFor, event });
  }
}
