import { describe, expect, it } from 'vitest';
import { selfPlay, selfPlayAtEveryTable } from './testing/self-play.ts';

const HOUR = 3_600_000;

describe.each(['classic', 'standard', 'quick'])('%s', { timeout: HOUR }, (preset) => {
  it('20,000 games of 2 to 6 players keep the invariants, and every card, spell and ability acts', () => {
    expect(selfPlayAtEveryTable(preset, 20_000)).toEqual({ faults: [], idle: [] });
  });

  it('four steady bots finish at least 99% of games', () => {
    expect(selfPlay({ preset }, Array(4).fill('steady'), 2000, { audits: false }).finished).toBeGreaterThanOrEqual(
      1980,
    );
  });

  it('one steady bot beats three random ones at least 90% of the time', () => {
    expect(
      selfPlay({ preset }, ['steady', 'random', 'random', 'random'], 400, { audits: false }).wins[0],
    ).toBeGreaterThanOrEqual(360);
  });
});
