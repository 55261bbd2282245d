import * as z from 'zod';
import { kindsOf, playableAnswers } from './decision.ts';
import type { Game } from './game.ts';
import { requireKnown } from './problems.ts';
import { pick, type Random } from './random.ts';
import { numberedName } from './seat-names.ts';
import { checked, parseAssignment, withValue } from './settings.ts';
import type { Answer, Cast, GameTypes, Kind, Question, Seat } from './types.ts';

/**
 * Reads the state directly, for speed, but never a secret. It plays many games in turn and keeps nothing between
 * calls: what it must remember is in the state.
 */
export type Bot<G extends GameTypes> = {
  readonly [K in Kind<G>]: (state: G['state'], seat: Seat, question: Question<G, K>) => Answer<G, K>;
};

export interface BotKind<G extends GameTypes> {
  readonly summary: string;
  /** Flat, with a default and a description on every key. */
  readonly parameters: z.ZodObject;
  create(setup: G['setup'], parameters: Record<string, unknown>, random: Random): Bot<G>;
}

/** Ties the type of a bot's parameters to their schema. */
export function botKind<G extends GameTypes, S extends z.ZodObject>(kind: {
  summary: string;
  parameters: S;
  create(setup: G['setup'], parameters: z.output<S>, random: Random): Bot<G>;
}): BotKind<G> {
  return kind;
}

/** A bot that meets every kind of decision with one function. */
export function uniformBot<G extends GameTypes>(
  game: Game<G>,
  decide: (state: G['state'], seat: Seat, kind: Kind<G>, question: Question<G>) => Answer<G>,
): Bot<G> {
  const answerer =
    (kind: Kind<G>): Bot<G>[Kind<G>] =>
    (state, seat, question) =>
      decide(state, seat, kind, question);
  return Object.fromEntries(kindsOf(game.rules.decisions).map((kind) => [kind, answerer(kind)])) as Bot<G>;
}

export function numberedCast<G extends GameTypes>(setup: G['setup']): Cast<G> {
  return { setup, names: Array.from({ length: setup.players }, (_, seat) => numberedName(seat)) };
}

function randomBot<G extends GameTypes>(game: Game<G>): BotKind<G> {
  return {
    summary: 'Picks any legal answer, but never leaves the game',
    parameters: z.object({}),
    create(setup, _parameters, random) {
      const cast = numberedCast<G>(setup);
      return uniformBot(game, (state, seat, kind, question) =>
        pick(playableAnswers(game.rules.decisions, state, { seat, kind, question }, cast, random), random),
      );
    },
  };
}

/** The bots that answer at once: the game's own, and `random`. */
export function botKinds<G extends GameTypes>(game: Game<G>): Record<string, BotKind<G>> {
  return { ...game.bots, random: randomBot(game) };
}

/** A bot is named by a spec: `steady`, or with parameters `steady:reserve=200:bid=1.1`. */
export function botName(spec: string): string {
  return spec.split(':', 1)[0].trim();
}

export function botParameters<S extends z.ZodObject>(spec: string, schema: S): z.output<S> {
  let parameters: unknown = schema.parse({});
  for (const part of spec.split(':').slice(1)) parameters = withValue(parameters, ...parseAssignment(part));
  return checked(schema, parameters) as z.output<S>;
}

export function createBot<G extends GameTypes>(game: Game<G>, setup: G['setup'], spec: string, random: Random): Bot<G> {
  const kinds = botKinds(game);
  const kind = kinds[requireKnown('bot', botName(spec), Object.keys(kinds))];
  return kind.create(setup, botParameters(spec, kind.parameters), random);
}
