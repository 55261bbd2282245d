import { Console } from 'node:console';
import { Match } from '../engine/match.ts';
import type { Save } from '../engine/save.ts';
import type { GameTypes } from '../engine/types.ts';
import type { Part } from '../lab/runner.ts';
import { type Weighing, weighChoices } from '../lab/search.ts';
import { consult } from '../lab/thinker.ts';
import { thinkerFor } from './bot-specs.ts';
import { type GameSource, loadErased } from './game-source.ts';
import { type PartOrder, playPart } from './play-part.ts';
import { type Reply, reply } from './reply.ts';
import { submitTo, type Watched } from './watchdog.ts';

// Standard output is for results, so what a user's bot or game logs goes to standard error.
globalThis.console = new Console(process.stderr);

export interface MatchOrder {
  readonly source: GameSource;
  readonly save: Save<GameTypes>;
}

async function resume({ source, save }: MatchOrder): Promise<Match<GameTypes>> {
  return Match.resume(await loadErased(source), save, { quiet: true });
}

export function part(order: PartOrder & Watched): Promise<Reply<Part>> {
  submitTo(order);
  return reply(() => playPart(order));
}

export function answer(order: MatchOrder & Watched & { readonly spec: string }): Promise<Reply<unknown>> {
  submitTo(order);
  return reply(async () => consult(await resume(order), thinkerFor(order.spec, true)));
}

export function hint(
  order: MatchOrder & { readonly rollouts?: number; readonly seconds: number },
): Promise<Reply<Weighing<unknown>>> {
  return reply(async () => {
    const match = await resume(order);
    const end = performance.now() + 1000 * order.seconds;
    return weighChoices(match, { rollouts: order.rollouts, stop: () => performance.now() >= end });
  });
}
