import type { MenuAnswer } from '../types.ts';
import { BUILD, LIFT, MORTGAGE, SELL } from './deed-moves.ts';
import { LEAVE, STOP } from './exits.ts';
import type { Move } from './move.ts';
import { ROLL } from './roll.ts';
import { TRADE } from './trade.ts';

/** In the order of the numbered menu, in which the course fixes the first four. */
export const MOVES: readonly Move[] = [ROLL, BUILD, SELL, LEAVE, MORTGAGE, LIFT, TRADE, STOP];

function moveOn(key: string): Move {
  if (key === 'build') return BUILD;
  if (key === 'lift') return LIFT;
  if (key === 'sell') return SELL;
  return key === 'mortgage' ? MORTGAGE : TRADE;
}

/** The move that an answer names, and its target. */
export function readMove(answer: MenuAnswer): { readonly move: Move; readonly target: number } {
  if (typeof answer === 'string') return { move: { roll: ROLL, leave: LEAVE, stop: STOP }[answer], target: 0 };
  // Five shapes of answer are more than V8 will test for quickly, but it reads any object's own keys at once.
  const targets: Readonly<Record<string, number>> = answer;
  for (const key in targets) return { move: moveOn(key), target: targets[key] };
  throw new Error('The answer names no move.');
}
