import { describe, it } from 'vitest';
import { fuzzFile, fuzzSave, fuzzSet, fuzzWholeSetup } from '../../engine/testing/fuzz.ts';
import { presetSetup } from './content/presets.ts';
import { writeSheet } from './content/spreadsheet.ts';
import { crown } from './game.ts';

// Short, and with many copies of its cards, so that what is damaged comes into play.
const ADD_ON = `settings: { heroes: "troll,wizard", trophyPoints: 3, rounds: 40 }
spaces:
  - { id: O5b, after: O5, name: Mill, region: outer, terrain: mill, draw: 2, meet: { gold: 2 } }
characters:
  - id: troll
    lives: 2
    abilities: [{ use: &boon { pay: 1, do: { strength: 1 } }, once: true }, { carry: 2 }]
cards:
  - { id: maze, remove: true }
  - { id: dragon, strength: 4, copies: 60, meet: *boon }
  - { id: boots, name: Boots, type: magic, copies: 60, abilities: { weapon: 2, against: { dragon: 3 } } }
  - id: well
    name: Well
    type: place
    copies: 200
    charges: 3
    meet:
      roll:
        1: [{ life: -1 }, { goTo: O3 }]
        2-3: { choose: [{ label: Drink, do: { heal: 2 } }, { label: Dive, do: { toad: 3 } }] }
        4: { everyone: others, do: { missTurns: 1 } }
        5+: { if: { gold: 1 }, do: { shop: { axe: 1 } }, else: { fight: { name: Eel, strength: 2 } } }
spells:
  - { id: snare, name: Snare, copies: 40, when: start, target: space, do: { trap: 2, do: { gold: -1 } } }
`;

describe('damaged input is refused, or else plays, saves and replays', () => {
  it('YAML', () => fuzzFile(crown, 'content', { name: 'more.yaml', text: ADD_ON }, 100));
  it.each(['cards', 'characters'])('a sheet of %s', (sheet) =>
    fuzzFile(crown, 'content', { name: 'sheet.csv', text: writeSheet(presetSetup('quick'), sheet) }, 40),
  );
  it('--set', () => fuzzSet(crown, 60));
  it('--setup', () => fuzzWholeSetup(crown, 60));
  it('a save', () => fuzzSave(crown, 40, 60));
});
