import { onceEach } from '../../../engine/once-each.ts';
import type { Board } from '../board.ts';
import type { Player } from '../player.ts';
import type { Setup } from '../setup/schema.ts';
import type { Group } from '../spaces/group.ts';
import type { State } from '../state.ts';
import type { Terms } from '../types.ts';
import { landingOdds } from './odds.ts';

/** How many rolls of each rival a deed is expected to earn from. */
const HORIZON = 25;
/** What an owner expects to add to their building money while they build. */
const LAPS_OF_SAVINGS = 1;
/** How much of a set's promise goes with part of it, which may never be completed. */
const HOPE = 0.6;

/** A set's promise is worked out for so many budgets, up to the cost of all its buildings, and read off between them. */
const BUDGET_STEPS = 32;
/** With both ends, and one more for reading off at the last. */
const BUDGETS = BUDGET_STEPS + 2;

interface Prospects {
  /** By the number held: rent from one rival's roll, with no buildings. */
  readonly bareIncome: Float64Array;
  readonly stepsPerDollar: number;
  /** By the number of rivals, then by step of budget: the most profit to be had from building on the whole group. */
  readonly promises: Float64Array;
  /** By the number held: how much of the profit from building to count on. */
  readonly usable: Float64Array;
}

/** `incomes` and `costs` are the whole group's, by level. The last level within reach may be only partly built. */
function bestProfit(incomes: readonly number[], costs: readonly number[], rolls: number, budget: number): number {
  let best = 0;
  for (let level = 1; level < costs.length && costs[level - 1] <= budget; level++) {
    const reach = costs[level] <= budget ? 1 : (budget - costs[level - 1]) / (costs[level] - costs[level - 1]);
    const income = incomes[level - 1] + reach * (incomes[level] - incomes[level - 1]);
    best = Math.max(best, (income - incomes[0]) * rolls - Math.min(budget, costs[level]) / 2);
  }
  return best;
}

function prospectsOf({ deeds }: Group, odds: readonly number[], { settings, players }: Setup): Prospects {
  const income = (level: number, held: number): number =>
    deeds.reduce((sum, deed) => sum + odds[deed.index] * deed.usualRent(level, held), 0) * (held / deeds.length);
  const levels = [...deeds[0].builtCosts.keys()];
  const incomes = levels.map((level) => income(level, deeds.length));
  const costs = levels.map((level) => deeds.reduce((sum, deed) => sum + deed.builtCosts[level], 0));
  const stepsPerDollar = BUDGET_STEPS / Math.max(1, costs[costs.length - 1]);
  const counts = new Float64Array(deeds.length + 1).map((_, held) => held);
  const parts = counts.map((held) => held / deeds.length);
  const promises = new Float64Array(players * BUDGETS).map((_, at) =>
    bestProfit(incomes, costs, HORIZON * Math.floor(at / BUDGETS), (at % BUDGETS) / stepsPerDollar),
  );
  return {
    bareIncome: counts.map((held) => (held === 0 ? 0 : income(0, held))),
    stepsPerDollar,
    promises,
    usable: parts.map((part) => (part === 1 || !settings.wholeSetToBuild ? part : HOPE * part * part)),
  };
}

/** Values deeds by the rent that they can be expected to earn on this board. */
export class Appraiser {
  private readonly prospects: readonly Prospects[];
  private readonly passValue: number;
  /** By group; all 0 between calls of `gain`. */
  private readonly netChange: number[];

  constructor(private readonly board: Board) {
    const odds = landingOdds(board);
    this.prospects = board.groups.map((group) => prospectsOf(group, odds, board.setup));
    this.netChange = Array.from(board.groups, () => 0);
    this.passValue = board.jails.size > 0 ? board.jail().fee : 0;
  }

  /** What holding so many more of a group adds beyond their prices, for an owner with this much cash to build with. */
  premium(group: Group, held: number, more: number, cash: number, state: State): number {
    const { bareIncome, stepsPerDollar, promises, usable } = this.prospects[group.index];
    const rivals = state.remaining - 1;
    const rolls = HORIZON * rivals;
    const budget = Math.max(0, cash + LAPS_OF_SAVINGS * this.board.go.salary);
    const steps = Math.min(BUDGET_STEPS, budget * stepsPerDollar);
    const step = steps | 0;
    const at = rivals * BUDGETS + step;
    const promise = promises[at] + (steps - step) * (promises[at + 1] - promises[at]);
    return (bareIncome[held + more] - bareIncome[held]) * rolls + (usable[held + more] - usable[held]) * promise;
  }

  /** What a player gains by getting some deeds, giving up others and being paid `cash`, which may be negative. */
  gain(player: Player, gets: readonly number[], gives: readonly number[], cash: number, state: State): number {
    const { deedAt } = this.board;
    const { netChange } = this;
    const moved = gets.length + gives.length;
    let gain = cash;
    for (let at = 0; at < moved; at++) {
      const isGot = at < gets.length;
      const { index, price, liftCost, interest, group } = deedAt[isGot ? gets[at] : gives[at - gets.length]];
      const mortgaged = state.mortgaged[index];
      gain += isGot ? price - (mortgaged ? liftCost + interest : 0) : (mortgaged ? liftCost : 0) - price;
      netChange[group.index] += isGot ? 1 : -1;
    }
    for (let at = 0; at < moved; at++) {
      const { group } = deedAt[at < gets.length ? gets[at] : gives[at - gets.length]];
      const more = netChange[group.index];
      if (more !== 0) gain += this.premium(group, state.held(group, player.seat), more, player.cash + cash, state);
      netChange[group.index] = 0;
    }
    return gain;
  }

  /** What the player who would give and take as the terms say gains by them. */
  gainBy(terms: Terms, player: Player, state: State): number {
    const passes = (terms.takePasses - terms.givePasses) * this.passValue;
    return passes + this.gain(player, terms.takeDeeds, terms.giveDeeds, terms.takeCash - terms.giveCash, state);
  }
}

export const appraiserOf = onceEach((board: Board) => new Appraiser(board));
