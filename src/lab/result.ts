import { ENDINGS, type Ending, type Outcome } from '../engine/types.ts';
import type { DetailSums } from './detail.ts';
import { addSums } from './exact-sums.ts';
import type { LengthCounts } from './lengths.ts';

/** What a range of games came to, as plain JSON. Results add up to the same in any order. */
export interface BatchResult {
  games: number;
  turns: number;
  readonly endings: Record<Ending, number>;
  /** Games won outright, by seat. */
  readonly wins: number[];
  /** Of won and drawn games. */
  readonly lengths: LengthCounts;
  detail: DetailSums;
}

export function emptyResult(players: number): BatchResult {
  const endings = { won: 0, drawn: 0, cycle: 0, unfinished: 0 };
  return { games: 0, turns: 0, endings, wins: Array<number>(players).fill(0), lengths: {}, detail: {} };
}

export function addGame(result: BatchResult, { ending, winners }: Outcome, turns: number): void {
  result.games++;
  result.turns += turns;
  result.endings[ending]++;
  if (ending === 'won') result.wins[winners[0]]++;
  if (ending === 'won' || ending === 'drawn') result.lengths[turns] = (result.lengths[turns] ?? 0) + 1;
}

/** Adds `part` into `total`, and returns `total`. */
export function addResult(total: BatchResult, part: BatchResult): BatchResult {
  total.games += part.games;
  total.turns += part.turns;
  for (const ending of ENDINGS) total.endings[ending] += part.endings[ending];
  for (const [seat, wins] of part.wins.entries()) total.wins[seat] += wins;
  for (const turns in part.lengths) total.lengths[turns] = (total.lengths[turns] ?? 0) + part.lengths[turns];
  for (const [key, sums] of Object.entries(part.detail)) {
    if (Object.hasOwn(total.detail, key)) addSums(total.detail[key], sums);
    else total.detail[key] = [...sums];
  }
  return total;
}
