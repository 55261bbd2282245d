import hat from 'icon:top-hat';
import type { ReactNode } from 'react';
import { Icon } from '../../design/icon.tsx';
import { vars } from '../../design/seat.tsx';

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
const COINS = [
  [46, 92, 13],
  [98, 56, 9],
  [306, 54, 11],
  [358, 96, 15],
];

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

export default function HoardingCover(): ReactNode {
  const lefts = STREET.map((_, at) => STREET.slice(0, at).reduce((sum, [width]) => sum + width, 0));
  return (
    <>
      <rect width="400" height="300" fill="#eea63c" />
      <circle cx="200" cy="150" r="190" fill="#f4b94f" />
      <circle cx="200" cy="150" r="145" fill="#f8cd6e" />
      <circle cx="200" cy="150" r="102" fill="#fce29b" />
      <g className="stirs" style={vars({ stirred: 'translateY(-10px)' })}>
        {COINS.map(([x, y, r]) => (
          <g key={x} transform={`translate(${x} ${y}) scale(${r / 10})`}>
            <circle r="10" fill="#fff3c9" stroke="#b5752a" strokeWidth="1.6" />
            <text y="4.6" textAnchor="middle" fontSize="13" className="display" fill="#b5752a">
              $
            </text>
          </g>
        ))}
      </g>
      {STREET.map(([width, height, colour], at) => (
        <House key={colour} x={lefts[at]} width={width} height={height} colour={colour} />
      ))}
      <g className="stirs" style={vars({ stirred: 'translateY(-8px) rotate(-1deg)' })}>
        <g transform="rotate(12 200 62)">
          <Icon path={hat} x={170} y={24} size={62} fill="#1c2b4a" />
        </g>
      </g>
      <rect y={GROUND} width="400" height="48" fill="#fffaf0" />
      {STREET.map(([width, , colour], at) => (
        <g key={colour} stroke="#1c2b4a" strokeWidth="2">
          <rect x={lefts[at]} y={GROUND} width={width} height="14" fill={colour} />
          <path d={`M${lefts[at]} ${GROUND}v48`} />
        </g>
      ))}
    </>
  );
}
