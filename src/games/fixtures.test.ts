import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { Match } from '../engine/match.ts';
import { Replay } from '../engine/replay.ts';
import { readSave } from '../engine/save.ts';
import { playOn } from '../engine/testing/fuzz.ts';
import { loadGame } from './catalogue.ts';

// Never make these saves again: they stand for those that users already have. Nothing here says how a game goes on,
// so a later version of the rules may play it differently.
describe.each([
  ['war', undefined],
  ['hoarding', 'Ann'],
  ['crown', 'Ann'],
])('a version 1 save of %s', async (id, waitingFor) => {
  const game = (await loadGame(id))((loaded) => loaded);
  const stored = JSON.parse(readFileSync(new URL(`fixtures/version-1-${id}.json`, import.meta.url), 'utf8'));

  it('opens whole, where it was left', () => {
    const save = readSave(game, stored);
    const match = Match.resume(game, save);
    const { setup, seats, checkpoint, lines } = stored;
    expect(match.save()).toMatchObject({ setup, seats, checkpoint });
    expect(match.lines(undefined)).toEqual(
      expect.arrayContaining(lines.filter(({ onlyFor }) => onlyFor === undefined)),
    );
    // Other rules may start the turn again.
    if (game.version === stored.rulesVersion) {
      expect(match.seats[match.pending?.seat]?.name).toBe(waitingFor);
      expect(match.save()).toEqual(stored);
    }
  });

  it.each([game.version, game.version + 1])(
    'plays to its end and replays, under version %i of the rules',
    (version) => {
      const later = { ...game, version };
      const match = playOn(Match.resume(later, readSave(later, stored)), 100_000);
      expect(match.outcome?.ending).toMatch(/won|drawn/);
      const replay = new Replay(later, readSave(later, JSON.parse(JSON.stringify(match.save()))));
      let step = replay.seek(0);
      while (step.turn < replay.lastTurn) step = replay.seek(replay.after(step.turn));
      expect(step.view).toEqual(match.frame(undefined).view);
    },
  );
});
