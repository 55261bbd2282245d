import { stringify } from 'yaml';
import * as z from 'zod';
import { type CsvRow, readCsv, writeCsv } from '../../../engine/csv.ts';
import { findLoosely, InputError, looseKey, type Problem, quote, suggest } from '../../../engine/problems.ts';
import { parseSwitch } from '../../../engine/settings.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { MOST_PROBLEMS } from './checks.ts';
import { compact } from './compact.ts';
import { type Content, ENTRY_SCHEMAS } from './entries.ts';
import { type Layer, parseYaml } from './layer.ts';

const SHEETS = ['cards', 'characters', 'spells'] as const;
export type SheetName = (typeof SHEETS)[number];

/** A row that starts so says that the sheet replaces its section, so that deleting a row removes an entry. */
const COMPLETE = 'Complete list';

function fieldsOf(sheet: SheetName): Record<string, z.ZodType> {
  return { ...ENTRY_SCHEMAS[sheet].shape, remove: z.boolean() };
}

export function writeSheet(content: Content, sheet: SheetName): string {
  const columns = Object.keys(ENTRY_SCHEMAS[sheet].shape);
  const cellOf = (value: unknown): string | number => {
    if (value === undefined) return '';
    if (typeof value === 'string' || typeof value === 'number') return value;
    return stringify(compact(value), { collectionStyle: 'flow', lineWidth: 0, aliasDuplicateObjects: false }).trim();
  };
  const rows = content[sheet].map((entry: Record<string, unknown>) => columns.map((column) => cellOf(entry[column])));
  const title = [`${COMPLETE}: ${sheet} that are not here are not in the game. Delete this row to make an add-on.`];
  return writeCsv([[...title, ...columns.slice(1).fill('')], columns, ...rows]);
}

/** The kind of entry that has the most of these columns; among equals, the one whose ids the rows name. */
function sheetFor(header: readonly string[], ids: readonly string[], base: Content, file: string): SheetName {
  const fit = (sheet: SheetName): number => {
    const columns = header.filter((cell) => findLoosely(cell, Object.keys(fieldsOf(sheet)))).length;
    const known = new Set(base[sheet].map(({ id }) => looseKey(id)));
    return 4 * columns + (ids.some((id) => known.has(looseKey(id))) ? 2 : 0) + (looseKey(file).includes(sheet) ? 1 : 0);
  };
  return SHEETS.reduce((best, sheet) => (fit(sheet) > fit(best) ? sheet : best));
}

/** A cell that does not fit its column is passed on as it is, for the schema to report. */
function readCell(text: string, field: z.ZodType, file: string): unknown {
  const inner = field instanceof z.ZodOptional || field instanceof z.ZodDefault ? field.unwrap() : field;
  if (inner instanceof z.ZodString) return text;
  if (inner instanceof z.ZodEnum) return findLoosely(text, inner.options.map(String)) ?? text;
  if (inner instanceof z.ZodBoolean) return parseSwitch(text) ?? text;
  if (inner instanceof z.ZodNumber) return /^[+-]?\d+([.,]0{1,2})?$/.test(text) ? Number.parseInt(text, 10) : text;
  // People leave out the outer brackets.
  const yaml = /^[[{-]/.test(text) || text.includes('\n') ? text : text.includes(':') ? `{ ${text} }` : `[${text}]`;
  // With no aliases, a sheet can hold no more values than it has characters.
  return parseYaml({ name: file, text: yaml }, 0).value;
}

export function sheetLayer(source: SourceFile, base: Content): Layer {
  const { name: file } = source;
  const isTitle = ({ cells }: CsvRow): boolean => looseKey(cells.join('')).startsWith(looseKey(COMPLETE));
  const all = readCsv(source);
  const headerAt = all.findIndex(({ cells }) => cells.some((cell) => looseKey(cell) === 'id'));
  if (headerAt < 0) {
    const mend = 'Give it a header row such as: id,name,type,copies,strength';
    throw new InputError({
      file,
      line: all[0]?.line ?? 1,
      cause: 'No column is headed "id".',
      mend,
    });
  }
  const header = all[headerAt];
  const rows = all.slice(headerAt + 1).filter((row) => !isTitle(row));
  const idColumn = header.cells.findIndex((cell) => looseKey(cell) === 'id');
  const sheet = sheetFor(
    header.cells,
    rows.map(({ cells }) => cells[idColumn] ?? ''),
    base,
    file,
  );
  const fields = fieldsOf(sheet);
  const keys = header.cells.map((cell) => findLoosely(cell, Object.keys(fields)));
  const problems: Problem[] = [];
  for (const [at, cell] of header.cells.entries()) {
    const fault = (cause: string, mend: string): number => problems.push({ file, line: header.line, cause, mend });
    if (keys[at] === undefined && cell !== '' && !/^(note|comment|remark)s?$/i.test(cell)) {
      fault(`${sheet} have no column ${quote(cell)}.`, suggest(cell, Object.keys(fields)));
    } else if (keys[at] !== undefined && keys.indexOf(keys[at]) < at)
      fault(`There are two columns ${quote(cell)}.`, 'Remove one.');
  }
  const readRow = ({ line, cells }: CsvRow): Record<string, unknown> => {
    const entry: Record<string, unknown> = {};
    for (const [at, text] of cells.entries()) {
      const key = keys[at];
      if (text !== '' && !header.cells[at]) {
        const mend = 'Name its column, or put a cell that holds the separator in quotation marks.';
        problems.push({ file, line, cause: `${quote(text)} stands under no heading.`, mend });
      }
      try {
        if (key !== undefined && text !== '') entry[key] = readCell(text, fields[key], file);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        problems.push({ ...error.problems[0], line, cause: `${key}: ${error.problems[0].cause}` });
      }
    }
    return entry;
  };
  const entries = rows.map((row) => (problems.length < MOST_PROBLEMS ? readRow(row) : {}));
  if (problems.length > 0) throw new InputError(problems);
  return {
    file,
    data: { replaces: all.some(isTitle) ? [sheet] : [], [sheet]: entries },
    lineOf: ([, at]) => (typeof at === 'number' ? rows[at] : header).line,
  };
}
