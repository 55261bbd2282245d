import { accessSync, constants, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Game } from '../../engine/game.ts';
import { InputError } from '../../engine/problems.ts';
import { fileRoles } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import type { Report } from '../../lab/report/report.ts';
import { reportHtml } from '../../runners/report-html.ts';
import { commandLine } from '../command-line.ts';
import { replaceFile, withFile } from '../files.ts';
import { plainText } from '../plain-text.ts';
import type { LabOptions } from './lab-options.ts';

/** Checked before any game is played. The ending also keeps a slip from replacing a board or a save. */
export function reportPath(path: string): string {
  if (!/\.html?$/i.test(path)) throw new InvalidArgumentError('Give a name that ends in .html.');
  const isFolder = withFile(path, 'written', () => {
    accessSync(dirname(path), constants.W_OK);
    return statSync(path, { throwIfNoEntry: false })?.isDirectory();
  });
  if (isFolder) throw new InputError({ file: path, cause: 'This is a folder.', mend: 'Give the report another name.' });
  return path;
}

/** None of these changes a figure, and a cluster's address may hold a password. */
const LOCAL_OPTION = /^--(report|seed|workers|cluster|csv|out)(=|$)/;

function commandAgain(path: string, seed: number): string {
  const words = process.argv.slice(2);
  const isLocalValue = (at: number): boolean => LOCAL_OPTION.exec(words[at - 1] ?? '')?.[2] === '';
  const kept = words.filter((word, at) => word !== '--json' && !LOCAL_OPTION.test(word) && !isLocalValue(at));
  return commandLine(...kept, '--seed', `${seed}`, '--report', basename(path));
}

/** Which setup this is, for a reader who did not type the command. */
function setupFacts<G extends GameTypes>(game: Game<G>, options: LabOptions): string[] {
  const { presets, defaultPreset, prompted = [] } = game.setups;
  const files = Object.keys(fileRoles(game))
    .flatMap((role) => options[role] ?? [])
    .map((path) => basename(String(path)));
  const isUsual = files.length === 0 && options.from === undefined && Object.keys(presets).length > 1;
  const preset = options.preset ?? (isUsual ? defaultPreset : undefined);
  return [
    ...(preset === undefined ? [] : [`preset ${preset}`]),
    ...files,
    ...prompted.flatMap((key) => (options[key] === undefined ? [] : [`${key}=${options[key]}`])),
    ...(options.set ?? []),
  ];
}

/** Writes the report, if the options ask for one. */
export async function writeReport<G extends GameTypes>(
  game: Game<G>,
  options: LabOptions,
  make: () => Report,
): Promise<void> {
  const { report: path, seed } = options;
  if (path === undefined) return;
  const { facts, ...report } = make();
  const whole = { ...report, facts: [...setupFacts(game, options), ...facts] };
  replaceFile(path, await reportHtml(whole, commandAgain(path, seed)));
  console.error(`Wrote ${plainText(path)}`);
}
