import swords from 'icon:crossed-swords';
import type { ReactNode } from 'react';
import { Card, Rank, Suit } from '../../../games/war/card.ts';
import { Icon } from '../../design/icon.tsx';
import { vars } from '../../design/seat.tsx';
import { CardFace } from './card-face.tsx';

const HAND = [
  new Card(Rank.Seven, Suit.Clubs),
  new Card(Rank.Queen, Suit.Diamonds),
  new Card(Rank.King, Suit.Spades),
  new Card(Rank.King, Suit.Hearts),
  new Card(Rank.Ace, Suit.Spades),
];
const RAYS = Array.from({ length: 18 }, (_, ray) => 20 * ray);

export default function WarCover(): ReactNode {
  return (
    <>
      <rect width="400" height="300" fill="#8f1f24" />
      <g transform="translate(200 190)">
        <g className="stirs" style={vars({ stirred: 'rotate(10deg)' })} fill="#a82d2b">
          {RAYS.map((angle) => (
            <path key={angle} d="M0 0-28-320h56z" transform={`rotate(${angle})`} />
          ))}
        </g>
        <circle r="150" fill="#c9472f" opacity=".45" />
        <circle r="112" fill="#e8793a" opacity=".45" />
      </g>
      <Icon path={swords} x={85} y={26} size={230} fill="#f0c566" />
      <g transform="translate(200 440)">
        {HAND.map((card, at) => (
          <g key={String(card)} transform={`rotate(${(at - 2) * 13})`}>
            <g className="stirs" style={vars({ stirred: `rotate(${(at - 2) * 2.5}deg) translateY(-8px)` })}>
              <g transform="translate(0 -242) scale(1.02)">
                <rect x="-54" y="-70" width="104" height="144" rx="11" fill="#2c0405" opacity=".35" />
                <CardFace card={card} />
              </g>
            </g>
          </g>
        ))}
      </g>
    </>
  );
}
