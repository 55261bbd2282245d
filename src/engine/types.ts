/** A place at the table, counted from 0. */
export type Seat = number;

/** Plain JSON that holds all a game needs to start, content included. Never changed once made. */
export interface BaseSetup {
  readonly players: number;
  readonly settings: object;
}

/** The types that one game works with. All but `state` are plain JSON. */
export interface GameTypes {
  setup: BaseSetup;
  state: unknown;
  snapshot: unknown;
  view: unknown;
  /** Each type of event, and what it carries. */
  events: Record<string, unknown>;
  /** Each kind of decision, with its question and answer. */
  asks: Record<string, { question: unknown; answer: unknown }>;
}

export type Kind<G extends GameTypes> = keyof G['asks'] & string;
export type Question<G extends GameTypes, K extends Kind<G> = Kind<G>> = G['asks'][K]['question'];
export type Answer<G extends GameTypes, K extends Kind<G> = Kind<G>> = G['asks'][K]['answer'];

export type EventType<G extends GameTypes> = keyof G['events'] & string;
export type GameEvent<G extends GameTypes> = {
  [T in EventType<G>]: { readonly type: T; readonly data: G['events'][T] };
}[EventType<G>];

export const ENDINGS = ['won', 'drawn', 'cycle', 'unfinished'] as const;
export type Ending = (typeof ENDINGS)[number];

export interface Outcome {
  /** `won` has one winner; `drawn` has none or several. */
  readonly ending: Ending;
  readonly winners: readonly Seat[];
}

export const UNFINISHED: Outcome = { ending: 'unfinished', winners: [] };

export function wonBy(winners: readonly Seat[]): Outcome {
  return { ending: winners.length === 1 ? 'won' : 'drawn', winners };
}

/** What it takes to put a game into words. */
export interface Cast<G extends GameTypes> {
  readonly setup: G['setup'];
  readonly names: readonly string[];
}
