import { charge } from '../debts.ts';
import type { Player } from '../player.ts';
import type { SpaceSpec } from '../setup/content.ts';
import type { State } from '../state.ts';
import type { HoardingTable, SpaceView } from '../types.ts';
import { money } from '../words.ts';
import { type Fact, Space } from './space.ts';

export class Pay extends Space {
  private readonly amount: number;

  constructor(index: number, { name, amount }: SpaceSpec<'Pay'>) {
    super(index, name);
    this.amount = amount;
  }

  activate(player: Player, state: State, table: HoardingTable): undefined {
    charge(player, this.amount, undefined, 'tax', state, table);
  }

  display(): SpaceView {
    return { type: 'Pay', name: this.name, amount: this.amount };
  }

  facts(): Fact[] {
    return [['On landing', `Pay ${money(this.amount)}`]];
  }
}
