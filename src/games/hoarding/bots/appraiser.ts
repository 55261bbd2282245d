import { onceEach } from '../../../engine/once-each.ts';
import type { Board } from '../board.ts';
import type { Player } from '../player.ts';
import type { Settings } from '../setup/settings.ts';
import type { Group } from '../spaces/deed.ts';
import type { State } from '../state.ts';
import type { Terms } from '../types.ts';
import { landingOdds } from './odds.ts';

/** How many rolls of each rival a deed is expected to earn from. */
const HORIZON = 25;
/** What an owner expects to add to their building money while they build. */
const LAPS_OF_SAVINGS = 1;
/** How much of a set's promise goes with part of it, which may never be completed. */
const HOPE = 0.6;

interface Prospects {
  /** Rent from one rival's roll: with the whole group, by level; and bare, by the number held. */
  readonly builtIncome: readonly number[];
  readonly bareIncome: readonly number[];
  readonly builtCosts: readonly number[];
  /** By the number held: how much of the profit from building to count on. */
  readonly usable: readonly number[];
}

function prospectsOf({ deeds }: Group, odds: readonly number[], { wholeSetToBuild }: Settings): Prospects {
  const income = (level: number, held: number): number =>
    deeds.reduce((sum, deed) => sum + odds[deed.index] * deed.usualRent(level, held), 0) * (held / deeds.length);
  const levels = [...deeds[0].builtCosts.keys()];
  const parts = [0, ...deeds.map((_, at) => (at + 1) / deeds.length)];
  return {
    usable: parts.map((part) => (part === 1 || !wholeSetToBuild ? part : HOPE * part * part)),
    builtIncome: levels.map((level) => income(level, deeds.length)),
    bareIncome: [0, ...deeds.map((_, at) => income(0, at + 1))],
    builtCosts: levels.map((level) => deeds.reduce((sum, deed) => sum + deed.builtCosts[level], 0)),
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
    this.prospects = board.groups.map((group) => prospectsOf(group, odds, board.setup.settings));
    this.netChange = [...board.blank.byGroup];
    this.passValue = board.jails.size > 0 ? board.jail().fee : 0;
  }

  /** What holding so many more of a group adds beyond their prices, for an owner with this much cash to build with. */
  premium(group: Group, held: number, more: number, cash: number, state: State): number {
    const { builtIncome, bareIncome, builtCosts, usable } = this.prospects[group.index];
    const rolls = HORIZON * (state.remaining - 1);
    const budget = cash + LAPS_OF_SAVINGS * this.board.go.salary;
    let promise = 0;
    for (let level = 1; level < builtCosts.length && builtCosts[level - 1] <= budget; level++) {
      const below = builtCosts[level - 1];
      const cost = builtCosts[level];
      const reach = cost <= budget ? 1 : (budget - below) / (cost - below);
      const income = builtIncome[level - 1] + reach * (builtIncome[level] - builtIncome[level - 1]);
      const profit = (income - builtIncome[0]) * rolls - Math.min(budget, cost) / 2;
      if (profit > promise) promise = profit;
    }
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
