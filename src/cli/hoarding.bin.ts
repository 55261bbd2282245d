#!/usr/bin/env node
import { accessSync, constants } from 'node:fs';
import { dirname } from 'node:path';
import { isatty } from 'node:tty';
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { gathering, InputError, type Problem } from '../engine/problems.ts';
import { SeededRandom } from '../engine/random.ts';
import { FileRandom } from '../games/hoarding/files/randoms-file.ts';
import { files } from '../games/hoarding/presets/presets.ts';
import { Console } from './course/console.ts';
import { playCourseGame } from './course/course-game.ts';
import { readSource, replaceFile, withFile } from './files.ts';
import { wholeNumber } from './options.ts';
import { plainText } from './plain-text.ts';
import { BAD_INPUT, reportingBadInput } from './run-command.ts';

interface Options {
  readonly result?: string;
  readonly cards?: string;
  readonly seed: number;
}

function play(rules: string, board: string, randoms: string, { result, cards, seed }: Options): void {
  const problems: Problem[] = [];
  const [rulesFile, boardFile, cardsFile, randomsFile] = [rules, board, cards, randoms].map((path) =>
    path === undefined ? undefined : gathering(problems, () => [readSource(path)]),
  );
  const given = { rules: rulesFile, board: boardFile, cards: cardsFile };
  const setup = problems.length === 0 ? gathering(problems, () => files.read(given, undefined)) : undefined;
  if (!setup && rulesFile && boardFile) {
    const swapped = gathering([], () => files.read({ ...given, rules: boardFile, board: rulesFile }, undefined));
    const cause = 'This is a board, but the rules come first.';
    if (swapped) throw new InputError({ file: rules, cause, mend: 'Give the files as RULES BOARD RANDOMS.' });
  }
  const dice = randomsFile && gathering(problems, () => new FileRandom(randomsFile[0]));
  if (!setup || !dice) throw new InputError(problems);
  // Found out now, and not once a typed game is over.
  if (result !== undefined) withFile(result, 'written', () => accessSync(dirname(result), constants.W_OK));
  const console = new Console();
  try {
    const ended = playCourseGame({ setup, dice, shuffler: SeededRandom.from(seed), echo: !isatty(0) }, console);
    if (result !== undefined) replaceFile(result, `${JSON.stringify(ended, undefined, 2)}\n`);
  } finally {
    console.flush();
  }
}

await reportingBadInput(() => {
  const program = new Command('hoarding')
    .description('Play Hoarding from typed or piped answers, with dice from a file.')
    .version(version)
    .argument('<rules>', 'the rules file')
    .argument('<board>', 'the board file')
    .argument('<randoms>', 'a file of whole numbers, one for each die')
    .option('--result <file>', 'write the final state as JSON')
    .option('--cards <file>', 'card decks, for a board with Draw spaces')
    .option('--seed <n>', 'shuffles the cards and deals the deeds', wholeNumber(0), 0)
    .configureOutput({ outputError: (message, write) => write(message.split('\n').map(plainText).join('\n')) })
    .showHelpAfterError()
    .exitOverride()
    .action(play);
  try {
    program.parse();
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  }
});
