import type { LogLine } from '../engine/history.ts';
import { onceEach } from '../engine/once-each.ts';
import type { GameTypes } from '../engine/types.ts';

// Writing JSON is much of the cost of a move, so a part that goes to several places is written once, and joined on.

/** `,"key":text`, to follow another property; empty for no text. */
export function property<T>(key: keyof T & string, text: string | undefined): string {
  return text === undefined ? '' : `,"${key}":${text}`;
}

/** The JSON of an object that is not empty, with more properties. */
export function extended(whole: object, properties: string): string {
  return `${JSON.stringify(whole).slice(0, -1)}${properties}}`;
}

/** A move's lines are stored and then sent. */
export const linesText: (lines: readonly LogLine<GameTypes>[]) => string = onceEach((lines) => JSON.stringify(lines));
