import type { Game } from '../engine/game.ts';
import type { Position } from '../engine/history.ts';
import type { Ending, GameTypes, Seat } from '../engine/types.ts';
import { isSearch } from './thinker.ts';

/** A range of games as plain JSON. Game `i` depends on the seed and `i` alone, so any range can be played anywhere. */
export interface Batch<G extends GameTypes = GameTypes> {
  readonly setup: G['setup'];
  /** A bot's spec for each seat or, with `lineups`, for each entrant. */
  readonly bots: readonly string[];
  /** Seatings, as indexes into `bots`, that the games take in turn. */
  readonly lineups?: readonly (readonly number[])[];
  readonly seed: number;
  /** The number of the first game. */
  readonly first: number;
  readonly games: number;
  /** Left out, the game's own default applies. */
  readonly maxTurns?: number;
  /** Gather the game's metrics, lead changes and comebacks. */
  readonly detail?: boolean;
  /** Every game goes on from here, with unseen things redealt. Turns are counted from here too. */
  readonly from?: Position<G>;
}

/** A game's number is hashed as 32 bits. */
export const MOST_GAMES = 2 ** 32 - 1;

export interface GameRow {
  readonly game: number;
  readonly ending: Ending;
  readonly winners: readonly Seat[];
  readonly turns: number;
}

/** The game's usual bot in every seat. */
export function defaultBots<G extends GameTypes>(game: Game<G>, setup: G['setup']): string[] {
  return Array<string>(setup.players).fill(game.defaultBot(setup));
}

export const USUAL_GAMES = 10_000;
export const USUAL_SEARCHED_GAMES = 100;

export function usualGames(bots: readonly string[]): number {
  return bots.some(isSearch) ? USUAL_SEARCHED_GAMES : USUAL_GAMES;
}

export function turnLimit<G extends GameTypes>(game: Game<G>, batch: Batch<G>): number {
  return batch.maxTurns ?? game.maxTurns;
}
