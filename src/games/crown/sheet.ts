import { isDulled, TRAIT } from './ability.ts';
import type { Stat } from './content/vocabulary.ts';
import { alignmentBit } from './effect.ts';
import { NONE, truncate, withId } from './lists.ts';
import type { Ability, Card, Hero, State } from './model.ts';
import { bestWeapons } from './weapons.ts';

// What follows from a character's cards and counters. Nothing here changes the game.

/** Puts the abilities to work. Returns how many the character then has. */
function gather(hero: Hero, abilities: readonly Ability[], had: number): number {
  for (let at = 0; at < abilities.length; at++) {
    const ability = abilities[at];
    hero.abilities[had + at] = ability;
    hero.traits |= ability.traits;
    hero.timings |= ability.timings;
    hero.objectLimit += ability.carry;
    hero.battleDice = Math.max(hero.battleDice, ability.battleDice);
    if (ability.hands >= 0) hero.hands = hero.hands * ability.hands === 0 ? 0 : Math.max(hero.hands, ability.hands);
    if (ability.saveOn > 0 && ability.saveOn < saveOn(hero)) hero.armour = ability;
    if (isDulled(hero, ability)) continue;
    hero.addedStrength += ability.strength;
    hero.addedCraft += ability.craft;
  }
  return had + abilities.length;
}

/** Works out a character's totals again, after any change to what it is, holds or stands on. */
export function refresh(game: State, hero: Hero): void {
  const { followers, objects } = hero;
  const noMagic = hero.space.deadMagic || game.noMagic;
  hero.traits = hero.timings = hero.carried = hero.addedStrength = hero.addedCraft = 0;
  hero.hands = hero.battleDice = 1;
  hero.hasKey = false;
  hero.armour = undefined;
  hero.objectLimit = game.book.settings.objectLimit;
  let count = 0;
  for (let at = hero.toad === 0 ? -1 : 0; at < followers.length + objects.length; at++) {
    let { abilities } = hero.character;
    if (at >= 0) {
      const card = at < followers.length ? followers[at] : objects[at - followers.length];
      if (card.isKey) hero.hasKey = true;
      if (card.isObject && !card.isRaft) hero.carried++;
      abilities = noMagic && card.isMagic ? NONE : card.abilities;
    }
    count = gather(hero, abilities, count);
  }
  truncate(hero.abilities, count);
  if ((hero.traits & TRAIT.noArmour) !== 0) hero.armour = undefined;
  hero.weapons = (hero.traits & TRAIT.weapon) === 0 ? NONE : bestWeapons(hero, NONE);
  refreshTotals(hero);
  refreshWindows(game, hero);
}

export function refreshTotals(hero: Hero): void {
  hero.version++;
  hero.totalStrength = Math.max(0, hero.strength + hero.addedStrength + (hero.space.deadMagic ? 0 : hero.surge));
  hero.totalCraft = Math.max(0, hero.craft + hero.addedCraft);
}

export function refreshTrophies(hero: Hero): void {
  const { trophies } = hero;
  hero.strengthTrophies = hero.craftTrophies = 0;
  for (let at = 0; at < trophies.length; at++) {
    const { foe } = trophies[at];
    if (foe?.psychic) hero.craftTrophies += foe.value;
    else if (foe) hero.strengthTrophies += foe.value;
  }
}

function canCast(game: State, hero: Hero): boolean {
  if (hero.status !== 'playing' || hero.toad > 0 || (hero.traits & TRAIT.noCasting) !== 0) return false;
  return !game.noMagic && !hero.space.deadMagic;
}

export function refreshWindows(game: State, hero: Hero): void {
  const { spells } = hero;
  let windows = 0;
  if (spells.length > 0 && canCast(game, hero))
    for (let at = 0; at < spells.length; at++) windows |= spells[at].windows;
  if (windows === hero.windows) return;
  hero.windows = windows;
  const { heroes } = game;
  for (let seat = 0; seat < heroes.length; seat++) windows |= heroes[seat].windows;
  game.windows = windows;
}

/** The least roll that saves a life lost in battle: 7 with no armour. */
export function saveOn({ armour }: Hero): number {
  return armour === undefined ? 7 : armour.saveOn;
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

export function trueFollowers(hero: Hero): Card[] {
  return hero.followers.filter((card) => !card.isCurse);
}

export function followerCount({ followers }: Hero): number {
  let count = 0;
  for (let at = 0; at < followers.length; at++) if (!followers[at].isCurse) count++;
  return count;
}

/** All that can be dropped, traded or looted. */
export function belongings(hero: Hero): Card[] {
  return [...hero.objects, ...trueFollowers(hero)];
}

export function belongingOf({ objects, followers }: Hero, id: string): Card {
  return withId(objects, id) ?? (withId(followers, id) as Card);
}

export function alignmentAllows(hero: Hero, card: Card): boolean {
  return card.condition === undefined || (card.condition.alignments & alignmentBit(hero.alignment)) !== 0;
}

export function mayHold(hero: Hero, card: Card): boolean {
  return alignmentAllows(hero, card) && (card.isObject || (hero.traits & TRAIT.noFollowers) === 0);
}

export function trophyPoints(hero: Hero, stat: Stat): number {
  return stat === 'strength' ? hero.strengthTrophies : hero.craftTrophies;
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
  const playing: Hero[] = [];
  for (let step = 0; step < heroes.length; step++) {
    const hero = heroes[(first.seat + step) % heroes.length];
    if (hero.status === 'playing') playing.push(hero);
  }
  return playing;
}

export function hasCurse({ followers }: Hero, liftedBy: string): boolean {
  for (let at = 0; at < followers.length; at++) if (followers[at].liftedBy === liftedBy) return true;
  return false;
}
