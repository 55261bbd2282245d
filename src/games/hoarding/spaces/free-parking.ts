import type { Player } from '../player.ts';
import type { SpaceSpec } from '../setup/content.ts';
import type { Setup } from '../setup/schema.ts';
import type { State } from '../state.ts';
import type { HoardingTable, SpaceView } from '../types.ts';
import { type Fact, Space } from './space.ts';

export class FreeParking extends Space {
  constructor(index: number, { name }: SpaceSpec<'FreeParking'>) {
    super(index, name);
  }

  activate(player: Player, state: State, table: HoardingTable): undefined {
    const amount = state.pool;
    if (amount === 0) return;
    state.pool = 0;
    player.cash += amount;
    table.log.collected?.({ seat: player.seat, amount, reason: 'pool' });
  }

  display({ pool }: State): SpaceView {
    return { type: 'FreeParking', name: this.name, amount: pool };
  }

  facts({ settings }: Setup): Fact[] {
    return [['On landing', settings.freeParkingPool ? 'Take the pool of taxes and fees' : 'Nothing happens']];
  }
}
