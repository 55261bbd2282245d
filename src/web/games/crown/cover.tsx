import crown from 'icon:crown';
import knight from 'icon:mounted-knight';
import dragon from 'icon:wyvern';
import type { ReactNode } from 'react';
import { Icon } from '../../design/icon.tsx';
import { vars } from '../../design/seat.tsx';

const STARS = Array.from({ length: 34 }, (_, star) => [
  (star * 149) % 400,
  (star * star * 37) % 170,
  0.7 + (star % 3) * 0.45,
]);
/** Each pine's place and height. */
const PINES = [
  [8, 84],
  [34, 62],
  [58, 44],
  [300, 46],
  [326, 66],
  [356, 92],
  [386, 70],
];

export default function CrownCover(): ReactNode {
  return (
    <>
      <rect width="400" height="300" fill="#231c52" />
      <circle cx="200" cy="120" r="190" fill="#30256b" />
      <circle cx="200" cy="120" r="138" fill="#473187" />
      {STARS.map(([x, y, r]) => (
        <circle key={x} cx={x} cy={y} r={r} fill="#fff3d6" opacity=".8" />
      ))}
      <circle cx="200" cy="120" r="92" fill="#7a4a9e" />
      <circle cx="200" cy="120" r="68" fill="#ffe3a1" />
      <g className="stirs" style={vars({ stirred: 'translateY(-7px)' })}>
        <Icon path={crown} x={165} y={58} size={70} fill="#c98a1e" />
      </g>
      <g className="stirs" style={vars({ stirred: 'translate(-12px, -6px)' })}>
        <Icon path={dragon} x={296} y={48} size={72} fill="#ee7b5c" />
      </g>
      <path d="M0 205 48 150l34 32 30-40 52 62h76l54-58 36 36 30-26 40 44v100H0z" fill="#5a3d96" />
      <g fill="#1b1545">
        <path d="M168 194v-36h7v5h6v-5h5v-30h6v5h5v-5h6v5h5v-5h6v30h5v5h6v-5h7v36z" />
        <path d="M154 194v-46h-3l11-24 11 24h-3v46zM230 194v-46h-3l11-24 11 24h-3v46z" />
      </g>
      <path d="M195 194v-13a5 5 0 0 1 10 0v13zM198 142h4v11h-4zM160 156h4v9h-4zM236 156h4v9h-4z" fill="#f0c566" />
      <path d="M60 300q50-60 92-108h96q42 48 92 108z" fill="#1b1545" />
      <path d="M196 192h9q-4 14 14 24t-8 30 6 54h-46q-16-38 20-56t12-27-7-25z" fill="#f0c566" opacity=".85" />
      <path d="M0 246q90-22 150 14l24 40H0zM400 240q-96-10-150 30l-18 30h168z" fill="#100c2e" />
      {PINES.map(([x, height]) => (
        <path
          key={x}
          d="M0-100l16 34h-8l18 32H14l20 34h-68l20-34h-12l18-32h-8z"
          transform={`translate(${x} 258) scale(${height / 100})`}
          fill="#100c2e"
        />
      ))}
      <Icon path={knight} x={82} y={194} size={56} fill="#ffe3a1" />
    </>
  );
}
