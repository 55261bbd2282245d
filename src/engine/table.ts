import type { Random } from './random.ts';
import type { Answer, EventType, GameTypes, Kind, Question, Seat } from './types.ts';

/** One function a kind, so that each call site in the rules stays monomorphic. */
export type Asks<G extends GameTypes> = {
  readonly [K in Kind<G>]: (seat: Seat, question: Question<G, K>) => Answer<G, K>;
};

/** An entry is missing when nobody listens, so `table.log.rent?.({ ... })` builds nothing. */
export type Log<G extends GameTypes> = {
  readonly [T in EventType<G>]?: (data: G['events'][T], onlyFor?: Seat) => void;
};

/** All that rules may touch outside their own state. */
export interface Table<G extends GameTypes> {
  readonly random: Random;
  readonly ask: Asks<G>;
  readonly log: Log<G>;
  /** Something hidden was seen, so undo stops here. Rolls need not say so. */
  reveal(): void;
  /** Charges the turn's budget, so that content which loops ends its own game and nothing else. */
  step(): void;
}

const STEPS_PER_TURN = 100_000;

/** Unwinds a turn that has spent its budget. The game then counts as unfinished. */
export class RunawayTurn extends Error {
  constructor() {
    super(`One turn took more than ${STEPS_PER_TURN} steps, so the game was stopped.`);
  }
}

export abstract class BudgetedTable {
  protected steps = 0;

  step(): void {
    if (++this.steps > STEPS_PER_TURN) throw new RunawayTurn();
  }
}

export function asksFrom<G extends GameTypes>(
  kinds: readonly Kind<G>[],
  asker: (kind: Kind<G>) => (seat: Seat, question: Question<G>) => Answer<G>,
): Asks<G> {
  return Object.fromEntries(kinds.map((kind) => [kind, asker(kind)])) as Asks<G>;
}
