import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { chooseSetup, writeSetup } from '../engine/setup.ts';
import { crown } from '../games/crown/game.ts';
import { hoarding } from '../games/hoarding/game.ts';
import { run, scratchFolder } from './testing/run.ts';

// A formula, then codes that clear the screen (in both forms), ring the bell and turn the text round.
const TRICK = '=1\x1b[2J\x9b2J\x07\u202e';
const UNSAFE = /[^\P{Cc}\n]|\u202e/u;

function withTricks(game) {
  const marked = (key, value) => (['name', 'text', 'label'].includes(key) ? TRICK + value.slice(0, 40).trim() : value);
  return JSON.parse(JSON.stringify(chooseSetup(game)), marked);
}

const BOT = 'export default ({ usual }) => usual;';
const LAB = '--games 8 --max-turns 60 --seed 1 --workers 1';

test.each([
  [hoarding, 'board.*.price', 'turnLimit=9'],
  [crown, 'characters.*.lives', 'rounds=2'],
])('names and card text cannot drive the terminal from any command: %#', (game, path, short) => {
  const cwd = scratchFolder();
  const setup = withTricks(game);
  writeFileSync(join(cwd, `${TRICK}.json`), JSON.stringify(setup));
  writeFileSync(join(cwd, `${TRICK}.js`), BOT);
  const chosen = `${game.id} --setup ${TRICK}.json`;
  const key = path.replace('*', setup[path.split('.')[0]][1].name.replaceAll(' ', '_').replace('=', ''));
  for (const [expected, command] of [
    [0, `check ${chosen}`],
    [2, `check ${chosen} --set ${TRICK.slice(1)}=1`],
    [0, `play ${chosen} --seats steady,steady --seed 1 --max-turns 30 --save game.json`],
    [2, `resume game.json --seats ${TRICK},steady --no-save`],
    [0, 'replay game.json'],
    [0, `simulate ${chosen} ${LAB} --detail`],
    [0, `simulate ${chosen} ${LAB} --detail --json`],
    [0, `compare ${chosen} ${LAB} --detail --vs ${key}=2`],
    [0, `sweep ${chosen} ${LAB} --detail --vary ${key}=1,2`],
    [0, `tune ${chosen} ${LAB} --games 2000 --max-turns 2 --vary ${key}=+-1 --goal unfinished>50% --out ${TRICK}`],
    [0, `tournament ${chosen} ${LAB} --set ${short} --seats steady,./${TRICK}.js`],
  ]) {
    const { status, stdout, stderr } = run(command.split(' '), { cwd });
    const shown = stdout + stderr;
    expect
      .soft([status, shown.includes('[2J'), UNSAFE.test(shown)], `${command}\n${stderr}`)
      .toEqual([expected, true, false]);
  }
});

test.each([hoarding, crown])('no cell of a sheet of $title is a formula, and each reads back as it was', (game) => {
  const setup = withTricks(game);
  const files = writeSetup(game, setup);
  const sheets = [...Object.values(files).flat(), ...(game.setups.files.extras?.(setup) ?? [])].filter(({ name }) =>
    name.endsWith('.csv'),
  );
  const cells = sheets.flatMap(({ text }) => Papa.parse(text).data.flat());
  expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual([]);
  expect(cells.some((cell) => cell.startsWith(`'${TRICK}`))).toBe(true);
  const again = files.content ? { content: [...files.content, ...sheets] } : files;
  expect(chooseSetup(game, { files: again })).toEqual(setup);
});
