import { expect, test } from 'vitest';
import { parseAxes } from './axes.ts';
import { dial, dialBase } from './testing/dial.ts';
import { presentValue, variantOf } from './variants.ts';

const axes = (...texts) => parseAxes(dial, dialBase(), texts, 10);

test.each([
  ['length=4,1, 2,', [1, 2, 4]],
  ['length = 10..30:10', [10, 20, 30]],
  ['length=30 .. 10:10', [10, 20, 30]],
  ['length=1...3', [1, 2, 3]],
  ['length=500..1700', [500, 700, 900, 1100, 1300, 1500, 1700]],
  ['length=1..24', [1, 6, 11, 16, 21, 24]],
  ['length=0.1..0.4:0.1', [0.1, 0.2, 0.3, 0.4]],
  ['length=-1..1', [-1, 0, 1]],
  ['length=+-2', [18, 19, 20, 21, 22]],
  ['length=±50%:5', [10, 15, 20, 25, 30]],
  ['stuck=+-2', [0, 1, 2]],
  ['steady:nerve=+-1', [2, 3, 4]],
  ['skew=Yes,no', [true, false]],
  ['seat1=steady,../bot.js', ['steady', '../bot.js']],
  ['seat1=../bot.js,steady', ['../bot.js', 'steady']],
])('%s is read as a list of values', (text, values) => {
  expect(axes(text)[0].values).toEqual(values);
});

test('a star stands for every item that has the value, by name', () => {
  expect(axes('heroes.*.might=+-1')).toEqual(
    [1, 2, 3, 4].map((n) => ({ key: `heroes.Hero ${n}.might`, values: [2, 3, 4] })),
  );
});

test.each([
  [[], 'Nothing is varied.'],
  [['length'], 'sets nothing'],
  [['length='], 'gives no values'],
  [['lenth=1,2'], 'There is no setting "lenth"'],
  [['length=1..x'], '"x" is not a number'],
  [['length=1..5:0'], 'has no step forward'],
  [['length=1..1e9:1'], 'is 1,000,000,000 values'],
  [['length=1,000,2,000'], 'Write 1000, not 1,000.'],
  [['skew=+-1'], 'has no number to start from'],
  [['heroes.*.luck=1,2'], 'Nothing matches'],
  [['length=1,2', 'Length=3'], 'is varied twice'],
  [['trader:nerve=1,2'], '"trader" is not at the table'],
  [Array(26).fill('heroes.*.might=+-1'), '104 values are varied. Vary 100 or fewer.'],
  [['seat3=random'], '"seat3" is not at the table'],
])('%j is refused', (texts, message) => {
  expect(() => axes(...texts)).toThrow(message);
});

test.each([
  [{ 'steady:nerve': 5 }, ['steady:nerve=5', 'steady:nerve=5']],
  [{ 'seat2:nerve': 5, players: 3 }, ['steady', 'steady:nerve=5', 'steady']],
  [{ 'seat1:rollouts': 9, seat1: 'search' }, ['search:rollouts=9', 'steady']],
  [{ seats: 'random' }, ['random', 'random']],
  [{ seats: 'random, steady:nerve=1, steady', 'steady:nerve': 2 }, ['random', 'steady:nerve=2', 'steady:nerve=2']],
])('%j changes who plays', (changes, bots) => {
  const variant = variantOf(dial, dialBase(), changes);
  expect([variant.bots, variant.setup.players]).toEqual([bots, bots.length]);
});

test('mixed seats cannot follow a change in the number of players', () => {
  expect(() => variantOf(dial, { ...dialBase(), bots: ['random', 'steady'] }, { players: 3 })).toThrow(
    '2 different seats',
  );
});

test("another preset keeps the base's own changes", () => {
  const { setup } = variantOf(dial, dialBase({ length: 7 }), { preset: 'uneven' });
  expect([setup.heroes.length, presentValue(dial, { setup }, 'length')]).toEqual([14, 7]);
});

test('a grid that is too large is refused after few of its setups have been built', () => {
  let built = 0;
  const base = { ...dialBase(), checkBot: () => built++ };
  expect(() => parseAxes(dial, base, ['length=+-900:1', 'steady:nerve=+-1'], 10, 1000)).toThrow('The grid has');
  expect(built).toBeLessThan(40);
});

test('values that the game refuses do not count towards the size of a grid', () => {
  expect(parseAxes(dial, dialBase(), ['stuck=+-2'], 10, 3)).toEqual([{ key: 'stuck', values: [0, 1, 2] }]);
});
