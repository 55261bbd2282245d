import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, it } from 'vitest';
import { readCsv } from '../../engine/csv.ts';
import { Match } from '../../engine/match.ts';
import { chooseSetup } from '../../engine/setup.ts';
import { war } from '../../games/war/game.ts';
import { run, scratchFolder } from '../testing/run.ts';
import { eventually, results, startCommand } from '../testing/running.ts';

const simulate = (options, cwd) => run(['simulate', ...options.split(' ')], { cwd });
const SMALL_WAR = 'war --decks 1 --players 2';

it('--json has the documented form', () => {
  const { stdout } = simulate(`${SMALL_WAR} --games 500 --seed 1 --json`);
  const number = expect.any(Number);
  const seat = { bot: 'steady', wins: number, share: number, low: number, high: number };
  expect(JSON.parse(stdout)).toMatchObject({
    games: 500,
    turns: number,
    seconds: number,
    endings: { won: number, drawn: number, cycle: 0, unfinished: 0 },
    length: { mean: number, median: number, p95: number },
    seats: [seat, seat],
    detail: {},
  });
});

it.each([1500, 6000])('one seed gives the same results and rows on 1 worker and on 2, over %i games', (games) => {
  const cwd = scratchFolder();
  const [one, two] = [1, 2].map((workers) => {
    const output = simulate(
      `${SMALL_WAR} --games ${games} --seed 5 --detail --json --workers ${workers} --csv x.csv`,
      cwd,
    );
    return [results(output), readFileSync(join(cwd, 'x.csv'), 'utf8')];
  });
  expect(two).toEqual(one);
  expect(one[1].trimEnd().split('\n')).toHaveLength(games + 1);
});

it('a very long game in a small batch is played to its end', () => {
  const { endings, length } = results(simulate('war --decks 40 --players 2 --games 2 --seed 1 --json'));
  expect(endings.won).toBe(2);
  expect(length.max).toBeGreaterThan(100_000);
});

it('without --seed, it prints the one that it picked', () => {
  const withoutTime = ({ stdout }) => stdout.replace(/ in [\d.]+ s/, '');
  const first = simulate(`${SMALL_WAR} --games 50`);
  const [, seed] = /seed (\d+)/.exec(first.stdout);
  expect(withoutTime(simulate(`${SMALL_WAR} --games 50 --seed ${seed}`))).toBe(withoutTime(first));
  expect(first.stdout).not.toContain('\x1b');
});

it('the text says how many games a figure leaves out', () => {
  const options = `${SMALL_WAR} --games 300 --seed 1 --set pickup=table-order --max-turns 400`;
  const { endings } = results(simulate(`${options} --json`));
  const said = `Leaves out ${endings.cycle} cycling and ${endings.unfinished} unfinished games.`;
  expect(simulate(options).stdout).toContain(said);
});

it('a batch in which no game ends has no lengths', () => {
  const options = `${SMALL_WAR} --games 10 --max-turns 1 --detail`;
  expect(results(simulate(`${options} --json`)).length).toMatchObject({ mean: null, median: null, leftOut: 10 });
  expect(simulate(options).stdout).toMatch(/^(?!.*(NaN|undefined)).*No game ended/s);
});

it.each(['steady,random', 'search:rollouts=40,steady'])(
  "a row's game is replayed by the printed command, with %s",
  (seats) => {
    const cwd = scratchFolder();
    const options = `--game ${resolve('examples/pig.js')} --set goal=30 --seats ${seats} --games 4 --seed 8 --csv x.csv --json`;
    const { replay } = results(simulate(options, cwd));
    const [, ...rows] = readCsv({ name: 'x.csv', text: readFileSync(join(cwd, 'x.csv'), 'utf8') });
    for (const [, game, ending, winner, turns] of rows.slice(2).map(({ cells }) => cells)) {
      run([...replay.replace(/.*?parlor /, '').split(' '), game, '--save', `${game}.json`], { cwd });
      const { outcome, checkpoint } = JSON.parse(readFileSync(join(cwd, `${game}.json`), 'utf8'));
      expect([outcome, checkpoint.turn]).toEqual([{ ending, winners: [winner - 1] }, Number(turns)]);
    }
  },
);

it('Ctrl-C prints the results of the games so far', async () => {
  const csv = join(scratchFolder(), 'x.csv');
  const options = [...SMALL_WAR.split(' '), '--seed', '2', '--json'];
  const { child, ended } = startCommand(['simulate', ...options, '--games', '1e9', '--csv', csv]);
  await eventually(() => statSync(csv, { throwIfNoEntry: false })?.size ?? 0).toBeGreaterThan(1000);
  child.kill('SIGINT');
  const { status, stdout, stderr } = await ended;
  const soFar = results({ status: 0, stdout, stderr });
  expect([status, stderr]).toEqual([130, expect.stringContaining('Stopped after')]);
  expect(soFar).toEqual(results(run(['simulate', ...options, '--games', `${soFar.games}`])));
  expect(readFileSync(csv, 'utf8').trimEnd().split('\n')).toHaveLength(soFar.games + 1);
});

function saveAfter(reached, cwd) {
  const setup = chooseSetup(war, { players: 2, set: { decks: 1 } });
  const match = Match.start(war, setup, { seats: [{ name: 'Ann' }, { name: 'Bob' }], seed: 3 });
  while (match.ready && !reached(match.frame(undefined).view)) match.advance();
  writeFileSync(join(cwd, 'save.json'), JSON.stringify(match.save()));
}

it('--from favours the player who is ahead, and finds the game in the save', () => {
  const cwd = scratchFolder();
  let leader = -1;
  saveAfter(({ players }) => {
    leader = players.findIndex(({ cards }) => cards >= 42);
    return leader >= 0;
  }, cwd);
  const { seats } = results(simulate('--from save.json --games 1000 --seed 1 --json', cwd));
  expect(seats[leader].low).toBeGreaterThan(0.6);
  expect(seats[leader].high).toBeLessThan(1);
  expect(simulate('war --from save.json --games 10', cwd).stdout).toMatch(/Ann.*\n.*Bob/);
  expect(simulate('war --from save.json --decks 2', cwd).stderr).toContain('brings its own setup');
  saveAfter(() => false, cwd);
  expect(simulate('--from save.json', cwd).stderr).toContain('This game is over');
});

it('--csv given in place of --board leaves the board as it is', () => {
  const cwd = scratchFolder();
  writeFileSync(join(cwd, 'board.csv'), 'Go,200,Start');
  expect(simulate('hoarding --csv board.csv', cwd).stderr).toContain('something other than rows of games');
  expect(readFileSync(join(cwd, 'board.csv'), 'utf8')).toBe('Go,200,Start');
});

it('--csv will not overwrite a file that the games are read from', () => {
  const cwd = scratchFolder();
  const text = JSON.stringify(chooseSetup(war));
  writeFileSync(join(cwd, 'setup.json'), text);
  expect(simulate('war --setup setup.json --csv ./setup.json', cwd).status).toBe(2);
  expect(readFileSync(join(cwd, 'setup.json'), 'utf8')).toBe(text);
});

it.each([
  ['war --games 0', 'whole number from 1'],
  ['war --seats Ann,Bob', 'no bot "Ann"'],
  ['war --seats search:rollout=x,random', 'no setting "rollout"'],
  ['war --seats search:bot=clever,random', 'no bot "clever"'],
  ['war --seats ./missing.js,random', 'no such bot file'],
  ['war --csv missing/x.csv', 'cannot be written'],
  ['war --cluster localhost', 'not a PostgreSQL address'],
  ['chess', 'no game "chess"'],
])('simulate %s is refused', (options, cause) => {
  const { status, stdout, stderr } = simulate(options);
  expect([status, stdout, stderr]).toEqual([2, '', expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});
