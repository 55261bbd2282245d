import type { Seat } from '../engine/types.ts';
import type { Seating } from './record.ts';
import { seatOf } from './seating.ts';

/** Who is connected to a table through one process. */
export interface Attendance {
  readonly seats: readonly Seat[];
  readonly host: boolean;
  readonly spectators: number;
}

/** Who is connected through any. */
export interface Presence {
  readonly seats: ReadonlySet<Seat>;
  readonly host: boolean;
  readonly spectators: number;
}

export const NOBODY: Attendance = { seats: [], host: false, spectators: 0 };

export function attendanceOf(seating: Seating, keys: readonly string[]): Attendance {
  const seats = [...new Set(keys)].map((key) => seatOf(seating, key));
  const held = seats.filter((seat) => seat !== undefined);
  return { seats: held, host: keys.includes(seating.host), spectators: seats.length - held.length };
}

export function presenceOf(all: readonly Attendance[]): Presence {
  return {
    seats: new Set(all.flatMap(({ seats }) => seats)),
    host: all.some(({ host }) => host),
    spectators: all.reduce((sum, { spectators }) => sum + spectators, 0),
  };
}
