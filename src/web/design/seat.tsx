import acorn from 'icon:acorn';
import anchor from 'icon:anchor';
import cat from 'icon:cat';
import knight from 'icon:chess-knight';
import fox from 'icon:fox-head';
import owl from 'icon:owl';
import sailboat from 'icon:sailboat';
import teapot from 'icon:teapot';
import type { CSSProperties, ReactNode } from 'react';
import type { Seat } from '../../engine/types.ts';
import { Icon } from './icon.tsx';

const EMBLEMS = [fox, sailboat, owl, knight, anchor, cat, acorn, teapot];
const GROUP_COLOURS = 12;

export function seatColour(seat: Seat): string {
  return `var(--seat-${seat % EMBLEMS.length})`;
}

export function groupColour(group: number): string {
  return `var(--group-${group % GROUP_COLOURS})`;
}

/** A colour moved towards the theme's ink until it can be read as text on a panel. */
export function asText(colour: string): string {
  return `light-dark(oklch(from ${colour} min(l, 0.48) c h), oklch(from ${colour} max(l, 0.78) calc(c * 0.75) h))`;
}

/** Custom properties for a `style`: `vars({ seat: 'red' })` sets `--seat`. */
export function vars(values: Record<string, string | number | undefined>): CSSProperties {
  return Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));
}

/** A seat's playing piece. Its emblem, or its number once the emblems run out, tells it apart without colour. */
export function Token({ seat }: { seat: Seat }): ReactNode {
  return (
    <span className="token" style={vars({ seat: seatColour(seat) })} aria-hidden="true">
      {seat < EMBLEMS.length ? <Icon path={EMBLEMS[seat]} /> : seat + 1}
    </span>
  );
}
