import type { Batch } from '../../lab/batch.ts';
import { countOf, figure } from '../../lab/figures.ts';
import type { Runner, RunOptions } from '../../lab/runner.ts';
import { openRunner } from '../../runners/open-runner.ts';
import type { ChosenGame } from '../game-choice.ts';
import { plainJson } from '../plain-text.ts';
import type { LabOptions } from './lab-options.ts';
import { ProgressBar } from './progress.ts';

const INTERRUPTED = 130;
const NO_WORKERS = 'Waiting for a worker. Start one of this Parlor version with: parlor worker --cluster URL';

export interface Lab {
  readonly runner: Runner;
  /** Raised by Ctrl-C. Give it to every run, and report what there is. */
  readonly signal: AbortSignal;
  readonly progress: ProgressBar;
}

/** Lends the work a runner and a progress bar, and clears both away before the results are printed. */
export async function runLab<T>(
  { source }: ChosenGame,
  options: LabOptions,
  work: (lab: Lab) => Promise<T>,
): Promise<T> {
  const progress = new ProgressBar();
  const { workers, cluster } = options;
  const onThreads = (threads: number): void =>
    progress.say(threads === 0 ? NO_WORKERS : `The cluster has ${countOf(threads, 'thread')}.`);
  const runner = await openRunner(source, { workers, cluster, onThreads }).catch((error) => {
    progress.stop();
    throw error;
  });
  const stopping = new AbortController();
  const interrupt = (): void => {
    process.exitCode = INTERRUPTED;
    stopping.abort();
  };
  // Not `once`: npm and npx pass on the Ctrl-C that the terminal has already sent.
  process.on('SIGINT', interrupt);
  try {
    return await work({ runner, signal: stopping.signal, progress });
  } finally {
    progress.stop();
    await runner.close();
    process.off('SIGINT', interrupt);
  }
}

/** `runLab` for work that plays one batch. It says so if the batch is stopped short. */
export async function runBatch<T>(
  chosen: ChosenGame,
  options: LabOptions,
  batch: Batch,
  work: (runner: Runner, run: RunOptions) => Promise<T>,
): Promise<{ value: T; seconds: number }> {
  let played = 0;
  const timed = await runLab(chosen, options, async ({ runner, signal, progress }) => {
    const onProgress = ({ games }: { games: number }): void => {
      played = games;
      progress.show(played, batch.games);
    };
    progress.show(0, batch.games);
    return { value: await work(runner, { signal, onProgress }), seconds: progress.seconds };
  });
  if (played < batch.games) console.error(`Stopped after ${figure(played)} of ${countOf(batch.games, 'game')}.`);
  return timed;
}

export function printJson(value: unknown): void {
  console.log(plainJson(value));
}
