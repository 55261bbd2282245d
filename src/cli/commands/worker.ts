import type { Command } from 'commander';
import { countOf } from '../../lab/figures.ts';
import { MOST_THREADS } from '../../runners/threads.ts';
import { wholeNumber } from '../options.ts';
import { plainText } from '../plain-text.ts';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM'] as const;

export function define(command: Command): void {
  command
    .requiredOption('--cluster <url>', 'the PostgreSQL database that the cluster shares')
    .option('--workers <n>', 'threads to play on (default: one a core)', wholeNumber(1, MOST_THREADS))
    .action(async ({ cluster, workers }: { cluster: string; workers?: number }) => {
      const { startWorker } = await import('../../runners/cluster/cluster-worker.ts');
      let lastTrouble = '';
      const worker = await startWorker(cluster, {
        threads: workers,
        onTrouble({ message }) {
          if (message !== lastTrouble) console.error(plainText(`Trouble with the cluster, trying again: ${message}`));
          lastTrouble = message;
        },
      });
      const stopped = new Promise((resolve) => {
        for (const signal of STOP_SIGNALS) process.on(signal, resolve);
      });
      console.error(`Taking batches on ${countOf(worker.threads, 'thread')}. Ctrl-C stops.`);
      await stopped;
      console.error('Finishing the games in hand. Ctrl-C again leaves them to another worker.');
      for (const signal of STOP_SIGNALS) process.removeAllListeners(signal);
      await worker.close();
    });
}
