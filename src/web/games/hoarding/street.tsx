import type { ReactNode } from 'react';

/** Each house's width, height and colour, from the left. */
const STREET: readonly [number, number, string][] = [
  [52, 84, '#3462c4'],
  [58, 118, '#dd5fa4'],
  [54, 96, '#36a060'],
  [72, 150, '#dd4238'],
  [54, 104, '#fff3d6'],
  [58, 126, '#31b5ad'],
  [52, 88, '#8c62cf'],
];
const GROUND = 252;

function House({ x, width, height, colour }: { x: number; width: number; height: number; colour: string }): ReactNode {
  const floors = Array.from({ length: Math.floor((height - 34) / 26) }, (_, floor) => 12 + 26 * floor);
  return (
    <g transform={`translate(${x + width / 2} ${GROUND - height})`}>
      <rect x={width / 2 - 18} y="-26" width="8" height="22" fill="#1c2b4a" />
      <rect x={-width / 2} width={width} height={height} fill={colour} />
      <rect x={width / 2 - 7} width="7" height={height} fill="#1c2b4a" opacity=".16" />
      <path d={`M${-width / 2 - 3} 1 0 ${-width / 2}L${width / 2 + 3} 1z`} fill="#1c2b4a" />
      {floors.flatMap((y) =>
        [-17, 5].map((left) => (
          <rect
            key={`${left} ${y}`}
            x={left}
            y={y}
            width="11"
            height="16"
            rx="2"
            fill={(y + left + x) % 3 === 0 ? '#1c2b4a' : '#ffd977'}
          />
        )),
      )}
      <path d={`M-8 ${height}v-17a8 8 0 0 1 16 0v17z`} fill="#1c2b4a" />
    </g>
  );
}

/** A row of houses on their plots, 400 wide, standing on the line y = 252. */
export function Street(): ReactNode {
  return STREET.map(([width, height, colour], at) => {
    const x = STREET.slice(0, at).reduce((sum, [before]) => sum + before, 0);
    return (
      <g key={colour}>
        <House x={x} width={width} height={height} colour={colour} />
        <g stroke="#1c2b4a" strokeWidth="2">
          <rect x={x} y={GROUND} width={width} height="50" fill="#fffaf0" />
          <rect x={x} y={GROUND} width={width} height="14" fill={colour} />
        </g>
      </g>
    );
  });
}
