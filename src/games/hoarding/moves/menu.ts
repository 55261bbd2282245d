import type { MenuAnswer } from '../types.ts';
import { BUILD, LIFT, MORTGAGE, SELL } from './deed-moves.ts';
import { LEAVE, STOP } from './exits.ts';
import type { Move } from './move.ts';
import { ROLL } from './roll.ts';
import { TRADE } from './trade.ts';

/** In the order of the numbered menu, in which the course fixes the first four. */
export const MOVES: readonly Move[] = [ROLL, BUILD, SELL, LEAVE, MORTGAGE, LIFT, TRADE, STOP];

/** The move that an answer names, and its target. */
export function readMove(answer: MenuAnswer): { readonly move: Move; readonly target: number } {
  if (typeof answer === 'string') return { move: { roll: ROLL, leave: LEAVE, stop: STOP }[answer], target: 0 };
  if ('build' in answer) return { move: BUILD, target: answer.build };
  if ('lift' in answer) return { move: LIFT, target: answer.lift };
  if ('sell' in answer) return { move: SELL, target: answer.sell };
  return 'mortgage' in answer ? { move: MORTGAGE, target: answer.mortgage } : { move: TRADE, target: answer.trade };
}
