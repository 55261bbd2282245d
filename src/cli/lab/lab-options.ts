import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import type { GameTypes } from '../../engine/types.ts';
import { type Batch, defaultBots, MOST_GAMES, USUAL_GAMES, USUAL_SEARCHED_GAMES, usualGames } from '../../lab/batch.ts';
import { figure } from '../../lab/figures.ts';
import { checkBot } from '../../runners/bot-specs.ts';
import { MOST_THREADS } from '../../runners/threads.ts';
import type { ChosenGame } from '../game-choice.ts';
import { freshSeed, wholeNumber } from '../options.ts';
import { addSetupOptions, type SetupOptions } from '../setup-options.ts';
import { reportPath } from './report-file.ts';

export interface LabOptions extends SetupOptions {
  readonly games?: number;
  readonly seed: number;
  readonly workers?: number;
  readonly maxTurns?: number;
  readonly json?: boolean;
  readonly report?: string;
  readonly cluster?: string;
}

/** The game operand, the setup's options, and those that every command of the lab takes. */
export function addLabOptions(
  command: Command,
  chosen: ChosenGame | undefined,
  games = `how many games to play (default: ${figure(USUAL_GAMES)}, or ${USUAL_SEARCHED_GAMES} with a search bot)`,
): Command {
  return addSetupOptions(command.argument('[game]', 'the game to measure'), chosen)
    .option('--games <n>', games, wholeNumber(1, MOST_GAMES))
    .option('--seed <n>', 'the same seed gives the same results (default: a fresh one)', wholeNumber(0))
    .option('--workers <n>', 'threads to play on (default: one a core)', wholeNumber(1, MOST_THREADS))
    .option('--max-turns <n>', "stop a game here, as unfinished (default: the game's own limit)", wholeNumber(1))
    .option('--cluster <url>', 'play on the workers that share this PostgreSQL database')
    .option('--json', 'print the results as JSON')
    .option('--report <file.html>', 'also write the findings and charts as one page', reportPath)
    .hook('preAction', () => {
      command.setOptionValue('seed', command.getOptionValue('seed') ?? freshSeed());
    });
}

/** The batch that the options ask for, on this setup. Its bots are checked before any thread starts. */
export function batchFrom<G extends GameTypes>(game: Game<G>, setup: G['setup'], options: LabOptions): Batch<G> {
  const { seats: bots = defaultBots(game, setup), seed, games = usualGames(bots), maxTurns } = options;
  for (const spec of new Set(bots)) checkBot(game, setup, spec);
  return { setup, bots, seed, first: 0, games, maxTurns };
}
