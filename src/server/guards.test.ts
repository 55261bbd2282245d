import { get } from 'node:http';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bluff } from '../engine/testing/bluff.ts';
import { setupOf } from '../games/hoarding/testing/scene.ts';
import { CLOSE } from '../protocol/messages.ts';
import { requestSchema } from '../protocol/requests.ts';
import { networkAddresses } from './addresses.ts';
import { objectionTo } from './origins.ts';
import { Client, playOn, post, seatPeople } from './testing/client.ts';
import { serveHere } from './testing/local.ts';

const LONG = { game: 'bluff', setup: { players: 2, settings: { goal: 1e6, endless: false } } };
const OPEN = { game: 'bluff', seats: [{}, {}] };

async function otherTablePlaysOn(url) {
  const { players } = await seatPeople(url, { game: 'bluff' });
  await players[0].answer('resign');
  await players[1].until(({ frame }) => frame.outcome);
}

describe('origins', () => {
  const proxy = new URL('https://games.example.com');

  test.each([
    ['127.0.0.1:7275', 'http://127.0.0.1:7275'],
    ['[::1]:7275', 'http://[::1]:7275'],
    ['localhost:7275', undefined],
    ['192.168.1.20:7275', 'http://192.168.1.20:7275'],
    ['Anns-Laptop.local:7275', 'http://anns-laptop.local:7275'],
    ['den:7275', 'http://den:7275'],
    ['games.example.com', 'https://games.example.com', proxy],
    ['127.0.0.1:7275', 'https://games.example.com', proxy],
  ])('the host %s with the origin %s is served', (host, origin, publicUrl) => {
    expect(objectionTo(host, origin, publicUrl)).toBeUndefined();
  });

  test.each([
    ['127.0.0.1:7275', 'https://other.example.org'],
    ['127.0.0.1:7275', 'http://127.0.0.1:8080'],
    ['127.0.0.1:7275', 'null'],
    ['rebound.example.org:7275', 'http://rebound.example.org:7275'],
    ['localhost.example.org.', undefined],
    ['games.example.com', 'https://other.example.org', proxy],
    [undefined, undefined],
  ])('the host %s with the origin %s is refused', (host, origin, publicUrl) => {
    expect(objectionTo(host, origin, publicUrl)).toMatch(/--public-url/);
  });

  test('pages, tables and sockets are all guarded', async () => {
    const { url } = await serveHere();
    const origin = 'https://other.example.org';
    expect((await post(url, OPEN, { origin })).status).toBe(403);
    await expect(Client.open(url, { origin })).rejects.toThrow('403');
    await expect(Client.open(`${url}/elsewhere`)).rejects.toThrow('404');
    const page = await new Promise((resolve) => get(url, { headers: { host: 'rebound.example.org' } }, resolve));
    expect(page.resume().statusCode).toBe(403);
  });

  test('the content security policy allows no inline script, and asks for no HTTPS that is not there', async () => {
    const { url } = await serveHere();
    const { headers } = await fetch(`${url}/api/health`);
    expect(headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
    expect(headers.get('content-security-policy')).not.toMatch(/script-src|upgrade-insecure-requests/);
    expect(headers.has('strict-transport-security')).toBe(false);
  });

  test('the address to share is that of the home network, not of a container or a VPN', () => {
    const on = (address, internal = false) => [{ address, family: 'IPv4', internal }];
    const interfaces = { lo: on('127.0.0.1', true), docker0: on('172.17.0.1'), wlan0: on('10.0.0.7') };
    expect(networkAddresses(interfaces)).toEqual(['10.0.0.7', '172.17.0.1']);
  });
});

describe('a client that misbehaves is refused while other tables play on', () => {
  test.each([
    ['text that is not JSON', '{', CLOSE.badMessage],
    ['bytes', Buffer.from([0, 255, 1]), CLOSE.badMessage],
    ['a message with no id', '{"type":"start"}', CLOSE.badMessage],
    ['an oversized message', JSON.stringify({ id: 1, type: 'chat', text: 'x'.repeat(20_000) }), 1009],
  ])('%s', async (_, message, code) => {
    const { url } = await serveHere();
    const [ann] = (await seatPeople(url, LONG)).players;
    ann.socket.send(message);
    expect((await ann.closed)[0]).toBe(code);
    await otherTablePlaysOn(url);
  });

  test.each([
    [{ type: 'hello', protocol: 1, table: 'a'.repeat(16) }, CLOSE.noTable],
    [{ type: 'hello', protocol: 1, table: "'; --\u0000" }, CLOSE.noTable],
    [{ type: 'hello', protocol: 1, table: 'a'.repeat(16), token: 'guessable' }, CLOSE.badMessage],
    [{ type: 'hello', protocol: 2 }, CLOSE.otherProtocol],
    [{ id: 1, type: 'start' }, CLOSE.badMessage],
  ])('a first message of %j', async (message, code) => {
    const { url } = await serveHere();
    const client = await Client.open(url);
    client.socket.send(JSON.stringify(message));
    expect([(await client.closed)[0], client.received]).toEqual([code, []]);
    expect(await (await fetch(`${url}/api/health`)).json()).toMatchObject({ tables: 0 });
  });

  test('a flood', async () => {
    const { url } = await serveHere({ limits: { messagesPerSecond: 30 } });
    const { table, players } = await seatPeople(url, LONG);
    const [ann, bob] = players;
    for (let id = 0; id < 2000; id++) ann.socket.send(JSON.stringify({ id, type: 'chat', text: 'Hey' }));
    await otherTablePlaysOn(url);
    expect(await ann.closed).toEqual([1008, 'Too many messages.']);
    await bob.settle();
    expect(bob.state.chat.length).toBeLessThan(20);
    await (await Client.join(url, table, ann.token)).answer('roll');
  });

  test('one that will not read', async () => {
    const { url } = await serveHere({ limits: { unreadBytes: 100_000 } });
    const { table, players } = await seatPeople(url, { game: 'war', bots: Array(90).fill('random') });
    const [ann] = players;
    const deaf = await Client.join(url, table);
    await ann.must('advance', { turns: null });
    await ann.until(({ table }) => table.spectators === 1);
    deaf.socket.pause();
    // The system's own buffers take some megabytes first.
    for (let id = 0; id < 20_000 && ann.picture.table.spectators > 0; id++) {
      deaf.socket.send(JSON.stringify({ id, type: 'timeline' }));
      await ann.settle();
    }
    expect(ann.picture.table.spectators).toBe(0);
    deaf.socket.terminate();
    await otherTablePlaysOn(url);
  });

  test('too many tables, sockets or spectators, or too much content', async () => {
    const limits = { tablesPerHour: 4, socketsPerClient: 4, socketsPerTable: 1, contentBytes: 50_000 };
    const { url } = await serveHere({ limits });
    const { table, token } = await post(url, OPEN);
    expect(await post(url, { ...OPEN, setup: 'x'.repeat(50_000) })).toEqual({
      status: 413,
      message: "A table's content is limited to 50000 bytes.",
    });
    const nested = `{"game":"bluff","seats":[{},{}],"setup":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
    expect([(await post(url, nested)).status, (await post(url, '{')).status]).toEqual([400, 400]);
    expect([(await post(url, OPEN)).status, (await post(url, OPEN)).status]).toEqual([201, 201]);
    expect(await post(url, OPEN)).toEqual({ status: 429, message: expect.stringMatching(/too many tables/) });
    await Client.join(url, table);
    await expect(Client.join(url, table)).rejects.toThrow('too many spectators');
    await expect.poll(async () => (await (await fetch(`${url}/api/health`)).json()).sockets).toBe(1);
    for (let more = 0; more < 3; more++) await Client.join(url, table, token);
    await expect(Client.join(url, table, token)).rejects.toThrow('too many tables open');
  });

  test('a client cannot pass for others with X-Forwarded-For, but a trusted proxy speaks for them', async () => {
    for (const [trustProxy, second] of [
      [undefined, 429],
      ['loopback', 201],
    ]) {
      const { url } = await serveHere({ limits: { tablesPerHour: 1 }, trustProxy });
      await post(url, OPEN, { 'x-forwarded-for': '192.0.2.1' });
      expect((await post(url, OPEN, { 'x-forwarded-for': '192.0.2.2' })).status).toBe(second);
    }
  });
});

test('content that would loop for ever stops its own table only', async () => {
  const { url } = await serveHere();
  const other = await seatPeople(url, { game: 'bluff' });
  const setup = setupOf({ board: 'Go,0,Go\nDraw,Post,Post', cards: 'Post,Pass,JailPass\nPost,Again,MoveTo,1' });
  const { players } = await seatPeople(url, { game: 'hoarding', setup });
  await Promise.all(players.map((player) => playOn(player)));
  expect(players[1].frame.outcome).toEqual({ ending: 'unfinished', winners: [] });
  expect(players[1].state.lines.at(-2).text).toMatch(/One turn took more than/);
  await Promise.all(other.players.map((player) => playOn(player)));
  expect(other.players[0].frame.outcome.ending).toBe('won');
});

test('a fault in the rules refuses that answer, shows no trace, and leaves the table as it was', async () => {
  const narration = { ...bluff.narration, drew: () => undefined.card };
  const { url } = await serveHere({ game: { ...bluff, narration } });
  const [ann] = (await seatPeople(url, LONG)).players;
  const { view } = ann.frame;
  expect((await ann.send('answer', { seq: 0, answer: 'swap' })).refusal).toMatch(/^The server could not do that\./);
  await ann.answer('ponder');
  expect(ann.frame.view).toEqual(view);
});

test('every request, however odd, is settled, and none is a fault of the server', async () => {
  const { url } = await serveHere();
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 3 }), fc.string({ unit: 'binary' }), fc.integer(), fc.double());
  const likely = {
    seq: fc.nat(3),
    seat: fc.nat(4),
    answer: fc.constantFrom('roll', 'swap', 'ponder', 'resign', 3, true, null, { points: 1 }),
    name: fc.string({ unit: 'binary' }),
    text: fc.string({ unit: 'binary' }),
    bot: fc.constantFrom(
      null,
      'steady',
      'RANDOM',
      'steady:stake=x',
      'steady:__proto__.x=1',
      'constructor',
      '/bin/sh',
      ':',
    ),
    away: fc.boolean(),
    turns: fc.constantFrom(1, 50, null),
    timer: fc.constantFrom(null, 30),
    standIn: fc.constantFrom(null, 30),
    speed: fc.constant(1000),
  };
  const requests = requestSchema.options.map(({ shape: { id: _, type, ...fields } }) => {
    const values = Object.keys(fields).map((key) => [key, fc.oneof({ weight: 6, arbitrary: likely[key] }, junk)]);
    return fc.tuple(fc.constant(type.value), fc.record(Object.fromEntries(values)));
  });
  const odd = fc.tuple(
    fc.string(),
    fc.dictionary(
      fc.string().filter((key) => key !== 'id'),
      junk,
    ),
  );
  const steps = fc.array(fc.tuple(fc.nat(2), fc.oneof(...requests, odd)), { minLength: 60, maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(steps, async (sent) => {
      const { table, token } = await post(url, { game: 'bluff', speed: 1000, seats: [{ name: 'Ann' }, {}, {}] });
      const clients = await Promise.all([token, undefined, undefined].map((each) => Client.join(url, table, each)));
      await Promise.all(sent.map(([who, [type, fields]]) => clients[who].send(type, fields)));
      expect(clients.flatMap(({ received }) => received).join()).not.toMatch(/could not do that|\.[jt]s:\d+/);
      await Promise.all(clients.map((client) => client.close()));
    }),
    { seed: 7, numRuns: 60, endOnFailure: true },
  );
});
