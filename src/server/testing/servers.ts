import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

/** One address plays every part, far faster than people do. */
export const ROOMY = { messagesPerSecond: 1e6, requestsPerMinute: 1e6, tablesPerHour: 1e6, socketsPerClient: 1e6 };

export interface Spawned {
  readonly child: ChildProcess;
  readonly url: string;
  readonly port: string;
  readonly output: { stdout: string; stderr: string };
  /** Resolves to the exit status. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Runs the built `parlor serve`, and resolves once it has printed its URL. `preload` is given a channel to this process. */
export async function spawnServer(
  args: string[],
  { limits = ROOMY as object, env = {}, preload = '' } = {},
): Promise<Spawned> {
  const limitArgs = Object.entries(limits).flatMap(([key, value]) => ['--limit', `${key}=${value}`]);
  const node = preload ? ['--import', preload] : [];
  const child = spawn(process.execPath, [...node, resolve('dist/parlor.js'), 'serve', ...args, ...limitArgs], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe', preload ? 'ipc' : 'ignore'],
  });
  const exited = once(child, 'close');
  const output = { stdout: '', stderr: '' };
  child.stderr?.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  await new Promise<void>((ready, failed) => {
    child.stdout?.setEncoding('utf8').on('data', (text) => {
      output.stdout += text;
      if (output.stdout.includes('Ctrl+C')) ready();
    });
    void exited.then(() => failed(new Error(`The server stopped: ${output.stderr}`)));
  });
  const [url, port] = output.stdout.match(/http:\/\/\S+:(\d+)/) as RegExpMatchArray;
  const stop = async (signal: NodeJS.Signals = 'SIGTERM'): Promise<number | null> => {
    child.kill(signal);
    return (await exited)[0];
  };
  return { child, url, port, output, stop };
}
