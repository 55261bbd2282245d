import { expect, it } from 'vitest';
import { selfPlay, selfPlayAtEveryTable } from './testing/self-play.ts';

it.each(['classic', 'standard', 'quick'])(
  '%s keeps its invariants in self-play, and every card, spell and ability acts',
  (preset) => {
    expect(selfPlayAtEveryTable(preset, 400)).toEqual({ faults: [], idle: [] });
  },
);

it('a steady bot beats three random ones', () => {
  expect(selfPlay({}, ['random', 'steady', 'random', 'random'], 20, { audits: false }).wins[1]).toBeGreaterThanOrEqual(
    18,
  );
});
