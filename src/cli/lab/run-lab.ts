import type { Runner } from '../../lab/runner.ts';
import { ThreadRunner } from '../../runners/thread-runner.ts';
import type { ChosenGame } from '../game-choice.ts';
import type { LabOptions } from './lab-options.ts';
import { ProgressBar } from './progress.ts';

const INTERRUPTED = 130;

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
  const runner = new ThreadRunner(source, options.workers);
  const progress = new ProgressBar();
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

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, undefined, 2));
}
