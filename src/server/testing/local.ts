import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { scratchFolder } from '../../cli/testing/run.ts';
import { bluff } from '../../engine/testing/bluff.ts';
import { limitsSchema } from '../limits.ts';
import { loadShippedGame, startServer } from '../server.ts';
import { ROOMY } from './servers.ts';

export const scratchDatabase = () => join(scratchFolder(), 'tables.db');

/** A server in this process that also knows Bluff. It stops when the test ends. */
export async function serveHere({ database = scratchDatabase(), limits = {}, game = bluff, ...options } = {}) {
  const server = await startServer({
    host: '127.0.0.1',
    ports: [0],
    database,
    limits: limitsSchema.parse({ ...ROOMY, ...limits }),
    webRoot: join(process.cwd(), 'dist/web'),
    logLevel: process.env.PARLOR_TEST_LOG ?? 'silent',
    loadGame: async (id) => (id === game.id ? game : loadShippedGame(id)),
    ...options,
  });
  let closing: Promise<void> | undefined;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(close);
  return { ...server, close, database };
}
