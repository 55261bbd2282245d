import jester from 'icon:jester-hat';
import king from 'icon:old-king';
import queen from 'icon:queen-crown';
import jack from 'icon:visored-helm';
import type { ReactNode } from 'react';
import { type Card, Rank, Suit } from '../../../games/war/card.ts';
import { Icon } from '../../design/icon.tsx';

/** Each is 20 wide, about the origin. */
const SUITS: Record<Suit, string> = {
  [Suit.Clubs]:
    'M-3.7-2.3a4.7 4.7 0 1 1 7.4 0a4.7 4.7 0 1 1-2.6 7.2Q1.5 8.5 4 10h-8q2.5-1.5 2.9-5.1a4.7 4.7 0 1 1-2.6-7.2z',
  [Suit.Diamonds]: 'M0-10.5Q3.5-4.5 8 0 3.5 4.5 0 10.5-3.5 4.5-8 0-3.5-4.5 0-10.5z',
  [Suit.Hearts]: 'M0 9.5C-5 4-9.6 .5-9.6-4a5 5 0 0 1 9.6-1.8A5 5 0 0 1 9.6-4C9.6 .5 5 4 0 9.5z',
  [Suit.Spades]:
    'M0-10C4-5 9.3-2 9.3 2.5a4.5 4.5 0 0 1-8.2 2.5Q1.5 8.5 4 10h-8q2.5-1.5 2.9-5A4.5 4.5 0 0 1-9.3 2.5C-9.3-2-4-5 0-10z',
};

const COURT: Partial<Record<Rank, string>> = {
  [Rank.Jack]: jack,
  [Rank.Queen]: queen,
  [Rank.King]: king,
  [Rank.Joker]: jester,
};

/** The heights of the pips, from -1 to 1: those down each side, then those down the middle. */
const PIPS: Record<number, [sides: number[], middle: number[]]> = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [
    [-1, 0, 1],
    [-0.5, 0.5],
  ],
  9: [[-1, -1 / 3, 1 / 3, 1], [0]],
  10: [
    [-1, -1 / 3, 1 / 3, 1],
    [-2 / 3, 2 / 3],
  ],
};

function inkOf(suit: Suit): string {
  return suit === Suit.Hearts || suit === Suit.Diamonds ? '#c22f27' : '#1d2433';
}

function Middle({ rank, suit }: Pick<Card, 'rank' | 'suit'>): ReactNode {
  const portrait = COURT[rank];
  if (portrait) {
    return (
      <>
        <rect x="-24" y="-40" width="48" height="80" rx="24" fill="#f6dfa0" stroke="#b5852a" strokeWidth="1.5" />
        <Icon path={portrait} x={-22} y={-23} size={44} />
      </>
    );
  }
  if (rank === Rank.Ace) return <path d={SUITS[suit]} transform="scale(2.6)" />;
  const [sides, middle] = PIPS[rank];
  const places = [
    ...sides.flatMap((y) => [
      [-14.5, y],
      [14.5, y],
    ]),
    ...middle.map((y) => [0, y]),
  ];
  return places.map(([x, y]) => (
    <path key={`${x} ${y}`} d={SUITS[suit]} transform={`translate(${x} ${y * 36}) scale(.8 ${y > 0 ? -0.8 : 0.8})`} />
  ));
}

/** Drawn 100 by 140, about the origin. */
export function CardFace({ card }: { card: Card }): ReactNode {
  const { rank, suit, face } = card;
  const corner = (
    <>
      <text
        x="-36"
        y="-44"
        textAnchor="middle"
        className="display"
        fontSize={rank === Rank.Ten ? 21 : 25}
        letterSpacing={rank === Rank.Ten ? -1.5 : 0}
      >
        {rank === Rank.Joker ? '★' : face}
      </text>
      {rank !== Rank.Joker && <path d={SUITS[suit]} transform="translate(-36 -32) scale(.6)" />}
    </>
  );
  return (
    <g fill={inkOf(suit)}>
      <rect x="-50" y="-70" width="100" height="140" rx="9" fill="#fffcf3" />
      {corner}
      <g transform="rotate(180)">{corner}</g>
      <Middle rank={rank} suit={suit} />
    </g>
  );
}

/** Only the rank and the suit, for cards too small for their pips. */
export function SmallFace({ card: { rank, suit, face } }: { card: Card }): ReactNode {
  return (
    <div className="card-front small display" style={{ color: inkOf(suit) }} aria-hidden="true">
      {rank === Rank.Joker ? '★' : face}
      <svg className="icon" viewBox="-13 -13 26 26" aria-hidden="true">
        {rank !== Rank.Joker && <path d={SUITS[suit]} />}
      </svg>
    </div>
  );
}
