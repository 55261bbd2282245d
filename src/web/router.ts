import { useSyncExternalStore } from 'react';

/** `#/new/war?seed=7` is the screen `new`, the id `war` and a query. */
export interface Route {
  readonly screen: string;
  readonly id: string;
  readonly query: URLSearchParams;
}

export function parseRoute(hash: string): Route {
  const [path, query] = hash.replace(/^#\/?/, '').split('?');
  const [screen, id = ''] = path.split('/');
  return { screen, id, query: new URLSearchParams(query) };
}

/** Goes to a route such as `/play/ID`. */
export function navigate(path: string): void {
  location.hash = path;
}

function onHashChange(listener: () => void): () => void {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

export function useHash(): string {
  return useSyncExternalStore(onHashChange, () => location.hash);
}
