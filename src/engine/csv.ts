import Papa from 'papaparse';
import { InputError, type Problem } from './problems.ts';
import type { SourceFile } from './source-file.ts';

export interface CsvRow {
  /** The line of the file on which the row starts, from 1. */
  readonly line: number;
  /** Trimmed, and without the empty cells that pad a row's end. */
  readonly cells: readonly string[];
}

const MOST_ROWS = 20_000;
const MOST_COLUMNS = 5000;
const MOST_CHARACTERS = 4_000_000;
/** Enough of a file's start to tell its separator by. */
const SAMPLE = 100_000;

// Spreadsheets run a cell that starts so as a formula, unless it is just a number.
const FORMULA = /^(?![+-]?\d+(?:\.\d+)?$)[=+\-@\t\r]/;

function cleanCell(cell: string): string {
  const trimmed = cell.trim();
  return trimmed.startsWith("'") && FORMULA.test(trimmed.slice(1)) ? trimmed.slice(1) : trimmed;
}

const PADDING = new Set(Array.from(',;\t\r\n ', (character) => character.charCodeAt(0)));

/** A spreadsheet in which whole columns were formatted is saved with a million empty rows. */
function lengthWithoutPadding(text: string): number {
  let length = text.length;
  while (length > 0 && PADDING.has(text.charCodeAt(length - 1))) length--;
  return length;
}

/** The rows that hold anything, whatever the separator and line ending. */
export function readCsv(file: SourceFile): CsvRow[] {
  const refuse = (most: number, what: string, line?: number): never => {
    const cause = `The file has more than ${most.toLocaleString('en')} ${what}.`;
    throw new InputError({ file: file.name, line, cause, mend: 'Check that it is the right file.' });
  };
  const length = lengthWithoutPadding(file.text);
  if (length > MOST_CHARACTERS) refuse(MOST_CHARACTERS, 'characters');
  // Some padding stays, to end the last row as it was written.
  const text = file.text.slice(0, length + SAMPLE).replace(/\r\n?/g, '\n');
  // Titles and notes have no separator, and would outvote the rows of a short file.
  const sample = text
    .slice(0, SAMPLE)
    .split('\n', 100)
    .filter((row) => /[,;\t|]/.test(row));
  const { delimiter } = Papa.parse(sample.join('\n'), { preview: 10, fastMode: false, skipEmptyLines: 'greedy' }).meta;
  const rows: CsvRow[] = [];
  const problems: Problem[] = [];
  let line = 1;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    // The fast mode splits the whole text before it gives the first row.
    fastMode: false,
    step({ data, errors }) {
      if (errors.length > 0) {
        const mend = 'Close the quotation marks, and double any that belong to the text.';
        problems.push({ file: file.name, line, cause: 'A quoted cell does not end properly.', mend });
      }
      const cells = data.map(cleanCell);
      while (cells.at(-1) === '') cells.pop();
      if (cells.length > MOST_COLUMNS) refuse(MOST_COLUMNS, 'columns', line);
      if (cells.length > 0 && rows.push({ line, cells }) > MOST_ROWS) refuse(MOST_ROWS, 'rows', line);
      line += data.join('').split('\n').length;
    },
  });
  if (problems.length > 0) throw new InputError(problems);
  return rows;
}

/** Text that a spreadsheet would run as a formula gets a leading apostrophe, which `readCsv` takes off again. */
export function writeCsv(rows: readonly (readonly (string | number)[])[]): string {
  return `${Papa.unparse(rows as unknown[][], { escapeFormulae: FORMULA, newline: '\n' })}\n`;
}
