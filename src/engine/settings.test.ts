import { expect, it } from 'vitest';
import { createBot } from './bot.ts';
import { SeededRandom } from './random.ts';
import { withValue } from './settings.ts';
import { chooseSetup } from './setup.ts';
import { bluff } from './testing/bluff.ts';

const content = { board: [{ name: 'Go' }, { name: 'Old Mill', price: 60 }, { name: 'Pier' }, { name: 'Pier' }] };

it('a setting is found in any letter case, and read as its own type', () => {
  expect(chooseSetup(bluff, { set: { GOAL: '7', endless: 'Yes' } }).settings).toEqual({ goal: 7, endless: true });
});

it('an item of a list goes by its number or its name, and the original is left alone', () => {
  expect(withValue(content, 'board.1.price', '80').board[1].price).toBe(80);
  expect(withValue(content, 'board.old-mill.price', 90).board[1].price).toBe(90);
  expect(content.board[1].price).toBe(60);
});

it.each([
  ['board.pier.name', 'Use a number: 2, 3.'],
  ['board.9.price', 'numbered from 0 to 3'],
  ['board.1', 'not a single value'],
  ['board.1.price', 'Give a number.'],
  ['__proto__.polluted', 'There is no setting'],
])('setting %s to a word is refused', (key, message) => {
  expect(() => withValue(content, key, 'word')).toThrow(message);
});

it.each([
  [{ set: { goals: 3 } }, 'Use one of: goal, endless.'],
  [{ set: { goal: 0 } }, 'goal: Too small. Give at least 1.'],
  [{ preset: 'long' }, 'There is no preset "long".'],
  [{ players: 9 }, 'Choose from 2 to 4 players.'],
  [{ files: { setup: [{ name: 's.json', text: '{' }] } }, 's.json: The file is not valid JSON'],
])('the request %j is refused with a mend', (request, message) => {
  expect(() => chooseSetup(bluff, request)).toThrow(message);
});

it("a bot's parameters come from its spec", () => {
  const bot = (spec) => createBot(bluff, chooseSetup(bluff), spec, SeededRandom.from(1));
  expect([bot('steady').stake(), bot('steady:stake=5').stake()]).toEqual([3, 5]);
  expect(() => bot('steady:stake=9')).toThrow('stake: Too big');
  expect(() => bot('stedy')).toThrow('Use one of: steady, random.');
});
