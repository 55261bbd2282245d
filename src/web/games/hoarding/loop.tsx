import './loop.css';
import { type KeyboardEvent, type ReactNode, useMemo, useState } from 'react';
import type { GameEvent } from '../../../engine/types.ts';
import type { Hoarding, View } from '../../../games/hoarding/types.ts';
import { vars } from '../../design/seat.tsx';
import { Pawns } from './pawns.tsx';
import { planOf } from './plots.ts';
import { SpaceTile } from './space-tile.tsx';

const ARROWS: Record<string, number> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface LoopProps {
  readonly view: View;
  readonly names: readonly string[];
  /** The event being acted out. */
  readonly event?: GameEvent<Hoarding>;
  /** Spaces that the open decision can act on. */
  readonly offered?: ReadonlySet<number>;
  readonly lit?: number;
  /** Fills the middle of the board. */
  readonly children?: ReactNode;
  onPick(space: number): void;
}

function spaceOf(target: EventTarget): number | undefined {
  const space = target instanceof Element ? target.closest<HTMLElement>('[data-space]')?.dataset.space : undefined;
  return space === undefined ? undefined : Number(space);
}

/** Any board as a square loop, as wide as its parent. It is one stop for the Tab key, and arrows walk round it. */
export function Loop({ view, names, event, offered, lit, children, onPick }: LoopProps): ReactNode {
  const count = view.spaces.length;
  const { depth, narrowest, plots } = useMemo(() => planOf(count), [count]);
  const [cursor, setCursor] = useState(0);
  const walk = (press: KeyboardEvent): void => {
    const from = spaceOf(press.target);
    if (from === undefined || !(press.key in ARROWS)) return;
    press.preventDefault();
    const to = (from + ARROWS[press.key] + count) % count;
    setCursor(to);
    press.currentTarget.querySelector<HTMLElement>(`[data-space="${to}"]`)?.focus();
  };
  return (
    <div className="loop" style={vars({ depth, narrowest })}>
      <div className="loop-middle">{children}</div>
      <div
        role="toolbar"
        aria-label="The board"
        onKeyDown={walk}
        onClick={({ target }) => {
          const space = spaceOf(target);
          if (space !== undefined) onPick(space);
        }}
      >
        {view.spaces.map((space, index) => (
          <SpaceTile
            key={index}
            index={index}
            space={space}
            plot={plots[index]}
            ownerName={space.owner === undefined ? undefined : names[space.owner]}
            mark={index === lit ? 'lit' : offered?.has(index) ? 'offered' : undefined}
            tabbable={index === cursor % count}
          />
        ))}
      </div>
      <Pawns view={view} plots={plots} event={event} />
    </div>
  );
}
