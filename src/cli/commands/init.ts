import { join } from 'node:path';
import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { InputError } from '../../engine/problems.ts';
import { chooseSetup } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import { commandLine } from '../command-line.ts';
import { type ChosenGame, ownGameOf, requireGame } from '../game-choice.ts';
import { plainText } from '../plain-text.ts';
import { fileWords, setupFiles, writeNewFiles } from '../setup-files.ts';
import { addSetupOptions, type SetupOptions, setupRequestFrom } from '../setup-options.ts';

function init<G extends GameTypes>(game: Game<G>, folder: string, options: SetupOptions): void {
  const request = setupRequestFrom(game, options);
  const setup = chooseSetup(game, request);
  const files = setupFiles(game, setup, folder);
  const extras = (game.setups.files?.extras?.(setup) ?? []).map((file) => ({ ...file, path: join(folder, file.name) }));
  writeNewFiles([...files, ...extras]);
  for (const { path } of files) console.log(`Wrote ${plainText(path)}`);
  for (const { path, summary } of extras) console.log(`Wrote ${plainText(path)} (${summary})`);
  const choice = [
    ...fileWords(game.id, options, files),
    ...(request.players === undefined ? [] : ['--players', String(request.players)]),
  ];
  console.log(`\nEdit ${files.length === 1 ? 'it' : 'them'}, and then:`);
  for (const name of ['check', 'play', 'simulate']) console.log(`  ${commandLine(name, ...choice)}`);
}

export function define(command: Command, chosen: ChosenGame | undefined): void {
  addSetupOptions(command, chosen)
    .usage('<game> <folder> [options]')
    .argument('[game]', 'the game; leave it out with --game')
    .argument('[folder]', 'where the files go; it is made if need be')
    .action((first: string | undefined, second: string | undefined, options: SetupOptions) => {
      const [operand, folder] = ownGameOf(chosen) && second === undefined ? [undefined, first] : [first, second];
      const { use } = requireGame(chosen, operand);
      if (folder === undefined) {
        const example = commandLine('init', ...command.args, 'my-game');
        throw new InputError({ cause: 'No folder is named.', mend: `Name one after the game, as in: ${example}` });
      }
      use((game) => init(game, folder, options));
    });
}
