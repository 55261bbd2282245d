import type { Frame } from '../../engine/frame.ts';
import type { Game } from '../../engine/game.ts';
import { type LogLine, MOST_LINES } from '../../engine/history.ts';
import type { Occupant } from '../../engine/save.ts';
import type { SourceFile } from '../../engine/source-file.ts';
import type { Answer, Cast, GameTypes, Seat } from '../../engine/types.ts';
import { Listeners } from '../listeners.ts';

export type Timeline<G extends GameTypes> = readonly { readonly turn: number; readonly view: G['view'] }[];

/** One step of a game, as the person at this screen may see it. Plain data. */
export interface Update<G extends GameTypes> {
  readonly seats: readonly Occupant[];
  /** Whose view this is; undefined for a spectator's. */
  readonly viewer: Seat | undefined;
  readonly frame: Frame<G>;
  /** What happened since the last update. The screen acts these out one by one, and then shows the frame. */
  readonly lines: readonly LogLine<G>[];
  /** The lines are the whole recent log, and nothing is acted out: after loading, reconnecting or seeking. */
  readonly jump?: boolean;
  /** Left out while it has not changed. */
  readonly timeline?: Timeline<G>;
  /** Nobody has to decide, so `advance` would play on. */
  readonly ready?: boolean;
  /** The device must go to this seat, who then calls `claim`. Until then the frame is a spectator's. */
  readonly handTo?: Seat;
}

/** Where a game runs, as screens see it. They leave out the control for whatever a session lacks. */
export interface Session<G extends GameTypes> {
  readonly game: Game<G>;
  readonly setup: Cast<G>['setup'];
  readonly feed: Feed<G>;
  /** Answers the viewer's prompt, and resolves to the reason if it is refused. */
  answer(input: unknown): Promise<string | undefined>;
  undo?(): void;
  hint?(): Promise<Answer<G> | undefined>;
  /** Plays on by so many turns, or with Infinity by as many as fit in a moment. A session without it sets its own pace. */
  advance?(turns: number): Promise<void>;
  claim?(seat: Seat): void;
  /** A save that the terminal can open. */
  save?(): Promise<SourceFile>;
}

/** Carries a session's updates to its screen. One who subscribes late first hears the game as it stands. */
export class Feed<G extends GameTypes> {
  private readonly listeners = new Listeners<Update<G>>();
  private whole: Update<G>;

  constructor(first: Update<G>) {
    this.whole = { ...first, jump: true };
  }

  get current(): Update<G> {
    return this.whole;
  }

  publish(update: Update<G>): void {
    const lines = update.jump ? update.lines : [...this.whole.lines, ...update.lines].slice(-MOST_LINES);
    this.whole = { ...update, lines, jump: true, timeline: update.timeline ?? this.whole.timeline };
    this.listeners.tell(update);
  }

  subscribe(listener: (update: Update<G>) => void): () => void {
    listener(this.whole);
    return this.listeners.subscribe(listener);
  }
}
