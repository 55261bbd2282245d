import type { Bot } from './bot.ts';
import { kindsOf } from './decision.ts';
import type { Rules } from './game.ts';
import type { Watcher } from './metrics.ts';
import type { Random } from './random.ts';
import { type Asks, asksFrom, BudgetedTable, type Log, RunawayTurn, type Table } from './table.ts';
import { type GameTypes, type Outcome, UNFINISHED } from './types.ts';

/** Plays with seats that answer at once: nothing is copied, validated or recorded. One table serves many games. */
export class DirectTable<G extends GameTypes> extends BudgetedTable implements Table<G> {
  readonly ask: Asks<G>;
  readonly log: Log<G>;
  /** How many turns the last `play` took. */
  turns = 0;
  private state: G['state'] = undefined;

  constructor(
    private readonly rules: Rules<G>,
    bots: readonly Bot<G>[],
    readonly random: Random,
    private readonly watcher?: Watcher<G>,
  ) {
    super();
    this.log = watcher?.on ?? {};
    this.ask = asksFrom<G>(kindsOf(rules.decisions), (kind) => {
      const answerers = bots.map((bot) => bot[kind]);
      const [only] = answerers;
      // V8 can inline a function that never varies.
      if (answerers.every((each) => each === only)) return (seat, question) => only(this.state, seat, question);
      return (seat, question) => answerers[seat](this.state, seat, question);
    });
  }

  reveal(): void {}

  /** Plays the state on to the end of its game, or for `maxTurns`. */
  play(state: G['state'], maxTurns: number): Outcome {
    this.state = state;
    this.turns = 0;
    this.watcher?.start?.(state);
    let outcome = UNFINISHED;
    try {
      outcome = this.playTurns(state, maxTurns);
    } catch (error) {
      if (!(error instanceof RunawayTurn)) throw error;
    }
    this.watcher?.end?.(state, outcome, this.turns);
    return outcome;
  }

  private playTurns(state: G['state'], maxTurns: number): Outcome {
    const { rules, watcher } = this;
    for (;;) {
      const outcome = rules.outcome(state);
      if (outcome !== undefined) return outcome;
      if (this.turns >= maxTurns) return UNFINISHED;
      this.steps = 0;
      rules.playTurn(state, this);
      this.turns++;
      watcher?.turn?.(state, this.turns);
    }
  }
}
