import type { Odds } from './types.ts';

/** In how many ways the highest of so many dice is `face`. With no dice the face is 0. */
function waysHighest(dice: number, face: number): number {
  if (dice === 0 || face === 0) return dice === face ? 1 : 0;
  return face ** dice - (face - 1) ** dice;
}

const WIDEST_LEAD = 7;
const MOST_DICE = 3;
const known: (Odds | undefined)[] = Array.from({ length: (2 * WIDEST_LEAD + 1) * (MOST_DICE + 1) ** 2 });

function countOdds(lead: number, ownDice: number, theirDice: number): Odds {
  const odds = { win: 0, tie: 0, lose: 0, outOf: 6 ** (ownDice + theirDice) };
  for (let own = 0; own <= 6; own++) {
    for (let their = 0; their <= 6; their++) {
      const ways = waysHighest(ownDice, own) * waysHighest(theirDice, their);
      if (lead + own > their) odds.win += ways;
      else if (lead + own === their) odds.tie += ways;
      else odds.lose += ways;
    }
  }
  return odds;
}

/** For a side that is `lead` ahead before the dice. */
export function fightOdds(lead: number, ownDice: number, theirDice: number): Odds {
  const bounded = Math.max(-WIDEST_LEAD, Math.min(WIDEST_LEAD, lead));
  const key = ((bounded + WIDEST_LEAD) * (MOST_DICE + 1) + ownDice) * (MOST_DICE + 1) + theirDice;
  known[key] ??= countOdds(bounded, ownDice, theirDice);
  return known[key];
}

const totals: number[][] = [[1]];

/** In how many ways so many dice give each total. */
export function waysByTotal(dice: number): readonly number[] {
  while (totals.length <= dice) {
    const fewer = totals[totals.length - 1];
    const ways = Array<number>(fewer.length + 6).fill(0);
    for (const [total, count] of fewer.entries()) for (let face = 1; face <= 6; face++) ways[total + face] += count;
    totals.push(ways);
  }
  return totals[dice];
}

/** By the number of dice, for more than content may roll. `**` is slow. */
const OUTCOMES: readonly number[] = Array.from({ length: 9 }, (_, dice) => 6 ** dice);

export function chanceOf(dice: number, total: number): number {
  return waysByTotal(dice)[total] / OUTCOMES[dice];
}

export function chanceAtMost(dice: number, total: number): number {
  const ways = waysByTotal(dice);
  let count = 0;
  for (let at = Math.min(total, ways.length - 1); at >= 0; at--) count += ways[at];
  return count / OUTCOMES[dice];
}
