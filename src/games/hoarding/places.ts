export interface Loop {
  readonly width: number;
  readonly height: number;
  /** By space. */
  readonly places: readonly { readonly x: number; readonly y: number }[];
}

/**
 * Lays a board clockwise round the edge of a grid that is as nearly square as can be, from Go at the bottom right.
 * An edge has an even number of cells, so an odd board leaves the last one empty.
 */
export function loopOf(spaces: number): Loop {
  const half = Math.max(2, Math.ceil(spaces / 2));
  const across = Math.ceil(half / 2);
  const down = half - across;
  const places = Array.from({ length: spaces }, (_, at) => {
    if (at < across) return { x: across - at, y: down };
    if (at < half) return { x: 0, y: half - at };
    return at < half + across ? { x: at - half, y: 0 } : { x: across, y: at - half - across };
  });
  return { width: across + 1, height: down + 1, places };
}
