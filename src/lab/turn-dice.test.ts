import { expect, it } from 'vitest';
import { TurnDice } from './turn-dice.ts';

function rolls(seed, game, turn, count = 8, dice = new TurnDice()) {
  dice.startGame(seed, game);
  dice.startTurn(turn);
  return Array.from({ length: count }, () => dice.below(6));
}

it("a turn's dice depend on its seed, game and number, and not on what was rolled before", () => {
  const used = new TurnDice();
  rolls(9, 9, 9, 5, used);
  expect(rolls(1, 2, 3, 8, used)).toEqual(rolls(1, 2, 3));
  const others = [rolls(1, 2, 3), rolls(2, 2, 3), rolls(1 + 2 ** 32, 2, 3), rolls(1, 3, 3), rolls(1, 2, 4)];
  expect(new Set(others.map(String)).size).toBe(5);
});

it.each([
  ['in one turn', (at) => rolls(1, at, 1, 2)],
  ['in one turn and the next', (at) => [...rolls(1, 0, 2 * at, 1), ...rolls(1, 0, 2 * at + 1, 1)]],
  ['in one game and the next', (at) => [...rolls(1, 2 * at, 1, 1), ...rolls(1, 2 * at + 1, 1, 1)]],
  ['under one seed and the next', (at) => [...rolls(2 * at, 0, 1, 1), ...rolls(2 * at + 1, 0, 1, 1)]],
])('two dice %s show all 36 pairs equally often', (_where, pairAt) => {
  const counts = Array(36).fill(0);
  for (let at = 0; at < 36_000; at++) counts[pairAt(at).reduce((first, second) => 6 * first + second)]++;
  // Chi-squared with 35 degrees of freedom passes 66.6 once in a thousand times.
  expect(counts.reduce((sum, count) => sum + (count - 1000) ** 2 / 1000, 0)).toBeLessThan(66.6);
});
