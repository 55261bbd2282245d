import type { RandomState } from './random.ts';
import type { Recorded } from './tape.ts';
import type { GameEvent, GameTypes, Seat } from './types.ts';

/** A game as it stood between two turns. */
export interface Checkpoint<G extends GameTypes> {
  /** How many turns had been played. */
  readonly turn: number;
  readonly snapshot: G['snapshot'];
  readonly random: RandomState;
  /** How many answers had been given. */
  readonly answers: number;
}

/** A point in a game as plain data, secrets included. */
export interface Position<G extends GameTypes> {
  readonly checkpoint: Checkpoint<G>;
  /** The answers so far in a turn that waits on a decision; undefined between turns. */
  readonly answers: readonly Recorded[] | undefined;
}

export interface LogLine<G extends GameTypes> {
  /** The turn in which it happened, from 1. */
  readonly turn: number;
  readonly text: string;
  readonly onlyFor?: Seat;
  /** For animation, as it happens. Histories keep only the text, so that saves outlive changes to a game's events. */
  readonly event?: GameEvent<G>;
}

export function linesFor<G extends GameTypes>(lines: readonly LogLine<G>[], seat: Seat | undefined): LogLine<G>[] {
  return lines.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === seat);
}

export const MOST_LINES = 400;
export const MOST_MOMENTS = 48;

/** The recent log and evenly spaced checkpoints, of bounded size however long the game. */
export class History<G extends GameTypes> {
  private stride = 1;

  constructor(
    private readonly lines: LogLine<G>[] = [],
    public moments: Checkpoint<G>[] = [],
  ) {
    if (moments.length > 1) this.stride = Math.max(1, moments[1].turn - moments[0].turn);
  }

  write(line: LogLine<G>): void {
    if (this.lines.push(line) >= 2 * MOST_LINES) this.lines.splice(0, MOST_LINES);
  }

  recentLines(): LogLine<G>[] {
    return this.lines.slice(-MOST_LINES);
  }

  wants(turn: number): boolean {
    return turn % this.stride === 0;
  }

  keep(moment: Checkpoint<G>): void {
    if (this.moments.push(moment) <= MOST_MOMENTS) return;
    this.stride *= 2;
    this.moments = this.moments.filter(({ turn }) => this.wants(turn));
  }

  forgetAfter(lastTurn: number): void {
    this.moments = this.moments.filter(({ turn }) => turn <= lastTurn);
  }
}
