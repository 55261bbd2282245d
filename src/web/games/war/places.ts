/** In hundredths of the arena's width and height. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Place {
  readonly seat: Point;
  readonly card: Point;
}

export const MOST_IN_RING = 8;
export const MOST_IN_ROWS = 32;

/** Round the table from its near side; two face each other across it. */
function ring(count: number): Place[] {
  const first = count === 2 ? Math.PI : Math.PI / 2;
  const reach = count === 2 ? 13 : 15.5 + count / 2;
  return Array.from({ length: count }, (_, at) => {
    const angle = first + (2 * Math.PI * at) / count;
    const on = (width: number, height: number): Point => ({
      x: 50 + width * Math.cos(angle),
      y: 50 + height * Math.sin(angle),
    });
    return { seat: on(38, 40), card: on(reach, 18.5) };
  });
}

function rows(count: number): Place[] {
  const lines = Math.ceil(count / 8);
  const columns = Math.ceil(count / lines);
  const height = 84 / lines;
  return Array.from({ length: count }, (_, at) => {
    const x = 3 + (94 * ((at % columns) + 0.5)) / columns;
    const y = 14 + height * (Math.floor(at / columns) + 0.36);
    return { card: { x, y }, seat: { x, y: y + Math.min(13, height * 0.47) } };
  });
}

export function places(count: number): Place[] {
  return count <= MOST_IN_RING ? ring(count) : rows(count);
}
