import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import { InputError, quote } from '../../engine/problems.ts';
import { type Occupant, readSave, type Save } from '../../engine/save.ts';
import type { GameTypes } from '../../engine/types.ts';
import { isUsersBot } from '../../lab/thinker.ts';
import { checkBot } from '../../runners/bot-specs.ts';
import type { ChosenGame } from '../game-choice.ts';
import { existingSaveFile, newSaveFile } from './autosave.ts';
import type { Front } from './front.ts';
import { host, type SittingOptions } from './host.ts';
import { openSave } from './open-save.ts';
import { occupantsOf } from './seats.ts';
import type { Farewell } from './with-front.ts';

/** A save can come from anyone, so code that it names runs only when the command line names it too. */
function seatsFor<G extends GameTypes>(
  game: Game<G>,
  { setup, seats, outcome }: Save<G>,
  file: string,
  named: readonly string[] | undefined,
): readonly Occupant[] {
  if (named?.length === seats.length) return occupantsOf(game, setup, named);
  if (named) {
    const cause = `The game has ${seats.length} seats, but --seats lists ${named.length}.`;
    throw new InputError({ file, cause, mend: 'List every seat.' });
  }
  if (outcome) return seats;
  for (const [seat, { bot }] of seats.entries()) {
    if (bot === undefined) continue;
    if (isUsersBot(bot)) {
      const cause = `Seat ${seat + 1} was played by ${quote(bot)}, and a save may not run code.`;
      const mend = `Name all ${seats.length} seats with --seats: that file if you trust it, or another bot or a person.`;
      throw new InputError({ file, cause, mend });
    }
    checkBot(game, setup, bot, true);
  }
  return seats;
}

export async function resumeGame(
  front: Front,
  farewell: Farewell,
  path: string,
  options: SittingOptions,
  own?: ChosenGame,
): Promise<void> {
  const file = typeof options.save === 'string' ? newSaveFile(options.save) : (options.save ?? existingSaveFile(path));
  const { data, source, use } = await openSave(path, own);
  await use((game) => {
    const stored = readSave(game, data, path);
    const save = { ...stored, seats: seatsFor(game, stored, path, options.seats) };
    return host(game, front, farewell, {
      source,
      options,
      file: save.outcome ? false : file,
      earlier: save.lines,
      open: (listening) => Match.resume(game, save, listening),
    });
  });
}
