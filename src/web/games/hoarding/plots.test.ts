import { expect, test } from 'vitest';
import { planOf } from './plots.ts';

const SIZES = Array.from({ length: 119 }, (_, at) => at + 2);
const gaps = (a, b) => [
  Math.max(a.x - b.x - b.width, b.x - a.x - a.width),
  Math.max(a.y - b.y - b.height, b.y - a.y - a.height),
];

test('every board from 2 spaces to 120 gets one plot a space, inside the square, and none overlap', () => {
  for (const size of SIZES) {
    const { plots } = planOf(size);
    expect(plots).toHaveLength(size);
    const outside = plots.filter(
      ({ x, y, width, height }) => Math.min(x, y) < 0 || Math.max(x + width, y + height) > 100.001,
    );
    const overlapping = plots.filter((a, at) => plots.slice(at + 1).some((b) => Math.max(...gaps(a, b)) < -0.001));
    expect([size, outside, overlapping]).toEqual([size, [], []]);
  }
});

test('from 8 spaces up, each touches the next and the last touches Go', () => {
  for (const size of SIZES.filter((each) => each >= 8)) {
    const { plots } = planOf(size);
    const apart = plots.filter((plot, at) => Math.max(...gaps(plot, plots[(at + 1) % size])) > 0.001);
    expect([size, apart]).toEqual([size, []]);
  }
});

test('the classic board has its corners at 0, 10, 20 and 30', () => {
  expect(planOf(40).plots.flatMap(({ side }, at) => (side === 'corner' ? [at] : []))).toEqual([0, 10, 20, 30]);
});
