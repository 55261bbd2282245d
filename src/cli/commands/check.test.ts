import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { run, scratchFolder } from '../testing/run.ts';

test('it says what it found', () => {
  const { status, stdout } = run(['check', 'hoarding', '--players', '3']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^No problems in the classic preset: Hoarding can be played with 3 players.*board +40\n/s);
});

test('it lists the problems of every file at once, each with its line', () => {
  const cwd = scratchFolder();
  run(['init', 'hoarding', '.', '--preset', 'course'], { cwd });
  const spoil = (name, from, to) =>
    writeFileSync(join(cwd, name), readFileSync(join(cwd, name), 'utf8').replace(from, to));
  spoil('board.csv', /^Property/gm, 'Porridge');
  spoil('rules.txt', /\d+/, 'lots');
  const { status, stdout, stderr } = run(['check', 'hoarding', '--board', 'board.csv', '--rules', 'rules.txt'], {
    cwd,
  });
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr.match(/^board\.csv:\d+: /gm).length).toBeGreaterThan(1);
  expect(stderr).toMatch(/^rules\.txt:\d+: /m);
});

test('a file with no option before it is told which options take one', () => {
  const { status, stderr } = run(['check', 'hoarding', 'mine.csv']);
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^"mine.csv" follows no option.*--board FILE/)]);
});

test('a word from the name of a setting suggests that setting', () => {
  expect(run(['check', 'hoarding', '--set', 'cash=100']).stderr).toContain('Did you mean "startingCash"?');
});

test("an option's value, or a folder, that is also the name of a game does not choose the game", () => {
  const cwd = scratchFolder();
  expect(run(['simulate', '--csv', 'war', 'hoarding', '--games', '1'], { cwd }).stdout).toMatch(/^Hoarding/);
  expect(run(['simulate', '--csv', 'war'], { cwd }).stderr).toContain('No game is named.');
  expect(run(['init', 'hording', 'crown'], { cwd }).stderr).toContain('There is no game "hording".');
  expect(run(['check', 'war', '--game', resolve('examples/pig.js')]).stderr).toContain(
    'Both "war" and --game are given.',
  );
});
