import { counted } from '../../../engine/narrator.ts';
import type { SpaceSpec } from '../setup/content.ts';
import { money } from '../words.ts';
import { Deed, type DeedPlace } from './deed.ts';
import type { Fact } from './space.ts';

export class Railway extends Deed {
  private readonly rents: readonly number[];

  constructor(place: DeedPlace, spec: SpaceSpec<'Railway'>) {
    super(place, spec);
    this.rents = spec.rents;
  }

  rent(_level: number, held: number, _pips: number, factor = 1): number {
    return this.rents[held - 1] * factor;
  }

  protected rentFacts(): Fact[] {
    return this.group.deeds.map((_, at) => [`Rent with ${counted(at + 1, 'railway')}`, money(this.rents[at])]);
  }
}
