import type { Choice } from '../../../engine/decision.ts';
import { advance } from '../movement.ts';
import type { Player } from '../player.ts';
import type { Jail } from '../spaces/jail.ts';
import { type Arrival, FORWARD } from '../spaces/space.ts';
import type { State } from '../state.ts';
import type { HoardingTable, MenuAnswer } from '../types.ts';
import { Move, type Next } from './move.ts';

/** One draw gives both dice. */
const DICE_PAIRS = 36;

/** Cards can send a player on many times, so this loops where recursion could overflow. */
const travel = (player: Player, pips: number, state: State, table: HoardingTable): void => {
  const { spaces, activations } = state.board;
  advance(player, pips, state, table);
  let arrival: Arrival | undefined = FORWARD;
  do arrival = activations[player.position].call(spaces[player.position], player, state, table, arrival);
  while (arrival !== undefined);
};

/** Whether a prisoner who rolls no doubles gets out all the same. */
function failInJail(jail: Jail, player: Player, state: State, table: HoardingTable): boolean {
  if (state.settings.standardJail && player.triesLeft === 0) jail.demandFee(player, state, table);
  else table.log.stayed?.({ seat: player.seat, triesLeft: player.triesLeft });
  return player.inGame && player.jail === undefined;
}

function resolveDoubles(player: Player, pips: number, state: State, table: HoardingTable): Next {
  const { doubleOnesBonus: amount, maxRerolls, jailForDoubles, standardJail } = state.settings;
  const { seat, jail } = player;
  if (pips === 2 && amount > 0) {
    state.credit(player, amount);
    table.log.collected?.({ seat, amount, reason: 'doubleOnes' });
  }
  const tooMany = ++state.doubles > maxRerolls;
  jail?.release(player, 'doubles', table);
  if (tooMany && jailForDoubles && jail === undefined) state.board.jail().lockUp(player, table, true);
  else travel(player, pips, state, table);
  return tooMany || (standardJail && (jail !== undefined || player.jail !== undefined)) ? 'done' : 'reroll';
}

class Roll extends Move {
  readonly label = 'Roll the dice';

  choices({ jail }: Player): Choice<MenuAnswer>[] {
    return [{ label: jail === undefined ? this.label : 'Roll for doubles', answer: 'roll' }];
  }

  perform(player: Player, state: State, table: HoardingTable): Next {
    const pair = table.random.below(DICE_PAIRS);
    const first = ((pair / 6) | 0) + 1;
    const second = (pair % 6) + 1;
    state.firstDie = first;
    state.secondDie = second;
    table.log.rolled?.({ seat: player.seat, dice: [first, second] });
    let next: Next = 'done';
    if (first === second) next = resolveDoubles(player, first + second, state, table);
    else if (player.jail === undefined || failInJail(player.jail, player, state, table)) {
      travel(player, first + second, state, table);
    }
    table.log.rested?.({ seat: player.seat, space: player.position, inJail: player.jail !== undefined });
    return next;
  }
}

export const ROLL = new Roll();
