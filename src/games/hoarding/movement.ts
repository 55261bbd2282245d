import type { Player } from './player.ts';
import type { State } from './state.ts';
import type { HoardingTable } from './types.ts';

/** Moves the token, and pays the salary for each lap completed going forward. The landing is left to the caller. */
export function advance(player: Player, steps: number, state: State, table: HoardingTable): void {
  const size = state.board.spaces.length;
  const from = player.position;
  let to = from + steps;
  let laps = 0;
  for (; to >= size; to -= size) laps++;
  while (to < 0) to += size;
  player.position = to;
  table.log.moved?.({ seat: player.seat, from, to, steps });
  if (laps > 0) state.board.go.payLaps(laps, player, state, table);
}
