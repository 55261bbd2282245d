import { InputError, quote } from '../engine/problems.ts';
import type { Seat } from '../engine/types.ts';
import type { Request, RequestOf } from '../protocol/requests.ts';
import { shippedBot } from './bots.ts';
import type { Limits } from './limits.ts';
import type { Play } from './play.ts';
import type { Presence } from './presence.ts';
import { botChair, isHost, isOpen, openChair, sameName, seatOf } from './seating.ts';
import type { Table } from './table.ts';

interface Asker {
  readonly table: Table;
  /** The hash of the connection's token. */
  readonly key: string;
  readonly presence: Presence;
  readonly limits: Limits;
}

export interface Reply {
  readonly refusal?: string;
  readonly result?: unknown;
}

/** A ping never reaches a table, and a rematch makes another. */
type TableRequest = Exclude<Request, { type: 'ping' | 'rematch' }>;

type Handlers = { readonly [T in TableRequest['type']]: (asker: Asker, request: RequestOf<T>) => Reply };

const DONE: Reply = {};
const NOT_SEATED: Reply = { refusal: 'You have no seat at this table.' };
const NOT_HOST: Reply = { refusal: 'Only the host can do that.' };
const NOT_LIVE: Reply = { refusal: 'No game is under way.' };
const NO_SUCH_SEAT: Reply = { refusal: 'There is no such seat.' };
const OVER: Reply = { refusal: 'The game is over.' };

/** The longest that one table plays on for at a stretch, in milliseconds. */
const SLICE = 10;
const TURNS_BETWEEN_CLOCKS = 20;

function decide(
  { table, key, limits }: Asker,
  seq: number,
  act: (play: Play, seat: Seat) => string | undefined,
): Reply {
  const seat = seatOf(table.seating, key);
  const play = table.live;
  if (seat === undefined) return NOT_SEATED;
  if (play === undefined) return NOT_LIVE;
  if (seq !== play.seqs[seat]) return { refusal: 'That question has already been settled.' };
  if (play.spent >= limits.answersPerTurn)
    return { refusal: 'This turn has gone on too long, so bots will finish it.' };
  table.setAway(seat, undefined);
  const refusal = act(play, seat);
  if (refusal !== undefined) return { refusal };
  table.goOn();
  return DONE;
}

function vacate(table: Table, seat: Seat): void {
  table.seat(seat, table.play ? { name: table.seating.chairs[seat].name } : openChair(seat));
}

/** With no number of turns it plays unseen, and tells only of the last. */
function playOn(play: Play, turns: number | null): void {
  const until = performance.now() + SLICE;
  let left = turns ?? Number.POSITIVE_INFINITY;
  while (left-- > 0 && play.match.ready && performance.now() < until) {
    if (turns === null) play.skip(TURNS_BETWEEN_CLOCKS);
    else play.advance();
  }
  if (turns === null) play.advance();
}

const HANDLERS: Handlers = {
  answer: (asker, { seq, answer }) => decide(asker, seq, (play, seat) => play.answer(seat, answer)),

  undo: (asker, { seq }) =>
    decide(asker, seq, (play, seat) => (play.undo(seat) ? undefined : 'There is nothing for you to take back.')),

  sit({ table, key }, { seat, name }) {
    const { chairs } = table.seating;
    const held = seatOf(table.seating, key);
    if (seat >= chairs.length) return NO_SUCH_SEAT;
    if (table.play && !table.live) return OVER;
    if (seat !== held && !isOpen(chairs[seat])) return { refusal: 'That seat is taken.' };
    if (table.play && held !== undefined) return { refusal: 'You already have a seat in this game.' };
    if (chairs.some((chair, at) => at !== seat && at !== held && sameName(chair.name, name))) {
      return { refusal: `Someone here is already called ${quote(name)}. Choose another name.` };
    }
    if (held !== undefined) vacate(table, held);
    table.seat(seat, { name, holder: key });
    return DONE;
  },

  stand({ table, key }) {
    const seat = seatOf(table.seating, key);
    if (seat === undefined) return NOT_SEATED;
    vacate(table, seat);
    return DONE;
  },

  away({ table, key }, { away }) {
    const seat = seatOf(table.seating, key);
    if (seat === undefined) return NOT_SEATED;
    if (table.live === undefined) return NOT_LIVE;
    table.setAway(seat, away ? 'idle' : undefined);
    return DONE;
  },

  chat({ table, key }, { text, name = 'Guest' }) {
    const seat = seatOf(table.seating, key);
    table.say({ name: seat === undefined ? name : table.seating.chairs[seat].name, seat, text });
    return DONE;
  },

  assign({ table, key, presence, limits }, { seat, bot }) {
    const chair = table.seating.chairs[seat];
    if (!isHost(table.seating, key)) return NOT_HOST;
    if (chair === undefined) return NO_SUCH_SEAT;
    if (table.play && !table.live) return OVER;
    if (table.play && chair.holder !== undefined && !chair.away && presence.seats.has(seat)) {
      return { refusal: `${chair.name} is still playing.` };
    }
    if (bot === null) vacate(table, seat);
    else {
      const spec = shippedBot(table.game, table.setup, bot, limits);
      table.seat(
        seat,
        table.play || chair.bot ? { name: chair.name, bot: spec } : botChair(table.seating.chairs, seat, spec),
      );
    }
    return DONE;
  },

  options({ table, key }, request) {
    if (!isHost(table.seating, key)) return NOT_HOST;
    const { timer = table.seating.timer, standIn = table.seating.standIn, speed = table.seating.speed } = request;
    table.arrange({ timer, standIn, speed });
    if (request.timer !== undefined) table.restartTimer();
    return DONE;
  },

  start({ table, key }) {
    if (!isHost(table.seating, key)) return NOT_HOST;
    if (table.play) return { refusal: 'The game has already begun.' };
    table.start();
    return DONE;
  },

  advance({ table, key }, { turns }) {
    if (!isHost(table.seating, key)) return NOT_HOST;
    if (table.live === undefined) return NOT_LIVE;
    if (!table.hostPaced) return { refusal: 'This game goes at the pace of its players.' };
    playOn(table.live, turns);
    return DONE;
  },

  hint({ table, key }) {
    const seat = seatOf(table.seating, key);
    return seat === undefined ? NOT_SEATED : { result: table.live?.hint(seat) };
  },

  timeline: ({ table }) => ({ result: table.play?.match.timeline() ?? [] }),
};

export function handle(asker: Asker, request: TableRequest): Reply {
  const handler = HANDLERS[request.type] as (asker: Asker, request: TableRequest) => Reply;
  try {
    return handler(asker, request);
  } catch (error) {
    if (error instanceof InputError) return { refusal: error.message };
    throw error;
  }
}
