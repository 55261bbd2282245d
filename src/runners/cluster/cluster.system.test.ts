import { resolve } from 'node:path';
import { createPostgresBackend, Queue } from 'bullmq';
import { afterAll, expect, it } from 'vitest';
import { run } from '../../cli/testing/run.ts';
import { eventually, results, startCommand } from '../../cli/testing/running.ts';
import { war } from '../../games/war/game.ts';
import { batchOf } from '../../lab/testing/games.ts';
import { startPostgres } from '../testing/postgres.ts';
import { connectionTo, QUEUE } from './connection.ts';

const postgres = await startPostgres();
const queue = new Queue(QUEUE, { connection: connectionTo(postgres.url) }, createPostgresBackend);
queue.on('error', () => {});

afterAll(async () => {
  await queue.close();
  postgres.stop();
});

async function startWorker() {
  const worker = startCommand(['worker', '--cluster', postgres.url, '--workers', '1']);
  await worker.says('Taking batches');
  return worker;
}

const simulate = (games) => ['simulate', 'war', '--games', `${games}`, '--seed', '4', '--detail', '--json'];
const onCluster = (args) => startCommand([...args, '--cluster', postgres.url]);
const jobsLeft = () => queue.getJobCountByTypes('waiting', 'active', 'completed', 'failed');

async function partUnderWay() {
  const large = async () => (await queue.getActive()).some(({ data }) => JSON.parse(data.order).range.games > 300);
  await eventually(large).toBe(true);
}

it('a run waits for its first worker, gives the same results as a local one, and leaves nothing behind', async () => {
  const running = onCluster(simulate(3000));
  await running.says('Waiting for a worker');
  const workers = await Promise.all([startWorker(), startWorker()]);
  expect(results(await running.ended)).toEqual(results(run(simulate(3000))));
  expect(await jobsLeft()).toBe(0);
  workers[0].child.kill('SIGTERM');
  expect((await workers[0].ended).status).toBe(0);
});

it('a run gives the same results when a worker is killed part-way', async () => {
  const doomed = await startWorker();
  const running = onCluster(simulate(30_000));
  await partUnderWay();
  doomed.child.kill('SIGKILL');
  await doomed.ended;
  expect(await queue.getActiveCount()).toBeGreaterThan(0);
  await startWorker();
  expect(results(await running.ended)).toEqual(results(run(simulate(30_000))));
});

it('a run outlives a restart of the database', async () => {
  await startWorker();
  const running = onCluster(simulate(30_000));
  await partUnderWay();
  postgres.restart();
  expect(results(await running.ended)).toEqual(results(run(simulate(30_000))));
});

it('Ctrl-C takes the waiting parts back', async () => {
  const running = onCluster(simulate(1000));
  await eventually(() => queue.getWaitingCount()).toBe(4);
  running.child.kill('SIGINT');
  expect((await running.ended).status).toBe(130);
  expect(await jobsLeft()).toBe(0);
});

it("users' own games and bots are refused", async () => {
  const game = await onCluster(['simulate', '--game', resolve('examples/pig.js')]).ended;
  expect(game).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot run your own game') });
  const bot = await onCluster(['simulate', 'war', '--seats', `random,${resolve('examples/bot.py')}`]).ended;
  expect(bot).toMatchObject({ status: 2, stderr: expect.stringContaining('cannot run your own bot') });
});

it.each([
  ['a module as its game', { source: `file://${resolve('examples/pig.js')}` }, 'never code'],
  ['a program as a bot', { batch: batchOf(war, { bots: [resolve('examples/bot.py')] }) }, 'never code'],
  ['other rules', { rulesVersion: war.version + 1 }, 'same Parlor'],
])('a worker refuses a job with %s', async (_name, change, message) => {
  await startWorker();
  const order = {
    run: 'x',
    source: 'war',
    rulesVersion: war.version,
    batch: batchOf(war),
    range: { first: 0, games: 1 },
  };
  const job = await queue.add('part', { order: JSON.stringify({ ...order, ...change }) });
  await eventually(async () => (await queue.getJob(job.id)).returnvalue ?? '').toContain(message);
  await job.remove();
});

it.each(['worker', 'simulate war'])('%s says why a database cannot be used, without its password', (command) => {
  const url = postgres.url.replace('parlor@', 'parlor:hunter2@').replace(/postgres$/, 'missing');
  const { status, stderr } = run([...command.split(' '), '--cluster', url]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('database "missing" does not exist')]);
  expect(stderr).not.toContain('hunter2');
});

it('a comparison and a sweep, whose batches overlap, give the same results as local ones', async () => {
  await startWorker();
  for (const study of ['compare war --vs jokers=yes', 'sweep war --vary faceDown=1..5']) {
    const args = `${study} --preset ordinary --games 100 --seed 4 --json`.split(' ');
    expect(results(await onCluster(args).ended)).toEqual(results(run(args)));
  }
});
