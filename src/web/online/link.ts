import { CLOSE, PROTOCOL_VERSION, type ServerMessage, type Update } from '../../protocol/messages.ts';
import type { Command, Hello } from '../../protocol/requests.ts';
import { type TableState, updated } from '../../protocol/table-state.ts';
import { Listeners } from '../listeners.ts';
import { apiUrl } from './served.ts';

export type Reply = Pick<Update, 'refusal' | 'result'>;

interface LinkState {
  /** None until the first welcome. */
  readonly table?: TableState;
  readonly connected: boolean;
  /** Why the last socket closed, in the server's words. */
  readonly trouble?: string;
  /** Connecting again would not help. */
  readonly ended?: boolean;
}

interface Unsettled {
  readonly command: Command;
  readonly settle: (reply: Reply) => void;
  sent: boolean;
}

// In milliseconds.
const FIRST_RETRY = 250;
const LONGEST_RETRY = 5000;
const QUIET = 10_000;

/** These quote a sequence number, or change nothing, so sending one twice does no harm. */
const REPEATABLE: readonly Command['type'][] = ['answer', 'undo', 'hint', 'timeline', 'rematch', 'away'];

/** A socket to one table that connects again whenever it drops, and then picks up where it was. */
export class Link {
  state: LinkState = { connected: false };
  /** The server's clock less this one. */
  skew = 0;
  private socket: WebSocket | undefined;
  private lastId = 0;
  private retry = FIRST_RETRY;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly unsettled = new Map<number, Unsettled>();
  private readonly listeners = new Listeners<ServerMessage | undefined>();
  readonly subscribe = this.listeners.subscribe;

  constructor(
    readonly id: string,
    public token: string | undefined,
    gone: AbortSignal,
  ) {
    // A phone that wakes or finds its network should not sit out the rest of a wait.
    const hurry = (): void => void (this.socket === undefined && !this.state.ended && this.connect());
    addEventListener('online', hurry, { signal: gone });
    document.addEventListener('visibilitychange', hurry, { signal: gone });
    gone.addEventListener('abort', () => this.drop(undefined, true));
    this.connect();
  }

  /** Waits for a connection if there is none. */
  send(command: Command): Promise<Reply> {
    return new Promise((settle) => {
      const unsettled = { command, settle, sent: false };
      this.unsettled.set(++this.lastId, unsettled);
      if (this.state.connected) this.transmit(this.lastId, unsettled);
    });
  }

  private transmit(id: number, unsettled: Unsettled): void {
    unsettled.sent = true;
    this.socket?.send(JSON.stringify({ id, ...unsettled.command }));
  }

  private connect(): void {
    const socket = new WebSocket(apiUrl('socket').href.replace(/^http/, 'ws'));
    const hello: Hello = { type: 'hello', protocol: PROTOCOL_VERSION, table: this.id, token: this.token };
    this.socket = socket;
    socket.onopen = () => socket.send(JSON.stringify(hello));
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code, reason }) => this.drop(reason || undefined, Object.values<number>(CLOSE).includes(code));
    this.after(2 * QUIET, () => this.drop());
  }

  private drop(trouble?: string, ended = false): void {
    if (this.socket) Object.assign(this.socket, { onmessage: null, onclose: null }).close();
    this.socket = undefined;
    for (const [id, { command, settle, sent }] of this.unsettled) {
      if (!sent || REPEATABLE.includes(command.type)) continue;
      this.unsettled.delete(id);
      settle({ refusal: 'The connection dropped, so that may not have been heard.' });
    }
    // The jitter spreads out all those who lost the same server.
    this.after(this.retry * (0.5 + Math.random() / 2), () => ended || this.connect());
    this.retry = Math.min(LONGEST_RETRY, 2 * this.retry);
    this.change({ table: this.state.table, connected: false, trouble, ended });
  }

  private receive(message: ServerMessage): void {
    // A connection can die without closing, and only silence shows it.
    this.after(QUIET, () => {
      void this.send({ type: 'ping' });
      this.after(QUIET, () => this.drop());
    });
    const { table, connected } = this.state;
    if (message.type === 'welcome') {
      this.token ??= message.token;
      this.skew = message.now - Date.now();
      this.retry = FIRST_RETRY;
      if (!connected) for (const [id, unsettled] of this.unsettled) this.transmit(id, unsettled);
      this.change({ table: message, connected: true }, message);
      return;
    }
    this.change({ table: table && updated(table, message), connected }, message);
    const unsettled = this.unsettled.get(message.ack ?? 0);
    this.unsettled.delete(message.ack ?? 0);
    unsettled?.settle(message);
  }

  private after(milliseconds: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(act, milliseconds);
  }

  private change(state: LinkState, message?: ServerMessage): void {
    this.state = state;
    this.listeners.tell(message);
  }
}
