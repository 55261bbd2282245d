import { rollDie } from '../../engine/random.ts';
import { tell } from './holdings.ts';
import type { Hero, State } from './model.ts';
import type { RollPurpose } from './types.ts';

export function sum(dice: readonly number[]): number {
  let total = 0;
  for (let at = 0; at < dice.length; at++) total += dice[at];
  return total;
}

export function highest(dice: readonly number[]): number {
  let best = 0;
  for (let at = 0; at < dice.length; at++) if (dice[at] > best) best = dice[at];
  return best;
}

export function lowest(dice: readonly number[]): number {
  let least = 6;
  for (let at = 0; at < dice.length; at++) if (dice[at] < least) least = dice[at];
  return least;
}

const ONE_DIE: readonly (readonly number[])[] = [[], [1], [2], [3], [4], [5], [6]];

export function throwDice({ table }: State, count: number): readonly number[] {
  if (count < 2) return ONE_DIE[count === 0 ? 0 : rollDie(table.random)];
  const dice = [rollDie(table.random), rollDie(table.random)];
  while (dice.length < count) dice.push(rollDie(table.random));
  return dice;
}

export function roll(game: State, hero: Hero, count: number, reason: string): readonly number[] {
  const dice = throwDice(game, count);
  game.table.log.rolled?.({ seat: hero.seat, dice, reason });
  return dice;
}

/** Spends 1 fate to roll the die that shows `face` again. */
export function reroll(
  game: State,
  hero: Hero,
  dice: readonly number[],
  face: number,
  reason: string,
): readonly number[] {
  hero.fate--;
  tell(game, hero, 'rerolled');
  const again = roll(game, hero, 1, reason);
  return dice.length === 1 ? again : dice.with(dice.indexOf(face), again[0]);
}

/** Offers fate to a character that has any, and returns the dice that stand. */
export function tempt(
  game: State,
  hero: Hero,
  dice: readonly number[],
  purpose: RollPurpose,
  source: string,
  target: number,
  effect = -1,
): readonly number[] {
  if (hero.fate === 0) return dice;
  const face = game.table.ask.reroll(hero.seat, { purpose, source, dice, target, effect });
  return face === null ? dice : reroll(game, hero, dice, face, source);
}

/** The total of a roll that succeeds at `target` or more, with fate offered if it fails. */
export function rollHigh(game: State, hero: Hero, count: number, source: string, target: number): number {
  const dice = roll(game, hero, count, source);
  return sum(sum(dice) >= target ? dice : tempt(game, hero, dice, 'high', source, target));
}
