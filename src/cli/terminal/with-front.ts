import { constants } from 'node:os';
import type { Front, Scene } from './front.ts';
import { LineFront } from './line-front.ts';
import { Quit, type Streams } from './screen.ts';
import { ScreenFront } from './screen-front.ts';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

export function processStreams(): Streams {
  return { input: process.stdin, output: process.stdout, errors: process.stderr };
}

/** Whether to take over the screen, rather than print plain lines. */
function isScreen({ input, output }: Streams): boolean {
  return Boolean(input.isTTY && output.isTTY) && !process.env.NO_COLOR && process.env.TERM !== 'dumb';
}

/** What is left in view once the terminal has been given back, however the work ended. */
export interface Farewell {
  scene?: Scene;
  notes?: readonly string[];
}

/** Does some work on the front that suits the streams. Leaving, by key or by signal, only sets the exit status. */
export async function withFront(
  streams: Streams,
  work: (front: Front, farewell: Farewell) => Promise<void>,
): Promise<void> {
  const front = isScreen(streams) ? new ScreenFront(streams) : new LineFront(streams);
  const farewell: Farewell = {};
  const leave = (signal: NodeJS.Signals): void => front.interrupt(new Quit(128 + constants.signals[signal]));
  for (const signal of SIGNALS) process.once(signal, leave);
  try {
    await work(front, farewell);
  } catch (error) {
    if (!(error instanceof Quit)) throw error;
    process.exitCode = error.status;
  } finally {
    for (const signal of SIGNALS) process.off(signal, leave);
    front.close(farewell.scene);
    for (const note of farewell.notes ?? []) streams.errors.write(`${note}\n`);
  }
}
