import { NOWHERE } from '../effect.ts';
import type { Effect, Site } from '../model.ts';
import type { Formula } from './formula.ts';
import { formulaOf, visitFormula } from './formula.ts';
import { everyEffect, type Lore } from './lore.ts';
/** Effects that the bot weighs, with a formula for each kind of visitor that has come. */
export class Subject {
  private readonly perks: number;
  private readonly plain: (Formula | undefined)[] = [undefined, undefined, undefined];
  private perked: Map<number, (Formula | undefined)[]> | undefined = undefined;

  constructor(
    private readonly lore: Lore,
    site: Site,
    private readonly effects: readonly Effect[],
    private readonly boil: typeof formulaOf,
  ) {
    this.perks = lore.perks.at(site);
  }

  /** `alignment` is its bit. */
  formulaFor(alignment: number, perks: number): Formula {
    const known = (perks & this.perks) === 0 ? this.plain : this.knownWith(perks & this.perks);
    return known[alignment >> 1] ?? this.learn(known, alignment, perks & this.perks);
  }

  private knownWith(perks: number): (Formula | undefined)[] {
    this.perked ??= new Map();
    let known = this.perked.get(perks);
    if (known === undefined) {
      known = [undefined, undefined, undefined];
      this.perked.set(perks, known);
    }
    return known;
  }

  private learn(known: (Formula | undefined)[], alignment: number, perks: number): Formula {
    const formula = this.boil({ lore: this.lore, alignment, perks }, this.effects);
    known[alignment >> 1] = formula;
    return formula;
  }
}

export interface Subjects {
  /** By space, and by kind of card: what it does to a visitor. */
  readonly spaces: readonly (Subject | undefined)[];
  readonly cards: readonly Subject[];
  readonly effects: readonly Subject[];
}

export function subjectsOf(lore: Lore): Subjects {
  const { spaces, cardById, effects } = lore.book;
  const sites = effects.map(() => NOWHERE);
  for (const { meet, source } of [...spaces, ...cardById.values()])
    for (const { index } of everyEffect(meet)) sites[index] = source.site;
  const cards: Subject[] = [];
  for (const { kind, meet, source } of cardById.values())
    cards[kind] = new Subject(lore, source.site, meet, visitFormula);
  return {
    spaces: spaces.map(({ meet, site }) =>
      meet.length === 0 ? undefined : new Subject(lore, site, meet, visitFormula),
    ),
    cards,
    effects: effects.map((effect) => new Subject(lore, sites[effect.index], [effect], formulaOf)),
  };
}
