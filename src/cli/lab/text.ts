import colours from 'picocolors';
import stringWidth from 'string-width';
import { plainText } from '../plain-text.ts';

const EIGHTHS = ' ▏▎▍▌▋▊▉';

const palette = colours.createColors(process.stdout.isTTY === true && colours.isColorSupported);
export const { bold, dim, yellow } = palette;

/** `part` is from 0 to 1. */
function bar(part: number, width: number): string {
  const eighths = Math.round(8 * width * Math.min(1, Math.max(0, part || 0)));
  return palette.cyan(`${'█'.repeat(eighths >> 3)}${EIGHTHS[eighths % 8]}`.trimEnd());
}

export function heading(title: string, note = ''): string {
  return `\n${bold(plainText(title))}${note && `  ${dim(note)}`}`;
}

/** Indented lines whose cells line up. `align` has an `l` or an `r` for each column. */
export function columns(align: string, rows: readonly (readonly string[])[]): string[] {
  const widths = [...align].map((_, at) => rows.reduce((most, row) => Math.max(most, stringWidth(row[at] ?? '')), 0));
  const padded = (cell: string, at: number): string => {
    const gap = ' '.repeat(widths[at] - stringWidth(cell));
    return align[at] === 'r' ? gap + cell : cell + gap;
  };
  return rows.map((row) => `  ${row.map(padded).join('  ')}`.trimEnd());
}

/** Ends each line with a bar of at most `width`, or of as much as the terminal has room for. */
export function withBars(lines: readonly string[], parts: readonly number[], width: number): string[] {
  const room = (process.stdout.columns || 80) - 2 - lines.reduce((most, line) => Math.max(most, stringWidth(line)), 0);
  return lines.map((line, at) => `${line}  ${bar(parts[at], Math.max(0, Math.min(width, room)))}`.trimEnd());
}
