import { expect, it } from 'vitest';
import pig from '../../examples/pig.js';
import { defineGame } from './define-game.ts';
import { chooseSetup } from './setup.ts';
import { describeContract } from './testing/contract.ts';

describeContract("the tutorial's game", pig, chooseSetup(pig, { players: 3 }));

const whole = { ...pig, ...pig.rules, players: pig.setups.players };

it('a game that hides things from a view must also redeal them', () => {
  expect(() => defineGame({ ...whole, redeal: undefined })).toThrow('both view and redeal');
});

it('a game is told what it lacks', () => {
  expect(() => defineGame({ ...whole, title: undefined, standing: undefined })).toThrow('no title, standing');
});
