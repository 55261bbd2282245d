import type { Ink } from './chart.ts';

// Colours are CSS variables, so that one drawing serves a light page and a dark one.
export const INKS = {
  main: 'var(--accent)',
  above: 'var(--pen-0)',
  below: 'var(--pen-1)',
  faint: 'var(--line-strong)',
};
export const TEXT = 'var(--ink)';
export const SOFT = 'var(--ink-soft)';
export const PAPER = 'var(--surface)';
export const HEAT = 'var(--heat, #e0872b)';
export const GRID = { stroke: 'var(--line)', strokeOpacity: 1 };
export const FONT_SIZE = 12;

const SERIES = [1, 0, 4, 2, 3, 6, 5, 7];
const DASHES = ['none', '7 3', '2 3', '10 3 2 3'];
const LETTER = 6.6;

/** The colour of a row, or of the series at this place. */
export function inkColour(ink: Ink = 'main'): string {
  return typeof ink === 'number' ? `var(--pen-${SERIES[ink % SERIES.length]})` : INKS[ink];
}

/** So that colour is not all that tells series apart. */
export function seriesDashes(at: number): string {
  return DASHES[at % DASHES.length];
}

/** Roughly, in pixels: there is no screen to measure on. */
export function widthOf(texts: readonly string[]): number {
  return LETTER * texts.reduce((most, text) => Math.max(most, text.length), 0);
}
