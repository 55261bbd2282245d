import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const INSTALLED = '/usr/lib/postgresql';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as { port: number };
  await once(server.close(), 'close');
  return port;
}

/** PostgreSQL will not run as root. */
function account() {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string) => Number(execFileSync('id', [flag, 'postgres'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

/** Starts a throwaway PostgreSQL on loopback, from Debian's binaries. */
export async function startPostgres() {
  const newest = Math.max(...readdirSync(INSTALLED).map(Number));
  const folder = mkdtempSync(join(tmpdir(), 'parlor-postgres-'));
  const user = account();
  if (user) chownSync(folder, user.uid, user.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(INSTALLED, `${newest}`, 'bin', program), ['-D', 'data', ...args], { ...user, cwd: folder });
  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=off`;
  run('initdb', '--username=parlor', '--auth=trust', '--encoding=UTF8', '--no-locale', '--no-sync');
  run('pg_ctl', '--log=log', '-o', settings, 'start');
  return {
    url: `postgres://parlor@127.0.0.1:${port}/postgres`,
    restart: () => run('pg_ctl', '--log=log', '--mode=fast', 'restart'),
    stop() {
      run('pg_ctl', '--mode=immediate', 'stop');
      rmSync(folder, { recursive: true });
    },
  };
}
