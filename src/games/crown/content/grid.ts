import { onceEach } from '../../../engine/once-each.ts';
import type { Content } from './entries.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Grid {
  readonly width: number;
  readonly height: number;
  /** In the order of `setup.spaces`. */
  readonly places: readonly Point[];
}

/** The cell so many steps clockwise from the top-left corner of a square. */
function onSquare(side: number, steps: number, inset: number): Point {
  const edge = Math.max(1, side - 1);
  const along = steps % edge;
  const [x, y] = [
    [along, 0],
    [edge, along],
    [edge - along, edge],
    [0, edge - along],
  ][Math.floor(steps / edge)];
  return { x: x + inset, y: y + inset };
}

/** Regions become nested squares, the first outermost, each just large enough for its spaces. */
function nestedRings({ regions, spaces }: Content): Point[] {
  const rings = regions.map((region) => spaces.filter((space) => space.region === region.id));
  const sides: number[] = [];
  for (const ring of rings.toReversed()) {
    const needed = ring.length === 1 ? 1 : Math.ceil(ring.length / 4) + 1;
    const inner = sides[0];
    sides.unshift(inner === undefined ? needed : Math.max(inner + 2, needed + ((needed + inner) % 2)));
  }
  return spaces.map((space) => {
    const at = regions.findIndex((region) => region.id === space.region);
    const steps = Math.floor((rings[at].indexOf(space) * 4 * (sides[at] - 1)) / rings[at].length);
    return onSquare(sides[at], steps, (sides[0] - sides[at]) / 2);
  });
}

/** Where each space is drawn: where the content says, or else in rings. */
export const gridOf: (content: Content) => Grid = onceEach((content: Content) => {
  const given = content.spaces.flatMap(({ x, y }) => (x === undefined || y === undefined ? [] : [{ x, y }]));
  const places = given.length === content.spaces.length ? given : nestedRings(content);
  return {
    width: Math.max(...places.map(({ x }) => x)) + 1,
    height: Math.max(...places.map(({ y }) => y)) + 1,
    places,
  };
});
