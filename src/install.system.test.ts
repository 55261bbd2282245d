import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';

const INSTALL_GUARD = 900_000;
const root = mkdtempSync(join(tmpdir(), 'parlor-install-'));
const clone = join(root, 'clone');
// Under `npm run`, npm's own variables would point a nested install back at this checkout.
const outside = Object.entries(process.env).filter(
  ([name]) => !/^npm_(?!config_(registry|cache|userconfig)$)/.test(name),
);
const env = { ...Object.fromEntries(outside), NODE_ENV: '', PARLOR_HOME: join(root, 'home') };

const sh = (cwd, command, args, input = '') =>
  execFileSync(command, args, { cwd, env, input, encoding: 'utf8', maxBuffer: 2 ** 28, stdio: 'pipe' });

beforeAll(() => {
  const files = sh('.', 'git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard']).split('\0');
  for (const file of files.filter((path) => existsSync(path))) cpSync(file, join(clone, file));
  sh(clone, 'git', ['init', '--quiet']);
  sh(clone, 'git', ['add', '--all']);
  sh(clone, 'git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '--quiet', '-m', 'Copy']);
});

afterAll(() => rmSync(root, { recursive: true, force: true }));

/** Starts a server in a process group of its own, and checks that it serves the app. */
async function expectToServe(cwd, command, args) {
  const server = spawn(command, args, {
    cwd,
    env: { ...env, BROWSER: 'true' },
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const exited = once(server, 'exit');
  onTestFinished(async () => {
    if (server.exitCode === null) process.kill(-server.pid, 'SIGTERM');
    await exited;
  });
  let url = '';
  for await (const line of createInterface({ input: server.stdout })) {
    url = /http:\/\/\S+/.exec(line)?.[0] ?? '';
    if (url) break;
  }
  const page = await (await fetch(url)).text();
  const script = await fetch(new URL(/<script[^>]+src="([^"]+)"/.exec(page)[1], url));
  expect([script.status, script.headers.get('content-type')]).toEqual([200, expect.stringContaining('javascript')]);
}

it('npm start serves the app from a fresh clone', { timeout: INSTALL_GUARD }, async () => {
  await expectToServe(clone, 'npm', ['start', '--', '--port', '0']);
});

describe.each([
  [
    'a tarball',
    () => join(root, sh(clone, 'npm', ['pack', '--silent', '--pack-destination', root]).trim().split('\n').at(-1)),
  ],
  ['a git URL', () => `git+${pathToFileURL(clone)}`],
])('installed from %s', (source, locate) => {
  const project = join(root, source.replaceAll(' ', '-'));
  const bin = (name) => join(project, 'node_modules/.bin', name);

  beforeAll(() => {
    if (!existsSync(join(clone, 'node_modules'))) sh(clone, 'npm', ['ci', '--include=dev', '--ignore-scripts']);
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    sh(project, 'npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', locate()]);
  }, INSTALL_GUARD);

  it('parlor plays', () => {
    expect(sh(project, bin('parlor'), ['play', 'war', '--seed', '1'], '1\n2\n')).toMatch(/Player \d wins!/);
  });

  it('parlor simulates on threads, and writes a report', () => {
    const args = 'simulate crown --games 50 --workers 2 --json --report report.html'.split(' ');
    expect(JSON.parse(sh(project, bin('parlor'), args)).games).toBe(50);
    expect(readFileSync(join(project, 'report.html'), 'utf8')).toContain('<svg');
  });

  it('parlor serves the app', () => expectToServe(project, bin('parlor'), ['serve', '--port', '0']));

  it('hoarding plays a script', () => {
    sh(project, bin('parlor'), ['init', 'hoarding', 'town', '--preset', 'course']);
    writeFileSync(join(project, 'randoms.txt'), '0 1');
    sh(
      project,
      bin('hoarding'),
      'town/rules.txt town/board.csv randoms.txt --result end.json'.split(' '),
      '2 Ann Bob 4',
    );
    expect(JSON.parse(readFileSync(join(project, 'end.json'), 'utf8')).winners).toEqual(['Bob']);
  });

  it('the library runs, and is typed', () => {
    const program = `import { simulate, war } from 'parlor';
      const { games } = await simulate(war, { games: 20, seed: 1 });
      // @ts-expect-error
      const wrong: string = games;
      console.log(wrong);`;
    writeFileSync(join(project, 'main.ts'), program);
    const tsc = resolve('node_modules/typescript/bin/tsc');
    sh(project, process.execPath, [tsc, ...'--strict --module nodenext --target es2023 main.ts'.split(' ')]);
    expect(sh(project, process.execPath, ['main.js'])).toBe('20\n');
  });
});
