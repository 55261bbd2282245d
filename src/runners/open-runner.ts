import type { ClusterOptions } from './cluster/cluster-runner.ts';
import type { GameSource } from './game-source.ts';
import { type OpenRunner, ThreadRunner } from './thread-runner.ts';

export interface RunnerOptions extends ClusterOptions {
  /** How many threads; one a core by default. */
  readonly workers?: number;
  /** A PostgreSQL address, to play on a cluster instead. */
  readonly cluster?: string;
}

export async function openRunner(source: GameSource, options: RunnerOptions = {}): Promise<OpenRunner> {
  if (options.cluster === undefined) return new ThreadRunner(source, options.workers);
  const { ClusterRunner } = await import('./cluster/cluster-runner.ts');
  return ClusterRunner.open(source, options.cluster, options);
}
