import { isRecord } from '../../../engine/json.ts';

/** The lists that must keep their brackets. */
const ALWAYS_LISTS: readonly string[] = ['choose', 'crossings'];

/** Writes a list of one as that one, which is how people write it. */
export function compact(value: unknown, key = ''): unknown {
  if (Array.isArray(value)) {
    return value.length === 1 && !ALWAYS_LISTS.includes(key) ? compact(value[0]) : value.map((item) => compact(item));
  }
  if (!isRecord(value)) return value;
  // A Map keeps a table's rows in order, where an object would put `6` before `2-3`.
  const entries = Object.entries(value).map(
    ([name, child]) => [/^\d+$/.test(name) ? Number(name) : name, compact(child, name)] as const,
  );
  const start = (name: string | number): number => Number.parseInt(String(name), 10);
  return new Map(key === 'roll' ? entries.sort(([a], [b]) => start(a) - start(b)) : entries);
}
