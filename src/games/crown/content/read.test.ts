import icons from '@iconify-json/game-icons/icons.json' with { type: 'json' };
import { describe, expect, it } from 'vitest';
import { Match } from '../../../engine/match.ts';
import { readSave } from '../../../engine/save.ts';
import { chooseSetup, writeSetup } from '../../../engine/setup.ts';
import { RunawayTurn } from '../../../engine/table.ts';
import { crown } from '../game.ts';
import { scene } from '../testing/scene.ts';
import { selfPlay } from '../testing/self-play.ts';
import { glossaryOf } from './describe.ts';
import { gridOf } from './grid.ts';

const shipped = chooseSetup(crown);
const request = (files) => ({ files: { content: Object.entries(files).map(([name, text]) => ({ name, text })) } });
const read = (files) => chooseSetup(crown, request(files));
const card = (setup, id) => setup.cards.find((each) => each.id === id);
const extra = (name) => crown.setups.files.extras(shipped).find((file) => file.name === name).text;

function problems(files) {
  try {
    read(files);
  } catch (error) {
    return error.message.split('\n');
  }
  return [];
}

describe('the shipped content', () => {
  const { spaces, cards, characters, spells } = shipped;

  it('names only icons that exist', () => {
    expect([...spaces, ...cards, ...characters, ...spells].filter(({ icon }) => !(icon in icons.icons))).toEqual([]);
  });

  it('has rules text for every card and spell', () => {
    const words = glossaryOf(shipped);
    const texts = [...cards.map((each) => words.cardText(each)), ...spells.map((each) => words.spellText(each))];
    expect(texts.filter((text) => !/^[A-Z+].*\.$/.test(text) || /undefined/.test(text))).toEqual([]);
  });

  it('lies on a 7 by 7 grid, with each ring starting at its top left', () => {
    const { width, height, places } = gridOf(shipped);
    const at = (id) => Object.values(places[spaces.findIndex((space) => space.id === id)]);
    expect([width, height, ...['O0', 'O4', 'O23', 'M0', 'M3', 'I0', 'X'].map(at)]).toEqual([
      7,
      7,
      [0, 0],
      [4, 0],
      [0, 1],
      [1, 1],
      [4, 1],
      [2, 2],
      [3, 3],
    ]);
  });
});

describe('content files', () => {
  it('--set reaches cards and characters by id', () => {
    const setup = chooseSetup(crown, { set: { 'cards.dragon.strength': '8', 'characters.troll.strength': '5' } });
    expect([card(setup, 'dragon').strength, setup.characters.find(({ id }) => id === 'troll').strength]).toEqual([
      8, 5,
    ]);
  });

  it('an add-on adds, changes and removes, and the bots play it', () => {
    const files = {
      'more.yaml': `
cards:
  - { id: dragon, copies: 1 }
  - { id: maze, remove: true }
  - { id: axe, remove: true }
  - { id: boots, name: Boots, type: magic, copies: 5, abilities: { strength: 2 } }
spaces:
  - { id: O5b, after: O5, name: Mill, region: outer, terrain: mill, meet: { gold: 2 } }`,
    };
    const setup = read(files);
    expect([card(setup, 'dragon').strength, card(setup, 'maze'), setup.spaces[6].id, gridOf(setup).width]).toEqual([
      7,
      undefined,
      'O5b',
      9,
    ]);
    const { faults, finished, idle } = selfPlay(request(files), ['steady', 'steady'], 10);
    expect([faults, finished, idle.includes('Boots')]).toEqual([[], 10, false]);
  });

  it('a file may name the characters of more seats than the preset has', () => {
    expect(read({ 'x.yaml': 'settings: { heroes: ",,,,troll" }' }).players).toBe(5);
  });

  it('a card deleted from a written file leaves the game', () => {
    const text = writeSetup(crown, shipped).content[0].text.replace(
      /^ {2}- \{ id: wolf,.*\n|^ {2}- id: wolf\n( {4}.*\n)+/m,
      '',
    );
    expect(read({ 'crown.yaml': text }).cards).toEqual(shipped.cards.filter(({ id }) => id !== 'wolf'));
  });

  it('cards and characters go to CSV and back, and a deleted row leaves the game', () => {
    expect(read({ 'a.csv': extra('cards.csv'), 'b.csv': extra('characters.csv') })).toEqual(shipped);
    expect(card(read({ 'a.csv': extra('cards.csv').replace(/^wolf,.*\n/m, '') }), 'wolf')).toBeUndefined();
  });

  it('a spreadsheet as people type it is an add-on', () => {
    const setup = read({
      'mine.CSV': 'My cards;;\r\n\r\nID; Name ;Type;Strength;Meet\r\nDragon;;;9;\r\npie;Pie;Treasure;;life: 1\r\n',
    });
    expect([card(setup, 'dragon').strength, card(setup, 'pie').meet, setup.cards.length]).toEqual([
      9,
      [{ life: 1 }],
      shipped.cards.length + 1,
    ]);
  });

  it('the JSON Schema allows one effect in place of a list', () => {
    expect(extra('crown.schema.json')).toMatch(/"anyOf": \[\s*\{\s*"type": "array"/);
  });

  it('every problem is given with its line and a mend', () => {
    const text =
      'cards:\n  - id: dragon\n    strenght: 8\n  - id: imp\n    meet:\n      - goTo: O99\n      - { gold: 1, life: 1 }\n  - id: dargon\n    copies: 2';
    expect(problems({ 'x.yaml': text }).sort()).toEqual([
      expect.stringMatching(/^x.yaml:3: cards.dragon.strenght: .* "strength"\?$/),
      expect.stringMatching(/^x.yaml:6: .*no space "O99"/),
      expect.stringMatching(/^x.yaml:7: .*cannot have both/),
      expect.stringMatching(/^x.yaml:8: .*"dargon".* "dragon"\?$/),
    ]);
    expect(problems({ 'x.csv': 'id,strength\n\ndragon,lots' })).toEqual([
      expect.stringMatching(/^x.csv:3: cards.dragon.strength: It cannot be "lots". Give a whole number/),
    ]);
  });

  it.each([
    ['cards: [{ id: key, remove: true }]', /needs a Key, but no card is one/],
    ['spaces: [{ id: M0, crossings: null }]', /No way leads from outer/],
    ['spaces: [{ id: O8, remove: true }]', /no space "O8"/],
    ['spaces: [{ id: O1, x: 1, y: 1 }]', /no place on the grid/],
    ['cards: [{ id: wolf, strength: null }]', /needs strength/],
    ['cards: [{ id: cave, meet: { roll: { 1-3: { gold: 1 }, 3: { gold: 2 } } } }]', /overlaps/],
    ['cards: [{ id: water, abilities: { at: dessert, safe: true } }]', /"desert"/],
    ['cards: [{ id: axe, abilities: { weapon: 1, against: { dragons: 2 } } }]', /Use one of: animal, monster, dragon/],
    ['cards: [1, 2', /not valid YAML/],
    ['cards:\n  - id: wolf\n    id: ape', /:3: "id" is given twice/],
    [`cards: [{ id: imp, meet: ${'{ may: '.repeat(60)}{ gold: 1 }${' }'.repeat(60)} }]`, /nested more than/],
    ['cards: &a [*a]', /nested more than/],
    [`cards: ${'['.repeat(900_000)}`, /:1: The content is nested more than 40 deep/],
    [`a: &a 1\nb: [${'*a,'.repeat(1001)}]`, /:2: There can be at most 1000 aliases/],
    [
      `a0: &a0 {}\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} { <<: [*a${n}, *a${n}] }`).join('\n')}`,
      /aliases written out/,
    ],
    ['cards: [{ id: wolf, copies: 1 }]\n---\ncards: [{ id: ape, copies: 9 }]', /:2: A second YAML document/],
    ['cards: [{ id: wolf, name: Wolf, grey }]', /wolf.grey: There is no such field. Put text that holds a comma in/],
    ['cards: [{ id: wolf, after: { toString: 1 } }]', /to put it after/],
    [
      `a0: &a0 [x, x]\n${Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`,
      /alias/,
    ],
    [`# ${'x'.repeat(2_000_000)}`, /longer than/],
    ['- a\n'.repeat(5001), /:1: A list or mapping here has more than 5000 items/],
    ['- a\n'.repeat(5000), /no sections of content/],
    [`a:\n  b: [${'1,'.repeat(20_000)}]`, /:2: A list or mapping here/],
    [`[${'a,'.repeat(900_000)}`, /more than 200000 values/],
    ['#\n'.repeat(200_001), /more than 200000 lines/],
    [']'.repeat(150_000), /not valid YAML/],
    [`${'---\n'.repeat(200)}cards: []`, /A second YAML document/],
    ['cards: []\n---\n---\n]', /A second YAML document/],
    [`cards: [{ id: imp, meet: [${'{ gold: 1 },'.repeat(41)}] }]`, /cards.imp.meet: It lists 41. Keep to 40./],
    ['cards: [{ id: imp, meet: { gold: 100 } }]', /gold: It cannot be 100. Keep to 99./],
    ['cards: [{ id: wolf, strength: 0 }]', /It cannot be 0. Give at least 1./],
    [`cards: [{ id: wolf, name: ${'x'.repeat(61)} }]`, /name: It has 61 characters. Keep to 60./],
  ])('refuses what cannot be played: %#', (text, message) => {
    expect(problems({ 'x.yaml': text }).join('\n')).toMatch(message);
  });

  it('files that are too long together are refused', () => {
    const text = `cards: []\n# ${'x'.repeat(1_500_000)}`;
    expect(problems({ 'a.yaml': text, 'b.yaml': text })).toEqual([]);
    expect(problems({ 'a.yaml': text, 'b.yaml': text, 'c.yaml': text })[0]).toMatch(/Together the files are longer/);
  });

  it('nesting and aliases are read up to their limits', () => {
    const nested = (levels) =>
      `cards: [{ id: imp, meet: ${'{ may: '.repeat(levels)}{ gold: 1 }${' }'.repeat(levels)} }]`;
    // Each `may` is a mapping and a list.
    expect([18, 19].map((levels) => problems({ 'x.yaml': nested(levels) }).length)).toEqual([0, 1]);
    const cards = Array.from(
      { length: 1001 },
      (_, n) => `{ id: c${n}, name: C, type: event, meet: ${n ? '*a' : '&a { gold: 1 }'} }`,
    );
    expect(read({ 'x.yaml': `cards: [${cards}]` }).cards).toHaveLength(shipped.cards.length + 1001);
  });

  it('a file reads the same between document marks, and with any line ends', () => {
    const text = 'cards:\n  - id: wolf\n    copies: 9\n';
    for (const same of [`---\n${text}---\n`, text.replaceAll('\n', '\r')])
      expect(read({ 'x.yaml': same })).toEqual(read({ 'x.yaml': text }));
  });

  it('a game can be saved however rich its content makes a character', () => {
    const match = Match.start(crown, shipped, { seats: Array(4).fill({ name: 'Bot', bot: 'steady' }), seed: 1 });
    match.skip(2);
    match.state.heroes[0].gold = 2e6;
    match.skip(1);
    expect(readSave(crown, match.save()).checkpoint.snapshot.heroes[0].gold).toBeGreaterThan(1e6);
  });

  it('effects that set each other off for ever stop the turn', () => {
    const content = 'spaces: [{ id: O1, draw: 0, meet: { goTo: O3 } }, { id: O3, draw: 0, meet: { goTo: O1 } }]';
    const s = scene({ content });
    s.log = {};
    expect(() => s.land('O1')).toThrow(RunawayTurn);
  });
});
