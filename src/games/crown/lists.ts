// A turn handles dozens of lists of a few items each. V8's own methods cost more to call than these loops do to run, and
// a closure costs its function an allocation on every call, so the rules' busiest code counts through its lists.

/** V8 gives `[]` a shape for small integers until something is pushed, and code that meets both shapes is slower. */
export function emptyList<T>(): T[] {
  const items: unknown[] = [undefined];
  items.pop();
  return items as T[];
}

/** A copy of that one shape. `map` and `filter` give another once V8 has compiled their caller. */
export function listOf<T>(items: readonly T[]): T[] {
  const copy = emptyList<T>();
  for (const item of items) copy.push(item);
  return copy.slice();
}

export const NONE: readonly never[] = emptyList();

export function has<T extends object>(items: readonly T[], item: T): boolean {
  for (let at = 0; at < items.length; at++) if (items[at] === item) return true;
  return false;
}

/** Apart from `has`, since code that has compared both objects and text compares either slowly. */
export function hasWord(words: readonly string[], word: string): boolean {
  for (let at = 0; at < words.length; at++) if (words[at] === word) return true;
  return false;
}

export function remove<T extends object>(items: T[], item: T): boolean {
  let at = 0;
  while (at < items.length && items[at] !== item) at++;
  if (at === items.length) return false;
  while (++at < items.length) items[at - 1] = items[at];
  items.pop();
  return true;
}

/** Keeps the room that the list has, which setting its length would not. */
export function truncate(items: unknown[], length = 0): void {
  while (items.length > length) items.pop();
}

export function idsOf(items: readonly { readonly id: string }[]): string[] {
  return items.map((item) => item.id);
}

export function withId<T extends { readonly id: string }>(items: readonly T[], id: string): T | undefined {
  for (let at = 0; at < items.length; at++) if (items[at].id === id) return items[at];
  return undefined;
}

/** V8 compares the names of properties by identity, but text from a file or another thread letter by letter. */
export function interned<T extends string>(text: T): T {
  return Object.keys({ [text]: true })[0] as T;
}
