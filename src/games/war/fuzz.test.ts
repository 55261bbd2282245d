import { describe, it } from 'vitest';
import { fuzzSave, fuzzSet, fuzzWholeSetup } from '../../engine/testing/fuzz.ts';
import { war } from './game.ts';

describe('damaged input is refused, or else plays, saves and replays', () => {
  it('--set', () => fuzzSet(war, 200));
  it('--setup', () => fuzzWholeSetup(war, 200));
  it('a save', () => fuzzSave(war, 300, 300));
});
