import type { ReactNode } from 'react';
import type { Setup } from '../../../games/crown/content/entries.ts';
import type { View } from '../../../games/crown/types.ts';
import { Dialog } from '../../design/dialog.tsx';
import { Card, CardRow } from './cards/card.tsx';
import { cardFace, spaceFace } from './entries.ts';

interface SpaceDialogProps {
  readonly setup: Setup;
  readonly space: string;
  readonly view?: View;
  /** Buttons for what can be done there. */
  readonly children?: ReactNode;
  onClose(): void;
}

/** What a space does, and what lies on it. */
export function SpaceDialog({ setup, space, view, children, onClose }: SpaceDialogProps): ReactNode {
  const face = spaceFace(setup, space);
  const { cards = [], gold = 0 } = view?.spaces.find((each) => each.space === space) ?? {};
  const traps = view?.timers.filter((timer) => timer.space === space) ?? [];
  return (
    <Dialog title={face.name} className="quest-dialog" onClose={onClose}>
      <div className="stack">
        {children}
        <div className="quest-lead">
          <Card face={face} />
        </div>
        {gold > 0 && <p>{gold} gold lies here.</p>}
        {traps.map(({ name }, at) => (
          <p key={at}>{name} is laid here.</p>
        ))}
        <CardRow label="Lying here" faces={cards.map(({ card }) => cardFace(setup, card))} />
      </div>
    </Dialog>
  );
}
