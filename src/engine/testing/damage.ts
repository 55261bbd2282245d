import fc from 'fast-check';
import { isRecord } from '../json.ts';

// Damage is a short list of edits, so that a failure prints what was done and not a whole file.

const NUMBERS = [0, 1, 2, 3, 5, 7, 12, 40, 99, 100, -1, -7, 0.5, 2001, 1e6, 1e9, 1e12, 1e15, 2 ** 53, 1e300];
const WORDS = ['', ' ', 'yes', 'No', 'all', 'null', 'NaN', '1e999', '-0', '0x10', '1,000', '$5', '=1+1', 'é龍🎲'];
const BUILT_IN = ['__proto__', 'constructor', 'toString', 'length'];
const MARKS = [...',;\t\n\r"\':=#-*&![]{}|>.%\0\x1b\ufeff', '..', '+-', ': ', '{ toString: 1 }', '[[]]', '<<: '];

/** Something that a person might type for a value, rightly or not. */
export const anyWord: fc.Arbitrary<string> = fc.oneof(
  { arbitrary: fc.constantFrom(...NUMBERS.map(String)), weight: 3 },
  fc.constantFrom(...WORDS, ...BUILT_IN, 'x'.repeat(700)),
);
const place = fc.noBias(fc.nat(2 ** 30));

function edited(text: string, pattern: RegExp, at: number, change: (part: string, all: string[]) => string): string {
  const all = text.match(pattern) ?? [];
  let seen = 0;
  return text.replace(pattern, (part) => (seen++ === at % all.length ? change(part, all) : part));
}

const TEXT_EDITS = {
  number: (text, at, _from, word) => edited(text, /\d+/g, at, () => word),
  word: (text, at, _from, word) => edited(text, /\w+/g, at, () => word),
  otherWord: (text, at, from) => edited(text, /[a-z]\w*/gi, at, (_part, all) => all[from % all.length]),
  mark: (text, at, from) => edited(text, /\b/g, at, () => MARKS[from % MARKS.length]),
  dropMark: (text, at) => edited(text, /\W/g, at, () => ''),
  dropLine: (text, at) => edited(text, /.*\n/g, at, () => ''),
  copyLine: (text, at, from) => edited(text, /.*\n/g, at, (line, all) => line + all[from % all.length]),
  cut: (text, at) => text.slice(0, at % (text.length + 1)),
} satisfies Record<string, (text: string, at: number, from: number, word: string) => string>;

type TextEdit = readonly [how: keyof typeof TEXT_EDITS, at: number, from: number, word: string];

export const textEdits: fc.Arbitrary<TextEdit[]> = fc.array(
  fc.tuple(fc.constantFrom('number', ...(Object.keys(TEXT_EDITS) as TextEdit[0][])), place, place, anyWord),
  { minLength: 1, maxLength: 2 },
);

export function damageText(text: string, edits: readonly TextEdit[]): string {
  return edits.reduce((sofar, [how, ...rest]) => TEXT_EDITS[how](sofar, ...rest), text);
}

type Path = readonly string[];

function pathsIn(data: unknown, path: Path = []): Path[] {
  if (!isRecord(data)) return [];
  return Object.entries(data).flatMap(([key, child]) => [[...path, key], ...pathsIn(child, [...path, key])]);
}

/** Each kind of field is as likely as any other, however long the list that holds it. */
export function anyPath(data: unknown): fc.Arbitrary<Path> {
  const kinds = new Map<string, Path[]>();
  for (const path of pathsIn(data)) {
    const kind = path.join('.').replace(/\d+/g, '');
    if (!kinds.get(kind)?.push(path)) kinds.set(kind, [path]);
  }
  const lists = [...kinds.values()];
  return fc
    .tuple(place, place)
    .map(([kind, at]) => lists[kind % lists.length].at(at % lists[kind % lists.length].length) ?? []);
}

const ODD_VALUES = [null, true, [], {}, [[]], { toString: 1 }, ...WORDS, ...BUILT_IN];

const JSON_EDITS = {
  /** Keeps the type, so that it gets past the schema more often. */
  alter(value, choice) {
    if (typeof value === 'number') return NUMBERS[choice % NUMBERS.length];
    if (Array.isArray(value)) return [[], value.slice(1), [...value, value[0] ?? 0], value.toReversed()][choice % 4];
    return typeof value === 'string' ? [value.slice(1), value + value, 'constructor'][choice % 3] : !value;
  },
  replace: (_value, choice) => ODD_VALUES[choice % ODD_VALUES.length],
  remove: () => undefined,
} satisfies Record<string, (value: unknown, choice: number) => unknown>;

type JsonEdit = readonly [how: keyof typeof JSON_EDITS, path: Path, choice: number];

export function jsonEdits(data: unknown): fc.Arbitrary<JsonEdit[]> {
  const how = fc.constantFrom('alter', 'alter', 'alter', 'alter', 'replace', 'remove');
  return fc.array(fc.tuple(how, anyPath(data), place), { minLength: 1, maxLength: 2 });
}

function editedAt(data: unknown, [how, [step, ...rest], choice]: JsonEdit): unknown {
  if (step === undefined) return JSON_EDITS[how](data, choice);
  if (!isRecord(data)) return data;
  return Object.assign(Array.isArray(data) ? [] : {}, data, { [step]: editedAt(data[step], [how, rest, choice]) });
}

export function damageJson(data: unknown, edits: readonly JsonEdit[]): string {
  return JSON.stringify(edits.reduce(editedAt, data));
}
