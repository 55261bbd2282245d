import { startTransition, useEffect, useState } from 'react';

/**
 * Loads once for each mounting, and is undefined until then. A failure is thrown to the nearest `Failure`.
 * The signal fires when the screen goes, so that a worker or a socket can be closed.
 */
export function useLoaded<T>(load: (gone: AbortSignal) => Promise<T>): T | undefined {
  const [result, setResult] = useState<{ value: T } | { error: unknown }>();
  useEffect(() => {
    const leaving = new AbortController();
    const start = async (): Promise<T> => load(leaving.signal);
    start().then(
      // A whole screen takes a while to render, and a transition lets the browser in between its parts.
      (value) => startTransition(() => setResult({ value })),
      (error: unknown) => setResult({ error }),
    );
    return () => leaving.abort();
  }, []);
  if (result && 'error' in result) throw result.error;
  return result?.value;
}
