import type { FastifyBaseLogger } from 'fastify';
import type { WebSocket } from 'ws';
import { isRecord } from '../engine/json.ts';
import { InputError } from '../engine/problems.ts';
import { CLOSE, PROTOCOL_VERSION, type Update } from '../protocol/messages.ts';
import { type Hello, helloSchema, type Request, requestSchema } from '../protocol/requests.ts';
import type { Viewer } from './audience.ts';
import type { Limits } from './limits.ts';
import type { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { hashOf, newToken } from './secrets.ts';

interface Surroundings {
  readonly rooms: Rooms;
  readonly limits: Limits;
  readonly log: FastifyBaseLogger;
  /** Counts a table against the client's allowance, and resolves to false if that is spent. */
  mayMakeTable(): Promise<boolean>;
}

/** The standard close codes that are used here. */
export const GOING_AWAY = 1001;
const POLICY_VIOLATION = 1008;
const INTERNAL_ERROR = 1011;
export const TRY_LATER = 1013;

const HELLO_MS = 10_000;
const SWEEP_MS = 20_000;
const GOODBYE_MS = 1000;
const MOST_UNSETTLED = 64;
/** Requests that cost more than most to keep or to answer count as several messages. */
const WEIGHTS: Partial<Record<Request['type'], number>> = { chat: 10, timeline: 10 };

function parse(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    return undefined;
  }
}

/** One socket: it checks what comes in, and keeps the client from taking more than its share. */
export class Connection {
  private seated: { room: Room; viewer: Viewer } | undefined;
  private greeted = false;
  private heard = true;
  private unsettled = 0;
  private allowance: number;
  private countedAt = performance.now();
  private readonly helloTimer: NodeJS.Timeout;
  readonly closed: Promise<unknown>;

  constructor(
    private readonly socket: WebSocket,
    private readonly around: Surroundings,
  ) {
    this.allowance = this.burst;
    this.helloTimer = setTimeout(() => this.close(POLICY_VIOLATION, 'Say hello first.'), HELLO_MS);
    // Each has a timer of its own, because pinging thousands at once would stall every table.
    const sweeps = setInterval(() => this.sweep(), SWEEP_MS);
    this.closed = new Promise((resolve) => socket.once('close', resolve)).then(() => {
      clearTimeout(this.helloTimer);
      clearInterval(sweeps);
    });
    socket.on('message', (data: Buffer) => this.receive(data));
    socket.on('ping', () => this.spend(1));
    socket.on('pong', () => this.spend(1));
  }

  /** Drops a client that has not been heard from since the last call, such as a phone that left the network. */
  private sweep(): void {
    if (this.heard) this.socket.ping();
    else this.socket.terminate();
    this.heard = false;
  }

  close(code: number, reason: string): void {
    if (!this.open) return;
    if (code !== GOING_AWAY) this.around.log.info({ code, reason }, 'closed a socket');
    this.socket.close(code, reason);
    setTimeout(() => this.socket.terminate(), GOODBYE_MS).unref();
  }

  private get open(): boolean {
    return this.socket.readyState === this.socket.OPEN;
  }

  private get burst(): number {
    return 2 * this.around.limits.messagesPerSecond;
  }

  private readonly send = (text: string): void => {
    if (!this.open) return;
    if (this.socket.bufferedAmount <= this.around.limits.unreadBytes) this.socket.send(text);
    else {
      this.around.log.info('dropped a socket that does not read');
      this.socket.terminate();
    }
  };

  /** A client that is over its rate is refused, and one that goes on regardless is cut off. */
  private spend(cost: number): boolean {
    const now = performance.now();
    const earned = ((now - this.countedAt) / 1000) * this.around.limits.messagesPerSecond;
    const had = Math.min(this.burst, this.allowance + earned);
    this.allowance = had - (had >= 1 ? cost : 1);
    this.countedAt = now;
    this.heard = true;
    if (this.allowance < -this.burst - cost) this.close(POLICY_VIOLATION, 'Too many messages.');
    return had >= 1;
  }

  private receive(data: Buffer): void {
    if (!this.open) return;
    const message = parse(data);
    if (this.greeted) this.take(message);
    else this.greet(message);
  }

  private take(message: unknown): void {
    const request = requestSchema.safeParse(message).data;
    const allowed = this.spend((request && WEIGHTS[request.type]) ?? 1);
    const id = isRecord(message) && Number.isSafeInteger(message.id) ? (message.id as number) : undefined;
    if (id === undefined) this.close(CLOSE.badMessage, 'That is not a Parlor message.');
    else if (request === undefined) this.reply(id, 'That is not a request that this server knows.');
    else if (!allowed || this.unsettled >= MOST_UNSETTLED) this.reply(id, 'Too many messages: wait a moment.');
    else if (request.type === 'ping') this.reply(id);
    else if (this.seated === undefined) this.reply(id, 'Wait for the welcome.');
    else void this.pass(this.seated.room, this.seated.viewer, request);
  }

  private reply(ack: number, refusal?: string): void {
    this.send(JSON.stringify({ type: 'update', ack, refusal } satisfies Update));
  }

  private async pass(room: Room, viewer: Viewer, request: Exclude<Request, { type: 'ping' }>): Promise<void> {
    this.unsettled++;
    if (request.type === 'rematch' && !(await this.around.mayMakeTable())) {
      this.reply(request.id, 'You have made too many tables. Try again later.');
    } else if (!(await room.request(viewer, request))) {
      this.reply(request.id, 'The server could not do that. Try again in a moment.');
    }
    this.unsettled--;
  }

  private greet(message: unknown): void {
    this.greeted = true;
    clearTimeout(this.helloTimer);
    const hello = helloSchema.safeParse(message).data;
    if (hello) this.attend(hello).catch((error) => this.fail(error, hello.table));
    else if (isRecord(message) && message.type === 'hello' && message.protocol !== PROTOCOL_VERSION) {
      this.close(CLOSE.otherProtocol, 'The server runs another version of Parlor. Reload this page.');
    } else this.close(CLOSE.badMessage, 'The first message must be a hello.');
  }

  private attend({ table, token: brought }: Hello): Promise<void> {
    const token = brought ?? newToken();
    const viewer = { key: hashOf(token), newToken: brought === undefined ? token : undefined, send: this.send };
    return this.around.rooms.with(table, async (room) => {
      if (room === undefined) return this.close(CLOSE.noTable, 'There is no such table. Check the link.');
      this.seated = { room, viewer };
      const joined = await room.join(viewer);
      if (!joined) {
        this.close(
          TRY_LATER,
          joined === false ? 'This table has too many spectators.' : 'The server is having trouble.',
        );
      }
      await this.closed;
      room.leave(viewer);
    });
  }

  private fail(error: unknown, table: string): void {
    this.around.log.error({ err: error, table }, 'a table could not be loaded');
    if (error instanceof InputError)
      this.close(CLOSE.cannotOpen, 'This server cannot open that table. Its log says why.');
    else this.close(INTERNAL_ERROR, 'The server is having trouble.');
  }
}
