import { onceEach } from '../../../engine/once-each.ts';
import type { Board } from '../board.ts';
import type { Player } from '../player.ts';
import type { Group } from '../spaces/deed.ts';
import type { State } from '../state.ts';
import type { Terms } from '../types.ts';
import { landingOdds } from './odds.ts';

/** How many rolls of each rival a deed is expected to earn from. */
const HORIZON = 40;
/** What an owner expects to add to their building money while they build. */
const LAPS_OF_SAVINGS = 3;
/** How much of a set's promise goes with part of it, which may never be completed. */
const HOPE = 0.25;

interface Prospects {
  /** Rent from one rival's roll: with the whole group, by level; and bare, by the number held. */
  readonly builtIncome: readonly number[];
  readonly bareIncome: readonly number[];
  readonly builtCosts: readonly number[];
}

function prospectsOf({ deeds }: Group, odds: readonly number[]): Prospects {
  const income = (level: number, held: number): number =>
    deeds.reduce((sum, deed) => sum + odds[deed.index] * deed.usualRent(level, held), 0) * (held / deeds.length);
  const levels = [...deeds[0].builtCosts.keys()];
  return {
    builtIncome: levels.map((level) => income(level, deeds.length)),
    bareIncome: [0, ...deeds.map((_, at) => income(0, at + 1))],
    builtCosts: levels.map((level) => deeds.reduce((sum, deed) => sum + deed.builtCosts[level], 0)),
  };
}

/** Values deeds by the rent that they can be expected to earn on this board. */
export class Appraiser {
  private readonly prospects: readonly Prospects[];
  private readonly passValue: number;

  constructor(private readonly board: Board) {
    const odds = landingOdds(board);
    this.prospects = board.groups.map((group) => prospectsOf(group, odds));
    this.passValue = board.jails.size > 0 ? board.jail().fee : 0;
  }

  /** What so many of a group are worth beyond their prices, to an owner with this much cash to build with. */
  premium(group: Group, held: number, cash: number, state: State): number {
    if (held === 0) return 0;
    const { builtIncome, bareIncome, builtCosts } = this.prospects[group.index];
    const rolls = HORIZON * (state.remaining - 1);
    const budget = cash + LAPS_OF_SAVINGS * this.board.go.salary;
    let promise = 0;
    for (let level = 1; level < builtCosts.length && builtCosts[level - 1] < budget; level++) {
      const reach = Math.min(1, (budget - builtCosts[level - 1]) / (builtCosts[level] - builtCosts[level - 1]));
      const income = builtIncome[level - 1] + reach * (builtIncome[level] - builtIncome[level - 1]);
      promise = Math.max(promise, (income - builtIncome[0]) * rolls - Math.min(budget, builtCosts[level]) / 2);
    }
    const part = held / group.deeds.length;
    const usable = part === 1 || !state.settings.wholeSetToBuild ? part : HOPE * part * part;
    return bareIncome[held] * rolls + usable * promise;
  }

  /** What a player gains by getting some deeds, giving up others and being paid `cash`, which may be negative. */
  gain(player: Player, gets: readonly number[], gives: readonly number[], cash: number, state: State): number {
    const { deedAt } = this.board;
    const moved = gets.length + gives.length;
    let gain = cash;
    for (let at = 0; at < moved; at++) {
      const isGot = at < gets.length;
      const { index, price, liftCost, interest, group } = deedAt[isGot ? gets[at] : gives[at - gets.length]];
      const mortgaged = state.mortgaged[index];
      gain += isGot ? price - (mortgaged ? liftCost + interest : 0) : (mortgaged ? liftCost : 0) - price;
      // The deeds move one by one, so each starts from the count that those before it left.
      let held = state.held(group, player.seat);
      for (let earlier = 0; earlier < at; earlier++) {
        if (earlier < gets.length) held += Number(deedAt[gets[earlier]].group === group);
        else held -= Number(deedAt[gives[earlier - gets.length]].group === group);
      }
      gain += this.premium(group, held + (isGot ? 1 : -1), player.cash + cash, state);
      gain -= this.premium(group, held, player.cash + cash, state);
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
