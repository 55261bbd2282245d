import { TRAIT } from '../ability.ts';
import { diceFor, rowAt } from '../executor.ts';
import type { Effect, Hero, Site, Space } from '../model.ts';
import { diceOfHero, NO_FOES, scoreOfHero } from '../modifiers.ts';
import { chanceAtMost, fightOdds, waysByTotal } from '../odds.ts';
import { trueFollowers } from '../sheet.ts';

// What a way through the sheltered regions would do to a character.

export interface Trial {
  /** The chance of not being thrown out. */
  pass: number;
  /** The mean number of lives that it costs. */
  toll: number;
}

const HOPELESS = 20;
const MOST_SACRIFICED = 3;
const STRONGEST_REMEMBERED = 31;

/** The chance that a lost battle costs a life. */
export function exposureOf(hero: Hero): number {
  return ((hero.armour?.saveOn ?? 7) - 1) / 6;
}

/** The lives lost before one foe of this Strength is beaten. */
export function tollOf(hero: Hero, value: number): number {
  const { win, lose } = fightOdds(scoreOfHero(hero, false, NO_FOES) - value, diceOfHero(hero, false), 1);
  return win === 0 ? HOPELESS : Math.min(HOPELESS, (exposureOf(hero) * lose) / win);
}

function sacrifices(hero: Hero): number {
  return hero.followers.length === 0 ? 0 : Math.min(MOST_SACRIFICED, trueFollowers(hero).length);
}

/** Equal for characters whose trials are equal, or undefined where that is hard to say. */
export function trialKey(hero: Hero, battle: number, battleDice: number): number | string | undefined {
  const { totalStrength, totalCraft } = hero;
  if (Math.max(totalStrength, totalCraft, battle) > STRONGEST_REMEMBERED) return undefined;
  const stats = (((totalStrength << 5) | totalCraft) << 5) | battle;
  const key = (stats << 7) | (battleDice << 5) | ((hero.armour?.saveOn ?? 0) << 2) | sacrifices(hero);
  if ((hero.traits & TRAIT.dice) === 0) return key;
  return hero.abilities.reduce(
    (text, { traits, index }) => (traits & TRAIT.dice ? `${text} ${index}` : text),
    `${key}`,
  );
}

function sufferDice(hero: Hero, effect: Effect, site: Site, weight: number, trial: Trial): void {
  const dice = effect.verb === 'roll' ? diceFor(effect, hero, site) : effect.dice;
  const ways = waysByTotal(dice);
  let thrown = 0;
  for (let total = dice; total < ways.length; total++) {
    const chance = (weight * ways[total]) / 6 ** dice;
    if (effect.verb === 'beast') trial.toll += chance * Math.min(4, tollOf(hero, total));
    else if (rowAt(effect, hero, total).at(0)?.verb === 'goTo') thrown += chance;
    else suffer(hero, rowAt(effect, hero, total), site, chance, trial);
  }
  trial.pass *= 1 - thrown;
}

function suffer(hero: Hero, effects: readonly Effect[], site: Site, weight: number, trial: Trial): void {
  for (const effect of effects) {
    const { verb, amount, foe } = effect;
    if (verb === 'goTo') trial.pass *= 1 - weight;
    else if (verb === 'life') trial.toll += weight * Math.max(0, -amount - (effect.flag ? sacrifices(hero) : 0));
    else if (verb === 'duel') trial.toll += weight;
    else if (foe) trial.toll += weight * (verb === 'horde' ? 3.5 : 0.5) * tollOf(hero, foe.value);
    else if (verb === 'beast' || verb === 'roll') sufferDice(hero, effect, site, weight, trial);
  }
}

export function trialOf(hero: Hero, path: readonly Space[]): Trial {
  // A lock can be tried again, so it counts for less than its odds.
  const lock = Math.sqrt(chanceAtMost(2, Math.max(hero.totalStrength, hero.totalCraft)));
  const trial = { pass: path[0].depth === 1 ? lock : 1, toll: 0 };
  for (const { meet, site } of path) suffer(hero, meet, site, 1, trial);
  return trial;
}

/** Lives lost are taken to be Poisson; each fate token does a little for both the way and the toll. */
export function survival({ lives, fate }: Hero, { pass, toll }: Trial): number {
  const mean = toll * (1 - 0.08 * Math.min(fate, 5));
  let term = Math.exp(-mean);
  let alive = 0;
  for (let lost = 0; lost < lives && lost < 12; lost++) {
    alive += term;
    term *= mean / (lost + 1);
  }
  return alive * (fate > 0 ? pass + 0.5 * pass * (1 - pass) : pass);
}
