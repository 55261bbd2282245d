import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

export interface Row {
  readonly work: string;
  readonly value: number;
  readonly unit: string;
  /** The fastest peer's rate on the reference machine. */
  readonly peer?: number;
  readonly must?: number;
  readonly aim?: number;
  /** The value is a cost, such as a time or a size. */
  readonly lowerIsBetter?: boolean;
}

/** Each file in `rows/` exports one of these as `rows`. */
export type Rows = () => AsyncIterable<Row> | Iterable<Row>;

export const PARLOR = resolve('dist/parlor.js');

export interface Timed {
  readonly stdout: string;
  readonly seconds: number;
  /** Of all the process's threads, start-up included. */
  readonly cpuSeconds: number;
  readonly megabytes: number;
}

// Memory is sampled, since the peak that the system reports starts at the size of the process that spawned this one.
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
import { writeSync } from 'node:fs';
let peak = 0;
const note = () => (peak = Math.max(peak, process.memoryUsage.rss()));
if (isMainThread) setInterval(note, 100).unref();
if (isMainThread) process.on('exit', () => writeSync(3, JSON.stringify({ ...process.resourceUsage(), peak: note() })));`;

/** Runs a built command to its end. */
export function timeCommand(args: readonly string[], input = ''): Timed {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--import', REPORT_USAGE, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: 2 ** 29,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
  });
  const seconds = (performance.now() - start) / 1000;
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, peak }: NodeJS.ResourceUsage & { peak: number } = JSON.parse(output[3] ?? '');
  return {
    stdout: output[1] ?? '',
    seconds,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: peak / 2 ** 20,
  };
}

/** Turns a CPU second of `parlor simulate` on one worker, start-up included. */
export function simulationRate(options: string): number {
  const args = [PARLOR, 'simulate', ...options.split(' '), '--seed', '2027', '--workers', '1', '--json'];
  const { stdout, cpuSeconds } = timeCommand(args);
  return JSON.parse(stdout).turns / cpuSeconds;
}
