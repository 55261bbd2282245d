import type { Effect, Site } from '../book-model.ts';
import { NOWHERE } from '../effect.ts';
import { emptyList } from '../lists.ts';
import { type Formula, formulaOf, visitFormula } from './formula.ts';
import { everyEffect, type Lore } from './lore.ts';
import { bearingOn } from './lot.ts';

interface Subject {
  readonly effects: readonly Effect[];
  readonly boil: typeof formulaOf;
  /** Where the formulas start for each set of perks that has come. */
  readonly perked: { readonly perks: number; readonly start: number }[];
}

// A subject's row of `keys`: the bits of a lot and the perks that bear on it, and where its plain formulas start.
const [BEARING, PERKS, START, ROW] = [0, 1, 2, 3];

/**
 * All that the bot weighs, by number: the spaces, then the kinds of card, then each effect. A subject has a formula for
 * each kind of visitor that has come. They share one list, since each object passed on the way is a miss in the cache.
 */
export class Subjects {
  readonly firstCard: number;
  readonly firstEffect: number;
  private readonly all: Subject[] = [];
  private readonly keys: Int32Array;
  private readonly formulas: (Formula | undefined)[] = emptyList();

  constructor(private readonly lore: Lore) {
    const { spaces, cardById, effects } = lore.book;
    const visited = [...spaces, ...cardById.values()];
    const sites = effects.map(() => NOWHERE);
    this.firstCard = spaces.length;
    this.firstEffect = spaces.length + lore.book.setup.cards.length;
    this.keys = new Int32Array(ROW * (this.firstEffect + effects.length));
    for (const { meet, source } of visited) for (const { index } of everyEffect(meet)) sites[index] = source.site;
    for (const { index, site, meet } of spaces) this.add(index, site, meet, visitFormula);
    for (const { kind, source, meet } of cardById.values())
      this.add(this.firstCard + kind, source.site, meet, visitFormula);
    for (const effect of effects) this.add(this.firstEffect + effect.index, sites[effect.index], [effect], formulaOf);
  }

  formulaFor(subject: number, wholeLot: number, allPerks: number): Formula {
    const { keys } = this;
    const lot = wholeLot & keys[ROW * subject + BEARING];
    const perks = allPerks & keys[ROW * subject + PERKS];
    const at = lot + (perks === 0 ? keys[ROW * subject + START] : this.startWith(subject, perks));
    return this.formulas[at] ?? this.learn(subject, lot, perks, at);
  }

  minds(subject: number, lot: number): boolean {
    return (this.keys[ROW * subject + BEARING] & lot) !== 0;
  }

  private add(subject: number, site: Site, effects: readonly Effect[], boil: Subject['boil']): void {
    this.all[subject] = { effects, boil, perked: emptyList() };
    this.keys[ROW * subject + BEARING] = bearingOn(everyEffect(effects));
    this.keys[ROW * subject + PERKS] = this.lore.perks.at(site);
    this.keys[ROW * subject + START] = this.reserve(subject);
  }

  private reserve(subject: number): number {
    const start = this.formulas.length;
    for (let lot = 0; lot <= this.keys[ROW * subject + BEARING]; lot++) this.formulas.push(undefined);
    return start;
  }

  private startWith(subject: number, perks: number): number {
    const { perked } = this.all[subject];
    for (let at = 0; at < perked.length; at++) if (perked[at].perks === perks) return perked[at].start;
    const start = this.reserve(subject);
    perked.push({ perks, start });
    return start;
  }

  private learn(subject: number, lot: number, perks: number, at: number): Formula {
    const { boil, effects } = this.all[subject];
    const formula = boil({ lore: this.lore, lot, perks }, effects);
    this.formulas[at] = formula;
    return formula;
  }
}
