import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diff, patched } from './patch.ts';

const wire = (value) => (value === undefined ? undefined : JSON.parse(JSON.stringify(value)));
const patchFor = (before, after) => JSON.parse(diff(before, after) ?? 'null') ?? undefined;
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, 0, 1, -0.5, '', 'a"', true),
    fc.array(tie('json'), { maxLength: 3 }),
    fc.dictionary(fc.constantFrom('a', '"', '0', 'length', 'constructor', '__proto__'), tie('json')).map(wire),
  ),
}));

test('a patch sent as JSON turns any value into any other, and leaves the first as it was', () => {
  fc.assert(
    fc.property(json, json, (before, after) => {
      const kept = wire(before);
      expect(diff(after, wire(after))).toBeUndefined();
      expect(sorted(patched(before, patchFor(before, after)))).toBe(sorted(after));
      expect(sorted(before)).toBe(sorted(kept));
    }),
    { seed: 7, numRuns: 3000 },
  );
});

test('a patch names only what changed, and the rest is shared', () => {
  const before = { spaces: [{ owner: 1 }, { owner: 2 }], debt: 5, trade: undefined };
  const patch = patchFor(before, { spaces: [{ owner: 1 }, { owner: 3 }] });
  expect(patch).toEqual({ spaces: { 1: { owner: [3] } }, debt: [] });
  expect(patched(before, patch).spaces[0]).toBe(before.spaces[0]);
});

test('values that JSON cannot hold arrive as JSON would write them', () => {
  const after = { list: [undefined, 2], far: Number.POSITIVE_INFINITY };
  const before = { list: [1, 2], far: 1 };
  expect(patched(before, patchFor(before, after))).toStrictEqual(wire(after));
});

function sorted(value) {
  return JSON.stringify(value, (_, part) =>
    part && typeof part === 'object' && !Array.isArray(part) ? Object.fromEntries(Object.entries(part).sort()) : part,
  );
}
