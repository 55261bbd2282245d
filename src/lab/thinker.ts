import { botKinds, botName, botParameters } from '../engine/bot.ts';
import { judgeAnswer } from '../engine/decision.ts';
import type { Game } from '../engine/game.ts';
import type { Match } from '../engine/match.ts';
import { findLoosely, InputError, looseKey, type Problem, requireKnown } from '../engine/problems.ts';
import type { Answer, GameTypes, Seat } from '../engine/types.ts';
import { SEARCH, searchAnswer } from './search.ts';

/** A bot that answers a paused match, as a person would. Its answer is not yet known to be legal. */
export type Thinker = <G extends GameTypes>(match: Match<G>) => unknown;

/** Why a user's bot gave no answer, as the end of a sentence that starts "the bot". */
export class BotFailure extends Error {}

export function isSearch(spec: string): boolean {
  return !isUsersBot(spec) && looseKey(botName(spec)) === SEARCH.name;
}

/** Whether the bot is one that answers at once: the game's own, or `random`. */
export function isQuickBot<G extends GameTypes>(game: Game<G>, spec: string): boolean {
  return !isUsersBot(spec) && findLoosely(botName(spec), Object.keys(botKinds(game))) !== undefined;
}

/** Whether the spec names a file of code, rather than a bot of ours or a person. */
export function isUsersBot(spec: string): boolean {
  return /^(\.{0,2}|[a-z]:)[\\/]|\.(m?js|py)(:|$)/i.test(spec);
}

export function isSlowBot(spec: string): boolean {
  return isUsersBot(spec) || isSearch(spec);
}

/** `now` gives the time in milliseconds. Without it, as in a batch, the budget must be in rollouts. */
export function searchThinker(spec: string, now?: () => number): Thinker {
  requireKnown('bot', botName(spec), [SEARCH.name]);
  const { rollouts, seconds, ...futures } = botParameters(spec, SEARCH.parameters);
  if (seconds === 0) return (match) => searchAnswer(match, { ...futures, rollouts });
  if (now === undefined) {
    const cause = 'A search against the clock would give other results on another run.';
    throw new InputError({ cause, mend: 'Give it a number of rollouts instead, as in search:rollouts=200.' });
  }
  return (match) => {
    const end = now() + 1000 * seconds;
    return searchAnswer(match, { ...futures, stop: () => now() >= end });
  };
}

const MOST_ANSWERS_A_TURN = 2000;
const ANSWERS_SHOWN = 4;
const LONGEST_ANSWER = 200;

/** The thinker's legal answer to the open decision, or an `InputError` that says where in which game it failed. */
export async function consult<G extends GameTypes>(match: Match<G>, thinker: Thinker): Promise<Answer<G>> {
  const { game, pending: open, cast } = match;
  if (open === undefined) throw new Error('The match waits on no decision.');
  try {
    if ((match.position().answers?.length ?? 0) > MOST_ANSWERS_A_TURN) {
      throw new BotFailure(`had not ended the turn after ${MOST_ANSWERS_A_TURN} answers.`);
    }
    const given = await thinker(match);
    const verdict = judgeAnswer(game.rules.decisions, match.state, open, given, cast);
    if (verdict.refusal === undefined) return verdict.answer;
    const { choices } = game.rules.decisions[open.kind].offer(match.state, open.seat, open.question, cast);
    const listed = choices.filter(({ resigns }) => !resigns).map(({ answer }) => JSON.stringify(answer));
    const legal = listed.length > 0 ? ` Legal answers include ${listed.slice(0, ANSWERS_SHOWN).join(', ')}.` : '';
    const shown = JSON.stringify(given)?.slice(0, LONGEST_ANSWER) ?? 'nothing';
    throw new BotFailure(`answered ${shown} to a "${open.kind}" decision. ${verdict.refusal}${legal}`);
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error;
    throw new InputError(botProblem(match, open.seat, error.message));
  }
}

/** Says where in which game a bot failed. */
export function botProblem<G extends GameTypes>(match: Match<G>, seat: Seat, failure: string): Problem {
  const { game, origin } = match;
  const which = typeof origin.seed === 'number' ? ` of game ${origin.gameNumber} with seed ${origin.seed}` : '';
  return {
    file: match.seats[seat].bot,
    cause: `In ${game.turnName} ${match.turn + 1}${which}, the bot in seat ${seat + 1} ${failure}`,
    mend: 'Mend the bot; the same seed brings the same game again.',
  };
}
