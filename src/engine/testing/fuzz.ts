import fc from 'fast-check';
import { expect } from 'vitest';
import { createBot } from '../bot.ts';
import type { Game } from '../game.ts';
import { Match } from '../match.ts';
import { Tally } from '../metrics.ts';
import { gathering, type Problem } from '../problems.ts';
import { SeededRandom } from '../random.ts';
import { Replay } from '../replay.ts';
import { readSave, type Save } from '../save.ts';
import { chooseSetup } from '../setup.ts';
import type { SourceFile } from '../source-file.ts';
import type { GameTypes } from '../types.ts';
import { anyPath, anyWord, damageJson, damageText, jsonEdits, textEdits } from './damage.ts';

const TURNS = 12;

/** Every input is refused with an `InputError`, or read into something that `use` accepts. Both must happen. */
export function refusedOrSound<I, T>(
  inputs: fc.Arbitrary<I>,
  numRuns: number,
  read: (input: I) => T,
  use: (value: T) => void,
): void {
  const accepted = new Set<boolean>();
  const check = fc.property(inputs, (input) => {
    const problems: Problem[] = [];
    const value = gathering(problems, () => read(input));
    accepted.add(value !== undefined);
    if (value !== undefined) use(value);
    else expect(problems).not.toEqual([]);
  });
  fc.assert(check, { seed: 1, numRuns, endOnFailure: true });
  expect(accepted.size).toBe(2);
}

/** The usual bot answers for the people, who are shown the board. Stops at a decision, if the game has any. */
export function playOn<G extends GameTypes>(match: Match<G>, turns: number): Match<G> {
  const { game, cast } = match;
  const bot = createBot(game, cast.setup, game.defaultBot(cast.setup), SeededRandom.from(1));
  for (const last = match.turn + turns; match.outcome === undefined && match.turn < last; ) {
    const open = match.ready ? undefined : match.pending;
    if (open) {
      game.layout(match.frame(open.seat).view, cast);
      expect(match.answer(open.seat, bot[open.kind](match.state, open.seat, open.question))).toBeUndefined();
    } else match.advance();
  }
  match.advance();
  return match;
}

/** A person has the first seat, and the usual bot the others. */
function started<G extends GameTypes>(game: Game<G>, setup: G['setup']): Match<G> {
  const seats = Array.from({ length: setup.players }, (_, seat) => ({
    name: `P${seat}`,
    bot: seat === 0 ? undefined : game.defaultBot(setup),
  }));
  const watcher = game.metrics(setup, (_key, { labels }) => new Tally(labels.length));
  return Match.start(game, setup, { seats, seed: 1, watcher });
}

function playsSavesAndReplays<G extends GameTypes>(match: Match<G>): void {
  const { game } = playOn(match, TURNS);
  const save = readSave(game, JSON.parse(JSON.stringify(match.save())));
  Match.resume(game, save).timeline();
  const replay = new Replay(game, save);
  for (const turn of [replay.after(0), replay.lastTurn >> 1, replay.lastTurn])
    game.layout(replay.seek(turn).view, replay.cast);
}

export function fuzzFile<G extends GameTypes>(
  game: Game<G>,
  role: string,
  { name, text }: SourceFile,
  runs: number,
  preset?: string,
): void {
  refusedOrSound(
    textEdits,
    runs,
    (edits) => chooseSetup(game, { preset, files: { [role]: [{ name, text: damageText(text, edits) }] } }),
    (setup) => playsSavesAndReplays(started(game, setup)),
  );
}

export function fuzzSet<G extends GameTypes>(game: Game<G>, runs: number): void {
  const key = fc.tuple(anyPath(chooseSetup(game)), fc.oneof({ arbitrary: fc.constant([]), weight: 4 }, textEdits));
  refusedOrSound(
    fc.tuple(key, anyWord),
    runs,
    ([[path, edits], value]) => chooseSetup(game, { set: { [damageText(path.join('.'), edits)]: value } }),
    (setup) => playsSavesAndReplays(started(game, setup)),
  );
}

export function fuzzWholeSetup<G extends GameTypes>(game: Game<G>, runs: number): void {
  const whole = chooseSetup(game);
  refusedOrSound(
    jsonEdits(whole),
    runs,
    (edits) => chooseSetup(game, { files: { setup: [{ name: 'setup.json', text: damageJson(whole, edits) }] } }),
    (setup) => playsSavesAndReplays(started(game, setup)),
  );
}

/** Damages all but the setup, which `fuzzWholeSetup` covers, of a game saved after so many turns. */
export function fuzzSave<G extends GameTypes>(game: Game<G>, turns: number, runs: number): void {
  let match = playOn(started(game, chooseSetup(game)), turns);
  while (match.ready && Object.keys(game.rules.decisions).length > 0) match = playOn(match, 0);
  const save: Save<G> = match.save();
  const { players, settings } = save.setup;
  refusedOrSound(
    jsonEdits({ ...save, setup: { players, settings } }),
    runs,
    (edits) => Match.resume(game, readSave(game, JSON.parse(damageJson(save, edits)))),
    playsSavesAndReplays,
  );
}
