import { expect, test, vi } from 'vitest';
import { chooseSetup } from '../../../engine/setup.ts';
import { hoarding } from '../../../games/hoarding/game.ts';
import { BOARD, CARDS, copyOf, fileOf, rearranged, rowOfKind, rowsOf, withRows } from './sheets/sheets.ts';
import workshop from './workshop.tsx';

// The build makes the drawings that these import.
vi.mock('./preview.tsx', () => ({ Preview: undefined }));
vi.mock('./sheets/sheet-grid.tsx', () => ({}));

const classic = chooseSetup(hoarding);
const files = workshop.filesOf(classic);
const read = (given) => chooseSetup(hoarding, { files: given });
const cellsOf = (sheet, given = files) => (rowsOf(sheet, fileOf(given, sheet.role)) ?? []).map(({ cells }) => cells);
const spaces = [...classic.board.keys()];

test('a sheet that goes through the grid is the same game, and keeps its notes', () => {
  const text = 'My board;;\r\n# cheap on purpose;;\r\ngo;200;Start\r\nfree parking;"A; B"\r\n';
  const opened = workshop.place(workshop.filesOf(chooseSetup(hoarding, { preset: 'course' })), { name: 'x.csv', text });
  const written = withRows(opened, BOARD, cellsOf(BOARD, opened));
  expect(read(written)).toEqual(read(opened));
  expect(fileOf(written, 'board').text).toContain('# cheap on purpose');
});

test('cards and spaces still lead to the same spaces after one is put in before them', () => {
  const row = rowOfKind(BOARD, 'FreeParking', [], cellsOf(BOARD));
  const { board, cards } = read(rearranged(files, BOARD, [0, row, ...spaces.slice(1)]));
  const targets = (setup) =>
    [...setup.board, ...setup.cards].flatMap((each) => setup.board[each.space ?? each.jail]?.name ?? []);
  expect(board).toHaveLength(41);
  expect(targets({ board, cards })).toEqual(targets(classic));
});

test('a card that led to a deleted space is a problem, not a card to its neighbour', () => {
  expect(() => read(rearranged(files, BOARD, spaces.toSpliced(24, 1)))).toThrow(
    /cards.csv:3: The space's number is missing/,
  );
});

test('a new or copied row plays at once', () => {
  const rows = cellsOf(BOARD);
  const added = ['Property', 'Pay', 'Jail', 'GoToJail', 'Draw', 'FreeParking'].map((kind) =>
    rowOfKind(BOARD, kind, [], rows),
  );
  const cards = Object.keys(CARDS.kinds).map((kind) => rowOfKind(CARDS, kind, [], cellsOf(CARDS)));
  const setup = read(
    withRows(withRows(files, BOARD, [...rows, ...added, copyOf(BOARD, rows[1], rows)]), CARDS, [
      ...cellsOf(CARDS),
      ...cards,
    ]),
  );
  expect([setup.board.length, setup.cards.length]).toEqual([47, classic.cards.length + 11]);
});

test('a sheet is taken as a board or as cards by what is in it', () => {
  const empty = { board: [{ name: 'board.csv', text: '' }], cards: [{ name: 'cards.csv', text: '' }] };
  const [board, cards] = ['board', 'cards'].map((role) => fileOf(files, role).text);
  const placed = workshop.place(workshop.place(empty, { name: 'cards.csv', text: board }), {
    name: 'a.csv',
    text: cards,
  });
  expect(placed).toEqual({ board: files.board, cards: files.cards });
});

test("a setting changes its own line, and leaves the designer's notes", () => {
  const rules = { rules: [{ name: 'rules.txt', text: '# Mine\r\nstarting cash = 10 # stingy\r\n' }] };
  const changed = workshop.withSetting(workshop.withSetting(rules, 'startingCash', 99), 'trading', true);
  expect(fileOf(changed, 'rules').text).toBe('# Mine\nStarting Cash: 99 # stingy\nTrading: Yes\n');
});
