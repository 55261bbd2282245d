import '../../no-eval.ts';
import { expose } from 'comlink';
import type { GameTypes } from '../../../engine/types.ts';
import type { Batch } from '../../../lab/batch.ts';
import { BatchPlayer, type Range } from '../../../lab/batch-player.ts';
import type { Part } from '../../../lab/runner.ts';
import { openGame } from '../../open-game.ts';

/** The version being edited, and the one that it is compared with. */
const MOST_PLAYERS = 2;
const players = new Map<number, BatchPlayer<GameTypes>>();

const playerWorker = {
  load: async (game: string): Promise<void> => void (await openGame(game)),

  /** Batches with one key differ only in their range. */
  async play(game: string, key: number, batch: Batch, range: Range): Promise<Part> {
    const player = players.get(key) ?? new BatchPlayer(await openGame(game), batch);
    players.delete(key);
    const start = performance.now();
    const played = await player.play(range);
    players.set(key, player);
    for (const oldest of players.keys()) if (players.size > MOST_PLAYERS) players.delete(oldest);
    return { ...played, seconds: (performance.now() - start) / 1000 };
  },
};
export type PlayerWorker = typeof playerWorker;

expose(playerWorker);
