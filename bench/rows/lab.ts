import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { startPostgres } from '../../src/runners/testing/postgres.ts';
import { PARLOR, type Row, type Timed, timeCommand } from '../measure.ts';

const SEARCH_PEER = 245;
const MEGA_WAR = 'war --decks 3 --players 5';

function simulate(options: string): Timed {
  return timeCommand([PARLOR, 'simulate', ...options.split(' '), '--seed', '2027', '--json']);
}

function script(code: string): Timed {
  return timeCommand(['--input-type=module', '--eval', `import * as parlor from 'parlor'; ${code}`]);
}

function detailCost(options: string): Row {
  const [plain, detailed] = ['', ' --detail'].map((flag) => simulate(`${options} --workers 1${flag}`).cpuSeconds);
  return { work: `--detail, ${options}`, value: detailed / plain, unit: '× CPU', must: 2, lowerIsBetter: true };
}

/** Weighs the open decision every ten turns of some two-player games, in futures of 50 turns. */
function rollouts(name: string, request: object, bot = ''): Row {
  const { stdout, cpuSeconds } = script(`
    const { hoarding, Match, chooseSetup, weighChoices } = parlor;
    const setup = chooseSetup(hoarding, { ...${JSON.stringify(request)}, players: 2 });
    const bot = { name: 'Bot', bot: hoarding.defaultBot(setup) };
    let rollouts = 0;
    for (let seed = 0; rollouts < 300_000; seed++) {
      const match = Match.start(hoarding, setup, { seats: [bot, bot], seed });
      match.skip(10 * (seed % 8));
      for (const seat of [0, 1]) match.reseat(seat, { name: 'Person' });
      match.advance();
      if (!match.pending) continue;
      for (const choice of weighChoices(match, { rollouts: 2000, rounds: 25, bot: '${bot}' }).choices) rollouts += choice.rollouts;
    }
    console.log(rollouts);`);
  const targets = { peer: SEARCH_PEER, must: 200 * SEARCH_PEER, aim: 600 * SEARCH_PEER };
  return {
    work: `Search, 50-turn rollouts, ${name}`,
    value: Number(stdout) / cpuSeconds,
    unit: 'rollouts/s',
    ...targets,
  };
}

async function* clusterRows(large: string, localSeconds: number): AsyncIterable<Row> {
  const postgres = await startPostgres();
  const worker = spawn(process.execPath, [PARLOR, 'worker', '--cluster', postgres.url, '--workers', '1']);
  try {
    await once(worker.stderr, 'data');
    const seconds = (options: string): number => simulate(`${options} --cluster ${postgres.url}`).seconds;
    yield { work: 'Cluster, 100 games of Mega War', value: seconds(`${MEGA_WAR} --games 100`), unit: 's' };
    yield { work: 'Cluster of one thread, against one local', value: seconds(large) / localSeconds, unit: '× time' };
  } finally {
    worker.kill();
    await once(worker, 'close');
    postgres.stop();
  }
}

export async function* rows(): AsyncIterable<Row> {
  const large = `${MEGA_WAR} --games 120000`;
  const [one, two] = [1, 2].map((workers) => simulate(`${large} --workers ${workers}`).seconds);
  yield { work: 'Two workers against one', value: one / two, unit: '×', must: 1.8 };
  yield { work: '100 games of Mega War, start to end', value: simulate(`${MEGA_WAR} --games 100`).seconds, unit: 's' };
  yield detailCost('war --preset ordinary --games 200000');
  yield detailCost('hoarding --preset course --players 4 --games 20000');
  yield detailCost('hoarding --set trading=no --players 4 --games 2000');
  yield detailCost('hoarding --preset quick --games 20000');
  for (const games of ['10,000', '1,000,000']) {
    const { megabytes } = simulate(`war --preset ordinary --games ${games} --workers 2`);
    yield { work: `Memory, ${games} games on two workers`, value: megabytes, unit: 'MB' };
  }
  yield rollouts('course, by steady', { preset: 'course' });
  yield rollouts('classic, by steady', {}, 'steady');
  yield rollouts('classic, by trader', {});
  for (const games of [100, 60_000]) {
    const options = JSON.stringify({ set: { decks: 3 }, players: 5, games, seed: 2027, workers: 1 });
    const { stdout, cpuSeconds } = script(`console.log((await parlor.simulate(parlor.war, ${options})).turns);`);
    yield { work: `Library, ${games} games of Mega War`, value: Number(stdout) / cpuSeconds, unit: 'battles/s' };
  }
  if (existsSync('/usr/lib/postgresql')) yield* clusterRows(large, one);
}
