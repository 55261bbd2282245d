import './pawns.css';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { GameEvent, Seat } from '../../../engine/types.ts';
import type { Hoarding, View } from '../../../games/hoarding/types.ts';
import { Token, vars } from '../../design/seat.tsx';
import { animateAtPace } from '../../table/motion.ts';
import { travelTime } from './acted.ts';
import { footing, type Plot } from './plots.ts';

const MOST_HOPS = 60;

/** Hops from space to space, or flies straight to jail. */
function travel(pawn: HTMLElement, { type, data }: GameEvent<Hoarding>, plots: readonly Plot[]): void {
  if (type !== 'moved' && type !== 'jailed') return;
  const steps = type === 'moved' && Math.abs(data.steps) <= MOST_HOPS ? data.steps : 0;
  const spaceAfter = (hops: number): number =>
    (((data.from + hops * Math.sign(steps)) % plots.length) + plots.length) % plots.length;
  const route =
    steps === 0 ? [data.from, data.to] : Array.from({ length: Math.abs(steps) + 1 }, (_, hops) => spaceAfter(hops));
  const stops = route.map((space) => footing(plots[space]));
  const frames = stops.flatMap(({ x, y }, at) => {
    const landed = { translate: `${x}cqw ${y}cqw`, scale: 1 };
    const next = stops[at + 1];
    return next
      ? [landed, { translate: `${(x + next.x) / 2}cqw ${(y + next.y) / 2 - 1.4}cqw`, scale: 1.22 }]
      : [landed];
  });
  animateAtPace(pawn, frames, travelTime(steps || 5));
}

interface PawnsProps {
  readonly view: View;
  readonly plots: readonly Plot[];
  /** The event being acted out. */
  readonly event: GameEvent<Hoarding> | undefined;
}

function Pawn({ seat, view, plots, event }: PawnsProps & { seat: Seat }): ReactNode {
  const pawn = useRef<HTMLDivElement>(null);
  const { position, inJail } = view.players[seat];
  const move = (event?.type === 'moved' || event?.type === 'jailed') && event.data.seat === seat ? event : undefined;
  useLayoutEffect(() => {
    if (pawn.current && move) travel(pawn.current, move, plots);
  }, [move, plots]);
  const company = [...view.players.keys()].filter(
    (other) => view.players[other].inGame && view.players[other].position === position,
  );
  const { side } = plots[position];
  const spread = (company.indexOf(seat) - (company.length - 1) / 2) * Math.min(0.7, 2.1 / company.length);
  const inward = side === 'left' ? 1 : side === 'right' ? -1 : 0;
  const shift = inward === 0 ? spread : inward * company.indexOf(seat) * Math.min(0.7, 2.1 / company.length);
  return (
    <div
      ref={pawn}
      className={`pawn ${seat === view.current ? 'current' : ''} ${inJail ? 'jailed' : ''}`}
      style={vars({ ...footing(plots[position]), shift })}
    >
      <Token seat={seat} />
    </div>
  );
}

export function Pawns(props: PawnsProps): ReactNode {
  return props.view.players.map(({ inGame }, seat) => inGame && <Pawn key={seat} seat={seat} {...props} />);
}
