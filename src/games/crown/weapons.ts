import { TRAIT } from './ability.ts';
import type { Ability, Foe } from './book-model.ts';
import { has, NONE } from './lists.ts';
import type { Hero } from './model.ts';

function bonusAgainst(against: NonNullable<Ability['against']>, foes: readonly Foe[]): number {
  return Math.max(0, ...foes.map(({ type }) => against[type] ?? 0));
}

export function weaponBonus({ weapon, against }: Ability, foes: readonly Foe[]): number {
  return against === undefined || foes.length === 0 ? weapon : Math.max(weapon, bonusAgainst(against, foes));
}

/** The best weapons that the character may use; among equals, one that drains. */
export function bestWeapons({ arms, hands }: Hero, foes: readonly Foe[]): readonly Ability[] {
  if (arms.length <= 1 && hands > 0) return arms;
  let chosen: readonly Ability[] = NONE;
  for (let free = hands; free > 0; free--) {
    let best: Ability | undefined;
    let highest = -1;
    for (let at = 0; at < arms.length; at++) {
      const rank = 2 * weaponBonus(arms[at], foes) + (arms[at].drains ? 1 : 0);
      if (rank <= highest || has(chosen, arms[at])) continue;
      best = arms[at];
      highest = rank;
    }
    if (best) chosen = chosen === NONE ? [best] : [...chosen, best];
  }
  return chosen;
}

export function weaponsFor(hero: Hero, foes: readonly Foe[]): readonly Ability[] {
  return (hero.traits & TRAIT.against) === 0 || foes.length === 0 ? hero.weapons : bestWeapons(hero, foes);
}
