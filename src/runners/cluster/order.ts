import * as z from 'zod';
import { InputError } from '../../engine/problems.ts';
import { checked } from '../../engine/settings.ts';
import { parseJson } from '../../engine/source-file.ts';
import { MOST_GAMES } from '../../lab/batch.ts';
import { isUsersBot } from '../../lab/thinker.ts';
import { type GameSource, isOwnGame, loadErased } from '../game-source.ts';
import type { PartOrder } from '../play-part.ts';

/** Jobs carry data, never code, so that whoever can reach the database cannot run programs on the workers. */
export function refuseCode(source: GameSource, bots: readonly string[] = []): void {
  if (!isOwnGame(source) && !bots.some(isUsersBot)) return;
  const cause = `A cluster is sent data, never code, so it cannot run your own ${isOwnGame(source) ? 'game' : 'bot'}.`;
  throw new InputError({ cause, mend: "Leave out --cluster to play on this machine's threads." });
}

/** As text, because PostgreSQL would sort an object's keys, and their order can matter to a game. */
export async function writeOrder(order: PartOrder): Promise<string> {
  return JSON.stringify({ ...order, rulesVersion: (await loadErased(order.source)).version });
}

const count = z.int().min(0);
const gameCount = count.max(MOST_GAMES);

const orderSchema = z.object({
  run: z.string(),
  source: z.string(),
  rulesVersion: count,
  range: z.object({ first: gameCount, games: gameCount, rows: z.boolean().optional() }),
  batch: z.object({
    setup: z.unknown(),
    bots: z.array(z.string()),
    lineups: z.array(z.array(count)).optional(),
    seed: count,
    maxTurns: count.optional(),
    detail: z.boolean().optional(),
  }),
});

/** Checks a job before a worker plays it. */
export async function readOrder(text: string): Promise<PartOrder> {
  const data = parseJson({ name: 'job', text });
  const { source, batch, rulesVersion } = checked(orderSchema, data, 'job');
  refuseCode(source, batch.bots);
  const game = await loadErased(source);
  if (game.version !== rulesVersion) {
    const cause = `A worker has version ${game.version} of the rules of ${game.title}, not ${rulesVersion}.`;
    throw new InputError({ cause, mend: 'Install the same Parlor on every machine.' });
  }
  checked(game.setups.schema, batch.setup, 'job');
  return data as PartOrder;
}
