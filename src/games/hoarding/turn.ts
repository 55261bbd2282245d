import { readMove } from './moves/menu.ts';
import type { Next } from './moves/move.ts';
import { ROLL } from './moves/roll.ts';
import type { Player } from './player.ts';
import type { State } from './state.ts';
import type { HoardingTable } from './types.ts';

function chooseAndMove(player: Player, state: State, table: HoardingTable): Next {
  const answer = table.ask.menu(player.seat, null);
  // Nearly every answer is this one, and a call site of its own lets it be inlined.
  if (answer === 'roll') return ROLL.perform(player, state, table);
  const [move, target] = readMove(answer);
  return move.perform(player, state, table, target);
}

export function playTurn(state: State, table: HoardingTable): void {
  const player = state.players[state.current];
  let next: Next = 'reroll';
  do {
    table.step();
    if (next === 'reroll') player.jail?.serve(player, state, table);
    if (player.inGame) next = chooseAndMove(player, state, table);
  } while (next !== 'done' && player.inGame && !state.decided);
  state.endTurn();
}
