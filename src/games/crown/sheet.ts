import { TRAIT } from './ability.ts';
import type { Stat } from './content/vocabulary.ts';
import type { Ability, Card, Hero, State } from './model.ts';

// What follows from a character's cards and counters. Nothing here changes the game.

function gather(hero: Hero, into: Ability[], abilities: readonly Ability[]): void {
  for (let at = 0; at < abilities.length; at++) {
    const ability = abilities[at];
    into.push(ability);
    hero.traits |= ability.traits;
    hero.timings |= ability.timings;
    hero.objectLimit += ability.carry;
  }
}

/** Works out a character's totals again, after any change to what it is, holds or stands on. */
export function refresh(game: State, hero: Hero): void {
  const abilities: Ability[] = [];
  const { followers, objects } = hero;
  const noMagic = hero.space.deadMagic || game.noMagic;
  hero.traits = hero.timings = hero.carried = 0;
  hero.hasKey = false;
  hero.objectLimit = game.book.settings.objectLimit;
  if (hero.toad === 0) gather(hero, abilities, hero.character.abilities);
  for (let at = 0; at < followers.length + objects.length; at++) {
    const card = at < followers.length ? followers[at] : objects[at - followers.length];
    if (card.isKey) hero.hasKey = true;
    if (card.isObject && !card.isRaft) hero.carried++;
    if (!(card.isMagic && noMagic)) gather(hero, abilities, card.abilities);
  }
  hero.abilities = abilities;
  refreshTotals(hero);
  refreshWindows(game, hero);
}

export function refreshTotals(hero: Hero): void {
  let strength = hero.strength + (hero.space.deadMagic ? 0 : hero.surge);
  let craft = hero.craft;
  for (const ability of hero.abilities) {
    if (isDulled(hero, ability)) continue;
    strength += ability.strength;
    craft += ability.craft;
  }
  hero.totalStrength = Math.max(0, strength);
  hero.totalCraft = Math.max(0, craft);
}

export function refreshWindows(game: State, hero: Hero): void {
  hero.windows = 0;
  if (hero.status !== 'playing' || hero.toad > 0 || (hero.traits & TRAIT.noCasting) !== 0) return;
  if (game.noMagic || hero.space.deadMagic) return;
  for (const spell of hero.spells) hero.windows |= spell.windows;
}

/** Where magic is dead, no object adds Strength or Craft. */
export function isDulled(hero: Hero, ability: Ability): boolean {
  return ability.onObject && hero.space.deadMagic;
}

export function totalOf(hero: Hero, stat: Stat): number {
  return stat === 'strength' ? hero.totalStrength : hero.totalCraft;
}

/** The value below which a stat never falls. */
export function floorOf(hero: Hero, stat: Stat): number {
  if (hero.toad > 0) return 1;
  return stat === 'strength' ? hero.startStrength : hero.startCraft;
}

export function spellLimit({ totalCraft }: Hero): number {
  if (totalCraft >= 6) return 3;
  if (totalCraft >= 4) return 2;
  return totalCraft === 3 ? 1 : 0;
}

export function spellRoom(hero: Hero): number {
  return hero.toad > 0 ? 0 : Math.max(0, spellLimit(hero) - hero.spells.length);
}

export function wounds(hero: Hero): number {
  return Math.max(0, hero.character.lives - hero.lives);
}

export function spentFate(hero: Hero): number {
  return Math.max(0, hero.character.fate - hero.fate);
}

export function isCurse(card: Card): boolean {
  return !card.isObject && !card.isFollower && card.foe === undefined;
}

export function trueFollowers(hero: Hero): Card[] {
  return hero.followers.filter((card) => !isCurse(card));
}

export function hasFollower(hero: Hero): boolean {
  return !hero.followers.every(isCurse);
}

/** All that can be dropped, traded or looted. */
export function belongings(hero: Hero): Card[] {
  return [...hero.objects, ...trueFollowers(hero)];
}

export function alignmentAllows(hero: Hero, card: Card): boolean {
  return card.condition === undefined || card.condition.alignments.includes(hero.alignment);
}

export function mayHold(hero: Hero, card: Card): boolean {
  return alignmentAllows(hero, card) && (card.isObject || (hero.traits & TRAIT.noFollowers) === 0);
}

export function trophyPoints(hero: Hero, stat: Stat): number {
  let points = 0;
  for (const { foe } of hero.trophies) if (foe?.psychic === (stat === 'craft')) points += foe.value;
  return points;
}

export function pointsWon(hero: Hero): number {
  const points = hero.toad > 0 ? hero.keptStrength + hero.keptCraft : hero.strength + hero.craft;
  return points - hero.startStrength - hero.startCraft;
}

/** What decides a game that ends at its round limit. */
export function scoreOf(hero: Hero): number {
  return hero.status === 'playing' ? pointsWon(hero) + hero.spells.length + hero.objects.length : 0;
}

export function isActive(game: State, hero: Hero): boolean {
  return hero.seat === game.active;
}

/** The active character's encounter goes no further. */
export function isInterrupted(game: State): boolean {
  return game.over || game.landed;
}

/** Nothing in the rest of this turn can change who wins. */
export function isDecided({ seatsLeft, crowned, book }: State): boolean {
  return seatsLeft < 2 || (crowned >= 0 && book.settings.throneWins);
}

export function deathsAreFinal(game: State): boolean {
  return game.crowned >= 0 || game.book.settings.merciless;
}

/** Everyone who is playing, in seat order from `first`. */
export function heroesFrom({ heroes }: State, first: Hero): Hero[] {
  return heroes
    .map((_, step) => heroes[(first.seat + step) % heroes.length])
    .filter((hero) => hero.status === 'playing');
}

export function hasCurse({ followers }: Hero, liftedBy: string): boolean {
  for (let at = 0; at < followers.length; at++) if (followers[at].liftedBy === liftedBy) return true;
  return false;
}
