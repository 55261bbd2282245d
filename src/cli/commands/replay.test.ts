import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { anyGame } from '../../engine/game.ts';
import { bluff } from '../../engine/testing/bluff.ts';
import { fakeTerminal, playing } from '../terminal/testing/fake-terminal.ts';
import { run, scratchFolder } from '../testing/run.ts';
import { replay } from './replay.ts';

function savedWar(changes = {}) {
  const cwd = scratchFolder();
  const path = join(cwd, 'w.json');
  const { stdout } = run(['play', 'war', '--preset', 'show', '--seed', '1', '--save', path], { cwd });
  writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, 'utf8')), ...changes }));
  return { path, statsAfter: (battle) => stdout.match(new RegExp(`Battle ${battle} Stats:\n.*`))[0] };
}

test('keys step on and back, and jump', async () => {
  const { path, statsAfter } = savedWar();
  const terminal = fakeTerminal();
  const ended = terminal.start((streams) => replay(path, undefined, {}, streams));
  for (const [keys, battle] of [
    [['Right', 'Right'], 2],
    [['Down', 'Left'], 11],
    [['1239', 'Backspace', '4', 'Enter'], 1234],
    [['Home', 'Left', ' '], 1],
  ]) {
    terminal.press(...keys);
    await terminal.shows(statsAfter(battle));
  }
  terminal.press('End');
  await terminal.shows(/Cards = 156.*wins!/s);
  terminal.press('q');
  await ended;
});

test('a game played under other rules shows its stored moments, and says so', () => {
  const { path, statsAfter } = savedWar({ rulesVersion: 0 });
  const { status, stdout, stderr } = run(['replay', path]);
  const battles = [...stdout.matchAll(/Battle (\d+) Stats/g)].map(([, battle]) => battle);
  expect(battles.length).toBeGreaterThan(20);
  for (const battle of battles) expect(stdout).toContain(statsAfter(battle));
  expect(stdout.match(/wins!/g)).toHaveLength(1);
  expect([status, stderr]).toEqual([0, expect.stringContaining('other rules')]);
});

test('secrets are shown only from the seat that saw them', async () => {
  const path = join(scratchFolder(), 'b.json');
  const terminal = playing(bluff, { seats: ['Ann', 'steady'], save: path });
  terminal.press('2', 'Enter', '2', 'Enter', 'q');
  await terminal.ended;
  terminal.start((streams) => replay(path, { source: 'bluff', use: anyGame(bluff) }, {}, streams));
  terminal.press('Right');
  await terminal.shows('Turn 1 of 1');
  expect(terminal.text()).not.toContain('Your card');
  terminal.press('v');
  await terminal.shows(/as Ann saw it.*Your card/s);
});
