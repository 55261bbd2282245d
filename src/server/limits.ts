import * as z from 'zod';

const limit = (initial: number, about: string): z.ZodDefault<z.ZodInt> =>
  z.int().min(1).default(initial).describe(`${about} (default ${initial})`);

/** A client is one IPv4 address, or one IPv6 /64. */
export const limitsSchema = z.object({
  messageBytes: limit(16_384, 'Bytes in one socket message'),
  messagesPerSecond: limit(30, 'Messages a second on one socket, with bursts of twice as many'),
  contentBytes: limit(2_097_152, 'Bytes in a new table, its setup included'),
  positionBytes: limit(32_768, "Bytes in a game's opening position"),
  requestsPerMinute: limit(600, 'API requests and new sockets a minute from one client'),
  tablesPerHour: limit(60, 'New tables and rematches an hour from one client'),
  socketsPerClient: limit(200, 'Open sockets from one client'),
  socketsPerTable: limit(500, 'Open sockets on one table, past which only its players get in'),
  seats: limit(100, 'Seats at one table'),
  answersPerTurn: limit(1000, 'Answers and undos in one turn, past which bots finish it'),
  unreadBytes: limit(4_194_304, 'Bytes that a socket may leave unread before it is dropped'),
  rollouts: limit(2000, 'Rollouts that a search bot may ask for'),
  thinkSeconds: limit(4, 'Seconds that a search bot has, after which the usual bot answers'),
  idleSeconds: limit(60, 'Seconds that a table with no sockets stays in memory'),
});

export type Limits = z.output<typeof limitsSchema>;
