import type { Offer } from './decision.ts';
import type { Answer, GameTypes, Kind, Outcome, Question, Seat } from './types.ts';

export type Prompt<G extends GameTypes> = {
  [K in Kind<G>]: { readonly kind: K; readonly question: Question<G, K>; readonly offer: Offer<Answer<G, K>> };
}[Kind<G>];

/** All that one seat, or a spectator, may know of a match now. Plain JSON. */
export interface Frame<G extends GameTypes> {
  /** How many turns have been completed. */
  readonly turn: number;
  readonly view: G['view'];
  readonly outcome?: Outcome;
  /** Left out when the open decision is another seat's secret. */
  readonly waitingFor?: Seat;
  /** The open decision, when it is this seat's. */
  readonly prompt?: Prompt<G>;
  readonly canUndo: boolean;
}
