import { expect, test } from 'vitest';
import { TOKENS } from './yaml-colours.ts';

const coloured = (line) =>
  [...line.matchAll(TOKENS)].map(
    ({ 0: text, groups }) => `${Object.keys(groups).find((name) => groups[name])} ${text}`,
  );

test.each([
  ['  - { id: O1, draw: 2 } # a field', ['key id', 'key draw', 'comment # a field']],
  ['text: "Beware: # of teeth"', ['key text', 'string "Beware: # of teeth"']],
  ["name: Ada's hat, or Bob's", ['key name']],
  ['link: http://example.com/#top', ['key link']],
  ['# name: gone', ['comment # name: gone']],
])('%s is coloured by its keys, quoted strings and comments', (line, expected) => {
  expect(coloured(line)).toEqual(expected);
});
