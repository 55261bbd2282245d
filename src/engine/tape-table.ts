import { judgeAnswer, kindsOf, type OpenDecision } from './decision.ts';
import type { Game } from './game.ts';
import type { Checkpoint } from './history.ts';
import { restoreRandom } from './keyed-random.ts';
import type { SavableRandom } from './random.ts';
import { type Asks, asksFrom, BudgetedTable, type Log, RunawayTurn, type Table } from './table.ts';
import type { Tape } from './tape.ts';
import type { Answer, Cast, GameTypes, Kind, Question, Seat } from './types.ts';

/** How a run of one turn stopped. `misfit`: the recorded answers are not the ones that the rules ask for. */
export type TurnEnd = 'played' | 'paused' | 'misfit' | 'runaway';

/** Thrown in place of an Error, which would cost a stack trace at every pause. */
class Unwind {
  constructor(readonly end: TurnEnd) {}
}
const PAUSE = new Unwind('paused');
const MISFIT = new Unwind('misfit');

export interface TurnRun<G extends GameTypes> {
  /** Told of what happens once this many of the game's answers have been used; earlier events were told before. */
  readonly freshFrom: number;
  readonly log: Log<G>;
  /** Recorded answers come from outside, so each is judged before it is used. */
  readonly distrust?: boolean;
  /** Answers past the end of the tape, or returns undefined to pause. */
  improvise?(open: OpenDecision<G>): { readonly answer: Answer<G> } | undefined;
}

/** A table that takes its answers from a tape, and unwinds the turn where the tape runs out. */
export class TapeTable<G extends GameTypes> extends BudgetedTable implements Table<G> {
  readonly ask: Asks<G>;
  log: Log<G> = {};
  state: G['state'];
  /** How many of the tape's answers have been used. */
  cursor = 0;
  /** The decision at which the last run paused. */
  open: OpenDecision<G> | undefined;
  /** Whether the last run showed something hidden that no earlier run had. */
  revealed = false;
  private run: TurnRun<G> = { freshFrom: 0, log: {} };

  constructor(
    private readonly game: Game<G>,
    private readonly cast: Cast<G>,
    private readonly tape: Tape,
    state: G['state'],
    public random: SavableRandom,
  ) {
    super();
    this.state = state;
    this.ask = asksFrom<G>(
      kindsOf(game.rules.decisions),
      (kind) => (seat, question) => this.meet(seat, kind, question),
    );
  }

  reveal(): void {
    if (this.cursor >= this.run.freshFrom) this.revealed = true;
  }

  checkpoint(turn: number): Checkpoint<G> {
    return { turn, snapshot: this.game.rules.save(this.state), random: this.random.save(), answers: this.cursor };
  }

  rewind({ snapshot, random, answers }: Checkpoint<G>): void {
    this.state = this.game.rules.restore(this.cast.setup, snapshot);
    this.random = restoreRandom(random, this.random);
    this.cursor = answers;
    this.open = undefined;
  }

  playTurn(run: TurnRun<G>): TurnEnd {
    this.run = run;
    this.log = this.cursor >= run.freshFrom ? run.log : {};
    this.steps = 0;
    this.revealed = false;
    try {
      this.game.rules.playTurn(this.state, this);
      return 'played';
    } catch (error) {
      if (error instanceof Unwind) return error.end;
      if (error instanceof RunawayTurn) return 'runaway';
      throw error;
    }
  }

  private meet(seat: Seat, kind: Kind<G>, question: Question<G>): Answer<G> {
    const open = { seat, kind, question };
    const answer = this.cursor < this.tape.length ? this.recall(open) : this.record(open);
    if (++this.cursor === this.run.freshFrom) this.log = this.run.log;
    return answer;
  }

  private recall(open: OpenDecision<G>): Answer<G> {
    const [seat, kind, answer] = this.tape.at(this.cursor);
    if (seat !== open.seat || kind !== open.kind) throw MISFIT;
    if (!this.run.distrust) return answer;
    const verdict = judgeAnswer(this.game.rules.decisions, this.state, open, answer, this.cast);
    if (verdict.refusal !== undefined) throw MISFIT;
    return verdict.answer;
  }

  private record(open: OpenDecision<G>): Answer<G> {
    const given = this.run.improvise?.(open);
    if (given === undefined) {
      this.open = open;
      throw PAUSE;
    }
    this.tape.push([open.seat, open.kind, given.answer]);
    return given.answer;
  }
}
