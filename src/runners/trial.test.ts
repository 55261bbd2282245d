import { expect, it } from 'vitest';
import * as z from 'zod';
import pig from '../../examples/pig.js';
import { botKind } from '../engine/bot.ts';
import { defineGame } from '../engine/define-game.ts';
import { wonBy } from '../engine/types.ts';
import { tryOut } from './trial.ts';

const botOf = (bot) => ({ steady: botKind({ summary: '', parameters: z.object({}), create: () => bot }) });
const offering = (offer) => ({ take: { answer: z.int(), offer: () => offer } });

const nim = {
  id: 'nim',
  title: 'Nim',
  players: { min: 2, max: 2 },
  start: () => ({ stones: 9 }),
  playTurn(state, table) {
    state.stones -= table.ask.take(0, null);
  },
  outcome: ({ stones }) => (stones > 0 ? undefined : wonBy([0])),
  standing: () => 1,
  decisions: offering({ prompt: 'How many?', choices: [], range: { label: 'Stones', min: 1, max: 3 } }),
};

it('a sound game passes its trial, even one that never ends', () => {
  expect(() => tryOut(pig, 'pig.js')).not.toThrow();
  expect(() => tryOut(defineGame(nim), 'nim.js')).not.toThrow();
  expect(() => tryOut(defineGame({ ...nim, outcome: () => undefined }), 'nim.js')).not.toThrow();
});

it.each([
  ['The bot "steady" answered 99 to "take". Give a whole number from 1 to 3.', { bots: botOf({ take: () => 99 }) }],
  ['The bot "steady" has no function "take".', { bots: botOf({}) }],
  ['The outcome is 0.', { outcome: () => 0 }],
  ['The offer of "take" is', { decisions: offering({ prompt: '', choices: [], range: { min: 1, max: 3 } }) }],
  ['The layout is', { layout: () => [{ type: 'lines', lines: ['text'] }] }],
  ['playTurn is async.', { async playTurn() {} }],
  ['One seed gave two different games.', { start: () => ({ stones: 9, id: Math.random() }) }],
  ['The game crashed in a trial: TypeError', { playTurn: (_state, table) => table.ask.tkae(0, null) }],
])('a slip is named: %s', (message, slip) => {
  expect(() => tryOut(defineGame({ ...nim, ...slip }), 'nim.js')).toThrow(`nim.js: ${message}`);
});

it('a state that a save would lose is refused', () => {
  const game = defineGame({
    ...nim,
    start: () => ({ stones: 9, seen: new Set() }),
    playTurn: ({ seen }) => seen.add(1),
  });
  expect(() => tryOut(game, 'nim.js')).toThrow('only when restored from a save');
});
