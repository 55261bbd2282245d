import { InputError, type Problem } from '../engine/problems.ts';

// No timer fires on a thread whose bot is looping. So the thread leaves its deadline, and what to say if it misses
// that, in memory that the thread which gave it the task can read.

const DEADLINE_BYTES = 8;
/** Several times the longest path that a system allows. */
const PROBLEM_BYTES = 2 ** 14;
const LOOK_MS = 250;
/** A thread that is not stuck reports a late bot itself. */
const GRACE_SECONDS = 1;

export interface Watched {
  readonly watch?: SharedArrayBuffer;
}

function partsOf(watch: SharedArrayBuffer): { deadline: BigInt64Array; problem: Buffer } {
  return { deadline: new BigInt64Array(watch, 0, 1), problem: Buffer.from(watch, DEADLINE_BYTES) };
}

/** Runs a task on another thread, and ends it with an `InputError` if it misses a deadline that it has set. */
export async function watching<T>(
  signal: AbortSignal | undefined,
  run: (watch: SharedArrayBuffer, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const watch = new SharedArrayBuffer(DEADLINE_BYTES + PROBLEM_BYTES);
  const { deadline, problem } = partsOf(watch);
  const stuck = new AbortController();
  const looks = setInterval(() => {
    const due = Atomics.load(deadline, 0);
    if (due === 0n || process.hrtime.bigint() < due) return;
    stuck.abort(new InputError(JSON.parse(problem.toString('utf8', 0, problem.indexOf(0)))));
  }, LOOK_MS);
  try {
    return await run(watch, signal ? AbortSignal.any([signal, stuck.signal]) : stuck.signal);
  } catch (error) {
    throw stuck.signal.reason ?? error;
  } finally {
    clearInterval(looks);
  }
}

let current: ReturnType<typeof partsOf> | undefined;

/** For a thread, as it starts a task. */
export function submitTo({ watch }: Watched): void {
  current = watch && partsOf(watch);
}

export function setDeadline(seconds: number, problem: Problem): void {
  if (current === undefined) return;
  current.problem.write(`${JSON.stringify(problem)}\0`);
  Atomics.store(current.deadline, 0, process.hrtime.bigint() + BigInt(Math.ceil((seconds + GRACE_SECONDS) * 1e9)));
}

export function clearDeadline(): void {
  if (current) Atomics.store(current.deadline, 0, 0n);
}
