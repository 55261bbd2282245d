import type { FastifyBaseLogger } from 'fastify';
import * as z from 'zod';
import { botParameters } from '../engine/bot.ts';
import type { Match } from '../engine/match.ts';
import { InputError, quote } from '../engine/problems.ts';
import { checked } from '../engine/settings.ts';
import type { BaseSetup, GameTypes } from '../engine/types.ts';
import { SEARCH } from '../lab/search.ts';
import { isSearch, isUsersBot } from '../lab/thinker.ts';
import type { Advisers } from '../runners/advisers.ts';
import { checkBot } from '../runners/bot-specs.ts';
import type { Limits } from './limits.ts';
import type { SomeGame } from './play.ts';

/** Finds the search bot's answer to the open decision, on another thread. Resolves to undefined if it cannot. */
export type Think = (match: Match<GameTypes>) => Promise<unknown>;

export function thinking(advisers: Advisers, { thinkSeconds }: Limits, log: FastifyBaseLogger): Think {
  return (match) =>
    advisers.answer(match, AbortSignal.timeout(1000 * thinkSeconds)).catch((error: Error) => {
      log.warn({ reason: error.message }, 'a search bot gave no answer, so the usual bot plays');
    });
}

/** Only shipped bots may be named, so no path or module that a client sends is ever looked at. */
export function shippedBot(game: SomeGame, setup: BaseSetup, spec: string, limits: Limits): string {
  if (isUsersBot(spec)) {
    throw new InputError({ cause: `An online table cannot run ${quote(spec)}.`, mend: "Choose one of Parlor's bots." });
  }
  checkBot(game, setup, spec, true);
  if (isSearch(spec)) {
    const budget = z.object({
      rollouts: z.number().max(limits.rollouts),
      seconds: z.number().max(limits.thinkSeconds / 2),
    });
    checked(budget, botParameters(spec, SEARCH.parameters));
  }
  return spec;
}
