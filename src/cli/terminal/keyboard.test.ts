import { expect, test } from 'vitest';
import { Keyboard } from './keyboard.ts';

const PEOPLE = [0, 1, 2, 3];

/** The hand-overs that the room sees, for decisions written as a seat, with `?` where secret. */
function handOvers(...decisions) {
  const keyboard = new Keyboard();
  const visits = decisions.flatMap((each) => keyboard.visitsFor(Number(each[0]), each.endsWith('?'), PEOPLE));
  return [...visits, ...keyboard.release()].map(({ seat }) => seat);
}

test('the keyboard stays with a person for as long as the decisions do', () => {
  expect(handOvers('0', '0', '0?', '0', '1', '1')).toEqual([0, 1]);
});

test.each([[['2?']], [['3?']], [['0?']], [['2?', '0?']], [['2?', '3?', '0?']]])(
  'the room sees one round whoever has the secret decisions: %j',
  (secrets) => {
    expect(handOvers('1', ...secrets, '1')).toEqual([1, 2, 3, 0, 1]);
    expect(handOvers('1', ...secrets, '0')).toEqual([1, 2, 3, 0]);
    expect(handOvers('1', ...secrets)).toEqual([1, 2, 3, 0]);
  },
);

test("a secret decision in a bot's turn goes round everyone", () => {
  expect(handOvers('2?')).toEqual(PEOPLE);
});

test('only the seat that decides is not a decoy', () => {
  expect(new Keyboard().visitsFor(1, true, PEOPLE)).toEqual([
    { seat: 0, decoy: true },
    { seat: 1, decoy: false },
  ]);
});

test('two people are spared the round', () => {
  expect(new Keyboard().visitsFor(1, true, [0, 1])).toEqual([{ seat: 1, decoy: false }]);
});

test('a reply to a reply starts another round', () => {
  expect(handOvers('0', '2?', '1?', '0')).toEqual([0, 1, 2, 3, 0, 1, 2, 0]);
});
