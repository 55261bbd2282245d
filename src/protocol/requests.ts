import * as z from 'zod';
import { MOST_LINES } from '../engine/history.ts';
import { LONGEST_NAME } from '../engine/save.ts';
import { LONGEST_CHAT, PROTOCOL_VERSION } from './messages.ts';

/** Line breaks and direction overrides would let one person's text pass for another's. */
const oneLine = (longest: number): z.ZodType<string, string> =>
  z
    .string()
    .overwrite((text) => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/gu, ' ').trim())
    .min(1)
    .max(longest);

const name = oneLine(LONGEST_NAME);
const count = z.int().min(0);
const bot = z.string().min(1).max(200);
const seconds = z.int().min(1).max(86_400).nullable();
const speed = z.number().min(0.25).max(1000);

export const tableIdSchema = z.string().regex(/^[a-z2-9]{16}$/);

/** The body of `POST /api/tables`. */
export const newTableSchema = z.strictObject({
  game: z.string().max(100),
  preset: z.string().max(100).optional(),
  /** A whole setup, in place of a preset. The game's own schema checks it. */
  setup: z.unknown().optional(),
  /** A bot, the host (a name alone), or an open seat (nothing). */
  seats: z.array(z.strictObject({ name: name.optional(), bot: bot.optional() })).min(1),
  timer: seconds.default(null),
  standIn: seconds.default(60),
  speed: speed.default(1),
});
export type NewTable = z.input<typeof newTableSchema>;

/** A socket's first message. The token travels here and not in the URL, which proxies log. */
export const helloSchema = z.strictObject({
  type: z.literal('hello'),
  protocol: z.literal(PROTOCOL_VERSION),
  table: z.string().max(100),
  token: z
    .string()
    .regex(/^[\w-]{43}$/)
    .optional(),
});
export type Hello = z.input<typeof helloSchema>;

const request = <T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.strictObject({ id: count, type: z.literal(type), ...shape });

/** No request names the seat that it speaks for: the token decides that. */
export const requestSchema = z.discriminatedUnion('type', [
  request('answer', { seq: count, answer: z.unknown() }),
  request('undo', { seq: count }),
  request('sit', { seat: count, name }),
  request('stand', {}),
  request('away', { away: z.boolean() }),
  request('chat', { text: oneLine(LONGEST_CHAT), name: name.optional() }),
  request('assign', { seat: count, bot: bot.nullable() }),
  request('options', { timer: seconds.optional(), standIn: seconds.optional(), speed: speed.optional() }),
  request('start', {}),
  request('advance', { turns: z.int().min(1).max(MOST_LINES).nullable() }),
  request('rematch', {}),
  request('hint', {}),
  request('timeline', {}),
  request('ping', {}),
]);

export type Request = z.output<typeof requestSchema>;
export type RequestOf<T extends Request['type']> = Extract<Request, { type: T }>;
/** A request before its sender has numbered it. */
export type Command = { [T in Request['type']]: Omit<RequestOf<T>, 'id'> }[Request['type']];
