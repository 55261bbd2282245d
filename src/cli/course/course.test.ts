import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { chooseSetup, writeSetup } from '../../engine/setup.ts';
import { hoarding } from '../../games/hoarding/game.ts';
import { setupOf, TOWN } from '../../games/hoarding/testing/scene.ts';
import { run, scratchFolder } from '../testing/run.ts';
import { scriptOf } from './testing/script.ts';

const HOARDING = resolve('dist/hoarding.js');
const ARGS = ['rules.txt', 'board.csv', 'randoms.txt', '--cards', 'cards.csv', '--result', 'result.json'];

function folderWith(setup, randoms) {
  const cwd = scratchFolder();
  const files = [...Object.values(writeSetup(hoarding, setup)).flat(), { name: 'randoms.txt', text: randoms }];
  for (const { name, text } of files) writeFileSync(join(cwd, name), text);
  return cwd;
}

function play(setup, randoms, input) {
  const cwd = folderWith(setup, randoms);
  const ran = run(ARGS, { bin: HOARDING, cwd, input });
  const path = join(cwd, 'result.json');
  return { ...ran, result: existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')) : undefined };
}

/** The numbers that show these dice. */
const showing = (...dice) => dice.map((die) => die - 1).join(' ');

it('prints the board before each menu and at the end, names the winner and writes the result', () => {
  const setup = setupOf({ set: { turnLimit: 3, housesBeforeHotel: 1, 'board.Cedar.setId': 2 } });
  const { status, stdout, result } = play(setup, showing(1, 2, 2, 4, 1, 2), '2 Ann Bob 1 y 1 2 0 2 0 1');
  expect(status).toBe(0);
  expect(stdout.match(/^Space Number \| Space Name \| Owner \| Upgrades \| Players$/gm)).toHaveLength(6);
  expect(stdout).toContain('\n0            | Go         | None  |          | [Ann : $1500] [Bob : $1500]\n');
  expect(stdout).toContain('\n3            | Cedar      | Ann   | h        | [Ann : $1275]\n');
  expect(stdout).toContain('\n3            | Cedar      | Ann   | H        |\n');
  expect(stdout).toMatch(/Ann and Bob share the win.\n$/);
  expect(result).toEqual({
    winners: ['Ann', 'Bob'],
    turns: 3,
    players: [
      { name: 'Ann', inGame: true, cash: 1175, position: 6, properties: [{ index: 3, houses: 0, hotel: true }] },
      { name: 'Bob', inGame: true, cash: 1500, position: 6, properties: [] },
    ],
  });
});

it('an index counts eligible properties by set id and then id, not by their place on the board', () => {
  const board = 'Go,0,Go\nFreeParking,P\nProperty,7,0,A,1,1,1,1,1,1\nFreeParking,P\nProperty,3,0,B,1,1,1,1,1,1';
  const built = play(
    setupOf({ board, set: { maxRerolls: 2, turnLimit: 1 } }),
    showing(1, 1, 1, 1, 2, 4),
    '2 A B 1 y 1 y 2 0 1',
  );
  expect(built.result.players[0].properties.map(({ houses }) => houses)).toEqual([0, 1]);
});

it('an invalid token or a bid above the cash is refused and asked again, and 2 or 3 in vain reads no index', () => {
  const setup = setupOf({ set: { auctions: true, turnLimit: 1 } });
  const { stdout, result } = play(setup, showing(1, 2), 'two 0 2 Ann Bob 5 x 2 3 1 maybe N 1501 1.5 40 -3');
  expect(stdout.match(/will not do/g)).toHaveLength(7);
  expect(stdout).toContain('"1501" will not do. You have only $1500.');
  expect(stdout.match(/none of your deeds is eligible/g)).toHaveLength(2);
  expect(result.players[0].cash).toBe(1460);
});

it.each([
  ['The input ended before the game did.', showing(2, 4, 2, 4), '2 Ann Bob 1'],
  ['randoms.txt: The random numbers ran out', showing(2, 4, 2), '2 Ann Bob 1 1'],
])('exits with 2, after what was played: %s', (message, randoms, input) => {
  const { status, stdout, stderr, result } = play(setupOf(), randoms, input);
  expect([status, result]).toEqual([2, undefined]);
  expect(stdout).toContain('Ann moves to Park.');
  expect(stderr).toContain(message);
});

it('reports the problems of all its files at once', () => {
  const cwd = folderWith(setupOf(), '1 x');
  writeFileSync(join(cwd, 'board.csv'), TOWN.replace('75', 'lots'));
  const { status, stderr } = run(ARGS, { bin: HOARDING, cwd });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^board.csv:5: .*\nrandoms.txt:1: .*\n$/)]);
  expect(run(['rules.txt'], { bin: HOARDING }).status).toBe(2);
});

it('new moves follow the first four, and cards take no number from the file', () => {
  const board = TOWN.replace('Pay,Toll,75', 'Draw,Post,Post');
  const setup = setupOf({
    board,
    cards: 'Post,A,Collect,7\nPost,B,Collect,7',
    set: { mortgages: true, trading: true },
  });
  const trade = '7 0 1 9 0 0 50 1';
  const { result } = play(setup, showing(1, 2, 1, 3), `2 Ann Bob 1 y 1 5 0 ${trade} stop y`);
  expect(result.players).toMatchObject([
    { cash: 1375 + 62 + 50, properties: [] },
    { cash: 1507 - 50 - 7, properties: [{ index: 3, mortgaged: true }] },
  ]);
});

it("players' and files' text cannot drive the terminal", () => {
  const { stdout } = play(
    setupOf({ board: TOWN.replace(',Park', ',Pa\x1b[2Jrk') }),
    showing(2, 4),
    '2 A\x07 Bob 1 \x1b[H 4',
  );
  expect(stdout).toContain('A moves to Pa [2Jrk.');
  expect(stdout.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

it.each([1, 2, 3])('a long game of bots, typed out, ends as it did among them (seed %d)', (seed) => {
  const setup = chooseSetup(hoarding, { preset: 'course', set: { turnLimit: 3000, freeParkingPool: true } });
  const { typed, randoms, ended } = scriptOf(setup, seed);
  const { result } = play(setup, randoms, typed);
  expect(result.turns).toBe(ended.turns);
  expect(result.players.map(({ cash = 0 }) => cash)).toEqual(ended.players.map(({ cash }) => cash));
});

it('shows each question before it waits for the answer', async () => {
  const child = spawn(process.execPath, [HOARDING, ...ARGS], { cwd: folderWith(setupOf(), '') });
  const answers = { 'How many players?': '2\n', 'Player 1,': 'An', 'Player 2,': 'Bob\n', 'Ann, your move?': '4\n' };
  let shown = '';
  child.stdout.on('data', (text) => {
    shown += text;
    for (const [question, answer] of Object.entries(answers)) {
      if (!shown.includes(question)) continue;
      delete answers[question];
      child.stdin.write(answer);
      if (answer === 'An') setTimeout(() => child.stdin.write('n\n'), 20);
    }
  });
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(shown).toMatch(/Bob wins!\n$/);
});

it('a board given before the rules is one problem, which says so', () => {
  const ran = run(['board.csv', 'rules.txt', 'randoms.txt'], { bin: HOARDING, cwd: folderWith(setupOf(), '') });
  expect([ran.status, ran.stderr]).toEqual([2, expect.stringMatching(/^board.csv: This is a board, [^\n]*\n$/)]);
});

it('a turn whose cards go round for ever is told in part, and says why the game stopped', () => {
  const setup = setupOf({ board: 'Go,0,Go\nDraw,Post,Post', cards: 'Post,Free,JailPass\nPost,Again,MoveTo,1' });
  const { status, stdout } = play(setup, showing(1, 2, 1, 2), '2 Ann Bob 1 1');
  expect(status).toBe(0);
  expect(stdout).toContain('the rest is left out.\nOne turn took more than 100000 steps');
  expect(stdout.split('\n').length).toBeLessThan(1100);
});
