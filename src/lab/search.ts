import * as z from 'zod';
import type { Offer } from '../engine/decision.ts';
import type { Game } from '../engine/game.ts';
import { isRecord, sameJson } from '../engine/json.ts';
import type { Match } from '../engine/match.ts';
import type { PlayedOut } from '../engine/playout.ts';
import type { Answer, GameTypes, Seat } from '../engine/types.ts';
import { Futures } from './futures.ts';
import { boundedRatioOf } from './statistics.ts';

export const SEARCH = {
  name: 'search',
  summary: "Plays each choice's possible futures, and leaves the usual bot's answer for one that does better",
  parameters: z.object({
    rollouts: z.int().min(1).max(1_000_000).default(400).describe('Futures to play for one decision, at most'),
    rounds: z
      .int()
      .min(0)
      .max(10_000)
      .default(0)
      .describe("Rounds after which a future is judged; 0 for the game's own"),
    bot: z.string().default('').describe("The bot that plays the futures, in place of the game's usual one"),
    seconds: z
      .number()
      .min(0)
      .max(60)
      .default(0)
      .describe('In live play, think this long instead of counting rollouts'),
  }),
} as const;

const DEFAULTS = SEARCH.parameters.parse({});

export interface Budget {
  /** With `stop` and no number, there is no limit. Every choice gets two, whatever the budget. */
  readonly rollouts?: number;
  /** Asked between rollouts, such as whether time is up. */
  stop?(): boolean;
  /** After this many, a future is judged by the standings. */
  readonly rounds?: number;
  /** The bot that plays the futures, in place of the game's usual one. */
  readonly bot?: string;
}

export interface WeighedChoice<A> {
  readonly answer: A;
  readonly label: string;
  /** The chance of winning if the usual bot plays every seat from here on, with its 95% interval. */
  readonly chance: number;
  readonly low: number;
  readonly high: number;
  readonly rollouts: number;
}

export interface Weighing<A> {
  /** In the offer's order, then samples of its range or form. Choices that resign are left out. */
  readonly choices: readonly WeighedChoice<A>[];
  /** The index of the choice to make: the usual bot's, unless another has done better by more than luck would. */
  readonly best: number;
}

// A seat twice as well off as its one rival is taken to win 8 games in 9.
const USUAL_FORESIGHT = { rounds: 40, power: 3 };
const FEWEST_PASSES = 2;
const PASSES_TO_JUDGE = 12;
const TIMED_FIRST_STAGE = 32;
// In standard errors of the difference from the usual answer.
const EVIDENCE_TO_LEAVE = 1.5;
const EVIDENCE_TO_DROP = 1;
const RANGE_SAMPLES = 6;

function chanceAfter<G extends GameTypes>(game: Game<G>, players: number, seat: Seat, played: PlayedOut<G>): number {
  const { rules, foresight: { power } = USUAL_FORESIGHT } = game;
  const { state, outcome } = played;
  if (outcome.ending !== 'unfinished') return outcome.winners.includes(seat) ? 1 / outcome.winners.length : 0;
  let all = 0;
  let own = 0;
  for (let each = 0; each < players; each++) {
    const strength = rules.standing(state, each) ** power;
    all += strength;
    if (each === seat) own = strength;
  }
  return all === 0 ? 0 : own / all;
}

/** One answer's record, alone and against the usual answer in the same futures. */
class Trial<A> {
  rollouts = 0;
  sum = 0;
  squares = 0;
  private gains = 0;
  private gainSquares = 0;

  constructor(readonly answer: A) {}

  add(chance: number, usual: number): void {
    this.rollouts++;
    this.sum += chance;
    this.squares += chance * chance;
    this.gains += chance - usual;
    this.gainSquares += (chance - usual) ** 2;
  }

  /** The mean gain over the usual answer, moved by so many standard errors. */
  gain(errors = 0): number {
    const { rollouts } = this;
    const mean = this.gains / rollouts;
    return mean + errors * Math.sqrt(Math.max(0, this.gainSquares / rollouts - mean * mean) / (rollouts - 1));
  }
}

/** The usual bot's answer is among them. */
function trialsFor<G extends GameTypes>(
  futures: Futures<G>,
  offer: Offer<Answer<G>>,
  usual: Answer<G>,
): Trial<Answer<G>>[] {
  const { range } = offer;
  const answers = futures.playableAnswers();
  if (range && !futures.match.game.rules.decisions[futures.open.kind].candidates) {
    const spread = (_: unknown, at: number): number =>
      range.min + Math.round((at * (range.max - range.min)) / (RANGE_SAMPLES - 1));
    answers.splice(-1, 1, ...Array.from({ length: RANGE_SAMPLES }, spread));
  }
  answers.push(usual);
  return answers
    .filter((answer, at) => answers.findIndex((other) => sameJson(other, answer)) === at)
    .map((answer) => new Trial(answer));
}

interface Contest<A> {
  readonly offer: Offer<A>;
  readonly trials: readonly Trial<A>[];
  readonly best: Trial<A>;
}

/**
 * Plays every answer through the same futures, so that luck cancels out of their differences. With `narrowing`,
 * answers that fall behind are dropped, and the field is halved each time the number of futures doubles.
 */
function contest<G extends GameTypes>(match: Match<G>, budget: Budget, narrowing: boolean): Contest<Answer<G>> {
  const { stop, rollouts = stop ? Number.POSITIVE_INFINITY : DEFAULTS.rollouts } = budget;
  const { game, cast, state } = match;
  const rounds = budget.rounds || (game.foresight ?? USUAL_FORESIGHT).rounds;
  const { players } = cast.setup;
  const futures = new Futures(match, budget.bot);
  const { seat, kind, question } = futures.open;
  const offer = game.rules.decisions[kind].offer(state, seat, question, cast);
  const usualAnswer = futures.usualAnswer();
  const trials = trialsFor(futures, offer, usualAnswer);
  const usual = trials[trials.findIndex(({ answer }) => sameJson(answer, usualAnswer))];
  let rivals = trials.filter((trial) => trial !== usual);
  const play = (future: number, { answer }: Trial<Answer<G>>): number =>
    chanceAfter(game, players, seat, futures.play(future, answer, rounds * players));
  const evenShare = rollouts / (trials.length * Math.log2(2 * trials.length));
  let halveAt = Number.isFinite(rollouts) ? Math.max(FEWEST_PASSES, evenShare) : TIMED_FIRST_STAGE;
  for (let pass = 0, spent = 0; rivals.length > 0 || !narrowing; ) {
    spent += 1 + rivals.length;
    if (pass >= FEWEST_PASSES && (spent > rollouts || stop?.())) break;
    const baseline = play(pass, usual);
    usual.add(baseline, baseline);
    for (const rival of rivals) rival.add(play(pass, rival), baseline);
    pass++;
    if (!narrowing) continue;
    if (pass >= PASSES_TO_JUDGE) rivals = rivals.filter((rival) => rival.gain(EVIDENCE_TO_DROP) > 0);
    if (pass >= halveAt) {
      rivals = rivals.sort((a, b) => b.gain() - a.gain()).slice(0, Math.ceil(rivals.length / 2));
      halveAt *= 2;
    }
  }
  const [best = usual] = rivals
    .filter((rival) => rival.gain(-EVIDENCE_TO_LEAVE) > 0)
    .sort((a, b) => b.gain() - a.gain());
  return { offer, trials, best };
}

function labelOf<A>({ choices, range, form }: Offer<A>, answer: A): string {
  const listed = choices.find((choice) => sameJson(choice.answer, answer));
  if (listed) return listed.label;
  if (range && typeof answer === 'number') return `${range.label}: ${answer}`;
  if (!form || !isRecord(answer)) return JSON.stringify(answer);
  const parts = form.fields.flatMap((field) => {
    const given = answer[field.key];
    const picked = field.type === 'picks' && field.options.filter(({ value }) => [given].flat().includes(value));
    const text = picked ? picked.map(({ label }) => label).join(', ') : String(given || '');
    return text === '' ? [] : [`${field.label} ${text}`];
  });
  return `${form.label}: ${parts.join('; ')}`;
}

/** Each choice of the decision that the match waits on, with its estimated chance of winning: a hint. */
export function weighChoices<G extends GameTypes>(match: Match<G>, budget: Budget = {}): Weighing<Answer<G>> {
  const { offer, trials, best } = contest(match, budget, false);
  const choices = trials.map(({ answer, rollouts, sum, squares }) => {
    const sums = { games: rollouts, x: sum, n: rollouts, xx: squares, xn: sum, nn: rollouts };
    const { value: chance, low, high } = boundedRatioOf(sums);
    return { answer, label: labelOf(offer, answer), chance, low, high, rollouts };
  });
  return { choices, best: trials.indexOf(best) };
}

/** The `search` bot's answer to the decision that the match waits on. It spends no more than it needs to choose. */
export function searchAnswer<G extends GameTypes>(match: Match<G>, budget: Budget = {}): Answer<G> {
  return contest(match, budget, true).best.answer;
}
