import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../games/catalogue.ts';
import { run, scratchFolder } from '../testing/run.ts';

test.each(Object.keys(CATALOGUE))('the files written for %s pass the check that it prints', (game) => {
  const cwd = scratchFolder();
  const { stdout } = run(['init', game, 'new/folder'], { cwd });
  const checked = run(stdout.match(/parlor (check .*)/)[1].split(' '), { cwd });
  const [, ...findings] = run(['check', game]).stdout.split('\n');
  expect(checked.stdout).toMatch(/^No problems in new\/folder\//);
  expect(checked.stdout.split('\n').slice(1)).toEqual(findings);
});

test('nothing is written when any file is in the way', () => {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, 'mine'));
  writeFileSync(join(cwd, 'mine/rules.txt'), 'precious');
  const { status, stderr } = run(['init', 'hoarding', 'mine'], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining('mine/rules.txt: This file already exists')]);
  expect(readdirSync(join(cwd, 'mine'))).toEqual(['rules.txt']);
  expect(readFileSync(join(cwd, 'mine/rules.txt'), 'utf8')).toBe('precious');
});

test('a folder with a space is quoted for the shell', () => {
  expect(run(['init', 'war', 'my war']).stdout).toContain("parlor play war --setup 'my war/setup.json'");
});

test('a missing folder is asked for', () => {
  expect(run(['init', 'war'])).toMatchObject({ status: 2, stderr: expect.stringContaining('No folder is named') });
});
