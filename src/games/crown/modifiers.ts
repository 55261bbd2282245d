import { abilitiesOf, abilityWith, TRAIT } from './ability.ts';
import type { Ability, Card, Foe } from './book-model.ts';
import { has, hasWord, NONE } from './lists.ts';
import type { Fight, Fighter, Hero } from './model.ts';
import { weaponBonus, weaponsFor } from './weapons.ts';

/** Hears each term of a sum, so that the sum and its explanation are one piece of code. */
export type Teller = (label: string, value: number, ability?: Ability) => void;

export const NO_FOES: readonly Foe[] = NONE;

/** The character's ability to pass by, or to win over, an enemy of this type. */
export function abilityOver(hero: Hero, trait: 'peace' | 'charm', { type }: Foe): Ability | undefined {
  if ((hero.traits & (TRAIT.peace | TRAIT.charm)) === 0) return undefined;
  const abilities = abilitiesOf(hero);
  for (let at = 0; at < abilities.length; at++) {
    const types = trait === 'peace' ? abilities[at].peace : abilities[at].charm;
    if (hasWord(types, type)) return abilities[at];
  }
  return undefined;
}

export function isCharmed(hero: Hero, { foe }: Card): boolean {
  return foe !== undefined && abilityOver(hero, 'charm', foe) !== undefined;
}

function strongestCharmed(hero: Hero): Card | undefined {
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
  const charms = (hero.traits & TRAIT.charm) !== 0;
  const ally = chosen && has(hero.followers, chosen) ? chosen : charms ? strongestCharmed(hero) : undefined;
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
  return psychic ? 1 : hero.battleDice;
}

export function attackScore({ attacker, psychic, foes }: Fight, tell?: Teller): number {
  return scoreOfHero(attacker.hero, psychic, foes, attacker, tell);
}

export function defenceScore({ attacker, defender, psychic, foes }: Fight, tell?: Teller): number {
  if (defender) return scoreOfHero(defender.hero, psychic, NO_FOES, defender, tell);
  const { name, enemyBonus } = attacker.hero.space;
  let score = enemyBonus;
  for (let at = 0; at < foes.length; at++) {
    tell?.(foes[at].name, foes[at].value);
    score += foes[at].value;
  }
  if (enemyBonus > 0) tell?.(name, enemyBonus);
  return score;
}

export function defenceDice({ defender, psychic, ambush }: Fight): number {
  if (ambush) return 0;
  return defender ? diceOfHero(defender.hero, psychic) : 1;
}
