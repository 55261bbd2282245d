import type { FastifyBaseLogger } from 'fastify';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Backend, Listener } from './backend.ts';
import { ENTRY_CHANNEL, type Schema } from './schema.ts';

const PEER_CHANNEL = 'parlor_peers';
const RECONNECT_MS = 1000;

export function openPostgres(url: string, log: FastifyBaseLogger): Backend {
  const config = { connectionString: url, connectionTimeoutMillis: 10_000, query_timeout: 30_000, keepAlive: true };
  const pool = new pg.Pool(config);
  const warn = (error: Error): void => log.warn({ reason: error.message }, 'lost a database connection');
  pool.on('error', warn);
  // The pool hears only its idle clients, and an error that nobody hears ends the process.
  pool.on('connect', (client) => client.on('error', () => {}));
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  let listening: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;

  async function listen(listener: Listener): Promise<void> {
    const client = new pg.Client(config);
    listening = client;
    client.on('error', warn);
    client.on('notification', ({ channel, payload = '' }) => {
      if (channel === PEER_CHANNEL) return listener.told(payload);
      const [table, seq] = payload.split(' ');
      listener.entry(table, Number(seq));
    });
    client.once('end', () => {
      if (listening === client) retry = setTimeout(() => listen(listener).then(listener.gap, warn), RECONNECT_MS);
    });
    await client.connect();
    await client.query(`listen ${ENTRY_CHANNEL}; listen ${PEER_CHANNEL}`);
  }

  return {
    engine: 'postgres',
    db,
    peers: { listen, tell: async (text) => void (await pool.query('select pg_notify($1, $2)', [PEER_CHANNEL, text])) },
    async close() {
      const client = listening;
      listening = undefined;
      clearTimeout(retry);
      await Promise.all([client?.end(), db.destroy()]);
    },
  };
}
