import { type Random, shuffle } from '../../engine/random.ts';
import type { GameTypes } from '../../engine/types.ts';
import { type Axis, gridPoints, gridSize, isNumeric } from '../axes.ts';
import { Guide } from './guide.ts';
import { type Point, Space } from './likeness.ts';
import type { Trial, Trials } from './trials.ts';

const SMALL_TRIAL = 200;
const MOST_ROUNDS = 24;
const MOST_NEIGHBOURS = 6;
/** Rounds without a gain of this part before the search gives up. */
const PATIENCE = 5;
const GAIN = 0.03;

/** The whole of a small grid, or else points that cover each axis evenly from end to end (a Latin hypercube). */
function openingPoints(axes: readonly Axis[], random: Random): Point[] {
  const count = 2 * axes.length + 4;
  if (gridSize(axes) <= 2 * count) return gridPoints(axes);
  const columns = axes.map(({ values: { length } }) => {
    const places = Array.from({ length: count }, (_, at) => Math.floor((at / (count - 1)) * (length - 1e-9)));
    shuffle(places, random);
    return places;
  });
  return Array.from({ length: count }, (_, at) => columns.map((places) => places[at]));
}

/** A point nearby, with some of its values moved by up to `reach` of their ranges. */
function neighbour(axes: readonly Axis[], point: Point, reach: number, random: Random): Point {
  const sure = random.below(axes.length);
  return point.map((place, at) => {
    const { length } = axes[at].values;
    if (at !== sure && random.below(3) > 0) return place;
    if (!isNumeric(axes[at])) return random.below(length);
    const step = (1 + random.below(Math.ceil(reach * length))) * (random.below(2) === 0 ? 1 : -1);
    const inRange = (moved: number): boolean => moved >= 0 && moved < length;
    return [place + step, place - step].find(inRange) ?? place;
  });
}

/**
 * Searches for the point that best meets the goals. It plays a few games all over the ranges; then, round by round,
 * it plays the point that those results favour and a few near it, with no more games than it takes to judge them.
 * Undefined if no point could be played.
 */
export async function explore<G extends GameTypes>(
  trials: Trials<G>,
  axes: readonly Axis[],
  home: Point,
  random: Random,
): Promise<Trial<G> | undefined> {
  const budget = trials.gamesLeft;
  const space = new Space(axes);
  const playable = (points: readonly Point[]): Trial<G>[] => [
    ...new Set(points.flatMap((point) => trials.at(point) ?? [])),
  ];
  const opening = playable([home, ...openingPoints(axes, random)]);
  const small = Math.min(SMALL_TRIAL, budget / (4 * opening.length));
  await trials.play(opening.map((trial) => [trial, small]));
  if (trials.all.length === 0) return undefined;

  // A point where a goal's figure could not be measured, as when no game ends, is the last resort.
  const measurable = (trial: Trial<G>): boolean => !trial.readings.includes(undefined);
  let least = Infinity;
  let idle = 0;
  let tested: Trial<G> | undefined;
  for (let round = 0; ; round++) {
    const guide = new Guide(space, trials.goals, trials.all, home);
    const ranked = trials.all.map((trial) => ({
      trial,
      cost: guide.costAt(trial.point) + (measurable(trial) ? 0 : 1e6),
    }));
    const [best] = ranked.sort((a, b) => a.cost - b.cost);
    if (tested && trials.meetsGoals(tested) && tested.result.games >= trials.gamesToJudge(tested)) {
      return tested;
    }
    const cost = ranked.find(({ trial }) => trial === tested)?.cost ?? Infinity;
    idle = cost < least * (1 - GAIN) ? 0 : idle + 1;
    least = Math.min(least, cost);
    if (idle > PATIENCE || round === MOST_ROUNDS || trials.gamesLeft === 0) return best.trial;

    const pick = playable(guide.suggest(best.trial.point, random).slice(0, 8)).find(measurable) ?? best.trial;
    const fairShare = budget / 8;
    const start = pick.result.games;
    // A first look says how many more are worth playing.
    if (start === 0) await trials.play([[pick, small]]);
    for (let look = 0; look < 3; look++) {
      const wanted = Math.min(trials.gamesToJudge(pick), 8 * pick.result.games, start + fairShare) - pick.result.games;
      if (wanted > 0 || (look === 0 && start > 0)) await trials.play([[pick, Math.max(small, wanted)]]);
    }
    tested = pick;
    if (trials.meetsGoals(pick) && pick.result.games >= trials.gamesToJudge(pick)) return pick;
    const reach = Math.max(0.05, 0.3 * 0.8 ** round);
    const count = Math.min(MOST_NEIGHBOURS, axes.length + 1);
    const near = playable(Array.from({ length: count }, () => neighbour(axes, pick.point, reach, random)));
    await trials.play(near.map((trial) => [trial, Math.max(small, Math.min(pick.result.games, fairShare) / count)]));
  }
}
