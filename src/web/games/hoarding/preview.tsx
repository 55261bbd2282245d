import './hoarding.css';
import { type ReactNode, useMemo, useState } from 'react';
import { SeededRandom } from '../../../engine/random.ts';
import type { Hoarding } from '../../../games/hoarding/types.ts';
import { Dialog } from '../../design/dialog.tsx';
import type { PreviewProps } from '../../studio/workshop.ts';
import { DeedCard } from './deed-card.tsx';
import { Loop } from './loop.tsx';

/** The table's own board, before anyone has sat down. */
export function Preview({ game: { rules }, setup }: PreviewProps<Hoarding>): ReactNode {
  const view = useMemo(() => {
    const undealt = { ...setup, settings: { ...setup.settings, deedsDealt: 0 } };
    return { ...rules.view(rules.start(undealt, SeededRandom.from(0)), undefined), players: [] };
  }, [rules, setup]);
  const [picked, setPicked] = useState<number>();
  return (
    <>
      <Loop view={view} names={[]} onPick={setPicked}>
        <p className="preview-middle display">
          {setup.board.length} spaces
          <small>Choose one to see its deed</small>
        </p>
      </Loop>
      {picked !== undefined && (
        <Dialog title={`Space ${picked}`} className="space-dialog" onClose={() => setPicked(undefined)}>
          <DeedCard setup={setup} index={picked} space={view.spaces[picked]} />
        </Dialog>
      )}
    </>
  );
}
