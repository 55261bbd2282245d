import type { Seat } from './types.ts';

const BOT_NAMES = [
  'Basil',
  'Mabel',
  'Otto',
  'Pearl',
  'Jasper',
  'Hazel',
  'Felix',
  'Ivy',
  'Rufus',
  'Clara',
  'Hugo',
  'Nell',
];

export function numberedName(seat: Seat): string {
  return `Player ${seat + 1}`;
}

/** The name of a seat that nobody has named. */
export function usualName(seat: Seat, isBot: boolean): string {
  return isBot && seat < BOT_NAMES.length ? BOT_NAMES[seat] : numberedName(seat);
}
