import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { GameEvent } from '../../../../engine/types.ts';
import type { Setup } from '../../../../games/crown/content/entries.ts';
import type { Crown, Events, Sheet, View } from '../../../../games/crown/types.ts';
import { seatColour, vars } from '../../../design/seat.tsx';
import { animateAtPace } from '../../../table/motion.ts';
import { TRAVEL_TIME } from '../acted.ts';
import { Count, Piece } from '../marks.tsx';
import { between, type Lie, lieOf, wayBetween } from './lie.ts';
import { placed } from './map.tsx';

const ON_FOOT: readonly string[] = ['walk', 'bridge', 'gate'];
const HOP = 16;

/** Hops along the road, or flies in one bound. */
function travel(piece: HTMLElement, lie: Lie, { from, to, by }: Events['moved']): void {
  const plots = ON_FOOT.includes(by) ? wayBetween(lie, from, to) : [from, to].flatMap((id) => lie.plots.get(id) ?? []);
  const lift = ON_FOOT.includes(by) ? 1 : 3;
  const frame = (point: { x: number; y: number }, scale: number): Keyframe => {
    const { x, y } = placed(lie, point);
    return { translate: `${x}cqw ${y}cqw`, scale };
  };
  const frames = plots.flatMap(({ middle }, at) => {
    const top = plots[at + 1] && between(middle, plots[at + 1].middle);
    return top ? [frame(middle, 1), frame({ x: top.x, y: top.y - lift * HOP }, 1 + 0.15 * lift)] : [frame(middle, 1)];
  });
  animateAtPace(piece, frames, Math.min(TRAVEL_TIME, 250 + 130 * plots.length));
}

interface PiecesProps {
  readonly setup: Setup;
  readonly view: View;
  /** The event being acted out, and a key that changes with it. */
  readonly event: GameEvent<Crown> | undefined;
  readonly moment: string;
}

function Standee({ setup, view, event, moment, sheet }: PiecesProps & { sheet: Sheet }): ReactNode {
  const piece = useRef<HTMLDivElement>(null);
  const lie = lieOf(setup);
  const { seat, space = '' } = sheet;
  const move = event?.type === 'moved' && event.data.seat === seat ? event.data : undefined;
  const change = event?.type === 'changed' && event.data.seat === seat ? event.data : undefined;
  useLayoutEffect(() => {
    if (piece.current && move) travel(piece.current, lie, move);
  }, [move, lie]);
  const plot = lie.plots.get(space);
  if (plot === undefined) return null;
  const company = view.sheets.filter((other) => other.space === space);
  const shift = company.indexOf(sheet) * Math.min(0.27, 0.6 / company.length);
  return (
    <div
      ref={piece}
      className={seat === view.active ? 'standee active' : 'standee'}
      style={vars({ ...placed(lie, plot.middle), shift, seat: seatColour(seat) })}
      aria-hidden="true"
    >
      <Piece setup={setup} sheet={sheet} />
      {change && (
        <span key={moment} className="standee-news">
          <Count of={change.counter}>{change.by > 0 ? `+${change.by}` : `−${-change.by}`}</Count>
        </span>
      )}
    </div>
  );
}

export function Pieces(props: PiecesProps): ReactNode {
  return props.view.sheets.map((sheet) => <Standee key={sheet.seat} sheet={sheet} {...props} />);
}
