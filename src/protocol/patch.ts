import { isRecord } from '../engine/json.ts';

/** `[value]` replaces, `[]` removes, and an object patches the parts that it names. */
export type Patch = readonly [unknown] | readonly [] | { readonly [key: string]: Patch };

function alike(before: Record<string, unknown>, after: Record<string, unknown>): boolean {
  return Array.isArray(after) ? Array.isArray(before) && before.length === after.length : !Array.isArray(before);
}

type Parts = [key: string | number, patch: Patch][];

/** Most of a view does not change, so no list is made until something has. */
function withPart(parts: Parts | undefined, key: string | number, part: Patch): Parts {
  parts?.push([key, part]);
  return parts ?? [[key, part]];
}

/** What turns one JSON value into another; undefined when they mean the same. */
export function diff(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (after === undefined) return [];
  if (!isRecord(before) || !isRecord(after) || !alike(before, after)) return [after];
  let parts: Parts | undefined;
  if (Array.isArray(after)) {
    for (let at = 0; at < after.length; at++) {
      const part = diff(before[at], after[at]);
      if (part) parts = withPart(parts, at, part);
    }
  } else {
    // Counting is much cheaper than looking each key up again, and keys seldom go.
    let unmet = 0;
    for (const key in before) if (before[key] !== undefined) unmet++;
    for (const key in after) {
      const value = after[key];
      const old = before[key] === value ? value : ownPart(before, key);
      const part = old === value ? undefined : diff(old, value);
      if (old !== undefined) unmet--;
      if (part) parts = withPart(parts, key, part);
    }
    if (unmet > 0) {
      for (const key in before)
        if (!Object.hasOwn(after, key) && before[key] !== undefined) parts = withPart(parts, key, []);
    }
  }
  return parts && Object.fromEntries(parts);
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
