import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { chooseSetup, fileRoles } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import { type Batch, turnLimit } from '../../lab/batch.ts';
import { countOf, figure } from '../../lab/figures.ts';
import { summarise, summaryJson } from '../../lab/summary.ts';
import { commandLine } from '../command-line.ts';
import { type ChosenGame, requireGame } from '../game-choice.ts';
import { addLabOptions, batchFrom, type LabOptions } from '../lab/lab-options.ts';
import { duration } from '../lab/progress.ts';
import { RowsFile } from '../lab/rows-file.ts';
import { printJson, runLab } from '../lab/run-lab.ts';
import { setupWords } from '../lab/setup-words.ts';
import { summaryLines } from '../lab/summary-text.ts';
import { bold, dim, yellow } from '../lab/text.ts';
import { plainText } from '../plain-text.ts';
import { setupRequestFrom } from '../setup-options.ts';

interface Options extends LabOptions {
  readonly detail?: boolean;
  readonly csv?: string;
}

function inputFiles<G extends GameTypes>(game: Game<G>, options: Options): string[] {
  return ['game', 'from', ...Object.keys(fileRoles(game))].flatMap((key) => options[key] ?? []).map(String);
}

/** The command that plays one of the batch's games again, but for its number. */
function replayCommand<G extends GameTypes>(game: Game<G>, { bots, seed }: Batch<G>, options: Options): string {
  return commandLine(
    'play',
    ...setupWords(game, options),
    '--seats',
    bots.join(),
    '--seed',
    `${seed}`,
    '--game-number',
  );
}

async function simulate<G extends GameTypes>(game: Game<G>, chosen: ChosenGame, options: Options): Promise<void> {
  const setup = chooseSetup(game, setupRequestFrom(game, options));
  const batch = { ...batchFrom(game, setup, options), detail: options.detail };
  const rows = options.csv === undefined ? undefined : new RowsFile(options.csv, batch.seed, inputFiles(game, options));
  const { result, seconds } = await runLab(chosen, options, async ({ runner, signal, progress }) => {
    progress.show(0, batch.games);
    const onProgress = ({ games }: { games: number }): void => progress.show(games, batch.games);
    return { result: await runner.run(batch, { signal, onProgress, onRows: rows?.write }), seconds: progress.seconds };
  }).finally(() => rows?.close());
  const summary = summarise(game, batch, result);
  const { games, turns } = summary;
  const replay = replayCommand(game, batch, options);
  if (games < batch.games) console.error(yellow(`Stopped after ${figure(games)} of ${countOf(batch.games, 'game')}.`));
  if (options.json) return printJson({ ...summaryJson(summary), seconds, replay: `${replay} GAME` });
  if (games === 0) return;
  const lines = [
    `${bold(plainText(game.title))}: ${countOf(games, 'game')} of ${countOf(setup.players, 'player')}, seed ${batch.seed}`,
    dim(`${countOf(turns, game.turnName)} in ${duration(seconds)}`),
    ...summaryLines(summary, { turnName: game.turnName, maxTurns: turnLimit(game, batch) }),
    '',
    dim(`To watch a game, give its number, from 0 to ${games - 1}${rows ? ' (the "game" column)' : ''}:`),
    `  ${replay} 0`,
  ];
  console.log(lines.join('\n'));
}

export function define(command: Command, named: ChosenGame | undefined): void {
  addLabOptions(command, named)
    .option('--detail', "also measure the game's own metrics, lead changes and comebacks")
    .option('--csv <file>', 'write a row for each game')
    .action(async (operand: string | undefined, options: Options) => {
      const chosen = requireGame(named, operand);
      await chosen.use((game) => simulate(game, chosen, options));
    });
}
