import { type Remote, wrap } from 'comlink';

/** Waits for a worker's first call, which would otherwise hang for ever if the worker's script could not load. */
export async function spawn<W, T>(worker: Worker, first: (remote: Remote<W>) => Promise<T>): Promise<[Remote<W>, T]> {
  const remote = wrap<W>(worker);
  const failed = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error('Part of Parlor could not be loaded. Reload the page.'));
  });
  return [remote, await Promise.race([first(remote), failed])];
}
