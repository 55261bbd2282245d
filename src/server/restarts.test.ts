import { writeFileSync } from 'node:fs';
import Database from 'libsql';
import { describe, expect, test } from 'vitest';
import type { Checkpoint } from '../engine/history.ts';
import { pick, SeededRandom } from '../engine/random.ts';
import { chooseSetup } from '../engine/setup.ts';
import { bluff } from '../engine/testing/bluff.ts';
import type { GameTypes } from '../engine/types.ts';
import { CLOSE } from '../protocol/messages.ts';
import { loadErased } from '../runners/game-source.ts';
import { entryText, recordAfter } from './record.ts';
import { Table } from './table.ts';
import { Client, playOn, post, seatPeople } from './testing/client.ts';
import { scratchDatabase, serveHere } from './testing/local.ts';

const LONG = { game: 'bluff', setup: { players: 2, settings: { goal: 1e6, endless: false } } };
const wire = (value) => JSON.parse(JSON.stringify(value));
const health = async (url) => (await fetch(`${url}/api/health`)).json();

describe('the log', () => {
  test.each(['bluff', 'war', 'hoarding', 'crown'])(
    'of %s gives the very table that wrote it, at every entry',
    async (id) => {
      const game = id === 'bluff' ? bluff : await loadErased(id);
      const setup = {
        ...(id === 'bluff' ? LONG.setup : game.setups.presets[game.setups.defaultPreset].load()),
        players: 3,
      };
      const chairs = [
        { name: 'Ann', holder: 'a' },
        { name: 'Bob', holder: 'b' },
        { name: 'Cy', bot: 'random' },
      ];
      let record = { seating: { host: 'a', chairs, timer: 60, standIn: 60, speed: 1 }, chat: [] };
      let table = new Table(game, setup, record);
      const random = SeededRandom.from(1);
      let last: Checkpoint<GameTypes> | undefined;
      table.start();
      for (let step = 0; step < 400 && table.live; step++) {
        const { live } = table;
        const seat = live.match.pending?.seat;
        const listed =
          seat === undefined ? [] : live.frame(seat).prompt.offer.choices.filter(({ resigns }) => !resigns);
        const roll = random.below(20);
        if (roll === 0) table.setAway(1, table.seating.chairs[1].away ? undefined : 'idle');
        else if (roll < 5) [0, 1].some((each) => live.undo(each));
        else if (seat === undefined) roll < 8 ? live.skip(30) : live.advance();
        else if (roll === 5) live.playFor([seat]);
        else
          expect(
            live.answer(seat, roll < 14 || listed.length === 0 ? live.hint(seat) : pick(listed, random).answer),
          ).toBeUndefined();
        const entry = table.takeEntry() ?? {};
        record = recordAfter(record, [JSON.parse(entryText(entry, last))]);
        last = entry.move?.checkpoint ?? last;
        expect(JSON.stringify(record, inOrder)).toBe(JSON.stringify(table.record(), inOrder));
        if (random.below(10) === 0) table = new Table(game, setup, wire(record));
      }
    },
  );

  test('grows by no more for a late answer than for an early one', async () => {
    const { url, database, close } = await serveHere();
    const { players } = await seatPeople(url, LONG);
    await Promise.all(players.map((player) => playOn(player, () => player.frame.turn >= 600)));
    await close();
    const db = new Database(database);
    const mean = (from) =>
      db.prepare('select avg(length(body)) n from parlor_entries where seq between ? and ?').get(from, from + 200).n;
    expect(mean(1000)).toBeLessThan(1.1 * mean(50));
    expect(db.prepare('select seq from parlor_tables').get().seq).toBeGreaterThan(0);
  });
});

test('the bulky entries of a large game are emptied, and a process that missed them still catches up', async () => {
  const one = await serveHere();
  const two = await serveHere({ database: one.database });
  const war = await loadErased('war');
  const { table, players } = await seatPeople(one.url, {
    game: 'war',
    setup: chooseSetup(war, { set: { decks: 200 } }),
  });
  const [ann] = players;
  const behind = await Client.join(two.url, table, ann.token);
  for (let turn = 0; turn < 60; turn++) await ann.must('advance', { turns: 1 });
  const { all, kept } = new Database(one.database)
    .prepare('select count(*) "all", sum(length(body) > 4096) kept from parlor_entries')
    .get();
  expect(kept).toBeLessThan(all - 10);
  expect((await Client.join(two.url, table)).frame).toEqual(ann.frame);
  await behind.must('advance', { turns: 1 });
  expect(behind.frame.turn).toBe(61);
  const huge = { game: 'war', seats: [{}, {}], setup: chooseSetup(war, { set: { decks: 1000 } }) };
  expect((await post(one.url, huge)).message).toMatch(/too large for an online table/);
});

function inOrder(_key, part) {
  if (typeof part !== 'object' || part === null || Array.isArray(part)) return part;
  return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
}

describe('a restart', () => {
  test('leaves each player where they were, mid-turn, with their undo and their chat', async () => {
    const first = await serveHere();
    const { table, players } = await seatPeople(first.url, LONG);
    const [ann] = players;
    await Promise.all(players.map((player) => playOn(player, () => player.frame.turn >= 4)));
    await ann.until(({ frame }) => frame.prompt);
    // She may have had the last word in the turn before.
    const couldUndo = ann.frame.canUndo;
    await ann.answer('ponder');
    await ann.answer('roll');
    await ann.must('chat', { text: 'Back soon' });
    await first.close();
    expect((await ann.closed)[0]).toBe(1001);

    const { url } = await serveHere({ database: first.database });
    const back = await Client.join(url, table, ann.token);
    expect([back.frame, back.picture.seq, back.state.chat]).toEqual([ann.frame, ann.picture.seq, ann.state.chat]);
    expect(back.state.lines.map(({ text }) => text)).toEqual(ann.state.lines.map(({ text }) => text));
    for (const canUndo of [true, couldUndo]) {
      await back.must('undo', { seq: back.picture.seq });
      expect([back.frame.prompt.kind, back.frame.canUndo]).toEqual(['move', canUndo]);
    }
  });

  test('under later rules and bots keeps all that had happened, and plays on', async () => {
    const first = await serveHere();
    const { table, players } = await seatPeople(first.url, { ...LONG, people: 1, bots: ['steady'] });
    const [ann] = players;
    await playOn(ann, () => ann.frame.turn >= 10 && ann.frame.prompt?.kind === 'stake');
    await first.close();

    const playTurn = (state, { ask }) => void ask.gift(state.turn++ % 2, null);
    const later = { ...bluff, version: 2, rules: { ...bluff.rules, playTurn } };
    const { url } = await serveHere({ database: first.database, game: later });
    const back = await Client.join(url, table, ann.token);
    expect([back.frame.turn, back.frame.view]).toEqual([ann.frame.turn, ann.frame.view]);
    expect(back.state.lines.at(-1).text).toMatch(/the turn starts again/);
    await playOn(back, () => back.frame.turn > ann.frame.turn + 3);
  });

  test('with a game that no longer reads its table says so, and leaves the table as it is', async () => {
    const first = await serveHere();
    const { table, players } = await seatPeople(first.url, LONG);
    await first.close();
    const broken = await serveHere({
      database: first.database,
      game: { ...bluff, rules: { ...bluff.rules, audit: () => ['it is odd'] } },
    });
    await expect(Client.join(broken.url, table)).rejects.toThrow(`${CLOSE.cannotOpen}`);
    const { url } = await serveHere({ database: first.database });
    expect((await Client.join(url, table, players[0].token)).frame).toEqual(players[0].frame);
  });
});

test('an idle table leaves memory, and loads again on demand', async () => {
  const { url } = await serveHere({ limits: { idleSeconds: 1 } });
  const { table, players } = await seatPeople(url, LONG);
  await players[0].answer('roll');
  expect(await health(url)).toEqual({ parlor: 1, ok: true, tables: 1, sockets: 2 });
  await Promise.all(players.map((player) => player.close()));
  await expect.poll(() => health(url), { timeout: 30_000 }).toMatchObject({ tables: 0, sockets: 0 });
  expect((await Client.join(url, table, players[0].token)).frame).toEqual(players[0].frame);
});

test('an answer that cannot be stored is neither acknowledged nor shown, and can be given again', async () => {
  const { url, database } = await serveHere();
  const [ann, bob] = (await seatPeople(url, LONG)).players;
  const db = new Database(database);
  db.exec("create trigger full before insert on parlor_entries begin select raise(abort, 'disk full'); end");
  expect((await ann.send('answer', { seq: 0, answer: 'swap' })).refusal).toBe(
    'The server could not do that. Try again in a moment.',
  );
  db.exec('drop trigger full');
  await bob.settle();
  expect([ann.picture.seq, ann.frame.prompt.kind, bob.state.lines]).toEqual([0, 'move', []]);
  await ann.answer('swap');
});

test('when two processes write the same entry, the key lets one answer through', async () => {
  const one = await serveHere();
  const two = await serveHere({ database: one.database });
  const { table, players } = await seatPeople(one.url, LONG);
  const twins = [players[0], await Client.join(two.url, table, players[0].token)];
  const replies = await Promise.all(['roll', 'swap'].map((answer, at) => twins[at].send('answer', { seq: 0, answer })));
  expect(replies.filter(({ refusal }) => refusal === undefined)).toHaveLength(1);
  expect(twins[0].frame).toEqual(twins[1].frame);
});

test('a database that a newer Parlor has used is refused, and one that is no database is named', async () => {
  const { database, close } = await serveHere();
  await close();
  new Database(database).exec("insert into parlor_migrations values ('002-later', '2099-01-01')");
  await expect(serveHere({ database })).rejects.toThrow('A newer Parlor has used this database.');
  const notes = scratchDatabase();
  writeFileSync(notes, 'Some notes of mine. '.repeat(100));
  await expect(serveHere({ database: notes })).rejects.toThrow(/tables\.db: .*not a database/);
});
