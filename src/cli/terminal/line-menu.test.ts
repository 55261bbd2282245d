import { expect, test } from 'vitest';
import { describeMenu, readAnswer } from './line-menu.ts';

const items = (...labels) => labels.map((label) => ({ label, value: label }));
const menu = { prompt: 'Well?', items: items('Roll the dice', 'Buy it', 'Build'), commands: { hint: 'a hint' } };
const auction = { prompt: 'Bid?', items: items('Drop out'), range: { label: 'Bid', min: 1, max: 2000, value: Number } };

test.each([
  ['2', 'Buy it'],
  ['02.', 'Buy it'],
  ['r', 'Roll the dice'],
  ['BUY', 'Buy it'],
  ['hint', 'a hint'],
])('%s picks %s', (typed, value) => {
  expect(readAnswer(menu, typed).value).toBe(value);
});

test.each([
  ['bu', 'starts more than one choice'],
  ['0', 'from 1 to 3'],
  ['4', 'from 1 to 3'],
  ['', 'from 1 to 3'],
  ['undo', 'nothing to undo'],
])('"%s" is refused', (typed, reason) => {
  expect(readAnswer(menu, typed).refusal).toContain(reason);
});

test('beside a range, a number is an amount and the choices go by letters', () => {
  expect(describeMenu(auction)).toEqual(['Bid?', '  Bid: a number from 1 to 2000', '  a) Drop out']);
  const values = ['1', '$1,200', 'A', 'drop', '1.5'].map((typed) => readAnswer(auction, typed).value);
  expect(values).toEqual([1, 1200, 'Drop out', 'Drop out', undefined]);
});
