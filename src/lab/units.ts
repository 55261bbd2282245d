import type { Metric } from '../engine/metrics.ts';
import { decimalsFor, figure, metricFigure, percent } from './figures.ts';
import type { Estimate } from './statistics.ts';

/** A share, and a gap between shares in points, both run from 0 to 1 and are shown times 100. */
export interface Unit {
  readonly kind: 'share' | 'points' | 'turns' | 'amount';
  /** Such as `battles` or `$`. */
  readonly name?: string;
}

export const SHARE: Unit = { kind: 'share' };
export const POINTS: Unit = { kind: 'points' };

export function turnsUnit(turnName: string): Unit {
  return { kind: 'turns', name: `${turnName}s` };
}

export function metricUnit({ shape, unit }: Metric): Unit {
  return shape === 'share' || shape === 'rate' ? SHARE : { kind: 'amount', name: unit };
}

export function isFraction({ kind }: Unit): boolean {
  return kind === 'share' || kind === 'points';
}

/** The unit of a difference between two figures. */
export function gapUnit(unit: Unit): Unit {
  return unit.kind === 'share' ? POINTS : unit;
}

/** Enough decimals to tell the interval's ends apart. */
export function decimalsIn(unit: Unit, estimate: Estimate): number {
  if (isFraction(unit)) return Math.max(1, decimalsFor(estimate, 100));
  const { value, low, high } = estimate;
  if ([value, low, high].every((each) => each % 1 === 0)) return 0;
  return low === high ? 2 : decimalsFor(estimate);
}

/** One number of decimals for a column of figures. */
export function usualDecimals(unit: Unit, estimates: readonly Estimate[]): number {
  const each = estimates.filter(({ value }) => value !== 0).map((estimate) => decimalsIn(unit, estimate));
  return each.sort()[(each.length - 1) >> 1] ?? 0;
}

/** `12.5%`, `$40`, or a bare number where the unit is a word. */
export function numberIn(unit: Unit, value: number, decimals: number): string {
  if (unit.kind === 'share') return percent(value, decimals);
  if (unit.kind === 'points') return figure(100 * value, decimals);
  return metricFigure({ shape: 'mean', unit: unit.name }, value, decimals);
}

/** The word that follows a number, if any does. */
export function unitWord({ kind, name = '' }: Unit): string {
  if (kind === 'points') return 'points';
  return name === '$' || name === '%' ? '' : name;
}

/** A number as `numberIn` writes it, and its unit's word. */
export function withWord(unit: Unit, number: string): string {
  const isOne = unit.kind !== 'amount' && /^[+-]?1$/.test(number);
  return `${number} ${unitWord(unit).slice(0, isOne ? -1 : undefined)}`.trimEnd();
}

/** `12.5%`, `80 turns`, `1.2 points`. */
export function valueText(unit: Unit, estimate: Estimate): string {
  return withWord(unit, numberIn(unit, estimate.value, decimalsIn(unit, estimate)));
}

/** `78 to 82`, or for a difference `-2 to +3`. */
export function intervalText(
  unit: Unit,
  estimate: Estimate,
  signed = false,
  decimals = decimalsIn(unit, estimate),
): string {
  const end = (value: number): string => signedNumber(unit, value, decimals, signed);
  return `${end(estimate.low)} to ${end(estimate.high)}`;
}

export function signedNumber(unit: Unit, value: number, decimals: number, signed = true): string {
  const text = numberIn(unit, value, decimals);
  return signed && value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

/** `80 turns (78 to 82)`. */
export function estimateText(unit: Unit, estimate: Estimate): string {
  return `${valueText(unit, estimate)} (${intervalText(unit, estimate)})`;
}

/** A number that was given and not measured, such as a goal or a tick: as many decimals as it has. */
export function exactText(unit: Unit, value: number, signed = false): string {
  const shown = Number((isFraction(unit) ? 100 * value : value).toPrecision(6));
  return signedNumber(unit, value, Math.min(4, `${shown}`.split('.')[1]?.length ?? 0), signed);
}
