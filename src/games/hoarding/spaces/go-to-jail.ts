import type { Player } from '../player.ts';
import type { SpaceSpec } from '../setup/content.ts';
import type { State } from '../state.ts';
import type { HoardingTable, SpaceView } from '../types.ts';
import type { Jail } from './jail.ts';
import { type Fact, Space } from './space.ts';

export class GoToJail extends Space {
  constructor(
    index: number,
    { name }: SpaceSpec<'GoToJail'>,
    private readonly jail: Jail,
  ) {
    super(index, name);
  }

  activate(player: Player, _state: State, table: HoardingTable): undefined {
    this.jail.lockUp(player, table);
  }

  display(): SpaceView {
    return { type: 'GoToJail', name: this.name };
  }

  facts(): Fact[] {
    return [['On landing', `Go to ${this.jail.name}, as a prisoner`]];
  }

  override leadsTo(): number[] {
    return [this.jail.index];
  }
}
