import { TRAIT } from './ability.ts';
import type { Ability, Powers } from './book-model.ts';
import { amountOf } from './effect.ts';
import { NONE } from './lists.ts';
import type { Hero } from './model.ts';

export function noPowers(): Powers {
  return {
    traits: 0,
    timings: 0,
    actives: NONE,
    carry: 0,
    addedStrength: 0,
    addedCraft: 0,
    hands: 1,
    arms: NONE,
    armour: undefined,
    battleDice: 1,
  };
}

export function givePowers(hero: Hero, powers: Powers): void {
  hero.traits = powers.traits;
  hero.timings = powers.timings;
  hero.actives = powers.actives;
  hero.carry = powers.carry;
  hero.addedStrength = powers.addedStrength;
  hero.addedCraft = powers.addedCraft;
  hero.hands = powers.hands;
  hero.arms = powers.arms;
  hero.armour = (powers.traits & TRAIT.noArmour) === 0 ? powers.armour : undefined;
  hero.battleDice = powers.battleDice;
}

/** The least roll that saves a life lost in battle: 7 with no armour. */
export function saveOn({ armour }: Hero): number {
  return armour === undefined ? 7 : armour.saveOn;
}

/** As `concat`, which leaves V8's compiled code and is slower than all the rest of a refresh. */
function joined(first: readonly Ability[], second: readonly Ability[]): readonly Ability[] {
  if (first === NONE) return second;
  const all = [first[0]];
  for (let at = 1; at < first.length; at++) all.push(first[at]);
  for (let at = 0; at < second.length; at++) all.push(second[at]);
  return all;
}

export function addPowers(to: Powers, more: Powers): void {
  to.traits |= more.traits;
  to.timings |= more.timings;
  if (more.timings !== 0) to.actives = joined(to.actives, more.actives);
  to.carry += more.carry;
  to.addedStrength += more.addedStrength;
  to.addedCraft += more.addedCraft;
  if (more.hands !== 1 && to.hands > 0) to.hands = more.hands && Math.max(to.hands, more.hands);
  if (more.arms !== NONE) to.arms = joined(to.arms, more.arms);
  if (more.armour !== undefined && (to.armour === undefined || more.armour.saveOn < to.armour.saveOn))
    to.armour = more.armour;
  if (more.battleDice > to.battleDice) to.battleDice = more.battleDice;
}

/** `dulled` is for an object where magic is dead, which adds no Strength or Craft. */
export function powersOf(abilities: readonly Ability[], dulled = false): Powers {
  const powers = noPowers();
  for (const ability of abilities) {
    const { traits, timings, data } = ability;
    const own = noPowers();
    own.traits = traits;
    own.timings = timings;
    if (timings !== 0) own.actives = [ability];
    own.carry = amountOf(data.carry);
    own.addedStrength = dulled ? 0 : ability.strength;
    own.addedCraft = dulled ? 0 : ability.craft;
    own.hands = data.weapons ?? 1;
    if (!dulled && (traits & TRAIT.weapon) !== 0) own.arms = [ability];
    if (ability.saveOn > 0) own.armour = ability;
    own.battleDice = data.battleDice ?? 1;
    addPowers(powers, own);
  }
  return powers;
}
