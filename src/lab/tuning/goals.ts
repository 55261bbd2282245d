import { InputError, quote } from '../../engine/problems.ts';
import { parseNumber } from '../../engine/settings.ts';
import type { Measure, Reading } from '../readings.ts';
import { exactText, isFraction, withWord } from '../units.ts';

/** A figure, and the range in which it should lie. */
export interface Goal extends Measure {
  /** Infinite where the goal has no such end. */
  readonly least: number;
  readonly most: number;
}

/** `met` has the whole 95% interval within the goal; `near` has the figure there, but not all its interval. */
export type Standing = 'met' | 'near' | 'missed';

const FORMS = 'Write it as median=80, median=70..90, "seats<1%" or "seat1>20%"; a shell needs the quotes.';
const USUAL_PART = 0.05;
const USUAL_POINTS = 0.01;

function amountIn(text: string, word: string, { unit }: Measure, inPercent: boolean): number {
  const digits = word.replace(/\s*(%|points?|[a-z]+s)\s*$|^\s*\$|,(?=\d{3}\b)/gi, '');
  const value = parseNumber(digits);
  if (value === undefined || !Number.isFinite(value)) {
    throw new InputError({ cause: `In the goal ${quote(text)}, ${quote(word)} is not a number.`, mend: FORMS });
  }
  if (!isFraction(unit)) return value;
  if (value > 0 && value < 1 && !inPercent) {
    const mend = `Write ${value}% or ${Number((100 * value).toPrecision(9))}%, whichever you mean.`;
    throw new InputError({ cause: `In the goal ${quote(text)}, ${value} could be a share or a percentage.`, mend });
  }
  return value / 100;
}

function boundsOf(text: string, sign: string, rest: string, measure: Measure): [least: number, most: number] {
  const inPercent = /%|point/i.test(rest);
  const amount = (word: string, otherwise = Number.NaN): number =>
    word.trim() === '' && !Number.isNaN(otherwise) ? otherwise : amountIn(text, word, measure, inPercent);
  const [middle, margin] = rest.split(/\+\/?-|±/);
  if (!isFraction(measure.unit) && measure.unit.name !== '%' && middle.includes('%')) {
    throw new InputError({ cause: `${measure.key} is not a percentage.`, mend: 'Give a plain number.' });
  }
  if (sign.startsWith('<')) return [-Infinity, amount(rest)];
  if (sign.startsWith('>')) return [amount(rest), Infinity];
  const range = /^(.*?)\.\.(.*)$/.exec(rest);
  if (range) return [amount(range[1], -Infinity), amount(range[2], Infinity)];
  const centre = amount(middle);
  // Nobody wants seats to be less even than they might be.
  if (measure.unit.kind === 'points' && margin === undefined) return [-Infinity, centre];
  const part = isFraction(measure.unit) ? undefined : Math.abs(centre);
  let reach = part === undefined ? USUAL_POINTS : USUAL_PART * part;
  if (margin !== undefined) reach = amount(margin) * (part !== undefined && margin.includes('%') ? part / 100 : 1);
  return [centre - reach, centre + reach];
}

/** Reads a goal such as `median=80`, `median=80+-2`, `mean=70..90` or `unfinished<1%`. */
export function parseGoal(text: string, find: (word: string) => Measure): Goal {
  const parts = /^([^<>=]+)([<>]=?|==?)(.+)$/.exec(text);
  if (parts === null) throw new InputError({ cause: `${quote(text)} is not a goal.`, mend: FORMS });
  const measure = find(parts[1].trim());
  const [from, to] = boundsOf(text, parts[2], parts[3], measure);
  const [floor, ceiling] = isFraction(measure.unit)
    ? [0, 1]
    : [measure.unit.kind === 'turns' ? 0 : -Infinity, Infinity];
  const [least, most] = [from <= floor ? -Infinity : from, to >= ceiling ? Infinity : to];
  if (Math.max(least, floor) >= Math.min(most, ceiling)) {
    const mend = 'Games only estimate a figure, so give it a range to lie in, as in "unfinished<0.1%".';
    throw new InputError({ cause: `The goal ${quote(text)} leaves no room.`, mend });
  }
  if (Number.isFinite(least) || Number.isFinite(most)) return { ...measure, least, most };
  throw new InputError({ cause: `Every setup meets the goal ${quote(text)}.`, mend: 'Narrow it, or leave it out.' });
}

/** `76 to 84 turns`, `under 1%`. */
export function goalText({ least, most, unit }: Goal): string {
  const [from, to] = [least, most].map((bound) => exactText(unit, bound));
  if (most === Infinity) return `over ${withWord(unit, from)}`;
  return `${least === -Infinity ? 'under' : `${from} to`} ${withWord(unit, to)}`;
}

export function standingOf({ least, most }: Goal, reading: Reading | undefined): Standing {
  if (reading === undefined || reading.value < least || reading.value > most) return 'missed';
  return reading.low >= least && reading.high <= most ? 'met' : 'near';
}

export function worstStanding(goals: readonly Goal[], readings: readonly (Reading | undefined)[]): Standing {
  const standings = goals.map((goal, at) => standingOf(goal, readings[at]));
  return (['missed', 'near'] as const).find((worst) => standings.includes(worst)) ?? 'met';
}

/** How far inside the goal the search aims, so that fresh games agree. */
function slackOf({ least, most, unit }: Goal): number {
  if (Number.isFinite(most - least)) return (most - least) / 2;
  const bound = Number.isFinite(most) ? most : least;
  if (!isFraction(unit)) return 0.1 * Math.abs(bound) || 0.1;
  if (unit.kind === 'points') return 0.4 * bound;
  const room = Math.min(bound, 1 - bound);
  return Math.min(0.3 * room, Math.max(0.025, 0.1 * room));
}

/** 0 where the search aims, 1 at the goal's edge, and more beyond it. */
export function missOf(goal: Goal, value: number): number {
  const slack = slackOf(goal);
  return Math.max(0, value - (goal.most - slack), goal.least + slack - value) / slack;
}

/** How many games would show plainly on which side of the goal's edge a figure lies, going by these. */
export function gamesToJudge(goal: Goal, reading: Reading | undefined, games: number): number {
  if (reading === undefined) return 0;
  const { value, low, high } = reading;
  const [above, below] = [Math.abs(goal.most - value), Math.abs(value - goal.least)];
  // A median's interval can end at the median by luck.
  const reach = Math.max(above < below ? high - value : value - low, (high - low) / 3);
  const wanted = Math.max(Math.min(above, below), slackOf(goal) / 2) / 1.5;
  return Number.isFinite(reach) ? games * (reach / wanted) ** 2 : 4 * games;
}
