import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import type { GameTypes } from '../../engine/types.ts';
import { loadGame } from '../../games/catalogue.ts';
import { MOST_GAMES } from '../../lab/batch.ts';
import type { GameSource } from '../../runners/game-source.ts';
import { type ChosenGame, ownGameOf, requireGame } from '../game-choice.ts';
import { freshSeed, wholeNumber } from '../options.ts';
import { addSetupOptions, type SetupOptions, setupRequestFrom } from '../setup-options.ts';
import { newSaveFile } from '../terminal/autosave.ts';
import type { Front } from '../terminal/front.ts';
import { host, type SittingOptions } from '../terminal/host.ts';
import { NewGame } from '../terminal/new-game.ts';
import { pickGame } from '../terminal/picker.ts';
import { resumeGame } from '../terminal/resume-game.ts';
import type { Streams } from '../terminal/screen.ts';
import { addSittingOptions } from '../terminal/sitting-options.ts';
import { type Farewell, processStreams, withFront } from '../terminal/with-front.ts';

interface PlayOptions extends SetupOptions, SittingOptions {
  readonly seed?: number;
  readonly gameNumber?: number;
}

async function playNew<G extends GameTypes>(
  game: Game<G>,
  source: GameSource,
  options: PlayOptions,
  front: Front,
  farewell: Farewell,
): Promise<void> {
  const { seed = freshSeed(), gameNumber, save } = options;
  const wishes = { request: setupRequestFrom(game, options), seats: options.seats, asBatch: gameNumber !== undefined };
  const file = typeof save === 'string' ? newSaveFile(save) : save;
  const { setup, seats } = await new NewGame(game, wishes).ask(front);
  await host(game, front, farewell, {
    source,
    options,
    file,
    open: (listening) => Match.start(game, setup, { ...listening, seats, seed, gameNumber }),
  });
}

/** With no game chosen, the picker comes first. */
export function play(chosen: ChosenGame | undefined, options: PlayOptions, streams: Streams): Promise<void> {
  return withFront(streams, async (front, farewell) => {
    const start = ({ source, use }: ChosenGame): Promise<void> =>
      use((game) => playNew(game, source, options, front, farewell));
    if (chosen) return start(chosen);
    const picked = await pickGame(front);
    if ('save' in picked) return resumeGame(front, farewell, picked.save, options);
    return start({ source: picked.game, use: await loadGame(picked.game) });
  });
}

export function define(command: Command, chosen: ChosenGame | undefined): void {
  addSetupOptions(command.argument('[game]', 'the game; without one, you pick from a list'), chosen)
    .option('--seed <n>', 'the same seed deals the same cards and dice (default: a fresh one)', wholeNumber(0))
    .option('--game-number <i>', "with a simulation's seed and bots, play this game of it", wholeNumber(0, MOST_GAMES));
  addSittingOptions(command, 'one in your data folder').action((operand: string | undefined, options: PlayOptions) =>
    play(operand === undefined ? ownGameOf(chosen) : requireGame(chosen, operand), options, processStreams()),
  );
}
