import type { Game } from '../engine/game.ts';
import { InputError } from '../engine/problems.ts';
import type { GameTypes } from '../engine/types.ts';
import type { Batch, GameRow } from './batch.ts';
import type { Runner, RunOptions } from './runner.ts';
import { shareOf } from './statistics.ts';
import { type Summary, summarise, summaryJson } from './summary.ts';

const MOST_LINEUPS = 2000;

function* tables(entrants: number, size: number, from = 0): Generator<number[]> {
  if (size === 0) yield [];
  for (let first = from; size > 0 && first <= entrants - size; first++) {
    for (const rest of tables(entrants, size - 1, first + 1)) yield [first, ...rest];
  }
}

/**
 * Every table that the entrants can make up, in every rotation, and both ways round so that nobody always follows the
 * same bot. Where there are more seats than entrants, the entrants repeat.
 */
export function lineupsFor(entrants: number, players: number): number[][] {
  const lineups: number[][] = [];
  for (const table of tables(entrants, Math.min(entrants, players))) {
    for (const order of table.length > 2 ? [table, table.toReversed()] : [table]) {
      for (const shift of order.keys()) {
        lineups.push(Array.from({ length: players }, (_, seat) => order[(seat + shift) % order.length]));
      }
    }
    if (lineups.length > MOST_LINEUPS) {
      const cause = `${entrants} bots at tables of ${players} can be seated in more than ${MOST_LINEUPS} ways.`;
      throw new InputError({ cause, mend: 'Enter fewer bots, or play them in pairs with --players 2.' });
    }
  }
  return lineups;
}

/** All the entrants at one table, as far as the game allows. */
export function tableSize<G extends GameTypes>({ setups: { players } }: Game<G>, entrants: readonly string[]): number {
  return Math.max(players.min, Math.min(players.max, entrants.length));
}

/** The batch's bots become entrants, and its games are rounded up so that every seating is played equally often. */
export function tournamentBatch<G extends GameTypes>(batch: Batch<G>): Batch<G> {
  if (batch.bots.length < 2) {
    throw new InputError({
      cause: 'A tournament needs two bots or more.',
      mend: 'List them, as in --seats steady,random.',
    });
  }
  const lineups = lineupsFor(batch.bots.length, batch.setup.players);
  return { ...batch, lineups, games: Math.ceil(batch.games / lineups.length) * lineups.length };
}

export interface Entrant {
  readonly bot: string;
  readonly games: number;
  readonly wins: number;
  /** Of the won games that it sat in, with its 95% interval. */
  readonly share: number;
  readonly low: number;
  readonly high: number;
  readonly winsBySeat: readonly number[];
  /** For each entrant, the games that this one won with that one at the table. */
  readonly winsOver: readonly number[];
}

export interface Tournament {
  readonly summary: Summary;
  /** In the order given. */
  readonly entrants: readonly Entrant[];
  /** The share that each would have if all were equally strong. */
  readonly even: number;
}

/** Plays a batch from `tournamentBatch`. Every game has its own dice, so the games are independent trials. */
export async function playTournament<G extends GameTypes>(
  game: Game<G>,
  batch: Batch<G>,
  runner: Runner,
  options: RunOptions = {},
): Promise<Tournament> {
  const { bots, setup, lineups = [[...bots.keys()]] } = batch;
  const present = lineups.map((lineup) => [...new Set(lineup)]);
  const records = bots.map(() => ({
    games: 0,
    decided: 0,
    winsBySeat: Array<number>(setup.players).fill(0),
    winsOver: bots.map(() => 0),
  }));
  const tally = ({ game: number, ending, winners: [seat] }: GameRow): void => {
    const table = present[number % lineups.length];
    for (const entrant of table) records[entrant].games++;
    if (ending !== 'won') return;
    const winner = records[lineups[number % lineups.length][seat]];
    winner.winsBySeat[seat]++;
    for (const entrant of table) {
      records[entrant].decided++;
      if (records[entrant] !== winner) winner.winsOver[entrant]++;
    }
  };
  const onRows = (rows: readonly GameRow[]): void => {
    for (const row of rows) tally(row);
    options.onRows?.(rows);
  };
  const result = await runner.run(batch, { ...options, onRows });
  const entrants = records.map(({ decided, ...record }, at) => {
    const wins = record.winsBySeat.reduce((sum, each) => sum + each, 0);
    const { value: share, low, high } = shareOf(wins, decided);
    return { bot: bots[at], wins, share, low, high, ...record };
  });
  return { summary: summarise(game, batch, result), entrants, even: 1 / present[0].length };
}

export function tournamentJson({ summary, entrants, even }: Tournament): object {
  return { ...summaryJson(summary), even, bots: entrants };
}
