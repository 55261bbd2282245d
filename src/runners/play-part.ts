import type { GameTypes } from '../engine/types.ts';
import type { Batch } from '../lab/batch.ts';
import { BatchPlayer, type Range } from '../lab/batch-player.ts';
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
const players = new Map<string, BatchPlayer<GameTypes>>();

/** Plays on this thread, one part at a time. */
export async function playPart({ run, source, batch, range }: PartOrder): Promise<Part> {
  const player = players.get(run) ?? new BatchPlayer(await loadErased(source), batch, thinkerFor);
  players.delete(run);
  const start = performance.now();
  const played = await player.play(range);
  // Only now, because a player that failed is left in the middle of a game.
  players.set(run, player);
  for (const oldest of players.keys()) if (players.size > MOST_PLAYERS) players.delete(oldest);
  return { ...played, seconds: (performance.now() - start) / 1000 };
}
