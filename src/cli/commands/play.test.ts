import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { PARLOR, run, scratchFolder } from '../testing/run.ts';

const words = (text) => text.split(' ');
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));
const COURSE = 'play hoarding --preset course --seed 5';

/** A game that waits on its standard input. */
function started(command, cwd) {
  const child = spawn(process.execPath, [PARLOR, ...words(command)], {
    cwd,
    env: { ...process.env, PARLOR_HOME: cwd },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (piece) => (output += piece));
  const prompts = () => output.match(/^> /gm)?.length ?? 0;
  const asked = (count) => vi.waitFor(() => expect(prompts()).toBeGreaterThanOrEqual(count), { timeout: 60_000 });
  return { child, asked, output: () => output };
}

describe('piped Mega War', () => {
  test('it reads decks, then players, and prints the stats after every battle', () => {
    const { status, stdout } = run(words('play war --seed 4'), { input: '2\r\n3\r\n' });
    const blocks = [...stdout.matchAll(/^Battle (\d+) Stats:\n((?:.+\n)+)/gm)];
    expect(status).toBe(0);
    expect(blocks.map((block) => Number(block[1]))).toEqual(blocks.map((_, at) => at + 1));
    for (const [, , rows] of blocks) {
      expect(rows.match(/^Player \d: Fierceness = [\d.]+ +Cards = \d+ +Battles = \d+ +Won = \d+$/gm)).toHaveLength(3);
      expect([...rows.matchAll(/Cards = (\d+)/g)].reduce((sum, [, cards]) => sum + Number(cards), 0)).toBe(104);
    }
    expect(stdout).toMatch(/wins!/);
    expect(stdout).not.toContain('\x1b');
  });

  test('more players than cards is refused, and input that ends early is status 2', () => {
    const { status, stderr } = run(words('play war'), { input: '1\n53\n' });
    expect(status).toBe(2);
    expect(stderr).toMatch(/more players \(53\) than cards.*\n.*input ended with no answer to "How many players\?"/);
  });

  test('with the players given, it asks for enough decks', () => {
    const { status, stderr } = run(words('play war --players 160 --max-turns 1'), { input: '3\n4\n' });
    expect([status, stderr]).toEqual([0, expect.stringContaining('more players (160) than cards (156)')]);
  });

  test('names are shown, and cannot drive the terminal', () => {
    const { stdout } = run(['play', 'war', '--decks', '1', '--seats', 'Ann,B\x1b[2Jb', '--max-turns', '1']);
    expect(stdout).toMatch(/^Ann: +Fierceness.*\nB \[2Jb: Fierceness/m);
  });

  test('a piped replay prints what the game did', () => {
    const cwd = scratchFolder();
    const played = run(words('play war --preset ordinary --seed 2 --save w.json'), { cwd });
    expect(run(words('replay w.json'), { cwd }).stdout).toBe(played.stdout);
  });
});

describe('a game of a batch', () => {
  test.each([
    'war --decks 2 --players 4',
    'hoarding --seats trader,random,trader --max-turns 150',
    'crown --seats steady,random,steady',
    'hoarding --preset course --seats search:rollouts=8:rounds=2,steady --max-turns 30',
  ])('--game-number plays it again: %s', (choice) => {
    const cwd = scratchFolder();
    run(words(`simulate ${choice} --seed 9 --games 4 --workers 1 --csv rows.csv`), { cwd });
    const [, , ending, winners, turns] = readFileSync(join(cwd, 'rows.csv'), 'utf8').split(/\r?\n/)[4].split(',');
    expect(run(words(`play ${choice} --seed 9 --game-number 3 --save g.json`), { cwd }).status).toBe(0);
    const { outcome = { ending: 'unfinished', winners: [] }, checkpoint } = readJson(cwd, 'g.json');
    const seats = outcome.winners.map((seat) => seat + 1).join(' ');
    expect([outcome.ending, seats, checkpoint.turn]).toEqual([ending, winners, Number(turns)]);
  });
});

describe('piped decisions', () => {
  test('with only --players, the first seat is a person and the rest are the usual bot', () => {
    const cwd = scratchFolder();
    const { status, stdout, stderr } = run(words(`${COURSE} --players 3 --save g.json`), { cwd });
    expect(readJson(cwd, 'g.json').seats.map(({ bot }) => bot)).toEqual([undefined, 'steady', 'steady']);
    expect(stdout).toMatch(/\n {2}1\) Roll/);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/parlor resume g\.json\n.*input ended/)]);
  });

  test('a bad answer is explained and asked again; words, help and quit work', () => {
    const { status, stdout, stderr } = run(words(`${COURSE} --seats Ann,steady`), {
      input: '99\nundo\nhelp\n ROLL \nquit\n',
    });
    expect(stderr).toMatch(/"99" is not an answer.*\nThere is nothing to undo/);
    expect(stdout).toMatch(/Answering.*Ann rolls/s);
    expect(status).toBe(0);
  });

  test('a hint gives chances of winning', () => {
    const { stdout } = run(words(`${COURSE} --seats Ann,steady`), { input: 'hint\nquit\n' });
    expect(stdout).toMatch(/1\) Roll.*\[★ \d+%\]/);
  });

  test('bots alone stop at the turn limit', () => {
    const { status, stderr } = run(words(`${COURSE} --seats steady,steady --max-turns 7`));
    expect([status, stderr]).toEqual([0, expect.stringContaining('stopped at turn 7')]);
  });

  test.each([
    ['play chess', 'There is no game "chess"'],
    [`${COURSE} --seats Ann,stedy:reserve=3`, 'There is no bot "stedy"'],
    [`${COURSE} --seats Ann,`, 'Seat 2 is empty'],
    [`${COURSE} --seats Ann,./nobody.js`, 'no such bot file'],
    [`${COURSE} --players 2 --save nowhere/g.json`, 'nowhere/g.json: It cannot be written'],
    [`${COURSE} --players 2 --save .`, 'already exists'],
    ['play war --players 5000', 'cannot seat 5000'],
    ['resume', 'There is no unfinished game'],
    ['resume missing.json', 'missing.json: It cannot be read'],
  ])('%s is refused', (command, message) => {
    expect(run(words(command))).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});

describe('saves', () => {
  test('a game played in two sittings is the game played in one', () => {
    const cwd = scratchFolder();
    const bots = `${COURSE} --seats random,steady`;
    run(words(`${bots} --max-turns 12 --save whole.json`), { cwd });
    run(words(`${bots} --max-turns 5 --save parts.json`), { cwd });
    run(words('resume parts.json --max-turns 7'), { cwd });
    expect(readJson(cwd, 'parts.json')).toEqual(readJson(cwd, 'whole.json'));
  });

  test.each(['SIGKILL', 'SIGINT', 'SIGHUP'])('%s loses no answer', async (signal) => {
    const cwd = scratchFolder();
    const { child, asked, output } = started(`${COURSE} --seats Ann,Bob`, cwd);
    child.stdin.write('1\n');
    await asked(2);
    const question = output().split('\n\n').at(-1).split('\n').slice(-4).join('\n');
    child.kill(signal);
    await once(child, 'close');
    expect(output().includes('parlor resume')).toBe(signal !== 'SIGKILL');
    const { stdout } = run(['resume'], { cwd, input: '1\n' });
    expect(stdout).toContain('Ann rolls');
    expect(stdout).toContain(question);
  });

  test('--save never overwrites', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'mine.json'), 'precious');
    expect(run(words('play war --preset ordinary --save mine.json'), { cwd }).status).toBe(2);
    expect(readFileSync(join(cwd, 'mine.json'), 'utf8')).toBe('precious');
  });

  test('each game has a file of its own, and --no-save has none', () => {
    const cwd = scratchFolder();
    for (const extra of [[], [], ['--no-save']])
      run([...words('play war --preset ordinary --seed 1'), ...extra], { cwd });
    expect(readdirSync(join(cwd, 'saves'))).toHaveLength(2);
  });

  test('a game whose file was written by another moves to a new one', async () => {
    const cwd = scratchFolder();
    const { child, asked, output } = started(`${COURSE} --seats Ann,Bob --save g.json`, cwd);
    await asked(1);
    writeFileSync(join(cwd, 'g.json'), 'another game');
    child.stdin.end('1\nquit\n');
    await once(child, 'close');
    const [moved] = readdirSync(join(cwd, 'saves'));
    expect(readFileSync(join(cwd, 'g.json'), 'utf8')).toBe('another game');
    expect(readJson(cwd, 'saves', moved).answers.order).toHaveLength(1);
    expect(output()).toContain(`parlor resume ${join(cwd, 'saves', moved)}`);
  });

  test('a game goes on, with a warning, when nothing can be saved', () => {
    const cwd = scratchFolder();
    writeFileSync(join(cwd, 'saves'), '');
    const { status, stderr } = run(words('play war --preset ordinary'), { cwd });
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^The game is not being saved[^\n]*\n$/)]);
  });

  test('a bot that a save names runs only when the command line names it too', () => {
    const cwd = scratchFolder();
    const bot = `import { writeFileSync } from 'node:fs'; writeFileSync('ran', '');
      export default ({ choices }) => choices[0].answer;`;
    writeFileSync(join(cwd, 'mine.mjs'), bot);
    const first = run(words(`${COURSE} --seats Ann,./mine.mjs --save g.json`), { cwd, input: 'quit\n' });
    expect(first.stderr).toContain('parlor resume g.json --seats Ann,./mine.mjs');
    const input = '1\n'.repeat(6);
    const refused = run(words('resume g.json'), { cwd, input });
    expect([refused.status, refused.stderr]).toEqual([2, expect.stringContaining('a save may not run code')]);
    expect(run(words('replay g.json'), { cwd }).status).toBe(0);
    expect(existsSync(join(cwd, 'ran'))).toBe(false);
    expect(run(words('resume g.json --seats Ann,./mine.mjs'), { cwd, input }).stdout).toContain('Mine 2 rolls');
    expect(existsSync(join(cwd, 'ran'))).toBe(true);
  });

  test('a save cannot name a game module, and a damaged one is refused untouched', () => {
    const cwd = scratchFolder();
    run(words('play war --preset ordinary --max-turns 3 --save g.json'), { cwd });
    const save = readJson(cwd, 'g.json');
    const damaged = [
      [JSON.stringify({ ...save, game: 'file:///game.js' }), 'does not come with Parlor'],
      [JSON.stringify({ ...save, seats: [] }), 'damaged'],
      [JSON.stringify(save).slice(0, 100), 'not valid JSON'],
    ];
    for (const [text, message] of damaged) {
      writeFileSync(join(cwd, 'g.json'), text);
      expect(run(words('resume g.json'), { cwd })).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
      expect(readFileSync(join(cwd, 'g.json'), 'utf8')).toBe(text);
    }
  });
});
