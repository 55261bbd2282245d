import type { Game } from '../../engine/game.ts';
import { InputError } from '../../engine/problems.ts';
import { SeededRandom, STREAMS } from '../../engine/random.ts';
import type { SettingValue } from '../../engine/settings.ts';
import type { GameTypes } from '../../engine/types.ts';
import { type Axis, isNumeric, parseAxes } from '../axes.ts';
import { findMeasure, type Reading } from '../readings.ts';
import type { Runner } from '../runner.ts';
import { type StudyOptions, type Terms, usualFor } from '../study.ts';
import { type Summary, summarise } from '../summary.ts';
import { about, type Base, changesText, presentValue, type Variant, variantOf } from '../variants.ts';
import { explore } from './explore.ts';
import { type Goal, parseGoal, type Standing, standingOf, worstStanding } from './goals.ts';
import { readingsFor, Trials } from './trials.ts';

const MOST_GOALS = 10;
const FEWEST_GAMES = 100;
export const TUNING_GAMES = 1_000_000;
const USUAL_STEPS = 100;

/** The part of the budget that is kept for confirming. */
const KEPT = 0.4;
const SMALL_CONFIRMATION = 10_000;
const BASE_GAMES = 10_000;

export interface TuneRequest<G extends GameTypes> extends Terms {
  readonly base: Base<G>;
  /** Ranges such as `startingCash=500..3000` or `characters.*.lives=+-1`. */
  readonly vary: readonly string[];
  /** Such as `median=80`, `seats<1%` or `unfinished<1%`. */
  readonly goals: readonly string[];
  /** The most to play in all, the confirmation included. */
  readonly games?: number;
}

export interface TunedValue {
  readonly key: string;
  readonly before: SettingValue | undefined;
  readonly after: SettingValue;
  /** It was moved to an end of its range, so a wider one might do better. */
  readonly atEnd: boolean;
}

export interface TunedGoal {
  readonly goal: Goal;
  readonly before: Reading | undefined;
  readonly after: Reading | undefined;
  readonly standing: Standing;
}

export interface Tuning<G extends GameTypes = GameTypes> extends Variant<G> {
  /** The worst of the goals' standings, on games that the search never saw. */
  readonly standing: Standing;
  readonly goals: readonly TunedGoal[];
  readonly values: readonly TunedValue[];
  /** The base, and the tuned setup, on the fresh seed. */
  readonly before: Summary;
  readonly after: Summary;
  readonly search: {
    readonly seed: number;
    readonly setups: number;
    readonly games: number;
    readonly outOfGames: boolean;
    /** The search's own games had the answer within the goals. */
    readonly promising: boolean;
  };
}

function placeNearest(axis: Axis, now: SettingValue | undefined): number {
  if (typeof now !== 'number' || !isNumeric(axis)) return Math.max(0, axis.values.indexOf(now ?? ''));
  const gaps = axis.values.map((value) => Math.abs(Number(value) - now));
  return gaps.indexOf(Math.min(...gaps));
}

function checkSizes(goals: readonly string[], games: number): void {
  const problems = [
    goals.length === 0 && { cause: 'There is no goal.', mend: 'Give one, as in --goal median=80.' },
    goals.length > MOST_GOALS && { cause: `There are ${goals.length} goals.`, mend: `Give ${MOST_GOALS} or fewer.` },
    games < FEWEST_GAMES && {
      cause: `${games} games are too few to tune with.`,
      mend: `Allow ${FEWEST_GAMES} or more.`,
    },
  ].filter((problem) => problem !== false);
  if (problems.length > 0) throw new InputError(problems);
}

/** A value that can never be played is a slip. Values that only clash with each other are skipped by the search. */
function checkRanges<G extends GameTypes>(game: Game<G>, base: Base<G>, axes: readonly Axis[]): void {
  for (const axis of axes) {
    const { key, values } = axis;
    for (const value of isNumeric(axis) ? [...values.slice(0, 2), ...values.slice(-1)] : values) {
      about(changesText({ [key]: value }), () => variantOf(game, base, { [key]: value }));
    }
  }
}

/**
 * Searches the ranges for values that meet the goals, and then judges the best on a fresh seed. Undefined if a
 * signal stops it before any game is played.
 */
export async function tune<G extends GameTypes>(
  game: Game<G>,
  runner: Runner,
  request: TuneRequest<G>,
  options: StudyOptions = {},
): Promise<Tuning<G> | undefined> {
  const { base, seed, maxTurns } = request;
  const axes = parseAxes(game, base, request.vary, USUAL_STEPS);
  const unchanged = { ...variantOf(game, base, {}), seed, first: 0, games: 0, maxTurns };
  const { games: budget = usualFor(TUNING_GAMES, [unchanged]) } = request;
  checkSizes(request.goals, budget);
  const goals = request.goals.map((text) => parseGoal(text, (word) => findMeasure(game, unchanged, word)));
  checkRanges(game, base, axes);
  const present = axes.map(({ key }) => presentValue(game, base, key));
  const home = axes.map((axis, at) => placeNearest(axis, present[at]));

  const terms = { seed, maxTurns, games: Math.floor((1 - KEPT) * budget), detail: goals.some(({ detail }) => detail) };
  const trials = new Trials(game, runner, base, axes, goals, terms, options);
  const random = SeededRandom.from(seed, 0, STREAMS.search);
  const detail = terms.detail || request.detail;
  const kept = budget - terms.games;
  const baseGames = Math.min(BASE_GAMES, Math.floor(kept / 4));

  async function playFresh(variant: Variant<G>, freshSeed: number, games: number, before: number) {
    const batch = { ...unchanged, ...variant, seed: freshSeed, games, detail };
    const onProgress = (soFar: { games: number }): void => options.onProgress?.(before + soFar.games, before + games);
    const result = await runner.run(batch, { signal: options.signal, onProgress });
    const summary = summarise(game, batch, result);
    return { result, summary, readings: readingsFor(goals, summary, game.turnName) };
  }

  /** A confirmation's size is fixed beforehand, so that its intervals mean what they say. */
  async function attempt(number: number) {
    const best = await explore(trials, axes, home, random);
    if (best === undefined) return undefined;
    const wanted = Math.max(SMALL_CONFIRMATION, Math.ceil((3 * trials.gamesToJudge(best, true)) / 1000) * 1000);
    const freshSeed = seed + (seed < Number.MAX_SAFE_INTEGER - 2 ? number : -number);
    const fresh = await playFresh(best.variant, freshSeed, Math.min(wanted, kept - baseGames), trials.played);
    return {
      best,
      ...fresh,
      promising: trials.standing(best) !== 'missed',
      standing: worstStanding(goals, fresh.readings),
    };
  }

  let answer = await attempt(1);
  // Each attempt passes a setup that just misses at most 1 time in 40, so two keep the risk to 1 in 20.
  if (answer?.promising && answer.standing !== 'met' && trials.gamesLeft > answer.result.games) {
    trials.add(answer.best, answer.result);
    answer = await attempt(2);
  }
  if (answer === undefined) {
    if (options.signal?.aborted) return undefined;
    throw new InputError({
      cause: 'The game refused every mix of these values that was tried.',
      mend: 'Narrow the ranges.',
    });
  }
  const { best, summary: after, readings, standing, promising } = answer;
  const before = await playFresh(
    unchanged,
    after.seed,
    Math.min(baseGames, after.games || 1),
    trials.played + after.games,
  );
  const judged = goals.map((goal, at) => {
    return { goal, before: before.readings[at], after: readings[at], standing: standingOf(goal, readings[at]) };
  });
  const values = axes.map((axis, at): TunedValue => {
    const place = best.point[at];
    const atEnd = isNumeric(axis) && place !== home[at] && (place === 0 || place === axis.values.length - 1);
    return { key: axis.key, before: present[at], after: axis.values[place], atEnd };
  });
  return {
    ...best.variant,
    standing,
    goals: judged,
    values,
    before: before.summary,
    after,
    search: {
      seed,
      setups: trials.all.length,
      games: trials.played,
      outOfGames: trials.played >= terms.games,
      promising,
    },
  };
}
