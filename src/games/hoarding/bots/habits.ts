import * as z from 'zod';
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

/** What both bots do alike: keep a reserve, build, raise money, leave jail and weigh an offer. */
export class Habits {
  readonly reserve: number;
  /** Answers by space, made once so that a turn allocates nothing. */
  private readonly answers: readonly Readonly<
    Record<'build' | 'lift', MenuAnswer> & Record<'sell' | 'mortgage', RaiseAnswer>
  >[];

  /** `traffic` says by space how often it expects visitors, in any unit. */
  constructor(
    setup: Setup,
    private readonly parameters: z.output<typeof habitsSchema>,
    private readonly traffic: readonly number[],
  ) {
    const { reserve } = parameters;
    this.reserve = reserve === BY_STARTING_CASH ? Math.floor(setup.settings.startingCash / 10) : reserve;
    this.answers = boardOf(setup).spaces.map((_, at) => ({
      build: { build: at },
      lift: { lift: at },
      sell: { sell: at },
      mortgage: { mortgage: at },
    }));
  }

  /** Spends what it can spare on the building or mortgage that adds most rent for the money, or else rolls. */
  improve(player: Player, state: State): MenuAnswer {
    return Math.min(player.cash - this.reserve, LARGEST_AMOUNT) < player.leastOutlay
      ? 'roll'
      : this.bestImprovement(player, state);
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

  /** Opens at half its limit, and then raises by an eighth of it. */
  bid(deed: Deed, worth: number, highBid: number, player: Player, state: State): number {
    const spare = player.cash - (this.isKey(deed, state) ? 0 : Math.floor(this.reserve / 2));
    const limit = Math.min(spare, Math.floor(worth * this.parameters.bid));
    if (limit <= highBid) return 0;
    return Math.min(limit, Math.max(highBid + Math.ceil(limit / 8), Math.floor(limit / 2)));
  }

  jail(player: Player, state: State): 'pay' | 'pass' | 'stay' {
    const { jail: policy } = this.parameters;
    const rivalsHaveBuilt = state.housesBuilt + state.hotelsBuilt > player.buildings;
    if (policy === 'stay' || (policy === 'judge' && rivalsHaveBuilt && state.settings.rentInJail)) return 'stay';
    if (player.passes.length > 0) return 'pass';
    return policy === 'leave' || player.cash - (player.jail?.fee ?? 0) >= this.reserve ? 'pay' : 'stay';
  }

  /** Gives up the least rent for each dollar raised. */
  raise(player: Player, state: State): RaiseAnswer {
    let best = this.answers[0].sell;
    let least = Number.POSITIVE_INFINITY;
    for (const deed of player.deeds) {
      const sells = SELL.obstacle(deed, state) === undefined;
      if (!sells && MORTGAGE.obstacle(deed, state) !== undefined) continue;
      const level = state.levels[deed.index];
      const loss = this.rentAdded(deed, level, player, state) / (1 + (sells ? deed.stepCost(level) / 2 : deed.loan));
      if (loss >= least) continue;
      least = loss;
      best = sells ? this.answers[deed.index].sell : this.answers[deed.index].mortgage;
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

  private bestImprovement(player: Player, state: State): MenuAnswer {
    const budget = player.cash - this.reserve;
    let best: MenuAnswer = 'roll';
    let cheapest = NOTHING_TO_BUY;
    let most = Number.NEGATIVE_INFINITY;
    for (const deed of player.deeds) {
      const lifts = LIFT.obstacle(deed, state) === undefined;
      if (!lifts && BUILD.obstacle(deed, state) !== undefined) continue;
      const cost = lifts ? deed.liftCost : BUILD.cost(deed, state);
      cheapest = Math.min(cheapest, cost);
      if (cost > budget) continue;
      // A mortgage on a whole set also stands in the way of its first house.
      const level = lifts
        ? Number(deed.topLevel > 0 && state.holdsAll(deed.group, player.seat))
        : state.levels[deed.index] + 1;
      const gain = this.rentAdded(deed, level, player, state) / (1 + cost);
      if (gain <= most) continue;
      most = gain;
      best = lifts ? this.answers[deed.index].lift : this.answers[deed.index].build;
    }
    player.leastOutlay = cheapest;
    return best;
  }

  /** By the step up to this level, or at 0 by the deed itself. */
  private rentAdded(deed: Deed, level: number, player: Player, state: State): number {
    const held = state.held(deed.group, player.seat);
    const below = level > 0 ? deed.usualRent(level - 1, held) : 0;
    return this.traffic[deed.index] * (deed.usualRent(level, held) - below);
  }
}
