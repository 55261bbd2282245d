import type { Effect, Source } from './book-model.ts';
import { roll, sum, tempt, throwDice } from './dice.ts';
import { initFoe } from './effect.ts';
import { fightCreatures } from './fight.ts';
import { loseLives } from './harm.ts';
import type { Hero, State } from './model.ts';
import { isActive, isInterrupted } from './sheet.ts';

// What must be overcome before a character may step on. `hero.ordeal` carries it from turn to turn.

function canFace(game: State, hero: Hero): boolean {
  return isActive(game, hero) && game.fight === undefined && !isInterrupted(game);
}

export function faceHorde(game: State, { foe }: Effect, hero: Hero): void {
  if (foe === undefined || !canFace(game, hero)) return;
  if (hero.ordeal === 0) {
    const dice = roll(game, hero, 1, `the number of ${foe.name}s`);
    hero.ordeal = sum(dice[0] === 1 ? dice : tempt(game, hero, dice, 'low', foe.name, 1));
  }
  while (hero.ordeal > 0 && fightCreatures(game, hero, [foe]) === 'won') hero.ordeal--;
}

export function faceBeast(game: State, { word: name, dice }: Effect, hero: Hero): void {
  if (!canFace(game, hero)) return;
  hero.ordeal ||= sum(roll(game, hero, dice, `the Strength of the ${name}`));
  if (fightCreatures(game, hero, [initFoe({ name, strength: hero.ordeal })]) === 'won') hero.ordeal = 0;
}

export function faceDuel(game: State, { word: name, dice }: Effect, hero: Hero, source: Source): void {
  if (!canFace(game, hero)) return;
  const own = roll(game, hero, dice, name);
  const their = throwDice(game, dice);
  game.table.log.challenged?.({ name, dice: their });
  const target = sum(their) + 1;
  const total = sum(sum(own) >= target ? own : tempt(game, hero, own, 'high', name, target));
  hero.ordeal = total >= target ? 0 : 1;
  if (total < sum(their)) loseLives(game, hero, 1, source);
}
