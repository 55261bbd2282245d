import * as z from 'zod';
import type { Random } from '../../../engine/random.ts';
import { boardOf } from '../board.ts';
import { interestOn } from '../debts.ts';
import { BUILD, LIFT, MORTGAGE, SELL } from '../moves/deed-moves.ts';
import { reversed } from '../moves/trade.ts';
import type { Player } from '../player.ts';
import { LARGEST_AMOUNT } from '../setup/limits.ts';
import type { Setup } from '../setup/schema.ts';
import type { Deed } from '../spaces/deed.ts';
import type { State } from '../state.ts';
import type { MenuAnswer, RaiseAnswer, TradeOffer } from '../types.ts';
import { appraiserOf } from './appraiser.ts';

const BY_STARTING_CASH = -1;
const NOTHING_TO_BUY = LARGEST_AMOUNT + 1;

export const habitsSchema = z.object({
  reserve: z
    .int()
    .min(BY_STARTING_CASH)
    .default(BY_STARTING_CASH)
    .describe('Cash kept in hand; -1 for a tenth of the starting cash'),
  bid: z.number().min(0).max(100).default(1).describe('Its highest bid, as a multiple of what it thinks a deed worth'),
  jail: z
    .enum(['judge', 'leave', 'stay'])
    .default('judge')
    .describe('Whether it buys its way out of jail; judge does until rivals have built'),
  share: z.number().min(0).max(10).default(0.8).describe("The least it must gain by a trade, against the other's gain"),
});

/** What a bot works out about a deed once, so that a turn computes and allocates little. */
interface Notes {
  /** The rent that a dollar keeps coming: by level for a building, and by the number held for the deed's loan. */
  readonly buildingYields: readonly number[];
  readonly loanYields: readonly number[];
  readonly build: MenuAnswer;
  readonly lift: MenuAnswer;
  readonly sell: RaiseAnswer;
  readonly mortgage: RaiseAnswer;
}

function notesOn(deed: Deed, traffic: number): Notes {
  const { index, group, builtCosts, loan, topLevel } = deed;
  const all = group.deeds.length;
  const buildingYields = builtCosts.map((_, level) => {
    if (level === 0) return 0;
    return (traffic * (deed.usualRent(level, all) - deed.usualRent(level - 1, all))) / (1 + deed.stepCost(level));
  });
  const loanYields = [0, ...group.deeds.map((_, at) => (traffic * deed.usualRent(0, at + 1)) / (1 + loan))];
  // A mortgage on a whole set also stands in the way of its first house.
  if (topLevel > 0) loanYields[all] = Math.max(loanYields[all], buildingYields[1]);
  return {
    buildingYields,
    loanYields,
    build: { build: index },
    lift: { lift: index },
    sell: { sell: index },
    mortgage: { mortgage: index },
  };
}

/** What both bots do alike: keep a reserve, build, raise money, leave jail and weigh an offer. */
export class Habits {
  readonly reserve: number;
  /** By a deed's rank. */
  private readonly notes: readonly Notes[];

  /** `traffic` says by space what share of rolls it expects to end there. */
  constructor(
    setup: Setup,
    private readonly parameters: z.output<typeof habitsSchema>,
    traffic: readonly number[],
    private readonly random: Random,
  ) {
    const { reserve } = parameters;
    this.reserve = reserve === BY_STARTING_CASH ? Math.floor(setup.settings.startingCash / 10) : reserve;
    this.notes = boardOf(setup).deeds.map((deed) => notesOn(deed, traffic[deed.index]));
  }

  /**
   * Spends what it can spare on the building or mortgage that adds most rent for the money, or else rolls. Once it has
   * begun on a set it builds on there while it can, and looks no further.
   */
  improve(player: Player, state: State): MenuAnswer {
    if (Math.min(player.cash - this.reserve, LARGEST_AMOUNT) < player.leastOutlay) return 'roll';
    const next = state.lastBuilt === undefined ? 'roll' : this.bestAmong(state.lastBuilt.deeds, player, state);
    return next === 'roll' ? this.bestAmong(player.deeds, player, state) : next;
  }

  /** Whether the deed would complete a set, for this player or another. */
  isKey({ group }: Deed, state: State): boolean {
    const allBut = group.deeds.length - 1;
    for (let seat = 0; seat < state.players.length; seat++) if (state.held(group, seat) === allBut) return true;
    return false;
  }

  buys(deed: Deed, player: Player, state: State): boolean {
    return player.cash - deed.price >= this.reserve || this.isKey(deed, state);
  }

  /** Opens above half its limit. Its raises vary, or among equal bots the same seat would always reach the limit first. */
  bid(deed: Deed, worth: number, highBid: number, player: Player, state: State): number {
    const spare = player.cash - (this.isKey(deed, state) ? 0 : Math.floor(this.reserve / 2));
    const limit = Math.min(spare, Math.floor(worth * this.parameters.bid));
    if (limit <= highBid) return 0;
    const raise = 1 + this.random.below(Math.ceil(limit / 4));
    return Math.min(limit, Math.max(highBid, Math.floor(limit / 2)) + raise);
  }

  jail(player: Player, state: State): 'pay' | 'pass' | 'stay' {
    const { jail: policy } = this.parameters;
    const rivalsHaveBuilt = state.housesBuilt + state.hotelsBuilt > player.buildings;
    if (policy === 'stay' || (policy === 'judge' && rivalsHaveBuilt && state.settings.rentInJail)) return 'stay';
    if (player.passes.length > 0) return 'pass';
    return policy === 'leave' || player.cash - (player.jail?.fee ?? 0) >= this.reserve ? 'pay' : 'stay';
  }

  /** Gives up the least rent for each dollar raised. */
  raise({ deeds, seat }: Player, state: State): RaiseAnswer {
    let best = this.notes[0].sell;
    let least = Number.POSITIVE_INFINITY;
    for (let at = 0; at < deeds.length; at++) {
      const deed = deeds[at];
      const notes = this.notes[deed.rank];
      const level = state.levels[deed.index];
      // A building sells for half its cost.
      const loss = level > 0 ? 2 * notes.buildingYields[level] : notes.loanYields[state.held(deed.group, seat)];
      if (loss >= least || (level > 0 ? SELL.obstacle(deed, state) : MORTGAGE.obstacle(deed, state)) !== undefined)
        continue;
      least = loss;
      best = level > 0 ? notes.sell : notes.mortgage;
    }
    return best;
  }

  /** It must gain, gain its share of what the other does, and be able to pay without selling. */
  accepts({ from, to, terms }: TradeOffer, state: State): boolean {
    const player = state.players[to];
    const appraiser = appraiserOf(state.board);
    if (player.cash + terms.giveCash - terms.takeCash < interestOn(terms.giveDeeds, state)) return false;
    const own = appraiser.gainBy(reversed(terms), player, state);
    return own > 0 && own >= this.parameters.share * appraiser.gainBy(terms, state.players[from], state);
  }

  private bestAmong(deeds: readonly Deed[], player: Player, state: State): MenuAnswer {
    const budget = player.cash - this.reserve;
    let best: MenuAnswer = 'roll';
    let cheapest = NOTHING_TO_BUY;
    let most = Number.NEGATIVE_INFINITY;
    for (let at = 0; at < deeds.length; at++) {
      const deed = deeds[at];
      if (state.owners[deed.index] !== player.seat) continue;
      const lifts = state.mortgaged[deed.index];
      if (!lifts && BUILD.obstacle(deed, state) !== undefined) continue;
      const cost = lifts ? LIFT.cost(deed) : BUILD.cost(deed, state);
      cheapest = Math.min(cheapest, cost);
      if (cost > budget) continue;
      const notes = this.notes[deed.rank];
      const gain = lifts
        ? notes.loanYields[state.held(deed.group, player.seat)]
        : notes.buildingYields[state.levels[deed.index] + 1];
      if (gain <= most) continue;
      most = gain;
      best = lifts ? notes.lift : notes.build;
    }
    if (deeds === player.deeds) player.leastOutlay = cheapest;
    return best;
  }
}
