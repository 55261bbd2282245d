import type { GameRow } from './batch.ts';

/** Enough to measure how closely two setups' games follow each other, however many more are played. */
export const MOST_PAIRS = 50_000;

/** What one game adds to a figure; undefined if the figure leaves it out. */
export type Score = (row: GameRow) => number | undefined;

/** How a game counts towards the reading with this key and value. */
export function scoreFor(key: string, value: number): Score {
  const ended = ({ ending }: GameRow): boolean => ending === 'won' || ending === 'drawn';
  if (key === 'mean') return (row) => (ended(row) ? row.turns : undefined);
  if (key === 'median' || key === 'p95') return (row) => (ended(row) ? Number(row.turns <= value) : undefined);
  if (!key.startsWith('seat')) return ({ ending }) => Number(ending === key);
  const seat = Number(key.slice('seat'.length)) - 1;
  return ({ ending, winners }) => (ending === 'won' ? Number(winners[0] === seat) : undefined);
}

/** How far each game pulls the figure from its value. */
export function pulls(rows: readonly GameRow[], score: Score): Float64Array {
  const scores = new Float64Array(rows.length);
  let sum = 0;
  let counted = 0;
  for (let at = 0; at < rows.length; at++) {
    const scored = score(rows[at]);
    scores[at] = scored ?? Number.NaN;
    if (scored === undefined) continue;
    sum += scored;
    counted++;
  }
  for (let at = 0; at < rows.length; at++) scores[at] = scores[at] - sum / counted || 0;
  return scores;
}

// As if this many more of the games that matter had been unrelated.
const DOUBTED_GAMES = 2;

/**
 * How far two setups' figures rise and fall together, when game for game they have the same seed. A likeness that
 * rests on a few games, as for something rare, is discounted.
 */
export function correlationOf(before: Float64Array, after: Float64Array): number {
  let product = 0;
  let beforeSquares = 0;
  let afterSquares = 0;
  let productSquares = 0;
  for (let at = Math.min(before.length, after.length) - 1; at >= 0; at--) {
    product += before[at] * after[at];
    productSquares += (before[at] * after[at]) ** 2;
    beforeSquares += before[at] ** 2;
    afterSquares += after[at] ** 2;
  }
  if (product === 0) return 0;
  const correlation = product / Math.sqrt(beforeSquares * afterSquares);
  if (correlation < 0) return correlation;
  const gamesThatMatter = product ** 2 / productSquares;
  return (correlation * gamesThatMatter) / (gamesThatMatter + DOUBTED_GAMES);
}
