import type { Random } from '../../engine/random.ts';
import type { Reading } from '../readings.ts';
import { type Estimate, Z_95 } from '../statistics.ts';
import type { Unit } from '../units.ts';
import { Forecast, type Observation } from './forecast.ts';
import { type Goal, missOf } from './goals.ts';
import type { Likeness, Point, Space } from './likeness.ts';

/** A point that has been played. */
export interface Sounding {
  readonly point: Point;
  /** One for each goal; undefined where the games gave no such figure. */
  readonly readings: readonly (Reading | undefined)[];
}

interface Scale {
  to(value: number): number;
  from(value: number): number;
}

const PLAIN: Scale = { to: (value) => value, from: (value) => value };

// On these scales luck is about as large everywhere, and a guess cannot leave the figure's range.
const SCALES: Readonly<Record<Unit['kind'], Scale>> = {
  turns: { to: Math.log1p, from: Math.expm1 },
  share: {
    to: (share) => Math.asin(Math.sqrt(Math.min(1, Math.max(0, share)))),
    from: (angle) => Math.sin(Math.min(Math.PI / 2, Math.max(0, angle))) ** 2,
  },
  points: PLAIN,
  amount: PLAIN,
};

function observe(figures: readonly Estimate[], { to }: Scale): Observation {
  const variances = figures.map(({ low, high }) => ((to(high) - to(low)) / (2 * Z_95)) ** 2);
  const noise = variances.reduce((sum, each) => sum + each, 0) / figures.length;
  return { values: figures.map(({ value }) => to(value)), noise: Number.isNaN(noise) ? Infinity : noise };
}

const NEAR_ENOUGH = 0.2;

/** The logarithm keeps one hopeless goal from drowning out the rest. */
const cost = (miss: number): number => Math.log1p(2 * Math.max(0, miss - NEAR_ENOUGH) ** 2);

// A spread moves only with its two ends, so alone it would give no credit for mending the second worst.
const EVENNESS = 0.5;
const DEVIATIONS_IN_A_SPREAD = 3.5;

function goalCost(
  goal: Goal,
  readings: Sounding['readings'],
  likenesses: readonly Likeness[],
): (at: Likeness) => number {
  const measured = readings.filter((reading) => reading !== undefined);
  const count = measured[0]?.parts?.length;
  // Each share moves smoothly where their spread does not, so the shares are what is forecast.
  const parts = measured.every((reading) => reading.parts?.length === count)
    ? [...Array(count ?? 0).keys()].filter((part) => measured.some((reading) => reading.parts?.[part].games))
    : [];
  const scale = SCALES[parts.length > 0 ? 'share' : goal.unit.kind];
  const unmeasured = { values: Array<number>(parts.length || 1).fill(0), noise: Infinity };
  const observations = readings.map((reading) => {
    if (reading === undefined) return unmeasured;
    return observe(parts.length > 0 ? parts.flatMap((part) => reading.parts?.[part] ?? []) : [reading], scale);
  });
  const forecast = new Forecast(observations, likenesses);
  return (likeness) => {
    const values = forecast.at(likeness).map(scale.from);
    if (parts.length === 0) return cost(missOf(goal, values[0]));
    const miss = missOf(goal, Math.max(...values) - Math.min(...values));
    if (Number.isFinite(goal.least)) return cost(miss);
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    const deviation = Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length);
    return (
      cost(miss) + EVENNESS * cost(missOf(goal, Math.min(1, values.length / 12) * DEVIATIONS_IN_A_SPREAD * deviation))
    );
  };
}

// Of two answers that meet the goals, a designer wants the one that changes less.
const COST_OF_A_CHANGE = 0.02;
const COST_OF_A_WHOLE_RANGE = 0.03;

const MOST_SWEEPS = 12;
const GUESSES_A_SEARCH = 6000;

/** Says where to look next, from all that has been played. */
export class Guide {
  private readonly points: readonly Point[];
  private readonly costs: readonly ((at: Likeness) => number)[];

  constructor(
    private readonly space: Space,
    goals: readonly Goal[],
    soundings: readonly Sounding[],
    private readonly home: Point,
  ) {
    this.points = soundings.map(({ point }) => point);
    const likenesses = this.points.map((point) => space.likeness(point, this.points));
    this.costs = goals.map((goal, at) =>
      goalCost(
        goal,
        soundings.map(({ readings }) => readings[at]),
        likenesses,
      ),
    );
  }

  /** How far from the goals the point is thought to be, and from the present values. */
  costAt(point: Point, likeness = this.space.likeness(point, this.points)): number {
    let sum = 0;
    for (const goalCost of this.costs) sum += goalCost(likeness);
    for (const [axis, place] of point.entries()) {
      const home = this.home[axis];
      if (place !== home) sum += COST_OF_A_CHANGE + COST_OF_A_WHOLE_RANGE * this.space.distance(axis, place, home);
    }
    return sum;
  }

  /** Promising points, best first. No game is played to find them. */
  suggest(from: Point, random: Random): Point[] {
    const { axes } = this.space;
    const found = [from, this.home].map((point) => this.descend(point));
    const values = axes.reduce((sum, axis) => sum + axis.values.length, 0);
    for (let tries = Math.min(30, Math.ceil(GUESSES_A_SEARCH / values)); tries > 0; tries--) {
      const kicked = [...found.sort((a, b) => a.cost - b.cost)[0].point];
      for (let kick = 0; kick < 3; kick++) {
        const axis = random.below(axes.length);
        kicked[axis] = random.below(axes[axis].values.length);
      }
      found.push(this.descend(kicked));
    }
    return found.sort((a, b) => a.cost - b.cost).map(({ point }) => point);
  }

  /** Moves along one axis at a time, to its best value, until no move helps. */
  private descend(start: Point): { point: Point; cost: number } {
    const { space, points } = this;
    const point = [...start];
    const likeness = space.likeness(point, points);
    const move = (axis: number, place: number): void => {
      space.count(likeness, points, axis, point[axis], -1);
      space.count(likeness, points, axis, place, 1);
      point[axis] = place;
    };
    let least = this.costAt(point, likeness);
    for (let sweep = 0, before = Infinity; sweep < MOST_SWEEPS && least < before; sweep++) {
      before = least;
      for (const [axis, { values }] of space.axes.entries()) {
        let best = point[axis];
        for (const place of values.keys()) {
          move(axis, place);
          const cost = this.costAt(point, likeness);
          if (cost < least - 1e-6) [least, best] = [cost, place];
        }
        move(axis, best);
      }
    }
    return { point, cost: least };
  }
}
