import { describe, expect, test } from 'vitest';
import { Replay } from '../engine/replay.ts';
import { readSave } from '../engine/save.ts';
import { bluff } from '../engine/testing/bluff.ts';
import { Client, playOn, post, seatPeople } from './testing/client.ts';
import { serveHere } from './testing/local.ts';

const LONG = { game: 'bluff', setup: { players: 2, settings: { goal: 1e6, endless: false } } };
const names = (client) => client.picture.table.seats.map(({ name }) => name);
const refusal = async (client, type, fields) => (await client.send(type, fields)).refusal;

describe('the lobby', () => {
  test('friends pick a name and a seat, bots fill the rest, and others watch', async () => {
    const { url } = await serveHere();
    const { table, token } = await post(url, { game: 'bluff', seats: [{ name: 'Ann' }, {}, {}, { bot: 'random' }] });
    const [ann, bob, eve] = [
      await Client.join(url, table, token),
      await Client.join(url, table),
      await Client.join(url, table),
    ];
    await bob.must('sit', { seat: 1, name: 'Bob' });
    await bob.must('sit', { seat: 2, name: ' Bob ' });
    await ann.must('start');
    await eve.until(({ frame }) => frame);
    expect(eve.picture.table.seats).toEqual([
      { name: 'Ann', present: true, host: true },
      { name: 'Mabel', bot: 'steady' },
      { name: 'Bob', present: true },
      { name: 'Pearl', bot: 'random' },
    ]);
    expect([ann.picture.seat, bob.picture.seat, eve.picture.seat]).toEqual([0, 2, undefined]);
    expect(eve.picture.table.spectators).toBe(1);
  });

  test("a taken seat, a taken name and the host's powers are refused to others", async () => {
    const { url } = await serveHere();
    const { table } = await post(url, { game: 'bluff', seats: [{ name: 'Ann' }, {}] });
    const bob = await Client.join(url, table);
    expect(await refusal(bob, 'sit', { seat: 0, name: 'Bob' })).toBe('That seat is taken.');
    expect(await refusal(bob, 'sit', { seat: 9, name: 'Bob' })).toBe('There is no such seat.');
    expect(await refusal(bob, 'sit', { seat: 1, name: 'ANN' })).toMatch(/already called/);
    expect(await refusal(bob, 'start')).toBe('Only the host can do that.');
    expect(await refusal(bob, 'assign', { seat: 0, bot: null })).toBe('Only the host can do that.');
  });

  test.each([
    [{ game: 'chess' }, /no game "chess"/],
    [{ game: 'file:///game.js' }, /no game/],
    [{ preset: 'long' }, /no preset "long"/],
    [{ setup: { players: 2, settings: { goal: 0, endless: false } } }, /goal/],
    [{ seats: [{}] }, /cannot seat 1/],
    [{ seats: [{ name: 'Ann' }, { name: 'Bob' }] }, /Name only your own/],
    [{ seats: [{ name: 'Ann' }, { name: 'ann', bot: 'steady' }] }, /Two seats are called/],
    [{ seats: [{}, { bot: './bot.js' }] }, /cannot run "\.\/bot\.js"/],
    [{ seats: [{}, { bot: 'steady:stake=9' }] }, /stake/],
    [{ seats: [{}, { bot: 'search:rollouts=900000' }] }, /rollouts/],
    [{ seats: [{}, { bot: 'search:seconds=60' }] }, /seconds/],
  ])('a table of %j is refused with the reason', async (request, reason) => {
    const { url } = await serveHere();
    const { status, message } = await post(url, { game: 'bluff', seats: [{}, {}], ...request });
    expect([status, message]).toEqual([400, expect.stringMatching(reason)]);
  });
});

describe('play', () => {
  test('a repeated or stale answer does nothing', async () => {
    const { url } = await serveHere();
    const [ann] = (await seatPeople(url, LONG)).players;
    const replies = await Promise.all([0, 0, 7].map((seq) => ann.send('answer', { seq, answer: 'ponder' })));
    expect(replies.map((reply) => reply.refusal)).toEqual([undefined, expect.any(String), expect.any(String)]);
    expect(ann.picture.seq).toBe(1);
  });

  test('nobody can answer for another seat', async () => {
    const { url } = await serveHere();
    const { table, players } = await seatPeople(url, LONG);
    const [ann, bob] = players;
    const eve = await Client.join(url, table);
    expect(await refusal(bob, 'answer', { seq: 0, answer: 'resign' })).toMatch(/nothing for you to decide/);
    expect(await refusal(bob, 'answer', { seq: 0, answer: 'resign', seat: 0 })).toMatch(/not a request/);
    expect(await refusal(eve, 'answer', { seq: 0, answer: 'resign' })).toMatch(/no seat/);
    expect((await bob.send('hint')).result).toBeUndefined();
    expect([ann.picture.seq, ann.frame.prompt.kind]).toEqual([0, 'move']);
  });

  test('an answer to a question that an undo withdrew does not meet the next one', async () => {
    const plain = {
      ...bluff,
      rules: { ...bluff.rules, playTurn: (state, { ask }) => void ask.move(state.turn++ % 2, null) },
    };
    const { url } = await serveHere({ game: plain });
    const [ann, bob] = (await seatPeople(url, LONG)).players;
    await ann.answer('roll');
    await bob.until(({ frame }) => frame.prompt);
    const { seq } = bob.picture;
    await ann.must('undo', { seq: ann.picture.seq });
    await ann.answer('swap');
    expect(await refusal(bob, 'answer', { seq, answer: 'roll' })).toMatch(/already been settled/);
    await bob.answer('roll');
  });

  test('past the limit of answers in a turn, bots finish it', async () => {
    const { url } = await serveHere({ limits: { answersPerTurn: 5 } });
    const [ann, bob] = (await seatPeople(url, LONG)).players;
    for (let answers = 0; answers < 4; answers++) await ann.answer('ponder');
    await bob.until(({ frame }) => frame.turn === 1 && frame.prompt);
    expect(ann.picture.table.seats[0].away).toBeUndefined();
  });

  test('the host sets the pace of a game with no decisions', async () => {
    const { url } = await serveHere();
    const [ann, bob] = (await seatPeople(url, { game: 'war', bots: ['random'] })).players;
    expect([ann.picture.ready, bob.picture.ready, ann.frame.turn]).toEqual([true, undefined, 0]);
    expect(await refusal(bob, 'advance', { turns: 1 })).toBe('Only the host can do that.');
    await ann.must('advance', { turns: 1 });
    await bob.until(({ frame }) => frame.turn === 1);
    await Promise.all([playOn(ann), playOn(bob)]);
    expect(bob.frame).toEqual(ann.frame);
    expect(bob.state.lines.at(-1).text).toMatch(/wins!|draw/);
  });

  test('the host cannot hurry a game in which people decide', async () => {
    const { url } = await serveHere();
    const [ann] = (await seatPeople(url, LONG)).players;
    expect(await refusal(ann, 'advance', { turns: null })).toMatch(/pace of its players/);
  });

  test('chat is kept, and a player cannot speak under another name', async () => {
    const { url } = await serveHere();
    const { table, players } = await seatPeople(url, LONG);
    await players[1].must('chat', { text: 'Good\nluck <b>', name: 'Ann' });
    await (await Client.join(url, table)).must('chat', { text: 'Hello', name: 'Eve' });
    expect((await Client.join(url, table)).state.chat).toEqual([
      { name: 'Bob', seat: 1, text: 'Good luck <b>' },
      { name: 'Eve', text: 'Hello' },
    ]);
  });
});

describe('absence', () => {
  test('when the timer runs out a bot stands in, and gives the seat back when asked', async () => {
    const { url } = await serveHere();
    const [ann, bob] = (await seatPeople(url, { ...LONG, timer: 1 })).players;
    await bob.until(({ table, frame }) => table.seats[0].away && frame.prompt);
    expect(bob.received.join()).toContain('"deadline"');
    await ann.must('options', { timer: null });
    await ann.must('away', { away: false });
    expect(ann.picture.table.seats[0].away).toBeUndefined();
    expect(ann.state.lines[0].text).toMatch(/^Ann rolls/);
  });

  test('a bot stands in for someone who drops, until they connect again', async () => {
    const { url } = await serveHere();
    const { table, players } = await seatPeople(url, { ...LONG, standIn: 1 });
    const [ann, bob] = players;
    await bob.close();
    await playOn(ann, () => ann.frame.turn >= 6);
    expect(ann.picture.table.seats[1]).toEqual({ name: 'Bob', present: false, away: true });
    const back = await Client.join(url, table, bob.token);
    await back.until(({ table }) => !table.seats[1].away);
    // His first question may be a secret one, of which Ann is not told.
    await Promise.race([playOn(ann), back.until(({ frame }) => frame.prompt)]);
    expect(back.frame.waitingFor).toBe(1);
  });

  test('bots do not play on at a table that everyone has left', async () => {
    const { url } = await serveHere();
    const { table, players } = await seatPeople(url, { ...LONG, standIn: 1, timer: 4 });
    await Promise.all(players.map((player) => player.close()));
    const eve = await Client.join(url, table);
    await new Promise((resolve) => setTimeout(resolve, 4500));
    expect([eve.frame.turn, eve.frame.waitingFor]).toEqual([0, 0]);
    const ann = await Client.join(url, table, players[0].token);
    await ann.until(({ deadline }) => deadline > players[0].picture.deadline);
  });

  test('the host can give a leaver’s seat to a bot or a newcomer, but not that of someone still playing', async () => {
    const { url } = await serveHere();
    const { table, players } = await seatPeople(url, { game: 'bluff', people: 3, standIn: null });
    const [ann, bob, cy] = players;
    expect(await refusal(ann, 'assign', { seat: 1, bot: 'random' })).toBe('Bob is still playing.');
    await Promise.all([
      bob.close(),
      cy.close(),
      ann.until(({ table }) => !table.seats[1].present && !table.seats[2].present),
    ]);
    await ann.must('assign', { seat: 1, bot: 'random' });
    await ann.must('assign', { seat: 2, bot: null });
    const di = await Client.join(url, table);
    await di.must('sit', { seat: 2, name: 'Di' });
    expect(di.frame.view.card).toBeDefined();
    expect((await Client.join(url, table, cy.token)).picture.seat).toBeUndefined();
    await Promise.all([playOn(ann), playOn(di)]);
    expect(names(ann)).toEqual(['Ann', 'Bob', 'Di']);
  });

  test("a player has the host's powers for as long as the host is gone", async () => {
    const { url } = await serveHere();
    const { table, players } = await seatPeople(url, { game: 'war', standIn: 1 });
    const [ann, bob] = players;
    await ann.close();
    await bob.until(({ host }) => host);
    await bob.must('advance', { turns: 1 });
    expect((await Client.join(url, table, ann.token)).picture.host).toBe(true);
    await bob.until(({ host }) => !host);
  });
});

describe('the end', () => {
  test('a finished game, and only a finished one, downloads as a save that replays exactly', async () => {
    const { url } = await serveHere();
    const { table, players } = await seatPeople(url, { game: 'bluff', bots: ['random'] });
    expect((await fetch(`${url}/api/tables/${table}/save`)).status).toBe(409);
    await Promise.all(players.map((player) => playOn(player)));
    const save = readSave(bluff, await (await fetch(`${url}/api/tables/${table}/save`)).json());
    const replay = new Replay(bluff, { ...save, moments: save.moments.slice(0, 1) });
    expect(replay.seek(replay.lastTurn, 0).view).toEqual(players[0].frame.view);
    expect(replay.exact).toBe(true);
  });

  test('a rematch is one new table, with the same people in the same seats', async () => {
    const { url } = await serveHere();
    const { table, players } = await seatPeople(url, { game: 'bluff' });
    const [ann, bob] = players;
    expect(await refusal(bob, 'rematch')).toBe('The game is not over yet.');
    await ann.answer('resign');
    expect(await refusal(await Client.join(url, table), 'rematch')).toMatch(/Only a player/);
    const [next, same] = await Promise.all([bob.must('rematch'), ann.must('rematch')]);
    expect([same, ann.picture.table.rematch]).toEqual([next, next]);
    const again = await Client.join(url, next, bob.token);
    expect([again.picture.seat, names(again), again.frame]).toEqual([1, ['Ann', 'Bob'], undefined]);
  });
});
