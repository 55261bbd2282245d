import * as z from 'zod';
import { readCsv, writeCsv } from '../../../../engine/csv.ts';
import type { FilesByRole } from '../../../../engine/game.ts';
import { findLoosely, InputError } from '../../../../engine/problems.ts';
import type { SourceFile } from '../../../../engine/source-file.ts';
import { readBoard, writeBoardCells } from '../../../../games/hoarding/files/board-file.ts';
import { readCards, writeCardCells } from '../../../../games/hoarding/files/cards-file.ts';
import { byTag, labelOf, parseWhole, type SheetReading } from '../../../../games/hoarding/files/cells.ts';
import { cardSchema, spaceSchema } from '../../../../games/hoarding/setup/content.ts';
import { withText } from '../../../studio/draft.ts';

export type Cells = readonly string[];

/** A file whose rows are each of some kind, named in one of its cells. */
export interface Sheet {
  readonly role: string;
  readonly noun: string;
  readonly kinds: Readonly<Record<string, z.ZodObject>>;
  readonly tagAt: number;
  /** The keys of the cells that every row shows first. */
  readonly leading: readonly string[];
  readonly newKind: string;
  read(file: SourceFile): SheetReading<unknown>;
  write(rows: readonly Cells[]): string;
}

export const BOARD: Sheet = {
  role: 'board',
  noun: 'space',
  kinds: byTag(spaceSchema.options, 'type'),
  tagAt: 0,
  leading: ['type', 'name'],
  newKind: 'Property',
  read: readBoard,
  write: writeBoardCells,
};

export const CARDS: Sheet = {
  role: 'cards',
  noun: 'card',
  kinds: byTag(cardSchema.options, 'action'),
  tagAt: 2,
  leading: ['deck', 'text', 'action'],
  newKind: 'Collect',
  read: readCards,
  write: writeCardCells,
};

export function fileOf(files: FilesByRole, role: string): SourceFile {
  return files[role]?.[0] ?? { name: role, text: '' };
}

export interface Row {
  readonly line: number;
  readonly cells: Cells;
}

/** Undefined where the file is past showing as a grid. */
export function rowsOf(sheet: Sheet, file: SourceFile): Row[] | undefined {
  try {
    const { cells, lines } = sheet.read(file);
    const kinds = Object.keys(sheet.kinds);
    const tagged = (row: Cells): Cells =>
      row.with(sheet.tagAt, findLoosely(row[sheet.tagAt], kinds) ?? row[sheet.tagAt]);
    return cells.map((row, at) => ({ line: lines.get(at) ?? 0, cells: tagged(row) }));
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The sheet is written afresh, and the designer's `#` notes are kept at its end. */
export function withRows(files: FilesByRole, sheet: Sheet, rows: readonly Cells[]): FilesByRole {
  const file = fileOf(files, sheet.role);
  const notes = file.text.includes('#') ? readCsv(file).filter(({ cells }) => cells[0].startsWith('#')) : [];
  return withText(files, file.name, sheet.write(rows) + notes.map(({ cells }) => writeCsv([cells])).join(''));
}

export interface Field {
  readonly key: string;
  /** Its place in the row. */
  readonly at: number;
  readonly label: string;
  readonly schema: z.ZodType;
  /** Its place in its list, if it is one of a list's cells. */
  readonly nth?: number;
}

function shapeOf({ kinds, tagAt }: Sheet, cells: Cells): z.ZodRawShape | undefined {
  return Object.hasOwn(kinds, cells[tagAt]) ? kinds[cells[tagAt]].shape : undefined;
}

/** A row's cells by their meaning, stray ones included. Unless its length is given, a list has room for one more. */
export function fieldsOf(sheet: Sheet, cells: Cells, listLength?: number): Field[] {
  const unknown = Object.fromEntries(sheet.leading.map((key) => [key, z.string()]));
  const fields = Object.entries(shapeOf(sheet, cells) ?? unknown).flatMap(([key, schema], at): Field[] => {
    const label = labelOf(key);
    if (!(schema instanceof z.ZodArray)) return [{ key, at, label, schema: schema as z.ZodType }];
    const length = listLength ?? Math.max(0, cells.length - at) + 1;
    return Array.from({ length }, (_, nth) => ({ key, at: at + nth, label, nth, schema: schema.element as z.ZodType }));
  });
  const stray = [...cells.keys()].filter((at) => at >= fields.length && cells[at] !== '');
  return [...fields, ...stray.map((at) => ({ key: 'stray', at, label: 'stray cell', schema: z.never() }))];
}

export function isSound({ schema, nth, at }: Field, cells: Cells): boolean {
  const text = cells[at] ?? '';
  if (nth !== undefined && at >= cells.length) return true;
  return schema.safeParse(schema instanceof z.ZodNumber ? parseWhole(text) : text).success;
}

export function withCell(cells: Cells, at: number, text: string): Cells {
  return Array.from({ length: Math.max(cells.length, at + 1) }, (_, each) =>
    each === at ? text : (cells[each] ?? ''),
  );
}

const STARTING_VALUES: Readonly<Record<string, number>> = {
  salary: 200,
  price: 100,
  houseCost: 50,
  hotelCost: 50,
  rent: 10,
  houseRent: 40,
  hotelRent: 500,
  amount: 50,
  sentence: 3,
  fee: 50,
  steps: 3,
  factor: 2,
  perHouse: 25,
  perHotel: 100,
};

function valueIn(sheet: Sheet, cells: Cells, key: string): string | undefined {
  const at = Object.keys(shapeOf(sheet, cells) ?? {}).indexOf(key);
  return at < 0 ? undefined : cells[at];
}

/** A row of this kind that keeps what it can of `old`, and takes the rest from a row like it, so that it plays at once. */
export function rowOfKind(sheet: Sheet, kind: string, old: Cells, rows: readonly Cells[]): Cells {
  const like = rows.findLast((row) => row[sheet.tagAt] === kind) ?? [];
  const lastSet = Math.max(-1, ...rows.map((row) => parseWhole(valueIn(sheet, row, 'setId') ?? '') ?? -1));
  const own: Record<string, string> = {
    setId: String(lastSet + 1),
    idInSet: '0',
    name: `New ${sheet.noun}`,
    text: 'A new card.',
  };
  return Object.entries(sheet.kinds[kind].shape).flatMap(([key, schema], at) => {
    if (at === sheet.tagAt) return [kind];
    if (schema instanceof z.ZodArray) return like.slice(at);
    const usual = schema instanceof z.ZodString ? 'Deck' : String(STARTING_VALUES[key] ?? 0);
    return [valueIn(sheet, old, key) ?? own[key] ?? like[at] ?? usual];
  });
}

/** A copy of a row. A property's takes the next id in its set. */
export function copyOf(sheet: Sheet, cells: Cells, rows: readonly Cells[]): Cells {
  const field = fieldsOf(sheet, cells).find(({ key }) => key === 'idInSet');
  if (field === undefined) return cells;
  const set = rows.filter((row) => valueIn(sheet, row, 'setId') === valueIn(sheet, cells, 'setId'));
  return cells.with(field.at, String(1 + Math.max(...set.map((row) => parseWhole(row[field.at] ?? '') ?? 0))));
}

const SPACE_NUMBERS = ['jail', 'space'];

/**
 * Puts rows in a new order, in which a number stands for the old row at that place. Spaces and cards name spaces by
 * number, so those numbers follow their spaces; one whose space has gone is emptied, and shows as a problem.
 */
export function rearranged(files: FilesByRole, sheet: Sheet, order: readonly (number | Cells)[]): FilesByRole {
  const cellsIn = (each: Sheet): Cells[] | undefined =>
    rowsOf(each, fileOf(files, each.role))?.map(({ cells }) => cells);
  const old = cellsIn(sheet) ?? [];
  const rows = order.map((row) => (typeof row === 'number' ? old[row] : row));
  if (sheet !== BOARD) return withRows(files, sheet, rows);
  const renumber = (each: Sheet) => (cells: Cells) => {
    const at = fieldsOf(each, cells).find(({ key }) => SPACE_NUMBERS.includes(key))?.at ?? -1;
    const space = parseWhole(cells[at] ?? '');
    if (space === undefined || !(space in old) || order[space] === space) return cells;
    return cells.with(at, order.includes(space) ? String(order.indexOf(space)) : '');
  };
  const moved = withRows(files, BOARD, rows.map(renumber(BOARD)));
  const cards = cellsIn(CARDS) ?? [];
  const renumbered = cards.map(renumber(CARDS));
  return renumbered.some((cells, at) => cells !== cards[at]) ? withRows(moved, CARDS, renumbered) : moved;
}
