import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createPostgresBackend, Queue } from 'bullmq';
import { InputError } from '../../engine/problems.ts';
import type { Batch } from '../../lab/batch.ts';
import type { BatchResult } from '../../lab/result.ts';
import { type Crew, type Part, type RunOptions, runInParts } from '../../lab/runner.ts';
import type { GameSource } from '../game-source.ts';
import type { PartOrder } from '../play-part.ts';
import { type Reply, unwrap } from '../reply.ts';
import type { OpenRunner } from '../thread-runner.ts';
import { connectionTo, QUEUE, threadsOf, unreachable } from './connection.ts';
import { refuseCode, writeOrder } from './order.ts';

export interface ClusterOptions {
  /** Hears how many threads the cluster's workers have, at first and whenever that changes. */
  onThreads?(threads: number): void;
}

const PARTS_PER_THREAD = 4;
const PART_SECONDS = 1;
const POLL_MILLISECONDS = 25;
const POLLS_PER_COUNT = 40;
const PATIENCE_SECONDS = 60;
// Results that nobody collects, because their command was killed.
const UNCOLLECTED = { age: 3600 };

function openQueue(url: string) {
  return new Queue(
    QUEUE,
    { connection: connectionTo(url), streams: { events: { maxLen: 100 } } },
    createPostgresBackend,
  );
}

interface Waiter {
  resolve(part: Reply<Part>): void;
  reject(error: unknown): void;
}

/** Plays batches on the workers that share a PostgreSQL database. With none there, it waits for one. */
export class ClusterRunner implements OpenRunner {
  private readonly awaited = new Map<string, Waiter>();
  private readonly chores = new Set<Promise<unknown>>();
  private threads: number | undefined;
  private collecting = false;
  private closed = false;

  static async open(source: GameSource, url: string, options: ClusterOptions = {}): Promise<ClusterRunner> {
    refuseCode(source);
    const runner = new ClusterRunner(source, openQueue(url), options);
    try {
      await runner.countThreads();
      return runner;
    } catch (error) {
      await runner.close();
      throw unreachable(error);
    }
  }

  private constructor(
    private readonly source: GameSource,
    private readonly queue: ReturnType<typeof openQueue>,
    private readonly options: ClusterOptions,
  ) {
    // A lost connection also fails the next query, which is where it is dealt with.
    queue.on('error', () => {});
  }

  async run(batch: Batch, options?: RunOptions): Promise<BatchResult> {
    const { source } = this;
    refuseCode(source, batch.bots);
    const run = randomUUID();
    const threads = (): number => this.threads || 1;
    const crew: Crew = {
      get parts() {
        return PARTS_PER_THREAD * threads();
      },
      seconds: PART_SECONDS,
      play: async (range, signal) => unwrap(await this.order({ run, source, batch, range }, signal)),
    };
    return runInParts(batch, crew, options);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.allSettled(this.chores);
    await this.queue.close();
  }

  private order(order: PartOrder, signal: AbortSignal): Promise<Reply<Part>> {
    const jobId = `${order.run}-${order.range.first}`;
    const options = { jobId, removeOnComplete: UNCOLLECTED, removeOnFail: UNCOLLECTED };
    const added = this.patiently(async () => this.queue.add('part', { order: await writeOrder(order) }, options));
    return new Promise((resolve, reject) => {
      this.awaited.set(jobId, { resolve, reject });
      signal.addEventListener('abort', () => {
        this.awaited.delete(jobId);
        this.chore(added.then(() => this.queue.remove(jobId)));
      });
      added.catch(reject);
      if (!this.collecting) this.chore(this.collect());
    });
  }

  /** Work that nobody waits for, but that should be done before the connection closes. */
  private chore(work: Promise<unknown>): void {
    const done: Promise<unknown> = work.catch(() => {}).then(() => this.chores.delete(done));
    this.chores.add(done);
  }

  /** Asks, rather than listens, so that no result is missed while a connection is down. */
  private async collect(): Promise<void> {
    this.collecting = true;
    try {
      for (let polls = 1; this.awaited.size > 0; polls++) {
        await sleep(POLL_MILLISECONDS);
        if (polls % POLLS_PER_COUNT === 0) await this.patiently(() => this.countThreads());
        const finished = await this.patiently(() => this.queue.getRanges(['completed', 'failed'], 0, -1));
        await Promise.all(finished.filter((jobId) => this.awaited.has(jobId)).map((jobId) => this.deliver(jobId)));
      }
    } catch (error) {
      for (const { reject } of this.awaited.values()) reject(error);
      this.awaited.clear();
    } finally {
      this.collecting = false;
    }
  }

  private async deliver(jobId: string): Promise<void> {
    const job = await this.patiently(() => this.queue.getJob(jobId));
    const awaited = this.awaited.get(jobId);
    this.awaited.delete(jobId);
    this.chore(this.queue.remove(jobId));
    if (job?.returnvalue) return awaited?.resolve(JSON.parse(job.returnvalue));
    const cause = `A worker could not play its part: ${job?.failedReason ?? 'the job was removed'}.`;
    awaited?.reject(new InputError({ cause, mend: 'Run the same seed without --cluster to see more.' }));
  }

  private async countThreads(): Promise<void> {
    const workers = await this.queue.getWorkers();
    const threads = workers.reduce((sum, { rawname }) => sum + threadsOf(rawname), 0);
    if (threads !== this.threads) this.options.onThreads?.(threads);
    this.threads = threads;
  }

  /** A run of hours should outlive a restart of the database. */
  private async patiently<T>(query: () => Promise<T>): Promise<T> {
    for (let waited = 0; ; waited++) {
      try {
        return await query();
      } catch (error) {
        if (this.closed || waited >= PATIENCE_SECONDS) throw unreachable(error);
        await sleep(1000);
      }
    }
  }
}
