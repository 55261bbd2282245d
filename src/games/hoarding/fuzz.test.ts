import { describe, expect, it } from 'vitest';
import { damageText, textEdits } from '../../engine/testing/damage.ts';
import { fuzzFile, fuzzSave, fuzzSet, fuzzWholeSetup, refusedOrSound } from '../../engine/testing/fuzz.ts';
import { FileRandom } from './files/randoms-file.ts';
import { hoarding } from './game.ts';
import { presets } from './presets/presets.ts';

describe('damaged input is refused, or else plays, saves and replays', () => {
  it.each(Object.entries(presets.quick.sources))('the %s file', (role, file) =>
    fuzzFile(hoarding, role, file, 150, 'quick'),
  );
  it('--set', () => fuzzSet(hoarding, 150));
  it('--setup', () => fuzzWholeSetup(hoarding, 150));
  it('a save', () => fuzzSave(hoarding, 60, 200));
});

it('a damaged file of random numbers is refused, or else rolls two dice', () => {
  refusedOrSound(
    textEdits,
    300,
    (edits) => new FileRandom({ name: 'randoms.txt', text: damageText('3 14\n15\n92 65\n', edits) }).below(),
    (roll) => expect([...Array(36).keys()]).toContain(roll),
  );
});
