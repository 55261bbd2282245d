import type { ReactNode } from 'react';
import { LONGEST_NAME, type Occupant } from '../../engine/save.ts';
import { Token } from '../design/seat.tsx';
import type { SeatChoice } from './seating.ts';

/** Seats past this many keep their usual names and bots. */
const MOST_LISTED = 26;

interface SeatListProps {
  readonly seats: readonly Occupant[];
  readonly choices: readonly (SeatChoice | undefined)[];
  /** Each bot's summary, by its name. A game with no decisions has none. */
  readonly bots: Readonly<Record<string, string>>;
  onChange(seat: number, choice: SeatChoice): void;
}

export function SeatList({ seats, choices, bots, onChange }: SeatListProps): ReactNode {
  const names = Object.keys(bots);
  return (
    <>
      <ol className="seat-list">
        {seats.slice(0, MOST_LISTED).map(({ name, bot = '' }, seat) => (
          <li key={seat}>
            <Token seat={seat} />
            <input
              className="input"
              aria-label={`Name in seat ${seat + 1}`}
              placeholder={name}
              maxLength={LONGEST_NAME}
              autoComplete="off"
              value={choices[seat]?.name ?? ''}
              onChange={({ target }) => onChange(seat, { ...choices[seat], name: target.value })}
            />
            {names.length > 0 && (
              <select
                className="input"
                aria-label={`Who plays seat ${seat + 1}`}
                title={bots[bot]}
                value={bot}
                onChange={({ target }) => onChange(seat, { ...choices[seat], bot: target.value })}
              >
                <option value="">Person</option>
                {names.map((each) => (
                  <option key={each} value={each}>
                    {each[0].toUpperCase() + each.slice(1)} bot
                  </option>
                ))}
              </select>
            )}
          </li>
        ))}
      </ol>
      {seats.length > MOST_LISTED && <p className="soft">…and {seats.length - MOST_LISTED} more.</p>}
    </>
  );
}
