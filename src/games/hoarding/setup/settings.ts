import * as z from 'zod';
import { LARGEST_AMOUNT, LARGEST_FACTOR, LARGEST_STARTING_CASH, MOST_HOUSES } from './limits.ts';

export const NO_LIMIT = -1;

const whole = (min: number, max: number, about: string): z.ZodInt => z.int().min(min).max(max).describe(about);
const yesNo = (about: string): z.ZodBoolean => z.boolean().describe(about);

export const settingsSchema = z.strictObject({
  startingCash: whole(0, LARGEST_STARTING_CASH, 'Cash that each player starts with'),
  turnLimit: whole(NO_LIMIT, 1e12, 'Turns of all players together before the richest wins; -1 for no limit'),
  playersLeftToEnd: whole(1, 1e6, 'The game ends when no more than this many players remain'),
  setMultiplier: whole(0, LARGEST_FACTOR, 'Multiplies the rent of a bare property in a whole set'),
  housesBeforeHotel: whole(0, MOST_HOUSES, 'Houses that a property takes before its hotel'),
  buildEvenly: yesNo('Build on the lowest property of a set, and sell from the highest'),
  freeParkingPool: yesNo('Taxes and fees go to a pool that Free Parking pays out'),
  auctions: yesNo('A deed that is not bought is auctioned'),
  goMultiplier: whole(0, LARGEST_FACTOR, 'Multiplies the salary for landing on Go'),
  maxRerolls: whole(0, 1e12, 'How many doubles in a turn earn another roll'),
  mortgages: yesNo('Deeds can be mortgaged for half their price'),
  trading: yesNo('Players can trade cash, deeds and jail passes'),
  housesInBank: whole(NO_LIMIT, 1e6, 'The supply of houses; -1 for no limit'),
  hotelsInBank: whole(NO_LIMIT, 1e6, 'The supply of hotels; -1 for no limit'),
  jailForDoubles: yesNo('Doubles after the last re-roll send the player to jail'),
  standardJail: yesNo('Jail ends the turn, and the fee is due at once after the last failed try'),
  auctionBankrupt: yesNo('Deeds lost to the bank by bankruptcy are auctioned'),
  rentInJail: yesNo("A prisoner's deeds still earn rent"),
  doubleOnesBonus: whole(0, LARGEST_AMOUNT, 'Paid by the bank for a roll of double ones'),
  lapsBeforeBuying: whole(0, 1e6, 'Laps that a player must finish before buying or bidding'),
  wholeSetToBuild: yesNo('Building needs the whole set'),
  deedsDealt: whole(0, 1e6, 'Deeds dealt free to each player at the start'),
});

export type Settings = Readonly<z.infer<typeof settingsSchema>>;
