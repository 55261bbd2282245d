import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { PARLOR } from './run.ts';

/** Starts a built command, and kills it if it outlives the test. */
export function startCommand(args) {
  const child = spawn(process.execPath, [PARLOR, ...args]);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (piece) => (output[name] += piece));
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill('SIGKILL');
    await ended;
  });
  return { child, ended, says: (text) => eventually(() => output.stderr).toContain(text) };
}

export function eventually(look) {
  return expect.poll(look, { timeout: 120_000, interval: 20 });
}

/** What `--json` printed, but for the one field that may differ between runs. */
export function results({ status, stdout, stderr }) {
  expect(status, stderr).toBe(0);
  const { seconds: _, ...rest } = JSON.parse(stdout);
  return rest;
}
