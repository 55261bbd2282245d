import type { Choice } from '../../../engine/decision.ts';
import { rollDie } from '../../../engine/random.ts';
import { advance } from '../movement.ts';
import type { Player } from '../player.ts';
import type { Jail } from '../spaces/jail.ts';
import { type Arrival, FORWARD } from '../spaces/space.ts';
import type { State } from '../state.ts';
import type { HoardingTable, MenuAnswer } from '../types.ts';
import { Move, type Next } from './move.ts';

/** Cards can send a player on many times, so this loops where recursion could overflow. */
function travel(player: Player, state: State, table: HoardingTable): void {
  advance(player, state.firstDie + state.secondDie, state, table);
  let arrival: Arrival | undefined = FORWARD;
  while (arrival !== undefined) arrival = state.board.spaces[player.position].activate(player, state, table, arrival);
}

function rollInJail(jail: Jail, doubles: boolean, player: Player, state: State, table: HoardingTable): void {
  if (doubles) jail.release(player, 'doubles', table);
  else if (state.settings.standardJail && player.triesLeft === 0) jail.demandFee(player, state, table);
  else table.log.stayed?.({ seat: player.seat, triesLeft: player.triesLeft });
  if (player.inGame && player.jail === undefined) travel(player, state, table);
}

class Roll extends Move {
  readonly label = 'Roll the dice';

  choices({ jail }: Player): Choice<MenuAnswer>[] {
    return [{ label: jail === undefined ? this.label : 'Roll for doubles', answer: 'roll' }];
  }

  perform(player: Player, state: State, table: HoardingTable): Next {
    const { settings } = state;
    const { seat, jail } = player;
    const first = rollDie(table.random);
    const second = rollDie(table.random);
    state.firstDie = first;
    state.secondDie = second;
    table.log.rolled?.({ seat, dice: [first, second] });
    if (first + second === 2 && settings.doubleOnesBonus > 0) {
      state.credit(player, settings.doubleOnesBonus);
      table.log.collected?.({ seat, amount: settings.doubleOnesBonus, reason: 'doubleOnes' });
    }
    const doubles = first === second;
    const tooMany = doubles && ++state.doubles > settings.maxRerolls;
    if (jail !== undefined) rollInJail(jail, doubles, player, state, table);
    else if (tooMany && settings.jailForDoubles) state.board.jail().lockUp(player, table, true);
    else travel(player, state, table);
    table.log.rested?.({ seat, space: player.position, inJail: player.jail !== undefined });
    if (!doubles || tooMany) return 'done';
    return settings.standardJail && (jail !== undefined || player.jail !== undefined) ? 'done' : 'reroll';
  }
}

export const ROLL = new Roll();
