import { appliesAt, TRAIT } from '../ability.ts';
import type { Ability, Book, Card, Character, Site } from '../book-model.ts';
import type { AbilityData } from '../content/vocabulary.ts';
import { NOWHERE } from '../effect.ts';
import type { Hero } from '../model.ts';

export const PERK_TRAITS = TRAIT.optional | TRAIT.ignore | TRAIT.safe | TRAIT.dice | TRAIT.freeHealing | TRAIT.shoplift;

/** A set of them is the bits of a small integer. */
const MOST_PERKS = 30;

/** The abilities that change what a space or card does, one of each that differ. Any past the most go unplanned for. */
export class Perks {
  private readonly all: Ability[] = [];
  private readonly byCard: number[] = [];
  private readonly byCharacter: readonly number[];

  constructor({ abilities, cardById, characters }: Book) {
    const known: string[] = [];
    const bits = abilities.map((ability) => {
      const { traits, at, data } = ability;
      if ((traits & PERK_TRAITS) === 0) return 0;
      const key = JSON.stringify([traits & PERK_TRAITS, at, data.dice, data.freeHealing]);
      if (!known.includes(key) && known.length < MOST_PERKS) this.all[known.push(key) - 1] = ability;
      return known.includes(key) ? 1 << known.indexOf(key) : 0;
    });
    const setOf = (holder: Card | Character): number =>
      holder.abilities.reduce((set, { index }) => set | bits[index], 0);
    for (const card of cardById.values()) this.byCard[card.kind] = setOf(card);
    this.byCharacter = characters.map(setOf);
  }

  of(hero: Hero): number {
    if ((hero.traits & PERK_TRAITS) === 0) return 0;
    const { followers, objects } = hero;
    let set = hero.toad === 0 ? this.byCharacter[hero.character.index] : 0;
    for (let at = 0; at < followers.length; at++) set |= this.byCard[followers[at].kind];
    for (let at = 0; at < objects.length; at++) set |= this.byCard[objects[at].kind];
    return set;
  }

  /** Those that apply here. */
  at(site: Site): number {
    return site === NOWHERE
      ? 0
      : this.all.reduce((set, perk, bit) => (appliesAt(perk, site) ? set | (1 << bit) : set), 0);
  }

  /** The one in the set with this trait. */
  find(set: number, trait: number): AbilityData | undefined {
    return this.all.find((perk, bit) => (set & (1 << bit)) !== 0 && (perk.traits & trait) !== 0)?.data;
  }
}
