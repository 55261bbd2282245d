import type { ReactNode } from 'react';
import { vars } from '../../design/seat.tsx';
import { Street } from './street.tsx';

const COINS = [
  [46, 92, 13],
  [98, 56, 9],
  [200, 40, 20],
  [306, 54, 11],
  [358, 96, 15],
];

export default function HoardingCover(): ReactNode {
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
      <Street />
    </>
  );
}
