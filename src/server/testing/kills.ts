import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { SeededRandom } from '../../engine/random.ts';
import { Tape } from '../../engine/tape.ts';
import { loadErased } from '../../runners/game-source.ts';
import { Archive } from '../archive.ts';
import { Store } from '../storage/store.ts';
import { Client, seatPeople } from './client.ts';
import { spawnServer } from './servers.ts';

const TABLES = 6;

/** Each seat's answers, as the database alone has them. */
export async function storedAnswers(database, table) {
  const store = await Store.open(database, console);
  try {
    const { match } = (await new Archive(store, loadErased).load(table)).table.play;
    const all = new Tape(match.save().answers).since(0);
    return match.seats.map((_, seat) => all.filter(([by]) => by === seat).map(([, , answer]) => answer));
  } finally {
    await store.close();
  }
}

/** Answers until the socket drops or the game ends, and notes each answer that is acknowledged. */
async function answerOn(client, acknowledged, onAck) {
  for (;;) {
    await client.until(({ frame }) => frame.prompt || frame.outcome);
    if (client.frame.outcome) return;
    const { seq } = client.picture;
    const answer = await client.must('hint');
    await client.must('answer', { seq, answer });
    acknowledged.push([seq, answer]);
    onAck();
  }
}

/** Kills the server again and again while tables are in full play. Resolves to the number of answers acknowledged. */
export async function expectKillsToLoseNothing(database, kills) {
  const random = SeededRandom.from(7);
  const tables = [];
  for (let kill = 0; kill < kills; kill++) {
    const server = await spawnServer(['--port', '0', '--database', database]);
    onTestFinished(() => server.stop('SIGKILL'));
    const seats = [];
    for (const table of tables.filter(({ over }) => !over)) {
      for (const { token, acknowledged } of table.seats) {
        const client = await Client.join(server.url, table.id, token);
        expect(client.picture.seq).toBeGreaterThan(acknowledged.at(-1)?.[0] ?? -1);
        table.over = client.frame.outcome !== undefined;
        if (!table.over) seats.push({ client, acknowledged });
      }
    }
    while (seats.length < 2 * TABLES) {
      const { table: id, players } = await seatPeople(server.url, { game: 'hoarding' });
      const held = players.map((client) => ({ client, token: client.token, acknowledged: [] }));
      tables.push({ id, seats: held });
      seats.push(...held);
    }
    let playing = [];
    await new Promise((underWay) => {
      playing = seats.map(({ client, acknowledged }) =>
        answerOn(client, acknowledged, underWay).catch((error) => expect(error.message).toMatch(/closed with 1006/)),
      );
    });
    await sleep(random.below(60));
    await server.stop('SIGKILL');
    await Promise.all(playing);
  }
  let count = 0;
  for (const { id, seats } of tables) {
    const stored = await storedAnswers(database, id);
    for (const [seat, { acknowledged }] of seats.entries()) {
      expect(acknowledged.map(([seq]) => [seq, stored[seat][seq]])).toEqual(acknowledged);
      count += acknowledged.length;
    }
  }
  return count;
}
