import { once } from 'node:events';
import { type ClientOptions, WebSocket } from 'ws';
import type { Frame } from '../../engine/frame.ts';
import type { GameTypes } from '../../engine/types.ts';
import {
  type MadeTable,
  type Picture,
  PROTOCOL_VERSION,
  type ServerMessage,
  type Update,
} from '../../protocol/messages.ts';
import type { NewTable } from '../../protocol/requests.ts';
import { type TableState, updated } from '../../protocol/table-state.ts';

/** A socket as a browser would use it, which also keeps every byte that it is sent. */
export class Client {
  state!: TableState;
  token: string | undefined;
  /** The benchmark sets it to undefined. */
  received: string[] | undefined = [];
  readonly closed: Promise<[code: number, reason: string]>;
  private ended: Error | undefined;
  private lastId = 0;
  private readonly replies = new Map<
    number | undefined,
    { resolve(reply: Update): void; reject(error: Error): void }
  >();
  private readonly watchers = new Set<() => void>();

  static async open(url: string, options?: ClientOptions): Promise<Client> {
    const client = new Client(new WebSocket(`${url.replace('http', 'ws')}/api/socket`, options));
    await once(client.socket, 'open');
    return client;
  }

  static async join(url: string, table: string, token?: string, options?: ClientOptions): Promise<Client> {
    const client = await Client.open(url, options);
    client.token = token;
    client.socket.send(JSON.stringify({ type: 'hello', protocol: PROTOCOL_VERSION, table, token }));
    await client.until(() => true);
    return client;
  }

  constructor(readonly socket: WebSocket) {
    socket.on('error', () => {});
    socket.on('message', (data) => this.receive(String(data)));
    this.closed = new Promise((resolve) => socket.on('close', (code, reason) => resolve([code, String(reason)])));
    void this.closed.then(([code, reason]) => {
      this.ended = new Error(`The socket closed with ${code} ${reason}`);
      for (const { reject } of this.replies.values()) reject(this.ended);
      for (const watcher of this.watchers) watcher();
    });
  }

  get picture(): Picture {
    return this.state.picture;
  }

  get frame(): Frame<GameTypes> {
    return this.picture.frame as Frame<GameTypes>;
  }

  /** Resolves to the update that settles it. */
  send(type: string, fields: object = {}): Promise<Update> {
    if (this.ended) return Promise.reject(this.ended);
    const id = ++this.lastId;
    this.socket.send(JSON.stringify({ id, type, ...fields }));
    return new Promise((resolve, reject) => this.replies.set(id, { resolve, reject }));
  }

  /** Like `send`, but a refusal is a failure. */
  async must(type: string, fields: object = {}): Promise<unknown> {
    const { refusal, result } = await this.send(type, fields);
    if (refusal) throw new Error(`${type} was refused: ${refusal}`);
    return result;
  }

  answer(answer: unknown): Promise<unknown> {
    return this.must('answer', { seq: this.picture.seq, answer });
  }

  /** Resolves once all that the table had sent when this was called has arrived. */
  async settle(): Promise<void> {
    await this.send('hint');
  }

  until(holds: (picture: Picture) => unknown): Promise<void> {
    return new Promise((resolve, reject) => {
      const check = (): void => {
        if (this.state && holds(this.picture)) resolve();
        else if (this.ended) reject(this.ended);
        else return;
        this.watchers.delete(check);
      };
      this.watchers.add(check);
      check();
    });
  }

  async close(): Promise<void> {
    this.socket.close();
    await this.closed;
  }

  private receive(text: string): void {
    this.received?.push(text);
    const message: ServerMessage = JSON.parse(text);
    if (message.type === 'welcome') {
      this.token ??= message.token;
      this.state = message;
    } else {
      if (this.state) this.state = updated(this.state, message);
      this.replies.get(message.ack)?.resolve(message);
      this.replies.delete(message.ack);
    }
    for (const watcher of this.watchers) watcher();
  }
}

export async function post(
  url: string,
  body: unknown,
  headers = {},
): Promise<MadeTable & { status: number; message?: string }> {
  const response = await fetch(`${url}/api/tables`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, ...(await response.json()) };
}

const NAMES = ['Ann', 'Bob', 'Cy', 'Di'];

export interface Party extends Omit<NewTable, 'seats'> {
  readonly people?: number;
  readonly bots?: readonly string[];
}

/** Starts a game with people in its first seats and bots in the rest. Seat by seat, they connect to each URL in turn. */
export async function seatPeople(urls: string | string[], party: Party): Promise<{ table: string; players: Client[] }> {
  const { people = 2, bots = [], ...request } = party;
  const urlFor = (seat: number): string => [urls].flat()[seat % [urls].flat().length];
  const seats = [{ name: NAMES[0] }, ...Array(people - 1).fill({}), ...bots.map((bot) => ({ bot }))];
  const { table, token, message } = await post(urlFor(0), { speed: 1000, seats, ...request });
  if (table === undefined) throw new Error(message);
  const players = [await Client.join(urlFor(0), table, token)];
  for (let seat = 1; seat < people; seat++) {
    players.push(await Client.join(urlFor(seat), table));
    await players[seat].must('sit', { seat, name: NAMES[seat] });
  }
  await players[0].must('start');
  await Promise.all(players.map((player) => player.until(({ frame }) => frame)));
  return { table, players };
}

/** Answers as the usual bot would, and sets the pace if it must, until the game ends or `enough` says so. */
export async function playOn(client: Client, enough: () => boolean = () => false): Promise<void> {
  for (;;) {
    await client.until(({ frame, ready }) => enough() || frame?.outcome || frame?.prompt || ready);
    if (enough() || client.frame.outcome) return;
    const { seq, ready } = client.picture;
    if (ready) await client.send('advance', { turns: null });
    else await client.send('answer', { seq, answer: (await client.send('hint')).result });
  }
}
