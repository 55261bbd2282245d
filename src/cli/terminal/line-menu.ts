import { textOf } from '../../engine/layout.ts';
import { looseKey, quote } from '../../engine/problems.ts';
import type { Command, Menu } from './front.ts';

export const WORDS_HELP = {
  heading: 'Answering',
  text: [
    'Type the number or letter of a choice, or the start of its words.',
    'These also work: board, hint, undo, back (out of a form), help and quit.',
  ].join('\n'),
};

const NOT_NOW: Readonly<Record<Command, string>> = {
  undo: 'There is nothing to undo: it goes back only to the last roll, card seen or answer of another person.',
  hint: 'There is no hint for this question.',
  back: 'There is nothing to go back to.',
};
const RESERVED = ['help', 'board', 'quit'];

/** Where a number is an amount, the choices go by letters: a to z, then aa. */
function letterOf(index: number): string {
  return `${index >= 26 ? letterOf(Math.floor(index / 26) - 1) : ''}${String.fromCharCode(97 + (index % 26))}`;
}

function tagOf<T>({ range }: Menu<T>, index: number): string {
  return range ? letterOf(index) : String(index + 1);
}

export function describeMenu<T>(menu: Menu<T>): string[] {
  const { prompt, note, range, items } = menu;
  const usual = range?.initial === undefined ? '' : ` [${range.initial}]`;
  return [
    prompt,
    ...(note ? [note] : []),
    ...(range ? [`  ${range.label}: a number from ${range.min} to ${range.max}${usual}`] : []),
    ...items.map(
      ({ label, detail, aside }, at) =>
        `  ${tagOf(menu, at)}) ${label}${detail ? ` - ${detail}` : ''}${aside ? ` [${textOf(aside).trim()}]` : ''}`,
    ),
  ];
}

function howToAnswer<T>({ range, items }: Menu<T>): string {
  if (!range) return `Type a number from 1 to ${items.length}, or help.`;
  return `Type a whole number from ${range.min} to ${range.max}${items.length > 0 ? ', a letter' : ''}, or help.`;
}

export function readAnswer<T>(menu: Menu<T>, typed: string): { readonly value: T } | { readonly refusal: string } {
  const { range, items, commands = {} } = menu;
  if (range?.initial !== undefined && typed === '') return { value: range.value(range.initial) };
  if (range && /^\p{Sc}?[+-]?(\d+|\d{1,3}(,\d{3})+)$/u.test(typed)) {
    return { value: range.value(Number(typed.replace(/[\p{Sc},]/gu, ''))) };
  }
  const tag = typed.toLowerCase().replace(/^0+|[.)]$/g, '');
  const tagged = items.find((_, at) => tagOf(menu, at) === tag);
  const word = looseKey(typed);
  const exact = tagged ?? items.find(({ label }) => label.toLowerCase() === typed.toLowerCase());
  if (exact) return exact;
  if (Object.hasOwn(NOT_NOW, word)) {
    const value = commands[word as Command];
    return value === undefined ? { refusal: NOT_NOW[word as Command] } : { value };
  }
  const isWords = /\p{L}/u.test(word) && !RESERVED.includes(word);
  const begun = isWords ? items.filter(({ label }) => looseKey(label).startsWith(word)) : [];
  if (begun.length === 1) return begun[0];
  const fault = begun.length > 1 ? 'starts more than one choice' : 'is not an answer';
  return { refusal: `${quote(typed)} ${fault}. ${howToAnswer(menu)}` };
}
