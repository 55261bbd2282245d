import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { chooseSetup } from '../engine/setup.ts';
import { war } from '../games/war/game.ts';
import { startPostgres } from '../runners/testing/postgres.ts';
import { Client, playOn, seatPeople } from './testing/client.ts';
import { expectKillsToLoseNothing, storedAnswers } from './testing/kills.ts';
import { scratchDatabase } from './testing/local.ts';
import { spawnServer } from './testing/servers.ts';

const KILLS = 100;
const timeout = 900_000;

test('100 kills during play lose no acknowledged answer on SQLite', { timeout }, async () => {
  expect(await expectKillsToLoseNothing(scratchDatabase(), KILLS)).toBeGreaterThanOrEqual(KILLS);
});

describe('on PostgreSQL', () => {
  let postgres: Awaited<ReturnType<typeof startPostgres>>;
  beforeAll(async () => {
    postgres = await startPostgres();
  });
  afterAll(() => postgres.stop());

  async function twoProcesses() {
    const servers = await Promise.all([0, 1].map(() => spawnServer(['--port', '0', '--database', postgres.url])));
    onTestFinished(() => Promise.all(servers.map((server) => server.stop())));
    return { servers, urls: servers.map(({ url }) => url) };
  }

  test('two processes racing on one table agree', async () => {
    const { urls } = await twoProcesses();
    const { table, players } = await seatPeople(urls, { game: 'hoarding', bots: ['random'] });
    // Each person is connected to both processes, and gives a different answer through each at once.
    const pairs = await Promise.all(
      players.map(async (one, seat) => [one, await Client.join(urls[1 - seat], table, one.token)]),
    );
    const winners = [[], []];
    const everyone = pairs.flat();
    for (let race = 0; race < 150; race++) {
      await Promise.race(
        everyone.map((client) =>
          client.until(({ frame, seq, seat }) => frame.outcome || (frame.prompt && seq === winners[seat].length)),
        ),
      );
      if (everyone.some(({ frame }) => frame.outcome)) break;
      const { seat } = everyone.find(
        ({ frame, picture }) => frame.prompt && picture.seq === winners[picture.seat].length,
      ).picture;
      const seq = winners[seat].length;
      await Promise.all(
        pairs[seat].map((twin) => twin.until((picture) => picture.frame.prompt && picture.seq === seq)),
      );
      const listed = pairs[seat][0].frame.prompt.offer.choices.filter(({ resigns }) => !resigns);
      const answers = [await pairs[seat][0].must('hint'), listed[0].answer];
      const replies = await Promise.all(
        pairs[seat].map((twin, at) => twin.send('answer', { seq, answer: answers[at] })),
      );
      const taken = answers.filter((_, at) => replies[at].refusal === undefined);
      expect(taken).toHaveLength(1);
      winners[seat].push(taken[0]);
    }
    await Promise.all(
      everyone.map((client) =>
        client.until(({ frame, seq, seat }) => seq === winners[seat].length && (frame.outcome || frame.waitingFor < 2)),
      ),
    );
    for (const [one, other] of pairs) {
      await expect.poll(() => JSON.stringify(one.state.lines) === JSON.stringify(other.state.lines)).toBe(true);
      expect(one.frame).toEqual(other.frame);
    }
    expect((await storedAnswers(postgres.url, table)).slice(0, 2)).toEqual(winners);
  });

  test('people on different processes see each other, and one process carries on when the other dies', async () => {
    const { servers, urls } = await twoProcesses();
    const { table, players } = await seatPeople(urls, { game: 'hoarding', bots: ['steady'], standIn: 1 });
    const [ann, bob] = players;
    await Promise.all(
      players.map((player) => player.until(({ table }) => table.seats[0].present && table.seats[1].present)),
    );
    await ann.must('chat', { text: 'Hello' });
    await bob.until(() => bob.state.chat.length === 1);
    await Promise.all(players.map((player) => playOn(player, () => player.frame.turn >= 9)));
    await servers[0].stop('SIGKILL');
    const again = await Client.join(urls[1], table, ann.token);
    await Promise.all([again, bob].map((player) => playOn(player, () => player.frame.turn >= 18)));
    expect(bob.received.join()).not.toContain('away');
  });

  test('a process keeps up with a large game, whose entries are emptied as they come', async () => {
    const { servers, urls } = await twoProcesses();
    const { players } = await seatPeople(urls, { game: 'war', setup: chooseSetup(war, { set: { decks: 400 } }) });
    for (let turn = 0; turn < 60; turn++) await players[0].must('advance', { turns: 1 });
    await players[1].until(({ frame }) => frame.turn === 60);
    expect(players[1].frame).toEqual(players[0].frame);
    for (const { output } of servers) expect(output.stderr).not.toMatch(/"err"/);
  });

  test('a restart of the database interrupts play, and loses nothing', async () => {
    const { urls } = await twoProcesses();
    const { players } = await seatPeople(urls, { game: 'hoarding' });
    await Promise.all(players.map((player) => playOn(player, () => player.frame.turn >= 2)));
    postgres.restart();
    await Promise.all(players.map((player) => playOn(player, () => player.frame.turn >= 6)));
    expect((await fetch(`${urls[0]}/api/health`)).status).toBe(200);
  });

  test('100 kills during play lose no acknowledged answer', { timeout }, async () => {
    expect(await expectKillsToLoseNothing(postgres.url, KILLS)).toBeGreaterThanOrEqual(KILLS);
  });
});
