import sword from 'icon:broadsword';
import frog from 'icon:frog';
import heart from 'icon:hearts';
import hat from 'icon:pointy-hat';
import clover from 'icon:shamrock';
import coins from 'icon:two-coins';
import type { ReactNode } from 'react';
import type { Setup } from '../../../games/crown/content/entries.ts';
import type { Counter, Sheet } from '../../../games/crown/types.ts';
import { Icon } from '../../design/icon.tsx';
import { seatColour, Token, vars } from '../../design/seat.tsx';
import { Drawing } from './drawing.tsx';
import { indexOf } from './entries.ts';

export const COUNTERS: Readonly<Record<Counter, { readonly label: string; readonly path: string }>> = {
  strength: { label: 'Strength', path: sword },
  craft: { label: 'Craft', path: hat },
  lives: { label: 'Lives', path: heart },
  gold: { label: 'Gold', path: coins },
  fate: { label: 'Fate', path: clover },
};

/** A number with its counter's sign. */
export function Count({ of, children }: { of: Counter; children: ReactNode }): ReactNode {
  const { label, path } = COUNTERS[of];
  return (
    <span className={`count count-${of}`} title={label}>
      <Icon path={path} />
      <span className="unseen">{label} </span>
      <b>{children}</b>
    </span>
  );
}

/** A character's playing piece: its own drawing, on its seat's colour. */
export function Piece({ setup, sheet: { seat, character, toad } }: { setup: Setup; sheet: Sheet }): ReactNode {
  if (character === undefined) return <Token seat={seat} />;
  return (
    <span className="token" style={vars({ seat: seatColour(seat) })} aria-hidden="true">
      {toad > 0 ? <Icon path={frog} /> : <Drawing name={indexOf(setup).characters.get(character)?.icon} />}
    </span>
  );
}
