import { randomUUID } from 'node:crypto';
import type { Batch } from '../lab/batch.ts';
import type { BatchResult } from '../lab/result.ts';
import { type Crew, type Part, type Runner, type RunOptions, runInParts } from '../lab/runner.ts';
import { isSlowBot, isUsersBot } from '../lab/thinker.ts';
import { type GameSource, isOwnGame, loadErased } from './game-source.ts';
import { type PartOrder, playPart } from './play-part.ts';
import { Threads } from './threads.ts';
import { watching } from './watchdog.ts';

/** A runner that holds threads or connections. */
export interface OpenRunner extends Runner {
  close(): Promise<void>;
}

const PARTS_PER_THREAD = 4;
const PART_SECONDS = 0.1;
// One batch is a poor guide to the next, so a first part is kept small.
const FIRST_PART_SECONDS = 0.01;
const MOST_FIRST_GAMES = 64;

// Starting threads takes longer than a small batch does, so one is begun here and handed over if it drags on.
const SMALL_BATCH = 2000;
const SECONDS_HERE = 0.15;
const TURNS_HERE = 100_000;

/** Plays batches on this machine's cores. */
export class ThreadRunner implements OpenRunner {
  private readonly threads: Threads;
  private secondsHere = 0;
  /** In the latest part of any batch. It spares each of a sweep's many small batches a slow start. */
  private secondsAGame = Number.POSITIVE_INFINITY;
  private playingHere: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly source: GameSource,
    workers?: number,
  ) {
    this.threads = new Threads(workers);
  }

  run(batch: Batch, options?: RunOptions): Promise<BatchResult> {
    const { source, threads } = this;
    const run = randomUUID();
    const small = batch.games <= SMALL_BATCH && !isOwnGame(source) && !batch.bots.some(isSlowBot);
    const watched = batch.bots.some(isUsersBot);
    const firstGames = Math.min(MOST_FIRST_GAMES, FIRST_PART_SECONDS / this.secondsAGame, batch.games / threads.count);
    const crew: Crew = {
      parts: PARTS_PER_THREAD * threads.count,
      seconds: PART_SECONDS,
      firstGames: Math.max(1, Math.ceil(firstGames)),
      play: async (range, signal) => {
        const order = { run, source, batch, range };
        if (watched) return watching(signal, (watch, stop) => threads.run('part', { ...order, watch }, stop));
        const part = (small ? await this.queueHere(order) : undefined) ?? (await threads.run('part', order, signal));
        this.secondsAGame = part.seconds / range.games;
        return part;
      },
    };
    return runInParts(batch, crew, options);
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  private queueHere(order: PartOrder): Promise<Part | undefined> {
    const part = this.playingHere.then(() => this.playHere(order));
    this.playingHere = part.catch(() => {});
    return part;
  }

  /** Undefined if the part is one for the threads. A long game is cut short, since this thread must hear Ctrl-C. */
  private async playHere(order: PartOrder): Promise<Part | undefined> {
    if (this.threads.started || this.secondsHere > SECONDS_HERE) return undefined;
    const limit = order.batch.maxTurns ?? (await loadErased(this.source)).maxTurns;
    const part = await playPart({ ...order, batch: { ...order.batch, maxTurns: Math.min(limit, TURNS_HERE) } });
    const cutShort = limit > TURNS_HERE && part.result.endings.unfinished > 0;
    this.secondsHere += cutShort ? Number.POSITIVE_INFINITY : part.seconds;
    return cutShort ? undefined : part;
  }
}
