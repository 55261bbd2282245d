import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import type { GameTypes } from '../../engine/types.ts';
import { countOf, figure } from '../../lab/figures.ts';
import { SWEEP_NOTE, sweepReport, sweepTable } from '../../lab/report/sweep-report.ts';
import { sweepJson } from '../../lab/study-json.ts';
import { CELL_GAMES, sweep } from '../../lab/sweep.ts';
import { sweepFindings } from '../../lab/sweep-findings.ts';
import { type ChosenGame, requireGame } from '../game-choice.ts';
import { addLabOptions, type LabOptions } from '../lab/lab-options.ts';
import { duration } from '../lab/progress.ts';
import { writeReport } from '../lab/report-file.ts';
import { printJson } from '../lab/run-lab.ts';
import { baseFrom, FIGURES_HELP, findingLines, noteLines, RANGES_HELP, runStudy, tableLines } from '../lab/study.ts';
import { bold } from '../lab/text.ts';
import { collect } from '../options.ts';
import { plainText } from '../plain-text.ts';

interface Options extends LabOptions {
  readonly vary?: readonly string[];
  readonly measure?: readonly string[];
  readonly detail?: boolean;
}

async function sweepGrid<G extends GameTypes>(game: Game<G>, chosen: ChosenGame, options: Options): Promise<void> {
  const { vary = [], measure: measures, seed, games, maxTurns, detail } = options;
  const request = { base: baseFrom(game, options), vary, measures, seed, games, maxTurns, detail };
  const { value: swept, seconds } = await runStudy(chosen, options, (runner, study) =>
    sweep(game, runner, request, study),
  );
  if (options.json) printJson({ game: game.id, ...sweepJson(swept), seconds });
  if (swept.cells.length === 0) return;
  const played = `${countOf(swept.cells[0].summary.games, 'game')} of each of ${countOf(swept.cells.length, 'setup')}`;
  const lines = [
    `${bold(plainText(game.title))}: ${played}, seed ${seed}, in ${duration(seconds)}`,
    '',
    ...tableLines(sweepTable(swept)),
    ...noteLines(SWEEP_NOTE),
    '',
    ...findingLines(sweepFindings(swept)),
  ];
  if (!options.json) console.log(lines.join('\n'));
  await writeReport(game, options, () => sweepReport(swept, game));
}

export function define(command: Command, named: ChosenGame | undefined): void {
  command
    .option('--vary <range>', 'values to try; repeat it for a grid', collect)
    .option('--measure <figure>', 'another figure to list; repeatable', collect)
    .option('--detail', "also measure the game's own metrics, and list their spreads")
    .addHelpText('after', `${RANGES_HELP}\n${FIGURES_HELP}`);
  addLabOptions(command, named, `games of each setup (default: ${figure(CELL_GAMES)})`).action(
    async (operand: string | undefined, options: Options) => {
      const chosen = requireGame(named, operand);
      await chosen.use((game) => sweepGrid(game, chosen, options));
    },
  );
}
