export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

/** Whether two values would mean the same as JSON: key order and undefined properties do not count. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!isRecord(a) || !isRecord(b) || Array.isArray(a) !== Array.isArray(b)) return false;
  for (const key in a) if (!sameJson(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

/** Looks no deeper than `levels`, so it is safe on data that would overflow the stack. */
export function nestsWithin(value: unknown, levels: number): boolean {
  return !isRecord(value) || (levels > 0 && Object.values(value).every((child) => nestsWithin(child, levels - 1)));
}
