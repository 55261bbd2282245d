import type { GameTypes } from '../engine/types.ts';
import type { Batch, GameRow } from './batch.ts';
import type { Played, Range } from './batch-player.ts';
import { addResult, type BatchResult, emptyResult } from './result.ts';

export interface RunOptions {
  /** Ends the run early. Its result is then that of the batch's first so many games. */
  readonly signal?: AbortSignal;
  /** The result is the run's own, and goes on growing. */
  onProgress?(soFar: BatchResult): void;
  /** Hears of every game, in order, some at a time. */
  onRows?(rows: readonly GameRow[]): void;
}

/** Plays one game's batches somewhere: on threads, in a browser's workers or on a cluster. Runs may overlap. */
export interface Runner<G extends GameTypes = GameTypes> {
  run(batch: Batch<G>, options?: RunOptions): Promise<BatchResult>;
}

export interface Part extends Played {
  /** How long the playing took, waiting aside. */
  readonly seconds: number;
}

/** Those who play a batch's parts. */
export interface Crew {
  /** How many parts to have on order: a few for each worker, so that one long game holds nobody up. */
  readonly parts: number;
  /** How long a part should take. */
  readonly seconds: number;
  /** How many games to order at a time until the first have been timed; one by default. */
  readonly firstGames?: number;
  /** The signal says that the part is no longer wanted. */
  play(range: Range, signal: AbortSignal): Promise<Part>;
}

// The first few games are a poor guide to the rest.
const FASTEST_GROWTH = 8;
// Each part carries the whole setup, so in a long run they grow, up to this many times their usual length.
const LONGEST_PART = 4;

function partSize(crew: Crew, played: number, seconds: number, left: number): number {
  if (played === 0) return Math.min(left, crew.firstGames ?? 1);
  const partSeconds = Math.min(LONGEST_PART * crew.seconds, Math.max(crew.seconds, seconds / 25));
  const timely = Math.min(FASTEST_GROWTH * played, (partSeconds * played) / seconds);
  // Parts shrink towards the end, so that the workers finish together.
  return Math.min(left, Math.ceil(Math.max(timely / 8, Math.min(timely, left / crew.parts))));
}

/** Deals a batch out in parts that take about equally long, and adds them up in order. */
export async function runInParts(batch: Batch, crew: Crew, options: RunOptions = {}): Promise<BatchResult> {
  const { signal, onProgress, onRows } = options;
  const total = emptyResult(batch.setup.players);
  const orders: { part: Promise<Part>; wanted: AbortController }[] = [];
  let ordered = 0;
  let seconds = 0;
  let interrupt = (): void => {};
  const onAbort = (): void => interrupt();
  signal?.addEventListener('abort', onAbort);
  try {
    while (total.games < batch.games && !signal?.aborted) {
      while (ordered < batch.games && orders.length < crew.parts) {
        const games = partSize(crew, total.games, seconds, batch.games - ordered);
        const wanted = new AbortController();
        const part = crew.play({ first: batch.first + ordered, games, rows: onRows !== undefined }, wanted.signal);
        // A failure is raised when its part's turn comes, so the earliest game's is the one reported.
        part.catch(() => {});
        orders.push({ part, wanted });
        ordered += games;
      }
      const part = await new Promise<Part | undefined>((resolve, reject) => {
        interrupt = () => resolve(undefined);
        orders[0].part.then(resolve, reject);
      });
      if (part === undefined) break;
      orders.shift();
      seconds += part.seconds;
      addResult(total, part.result);
      onRows?.(part.rows);
      onProgress?.(total);
    }
    return total;
  } finally {
    signal?.removeEventListener('abort', onAbort);
    // Last first, so that no worker takes up a waiting part as its own is called off.
    for (const { wanted } of orders.reverse()) wanted.abort();
  }
}
