import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

export const ROOMY = { messagesPerSecond: 1e6, requestsPerMinute: 1e6, tablesPerHour: 1e6, socketsPerClient: 1e6 };

/** Runs the built `parlor serve` on loopback, and resolves once it has printed its URL. */
export async function spawnServer(args, { limits = ROOMY, env = {}, node = [] } = {}) {
  const limitArgs = Object.entries(limits).flatMap(([key, value]) => ['--limit', `${key}=${value}`]);
  const child = spawn(process.execPath, [...node, resolve('dist/parlor.js'), 'serve', ...args, ...limitArgs], {
    env: { ...process.env, ...env },
    stdio: ['ignore', 'pipe', 'pipe', ...(node.length > 0 ? ['ipc'] : [])],
  });
  const exited = once(child, 'close');
  const server = {
    child,
    stdout: '',
    stderr: '',
    url: '',
    port: '',
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
  child.stderr.setEncoding('utf8').on('data', (text) => (server.stderr += text));
  await new Promise((ready, failed) => {
    child.stdout.setEncoding('utf8').on('data', (text) => {
      server.stdout += text;
      if (server.stdout.includes('Ctrl+C')) ready();
    });
    exited.then(() => failed(new Error(`The server stopped: ${server.stderr}`)));
  });
  [server.url, server.port] = server.stdout.match(/http:\/\/\S+:(\d+)/);
  return server;
}
