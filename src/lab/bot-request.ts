import { type Choice, judgeAnswer, type Offer } from '../engine/decision.ts';
import type { Match } from '../engine/match.ts';
import type { Answer, GameTypes, Kind, Outcome, Question, Seat } from '../engine/types.ts';
import { Futures } from './futures.ts';
import { BotFailure } from './thinker.ts';

/** All that a user's bot is told of a decision. Plain JSON, and nothing that its seat may not know. */
export interface BotRequest<G extends GameTypes = GameTypes> extends Offer<Answer<G>> {
  readonly game: string;
  readonly seat: Seat;
  /** The turn under way, from 1. */
  readonly turn: number;
  readonly view: G['view'];
  readonly kind: Kind<G>;
  readonly question: Question<G>;
  readonly choices: readonly Choice<Answer<G>>[];
  /** Legal answers to choose among: the listed ones, and samples of the range or form. */
  readonly answers: readonly Answer<G>[];
  /** What the game's usual bot would answer. */
  readonly usual: Answer<G>;
  /** A fresh whole number below 2³², for a bot whose games should repeat with their seed. */
  readonly random: number;
}

interface PlayOutOptions {
  /** Stop after this many turns, the one under way included. */
  readonly turns?: number;
  /** Futures with the same number have the same cards and luck, whatever the answer. Left out, a new one is played. */
  readonly future?: number;
}

/** Where a redealt copy of the game got to. */
export interface Future<G extends GameTypes = GameTypes> extends Outcome {
  readonly turns: number;
  /** How well each seat is doing: 0 when out, and more is better. */
  readonly standings: readonly number[];
  readonly view: G['view'];
}

export interface BotTurn<G extends GameTypes = GameTypes> extends BotRequest<G> {
  readonly setup: G['setup'];
  /** Redeals all that the seat has not seen, gives this answer, and lets the usual bot play every seat from there. */
  playOut(answer: Answer<G>, options?: PlayOutOptions): Future<G>;
}

/** The default export of a bot's module. */
export type UsersBot<G extends GameTypes = GameTypes> = (turn: BotTurn<G>) => Answer<G> | Promise<Answer<G>>;

const LONGEST_FUTURE = 10_000;
const FIRST_UNNUMBERED_FUTURE = 2 ** 31;

export function botTurn<G extends GameTypes>(match: Match<G>): BotTurn<G> {
  const { game, cast, state } = match;
  const { rules } = game;
  const futures = new Futures(match);
  const { seat, kind, question } = futures.open;
  const offer = rules.decisions[kind].offer(state, seat, question, cast);
  let unnumbered = FIRST_UNNUMBERED_FUTURE;
  return {
    game: game.id,
    setup: cast.setup,
    seat,
    turn: match.turn + 1,
    view: rules.view(state, seat),
    kind,
    question,
    ...offer,
    choices: offer.choices.filter(({ resigns }) => !resigns),
    answers: futures.playableAnswers(),
    usual: futures.usualAnswer(),
    random: futures.random.below(2 ** 32),
    playOut(answer, { turns = LONGEST_FUTURE, future = unnumbered++ } = {}) {
      const verdict = judgeAnswer(rules.decisions, state, futures.open, answer, cast);
      if (verdict.refusal !== undefined) throw new BotFailure(`tried an illegal answer in a copy. ${verdict.refusal}`);
      const played = futures.play(future, verdict.answer, turns);
      const standings = cast.names.map((_, each) => rules.standing(played.state, each));
      return { ...played.outcome, turns: played.turns, standings, view: rules.view(played.state, seat) };
    },
  };
}
