import { expect, it } from 'vitest';
import pig from '../../examples/pig.js';
import { defineGame } from './define-game.ts';
import { chooseSetup } from './setup.ts';
import { describeContract } from './testing/contract.ts';

describeContract("the tutorial's game", pig, chooseSetup(pig, { players: 3 }));

it('a game that hides things from a view must also redeal them', () => {
  expect(() => defineGame({ id: 'x', title: 'X', players: { min: 2, max: 2 }, view: () => null })).toThrow('redeal');
});
