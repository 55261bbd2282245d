import type { Remote } from 'comlink';
import type { MatchWorker } from './match.worker.ts';
import { spawn } from './spawn.ts';

/** Opens something in a new match worker. When `gone` fires, `last` is run and the worker ends. */
export async function inMatchWorker<T>(
  gone: AbortSignal,
  open: (worker: Remote<MatchWorker>) => Promise<T>,
  last?: (opened: T) => Promise<void>,
): Promise<T> {
  const thread = new Worker(new URL('./match.worker.ts', import.meta.url), { type: 'module' });
  const opening = spawn(thread, open).then(([, opened]) => opened);
  const end = (): void => thread.terminate();
  gone.addEventListener('abort', () => opening.then(last).then(end, end));
  return opening;
}
