import type { ZodType } from 'zod';
import { sameJson } from './json.ts';
import type { Random } from './random.ts';
import type { Answer, Cast, GameTypes, Kind, Question, Seat } from './types.ts';

export interface Choice<A> {
  readonly label: string;
  readonly detail?: string;
  readonly answer: A;
  /** Leaving, conceding or calling the game off: for people only. No bot picks it, and screens confirm it. */
  readonly resigns?: boolean;
}

export interface NumberRange {
  readonly label: string;
  readonly min: number;
  readonly max: number;
}

interface PickList {
  readonly label: string;
  readonly options: readonly { readonly label: string; readonly value: number | string }[];
}

/** A form's answer has one property a field: a whole number, or an array of the values picked. */
export type Field = { readonly key: string } & (
  | ({ readonly type: 'number'; readonly initial?: number } & NumberRange)
  | ({ readonly type: 'picks'; readonly initial?: readonly (number | string)[] } & PickList)
);

/** A decision as plain data that any screen or bot can meet: listed choices, and perhaps a range or a form too. */
export interface Offer<A> {
  readonly prompt: string;
  readonly choices: readonly Choice<A>[];
  /** Any whole number in it is an answer. */
  readonly range?: NumberRange;
  readonly form?: { readonly label: string; readonly fields: readonly Field[] };
}

/** The one statement of what is legal: menus, validation and searching bots all use it. */
export interface Decision<G extends GameTypes, K extends Kind<G>> {
  readonly answer: ZodType<Answer<G, K>>;
  /** Being asked would betray a hand, so others are not told whose decision it is. */
  readonly secret?: boolean;
  offer(state: G['state'], seat: Seat, question: Question<G, K>, cast: Cast<G>): Offer<Answer<G, K>>;
  /** Why an answer that is not listed is refused. Where a form is offered, undefined accepts it. */
  objection?(state: G['state'], seat: Seat, question: Question<G, K>, answer: Answer<G, K>): string | undefined;
  /** A few legal answers worth trying from the range or form. */
  candidates?(state: G['state'], seat: Seat, question: Question<G, K>, random: Random): Answer<G, K>[];
}

export type Decisions<G extends GameTypes> = { readonly [K in Kind<G>]: Decision<G, K> };

export interface OpenDecision<G extends GameTypes> {
  readonly seat: Seat;
  readonly kind: Kind<G>;
  readonly question: Question<G>;
}

export type Verdict<A> = { readonly answer: A; readonly refusal?: undefined } | { readonly refusal: string };

/** Turns unchecked input into a legal answer, or says why not. */
export function judgeAnswer<G extends GameTypes>(
  decisions: Decisions<G>,
  state: G['state'],
  { seat, kind, question }: OpenDecision<G>,
  input: unknown,
  cast: Cast<G>,
  offer: Offer<Answer<G>> = decisions[kind].offer(state, seat, question, cast),
): Verdict<Answer<G>> {
  const decision = decisions[kind];
  const parsed = decision.answer.safeParse(input);
  if (!parsed.success) return { refusal: 'That is not an answer to this question.' };
  const answer = parsed.data;
  const { choices, range, form } = offer;
  if (choices.some((choice) => sameJson(choice.answer, answer))) return { answer };
  if (range && typeof answer === 'number') {
    if (Number.isInteger(answer) && answer >= range.min && answer <= range.max) return { answer };
    const outside = `Give a whole number from ${range.min} to ${range.max}.`;
    return { refusal: decision.objection?.(state, seat, question, answer) ?? outside };
  }
  const objection = decision.objection?.(state, seat, question, answer);
  if (form && decision.objection && objection === undefined) return { answer };
  return { refusal: objection ?? 'That is not one of the choices.' };
}

/** The answers a bot may choose among: every listed one that plays on, and samples of the range or form. */
export function playableAnswers<G extends GameTypes>(
  decisions: Decisions<G>,
  state: G['state'],
  { seat, kind, question }: OpenDecision<G>,
  cast: Cast<G>,
  random: Random,
): Answer<G>[] {
  const decision = decisions[kind];
  const { choices, range } = decision.offer(state, seat, question, cast);
  const listed = choices.filter((choice) => !choice.resigns).map((choice) => choice.answer);
  if (decision.candidates) return [...listed, ...decision.candidates(state, seat, question, random)];
  return range ? [...listed, range.min + random.below(range.max - range.min + 1)] : listed;
}

export function kindsOf<G extends GameTypes>(decisions: Decisions<G>): Kind<G>[] {
  return Object.keys(decisions);
}

export function hasDecisions<G extends GameTypes>(game: {
  readonly rules: { readonly decisions: Decisions<G> };
}): boolean {
  return kindsOf(game.rules.decisions).length > 0;
}
