import type { Metric } from '../engine/metrics.ts';
import type { Estimate } from './statistics.ts';

/** `12,345`, or with decimals `12,345.6`. `Intl` would add 20 ms to a command's start. */
export function figure(value: number, decimals = 0): string {
  if (!Number.isFinite(value)) return '?';
  const [whole, fraction] = Math.abs(value).toFixed(decimals).split('.');
  const digits = `${whole.replace(/\B(?=(\d{3})+$)/g, ',')}${fraction === undefined ? '' : `.${fraction}`}`;
  return value < 0 && /[1-9]/.test(digits) ? `-${digits}` : digits;
}

export function percent(share: number, decimals = 1): string {
  return `${figure(100 * share, decimals)}%`;
}

/** `1 game`, `12,345 games`. */
export function countOf(count: number, noun: string): string {
  return `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;
}

/** As many decimals as it takes to tell an interval's ends apart, and no more. */
export function decimalsFor({ low, high }: Estimate, scale = 1): number {
  const width = (high - low) * scale;
  return width > 0 ? Math.min(3, Math.max(0, Math.ceil(-Math.log10(width / 4)))) : 0;
}

/** A metric's value in its own unit. */
export function metricFigure({ shape, unit }: Pick<Metric, 'shape' | 'unit'>, value: number, decimals: number): string {
  if (shape === 'share' || shape === 'rate') return percent(value, decimals);
  const digits = figure(value, decimals);
  if (unit === '$') return digits.replace(/^-?/, '$&$$');
  return unit === '%' ? `${digits}%` : digits;
}
