import { BUILD } from './moves/deed-moves.ts';
import { readMove } from './moves/menu.ts';
import type { Next } from './moves/move.ts';
import { ROLL } from './moves/roll.ts';
import type { Player } from './player.ts';
import type { State } from './state.ts';
import type { HoardingTable, MenuAnswer } from './types.ts';

function makeMove(answer: MenuAnswer, player: Player, state: State, table: HoardingTable): Next {
  const { move, target } = readMove(answer);
  // Most are buildings, and a call site of their own lets the move be inlined.
  return move === BUILD ? BUILD.perform(player, state, table, target) : move.perform(player, state, table, target);
}

/** Whether a prisoner is still in the game after the jail step. */
function survivesJail(player: Player, state: State, table: HoardingTable): boolean {
  player.jail?.serve(player, state, table);
  return player.inGame;
}

export function playTurn(state: State, table: HoardingTable): void {
  const player = state.players[state.current];
  let next: Next = 'reroll';
  while (player.jail === undefined || next === 'menu' || survivesJail(player, state, table)) {
    const answer = table.ask.menu(player.seat, null);
    // Nearly every answer is a roll, and a call site of its own lets it be inlined.
    // Only strings are compared, since V8 calls a helper wherever a comparison has met an object.
    const rolls = typeof answer === 'string' && answer === 'roll';
    next = rolls ? ROLL.perform(player, state, table) : makeMove(answer, player, state, table);
    if (next === 'done' || !player.inGame || state.decided) break;
    table.step();
  }
  state.endTurn(player);
}
