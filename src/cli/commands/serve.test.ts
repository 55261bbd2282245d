import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { renderUnicodeCompact } from 'uqr';
import { expect, onTestFinished, test } from 'vitest';
import { playOn, seatPeople } from '../../server/testing/client.ts';
import { expectKillsToLoseNothing } from '../../server/testing/kills.ts';
import { spawnServer } from '../../server/testing/servers.ts';
import { run, scratchFolder } from '../testing/run.ts';

async function serve(args = ['--port', '0'], options = {}) {
  const home = scratchFolder();
  const server = await spawnServer(args, { env: { PARLOR_HOME: home }, ...options });
  onTestFinished(() => server.stop());
  return { ...server, home };
}

test('it serves the app on loopback, keeps tokens out of its log and database, and stops cleanly', async () => {
  const { url, home, output, stop } = await serve(['--port', '0', '--log-level', 'debug']);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(await (await fetch(url)).text()).toContain('<meta name="parlor-server" content="" />');
  const { players } = await seatPeople(url, { game: 'hoarding' });
  await players[0].answer('roll');
  expect(await stop('SIGINT')).toBe(0);
  expect(await players[1].closed).toEqual([1001, 'The server is stopping.']);
  expect(statSync(join(home, 'tables.db')).mode & 0o777).toBe(0o600);
  const kept = readdirSync(home).map((file) => readFileSync(join(home, file), 'latin1'));
  expect(kept.join()).toContain('Bob');
  for (const { token } of players) expect([output.stdout, output.stderr, ...kept].join()).not.toContain(token);
  for (const line of output.stderr.trim().split('\n')) expect(JSON.parse(line).level).toBeLessThan(40);
});

test('with --share it prints the link and its QR code, and tells the app', async () => {
  const link = 'http://gamenight.test:7275';
  const { url, output } = await serve(['--port', '0', '--share', '--public-url', link]);
  expect(output.stdout).toContain(`Friends can join at ${link}\n`);
  for (const row of renderUnicodeCompact(link, { border: 2 }).split('\n')) expect(output.stdout).toContain(row);
  expect(await (await fetch(url)).text()).toContain(`content="${encodeURIComponent(link)}"`);
});

test('a port that was asked for and is taken is an error, and a taken default gives way to the next', async () => {
  const first = await serve([]);
  const second = await serve([]);
  expect(Number(second.port)).toBeGreaterThan(Number(first.port));
  expect(second.output.stdout).toContain('Port 7275 is in use.');
  const { status, stderr } = run(['serve', '--port', first.port]);
  expect([status, stderr]).toEqual([2, `Port ${first.port} is in use. Stop what uses it, or give another --port.\n`]);
});

test.each([
  [['--limit', 'seets=3'], 'There is no setting "seets". Did you mean "seats"?'],
  [['--limit', 'seats=0'], 'seats: Too small'],
  [['--public-url', 'games.example.com'], 'Give a whole address'],
  [['--database', '.'], 'The database cannot be opened'],
  [['--trust-proxy', 'everyone'], 'Give addresses or ranges'],
])('%j is refused with the reason', (args, reason) => {
  const { status, stderr } = run(['serve', '--port', '0', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

test('a database that cannot be reached is named without its password', async () => {
  const closed = createServer().listen(0, '127.0.0.1');
  await once(closed, 'listening');
  const { port } = closed.address();
  await once(closed.close(), 'close');
  const { status, stderr } = run([
    'serve',
    '--port',
    '0',
    '--database',
    `postgres://ann:hunter2@127.0.0.1:${port}/games`,
  ]);
  expect([status, stderr]).toEqual([
    2,
    expect.stringMatching(/^postgres:\/\/127\.0\.0\.1:\d+\/games: .*PostgreSQL is running/),
  ]);
  expect(stderr).not.toContain('hunter2');
});

test('kills during play lose no acknowledged answer', async () => {
  expect(await expectKillsToLoseNothing(join(scratchFolder(), 'tables.db'), 3)).toBeGreaterThanOrEqual(3);
});

test('a search bot thinks on another thread, so other tables play on', async () => {
  const { url, output } = await serve(['--port', '0', '--limit', 'thinkSeconds=120']);
  const other = await seatPeople(url, { game: 'hoarding' });
  const { players } = await seatPeople(url, { game: 'hoarding', people: 1, bots: ['search:rollouts=2000:rounds=100'] });
  const [ann] = players;
  let servedMeanwhile = 0;
  const playing = playOn(ann, () => ann.frame.turn >= 4);
  while (ann.frame.turn < 4) {
    const { frame } = ann;
    await other.players[0].must('hint');
    if (frame.waitingFor === 1 && frame === ann.frame) servedMeanwhile++;
  }
  await playing;
  expect(servedMeanwhile).toBeGreaterThan(1);
  expect(output.stderr).not.toContain('gave no answer');
});

test('a search that runs out of time gives way to the usual bot', async () => {
  const { url, output } = await serve(['--port', '0', '--limit', 'thinkSeconds=1', '--limit', 'rollouts=1000000']);
  const { players } = await seatPeople(url, {
    game: 'hoarding',
    people: 1,
    bots: ['search:rollouts=1000000:rounds=10000'],
  });
  await playOn(players[0], () => output.stderr.includes('gave no answer'));
  expect(output.stderr).toContain('gave no answer');
  const { turn } = players[0].frame;
  await playOn(players[0], () => players[0].frame.turn > turn);
});
