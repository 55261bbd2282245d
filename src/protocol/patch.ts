import { isRecord } from '../engine/json.ts';

/** `[value]` replaces, `[]` removes, and an object patches the parts that it names. */
export type Patch = readonly [unknown] | readonly [] | { readonly [key: string]: Patch };

const MOST_LABELS = 4096;
const labels = new Map<string, string>();

/** `"key":`. The same few keys come again and again, and quoting one costs more than finding it. */
function labelOf(key: string): string {
  let label = labels.get(key);
  if (label === undefined) {
    if (labels.size >= MOST_LABELS) labels.clear();
    label = `${JSON.stringify(key)}:`;
    labels.set(key, label);
  }
  return label;
}

/**
 * The patch that turns one JSON value into another; undefined when they mean the same. It comes as JSON, because
 * making objects and then writing them out takes several times as long.
 */
export function diff(before: unknown, after: unknown): string | undefined {
  if (before === after) return undefined;
  if (after === undefined) return '[]';
  if (typeof after === 'boolean' || Number.isFinite(after)) return `[${after}]`;
  if (Array.isArray(after)) {
    if (Array.isArray(before) && before.length === after.length) return diffItems(before, after);
  } else if (isRecord(before) && isRecord(after) && !Array.isArray(before)) return diffProperties(before, after);
  return `[${JSON.stringify(after)}]`;
}

function diffItems(before: readonly unknown[], after: readonly unknown[]): string | undefined {
  let text: string | undefined;
  for (let at = 0; at < after.length; at++) {
    // In a list, JSON writes undefined as null.
    const part = before[at] === after[at] ? undefined : diff(before[at] ?? null, after[at] ?? null);
    if (part !== undefined) text = withPart(text, `"${at}":`, part);
  }
  return text && `${text}}`;
}

function diffProperties(before: Record<string, unknown>, after: Record<string, unknown>): string | undefined {
  const keys = Object.keys(before);
  const values = Object.values(before);
  let text: string | undefined;
  // Keys mostly come in the same order, and following it is cheaper than looking each up.
  let inStep = 0;
  for (const key in after) {
    const old = keys[inStep] === key ? values[inStep++] : ownPart(before, key);
    const value = after[key];
    const part = old === value ? undefined : diff(old, value);
    if (part !== undefined) text = withPart(text, labelOf(key), part);
  }
  for (let at = inStep; at < keys.length; at++)
    if (values[at] !== undefined && !Object.hasOwn(after, keys[at])) text = withPart(text, labelOf(keys[at]), '[]');
  return text && `${text}}`;
}

function withPart(text: string | undefined, label: string, part: string): string {
  return text === undefined ? `{${label}${part}` : `${text},${label}${part}`;
}

/** Content may name its things `constructor` or `__proto__`. */
function ownPart(whole: Record<string, unknown>, key: string): unknown {
  return Object.hasOwn(whole, key) ? whole[key] : undefined;
}

/** A changed copy that shares all that did not change. */
export function patched<T>(before: T, patch: Patch | undefined): T {
  if (patch === undefined) return before;
  if (Array.isArray(patch)) return patch[0];
  const parts = patch as Record<string, Patch>;
  if (Array.isArray(before)) return before.map((item, at) => patched(item, parts[at])) as T;
  const after = new Map(Object.entries(before as object));
  for (const [key, part] of Object.entries(parts)) {
    const value = patched(after.get(key), part);
    if (value === undefined) after.delete(key);
    else after.set(key, value);
  }
  return Object.fromEntries(after) as T;
}
