import type { ComponentType, ReactNode } from 'react';
import type { Prompt } from '../../engine/frame.ts';
import type { Game } from '../../engine/game.ts';
import type { Occupant } from '../../engine/save.ts';
import type { Answer, Cast, GameEvent, GameTypes, Outcome, Seat } from '../../engine/types.ts';
import type { Beat } from '../session/playback.ts';
import type { Timeline } from '../session/session.ts';

export interface BoardProps<G extends GameTypes> {
  readonly game: Game<G>;
  readonly cast: Cast<G>;
  readonly seats: readonly Occupant[];
  readonly viewer: Seat | undefined;
  /** While `acting`, the view from before `events`; afterwards, the one that they led to. */
  readonly view: G['view'];
  /** The events of this step that have been told so far. They stay until the next; a jump has its last turn's. */
  readonly events: readonly GameEvent<G>[];
  readonly acting: boolean;
  /** Play is too fast to follow, so a board may leave out what is costly to draw. */
  readonly racing: boolean;
  /** The pace is set that fast, whether or not play is going on. A step may change the whole table: see `OwnFrame`. */
  readonly blurred: boolean;
  /** Rises with each step: a key for restarting animations. */
  readonly step: number;
  /** How many turns have been completed. */
  readonly turn: number;
  readonly timeline: Timeline<G>;
  /** This and the three after it are undefined while `acting`. */
  readonly outcome: Outcome | undefined;
  readonly waitingFor: Seat | undefined;
  /** The viewer's decision. Its offer lists all the legal targets, so a board works out no rule. */
  readonly prompt: Prompt<G> | undefined;
  /** The answer that a hint suggests. */
  readonly hinted: { readonly answer: Answer<G> } | undefined;
  /** A refusal is shown in the dock, and also returned. */
  answer(input: Answer<G>): Promise<string | undefined>;
  /** What the session has to say about a seat, such as `away` or a timer. Show it beside the name. */
  seatStatus(seat: Seat): ReactNode;
}

export type DecisionProps<G extends GameTypes> = BoardProps<G> & { readonly prompt: Prompt<G> };

/** A game's own table: the default export of `games/ID/board.tsx`. */
export interface Board<G extends GameTypes> {
  /** Fills the felt, which is a size container named `stage` on a wide screen and grows with its content on a phone. */
  readonly Table: ComponentType<BoardProps<G>>;
  /** Takes the place of `OfferPanel` in the dock, and can fall back on it. */
  readonly Decision?: ComponentType<DecisionProps<G>>;
  readonly beat?: Beat<G>;
}

const BOARDS = import.meta.glob<{ default: unknown }>('../games/*/board.tsx');

export async function loadBoard<G extends GameTypes>(game: Game<G>): Promise<Board<G>> {
  const load = BOARDS[`../games/${game.id}/board.tsx`] ?? (() => import('./generic-board.tsx'));
  return (await load()).default as Board<G>;
}
