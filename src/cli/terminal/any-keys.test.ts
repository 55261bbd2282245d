import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { pick, SeededRandom } from '../../engine/random.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import { playing } from './testing/fake-terminal.ts';

const KEYS =
  'Enter Enter Enter Enter Enter Up Down Left Right Home End Tab Backspace 1 2 0 - r r r n n u b l ? 龍'.split(' ');
const SIZES = [
  [80, 24],
  [160, 50],
  [40, 12],
  [3, 2],
];
const PRESSES = 600;

test.each(Object.keys(CATALOGUE))('%s plays on under random keys, in a window of any size', async (id) => {
  const random = SeededRandom.from(1);
  const game = (await CATALOGUE[id].load())((loaded) => loaded);
  const terminal = playing(game, {
    preset: game.setups.defaultPreset,
    seats: ['Ann', '李小龍', 'Cy', 'random'],
    save: false,
  });
  for (let press = 0; press < PRESSES; press++) {
    if (press % 50 === 0) terminal.resize(...pick(SIZES, random));
    terminal.press(pick(KEYS, random));
    await Promise.race([terminal.ended, setImmediate()]);
  }
  terminal.resize(80, 24);
  await terminal.shows(new RegExp(`${game.turnName} ([5-9]|\\d\\d+) `, 'i'));
  terminal.press('Ctrl-C');
  await terminal.ended;
  expect(process.exitCode).toBe(130);
});
