import * as z from 'zod';
import type { CsvRow } from '../../../engine/csv.ts';
import { looseKey, type Problem, quote } from '../../../engine/problems.ts';
import { MOST_SPACES } from '../setup/limits.ts';

/** What a file gave, with a stand-in for each part that could not be read, so that the rest can still be checked. */
export interface Reading<T> {
  readonly value: T;
  /** Where each part came from, by its key or its place in the list. */
  readonly lines: ReadonlyMap<string | number, number>;
  readonly problems: readonly Problem[];
}

/** A list read from a sheet, with each item's cells as typed and in our order, for an editor to show. */
export interface SheetReading<T> extends Reading<T[]> {
  readonly cells: readonly (readonly string[])[];
}

export type Complain = (cause: string, mend: string) => void;

// `1500`, `$1,500`, `1 500` and `1500.00` are one number. `1.500` could be either of two, and is refused.
const WHOLE_NUMBER = /^([+-]?)\$?\s*(\d+|[1-9]\d{0,2}(?:[,'\s]\d{3})+)(?:[.,]00?)?\s*\$?$/;
// How a spreadsheet shows a large one.
const WITH_EXPONENT = /^[+-]?\d+(?:\.\d+)?e\+?\d+$/i;

export function parseWhole(typed: string): number | undefined {
  const text = typed.normalize('NFKC').replace('−', '-');
  const [, sign, digits] = WHOLE_NUMBER.exec(text) ?? [];
  if (digits !== undefined) return Number(sign + digits.replace(/\D/g, '')) + 0;
  return WITH_EXPONENT.test(text) && Number.isInteger(Number(text)) ? Number(text) + 0 : undefined;
}

/** Reads a number that the schema accepts, or complains and returns one that it would. */
export function readWhole(text: string, label: string, schema: z.ZodNumber, complain: Complain): number {
  const value = parseWhole(text);
  const [min, max] = [schema.minValue ?? 0, schema.maxValue ?? 0];
  if (value !== undefined && value >= min && value <= max) return value;
  const cause = text === '' ? `The ${label} is missing.` : `The ${label} cannot be ${quote(text)}.`;
  complain(cause, `Give a whole number from ${min} to ${max.toLocaleString('en')}.`);
  return Math.max(min, 0);
}

function readText(text: string, label: string, schema: z.ZodString, complain: Complain): string {
  if (text === '') complain(`The ${label} is missing.`, 'Fill in that cell.');
  else if (!schema.safeParse(text).success) {
    complain(`The ${label} is too long.`, `Keep it to ${schema.maxLength} characters.`);
  }
  return text;
}

const LABELS: Readonly<Record<string, string>> = {
  houseRent: 'rent with a house',
  hotelRent: 'rent with a hotel',
  moreHouseRents: 'rent with more houses',
  rents: 'rent',
  diceMultiples: 'multiple of the dice',
  jail: "Jail's number",
  space: "space's number",
  steps: 'number of steps',
  perHouse: 'amount per house',
  perHotel: 'amount per hotel',
};

export function labelOf(key: string): string {
  return LABELS[key] ?? key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** Reads a row whose cells are in the order of the schema's keys. */
export function readRow<S extends z.ZodObject>(cells: readonly string[], schema: S, complain: Complain): z.output<S> {
  const left = [...cells];
  const entries = Object.entries(schema.shape).map(([key, field]) => {
    const label = labelOf(key);
    if (field instanceof z.ZodArray) {
      if (left.splice(MOST_SPACES).length > 0) complain('The row lists too many rents.', `Keep to ${MOST_SPACES}.`);
      return [key, left.splice(0).map((text) => readWhole(text, label, field.element as z.ZodNumber, complain))];
    }
    const text = left.shift() ?? '';
    if (field instanceof z.ZodLiteral) return [key, field.value];
    return [
      key,
      field instanceof z.ZodString ? readText(text, label, field, complain) : readWhole(text, label, field, complain),
    ];
  });
  const extra = left.find((text) => text !== '');
  if (extra !== undefined) {
    const labels = Object.keys(schema.shape).map(labelOf).join(', ');
    complain(`The cell ${quote(extra)} is one too many.`, `This row takes only: ${labels}.`);
  }
  return Object.fromEntries(entries);
}

/** The cells that `readRow` reads back. */
export function writeRow(item: Readonly<Record<string, unknown>>, { shape }: z.ZodObject): (string | number)[] {
  return Object.keys(shape).flatMap((key) => item[key] as string | number | number[]);
}

/** The members of a union by their tags, such as each type of space. */
export function byTag<S extends z.ZodObject>(options: readonly S[], tag: string): Record<string, S> {
  return Object.fromEntries(options.map((option) => [option.shape[tag].value, option]));
}

export function startsWith({ cells }: CsvRow, heading: string): boolean {
  return looseKey(cells[0]) === looseKey(heading);
}

/** A sheet that starts some columns in, or has notes that begin with `# `, means the same without them. */
export function tidied(rows: readonly CsvRow[]): CsvRow[] {
  const kept = rows.filter(({ cells }) => !/^#(\s|$)/.test(cells[0]));
  const margin = kept.reduce((least, { cells }) => Math.min(least, cells.findIndex(Boolean)), Number.POSITIVE_INFINITY);
  return kept.map(({ line, cells }) => ({ line, cells: cells.slice(margin) }));
}

export function padded(rows: readonly (readonly (string | number)[])[]): (string | number)[][] {
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => [...row, ...Array(width - row.length).fill('')]);
}
