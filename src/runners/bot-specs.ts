import { botKinds, botName, botParameters, createBot } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { requireKnown } from '../engine/problems.ts';
import { SeededRandom } from '../engine/random.ts';
import type { SetupRequest } from '../engine/setup.ts';
import type { GameTypes } from '../engine/types.ts';
import { SEARCH } from '../lab/search.ts';
import { isQuickBot, isSearch, isSlowBot, isUsersBot, searchThinker, type Thinker } from '../lab/thinker.ts';
import type { Base } from '../lab/variants.ts';
import { usersThinker } from './users-bot.ts';

/** Whether a seat's text names a bot of any kind. Anything else is a person's name. */
export function isBotSpec<G extends GameTypes>(game: Game<G>, text: string): boolean {
  return isSlowBot(text) || isQuickBot(game, text);
}

/** In `live` play, a search may go by the clock. */
export function thinkerFor(spec: string, live = false): Thinker {
  return isUsersBot(spec) ? usersThinker(spec) : searchThinker(spec, live ? () => performance.now() : undefined);
}

/** Throws an `InputError` for an unknown bot, a bad parameter or a missing file. It runs none of a user's code. */
export function checkBot<G extends GameTypes>(game: Game<G>, setup: G['setup'], spec: string, live = false): void {
  if (!isUsersBot(spec)) requireKnown('bot', botName(spec), [...Object.keys(botKinds(game)), SEARCH.name]);
  if (isSlowBot(spec)) thinkerFor(spec, live);
  if (isUsersBot(spec)) return;
  const quick = isSearch(spec) ? botParameters(spec, SEARCH.parameters).bot : spec;
  if (quick !== '') createBot(game, setup, quick, SeededRandom.from(0));
}

/** A base whose variants have their bots checked before any game is played. */
export function baseOf<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  request: SetupRequest,
  bots?: readonly string[],
): Base<G> {
  return { setup, request, bots, checkBot: (changed, spec) => checkBot(game, changed, spec) };
}
