import type { Choice } from '../../../engine/decision.ts';
import type { Cast } from '../../../engine/types.ts';
import type { Player } from '../player.ts';
import type { Settings } from '../setup/settings.ts';
import type { State } from '../state.ts';
import type { Hoarding, HoardingTable, MenuAnswer } from '../types.ts';

/** What follows a move: the menu again, a re-roll that starts with the jail step, or the next player. */
export type Next = 'menu' | 'reroll' | 'done';

/** An entry of the menu. Some take a target: a deed's space, or another player's seat. */
export abstract class Move {
  abstract readonly label: string;

  /** Whether the rules have this move at all. */
  inRules(_settings: Settings): boolean {
    return true;
  }

  /** The ways in which the player may make it now. */
  abstract choices(player: Player, state: State, cast: Cast<Hoarding>): Choice<MenuAnswer>[];

  /** Why it is not among the choices with this target. */
  objection(_player: Player, _state: State, _target: number): string | undefined {
    return undefined;
  }

  abstract perform(player: Player, state: State, table: HoardingTable, target: number): Next;
}
