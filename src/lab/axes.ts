import type { Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { InputError, looseKey, quote } from '../engine/problems.ts';
import { namesOf, parseAssignment, parseNumber, parseSwitch, type SettingValue, valueAt } from '../engine/settings.ts';
import type { Changes } from '../engine/setup.ts';
import type { GameTypes } from '../engine/types.ts';
import { figure } from './figures.ts';
import { type Base, playableVariant, presentValue } from './variants.ts';

/** One thing to vary, and the values that it may take. */
export interface Axis {
  readonly key: string;
  /** In rising order, if all are numbers. */
  readonly values: readonly SettingValue[];
}

const MOST_VALUES = 1000;
const MOST_RANGES = 100;

const FORMS = 'Write KEY=A,B,C or KEY=FROM..TO or KEY=FROM..TO:STEP, or KEY=+-N for either side of its present value.';

export function isNumeric({ values }: Axis): boolean {
  return values.every((value) => typeof value === 'number');
}

/** The changes at one point of a grid, given as a place on each axis. */
export function changesAt(axes: readonly Axis[], point: readonly number[]): Changes {
  return Object.fromEntries(axes.map(({ key, values }, at) => [key, values[point[at]]]));
}

export function gridSize(axes: readonly Axis[]): number {
  return axes.reduce((size, { values }) => size * values.length, 1);
}

/** Every point, with the last axis moving fastest. */
export function gridPoints(axes: readonly Axis[]): number[][] {
  const extend = (points: number[][], { values }: Axis): number[][] =>
    points.flatMap((point) => values.map((_, at) => [...point, at]));
  return axes.reduce(extend, [[]]);
}

function roundStep(span: number, steps: number, whole: boolean): number {
  const least = Math.max(span / steps, whole ? 1 : Number.MIN_VALUE);
  const scale = 10 ** Math.floor(Math.log10(least));
  const round = [1, 2, 2.5, 5, 10].map((step) => step * scale);
  return round.find((step) => step >= least * (1 - 1e-9) && (!whole || step % 1 === 0)) ?? least;
}

/** Rounded, so that three steps of 0.1 come to 0.3. */
const tidy = (value: number): number => Number(value.toFixed(10));

function stepsOf(text: string, from: number, to: number, step: number): number[] {
  if (!(step > 0)) throw new InputError({ cause: `${quote(text)} has no step forward.`, mend: 'Give a step above 0.' });
  const count = Math.floor((to - from) / step + 1e-9) + 1;
  if (count <= MOST_VALUES) return Array.from({ length: count }, (_, at) => tidy(from + at * step));
  const mend = `Take larger steps, for ${figure(MOST_VALUES)} values or fewer.`;
  throw new InputError({ cause: `${quote(text)} is ${figure(count)} values.`, mend });
}

function numbersIn(text: string, words: readonly (string | undefined)[]): (number | undefined)[] {
  return words.map((word) => {
    const value = word === undefined ? undefined : parseNumber(word);
    if (word === undefined || Number.isFinite(value)) return value;
    throw new InputError({ cause: `In ${quote(text)}, ${quote(word)} is not a number.`, mend: FORMS });
  });
}

function rangeValues(text: string, [, ...words]: RegExpExecArray, steps: number): number[] {
  const [one = 0, other = 0, step] = numbersIn(text, words);
  const [from, to] = [Math.min(one, other), Math.max(one, other)];
  if (step !== undefined) return stepsOf(text, from, to, step);
  return [...stepsOf(text, from, to, roundStep(to - from || 1, steps, !words.join().includes('.'))), to];
}

function nearbyValues(text: string, [, size, percent, given]: RegExpExecArray, now: unknown, steps: number): number[] {
  if (typeof now !== 'number')
    throw new InputError({ cause: `${quote(text)} has no number to start from.`, mend: FORMS });
  const [amount = 0, stepGiven] = numbersIn(text, [size, given]);
  const reach = Math.abs(percent ? (now * amount) / 100 : amount);
  const whole = now % 1 === 0 && (percent !== undefined || !size.includes('.'));
  const offsets = stepsOf(text, 0, reach, stepGiven ?? roundStep(2 * reach || 1, steps, whole));
  return offsets.flatMap((offset) => [tidy(now - offset), tidy(now + offset)]);
}

function listedValues(text: string, list: string, now: SettingValue | undefined): SettingValue[] {
  if (typeof now === 'number' && /(^|,)\s*[1-9]\d{0,2},0\d\d(,|$)/.test(list)) {
    throw new InputError({ cause: `In ${quote(text)}, commas part the values.`, mend: 'Write 1000, not 1,000.' });
  }
  const typed = (word: string): SettingValue =>
    (typeof now === 'boolean' ? parseSwitch(word) : typeof now === 'string' ? word : parseNumber(word)) ?? word;
  return list.split(',').flatMap((word) => (word.trim() === '' ? [] : [typed(word.trim())]));
}

/** The keys that `*` stands for: each item of a list or table that has the rest of the path. */
function expand(data: unknown, key: string): string[] {
  const path = key.split('.');
  const star = path.indexOf('*');
  if (star < 0) return [key];
  const parent = valueAt(data, path.slice(0, star));
  const items = Object.entries(isRecord(parent) ? parent : {});
  const uses = new Map<string, number>();
  for (const [, item] of items)
    for (const name of new Set(namesOf(item).map(looseKey))) uses.set(name, (uses.get(name) ?? 0) + 1);
  const next = path[star + 1];
  return items.flatMap(([place, item]) => {
    const hasNext =
      isRecord(item) && (next === '*' || Object.keys(item).some((own) => looseKey(own) === looseKey(next ?? '')));
    if (next !== undefined && !hasNext) return [];
    const name = namesOf(item).findLast((each) => uses.get(looseKey(each)) === 1 && /^\p{L}[^.:=,*]*$/u.test(each));
    return expand(data, path.with(star, Array.isArray(parent) ? (name ?? place) : place).join('.'));
  });
}

function keysOf<G extends GameTypes>(base: Base<G>, text: string): string[] {
  const [pattern] = parseAssignment(text);
  const keys = expand(base.setup, pattern);
  if (keys.length > 0) return keys;
  throw new InputError({ cause: `Nothing matches ${quote(pattern)}.`, mend: 'Check the path.' });
}

/** An axis whose values the game has not yet been asked about. */
interface Draft extends Axis {
  /** For a `+-` range, which may run past what the game allows, and stops there. */
  readonly around?: { readonly text: string; readonly now: number; allows(value: SettingValue): boolean };
}

function requireValues(text: string, values: SettingValue[]): SettingValue[] {
  if (values.length > 0) return values;
  throw new InputError({ cause: `${quote(text)} gives no values.`, mend: FORMS });
}

function draftOf<G extends GameTypes>(game: Game<G>, base: Base<G>, key: string, text: string, steps: number): Draft {
  const [, list] = parseAssignment(text);
  const range = /^([^.,:/]*(?:\.\d+)?)\s*\.{2,3}(?!\/)([^:]*)(?::(.*))?$/.exec(list);
  const nearby = /^(?:\+\/?-|±)([^%:]*)(%)?(?::(.*))?$/.exec(list);
  const now = presentValue(game, base, key);
  let values: SettingValue[];
  if (nearby) values = nearbyValues(text, nearby, now, steps);
  else values = range ? rangeValues(text, range, steps) : listedValues(text, list, now);
  const allows = (value: SettingValue): boolean => playableVariant(game, base, { [key]: value }) !== undefined;
  const draft = {
    key,
    values: requireValues(text, [...new Set(values)]),
    around: nearby ? { text, now: Number(now), allows } : undefined,
  };
  if (isNumeric(draft)) draft.values.sort((a, b) => Number(a) - Number(b));
  return draft;
}

/** How many values lie between the game's limits, which are found by halving, since each try builds a whole setup. */
function countAllowed({ values, around }: Draft): number {
  if (around === undefined) return values.length;
  const allowedOf = (outward: readonly SettingValue[]): number => {
    let [allowed, most] = [0, outward.length];
    while (allowed < most) {
      const middle = (allowed + most) >> 1;
      if (around.allows(outward[middle])) allowed = middle + 1;
      else most = middle;
    }
    return allowed;
  };
  const below = values.filter((value) => Number(value) < around.now).reverse();
  return allowedOf(below) + allowedOf(values.slice(below.length));
}

function requireFewCells(drafts: readonly Draft[], mostCells: number): void {
  if (gridSize(drafts) <= mostCells) return;
  let cells = 1;
  for (const [at, draft] of drafts.entries()) {
    cells *= countAllowed(draft);
    if (cells <= mostCells) continue;
    const cause = `The grid has ${at + 1 < drafts.length ? 'at least ' : ''}${figure(cells)} cells.`;
    const mend = `Take fewer values, for ${figure(mostCells)} cells or fewer, or let tune search the ranges.`;
    throw new InputError({ cause, mend });
  }
}

function axisOf({ key, values, around }: Draft): Axis {
  return { key, values: around ? requireValues(around.text, values.filter(around.allows)) : values };
}

/**
 * Reads ranges such as `decks=1,2,4`, `startingCash=500..3000:250` and `characters.*.lives=+-1`. One that gives no
 * step takes round steps, about this many. Each value of a `+-` range is tried on the game, which is slow, so
 * the limits are checked first.
 */
export function parseAxes<G extends GameTypes>(
  game: Game<G>,
  base: Base<G>,
  texts: readonly string[],
  steps: number,
  mostCells = Number.POSITIVE_INFINITY,
): Axis[] {
  if (texts.length === 0)
    throw new InputError({ cause: 'Nothing is varied.', mend: FORMS.replace('Write', 'Give --vary') });
  const ranges = texts.flatMap((text) => keysOf(base, text).map((key) => ({ key, text })));
  if (ranges.length > MOST_RANGES) {
    throw new InputError({ cause: `${ranges.length} values are varied.`, mend: `Vary ${MOST_RANGES} or fewer.` });
  }
  const seen = new Set<string>();
  const drafts = ranges.map(({ key, text }) => {
    const name = key.split('.').map(looseKey).join('.');
    if (seen.has(name)) throw new InputError({ cause: `${quote(key)} is varied twice.`, mend: 'Give it one range.' });
    seen.add(name);
    return draftOf(game, base, key, text, steps);
  });
  requireFewCells(drafts, mostCells);
  const axes = drafts.map(axisOf);
  // The count is wrong only for a game that allows values beyond one that it refuses.
  requireFewCells(axes, mostCells);
  return axes;
}
