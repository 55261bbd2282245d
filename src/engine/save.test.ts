import { expect, it } from 'vitest';
import { Match } from './match.ts';
import { readSave } from './save.ts';
import { chooseSetup } from './setup.ts';
import { bluff } from './testing/bluff.ts';

const setup = chooseSetup(bluff);
const save = Match.start(bluff, setup, { seats: Array(setup.players).fill({ name: 'Ann' }), seed: 1 }).save();

it('a save with an answer too deep for the stack is refused', () => {
  const answer = JSON.parse('['.repeat(100_000) + ']'.repeat(100_000));
  const answers = { distinct: [[0, 'bet', answer]], order: [] };
  expect(() => readSave(bluff, { ...save, answers })).toThrow('an answer is nested too deep');
});

it('a save whose history starts late is refused, since a replay would count up to it', () => {
  const checkpoint = { ...save.checkpoint, turn: 1e15 };
  expect(() => readSave(bluff, { ...save, checkpoint, moments: [checkpoint] })).toThrow('its start is missing');
});

it('a save that has fewer answers now than earlier is refused', () => {
  const answers = { distinct: [[0, 'bet', 1]], order: [0] };
  const moments = [{ ...save.checkpoint, answers: 1 }];
  expect(() => readSave(bluff, { ...save, answers, moments })).toThrow('its turns are jumbled');
});
