import type { Crossing, Draft, Region, Route, Routes, Space } from './book-model.ts';
import type { RegionData } from './content/entries.ts';
import { interned, listOf, NONE } from './lists.ts';
import type { Way } from './types.ts';

export function initRegion({ id, name, pace }: RegionData, index: number): Region {
  return { index, id, name, pace: interned(pace), open: pace === 'roll', spaces: [] };
}

/** The schema has checked that every id leads somewhere. */
export function findSpace({ spaceById }: Draft, id: string): Space {
  return spaceById.get(id) as Space;
}

export interface Neighbour {
  readonly space: Space;
  readonly crossing: Crossing | undefined;
}

/** The spaces one step away: along the ring, clockwise first, and over any crossing. */
export function findNeighbours(space: Space): Neighbour[] {
  const ring = space.region.spaces;
  const at = ring.indexOf(space);
  const along = new Set([ring[(at + 1) % ring.length], ring[(at + ring.length - 1) % ring.length]]);
  along.delete(space);
  return [
    ...[...along].map((next) => ({ space: next, crossing: undefined })),
    ...space.crossings.map((crossing) => ({ space: crossing.to, crossing })),
  ];
}

/** Depth says which way is onwards in the regions that are walked a step at a time. */
export function measureDepths(spaces: readonly Space[]): void {
  const reached = new Set(spaces.filter((space) => space.region.open));
  for (const space of reached) {
    for (const { space: next } of findNeighbours(space)) {
      if (reached.has(next)) continue;
      next.depth = space.depth + 1;
      reached.add(next);
    }
  }
}

export function initRoute(to: Space, by: Way, crossings: readonly Crossing[] = NONE): Route {
  return { to, move: { to: to.id, by }, isPlain: by === 'walk', crossings };
}

export function routesOf(routes: readonly Route[]): Routes {
  return { routes: listOf(routes), moves: routes.map((route) => route.move) };
}

const guardsOn = (crossings: readonly Crossing[]): number => crossings.filter((crossing) => crossing.guard).length;

function findWalks(start: Space, distances: number, locksBarred: boolean): Routes {
  const found = new Map<string, Route>();
  const arrive = (to: Space, crossings: readonly Crossing[]): void => {
    const crossed = crossings.length > 0 ? 'bridge' : 'walk';
    const by = crossings.at(-1)?.lock ? 'gate' : crossed;
    const known = found.get(`${to.id} ${by}`);
    if (known && guardsOn(known.crossings) <= guardsOn(crossings)) return;
    if (by === 'walk') to.stroll ??= initRoute(to, by);
    found.set(`${to.id} ${by}`, (by === 'walk' && to.stroll) || initRoute(to, by, crossings));
  };
  const walk = (from: Space, previous: Space | undefined, steps: number, crossings: readonly Crossing[]): void => {
    if ((distances & (1 << steps)) !== 0) arrive(from, crossings);
    if (distances >> (steps + 1) === 0) return;
    for (const { space, crossing } of findNeighbours(from)) {
      if (space === previous || (crossing?.lock && locksBarred)) continue;
      const crossed = crossing ? [...crossings, crossing] : crossings;
      if (crossing?.lock || !space.region.open) arrive(space, crossed);
      else walk(space, from, steps + 1, crossed);
    }
  };
  walk(start, undefined, 0, NONE);
  return routesOf([...found.values()].sort((a, b) => a.crossings.length - b.crossings.length));
}

/** Where a walk can end, without doubling back. Bit n of `distances` allows n steps. */
export function walksFrom(start: Space, distances: number, locksBarred: boolean): Routes {
  const key = distances | (locksBarred ? 1 : 0);
  start.walks[key] ??= findWalks(start, distances, locksBarred);
  return start.walks[key];
}

/** To any other space of the region. */
export function jumpsFrom(from: Space): Routes {
  from.jumps ??= routesOf(from.region.spaces.filter((to) => to !== from).map((to) => initRoute(to, 'jump')));
  return from.jumps;
}

export function stepsFrom(from: Space): Route[] {
  return findNeighbours(from)
    .map(({ space, crossing }) =>
      initRoute(space, space.depth < from.depth ? 'back' : 'step', crossing ? [crossing] : NONE),
    )
    .sort((a, b) => b.to.depth - a.to.depth);
}
