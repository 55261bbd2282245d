import type { Bot } from './bot.ts';
import { kindsOf } from './decision.ts';
import { DirectTable } from './direct-table.ts';
import type { Rules } from './game.ts';
import type { Position } from './history.ts';
import { restoreRandom } from './keyed-random.ts';
import type { Watcher } from './metrics.ts';
import type { Random } from './random.ts';
import { type Asks, asksFrom, BudgetedTable, type Log, RunawayTurn, type Table } from './table.ts';
import type { Recorded } from './tape.ts';
import { type Answer, type GameTypes, type Outcome, type Seat, UNFINISHED } from './types.ts';

/** Replays a turn to its open decision, redeals what that seat has not seen, and finishes with fresh dice and bots. */
class ForkingTable<G extends GameTypes> extends BudgetedTable implements Table<G>, Random {
  readonly ask: Asks<G>;
  readonly log: Log<G> = {};
  // Rules may keep `random` in a local across an ask, so the object stays and its source changes.
  readonly random: Random = this;
  private source: Random;
  private state: G['state'] = undefined;
  private answers: readonly Recorded[] = [];
  private used = 0;
  private first: Answer<G> | undefined;

  constructor(
    private readonly rules: Rules<G>,
    bots: readonly Bot<G>[],
    fresh: Random,
  ) {
    super();
    this.source = fresh;
    this.ask = asksFrom<G>(kindsOf(rules.decisions), (kind) => (seat, question) => {
      const at = this.used++;
      if (at < this.answers.length) return this.answers[at][2];
      if (at === this.answers.length) {
        this.source = fresh;
        rules.redeal(this.state, seat, fresh);
        if (this.first !== undefined) return this.first;
      }
      return bots[seat][kind](this.state, seat, question);
    });
  }

  below(n: number): number {
    return this.source.below(n);
  }

  reveal(): void {}

  /** False if the turn ran away. */
  finishTurn(state: G['state'], past: Random, answers: readonly Recorded[], first: Answer<G> | undefined): boolean {
    this.state = state;
    this.source = past;
    this.answers = answers;
    this.first = first;
    this.used = 0;
    this.steps = 0;
    try {
      this.rules.playTurn(state, this);
      return true;
    } catch (error) {
      if (error instanceof RunawayTurn) return false;
      throw error;
    }
  }
}

export interface PlayedOut<G extends GameTypes> {
  readonly state: G['state'];
  /** `unfinished` when the turns ran out first. */
  readonly outcome: Outcome;
  readonly turns: number;
}

/** Plays possible futures of a position. None of them knows a hidden card or a die yet to be rolled. */
export class Playout<G extends GameTypes> {
  private readonly fork: ForkingTable<G>;
  private readonly direct: DirectTable<G>;
  private original: { readonly snapshot: G['snapshot']; readonly state: G['state'] } | undefined;

  /** `random` redeals and rolls. The watcher hears whole turns only. */
  constructor(
    private readonly rules: Rules<G>,
    private readonly setup: G['setup'],
    bots: readonly Bot<G>[],
    private readonly random: Random,
    watcher?: Watcher<G>,
  ) {
    this.fork = new ForkingTable(rules, bots, random);
    this.direct = new DirectTable(rules, bots, random, watcher);
  }

  /** Plays at most `maxTurns` turns, a turn under way included. `first`, which must be legal, meets the open decision. */
  from({ checkpoint, answers }: Position<G>, maxTurns: number, first?: Answer<G>): PlayedOut<G> {
    const state = this.stateOf(checkpoint.snapshot);
    const spectator: Seat | undefined = undefined;
    if (answers === undefined) this.rules.redeal(state, spectator, this.random);
    else if (!this.fork.finishTurn(state, restoreRandom(checkpoint.random), answers, first)) {
      return { state, outcome: UNFINISHED, turns: 0 };
    }
    const begun = answers === undefined ? 0 : 1;
    const outcome = this.direct.play(state, maxTurns - begun);
    return { state, outcome, turns: begun + this.direct.turns };
  }

  private stateOf(snapshot: G['snapshot']): G['state'] {
    const { rules, setup } = this;
    if (rules.copy === undefined) return rules.restore(setup, snapshot);
    if (this.original === undefined || this.original.snapshot !== snapshot) {
      this.original = { snapshot, state: rules.restore(setup, snapshot) };
    }
    return rules.copy(this.original.state);
  }
}
