import measure from 'fast-string-truncated-width';
import { wrapAnsi } from 'fast-wrap-ansi';
import colors from 'picocolors';
import { type Line, type Tone, textOf } from '../../engine/layout.ts';
import { plainText } from '../plain-text.ts';

/** Turns a line into text that is safe to print, in colour or without. */
export type Ink = (line: Line) => string;

const { bold, dim, green, red, yellow, cyan } = colors.createColors(true);
const TONES = { strong: bold, faint: dim, good: green, bad: red, notice: yellow };
// Of the 256 colours, ones that differ from each other and can be read on both dark and light backgrounds.
const SEAT_COLOURS = [33, 202, 34, 164, 178, 37, 99, 197];
const GROUP_COLOURS = [130, 74, 169, 208, 160, 178, 35, 27, 245, 135, 37, 106];
const RESET = '\x1b[0m';

function tinted(text: string, palette: readonly number[], index: number): string {
  return `\x1b[38;5;${palette[index % palette.length]}m${text}\x1b[39m`;
}

export function toned(text: string, tone: Tone): string {
  const safe = plainText(text);
  if (typeof tone === 'string') return TONES[tone](safe);
  return 'seat' in tone ? bold(tinted(safe, SEAT_COLOURS, tone.seat)) : tinted(safe, GROUP_COLOURS, tone.group);
}

/** The colour of what can be pressed or is about to be picked. */
export function accented(text: string): string {
  return bold(cyan(plainText(text)));
}

export const inColour: Ink = (line) =>
  line.map((span) => (typeof span === 'string' ? plainText(span) : toned(span.text, span.tone))).join('');

export const inPlain: Ink = (line) => plainText(textOf(line));

/** In the terminal's cells: colour takes none, and some characters take two. */
export function widthOf(text: string): number {
  return measure(text).width;
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((width, text) => Math.max(width, widthOf(text)), 0);
}

function closed(text: string): string {
  return text.includes('\x1b') ? text + RESET : text;
}

export function wrap(text: string, width: number): string[] {
  if (widthOf(text) <= width) return [text];
  return wrapAnsi(text, Math.max(2, width), { hard: true }).split('\n').map(closed);
}

export function cut(text: string, width: number): string {
  if (widthOf(text) <= width) return text;
  if (width < 3) return '…'.slice(0, Math.max(0, width));
  const [start] = wrapAnsi(text, width - 1, { hard: true, wordWrap: false, trim: false }).split('\n', 1);
  return `${closed(start)}…`;
}

export function padded(text: string, width: number, align: 'left' | 'right' = 'left'): string {
  const blanks = ' '.repeat(Math.max(0, width - widthOf(text)));
  return align === 'left' ? text + blanks : blanks + text;
}

/** Joins blocks of rows from left to right. */
export function sideBySide(blocks: readonly (readonly string[])[], gap: string): string[] {
  const widths = blocks.map(widest);
  return Array.from({ length: Math.max(0, ...blocks.map((block) => block.length)) }, (_, row) =>
    blocks
      .map((block, at) => padded(block[row] ?? '', widths[at]))
      .join(gap)
      .trimEnd(),
  );
}

/** Splits a list into at most `count` runs of equal length, but for the last. */
export function dealt<T>(items: readonly T[], count: number): T[][] {
  const size = Math.max(1, Math.ceil(items.length / count));
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export function settingText(value: unknown): string {
  return typeof value === 'boolean' ? (value ? 'yes' : 'no') : String(value);
}
