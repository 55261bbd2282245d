import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { boardPages, drawBoard } from './board-view.ts';
import { inColour, inPlain } from './text.ts';

const room = (height, width = 80) => ({ width, height, ink: inPlain });
const tableOf = (rows, more = {}) => ({
  type: 'table',
  columns: [{ heading: 'Name' }, { heading: 'Cash', align: 'right' }],
  rows: rows.map((row) => row.map((cell) => [String(cell)])),
  ...more,
});
const numbered = (count) => Array.from({ length: count }, (_, at) => [`Row ${at}`, at]);

test('columns line up round wide characters', () => {
  const table = tableOf([
    ['李小龍', 5],
    ['Zoë🎲', 1500],
  ]);
  expect(drawBoard([table], room(24))).toEqual(['Name    Cash', '李小龍     5', 'Zoë🎲   1500']);
});

test('a long, narrow table stands side by side only when it is too tall', () => {
  expect(drawBoard([tableOf(numbered(4))], room(5))).toHaveLength(5);
  expect(drawBoard([tableOf(numbered(4))], room(3))).toEqual([
    'Name   Cash   Name   Cash',
    'Row 0     0   Row 2     2',
    'Row 1     1   Row 3     3',
  ]);
});

test('the first page of a board too tall shows the rows from its focus on, round the ring', () => {
  const [first, ...rest] = boardPages([tableOf(numbered(40), { focus: 38 })], room(4, 20));
  expect(first).toEqual(['Name    Cash', 'Row 38    38', 'Row 39    39', 'Row 0      0']);
  expect(new Set([first, ...rest].flat()).size).toBe(41);
});

test('no row is wider than the room, whatever the text', () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'word', ' ', '龍', '🎲', 'é', '\x1b', '\n'), maxLength: 60 });
  const line = fc.array(fc.record({ text, tone: fc.constantFrom('good', { seat: 9 }, { group: 20 }) }), {
    maxLength: 2,
  });
  const property = (lines, width) => {
    const cells = lines.map((each, at) => ({ x: at % 3, y: Math.floor(at / 3), lines: [each] }));
    const panels = [
      { type: 'lines', lines },
      { ...tableOf([]), rows: lines.map((each) => [each, each]) },
      { type: 'grid', width: 3, height: 3, cells },
    ];
    for (const row of drawBoard(panels, { width, height: 10, ink: inColour })) {
      expect(stringWidth(row)).toBeLessThanOrEqual(width);
      expect(stripVTControlCharacters(row)).not.toMatch(/\p{Cc}/u);
    }
  };
  fc.assert(fc.property(fc.array(line, { maxLength: 9 }), fc.integer({ min: 20, max: 120 }), property), { seed: 1 });
});
