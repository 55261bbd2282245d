import './middle.css';
import type { ReactNode } from 'react';
import { counted } from '../../../engine/narrator.ts';
import type { Outcome } from '../../../engine/types.ts';
import type { View } from '../../../games/hoarding/types.ts';
import { money } from '../../../games/hoarding/words.ts';
import { Die } from '../../design/die.tsx';
import { Token } from '../../design/seat.tsx';
import { Street } from './street.tsx';

interface MiddleProps {
  readonly view: View;
  readonly names: readonly string[];
  readonly outcome: Outcome | undefined;
  /** Changes with each roll, so that the dice tumble again. */
  readonly roll: string;
  /** The spotlight, which covers the rest. */
  readonly children: ReactNode;
}

export function Middle({ view, names, outcome, roll, children }: MiddleProps): ReactNode {
  const { dice, current, round, pool, housesInBank, hotelsInBank } = view;
  const seat = outcome ? outcome.winners[0] : current;
  const facts = [
    `Round ${round}`,
    pool > 0 && `Pool ${money(pool)}`,
    housesInBank !== undefined && `${counted(housesInBank, 'house')} left`,
    hotelsInBank !== undefined && `${counted(hotelsInBank, 'hotel')} left`,
  ];
  return (
    <div className={children ? 'middle lit' : 'middle'}>
      <svg className="skyline" viewBox="0 56 400 196" aria-hidden="true">
        <circle cx="200" cy="200" r="138" />
        <circle cx="200" cy="200" r="104" />
        <Street />
      </svg>
      <div className="middle-head">
        {seat !== undefined && (
          <p className="whose-turn display">
            <Token seat={seat} />
            <span className="clipped">{names[seat]}</span>
            {outcome && (outcome.winners.length > 1 ? 'shares the win' : 'wins')}
          </p>
        )}
        <p className="middle-facts">{facts.filter(Boolean).join(' · ')}</p>
      </div>
      <div key={roll} className="middle-dice">
        {dice?.map((face, at) => (
          <Die key={at} face={face} />
        ))}
      </div>
      <div className="spotlight">{children}</div>
    </div>
  );
}
