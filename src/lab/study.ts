import { type Batch, USUAL_GAMES, usualGames } from './batch.ts';
import type { BatchResult } from './result.ts';
import type { Runner } from './runner.ts';

/** What every batch of a question has in common. */
export type Terms = Pick<Batch, 'seed' | 'maxTurns' | 'detail'> & { readonly games?: number };

/** A default number of games, cut down as `simulate`'s is where a slow bot plays. */
export function usualFor(games: number, setups: readonly Pick<Batch, 'bots'>[]): number {
  return (games * usualGames(setups.flatMap(({ bots }) => bots))) / USUAL_GAMES;
}

export interface StudyOptions {
  /** Ends the work early, with what there is. */
  readonly signal?: AbortSignal;
  /** Games played and planned, over all setups. The plan may change. */
  onProgress?(played: number, planned: number): void;
}

// Enough that workers never wait between batches, and few enough that each keeps its tables set up.
const BATCHES_AT_ONCE = 4;

/** Plays batches a few at a time, in order. A batch that a signal forestalls has no result. */
export async function playAll(
  runner: Runner,
  batches: readonly Batch[],
  { signal, onProgress }: StudyOptions,
): Promise<(BatchResult | undefined)[]> {
  const results = batches.map((): BatchResult | undefined => undefined);
  const planned = batches.reduce((sum, { games }) => sum + games, 0);
  let played = 0;
  let next = 0;
  async function work(): Promise<void> {
    while (next < batches.length && !signal?.aborted) {
      const at = next++;
      let counted = 0;
      const count = ({ games }: BatchResult): void => {
        played += games - counted;
        counted = games;
        onProgress?.(played, planned);
      };
      results[at] = await runner.run(batches[at], { signal, onProgress: count }).catch((error: unknown) => {
        next = batches.length;
        throw error;
      });
    }
  }
  await Promise.all(Array.from({ length: BATCHES_AT_ONCE }, work));
  return results;
}
