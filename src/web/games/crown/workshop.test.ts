import { expect, test, vi } from 'vitest';
import { chooseSetup } from '../../../engine/setup.ts';
import { crown } from '../../../games/crown/game.ts';
import workshop from './workshop.tsx';

// The build makes the drawings that these import.
vi.mock('./map/map.tsx', () => ({}));
vi.mock('./space-dialog.tsx', () => ({}));

const classic = chooseSetup(crown, { preset: 'classic' });
const files = workshop.filesOf(classic);
const read = (given) => chooseSetup(crown, { files: given });

test('a setting changes one line of the file', () => {
  const changed = workshop.withSetting(files, 'rounds', 12);
  expect(changed.content?.[0].text).toBe(files.content[0].text.replace('rounds: 0', 'rounds: 12'));
});

test.each([
  'settings:\r\n  # short\r\n  rounds: 5\r\n\r\n# mine\r\n  fate: true\r\ncards: []\r\n',
  'settings: { rounds: 5,\n  fate: true }\ncards: []',
  '{ "settings": { "rounds": 5, "fate": true } }',
])('the form shows and changes the setting that an add-on has the last word on: %j', (text) => {
  const opened = workshop.place(files, { name: 'a b;c.yaml', text });
  expect(workshop.settingsIn(opened)).toEqual(read(opened).settings);
  expect(read(workshop.withSetting(opened, 'rounds', 9)).settings).toEqual({
    ...classic.settings,
    rounds: 9,
    fate: true,
  });
  expect(opened.content?.map(({ name }) => name)).toEqual(['crown.yaml', 'a-b-c.yaml']);
});

test('a whole game takes the place of all the files, and gets settings if it has none', () => {
  const text = files.content[0].text.replace(/^settings:\n(?: .*\n)+/m, '');
  const opened = workshop.place(workshop.place(files, { name: 'more.yaml', text: 'cards: []' }), {
    name: 'x.yaml',
    text,
  });
  expect(opened).toEqual({ content: [{ name: 'crown.yaml', text }] });
  expect(workshop.settingsIn(opened)).toEqual(read(opened).settings);
  expect(read(workshop.withSetting(opened, 'rounds', 9)).settings.rounds).toBe(9);
});
