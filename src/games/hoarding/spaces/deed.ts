import { charge } from '../debts.ts';
import type { Player } from '../player.ts';
import { offerForSale } from '../sales.ts';
import type { Setup } from '../setup/schema.ts';
import { NOBODY, type State } from '../state.ts';
import type { HoardingTable, SpaceView } from '../types.ts';
import { money } from '../words.ts';
import type { Group } from './group.ts';
import { type Arrival, type Fact, Space } from './space.ts';

export interface DeedPlace {
  readonly index: number;
  /** Its place among all deeds, by set and then by id within the set. */
  readonly rank: number;
  readonly group: Group;
}

const AVERAGE_ROLL = 7;

/** A space that can be owned. */
export abstract class Deed extends Space {
  readonly type: 'Property' | 'Railway' | 'Utility';
  readonly rank: number;
  readonly group: Group;
  readonly price: number;
  readonly loan: number;
  readonly interest: number;
  readonly liftCost: number;
  /** The level of its hotel; 0 where nothing can be built. */
  readonly topLevel: number;
  /** Made once, so that asking allocates nothing. */
  readonly question: { readonly space: number };
  /** Views are used again, so that comparing two of them passes over the deeds that are as they were. */
  private readonly unowned: SpaceView;
  private readonly owned: SpaceView[] = [];
  private readonly stepCosts: number[] = [0];

  /** `builtCosts` has what the buildings of each level cost in all, from 0 for bare. */
  constructor(
    { index, rank, group }: DeedPlace,
    { type, name, price }: Pick<Deed, 'type' | 'name' | 'price'>,
    readonly builtCosts: readonly number[] = [0],
  ) {
    super(index, name);
    this.type = type;
    this.rank = rank;
    this.group = group;
    this.price = price;
    this.loan = Math.floor(price / 2);
    this.interest = Math.ceil(this.loan / 10);
    this.liftCost = this.loan + this.interest;
    this.topLevel = builtCosts.length - 1;
    this.question = { space: index };
    this.unowned = { type, name, group: group.index, price };
    for (let level = 1; level <= this.topLevel; level++) this.stepCosts.push(builtCosts[level] - builtCosts[level - 1]);
  }

  /** The rent at a level, when the owner holds so many of the group and the dice show so many pips. */
  abstract rent(level: number, held: number, pips: number, factor?: number): number;

  protected abstract rentFacts(setup: Setup): Fact[];

  usualRent(level: number, held: number): number {
    return this.rent(level, held, AVERAGE_ROLL);
  }

  /** Of the step up to this level. */
  stepCost(level: number): number {
    return this.stepCosts[level];
  }

  activate(player: Player, state: State, table: HoardingTable, { rentFactor }: Arrival): undefined {
    const { index } = this;
    const seat = state.owners[index];
    if (seat === NOBODY) offerForSale(this, player, state, table);
    if (seat === NOBODY || seat === player.seat) return;
    const owner = state.players[seat];
    const reason = this.waiver(owner, state);
    if (reason !== undefined) {
      table.log.rentWaived?.({ seat: player.seat, space: index, reason });
      return;
    }
    const pips = state.firstDie + state.secondDie;
    const rent = this.rent(state.levels[index], state.held(this.group, seat), pips, rentFactor);
    charge(player, rent, owner, 'rent', state, table);
  }

  display(state: State): SpaceView {
    const { type, name, price, index, group } = this;
    const owner = state.owners[index];
    if (owner === NOBODY) return this.unowned;
    const level = state.levels[index];
    const earns = this.waiver(state.players[owner], state) === undefined;
    const rent = earns ? this.rent(level, state.held(group, owner), 1) : 0;
    const mortgaged = state.mortgaged[index];
    const at = (owner * (this.topLevel + 1) + level) * 2 + Number(mortgaged);
    if (this.owned[at]?.rent !== rent) {
      const hotel = level > 0 && level === this.topLevel;
      const houses = hotel ? 0 : level;
      this.owned[at] = { type, name, group: group.index, price, owner, houses, hotel, mortgaged, rent };
    }
    return this.owned[at];
  }

  facts(setup: Setup): Fact[] {
    const mortgage: Fact = ['Mortgage', `${money(this.loan)}, lifted for ${money(this.liftCost)}`];
    return [['Price', money(this.price)], ...this.rentFacts(setup), ...(setup.settings.mortgages ? [mortgage] : [])];
  }

  /** Why it earns nothing just now. */
  private waiver(owner: Player, state: State): 'mortgaged' | 'ownerInJail' | undefined {
    if (state.mortgaged[this.index]) return 'mortgaged';
    return owner.jail !== undefined && !state.settings.rentInJail ? 'ownerInJail' : undefined;
  }
}
