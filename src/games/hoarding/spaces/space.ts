import type { Board } from '../board.ts';
import type { Player } from '../player.ts';
import type { Setup } from '../setup/schema.ts';
import type { State } from '../state.ts';
import type { HoardingTable, SpaceView } from '../types.ts';

/** How a player came to a space. */
export interface Arrival {
  readonly forward: boolean;
  /** From a card that sends them to the nearest railway or utility. */
  readonly rentFactor: number | undefined;
}

export const FORWARD: Arrival = { forward: true, rentFactor: undefined };
export const BACKWARD: Arrival = { forward: false, rentFactor: undefined };

export type Fact = readonly [label: string, value: string];

export abstract class Space {
  constructor(
    readonly index: number,
    readonly name: string,
  ) {}

  /** Resolves a landing. Where that moves the player on to a space which must be resolved too, it says how. */
  abstract activate(player: Player, state: State, table: HoardingTable, arrival: Arrival): Arrival | undefined;

  /** Returns what to show, and prints nothing. */
  abstract display(state: State): SpaceView;

  /** What the space does, whatever the state of the game. */
  abstract facts(setup: Setup): Fact[];

  /** Where a landing here may send a player, each as likely as the next; undefined for staying. */
  leadsTo(_board: Board): (number | undefined)[] {
    return [undefined];
  }
}
