/** The first option with the greatest worth, if that is above the bar. */
export function bestAbove<T>(options: readonly T[], bar: number, worth: (option: T) => number): T | null {
  let found: T | null = null;
  let most = bar;
  for (let at = 0; at < options.length; at++) {
    const value = worth(options[at]);
    if (value <= most) continue;
    most = value;
    found = options[at];
  }
  return found;
}

export function best<T>(options: readonly T[], worth: (option: T) => number): T {
  return bestAbove(options, Number.NEGATIVE_INFINITY, worth) ?? options[0];
}
