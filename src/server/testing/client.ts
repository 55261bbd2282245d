import { once } from 'node:events';
import { WebSocket } from 'ws';
import { PROTOCOL_VERSION } from '../../protocol/messages.ts';
import { updated } from '../../protocol/table-state.ts';

/** A socket as a browser would use it, which also keeps every byte that it is sent. */
export class Client {
  state;
  received = [];
  /** Resolves to the close code and reason. */
  closed;
  private ended = false;
  private lastId = 0;
  private readonly replies = new Map();
  private readonly watchers = new Set();

  static async open(url, options = {}) {
    const client = new Client(new WebSocket(`${url.replace('http', 'ws')}/api/socket`, options));
    await once(client.socket, 'open');
    return client;
  }

  static async join(url, table, token = undefined, options = {}) {
    const client = await Client.open(url, options);
    client.token = token;
    client.socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, table, token }));
    await client.until(() => client.state);
    return client;
  }

  constructor(readonly socket) {
    socket.on('error', () => {});
    socket.on('message', (data) => this.receive(String(data)));
    this.closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, String(reason)])));
    this.closed.then(([code, reason]) => {
      this.ended = new Error(`The socket closed with ${code} ${reason}`);
      for (const { reject } of this.replies.values()) reject(this.ended);
      for (const watcher of this.watchers) watcher();
    });
  }

  get picture() {
    return this.state.picture;
  }

  get frame() {
    return this.picture.frame;
  }

  /** Resolves to the update that settles it. */
  send(type, fields = {}) {
    if (this.ended) return Promise.reject(this.ended);
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, type, ...fields }));
    return new Promise((resolve, reject) => this.replies.set(id, { resolve, reject }));
  }

  /** Like `send`, but a refusal is a failure. */
  async must(type, fields = {}) {
    const { refusal, result } = await this.send(type, fields);
    if (refusal) throw new Error(`${type} was refused: ${refusal}`);
    return result;
  }

  answer(answer) {
    return this.must('answer', { seq: this.picture.seq, answer });
  }

  /** Resolves once all that the table had sent when this was called has arrived. */
  async settle() {
    await this.send('hint');
  }

  until(holds) {
    return new Promise((resolve, reject) => {
      const check = () => {
        const held = this.state && holds(this.picture);
        if (held) resolve(held);
        else if (this.ended) reject(this.ended);
        else return;
        this.watchers.delete(check);
      };
      this.watchers.add(check);
      check();
    });
  }

  async close() {
    this.socket.close();
    await this.closed;
  }

  private receive(text) {
    this.received?.push(text);
    const message = JSON.parse(text);
    if (message.type === 'welcome') {
      this.token ??= message.token;
      this.state = message;
    } else if (this.state) this.state = updated(this.state, message);
    this.replies.get(message.ack)?.resolve(message);
    this.replies.delete(message.ack);
    for (const watcher of this.watchers) watcher();
  }
}

export async function post(url, body, headers = {}) {
  const response = await fetch(`${url}/api/tables`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

export const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

/** A table with people in its first seats and bots in the rest. Each connects to the next of `urls`, round and round. */
export async function seatPeople(urls, { people = 2, bots = [], start = true, ...request }) {
  const urlFor = (seat) => [urls].flat()[seat % [urls].flat().length];
  const seats = [{ name: NAMES[0] }, ...Array(people - 1).fill({}), ...bots.map((bot) => ({ bot }))];
  const { table, token, message } = await post(urlFor(0), { speed: 1000, seats, ...request });
  if (table === undefined) throw new Error(message);
  const players = [await Client.join(urlFor(0), table, token)];
  for (let seat = 1; seat < people; seat++) {
    players.push(await Client.join(urlFor(seat), table));
    await players[seat].must('sit', { seat, name: NAMES[seat] });
  }
  if (start) {
    await players[0].must('start');
    await Promise.all(players.map((player) => player.until(({ frame }) => frame)));
  }
  return { table, players };
}

/** Answers as the usual bot would, and sets the pace if it must, until the game ends or `enough` says so. */
export async function playOn(client, enough = () => false) {
  for (;;) {
    await client.until(({ frame, ready }) => enough() || frame.outcome || frame.prompt || ready);
    if (enough() || client.frame.outcome) return;
    const { seq, ready } = client.picture;
    if (ready) await client.send('advance', { turns: null });
    else await client.send('answer', { seq, answer: (await client.send('hint')).result });
  }
}
