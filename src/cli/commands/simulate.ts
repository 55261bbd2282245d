import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { InputError } from '../../engine/problems.ts';
import { readSave } from '../../engine/save.ts';
import { chooseSetup } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import { type Batch, turnLimit } from '../../lab/batch.ts';
import { countOf } from '../../lab/figures.ts';
import { playingOn } from '../../lab/position.ts';
import { summaryReport } from '../../lab/report/summary-report.ts';
import { summarise, summaryJson } from '../../lab/summary.ts';
import { commandLine } from '../command-line.ts';
import { type ChosenGame, ownGameOf, requireGame } from '../game-choice.ts';
import { addLabOptions, batchFrom, type LabOptions } from '../lab/lab-options.ts';
import { writeReport } from '../lab/report-file.ts';
import { RowsFile } from '../lab/rows-file.ts';
import { printJson, runBatch } from '../lab/run-lab.ts';
import { setupWords } from '../lab/setup-words.ts';
import { summaryLines, titleLines } from '../lab/summary-text.ts';
import { dim } from '../lab/text.ts';
import { setupRequestFrom } from '../setup-options.ts';

interface Options extends LabOptions {
  readonly detail?: boolean;
  readonly csv?: string;
  readonly from?: string;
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

interface Plan<G extends GameTypes> {
  readonly batch: Batch<G>;
  readonly names?: readonly string[];
  readonly note?: string;
}

function planFromSave<G extends GameTypes>(game: Game<G>, path: string, data: unknown, options: Options): Plan<G> {
  const save = readSave(game, data, path);
  const { setup, bots, from } = playingOn(game, save, path);
  const { seats = bots } = options;
  const changed = setupWords(game, { ...options, game: undefined }).length > 1 || options.players !== undefined;
  if (changed || seats.length !== setup.players) {
    const mend = `Leave out the options that choose a setup, and give --seats ${setup.players} bots or none.`;
    throw new InputError({ file: path, cause: 'A saved game brings its own setup and players.', mend });
  }
  return {
    batch: { ...batchFrom(game, setup, { ...options, seats }), from },
    names: save.seats.map(({ name }) => name),
    note: `Played on after ${countOf(save.checkpoint.turn, game.turnName)}, with unseen things redealt. Lengths count from there.`,
  };
}

async function simulate<G extends GameTypes>(
  game: Game<G>,
  chosen: ChosenGame,
  plan: Plan<G>,
  options: Options,
): Promise<void> {
  const { names, note } = plan;
  const batch = { ...plan.batch, detail: options.detail || options.report !== undefined };
  const rows = options.csv === undefined ? undefined : new RowsFile(options.csv, batch.seed);
  const { value: result, seconds } = await runBatch(chosen, options, batch, (runner, run) =>
    runner.run(batch, { ...run, onRows: rows?.write }),
  ).finally(() => rows?.close());
  const summary = summarise(game, batch, result);
  const replay = batch.from ? undefined : replayCommand(game, batch, options);
  if (options.json) printJson({ ...summaryJson(summary), seconds, replay });
  if (summary.games === 0) return;
  const which = `from 0 to ${summary.games - 1}${rows ? ' (the "game" column)' : ''}`;
  const lines = [
    ...titleLines(game, summary, seconds),
    ...(note ? [dim(note)] : []),
    ...summaryLines(options.detail ? summary : { ...summary, metrics: [] }, {
      turnName: game.turnName,
      maxTurns: turnLimit(game, batch),
      names,
    }),
    ...(replay ? ['', dim(`To watch a game, give its number, ${which}:`), `  ${replay} 0`] : []),
  ];
  if (!options.json) console.log(lines.join('\n'));
  await writeReport(game, options, () => summaryReport(summary, game, names, note));
}

async function simulateFrom(path: string, named: ChosenGame | undefined, options: Options): Promise<void> {
  const { openSave } = await import('../terminal/open-save.ts');
  const opened = await openSave(path, named);
  await opened.use((game) => simulate(game, opened, planFromSave(game, path, opened.data, options), options));
}

export function define(command: Command, named: ChosenGame | undefined): void {
  addLabOptions(command, named)
    .option('--detail', "also measure the game's own metrics, lead changes and comebacks")
    .option('--csv <file>', 'write a row for each game')
    .option('--from <save>', 'play on from a saved game, to see who is favoured')
    .action(async (operand: string | undefined, options: Options) => {
      if (options.from !== undefined)
        return simulateFrom(options.from, operand ? requireGame(named, operand) : ownGameOf(named), options);
      const chosen = requireGame(named, operand);
      await chosen.use((game) => {
        const setup = chooseSetup(game, setupRequestFrom(game, options));
        return simulate(game, chosen, { batch: batchFrom(game, setup, options) }, options);
      });
    });
}
