import { CholeskyDecomposition, Matrix } from 'ml-matrix';
import type { Likeness } from './likeness.ts';

/** Some figures measured at one point, and the variance that luck gives each. */
export interface Observation {
  readonly values: readonly number[];
  /** Infinite where nothing could be measured. */
  readonly noise: number;
}

type Mix = readonly [straight: number, curved: number, joint: number, own: number];

// From nearly straight to quite bumpy. `own` lets a point differ from all its neighbours.
const MIXES: readonly Mix[] = [
  [1, 0.03, 0.01, 0.0003],
  [1, 0.5, 0.1, 0.002],
  [0.3, 1, 1, 0.02],
];
const SIZES = [0.03, 0.5, 4];
const JOINT_BEND = 0.35;
const UNMEASURED = 1e6;

function covariance([straight, curved, joint, own]: Mix, likeness: Likeness, at: number): number {
  const apart = likeness.apart[at];
  const together = joint * Math.exp(-apart / (2 * JOINT_BEND * JOINT_BEND));
  return 1 + straight * likeness.straight[at] + curved * likeness.curved[at] + together + (apart < 1e-11 ? own : 0);
}

/**
 * Guesses figures at points not yet played, from those that were: a Gaussian process, whose smoothness is whichever
 * of a few explains the observations best. Every game played anywhere informs every guess, which is what saves games.
 */
export class Forecast {
  private readonly means: readonly number[];
  private readonly mix: Mix;
  /** For each figure, a weight for each observation. */
  private readonly weights: readonly Float64Array[];
  private readonly scratch: Float64Array;

  /** `likenesses` has each observed point's likeness to them all. */
  constructor(observations: readonly Observation[], likenesses: readonly Likeness[]) {
    const measured = observations.filter(({ noise }) => Number.isFinite(noise));
    const mean = (term: (each: Observation) => number): number =>
      measured.reduce((sum, each) => sum + term(each), 0) / Math.max(1, measured.length);
    const means = observations[0].values.map((_, figure) => mean(({ values }) => values[figure]));
    const gaps = ({ values, noise }: Observation): number[] =>
      values.map((value, figure) => (Number.isFinite(noise) ? value - means[figure] : 0));
    const variance = mean((each) => gaps(each).reduce((sum, gap) => sum + gap * gap, 0) / means.length) || 1e-9;
    const targets = new Matrix(observations.map(gaps));
    const fits = MIXES.flatMap((mix) => {
      const shape = new Matrix(
        likenesses.map((likeness) => observations.map((_, at) => covariance(mix, likeness, at))),
      );
      const even = Matrix.add(shape, shape.transpose()).div(2);
      return SIZES.map((size) => {
        const matrix = even.clone();
        for (const [at, { noise }] of observations.entries()) {
          matrix.set(at, at, matrix.get(at, at) + Math.min(UNMEASURED, noise / (size * variance)));
        }
        const factors = new CholeskyDecomposition(matrix);
        const weights = factors.solve(targets);
        const volume = factors.lowerTriangularMatrix.diag().reduce((sum, each) => sum + 2 * Math.log(each), 0);
        const misfit = Matrix.mul(weights, targets).sum() / (size * variance) / means.length;
        return { mix, weights, surprise: misfit + volume + measured.length * Math.log(size) };
      });
    });
    const best = fits.reduce((least, fit) => (fit.surprise < least.surprise ? fit : least));
    this.means = means;
    this.mix = best.mix;
    this.weights = means.map((_, figure) => Float64Array.from(best.weights.getColumn(figure)));
    this.scratch = new Float64Array(observations.length);
  }

  /** The figures at the point that has this likeness to the observed ones. */
  at(likeness: Likeness): number[] {
    const { scratch, mix } = this;
    for (let at = 0; at < scratch.length; at++) scratch[at] = covariance(mix, likeness, at);
    return this.weights.map((weights, figure) => {
      let sum = this.means[figure];
      for (let at = 0; at < scratch.length; at++) sum += weights[at] * scratch[at];
      return sum;
    });
  }
}
