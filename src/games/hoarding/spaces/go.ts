import type { Player } from '../player.ts';
import type { SpaceSpec } from '../setup/content.ts';
import type { Settings } from '../setup/settings.ts';
import type { State } from '../state.ts';
import type { HoardingTable, SpaceView } from '../types.ts';
import { money } from '../words.ts';
import { type Arrival, type Fact, Space } from './space.ts';

export class Go extends Space {
  readonly salary: number;
  /** On top of the salary for the lap. */
  private readonly landingBonus: number;

  constructor({ name, salary }: SpaceSpec<'Go'>, { goMultiplier }: Settings) {
    super(0, name);
    this.salary = salary;
    this.landingBonus = salary * goMultiplier - salary;
  }

  payLaps(laps: number, player: Player, state: State, table: HoardingTable): void {
    const amount = laps * this.salary;
    player.laps += laps;
    state.credit(player, amount);
    // Asked in this order, a batch meets no branch that the processor could guess wrong.
    if (table.log.collected && amount > 0) table.log.collected({ seat: player.seat, amount, reason: 'salary' });
  }

  activate(player: Player, state: State, table: HoardingTable, { forward }: Arrival): undefined {
    if (!forward || this.landingBonus === 0) return;
    state.credit(player, this.landingBonus);
    table.log.collected?.({ seat: player.seat, amount: this.landingBonus, reason: 'landing' });
  }

  display(): SpaceView {
    return { type: 'Go', name: this.name, amount: this.salary };
  }

  facts(): Fact[] {
    return [
      ['Salary for passing', money(this.salary)],
      ['Salary for landing', money(this.salary + this.landingBonus)],
    ];
  }
}
