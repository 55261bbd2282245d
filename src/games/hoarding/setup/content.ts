import * as z from 'zod';
import { looseKey } from '../../../engine/problems.ts';
import { LARGEST_AMOUNT, LARGEST_FACTOR, LONGEST_NAME, LONGEST_TEXT, MOST_SPACES } from './limits.ts';

const name = z.string().trim().min(1).max(LONGEST_NAME);
const amount = z.int().min(0).max(LARGEST_AMOUNT);
const amounts = z.array(amount).max(MOST_SPACES);
const count = z.int().min(0).max(1e9);
const factor = z.int().min(0).max(LARGEST_FACTOR);

/** After `type`, each schema's keys are in the order of the row's cells, and a list takes all the cells left. */
export const spaceSchema = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('Go'), salary: amount, name }),
  z.strictObject({
    type: z.literal('Property'),
    setId: count,
    idInSet: count,
    name,
    price: amount,
    houseCost: amount,
    hotelCost: amount,
    rent: amount,
    houseRent: amount,
    hotelRent: amount,
    /** With 2, 3… houses. Where it is empty, each house doubles the rent. */
    moreHouseRents: amounts,
  }),
  z.strictObject({ type: z.literal('FreeParking'), name }),
  z.strictObject({ type: z.literal('Pay'), name, amount }),
  z.strictObject({ type: z.literal('Jail'), name, sentence: count, fee: amount }),
  z.strictObject({ type: z.literal('GoToJail'), name, jail: count }),
  z.strictObject({ type: z.literal('Railway'), name, price: amount, rents: amounts }),
  z.strictObject({ type: z.literal('Utility'), name, price: amount, diceMultiples: amounts }),
  z.strictObject({ type: z.literal('Draw'), name, deck: name }),
]);

export type SpaceType = z.infer<typeof spaceSchema>['type'];
export type SpaceSpec<T extends SpaceType = SpaceType> = Extract<z.infer<typeof spaceSchema>, { type: T }>;
export type DeedSpec = SpaceSpec<'Property' | 'Railway' | 'Utility'>;

const card = { deck: name, text: z.string().trim().min(1).max(LONGEST_TEXT) };

/** Here too the keys are in the order of the cells. */
export const cardSchema = z.discriminatedUnion('action', [
  z.strictObject({ ...card, action: z.literal('MoveTo'), space: count }),
  z.strictObject({ ...card, action: z.literal('MoveBy'), steps: z.int().min(-MOST_SPACES).max(MOST_SPACES) }),
  z.strictObject({ ...card, action: z.literal('NearestRailway'), factor }),
  z.strictObject({ ...card, action: z.literal('NearestUtility'), factor }),
  z.strictObject({ ...card, action: z.literal('GoToJail'), jail: count }),
  z.strictObject({ ...card, action: z.literal('Collect'), amount }),
  z.strictObject({ ...card, action: z.literal('Pay'), amount }),
  z.strictObject({ ...card, action: z.literal('CollectFromEach'), amount }),
  z.strictObject({ ...card, action: z.literal('PayEach'), amount }),
  z.strictObject({ ...card, action: z.literal('Repairs'), perHouse: amount, perHotel: amount }),
  z.strictObject({ ...card, action: z.literal('JailPass') }),
]);

export type CardSpec = z.infer<typeof cardSchema>;

/** Decks go by name, whatever its letter case and punctuation, unless that is all there is to it. */
export function deckKey(deck: string): string {
  return looseKey(deck) || deck;
}

export function isDeed(space: SpaceSpec): space is DeedSpec {
  return 'price' in space;
}
