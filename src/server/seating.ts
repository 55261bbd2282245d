import { looseKey } from '../engine/problems.ts';
import type { Occupant } from '../engine/save.ts';
import { usualName } from '../engine/seat-names.ts';
import type { Seat } from '../engine/types.ts';
import type { Chair, Seating } from './record.ts';

export function isOpen({ bot, holder }: Chair): boolean {
  return bot === undefined && holder === undefined;
}

export function openChair(seat: Seat): Chair {
  return { name: `Seat ${seat + 1}` };
}

export function botChair(others: readonly { name?: string }[], seat: Seat, bot: string): Chair {
  const usual = usualName(seat, true);
  return { name: others.some(({ name = '' }) => sameName(name, usual)) ? `Bot ${seat + 1}` : usual, bot };
}

/** `key` is the hash of a connection's token. */
export function seatOf({ chairs }: Seating, key: string): Seat | undefined {
  const seat = chairs.findIndex(({ holder }) => holder === key);
  return seat < 0 ? undefined : seat;
}

export function isHost({ host, deputy }: Seating, key: string): boolean {
  return key === host || key === deputy;
}

/** Names of signs alone, such as emoji, have no loose form. */
export function sameName(a: string, b: string): boolean {
  return (looseKey(a) || a) === (looseKey(b) || b);
}

/** Who answers for each seat just now. */
export function occupantsOf({ chairs }: Seating, standIn: string): Occupant[] {
  return chairs.map(({ name, bot, holder, away }) => ({ name, bot: bot ?? (holder && !away ? undefined : standIn) }));
}

/** The same people and bots in the same seats, for another game. */
export function reseated({ host, chairs, timer, standIn, speed }: Seating): Seating {
  const fresh = chairs.map((chair, seat) => (isOpen(chair) ? openChair(seat) : { ...chair, away: undefined }));
  return { host, chairs: fresh, timer, standIn, speed };
}
