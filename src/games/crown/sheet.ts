import type { Seat } from '../../engine/types.ts';
import { TRAIT } from './ability.ts';
import type { Card, Space } from './book-model.ts';
import type { Stat } from './content/vocabulary.ts';
import { ANY_ALIGNMENT, alignmentBit } from './effect.ts';
import { emptyList, NONE, withId } from './lists.ts';
import type { Hero, State } from './model.ts';
import { WINDOWS_AT } from './moments.ts';
import { addPowers, givePowers, noPowers } from './powers.ts';
import { bestWeapons } from './weapons.ts';

// What follows from a character's cards and counters. Nothing here changes the game.

function addCard(hero: Hero, card: Card): void {
  if (card.isKey) hero.hasKey = true;
  if (card.isObject && !card.isRaft) hero.carried++;
  if (card.condition !== undefined && isHoldable(card)) hero.alignments &= card.condition.alignments;
  addPowers(hero.sum, hero.hasMagic || !(hero.space.deadMagic || card.isMagic) ? card.powers : card.dulledPowers);
}

function conclude(game: State, hero: Hero): void {
  givePowers(hero, hero.sum);
  hero.abilities = undefined;
  hero.objectLimit = game.book.settings.objectLimit + hero.carry;
  hero.weapons = bestWeapons(hero, NONE);
  refreshTotals(hero);
  if (hero.windows !== 0 || hero.spells.length > 0) refreshWindows(game, hero);
}

/** Works out a character's totals again, after any change to what it is, holds or stands on. */
export function refresh(game: State, hero: Hero): void {
  const { followers, objects } = hero;
  const following = followers.length;
  hero.hasMagic = !hero.space.deadMagic && !game.noMagic;
  hero.sum = noPowers();
  hero.hasKey = false;
  hero.carried = 0;
  hero.alignments = ANY_ALIGNMENT;
  if (hero.toad === 0) addPowers(hero.sum, hero.character.powers);
  for (let at = 0, count = following + objects.length; at < count; at++)
    addCard(hero, at < following ? followers[at] : objects[at - following]);
  conclude(game, hero);
}

/** As `refresh`, when the only change is that the character now holds this card too. */
export function refreshWith(game: State, hero: Hero, card: Card): void {
  // Equal weapons go by their order, in which objects come last.
  if (card.isObject) {
    addCard(hero, card);
    conclude(game, hero);
  } else refresh(game, hero);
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
  const { holders } = game;
  const seat = 1 << hero.seat;
  for (let at = 0; at < holders.length; at++)
    holders[at] = (windows & WINDOWS_AT[at]) === 0 ? holders[at] & ~seat : holders[at] | seat;
}

/** Takes the character off its space. */
export function vacate(game: State, { seat, space }: Hero): void {
  game.places[space.index].seats &= ~(1 << seat);
  game.sheltered &= ~(1 << seat);
}

export function occupy(game: State, hero: Hero, space: Space): void {
  hero.space = space;
  game.places[space.index].seats |= 1 << hero.seat;
  if (space.depth > 0) game.sheltered |= 1 << hero.seat;
}

/** The seat of the lowest bit. `seats &= seats - 1` goes on to the next. */
export function firstSeatOf(seats: number): Seat {
  return 31 - Math.clz32(seats & -seats);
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

export function isHoldable(card: Card): boolean {
  return card.isObject || card.isFollower;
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
  const playing = emptyList<Hero>();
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
