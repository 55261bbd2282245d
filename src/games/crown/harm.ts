import { invoke, TRAIT } from './ability.ts';
import type { Card, Source, Space } from './book-model.ts';
import { NOWHERE } from './effect.ts';
import { changeGold, changeLives, leaveEverything, lose, pickCard, shed, tell, transfer } from './holdings.ts';
import { truncate } from './lists.ts';
import type { Hero, State } from './model.ts';
import { discard, discardSpells } from './piles.ts';
import { belongings, deathsAreFinal, isActive, mayHold, refresh, refreshTrophies, vacate } from './sheet.ts';
import { isSaved } from './spell.ts';

function loot(game: State, winner: Hero, dead: Hero): void {
  changeGold(game, winner, dead.gold, dead.character.name);
  dead.gold = 0;
  for (;;) {
    const takeable = belongings(dead).filter((card) => mayHold(winner, card));
    const card = pickCard(game, winner, 'loot', takeable, true);
    if (card === undefined) return;
    transfer(game, dead, winner, card);
  }
}

/** A rival who wins the fatal fight may take what it likes. */
export function die(game: State, hero: Hero, source: Source, winner?: Hero): void {
  const final = deathsAreFinal(game) || source.cause === 'player';
  const { seat, character, space } = hero;
  game.table.log.died?.({
    seat,
    character: character.id,
    space: space.id,
    cause: source.cause,
    by: source.name,
    final,
  });
  hero.status = final ? 'out' : 'waiting';
  vacate(game, hero);
  hero.lives = 0;
  hero.quest = undefined;
  if (final) game.seatsLeft--;
  if (isActive(game, hero) || game.seatsLeft < 2) game.over = true;
  game.deadCharacters.push(character.index);
  discardSpells(game, hero);
  for (const card of hero.trophies) discard(game, card);
  truncate(hero.trophies);
  refreshTrophies(hero);
  shed(
    game,
    hero,
    hero.followers.filter((card) => card.isCurse),
  );
  if (winner) loot(game, winner, hero);
  if (final || !game.book.settings.inheritance) leaveEverything(game, hero, source.name);
}

/** Returns how many were lost. `by` is the character that caused it, if any. */
export function loseLives(game: State, hero: Hero, count: number, source: Source, by: Hero = hero): number {
  if (source.site !== NOWHERE && invoke(game, hero, TRAIT.safe, source.site)) return 0;
  let lost = 0;
  for (let left = count; left > 0 && hero.status === 'playing'; left--) {
    if (isSaved(game, hero, undefined) || hero.status !== 'playing') continue;
    lost++;
    changeLives(game, hero, -1, source.name);
    if (by !== hero && by.quest?.task === 'life') by.quest.done = true;
    if (hero.lives === 0) die(game, hero, source, source.cause === 'rival' && by.status === 'playing' ? by : undefined);
  }
  return lost;
}

export function loseFollower(game: State, hero: Hero, follower: Card, to?: Space): void {
  if (!isSaved(game, hero, follower) && hero.followers.includes(follower)) lose(game, hero, [follower], to);
}

export function becomeToad(game: State, hero: Hero, turns: number, source: Source): void {
  if (hero.toad === 0) {
    hero.keptStrength = hero.strength;
    hero.keptCraft = hero.craft;
  }
  // The turn in which it happens is not one of them.
  hero.toad = turns + (isActive(game, hero) ? 1 : 0);
  hero.strength = 1;
  hero.craft = 1;
  hero.surge = 0;
  hero.fury = 0;
  hero.builtRaft = false;
  tell(game, hero, 'toad');
  leaveEverything(game, hero, source.name);
  if (isActive(game, hero) && game.moved) game.over = true;
}

export function ageToad(game: State, hero: Hero): boolean {
  if (--hero.toad > 0) return false;
  hero.strength = hero.keptStrength;
  hero.craft = hero.keptCraft;
  refresh(game, hero);
  tell(game, hero, 'restored');
  return true;
}
