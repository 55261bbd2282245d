import type { Batch } from '../lab/batch.ts';
import { BatchPlayer, type Range } from '../lab/batch-player.ts';
import { PlayerPool } from '../lab/player-pool.ts';
import type { Part } from '../lab/runner.ts';
import { thinkerFor } from './bot-specs.ts';
import { type GameSource, loadErased } from './game-source.ts';

/** Some games to play, as plain JSON. */
export interface PartOrder {
  /** The same for every part of one run, and for no other. */
  readonly run: string;
  readonly source: GameSource;
  readonly batch: Batch;
  readonly range: Range;
}

const MOST_PLAYERS = 8;
const pool = new PlayerPool<string>(MOST_PLAYERS, () => performance.now());

/** Plays on this thread, one part at a time. */
export function playPart({ run, source, batch, range }: PartOrder): Promise<Part> {
  return pool.play(run, range, async () => new BatchPlayer(await loadErased(source), batch, thinkerFor));
}
