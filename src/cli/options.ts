import { randomInt } from 'node:crypto';
import { InvalidArgumentError } from 'commander';

export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER): (text: string) => number {
  return (text) => {
    const value = /^\d[\d_]*(e\d+)?$|^\d{1,3}(,\d{3})+$/.test(text) ? Number(text.replace(/[_,]/g, '')) : Number.NaN;
    if (value >= min && value <= max) return value;
    const upTo = max === Number.MAX_SAFE_INTEGER ? 'up' : `to ${max}`;
    throw new InvalidArgumentError(`Give a whole number from ${min} ${upTo}.`);
  };
}

export function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

export function commaList(text: string): string[] {
  return text.split(',').map((item) => item.trim());
}

/** Short enough to type again. */
export function freshSeed(): number {
  return randomInt(1_000_000_000);
}
