import type { Choice } from '../../../engine/decision.ts';
import { retire } from '../debts.ts';
import type { Player } from '../player.ts';
import type { State } from '../state.ts';
import type { HoardingTable, MenuAnswer } from '../types.ts';
import { Move, type Next } from './move.ts';

class Leave extends Move {
  readonly label = 'Leave the game';

  choices(): Choice<MenuAnswer>[] {
    return [{ label: this.label, detail: 'all you own goes back to the bank', answer: 'leave', resigns: true }];
  }

  perform(player: Player, state: State, table: HoardingTable): Next {
    retire(player, state);
    table.log.left?.({ seat: player.seat });
    return 'done';
  }
}

class Stop extends Move {
  readonly label = 'Propose to stop now';

  choices(): Choice<MenuAnswer>[] {
    return [{ label: this.label, detail: 'if all agree, the richest wins', answer: 'stop', resigns: true }];
  }

  perform({ seat: proposer }: Player, state: State, table: HoardingTable): Next {
    table.log.stopProposed?.({ seat: proposer });
    for (const { seat, inGame } of state.players) {
      if (!inGame || seat === proposer || table.ask.stop(seat, { proposer })) continue;
      table.log.stopRefused?.({ seat });
      return 'menu';
    }
    state.stop();
    table.log.stopped?.(null);
    return 'done';
  }
}

export const LEAVE = new Leave();
export const STOP = new Stop();
