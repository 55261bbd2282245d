import { createPostgresBackend, Worker } from 'bullmq';
import { reply } from '../reply.ts';
import { Threads } from '../threads.ts';
import { connectionTo, QUEUE, unreachable, workerName } from './connection.ts';
import { readOrder } from './order.ts';

export interface WorkerOptions {
  readonly threads?: number;
  /** Hears of trouble that the worker will outlive, such as a lost connection. */
  onTrouble?(error: Error): void;
}

export interface ClusterWorker {
  readonly threads: number;
  /** Finishes the parts in hand, and takes no more. */
  close(): Promise<void>;
}

// A part whose worker has been silent this long is given to another.
const SILENCE_MILLISECONDS = 10_000;
const MOST_LOST_WORKERS = 10;

/** Plays parts from the cluster's queue until it is closed. */
export async function startWorker(url: string, options: WorkerOptions = {}): Promise<ClusterWorker> {
  const threads = new Threads(options.threads);
  const play = async ({ data }: { data: { order: string } }): Promise<string> =>
    JSON.stringify(await reply(async () => threads.run('part', await readOrder(data.order))));
  const worker = new Worker(
    QUEUE,
    play,
    {
      connection: connectionTo(url),
      name: workerName(threads.count),
      autorun: false,
      // One more than the threads, so that none waits on the database.
      concurrency: threads.count + 1,
      lockDuration: SILENCE_MILLISECONDS,
      stalledInterval: SILENCE_MILLISECONDS / 4,
      maxStalledCount: MOST_LOST_WORKERS,
      runRetryDelay: 1000,
    },
    createPostgresBackend,
  );
  let ready = false;
  const trouble = (error: Error): void => (ready ? options.onTrouble?.(error) : undefined);
  worker.on('error', trouble);
  try {
    await worker.waitUntilReady();
  } catch (error) {
    await worker.close(true);
    throw unreachable(error);
  }
  ready = true;
  worker.run().catch(trouble);
  return {
    threads: threads.count,
    async close() {
      await worker.close();
      await threads.close();
    },
  };
}
