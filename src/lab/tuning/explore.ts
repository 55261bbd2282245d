import { type Random, shuffle } from '../../engine/random.ts';
import type { GameTypes } from '../../engine/types.ts';
import { type Axis, gridPoints, gridSize, isNumeric } from '../axes.ts';
import { Guide, type Sounding } from './guide.ts';
import { type Point, Space } from './likeness.ts';
import type { Trial, Trials } from './trials.ts';

const SMALL_TRIAL = 200;
const MOST_ROUNDS = 30;
const MOST_NEIGHBOURS = 6;
/** The search gives up after so many rounds that promised no gain of this part. */
const PATIENCE = 4;
const GAIN = 0.03;
const AS_GOOD = 0.1;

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

/** A point where a goal's figure could not be measured, as when no game ends, is the last resort. */
function isMeasurable({ readings }: Sounding): boolean {
  return !readings.includes(undefined);
}

/**
 * Searches for the point that best meets the goals. It plays a few games all over the ranges; then, round by round,
 * it plays the point that those results favour and a few near it, with no more games than it takes to judge them.
 * Called again, it goes on from there. Undefined if no point could be played.
 */
export async function explore<G extends GameTypes>(
  trials: Trials<G>,
  axes: readonly Axis[],
  home: Point,
  random: Random,
): Promise<Trial<G> | undefined> {
  const space = new Space(axes);
  const playable = (points: readonly Point[]): Trial<G>[] => [
    ...new Set(points.flatMap((point) => trials.at(point) ?? [])),
  ];
  const points = [home, ...openingPoints(axes, random)];
  const opening = trials.played === 0 ? playable(points) : [];
  const small = Math.min(SMALL_TRIAL, trials.terms.games / (4 * points.length));
  await trials.play(opening.map((trial) => [trial, small]));
  if (trials.all.length === 0) return undefined;

  let idle = 0;
  let passed: Trial<G> | undefined;
  for (let round = 0; ; round++) {
    const guide = new Guide(space, trials.goals, trials.all, home);
    const ranked = trials.all
      .map((trial) => ({ trial, cost: guide.costAt(trial.point) }))
      .sort((a, b) => a.cost - b.cost);
    const best = ranked.find(({ trial }) => isMeasurable(trial)) ?? ranked[0];
    const pick = playable(guide.suggest(best.trial.point, random).slice(0, 8)).find(isMeasurable) ?? best.trial;
    // One that passed by luck is found out by the games played round about it.
    if (passed && guide.costAt(passed.point) < guide.costAt(pick.point) + AS_GOOD) return passed;
    if (idle === PATIENCE || round === MOST_ROUNDS || trials.gamesLeft === 0) return best.trial;

    // Rounds grow with the search, so that no early guess eats the budget.
    const allowance = Math.max(4 * small, trials.played / 4);
    const limit = pick.result.games + allowance;
    await trials.play([[pick, small]]);
    for (let look = 0; look < 3 && !trials.isJudged(pick); look++) {
      const wanted = Math.min(1.2 * trials.gamesToJudge(pick), 8 * pick.result.games, limit) - pick.result.games;
      if (wanted > 0) await trials.play([[pick, wanted]]);
    }
    const judged = trials.isJudged(pick);
    if (judged && trials.standing(pick) === 'met') passed = pick;
    const promised = guide.costAt(pick.point) < (1 - GAIN) * best.cost;
    if (judged) idle = promised ? Math.max(0, idle - 1) : idle + 1;

    // The longer nothing better turns up, the further afield it looks.
    const reach = Math.max(0.04, 0.3 * 0.8 ** round) * (1 + idle);
    const count = Math.min(MOST_NEIGHBOURS, axes.length + 1);
    const near = playable(Array.from({ length: count }, () => neighbour(axes, pick.point, reach, random)));
    await trials.play(near.map((trial) => [trial, Math.max(small, Math.min(pick.result.games, allowance) / count)]));
  }
}
