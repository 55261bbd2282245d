import fc from 'fast-check';
import { expect, it } from 'vitest';
import { DeedSet } from './deed-set.ts';

it.each([1, 31, 32, 33, 64, 65, 200])(
  'a set among %d deeds lists what was put in, by rank, and so does a copy',
  (size) => {
    const all = Array.from({ length: size }, (_, rank) => ({ rank }));
    const changes = fc.array(fc.tuple(fc.nat(size - 1), fc.boolean()), { size: 'medium' });
    const holds = fc.property(changes, (puts) => {
      const [set, copy] = [new DeedSet(all), new DeedSet(all)];
      for (const [rank, isIn] of puts) set.put(rank, isIn);
      copy.copyFrom(set);
      const last = new Map(puts);
      const expected = all.filter(({ rank }) => last.get(rank));
      expect(set.toArray()).toEqual(expected);
      for (const { rank } of all) set.put(rank, true);
      expect([set.toArray(), copy.toArray()]).toEqual([all, expected]);
    });
    fc.assert(holds, { seed: 1 });
  },
);
