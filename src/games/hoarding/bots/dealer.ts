import type { Seat } from '../../../engine/types.ts';
import type { Board } from '../board.ts';
import { interestOn } from '../debts.ts';
import { END } from '../deed-set.ts';
import type { Player } from '../player.ts';
import type { Group } from '../spaces/group.ts';
import type { State } from '../state.ts';
import type { Terms } from '../types.ts';
import { type Appraiser, appraiserOf } from './appraiser.ts';

/** It looks at a few groups a turn: all of them in so many rounds, but never so many that a large board slows it. */
const ROUNDS_TO_SEE_ALL = 10;
const MOST_GROUPS_A_TURN = 5;
const PRICING_STEPS = 6;
/** It offers a price only if it leaves the other side at least this much of its own gain. */
const FAIR_SHARE = 0.85;
/** The wait after a refusal stops doubling here. */
const MOST_DOUBLINGS = 3;

const NO_DEEDS: readonly number[] = [];

export interface Deal {
  readonly to: Seat;
  readonly terms: Terms;
}

/** Finds trades that bring sets together, at a price by which both sides gain alike. */
export class Dealer {
  private readonly appraiser: Appraiser;
  private readonly groupsATurn: number;

  constructor(
    board: Board,
    private readonly reserve: number,
    private readonly patience: number,
  ) {
    this.appraiser = appraiserOf(board);
    this.groupsATurn = Math.min(MOST_GROUPS_A_TURN, Math.ceil(board.groups.length / ROUNDS_TO_SEE_ALL));
  }

  /** The first deal worth offering now, to this seat if one is given. */
  find(player: Player, state: State, only?: Seat): Deal | undefined {
    const { groups } = state.board;
    const few = this.groupsATurn;
    for (let at = 0; at < few; at++) {
      const group = groups[(state.rounds * few + at) % groups.length];
      const seller = this.sellerOf(group, player, state);
      if (seller === undefined || (only ?? seller.seat) !== seller.seat || this.isResting(player, seller, state))
        continue;
      const wanted = this.deedsIn(group, seller, state);
      const terms = this.swap(wanted, group, player, seller, state) ?? this.purchase(wanted, player, seller, state);
      if (terms !== undefined) return { to: seller.seat, terms };
    }
    return undefined;
  }

  /** These deeds for those, with the cash that evens the gains, where both can pay and both gain. */
  priced(
    takeDeeds: readonly number[],
    giveDeeds: readonly number[],
    player: Player,
    other: Player,
    state: State,
  ): Terms | undefined {
    const most = this.spare(player, takeDeeds, state);
    const least = 0 - this.spare(other, giveDeeds, state);
    if (least > most) return undefined;
    // A dollar paid narrows the gap by two, and by more where it also changes what each can build.
    let slope = 2;
    let paid = Math.min(Math.max(0, least), most);
    for (let step = 0, paidBefore = 0, gapBefore = 0; step < PRICING_STEPS; step++) {
      const own = this.appraiser.gain(player, takeDeeds, giveDeeds, 0 - paid, state);
      const others = this.appraiser.gain(other, giveDeeds, takeDeeds, paid, state);
      if (Math.min(own, others) > FAIR_SHARE * Math.max(own, others)) {
        return {
          giveDeeds,
          giveCash: Math.max(0, paid),
          givePasses: 0,
          takeDeeds,
          takeCash: Math.max(0, 0 - paid),
          takePasses: 0,
        };
      }
      // Another price could help only one of them.
      if (own <= 0 && others <= 0) break;
      if (step > 0) slope = Math.max(2, (gapBefore - (own - others)) / (paid - paidBefore));
      paidBefore = paid;
      gapBefore = own - others;
      paid = Math.min(Math.max(least, Math.round(paid + gapBefore / slope)), most);
      if (paid === paidBefore) break;
    }
    return undefined;
  }

  /** The most that a player would pay with these deeds coming in; negative if they need cash to take them. */
  private spare(player: Player, incoming: readonly number[], state: State): number {
    return Math.max(0, player.cash - this.reserve) - interestOn(incoming, state);
  }

  /**
   * Who to buy from, in a set that is all sold and of which the player holds as many as anyone. So each deal leaves
   * a set in fewer hands, and no deed is traded back and forth.
   */
  private sellerOf(group: Group, player: Player, state: State): Player | undefined {
    if (!state.isSplitWith(group, player.seat) || group.topLevel === 0) return undefined;
    const own = state.held(group, player.seat);
    let seller: Player | undefined;
    for (let at = 0; at < group.size; at++) {
      const owner = state.owners[group.spaces[at]];
      if (state.held(group, owner) > own) return undefined;
      if (owner !== player.seat) seller = state.players[owner];
    }
    return state.hasBuildings(group) ? undefined : seller;
  }

  /** After a refusal it leaves a player in peace, for longer each time. */
  private isResting(player: Player, other: Player, state: State): boolean {
    const refusal = state.refusal(player.seat, other.seat);
    if (refusal === undefined) return false;
    return state.rounds < refusal.round + this.patience * (1 << Math.min(refusal.times - 1, MOST_DOUBLINGS));
  }

  private deedsIn(group: Group, owner: Player, state: State): number[] {
    const spaces: number[] = [];
    for (const space of group.spaces) if (state.owners[space] === owner.seat) spaces.push(space);
    return spaces;
  }

  /** Pays with cash alone, which it does not try with less than the list price to spare. */
  private purchase(wanted: number[], player: Player, seller: Player, state: State): Terms | undefined {
    let listed = 0;
    for (const space of wanted) listed += state.board.deedAt[space].price;
    return player.cash - this.reserve < listed ? undefined : this.priced(wanted, NO_DEEDS, player, seller, state);
  }

  /** Pays with the deeds that complete a set of the seller's. */
  private swap(wanted: number[], bought: Group, player: Player, seller: Player, state: State): Terms | undefined {
    const { owned } = player;
    for (let rank = owned.from(0); rank !== END; ) {
      const { group } = state.board.deeds[rank];
      rank = owned.from(group.firstRank + group.size);
      const theirs = state.held(group, seller.seat);
      if (theirs === 0 || theirs + state.held(group, player.seat) < group.size) continue;
      if (group === bought || group.topLevel === 0 || state.hasBuildings(group)) continue;
      const terms = this.priced(wanted, this.deedsIn(group, player, state), player, seller, state);
      if (terms !== undefined) return terms;
    }
    return undefined;
  }
}
