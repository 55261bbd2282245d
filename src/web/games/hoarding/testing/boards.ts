import { chooseSetup } from '../../../../engine/setup.ts';
import { hoarding } from '../../../../games/hoarding/game.ts';

/** The plain game on a board of Go and then properties, three to a set. */
export function boardOfSize(spaces: number, name = (at: number) => `Lantern Row ${at}`) {
  const costs = {
    price: 100,
    houseCost: 50,
    hotelCost: 50,
    rent: 10,
    houseRent: 40,
    hotelRent: 500,
    moreHouseRents: [],
  };
  const properties = Array.from({ length: spaces - 1 }, (_, at) => ({
    type: 'Property' as const,
    setId: Math.floor(at / 3),
    idInSet: at % 3,
    name: name(at + 1),
    ...costs,
  }));
  const plain = chooseSetup(hoarding, { preset: 'course', set: { turnLimit: -1 } });
  return { ...plain, board: [{ type: 'Go' as const, salary: 200, name: 'Go' }, ...properties] };
}
