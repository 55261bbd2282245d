import type { SpaceSpec } from '../setup/content.ts';
import type { Setup } from '../setup/schema.ts';
import type { Settings } from '../setup/settings.ts';
import { buildingsAt, money } from '../words.ts';
import { Deed, type DeedPlace } from './deed.ts';
import type { Fact } from './space.ts';

export class Property extends Deed {
  /** By level. */
  private readonly rents: number[];
  private readonly setRent: number;

  constructor(place: DeedPlace, spec: SpaceSpec<'Property'>, { housesBeforeHotel, setMultiplier }: Settings) {
    const { houseCost, hotelCost, rent, houseRent, hotelRent, moreHouseRents } = spec;
    const costs = [0];
    const rents = [rent];
    for (let houses = 1; houses <= housesBeforeHotel; houses++) {
      costs.push(houses * houseCost);
      rents.push(houses === 1 ? houseRent : (moreHouseRents[houses - 2] ?? 2 * rents[houses - 1]));
    }
    super(place, spec, [...costs, housesBeforeHotel * houseCost + hotelCost]);
    this.rents = [...rents, hotelRent];
    this.setRent = rent * setMultiplier;
  }

  rent(level: number, held: number): number {
    return level === 0 && held === this.group.size ? this.setRent : this.rents[level];
  }

  protected rentFacts(setup: Setup): Fact[] {
    const [bare, ...built] = this.rents;
    const house: Fact = ['A house costs', money(this.stepCost(1))];
    return [
      ['Rent', money(bare)],
      ['With the whole set', money(this.setRent)],
      ...built.map((rent, at): Fact => [`With ${buildingsAt(at + 1, setup)}`, money(rent)]),
      ...(this.topLevel > 1 ? [house] : []),
      ['A hotel costs', money(this.stepCost(this.topLevel))],
    ];
  }
}
