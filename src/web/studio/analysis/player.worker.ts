import '../../no-eval.ts';
import { expose } from 'comlink';
import type { Batch } from '../../../lab/batch.ts';
import { BatchPlayer, type Range } from '../../../lab/batch-player.ts';
import { PlayerPool } from '../../../lab/player-pool.ts';
import type { Part } from '../../../lab/runner.ts';
import { openGame } from '../../open-game.ts';

/** The version being edited, and the one that it is compared with. */
const MOST_PLAYERS = 2;
const pool = new PlayerPool<number>(MOST_PLAYERS, () => performance.now());

const playerWorker = {
  load: async (game: string): Promise<void> => void (await openGame(game)),

  /** Batches with one key differ only in their range. */
  play: (game: string, key: number, batch: Batch, range: Range): Promise<Part> =>
    pool.play(key, range, async () => new BatchPlayer(await openGame(game), batch)),
};
export type PlayerWorker = typeof playerWorker;

expose(playerWorker);
