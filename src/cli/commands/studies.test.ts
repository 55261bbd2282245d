import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, test } from 'vitest';
import { run, scratchFolder } from '../testing/run.ts';

function parlor(line, cwd, ...more) {
  return run([...line.split(' '), ...more], { cwd, env: { npm_command: undefined } });
}

function json(line, cwd, ...more) {
  const { status, stdout, stderr } = parlor(`${line} --json`, cwd, ...more);
  expect(status, stderr).toBe(0);
  const { seconds, ...rest } = JSON.parse(stdout);
  expect(seconds).toBeGreaterThan(0);
  return rest;
}

const SHORT = '--games 40 --seed 5';

describe('compare', { timeout: 60_000 }, () => {
  test('each setup gets the figures that simulate gives it, on any number of threads', () => {
    const line = 'compare war --preset ordinary --vs faceDown=1 --games 2500 --seed 5';
    const compared = json(`${line} --workers 1`);
    const alone = json('simulate war --preset ordinary --set faceDown=1 --games 2500 --seed 5');
    expect(compared.setups[1]).toMatchObject({ name: 'faceDown=1', length: alone.length, seats: alone.seats });
    expect(compared.comparisons[0].differences[0]).toMatchObject({ key: 'median', verdict: 'found' });
    expect(json(`${line} --workers 2`)).toEqual(compared);
  });

  test('a rival may be values, a preset, a file, a folder or other bots', () => {
    const cwd = scratchFolder();
    parlor('init hoarding mine --set board.1.price=20', cwd);
    const rivals = [
      'startingCash=900,players=2',
      'startingCash=900 players=2',
      'quick',
      'board=mine/board.csv',
      'mine',
      'seats=steady:reserve=50,trader:reserve=9,trader, startingCash=900',
    ];
    const { setups } = json(`compare hoarding ${SHORT}`, cwd, ...rivals.flatMap((each) => ['--vs', each]));
    const [, commas, spaces, preset, file, folder, bots] = setups;
    const turnsOf = (options) => json(`simulate hoarding ${SHORT} ${options}`).turns;
    expect([commas.turns, spaces.turns]).toEqual(Array(2).fill(turnsOf('--set startingCash=900 --players 2')));
    expect(preset.turns).toBe(turnsOf('--preset quick'));
    expect([file.turns, folder.turns]).toEqual(Array(2).fill(turnsOf('--set board.1.price=20')));
    expect(bots.seats.map(({ bot }) => bot)).toEqual(['steady:reserve=50', 'trader:reserve=9', 'trader']);
  });

  test("a folder is a whole setup, which the base's --set does not undo", () => {
    const cwd = scratchFolder();
    parlor('init hoarding quick --set startingCash=900', cwd);
    const { setups } = json(`compare hoarding --set startingCash=2000 --vs ./quick ${SHORT}`, cwd);
    expect(setups[1].turns).toBe(json(`simulate hoarding --set startingCash=900 ${SHORT}`).turns);
  });

  test("the manual's tuned characters are an add-on that makes just its six changes", () => {
    const changes = 'troll.strength=5 wizard.craft=4 sorceress.strength=3 priest.strength=3 ghoul.strength=4';
    const rivals = [
      '--vs',
      resolve('examples/balanced-characters.yaml'),
      '--vs',
      changes.replace(/\S+/g, 'characters.$&'),
    ];
    const [base, file, values] = json(`compare crown ${SHORT}`, undefined, ...rivals).setups.map(({ turns }) => turns);
    expect([file, file === base]).toEqual([values, false]);
  });

  test("a user's own game is compared until the precision is reached", () => {
    const { stdout } = parlor(`compare --game ${resolve('examples/pig.js')} --vs players=3 --precision 5 --seed 1`);
    expect(stdout).toMatch(/games each were enough to give shares to 5 points and lengths to 5%/);
  });
});

describe('sweep', { timeout: 60_000 }, () => {
  test('a single price is swept, and each cell is what simulate gives', () => {
    const { cells } = json(`sweep hoarding --vary board.39.price=100..400:300 --vary trader:reserve=0,300 ${SHORT}`);
    const alone = json(
      `simulate hoarding --set board.39.price=100 --seats ${Array(4).fill('trader:reserve=300')} ${SHORT}`,
    );
    expect(cells).toHaveLength(4);
    expect(cells[1]).toMatchObject({ changes: { 'board.39.price': 100, 'trader:reserve': 300 }, turns: alone.turns });
  });
});

describe('tune', { timeout: 60_000 }, () => {
  const TUNE = 'tune war --preset ordinary --vary faceDown=0..8 --goal median=200..330 --games 8000 --seed 1';

  test('the files that it writes give the confirmed figures again, and play', () => {
    const cwd = scratchFolder();
    const tuned = json(
      'tune hoarding --preset quick --vary startingCash=500..3000 --goal mean=55+-8 --games 6000 --seed 1',
      cwd,
    );
    expect(json(tuned.simulate.replace('parlor ', ''), cwd).length).toEqual(tuned.after.length);
    const played = parlor(`${tuned.play.replace('parlor ', '')} --seats trader,trader,trader,trader --seed 1`, cwd);
    expect([played.status, played.stdout]).toEqual([0, expect.stringMatching(/wins!|share the win/)]);
  });

  test('a second run writes beside the first', () => {
    const cwd = scratchFolder();
    expect([json(TUNE, cwd), json(TUNE, cwd)].map(({ files }) => files)).toEqual([
      ['tuned/setup.json'],
      ['tuned-2/setup.json'],
    ]);
  });

  test("a user's file is never overwritten", () => {
    const cwd = scratchFolder();
    mkdirSync(join(cwd, 'mine'));
    writeFileSync(join(cwd, 'mine/setup.json'), 'mine');
    const { status, stdout, stderr } = parlor(`${TUNE} --out mine`, cwd);
    expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining('already exists')]);
    expect(readFileSync(join(cwd, 'mine/setup.json'), 'utf8')).toBe('mine');
  });

  test('goals out of reach are said to be', () => {
    const { status, stdout } = parlor(
      'tune war --preset ordinary --vary faceDown=2..4 --goal median=5 --seed 1 --games 4000',
    );
    expect([status, stdout]).toEqual([0, expect.stringContaining('The goal could not be met within these ranges.')]);
  });
});

describe('--report', { timeout: 60_000 }, () => {
  test.each([
    'simulate hoarding --games 30',
    'compare war --decks 1 --vs jokers=yes --games 30',
    'sweep war --decks 1 --vary players=2,3 --games 30',
    'tune war --decks 1 --vary players=2,3 --goal median=300 --games 300',
    'tournament hoarding --seats steady,trader --games 30',
  ])('the command at the foot of the report of "%s" makes the same page', (line) => {
    const [first, second] = [scratchFolder(), scratchFolder()];
    json(`${line} --workers=1 --report ${join(first, 'out.html')}`, first);
    const page = readFileSync(join(first, 'out.html'), 'utf8');
    const command = /<code>(.*)<\/code>/.exec(page)[1].replace(/<.*?>/g, '');
    expect(command).toMatch(new RegExp(`^parlor ${line} --seed \\d+ --report out.html$`));
    parlor(command.replace('parlor ', ''), second);
    expect(readFileSync(join(second, 'out.html'), 'utf8')).toBe(page);
  });
});

test.each([
  ['compare war', 'There is nothing to compare with.'],
  ['compare war --vs deks=2', 'With --vs deks=2: There is no setting "deks".'],
  ['compare war --vs nothing', '"nothing" is no change, preset or file.'],
  ['compare war --vs seats=genius', 'There is no bot "genius".'],
  ['compare war --vs decks=2 --precision 0.01', 'Write 0.01% or 1%'],
  ['sweep war', 'Give --vary KEY=A,B,C'],
  ['sweep hoarding --vary trader:nerve=1,2', 'There is no setting "nerve".'],
  ['tune war --vary decks=1..3', 'There is no goal.'],
  ['simulate war --report board.csv', 'Give a name that ends in .html.'],
  ['simulate war --report missing/out.html', 'missing/out.html: It cannot be written'],
])('"%s" is refused, and nothing is written', (line, message) => {
  const cwd = scratchFolder();
  const { status, stdout, stderr } = parlor(line, cwd);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(message)]);
  expect(existsSync(join(cwd, 'tuned'))).toBe(false);
});
