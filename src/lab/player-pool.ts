import type { GameTypes } from '../engine/types.ts';
import type { BatchPlayer, Range } from './batch-player.ts';
import type { Part } from './runner.ts';

type Player = Pick<BatchPlayer<GameTypes>, 'play'>;

/** One thread's players, kept from part to part of their runs, since a new one is slow to warm up. */
export class PlayerPool<Run> {
  private readonly players = new Map<Run, Player>();

  /** `most` is how many runs may take turns without losing their players. The clock is in milliseconds. */
  constructor(
    private readonly most: number,
    private readonly now: () => number,
  ) {}

  async play(run: Run, range: Range, makePlayer: () => Promise<Player>): Promise<Part> {
    const { players } = this;
    const player = players.get(run) ?? (await makePlayer());
    players.delete(run);
    const start = this.now();
    const played = await player.play(range);
    // Only now, because a player that failed is left in the middle of a game.
    players.set(run, player);
    for (const oldest of players.keys()) if (players.size > this.most) players.delete(oldest);
    return { ...played, seconds: (this.now() - start) / 1000 };
  }
}
