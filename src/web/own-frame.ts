import { type ReactNode, startTransition, useEffect, useLayoutEffect, useRef, useState } from 'react';

const waiting = new Set<() => void>();
let awaitingFrame = false;

function runNext(): void {
  const [job] = waiting;
  waiting.delete(job);
  awaitingFrame = false;
  if (waiting.size > 0) awaitFrame();
  job?.();
}

function awaitFrame(): void {
  if (!awaitingFrame) requestAnimationFrame(() => setTimeout(runNext));
  awaitingFrame = true;
}

/**
 * Runs one job between two frames. The browser styles, lays out and paints all of a frame's changes in one task, so
 * large changes take turns, and keys are heard between them. A job that is already waiting keeps its place.
 */
export function inOwnFrame(job: () => void): void {
  waiting.add(job);
  awaitFrame();
}

export function callOff(job: () => void): void {
  waiting.delete(job);
}

/** Shows its latest children, but while `lagging` only once their turn for a frame has come. */
export function OwnFrame({ lagging = true, children }: { lagging?: boolean; children: ReactNode }): ReactNode {
  const [turn, setTurn] = useState(0);
  const [takeTurn] = useState(() => () => startTransition(() => setTurn((count) => count + 1)));
  const committed = useRef({ turn, children });
  const shown = lagging && turn === committed.current.turn ? committed.current.children : children;
  useLayoutEffect(() => {
    committed.current = { turn, children: shown };
    if (shown !== children) inOwnFrame(takeTurn);
  });
  useEffect(() => () => callOff(takeTurn), []);
  return shown;
}
