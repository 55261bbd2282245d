import { onceEach } from '../../../../engine/once-each.ts';
import type { Content, SpaceData } from '../../../../games/crown/content/entries.ts';
import { gridOf, type Point } from '../../../../games/crown/content/grid.ts';

/** The side of a space, and the shore round the land, in the map's own units. */
export const CELL = 100;
export const SHORE = 9;
/** How far a space's middle stands back from a river or a wall. */
const STANDING_BACK = 4.5;
const POINTS_A_SIDE = 5;

export interface Plot {
  readonly space: SpaceData;
  /** Counts regions from the outermost. */
  readonly ring: number;
  readonly middle: Point;
  readonly outline: readonly Point[];
}

export interface Border {
  readonly kind: 'river' | 'wall';
  readonly points: readonly Point[];
}

export interface Passage {
  readonly kind: 'bridge' | 'gate' | 'door';
  readonly from: Plot;
  readonly to: Plot;
}

/** The lie of the land: where everything on the map is drawn. */
export interface Lie {
  readonly width: number;
  readonly height: number;
  readonly plots: ReadonlyMap<string, Plot>;
  /** Each region's spaces, in order. */
  readonly rings: readonly (readonly Plot[])[];
  readonly borders: readonly Border[];
  readonly passages: readonly Passage[];
}

/** Bends the grid a little, the same way for every shape, so that neighbours still meet. */
function bent({ x, y }: Point): Point {
  return {
    x: CELL * x + 3 * Math.sin(4.1 * y + 1.7 * x) + 1.4 * Math.sin(9.3 * y + x),
    y: CELL * y + 3 * Math.sin(4.5 * x - 1.3 * y + 2) + 1.4 * Math.sin(8.7 * x + 2 * y),
  };
}

/** Clockwise from the top: the corner at which each side starts, and the way to the cell beyond it. */
const SIDES = [
  { start: { x: 0, y: 0 }, out: { x: 0, y: -1 } },
  { start: { x: 1, y: 0 }, out: { x: 1, y: 0 } },
  { start: { x: 1, y: 1 }, out: { x: 0, y: 1 } },
  { start: { x: 0, y: 1 }, out: { x: -1, y: 0 } },
];

const plus = (a: Point, b: Point, times = 1): Point => ({ x: a.x + times * b.x, y: a.y + times * b.y });
const keyOf = ({ x, y }: Point): string => `${x} ${y}`;

export function between(a: Point, b: Point, part = 0.5): Point {
  return plus(a, plus(b, a, -1), part);
}

function along(corners: readonly Point[]): Point[] {
  const steps = Array.from({ length: POINTS_A_SIDE }, (_, step) => step / POINTS_A_SIDE);
  const sides = corners.slice(1).flatMap((corner, at) => steps.map((part) => between(corners[at], corner, part)));
  return [...sides, ...corners.slice(-1)].map(bent);
}

type Edge = readonly [from: Point, to: Point];

function joined(edges: readonly Edge[]): Point[][] {
  const left = new Set(edges);
  const starting = new Map(edges.map((edge) => [keyOf(edge[0]), edge]));
  return edges.flatMap((first) => {
    const line = [first[0]];
    for (let edge: Edge | undefined = first; edge && left.delete(edge); ) {
      line.push(edge[1]);
      edge = starting.get(keyOf(edge[1]));
    }
    return line.length > 1 ? [line] : [];
  });
}

/** Regions that a raft or a river crossing joins have water between them, and any others a wall. */
export const lieOf: (content: Content) => Lie = onceEach((content: Content) => {
  const { regions, spaces } = content;
  const grid = gridOf(content);
  const rings = new Map(spaces.map(({ id, region }) => [id, regions.findIndex((each) => each.id === region)]));
  const pairOf = (a: string, b: string): string => [rings.get(a), rings.get(b)].sort().join();
  const watered = new Set(
    spaces.flatMap(({ id, opposite = [], crossings = [] }) =>
      [...opposite, ...crossings.filter(({ river }) => river).map(({ to }) => to)].map((other) => pairOf(id, other)),
    ),
  );
  const standing = new Map(grid.places.map((place, at) => [keyOf(place), spaces[at]]));
  const edges: Record<Border['kind'], Edge[]> = { wall: [], river: [] };

  const plots = new Map(
    spaces.map((space, at): [string, Plot] => {
      const place = grid.places[at];
      const ring = rings.get(space.id) ?? 0;
      const corners = [...SIDES, SIDES[0]].map(({ start }) => plus(place, start));
      let middle = { x: CELL * (place.x + 0.5), y: CELL * (place.y + 0.5) };
      for (const [side, { out }] of SIDES.entries()) {
        const beyond = standing.get(keyOf(plus(place, out)));
        if (beyond === undefined || beyond.region === space.region) continue;
        middle = plus(middle, out, -STANDING_BACK);
        const kind = watered.has(pairOf(space.id, beyond.id)) ? 'river' : 'wall';
        if (ring > (rings.get(beyond.id) ?? 0)) edges[kind].push([corners[side], corners[side + 1]]);
      }
      return [space.id, { space, ring, middle, outline: along(corners) }];
    }),
  );

  const passages = new Map<string, Passage>();
  for (const from of plots.values()) {
    for (const { to: id, river, lock } of from.space.crossings ?? []) {
      const [to, key] = [plots.get(id), [from.space.id, id].sort().join()];
      const kind = river ? 'bridge' : lock ? 'gate' : 'door';
      if (to && (kind !== 'door' || !passages.has(key))) passages.set(key, { kind, from, to });
    }
  }
  return {
    width: CELL * grid.width,
    height: CELL * grid.height,
    plots,
    rings: regions.map((_, ring) => [...plots.values()].filter((plot) => plot.ring === ring)),
    borders: (['river', 'wall'] as const).flatMap((kind) =>
      joined(edges[kind]).map((line) => ({ kind, points: along(line) })),
    ),
    passages: [...passages.values()],
  };
});

/** A line through the points with its corners rounded, as an SVG path. */
export function curve(points: readonly Point[]): string {
  const text = ({ x, y }: Point): string => `${x.toFixed(1)} ${y.toFixed(1)}`;
  const closed = keyOf(points[0]) === keyOf(points[points.length - 1]);
  const all = closed ? [...points, points[1]] : points;
  const bends = all.slice(1, -1).map((point, at) => `Q${text(point)} ${text(between(point, all[at + 2]))}`);
  return closed
    ? `M${text(between(all[0], all[1]))}${bends.join('')}Z`
    : `M${text(all[0])}${bends.join('')}L${text(all[all.length - 1])}`;
}

/** The spaces that a piece is shown hopping over: the shortest way by road, which is only for the eye. */
export function wayBetween({ plots, rings, passages }: Lie, from: string, to: string): Plot[] {
  const start = plots.get(from);
  const ways = new Map(start ? [[start, [start]]] : []);
  for (const [plot, way] of ways) {
    if (plot.space.id === to) return way;
    const ring = rings[plot.ring];
    const at = ring.indexOf(plot);
    const across = passages.flatMap((passage) =>
      passage.from === plot ? [passage.to] : passage.to === plot ? [passage.from] : [],
    );
    const onward = plots.get(to)?.ring === plot.ring ? [] : across;
    for (const next of [ring[(at + 1) % ring.length], ring[(at + ring.length - 1) % ring.length], ...onward]) {
      if (!ways.has(next)) ways.set(next, [...way, next]);
    }
  }
  return [];
}

/** The map's width over its height. */
export function shapeOf(content: Content): number {
  const { width, height } = lieOf(content);
  return (width + 2 * SHORE) / (height + 2 * SHORE);
}
