export const PLAYERS = { min: 2, max: 8 } as const;
export const MOST_SPACES = 2000;
export const MOST_CARDS = 2000;
export const MOST_HOUSES = 100;
export const LONGEST_NAME = 100;
export const LONGEST_TEXT = 500;
export const LONGEST_RULES = 100_000;
export const MOST_COUNTER_OFFERS = 10;

/*
 * Numbers are exact below 9 × 10^15, and these limits keep money there. A step of a turn draws at most 10^10 from the
 * bank, and a turn has at most 10^5 steps, so no turn can carry the money in play from its limit to that one.
 */
export const LARGEST_AMOUNT = 1e9;
export const LARGEST_FACTOR = 1e6;
export const LARGEST_STARTING_CASH = 1e12;
export const LARGEST_RENT = 1e15;
export const MOST_MONEY_IN_PLAY = 1e15;
