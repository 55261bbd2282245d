import './deed-card.css';
import type { ReactNode } from 'react';
import { factsAbout } from '../../../games/hoarding/board.ts';
import type { Setup } from '../../../games/hoarding/setup/schema.ts';
import type { SpaceView } from '../../../games/hoarding/types.ts';
import { Icon } from '../../design/icon.tsx';
import { vars } from '../../design/seat.tsx';
import { colourOf, drawingOf, setLetter } from './marks.tsx';

interface DeedCardProps {
  readonly setup: Setup;
  readonly index: number;
  readonly space: SpaceView;
  /** Only so many facts, where room is short. */
  readonly most?: number;
}

/** What any space does, as the rules state it. */
export function DeedCard({ setup, index, space, most }: DeedCardProps): ReactNode {
  const drawing = drawingOf(space);
  return (
    <div className="deed-card" style={vars({ set: colourOf(space) })}>
      <div className="deed-head">
        <span>{drawing ? <Icon path={drawing} /> : setLetter(space)}</span>
        <b className="display">{space.name}</b>
      </div>
      <dl>
        {factsAbout(setup, index)
          .slice(0, most)
          .map(([label, value], at) => (
            <div key={at}>
              <dt>{label}</dt>
              <dd>{value}</dd>
            </div>
          ))}
      </dl>
    </div>
  );
}
