import { counted } from '../../../engine/narrator.ts';
import type { SpaceSpec } from '../setup/content.ts';
import { Deed, type DeedPlace } from './deed.ts';
import type { Fact } from './space.ts';

export class Utility extends Deed {
  private readonly multiples: readonly number[];

  constructor(place: DeedPlace, spec: SpaceSpec<'Utility'>) {
    super(place, spec);
    this.multiples = spec.diceMultiples;
  }

  rent(_level: number, held: number, pips: number, factor = this.multiples[held - 1]): number {
    return factor * pips;
  }

  protected rentFacts(): Fact[] {
    return this.group.deeds.map((_, at) => [
      `Rent with ${counted(at + 1, 'utility', 'utilities')}`,
      `${this.multiples[at]} × the dice`,
    ]);
  }
}
