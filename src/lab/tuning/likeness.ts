import { type Axis, isNumeric } from '../axes.ts';

/** A place on each axis. */
export type Point = readonly number[];

/** Three ways in which two points can be alike, each for a list of points, and whether they are the same point. */
export interface Likeness {
  /** Serves figures that move in straight lines. */
  readonly straight: Float64Array;
  /** Serves figures that bend along each axis by itself. */
  readonly curved: Float64Array;
  /** The mean squared distance, which serves axes that act together. */
  readonly apart: Float64Array;
}

const BEND = 0.3;

/** The ranges, each scaled to run from 0 to 1. Named values are all equally far apart. */
export class Space {
  private readonly places: readonly (readonly number[] | undefined)[];

  constructor(readonly axes: readonly Axis[]) {
    this.places = axes.map((axis) => {
      const values = axis.values.map(Number);
      const span = values[values.length - 1] - values[0] || 1;
      return isNumeric(axis) ? values.map((value) => (value - values[0]) / span) : undefined;
    });
  }

  distance(axis: number, one: number, other: number): number {
    const places = this.places[axis];
    return places ? Math.abs(places[one] - places[other]) : Number(one !== other);
  }

  likeness(point: Point, others: readonly Point[]): Likeness {
    const zeros = (): Float64Array => new Float64Array(others.length);
    const likeness = { straight: zeros(), curved: zeros(), apart: zeros() };
    for (const [axis, place] of point.entries()) this.count(likeness, others, axis, place, 1);
    return likeness;
  }

  /** Adds one axis's part to a likeness, or with `sign` -1 takes it away, so that a move costs one axis's work. */
  count(
    { straight, curved, apart }: Likeness,
    others: readonly Point[],
    axis: number,
    place: number,
    sign: number,
  ): void {
    const places = this.places[axis];
    const weight = sign / this.axes.length;
    for (let at = 0; at < others.length; at++) {
      const other = others[at][axis];
      const squared = this.distance(axis, place, other) ** 2;
      straight[at] += weight * (places ? 4 * (places[place] - 0.5) * (places[other] - 0.5) : 1 - squared);
      curved[at] += weight * Math.exp(-squared / (2 * BEND * BEND));
      apart[at] += weight * squared;
    }
  }
}
