import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type * as tasks from './lab.thread.ts';
import { type Reply, unwrap } from './reply.ts';

type Tasks = typeof tasks;
type ValueOf<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>> extends Reply<infer T> ? T : never;

export const MOST_THREADS = 256;

function startPool(count: number): Piscina {
  const require = createRequire(import.meta.url);
  const pool = new (require('piscina') as typeof Piscina)({
    filename: require.resolve('#dist/lab.thread.js'),
    // So that a thread which is ended with its task is replaced, and those waiting behind it still run.
    minThreads: count,
    maxThreads: count,
    // Threads inherit Node's options, and with this one, from `node --eval`, they could load no file.
    execArgv: process.execArgv.some((option) => option.startsWith('--input-type')) ? [] : undefined,
    // Games leave only short-lived garbage. Newer versions of Node would let this space grow on, to no gain.
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
    stricterFIFO: true,
    recordTiming: false,
    // A thread that waits on an atomic runs no event loop, and so would not pass on what a user's bot prints.
    atomics: 'disabled',
  });
  // What belongs to no task, such as the result of one that was just called off. A task's own failure rejects it.
  return pool.on('error', () => {});
}

/** Threads that start when first needed and then stay, without keeping the process alive. */
export class Threads {
  private pool: Piscina | undefined;

  constructor(readonly count: number = availableParallelism()) {}

  get started(): boolean {
    return this.pool !== undefined;
  }

  /** The signal ends the task's thread, so it also stops a game or a bot that never would. */
  async run<Name extends keyof Tasks>(
    name: Name,
    order: Parameters<Tasks[Name]>[0],
    signal?: AbortSignal,
  ): Promise<ValueOf<Name>> {
    this.pool ??= startPool(this.count);
    return unwrap(await this.pool.run(order, { name, signal }));
  }

  async close(): Promise<void> {
    const { pool } = this;
    this.pool = undefined;
    await pool?.destroy();
  }
}
