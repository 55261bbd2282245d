import { type CsvRow, readCsv, writeCsv } from '../../../engine/csv.ts';
import { findLoosely, InputError, type Problem, quote } from '../../../engine/problems.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { type SpaceSpec, spaceSchema } from '../setup/content.ts';
import { MOST_SPACES } from '../setup/limits.ts';
import { byTag, padded, parseWhole, readRow, type SheetReading, startsWith, tidied, writeRow } from './cells.ts';

const ROWS = byTag(spaceSchema.options, 'type');
const TYPES = Object.keys(ROWS);
const COUNT = 'Number of Spaces';
const ROWS_ABOVE_HEADER = 20;
const HEADER = [
  'Type',
  'Set Id',
  'Intraset Id',
  'Name',
  'Property Cost',
  'House Cost',
  'Hotel Cost',
  'Rent',
  'Rent with House',
  'Rent With Hotel',
];
const ANY_ORDER = `For columns in another order, use all these headings: ${HEADER.join(', ')}.`;

/** Under a partial header, cells are read by their position, which would silently swap two amounts. */
function misplacedAmounts({ line, cells }: CsvRow, file: string): Problem[] {
  const amounts = HEADER.slice(HEADER.indexOf('Property Cost'));
  const at = cells.findIndex((cell, column) => ![undefined, HEADER[column]].includes(findLoosely(cell, amounts)));
  return at < 0 ? [] : [{ file, line, cause: `${quote(cells[at])} is not in its usual column.`, mend: ANY_ORDER }];
}

function countProblems({ line, cells }: CsvRow, spaces: number, file: string): Problem[] {
  const stated = cells[1] ?? '';
  if (parseWhole(stated) === spaces) return [];
  const cause = `The number of spaces is given as ${parseWhole(stated) ?? quote(stated)}, but ${spaces} are listed.`;
  return [{ file, line, cause, mend: 'Correct the number, or add or take out rows.' }];
}

/** A header with all our headings says where each column is, and which others hold only notes. */
function inOurOrder(rows: readonly CsvRow[]): readonly CsvRow[] {
  const headingsIn = ({ cells }: CsvRow): (string | undefined)[] => cells.map((cell) => findLoosely(cell, HEADER));
  const header = rows.slice(0, ROWS_ABOVE_HEADER).find((row) => HEADER.every((ours) => headingsIn(row).includes(ours)));
  if (header === undefined) return rows;
  const headings = headingsIn(header);
  const houses = (column: number): number => Number(/\d+/.exec(header.cells[column])?.[0] ?? 0);
  const moreRents = [...headings.keys()].filter(
    (column) => !headings[column] && /rent|house/i.test(header.cells[column]),
  );
  const columns = [...HEADER.map((ours) => headings.indexOf(ours)), ...moreRents.sort((a, b) => houses(a) - houses(b))];
  return rows.flatMap((row) => {
    if (row.line < header.line) return row;
    const cells = [...columns.map((column) => row.cells[column] ?? ''), ...row.cells.slice(headings.length)];
    while (cells.at(-1) === '') cells.pop();
    return cells.length > 0 ? { line: row.line, cells } : [];
  });
}

export function readBoard(source: SourceFile): SheetReading<SpaceSpec> {
  const file = source.name;
  const all = inOurOrder(tidied(readCsv(source)));
  const isHeading = (row: CsvRow): boolean => startsWith(row, HEADER[0]) || startsWith(row, COUNT);
  // Whatever stands above the first header or space is a title.
  const first = all.findIndex((row) => startsWith(row, HEADER[0]) || findLoosely(row.cells[0], TYPES));
  if (first < 0) {
    const mend = `Start each row with its type, as in "Go,200,Start". ${ANY_ORDER}`;
    throw new InputError({ file, line: 1, cause: 'The file lists no spaces.', mend });
  }
  const rows = all.slice(first).filter((row) => !isHeading(row));
  if (rows.length > MOST_SPACES) {
    const { line } = rows[MOST_SPACES];
    throw new InputError({ file, line, cause: `There are ${rows.length} spaces.`, mend: `Keep to ${MOST_SPACES}.` });
  }
  const count = all.find((row) => startsWith(row, COUNT));
  const problems = count ? countProblems(count, rows.length, file) : [];
  if (isHeading(all[first])) problems.push(...misplacedAmounts(all[first], file));
  const value = rows.map(({ line, cells }): SpaceSpec => {
    const complain = (cause: string, mend: string): void => void problems.push({ file, line, cause, mend });
    const type = findLoosely(cells[0], TYPES);
    if (type !== undefined) return readRow(cells, ROWS[type], complain);
    complain(`There is no type of space ${quote(cells[0])}.`, `Use one of: ${TYPES.join(', ')}.`);
    return { type: 'FreeParking', name: cells[0] };
  });
  const cells = rows.map((row) => row.cells);
  return { value, cells, lines: new Map(rows.map(({ line }, at) => [at, line])), problems };
}

export function writeBoardCells(rows: readonly (readonly (string | number)[])[]): string {
  const moreRents = Math.max(0, ...rows.map((row) => (row[0] === 'Property' ? row.length - HEADER.length : 0)));
  const header = [...HEADER, ...Array.from({ length: moreRents }, (_, at) => `Rent with ${at + 2} Houses`)];
  return writeCsv(padded([[COUNT, rows.length], [], [], header, ...rows]));
}

export function writeBoard(board: readonly SpaceSpec[]): string {
  return writeBoardCells(board.map((space) => writeRow(space, ROWS[space.type])));
}
