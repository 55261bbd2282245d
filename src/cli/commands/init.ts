import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { InputError } from '../../engine/problems.ts';
import { chooseSetup, writeSetup } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import { commandLine } from '../command-line.ts';
import { withFile } from '../files.ts';
import { type ChosenGame, requireGame } from '../game-choice.ts';
import { plainText } from '../plain-text.ts';
import { addSetupOptions, type SetupOptions, setupRequestFrom } from '../setup-options.ts';

function init<G extends GameTypes>(game: Game<G>, folder: string, options: SetupOptions): void {
  const request = setupRequestFrom(game, options);
  const files = Object.entries(writeSetup(game, chooseSetup(game, request))).flatMap(([role, written = []]) =>
    written.map(({ name, text }) => ({ role, path: join(folder, name), text })),
  );
  const taken = files.filter(({ path }) => withFile(path, 'written', () => lstatSync(path, { throwIfNoEntry: false })));
  if (taken.length > 0) {
    const problem = { cause: 'This file already exists, so nothing was written.', mend: 'Choose another folder.' };
    throw new InputError(taken.map(({ path }) => ({ file: path, ...problem })));
  }
  for (const { path, text } of files) {
    withFile(path, 'written', () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: 'wx' });
    });
    console.log(`Wrote ${plainText(path)}`);
  }
  const choice = [
    ...(typeof options.game === 'string' ? ['--game', options.game] : [game.id]),
    ...files.flatMap(({ role, path }) => [`--${role}`, path]),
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
      const { use } = requireGame(chosen, first);
      const folder = second ?? (options.game === undefined ? undefined : first);
      if (folder === undefined) {
        const example = commandLine('init', ...command.args, 'my-game');
        throw new InputError({ cause: 'No folder is named.', mend: `Name one after the game, as in: ${example}` });
      }
      use((game) => init(game, folder, options));
    });
}
