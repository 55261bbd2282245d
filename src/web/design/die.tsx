import './die.css';
import type { ReactNode } from 'react';

/** The cells of a three-by-three grid that hold a pip, for each face. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** One em wide. It tumbles in as it mounts, so give each roll a new key. */
export function Die({ face }: { face: number }): ReactNode {
  return (
    <svg className="die" viewBox="0 0 48 48" role="img" aria-label={`A die showing ${face}`}>
      <rect y="3" width="48" height="45" rx="11" fill="#cbbd9f" />
      <rect width="48" height="45" rx="11" fill="#fffdf6" />
      {PIPS[face - 1]?.map((cell) => (
        <circle
          key={cell}
          cx={12.5 + 11.5 * (cell % 3)}
          cy={11.5 + 11 * Math.floor(cell / 3)}
          r={face === 1 ? 6 : 4.2}
          fill={face === 1 ? '#c93a2e' : '#22201b'}
        />
      ))}
    </svg>
  );
}
