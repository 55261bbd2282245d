import rateLimit, { normalizeIP } from '@fastify/rate-limit';
import type { FastifyInstance } from 'fastify';
import { InputError } from '../engine/problems.ts';
import { type Health, PROTOCOL_VERSION } from '../protocol/messages.ts';
import type { Archive } from './archive.ts';
import { Connection, GOING_AWAY, TRY_LATER } from './connection.ts';
import type { Limits } from './limits.ts';
import { makeTable } from './new-table.ts';
import type { Rooms } from './rooms.ts';

interface ApiOptions {
  readonly archive: Archive;
  readonly rooms: Rooms;
  readonly limits: Limits;
}

/** An error whose message is for the client. */
export class Refusal extends Error {
  constructor(
    readonly statusCode: number,
    message: string,
  ) {
    super(message);
  }
}

export async function api(app: FastifyInstance, { archive, rooms, limits }: ApiOptions): Promise<void> {
  const connections = new Set<Connection>();
  const socketCounts = new Map<string, number>();

  app.addHook('preClose', async () => {
    await rooms.close();
    for (const connection of connections) connection.close(GOING_AWAY, 'The server is stopping.');
    await Promise.all([...connections].map(({ closed }) => closed));
  });
  await app.register(rateLimit, {
    max: limits.requestsPerMinute,
    timeWindow: '1 minute',
    errorResponseBuilder: (_request, { after }) => new Refusal(429, `Too many requests. Try again in ${after}.`),
  });
  const countTable = app.createRateLimit({ max: limits.tablesPerHour, timeWindow: '1 hour' });

  app.get('/health', { config: { rateLimit: false } }, async (_request, reply): Promise<Health> => {
    const ok = await archive.store.ping().then(
      () => true,
      () => false,
    );
    reply.code(ok ? 200 : 503).header('cache-control', 'no-store');
    return { parlor: PROTOCOL_VERSION, ok, tables: rooms.size, sockets: connections.size };
  });

  app.post('/tables', { bodyLimit: limits.contentBytes }, async (request, reply) => {
    const count = await countTable(request);
    if (!count.isAllowed && count.isExceeded) {
      throw new Refusal(429, `You have made too many tables. Try again in ${Math.ceil(count.ttl / 60_000)} minutes.`);
    }
    const made = await makeTable(archive, limits, request.body).catch((error) => {
      if (!(error instanceof RangeError)) throw error;
      throw new InputError({ cause: 'The setup is nested too deeply.', mend: 'Flatten it.' });
    });
    request.log.info({ client: request.ip }, 'made a table');
    return reply.code(201).header('cache-control', 'no-store').send(made);
  });

  app.get<{ Params: { id: string } }>('/tables/:id/save', (request, reply) =>
    rooms.with(request.params.id, async (room) => {
      if (room === undefined) throw new Refusal(404, 'There is no such table.');
      const save = await room.read((table) => table.save());
      if (save === undefined) throw new Refusal(409, 'A game can be downloaded once it is over.');
      reply.header('content-disposition', `attachment; filename="${save.game}-${room.id}.json"`);
      return save;
    }),
  );

  app.get('/socket', { websocket: true }, async (socket, request) => {
    const connection = new Connection(socket, {
      rooms,
      limits,
      log: request.log,
      mayMakeTable: () => countTable(request).then((count) => count.isAllowed || !count.isExceeded),
    });
    connections.add(connection);
    const key = normalizeIP(request.ip);
    const sockets = (socketCounts.get(key) ?? 0) + 1;
    socketCounts.set(key, sockets);
    if (sockets > limits.socketsPerClient) connection.close(TRY_LATER, 'You have too many tables open.');
    await connection.closed;
    connections.delete(connection);
    const left = (socketCounts.get(key) ?? 1) - 1;
    if (left === 0) socketCounts.delete(key);
    else socketCounts.set(key, left);
  });
}
