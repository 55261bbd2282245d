/** The edge of the board that a space lies along. */
type Side = 'bottom' | 'left' | 'top' | 'right' | 'corner';

/** In hundredths of the board's width. */
export interface Plot {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly side: Side;
}

export interface Plan {
  /** How far the spaces reach in from the edge. */
  readonly depth: number;
  /** The width of the narrowest space. */
  readonly narrowest: number;
  readonly plots: readonly Plot[];
}

const DEPTH_IN_WIDTHS = 1.55;
const SHALLOWEST = 11;
const DEEPEST = 19;
/** The corners in use on a board with too few spaces for all four. */
const FEW_CORNERS: Record<number, readonly number[]> = { 2: [0, 2], 3: [0, 1, 2] };

/**
 * Lays the spaces clockwise round a square from Go at the bottom right. Each side's spaces share its length, so that
 * any number closes the loop, which the equal cells of the terminal's grid cannot do.
 */
export function planOf(spaces: number): Plan {
  const between = Math.max(0, spaces - 4);
  const most = Math.ceil(between / 4);
  const depth = Math.max(SHALLOWEST, Math.min(DEEPEST, (100 * DEPTH_IN_WIDTHS) / (most + 2 * DEPTH_IN_WIDTHS)));
  const far = 100 - depth;
  const length = far - depth;
  const corners = [
    [far, far],
    [0, far],
    [0, 0],
    [far, 0],
  ];
  const plots = (FEW_CORNERS[spaces] ?? [0, 1, 2, 3]).flatMap((side): Plot[] => {
    const count = Math.floor((between + 3 - side) / 4);
    const size = length / count;
    const along = (at: number): Plot => {
      const rising = depth + at * size;
      const falling = far - (at + 1) * size;
      if (side === 0) return { x: falling, y: far, width: size, height: depth, side: 'bottom' };
      if (side === 1) return { x: 0, y: falling, width: depth, height: size, side: 'left' };
      if (side === 2) return { x: rising, y: 0, width: size, height: depth, side: 'top' };
      return { x: far, y: rising, width: depth, height: size, side: 'right' };
    };
    const [x, y] = corners[side];
    return [
      { x, y, width: depth, height: depth, side: 'corner' },
      ...Array.from({ length: count }, (_, at) => along(at)),
    ];
  });
  return { depth, narrowest: Math.min(depth, length / most), plots };
}

/** Where a token stands: towards the outer edge, clear of the space's name. */
export function footing({ x, y, width, height, side }: Plot): { x: number; y: number } {
  const across = side === 'left' ? 0.2 : side === 'right' ? 0.8 : 0.5;
  const down = side === 'top' ? 0.2 : side === 'left' || side === 'right' ? 0.66 : 0.8;
  return { x: x + width * across, y: y + height * down };
}
