import type { Choice } from '../../../engine/decision.ts';
import { onceEach } from '../../../engine/once-each.ts';
import type { Player } from '../player.ts';
import type { Settings } from '../setup/settings.ts';
import type { Deed } from '../spaces/deed.ts';
import type { State } from '../state.ts';
import type { HoardingTable, MenuAnswer } from '../types.ts';
import { buildingOf, buildingsAt, money } from '../words.ts';
import { Move, type Next } from './move.ts';

/** A move that a player makes on one of their deeds. */
abstract class DeedMove<A extends MenuAnswer> extends Move {
  /** Why the owner may not make it, cash aside. */
  abstract obstacle(deed: Deed, state: State): string | undefined;

  /** What the owner pays for it; negative where the bank pays. */
  abstract cost(deed: Deed, state: State): number;

  protected abstract choice(deed: Deed, state: State): Choice<A>;

  protected abstract apply(deed: Deed, seat: number, amount: number, state: State, table: HoardingTable): void;

  choices(player: Player, state: State): Choice<A>[] {
    return player.deeds
      .filter((deed) => this.obstacle(deed, state) === undefined && this.cost(deed, state) <= player.cash)
      .map((deed) => this.choice(deed, state));
  }

  override objection(player: Player, state: State, space: number): string {
    if (state.owners[space] !== player.seat) return 'That deed is not yours.';
    const deed = state.board.deedAt[space];
    return (
      this.obstacle(deed, state) ?? `That costs ${money(this.cost(deed, state))}, and you have ${money(player.cash)}.`
    );
  }

  perform(player: Player, state: State, table: HoardingTable, space: number): Next {
    const deed = state.board.deedAt[space];
    const cost = this.cost(deed, state);
    state.credit(player, 0 - cost);
    this.apply(deed, player.seat, Math.abs(cost), state, table);
    return 'menu';
  }
}

class Build extends DeedMove<{ build: number }> {
  readonly label = 'Buy a building';

  obstacle(deed: Deed, state: State): string | undefined {
    const { index, group, topLevel } = deed;
    const level = state.levels[index];
    if (level === topLevel) return level === 0 ? 'Only properties take buildings.' : 'It has a hotel already.';
    const owner = state.owners[index];
    if (!state.holdsEnoughToBuild(group, owner)) return 'You need the whole set to build.';
    if (state.hasMortgage(group)) return 'A deed of that set is mortgaged.';
    if (level + 1 < topLevel && state.housesLeft === 0) return 'The bank has no houses left.';
    if (level + 1 === topLevel && state.hotelsLeft === 0) return 'The bank has no hotels left.';
    const uneven = level > state.lowestLevel(group, owner) && state.settings.buildEvenly;
    return uneven ? 'Build evenly: another of that set has fewer.' : undefined;
  }

  cost(deed: Deed, state: State): number {
    return deed.stepCost(state.levels[deed.index] + 1);
  }

  protected choice(deed: Deed, state: State): Choice<{ build: number }> {
    const level = state.levels[deed.index] + 1;
    const rent = deed.usualRent(level, state.held(deed.group, state.owners[deed.index]));
    return {
      label: `Build a ${buildingOf(level, state.board.setup)} on ${deed.name}`,
      detail: `costs ${money(this.cost(deed, state))}; rent becomes ${money(rent)}`,
      answer: { build: deed.index },
    };
  }

  protected apply(deed: Deed, seat: number, amount: number, state: State, table: HoardingTable): void {
    const level = state.levels[deed.index] + 1;
    state.setLevel(deed, level);
    state.lastBuilt = deed.group;
    table.log.built?.({ seat, space: deed.index, amount, level });
  }
}

class Sell extends DeedMove<{ sell: number }> {
  readonly label = 'Sell a building';

  obstacle({ index, group }: Deed, state: State): string | undefined {
    const level = state.levels[index];
    if (level === 0) return 'It has no building to sell.';
    const uneven = level < state.highestLevel(group, state.owners[index]) && state.settings.buildEvenly;
    return uneven ? 'Sell evenly: another of that set has more.' : undefined;
  }

  cost(deed: Deed, state: State): number {
    let refund = 0;
    for (let level = state.levels[deed.index]; level > this.levelAfter(deed, state); level--) {
      refund += Math.floor(deed.stepCost(level) / 2);
    }
    return 0 - refund;
  }

  protected choice(deed: Deed, state: State): Choice<{ sell: number }> {
    const { setup } = state.board;
    return {
      label: `Sell a ${buildingOf(state.levels[deed.index], setup)} on ${deed.name}`,
      detail: `raises ${money(-this.cost(deed, state))}; leaves ${buildingsAt(this.levelAfter(deed, state), setup)}`,
      answer: { sell: deed.index },
    };
  }

  protected apply(deed: Deed, seat: number, amount: number, state: State, table: HoardingTable): void {
    const level = this.levelAfter(deed, state);
    state.setLevel(deed, level);
    table.log.sold?.({ seat, space: deed.index, amount, level });
  }

  /** A hotel comes down to as many houses as the bank can supply. */
  private levelAfter(deed: Deed, state: State): number {
    const level = state.levels[deed.index];
    return level === deed.topLevel ? Math.min(level - 1, state.housesLeft) : level - 1;
  }
}

class Mortgage extends DeedMove<{ mortgage: number }> {
  readonly label = 'Mortgage a deed';

  override inRules({ mortgages }: Settings): boolean {
    return mortgages;
  }

  obstacle(deed: Deed, state: State): string | undefined {
    if (!this.inRules(state.settings)) return 'These rules have no mortgages.';
    if (state.mortgaged[deed.index]) return 'It is mortgaged already.';
    return state.hasBuildings(deed.group) ? 'Its set has buildings.' : undefined;
  }

  cost(deed: Deed): number {
    return 0 - deed.loan;
  }

  /** Most of most menus, and always the same. */
  protected readonly choice = onceEach(({ name, loan, liftCost, index }: Deed): Choice<{ mortgage: number }> => {
    const detail = `raises ${money(loan)}; ${money(liftCost)} to lift`;
    return { label: `Mortgage ${name}`, detail, answer: { mortgage: index } };
  });

  protected apply(deed: Deed, seat: number, amount: number, state: State, table: HoardingTable): void {
    state.setMortgaged(deed, true);
    table.log.mortgaged?.({ seat, space: deed.index, amount });
  }
}

class Lift extends DeedMove<{ lift: number }> {
  readonly label = 'Lift a mortgage';

  override inRules({ mortgages }: Settings): boolean {
    return mortgages;
  }

  obstacle(deed: Deed, state: State): string | undefined {
    return state.mortgaged[deed.index] ? undefined : 'It is not mortgaged.';
  }

  cost(deed: Deed): number {
    return deed.liftCost;
  }

  protected choice({ name, liftCost, index }: Deed): Choice<{ lift: number }> {
    return { label: `Lift the mortgage on ${name}`, detail: `costs ${money(liftCost)}`, answer: { lift: index } };
  }

  protected apply(deed: Deed, seat: number, amount: number, state: State, table: HoardingTable): void {
    state.setMortgaged(deed, false);
    table.log.lifted?.({ seat, space: deed.index, amount });
  }
}

export const BUILD = new Build();
export const SELL = new Sell();
export const MORTGAGE = new Mortgage();
export const LIFT = new Lift();
