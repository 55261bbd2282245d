import * as z from 'zod';
import { onceEach } from '../../../engine/once-each.ts';
import type { Random } from '../../../engine/random.ts';
import { type Board, boardOf } from '../board.ts';
import { interestOn } from '../debts.ts';
import { END } from '../deed-set.ts';
import { BUILD, LIFT, MORTGAGE, SELL } from '../moves/deed-moves.ts';
import { reversed } from '../moves/trade.ts';
import type { Player } from '../player.ts';
import { LARGEST_AMOUNT } from '../setup/limits.ts';
import type { Setup } from '../setup/schema.ts';
import type { Deed } from '../spaces/deed.ts';
import type { Group } from '../spaces/group.ts';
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
    .describe('Cash kept in hand; -1 for a tenth of the starting cash (steady) or a fifteenth (trader)'),
  bid: z.number().min(0).max(100).default(1).describe('Its highest bid, as a multiple of what it thinks a deed worth'),
  jail: z
    .enum(['judge', 'leave', 'stay'])
    .default('judge')
    .describe('Whether it buys its way out of jail; judge does until rivals have built'),
  share: z.number().min(0).max(10).default(0.8).describe("The least it must gain by a trade, against the other's gain"),
});

/** What a bot works out about a deed once, so that a turn computes and allocates little. */
interface Notes {
  readonly deed: Deed;
  /** The deed's own, which V8 reads sooner here than from any of three kinds of deed. */
  readonly index: number;
  readonly group: Group;
  /** The rent that a dollar keeps coming: by level for a building, and by the number held for the deed's loan. */
  readonly buildingYields: Float64Array;
  readonly loanYields: Float64Array;
  readonly build: MenuAnswer;
  readonly lift: MenuAnswer;
  readonly sell: RaiseAnswer;
  readonly mortgage: RaiseAnswer;
}

function notesOn(deed: Deed, traffic: number): Notes {
  const { index, group, loan, topLevel } = deed;
  const all = group.size;
  const buildingYields = new Float64Array(topLevel + 1);
  for (let level = 1; level <= topLevel; level++) {
    const added = deed.usualRent(level, all) - deed.usualRent(level - 1, all);
    buildingYields[level] = (traffic * added) / (1 + deed.stepCost(level));
  }
  const loanYields = new Float64Array(all + 1);
  for (let held = 1; held <= all; held++) loanYields[held] = (traffic * deed.usualRent(0, held)) / (1 + loan);
  // A mortgage on a whole set also stands in the way of its first house.
  if (topLevel > 0) loanYields[all] = Math.max(loanYields[all], buildingYields[1]);
  return {
    deed,
    index,
    group,
    buildingYields,
    loanYields,
    build: { build: index },
    lift: { lift: index },
    sell: { sell: index },
    mortgage: { mortgage: index },
  };
}

/** By rank, and shared by all bots that expect the same traffic on the same board. */
const notesFor = onceEach((board: Board) =>
  onceEach((traffic: readonly number[]) => {
    const notes: Notes[] = [];
    for (const deed of board.deeds) notes.push(notesOn(deed, traffic[deed.index]));
    return notes;
  }),
);

/** What both bots do alike: keep a reserve, build, raise money, leave jail and weigh an offer. */
export class Habits {
  readonly reserve: number;
  /** By a deed's rank. */
  private readonly notes: readonly Notes[];

  /** `traffic` says by space what share of rolls it expects to end there. */
  constructor(
    setup: Setup,
    private readonly parameters: z.output<typeof habitsSchema>,
    usualReserveDivisor: number,
    traffic: readonly number[],
    private readonly random: Random,
  ) {
    const { reserve } = parameters;
    this.reserve =
      reserve === BY_STARTING_CASH ? Math.floor(setup.settings.startingCash / usualReserveDivisor) : reserve;
    this.notes = notesFor(boardOf(setup))(traffic);
  }

  /**
   * Spends what it can spare on the building or mortgage that adds most rent for the money, or else rolls. Once it has
   * begun on a set it builds on there while it can, and looks no further.
   */
  improve(player: Player, state: State): MenuAnswer {
    const budget = player.cash - this.reserve;
    if (Math.min(budget, LARGEST_AMOUNT) < player.leastOutlay) return 'roll';
    const begun = state.lastBuilt;
    const goesOn = begun !== undefined && begun.cheapestStep <= budget;
    const next = goesOn ? this.bestAmong(begun.firstRank, begun.size, player, state) : undefined;
    return next ?? this.bestAmong(0, this.notes.length, player, state) ?? 'roll';
  }

  /** Whether the deed would complete a set, for this player or another. */
  isKey({ group }: Deed, state: State): boolean {
    const allBut = group.size - 1;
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
  raise({ cashable, seat }: Player, state: State): RaiseAnswer {
    let best = this.notes[0].sell;
    let least = Number.POSITIVE_INFINITY;
    for (let rank = cashable.from(0); rank !== END; rank = cashable.from(rank + 1)) {
      const notes = this.notes[rank];
      const { deed, index, group } = notes;
      const level = state.levels[index];
      // A building sells for half its cost.
      const loss = level > 0 ? 2 * notes.buildingYields[level] : notes.loanYields[state.held(group, seat)];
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

  /** Looks at the player's deeds among so many ranks. */
  private bestAmong(first: number, ranks: number, player: Player, state: State): MenuAnswer | undefined {
    const { improvable } = player;
    const budget = player.cash - this.reserve;
    let best: MenuAnswer | undefined;
    let cheapest = NOTHING_TO_BUY;
    let most = Number.NEGATIVE_INFINITY;
    for (let rank = improvable.from(first); rank !== END && rank < first + ranks; rank = improvable.from(rank + 1)) {
      const notes = this.notes[rank];
      const { deed, index, group } = notes;
      const lifts = state.mortgaged[index];
      const cost = lifts ? LIFT.cost(deed) : BUILD.cost(deed, state);
      const gain = lifts
        ? notes.loanYields[state.held(group, player.seat)]
        : notes.buildingYields[state.levels[index] + 1];
      const isBetter = cost <= budget && gain > most;
      // The rules are asked last, because they take the longest.
      if ((!isBetter && cost >= cheapest) || (!lifts && BUILD.obstacle(deed, state) !== undefined)) continue;
      cheapest = Math.min(cheapest, cost);
      if (!isBetter) continue;
      most = gain;
      best = lifts ? notes.lift : notes.build;
    }
    if (ranks === this.notes.length) player.leastOutlay = cheapest;
    return best;
  }
}
