import { type Command, InvalidArgumentError } from 'commander';
import type { Game } from '../../engine/game.ts';
import { InputError } from '../../engine/problems.ts';
import { parseNumber } from '../../engine/settings.ts';
import type { GameTypes } from '../../engine/types.ts';
import { USUAL_GAMES } from '../../lab/batch.ts';
import { type Comparison, compare, PRECISE_GAMES } from '../../lab/compare.ts';
import { largestFound, mainDifferences } from '../../lab/comparison.ts';
import { contrastFindings, gamesOfEach, precisionSentence, VERDICT_NOTE } from '../../lab/comparison-findings.ts';
import { figure } from '../../lab/figures.ts';
import { comparisonReport, differencesTable } from '../../lab/report/comparison-report.ts';
import { comparisonJson } from '../../lab/study-json.ts';
import { variantOf } from '../../lab/variants.ts';
import { type ChosenGame, requireGame } from '../game-choice.ts';
import { addLabOptions, type LabOptions } from '../lab/lab-options.ts';
import { duration } from '../lab/progress.ts';
import { writeReport } from '../lab/report-file.ts';
import { rivalFrom } from '../lab/rivals.ts';
import { printJson } from '../lab/run-lab.ts';
import { baseFrom, findingLines, KEYS_HELP, noteLines, runStudy, tableLines } from '../lab/study.ts';
import { bold, heading } from '../lab/text.ts';
import { collect } from '../options.ts';
import { plainText } from '../plain-text.ts';

interface Options extends LabOptions {
  readonly vs?: readonly string[];
  readonly precision?: number;
  readonly detail?: boolean;
}

const HELP = `
The other options choose the base. Each --vs is the base with some changes, parted by commas:
  --vs KEY=VALUE,KEY=VALUE   other values
  --vs quick                 another preset
  --vs board=mine.csv        another file
  --vs my-folder             the files that init or tune wrote there
  --vs seats=A,B,C           other bots
${KEYS_HELP}`;

function percentage(text: string): number {
  const value = parseNumber(text.replace(/%\s*$/, '')) ?? Number.NaN;
  if (!(value > 0 && value < 100)) throw new InvalidArgumentError('Give a percentage, such as 1 or 0.5%.');
  if (value > 0.1 || text.includes('%')) return value / 100;
  throw new InvalidArgumentError(`Write ${value}% or ${Number((100 * value).toPrecision(9))}%, whichever you mean.`);
}

function comparisonLines(comparison: Comparison, detail = false): string[] {
  const { base, others } = comparison;
  const contrasts = others.flatMap((other) => [
    heading(other.name, 'against the base'),
    ...findingLines(contrastFindings(base, other)),
    '',
    ...tableLines(differencesTable(mainDifferences(other))),
    ...(detail ? other.metrics : []).flatMap((metric) => {
      const { shown, count } = largestFound(metric);
      return shown.length === 0 ? [] : [heading(`  ${metric.title}`, count), ...tableLines(differencesTable(shown))];
    }),
  ]);
  return [...contrasts, '', ...noteLines(precisionSentence(comparison)), ...noteLines(VERDICT_NOTE)];
}

async function compareSetups<G extends GameTypes>(game: Game<G>, chosen: ChosenGame, options: Options): Promise<void> {
  const { vs = [], seed, games, maxTurns, precision } = options;
  if (vs.length === 0) {
    throw new InputError({ cause: 'There is nothing to compare with.', mend: 'Give a change, as in --vs players=3.' });
  }
  const base = baseFrom(game, options);
  const setups = [
    { name: 'base', ...variantOf(game, base, {}) },
    ...vs.map((name) => ({ name, ...rivalFrom(game, base, name) })),
  ];
  const detail = options.detail || options.report !== undefined;
  const { value: comparison, seconds } = await runStudy(chosen, options, (runner, study) =>
    compare(game, runner, { setups, seed, games, maxTurns, precision, detail }, study),
  );
  const played = gamesOfEach(comparison);
  const title = `${bold(plainText(game.title))}: ${played} of each setup, seed ${seed}, in ${duration(seconds)}`;
  if (options.json) printJson({ ...comparisonJson(comparison), seconds });
  else console.log([title, ...comparisonLines(comparison, options.detail)].join('\n'));
  await writeReport(game, options, () => comparisonReport(comparison, game));
}

export function define(command: Command, named: ChosenGame | undefined): void {
  command
    .option('--vs <changes>', 'a setup to compare with the base; repeatable', collect)
    .option(
      '--precision <percent>',
      'play until shares are known to this many points, and lengths to this percentage',
      percentage,
    )
    .option('--detail', "also compare the game's own metrics")
    .addHelpText('after', HELP);
  const games = `games of each setup (default: ${figure(USUAL_GAMES)}); with --precision, the most (default: ${figure(PRECISE_GAMES)})`;
  addLabOptions(command, named, games).action(async (operand: string | undefined, options: Options) => {
    const chosen = requireGame(named, operand);
    await chosen.use((game) => compareSetups(game, chosen, options));
  });
}
