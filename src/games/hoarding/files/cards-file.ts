import { readCsv, writeCsv } from '../../../engine/csv.ts';
import { findLoosely, InputError, type Problem, quote } from '../../../engine/problems.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { type CardSpec, cardSchema } from '../setup/content.ts';
import { MOST_CARDS } from '../setup/limits.ts';
import { byTag, padded, readRow, type SheetReading, tidied, writeRow } from './cells.ts';

const ROWS = byTag(cardSchema.options, 'action');
const ACTIONS = Object.keys(ROWS);
const HEADER = ['Deck', 'Text', 'Action', 'Value', 'Second Value'];

/** Where each of our columns is, if this row is a header. */
function columnsIn(cells: readonly string[]): number[] | undefined {
  const headings = cells.map((cell) => findLoosely(cell, HEADER));
  const columns = HEADER.map((heading) => headings.indexOf(heading));
  return columns.slice(0, 3).includes(-1) ? undefined : columns;
}

export function readCards(source: SourceFile): SheetReading<CardSpec> {
  const file = source.name;
  const all = tidied(readCsv(source));
  // Whatever stands above the header is a title.
  const headerAt = all.findIndex(({ cells }) => columnsIn(cells));
  const header = all[headerAt]?.cells ?? HEADER;
  const columns = columnsIn(header) ?? [];
  const rows = all.slice(headerAt + 1).filter(({ cells }) => !columnsIn(cells));
  if (rows.length > MOST_CARDS) {
    const { line } = rows[MOST_CARDS];
    throw new InputError({ file, line, cause: `There are ${rows.length} cards.`, mend: `Keep to ${MOST_CARDS}.` });
  }
  const problems: Problem[] = [];
  const ordered = rows.map(({ cells }) => [
    ...columns.map((column) => cells[column] ?? ''),
    ...cells.slice(header.length),
  ]);
  const value = rows.map(({ line }, at): CardSpec => {
    const complain = (cause: string, mend: string): void => void problems.push({ file, line, cause, mend });
    const cells = ordered[at];
    const [deck, text, written] = cells;
    const action = findLoosely(written, ACTIONS);
    if (action !== undefined) return readRow(cells, ROWS[action], complain);
    if (cells.slice(3).some((cell) => findLoosely(cell, ACTIONS))) {
      complain('The action is not in its column.', 'Put text that holds a comma in quotation marks.');
    } else if (written === '') complain('The action is missing.', `Give the cells ${HEADER.join(', ')}.`);
    else complain(`There is no action ${quote(written)}.`, `Use one of: ${ACTIONS.join(', ')}.`);
    return { deck, text, action: 'JailPass' };
  });
  return { value, cells: ordered, lines: new Map(rows.map(({ line }, at) => [at, line])), problems };
}

export function writeCardCells(rows: readonly (readonly (string | number)[])[]): string {
  return writeCsv(padded([HEADER, ...rows]));
}

export function writeCards(cards: readonly CardSpec[]): string {
  return writeCardCells(cards.map((card) => writeRow(card, ROWS[card.action])));
}
