import { abilityWith, TRAIT } from './ability.ts';
import type { Ability, Card, Fight, Fighter, Foe, Hero } from './model.ts';
import { isDulled } from './sheet.ts';

/** Hears each term of a sum, so that the sum and its explanation are one piece of code. */
export type Teller = (label: string, value: number, ability?: Ability) => void;

export const NO_FOES: readonly Foe[] = [];
const NO_WEAPONS: readonly Ability[] = [];

function weaponBonus(weapon: Ability, foes: readonly Foe[]): number {
  const { against } = weapon;
  let bonus = weapon.weapon;
  if (against) for (const foe of foes) bonus = Math.max(bonus, against[foe.type] ?? 0);
  return bonus;
}

export function hands(hero: Hero): number {
  if ((hero.traits & TRAIT.weapons) === 0) return 1;
  let most = 1;
  for (const { data } of hero.abilities) {
    if (data.weapons === 0) return 0;
    most = Math.max(most, data.weapons ?? 0);
  }
  return most;
}

/** The best weapons that the character may use; among equals, one that drains. */
export function weaponsFor(hero: Hero, foes: readonly Foe[]): readonly Ability[] {
  if ((hero.traits & TRAIT.weapon) === 0) return NO_WEAPONS;
  const chosen: Ability[] = [];
  for (let free = hands(hero); free > 0; free--) {
    let best: Ability | undefined;
    for (const ability of hero.abilities) {
      if ((ability.traits & TRAIT.weapon) === 0 || isDulled(hero, ability) || chosen.includes(ability)) continue;
      if (best === undefined || rankOf(ability, foes) > rankOf(best, foes)) best = ability;
    }
    if (best) chosen.push(best);
  }
  return chosen;
}

function rankOf(weapon: Ability, foes: readonly Foe[]): number {
  return 2 * weaponBonus(weapon, foes) + (weapon.drains ? 1 : 0);
}

export function isCharmed(hero: Hero, card: Card): boolean {
  return hero.abilities.some(({ data }) => card.foe !== undefined && data.charm?.includes(card.foe.type));
}

function strongestCharmed(hero: Hero): Card | undefined {
  if ((hero.traits & TRAIT.charm) === 0) return undefined;
  let best: Card | undefined;
  for (const card of hero.followers) {
    if ((card.foe?.value ?? 0) > (best?.foe?.value ?? 0) && isCharmed(hero, card)) best = card;
  }
  return best;
}

/** What a character adds to its total Strength in battle. `fighter` holds what it has declared for this one. */
function battleModifier(hero: Hero, foes: readonly Foe[], fighter?: Fighter, tell?: Teller): number {
  let bonus = 0;
  const weapons = weaponsFor(hero, foes);
  for (let at = 0; at < weapons.length; at++) {
    const value = weaponBonus(weapons[at], foes);
    tell?.(weapons[at].source.name, value, weapons[at]);
    bonus += value;
  }
  const inner = abilityWith(hero, TRAIT.craftInBattle);
  if (inner) {
    const value = inner.data.craftInBattle === 'total' ? hero.totalCraft : hero.startCraft;
    tell?.(inner.source.name, value, inner);
    bonus += value;
  }
  const chosen = fighter?.ally;
  const ally = chosen && hero.followers.includes(chosen) ? chosen : strongestCharmed(hero);
  if (ally?.foe) {
    tell?.(ally.name, ally.foe.value);
    bonus += ally.foe.value;
  }
  if (hero.fury > 0) tell?.('Fury', hero.fury);
  if (!fighter?.focused) return bonus + hero.fury;
  tell?.('Craft', hero.totalCraft);
  return bonus + hero.fury + hero.totalCraft;
}

/** Weapons add nothing in psychic combat: all that counts is what followers and objects add to Craft. */
function psychicModifier(hero: Hero): number {
  return hero.totalCraft - hero.craft;
}

/** What a character adds to its die. */
export function scoreOfHero(
  hero: Hero,
  psychic: boolean,
  foes: readonly Foe[],
  fighter?: Fighter,
  tell?: Teller,
): number {
  if (psychic) {
    tell?.('Craft', hero.totalCraft);
    return hero.craft + psychicModifier(hero);
  }
  tell?.('Strength', hero.totalStrength);
  return hero.totalStrength + battleModifier(hero, foes, fighter, tell);
}

export function diceOfHero(hero: Hero, psychic: boolean): number {
  return psychic ? 1 : (abilityWith(hero, TRAIT.battleDice)?.data.battleDice ?? 1);
}

export function attackScore({ attacker, psychic, foes }: Fight, tell?: Teller): number {
  return scoreOfHero(attacker.hero, psychic, foes, attacker, tell);
}

export function defenceScore({ attacker, defender, psychic, foes }: Fight, tell?: Teller): number {
  if (defender) return scoreOfHero(defender.hero, psychic, NO_FOES, defender, tell);
  const { name, enemyBonus } = attacker.hero.space;
  let score = enemyBonus;
  for (const foe of foes) {
    tell?.(foe.name, foe.value);
    score += foe.value;
  }
  if (enemyBonus > 0) tell?.(name, enemyBonus);
  return score;
}

export function defenceDice({ defender, psychic, ambush }: Fight): number {
  if (ambush) return 0;
  return defender ? diceOfHero(defender.hero, psychic) : 1;
}

/** The piece that gives the best saving throw. */
export function armourOf(hero: Hero): Ability | undefined {
  if ((hero.traits & TRAIT.noArmour) !== 0) return undefined;
  let best: Ability | undefined;
  for (const ability of hero.abilities) {
    if (ability.saveOn > 0 && (best === undefined || ability.saveOn < best.saveOn)) best = ability;
  }
  return best;
}
