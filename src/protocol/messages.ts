import type { Frame } from '../engine/frame.ts';
import type { LogLine } from '../engine/history.ts';
import type { GameTypes, Seat } from '../engine/types.ts';
import type { Patch } from './patch.ts';

export const PROTOCOL_VERSION = 1;
export const LONGEST_CHAT = 500;
export const MOST_CHAT = 100;

/**
 * The name of a meta element that `parlor serve` adds to the app's page, and a static host does not. Its content is
 * the address at which friends reach the server, URI-encoded, or empty if only this machine can.
 */
export const SERVER_META = 'parlor-server';

/** Why the server closed a socket. A client connects again after any other code. */
export const CLOSE = { badMessage: 4400, noTable: 4404, cannotOpen: 4422, otherProtocol: 4426 } as const;

export interface SeatInfo {
  readonly name: string;
  /** Anyone may sit here. Once the game has begun, a bot plays the seat until someone does. */
  readonly open?: boolean;
  readonly bot?: string;
  /** Its person is connected. */
  readonly present?: boolean;
  /** A bot is standing in for its person. */
  readonly away?: boolean;
  readonly host?: boolean;
}

export interface TableOptions {
  /** Seconds for each decision; null for no timer. */
  readonly timer: number | null;
  /** Seconds without a connection before a bot stands in; null for never. */
  readonly standIn: number | null;
  /** How many times faster than usual the bots' turns follow each other. */
  readonly speed: number;
}

/** What everyone at a table may know of it, the game apart. */
export interface TableInfo extends TableOptions {
  readonly seats: readonly SeatInfo[];
  readonly spectators: number;
  /** No person in the game has anything to decide, so it goes on when the host asks it to. */
  readonly hostPaced: boolean;
  /** The id of the table that follows this one. The same tokens hold its seats. */
  readonly rematch?: string;
}

/** All that one connection is shown. */
export interface Picture<G extends GameTypes = GameTypes> {
  readonly table: TableInfo;
  readonly seat?: Seat;
  readonly host: boolean;
  /** None until the game starts. */
  readonly frame?: Frame<G>;
  /** Only for a host who sets the pace: `advance` would play on. */
  readonly ready?: boolean;
  /** Counts this seat's own decisions, so that another's secret one never moves it. An answer must quote it. */
  readonly seq?: number;
  /** When the timer runs out, by the server's clock. Sent only to those who know whose decision it is. */
  readonly deadline?: number;
}

export interface ChatLine {
  readonly name: string;
  /** None for a spectator, whose name nothing vouches for. */
  readonly seat?: Seat;
  readonly text: string;
}

/** The answer to `hello`, and sent again when a connection changes seats. It replaces all that came before. */
export interface Welcome<G extends GameTypes = GameTypes> {
  readonly type: 'welcome';
  /** Only for a client that brought none. */
  readonly token?: string;
  readonly game: string;
  readonly setup: G['setup'];
  readonly now: number;
  readonly picture: Picture<G>;
  readonly lines: readonly LogLine<G>[];
  readonly chat: readonly ChatLine[];
}

export interface Update<G extends GameTypes = GameTypes> {
  readonly type: 'update';
  /** The id of the request that this settles. Unless it is refused, what it did has been stored. */
  readonly ack?: number;
  readonly refusal?: string;
  readonly result?: unknown;
  /** Changes the last picture, all but the view in its frame. */
  readonly patch?: Patch;
  /** Changes that view. */
  readonly view?: Patch;
  readonly lines?: readonly LogLine<G>[];
  readonly chat?: readonly ChatLine[];
}

export type ServerMessage<G extends GameTypes = GameTypes> = Welcome<G> | Update<G>;

/** The body of `GET /api/health`. */
export interface Health {
  readonly parlor: typeof PROTOCOL_VERSION;
  /** The database answers. */
  readonly ok: boolean;
  /** In this process's memory. */
  readonly tables: number;
  readonly sockets: number;
}

/** The answer to `POST /api/tables`. */
export interface MadeTable {
  readonly table: string;
  readonly token: string;
}
