import { accessSync, constants } from 'node:fs';
import { dirname, resolve } from 'node:path';
import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { sameJson } from '../../engine/json.ts';
import type { GameTypes } from '../../engine/types.ts';
import { defaultBots } from '../../lab/batch.ts';
import { figure } from '../../lab/figures.ts';
import { changesTable, tuningReport } from '../../lab/report/tuning-report.ts';
import { tuningJson } from '../../lab/study-json.ts';
import { tuningFindings } from '../../lab/tuning/findings.ts';
import { TUNING_GAMES, type Tuning, tune } from '../../lab/tuning/tune.ts';
import { commandLine } from '../command-line.ts';
import { withFile } from '../files.ts';
import { type ChosenGame, requireGame } from '../game-choice.ts';
import { addLabOptions, type LabOptions } from '../lab/lab-options.ts';
import { duration } from '../lab/progress.ts';
import { writeReport } from '../lab/report-file.ts';
import { printJson } from '../lab/run-lab.ts';
import { baseFrom, FIGURES_HELP, findingLines, RANGES_HELP, runStudy, tableLines } from '../lab/study.ts';
import { bold, heading } from '../lab/text.ts';
import { collect } from '../options.ts';
import { plainText } from '../plain-text.ts';
import { fileWords, isTaken, refuseTaken, type SetupFile, setupFiles, writeNewFiles } from '../setup-files.ts';

interface Options extends LabOptions {
  readonly vary?: readonly string[];
  readonly goal?: readonly string[];
  readonly out?: string;
  readonly detail?: boolean;
}

const GOALS_HELP = `
A goal is one of:
  median=80                  within 5%, or for a share within a point
  median=80+-2, mean=70..90  within these
  'seats<1%', 'seat1>20%'    under or over; a shell needs the quotes
${FIGURES_HELP}`;

function freeFolder(): string {
  let folder = 'tuned';
  for (let number = 2; isTaken(folder); number++) folder = `tuned-${number}`;
  return folder;
}

/** So that a long search does not end with nowhere to write. */
function checkFolder(folder: string, files: readonly SetupFile[]): void {
  refuseTaken(files);
  let existing = resolve(folder);
  while (!isTaken(existing)) existing = dirname(existing);
  withFile(folder, 'written', () => accessSync(existing, constants.W_OK));
}

function nextCommands<G extends GameTypes>(
  game: Game<G>,
  tuning: Tuning<G>,
  files: readonly SetupFile[],
  options: Options,
) {
  const { setup, bots, after } = tuning;
  const choice = fileWords(game.id, options, files);
  const players = ['--players', `${setup.players}`];
  const terms = [
    ...(sameJson(bots, defaultBots(game, setup)) ? players : ['--seats', bots.join()]),
    ...(after.games > 0 ? ['--games', `${after.games}`, '--seed', `${after.seed}`] : []),
    ...(options.maxTurns === undefined ? [] : ['--max-turns', `${options.maxTurns}`]),
    ...(after.metrics.length > 0 ? ['--detail'] : []),
  ];
  return { play: commandLine('play', ...choice, ...players), simulate: commandLine('simulate', ...choice, ...terms) };
}

async function tuneSetup<G extends GameTypes>(game: Game<G>, chosen: ChosenGame, options: Options): Promise<void> {
  const { vary = [], goal: goals = [], seed, games, maxTurns, out } = options;
  const base = baseFrom(game, options);
  checkFolder(out ?? '.', out === undefined ? [] : setupFiles(game, base.setup, out));
  const request = { base, vary, goals, seed, games, maxTurns, detail: options.detail || options.report !== undefined };
  const { value: tuning, seconds } = await runStudy(chosen, options, (runner, study) =>
    tune(game, runner, request, study),
  );
  if (tuning === undefined) return;
  const files = setupFiles(game, tuning.setup, out ?? freeFolder());
  const commands = nextCommands(game, tuning, files, options);
  const changes = changesTable(tuning);
  const lines = [
    `${bold(plainText(game.title))}: tuned with seed ${seed}, in ${duration(seconds)}\n`,
    ...findingLines(tuningFindings(tuning)),
    ...(changes ? [heading('Changes'), ...tableLines(changes)] : []),
  ];
  // The answer comes first, so that it is not lost if the files cannot be written after all.
  if (options.json) printJson({ ...tuningJson(tuning), files: files.map(({ path }) => path), ...commands, seconds });
  else console.log(lines.join('\n'));
  writeNewFiles(files);
  const what = tuning.standing === 'met' ? 'The tuned setup' : 'The nearest setup';
  const where = `\n${what} is in ${plainText(files.map(({ path }) => path).join(', '))}. To play it, or measure it again:`;
  if (!options.json) console.log([where, commands.play, commands.simulate].join('\n  '));
  await writeReport(game, options, () => tuningReport(tuning, game));
}

export function define(command: Command, named: ChosenGame | undefined): void {
  command
    .option('--vary <range>', 'values that the search may try; repeatable', collect)
    .option('--goal <goal>', 'what the game should be like; repeatable', collect)
    .option('--out <folder>', 'where the files go; none is overwritten (default: tuned, tuned-2…)')
    .option('--detail', "also measure the game's own metrics when confirming")
    .addHelpText('after', `${GOALS_HELP}\n${RANGES_HELP}`);
  addLabOptions(command, named, `the most games to play in all (default: ${figure(TUNING_GAMES)})`).action(
    async (operand: string | undefined, options: Options) => {
      const chosen = requireGame(named, operand);
      await chosen.use((game) => tuneSetup(game, chosen, options));
    },
  );
}
