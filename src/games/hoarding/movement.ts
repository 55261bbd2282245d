import type { Player } from './player.ts';
import type { State } from './state.ts';
import type { HoardingTable } from './types.ts';

export const spaceAfter = (from: number, steps: number, size: number): number =>
  (from + (steps < 0 ? steps - steps * size : steps)) % size;

/** Moves the token, and pays the salary for each lap completed going forward. The landing is left to the caller. */
export const advance = (player: Player, steps: number, state: State, table: HoardingTable): void => {
  const size = state.board.spaces.length;
  const from = player.position;
  const to = spaceAfter(from, steps, size);
  player.position = to;
  table.log.moved?.({ seat: player.seat, from, to, steps });
  state.board.go.payLaps(Math.max(0, ((from + steps) / size) | 0), player, state, table);
};
