import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { quantile } from 'simple-statistics';
import { pick, type Random, SeededRandom } from '../../src/engine/random.ts';
import { type Client, type Party, seatPeople } from '../../src/server/testing/client.ts';
import { type Spawned, spawnServer } from '../../src/server/testing/servers.ts';
import type { Row, Rows } from '../measure.ts';

const PEER = 2300;
const REPORT_USAGE = `data:text/javascript,process.on('message', () => process.send(process.resourceUsage()));
process.channel.unref();`;

async function usageOf({ child }: Spawned): Promise<{ cpuSeconds: number; megabytes: number }> {
  child.send('usage');
  const [{ userCPUTime, systemCPUTime, maxRSS }] = await once(child, 'message');
  return { cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 };
}

/** The built command on a new SQLite file, with only its limits on one client lifted. */
async function withServer<T>(use: (server: Spawned) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), 'parlor-'));
  const args = ['--port', '0', '--database', join(folder, 'tables.db'), '--log-level', 'warn'];
  const server = await spawnServer(args, { preload: REPORT_USAGE });
  try {
    return await use(server);
  } finally {
    await server.stop();
    rmSync(folder, { recursive: true });
  }
}

/** A table of people, each on a socket of their own. When its game ends they start another. */
class BusyTable {
  private players: Client[] = [];

  constructor(
    private readonly url: string,
    private readonly party: Party,
    private readonly random: Random,
  ) {}

  async deal(): Promise<this> {
    await Promise.all(this.players.map((player) => player.close()));
    ({ players: this.players } = await seatPeople(this.url, this.party));
    for (const player of this.players) player.received = undefined;
    return this;
  }

  /** Mostly the first choice, which gets on with the game. Resolves to the round trip, in milliseconds. */
  async move(): Promise<number> {
    const player = await this.decider();
    const { choices = [], range } = player.frame.prompt?.offer ?? {};
    const playing = choices.filter(({ resigns }) => !resigns);
    const choice = this.random.below(10) === 0 ? pick(playing, this.random) : playing[0];
    const sent = performance.now();
    await player.answer(choice ? choice.answer : range?.min);
    const roundTrip = performance.now() - sent;
    this.players = [player, ...this.players.filter((other) => other !== player)];
    return roundTrip;
  }

  /** The one who moved last has the latest news, so is asked who is next. */
  private async decider(): Promise<Client> {
    const [last] = this.players;
    if (last.frame.outcome) return (await this.deal()).decider();
    if (last.frame.prompt) return last;
    let found = false;
    await Promise.race(
      this.players.map((player) => player.until(({ frame }) => found || frame?.prompt || frame?.outcome)),
    );
    found = true;
    return this.players.find(({ frame }) => frame.prompt) ?? (await this.deal()).decider();
  }
}

async function dealTables(url: string, count: number, party: Party): Promise<BusyTable[]> {
  const tables: BusyTable[] = [];
  for (let at = 0; at < count; at++) tables.push(await new BusyTable(url, party, SeededRandom.from(2027, at)).deal());
  return tables;
}

async function playEach(tables: readonly BusyTable[], moves: number): Promise<void> {
  await Promise.all(
    tables.map(async (table) => {
      for (let move = 0; move < moves; move++) await table.move();
    }),
  );
}

/** Acknowledged moves a CPU second of the server, after a third as many to warm it up. */
function moveRate(count: number, moves: number, party: Party): Promise<number> {
  return withServer(async (server) => {
    const tables = await dealTables(server.url, count, party);
    await playEach(tables, moves / 3);
    const before = await usageOf(server);
    await playEach(tables, moves);
    return (count * moves) / ((await usageOf(server)).cpuSeconds - before.cpuSeconds);
  });
}

const OPEN_TABLES = 1000;
const BETWEEN_MOVES_MS = 2000;
const PACED_MOVES = 15;
/** Played first, at full speed, so that the tables hold the logs and histories of games well under way. */
const EARLIER_MOVES = 100;

function crowd(party: Party): Promise<Row[]> {
  return withServer(async (server) => {
    const tables = await dealTables(server.url, OPEN_TABLES, party);
    for (let at = 0; at < OPEN_TABLES; at += 100) await playEach(tables.slice(at, at + 100), EARLIER_MOVES);
    const start = performance.now();
    const roundTrips: number[] = [];
    await Promise.all(
      tables.map(async (table, at) => {
        for (let move = 0; move < PACED_MOVES; move++) {
          await sleep(start + (move + at / OPEN_TABLES) * BETWEEN_MOVES_MS - performance.now());
          roundTrips.push(await table.move());
        }
      }),
    );
    const work = `1,000 ${party.game} tables of ${party.people}, a move every 2 s`;
    const { megabytes } = await usageOf(server);
    return [
      { work: `${work}: p99 round trip`, value: quantile(roundTrips, 0.99), unit: 'ms', must: 50, lowerIsBetter: true },
      { work: `${work}: peak memory`, value: megabytes, unit: 'MB', must: 500, lowerIsBetter: true },
    ];
  });
}

export const rows: Rows = async function* () {
  const unit = 'moves/CPU s';
  const pair = { game: 'hoarding', people: 2 };
  const four = { game: 'hoarding', people: 4 };
  const targets = { peer: PEER, must: 2 * PEER, aim: 5 * PEER };
  yield { work: 'Stored moves: 100 hoarding tables of 2', value: await moveRate(100, 600, pair), unit, ...targets };
  yield { work: 'Stored moves: 100 hoarding tables of 4', value: await moveRate(100, 450, four), unit, ...targets };
  yield {
    work: 'Stored moves: 1 hoarding table of 2, a commit each',
    value: await moveRate(1, 12_000, pair),
    unit,
    peer: PEER,
  };
  const crown = { game: 'crown', people: 4 };
  yield { work: 'Stored moves: 100 crown tables of 4', value: await moveRate(100, 150, crown), unit };
  yield* await crowd(four);
};
