import type { Command } from 'commander';
import { botKinds } from '../engine/bot.ts';
import type { Game } from '../engine/game.ts';
import { gathering, InputError, type Problem, quote } from '../engine/problems.ts';
import { describeSettings, parseAssignment, type SettingInfo } from '../engine/settings.ts';
import { fileRoles, type SetupRequest } from '../engine/setup.ts';
import type { SourceFile } from '../engine/source-file.ts';
import type { GameTypes } from '../engine/types.ts';
import { SEARCH } from '../lab/search.ts';
import { readSource } from './files.ts';
import type { ChosenGame } from './game-choice.ts';
import { collect, commaList, wholeNumber } from './options.ts';

export interface SetupOptions {
  readonly preset?: string;
  readonly set?: readonly string[];
  readonly players?: number;
  readonly seats?: readonly string[];
  /** The game's own: its kinds of file and its prompted settings. */
  readonly [option: string]: unknown;
}

function listing(heading: string, rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([name]) => name.length));
  return rows.length === 0
    ? ''
    : `\n${heading}:\n${rows.map(([name, about]) => `  ${name.padEnd(width)}  ${about}\n`).join('')}`;
}

function settingRow({ key, type, choices, description }: SettingInfo): [string, string] {
  const values = { number: 'N', switch: 'yes|no', text: 'TEXT', choice: choices?.join('|') };
  return [`${key}=${values[type]}`, description];
}

function gameHelp<G extends GameTypes>(game: Game<G>): string {
  const { presets, defaultPreset, settings } = game.setups;
  const presetRows = Object.entries(presets).map(
    ([name, { summary }]) => [name, name === defaultPreset ? `${summary} (default)` : summary] as const,
  );
  const botRows = Object.entries({ ...botKinds(game), [SEARCH.name]: SEARCH }).flatMap(
    ([name, { summary, parameters }]) => [
      [name, summary] as const,
      ...describeSettings(parameters)
        .map(settingRow)
        .map(([key, about]) => [`  :${key}`, about] as const),
    ],
  );
  return [
    listing('Presets', presetRows),
    listing('Settings, for --set', describeSettings(settings).map(settingRow)),
    listing('Bots, for --seats', botRows),
  ].join('');
}

function addGameOptions<G extends GameTypes>(command: Command, game: Game<G>): void {
  for (const [role, { summary, repeatable }] of Object.entries(fileRoles(game))) {
    if (repeatable) command.option(`--${role} <file>`, `${summary}; repeatable`, collect);
    else command.option(`--${role} <file>`, summary);
  }
  for (const key of game.setups.prompted ?? []) command.option(`--${key} <value>`, `the same as --set ${key}=VALUE`);
  command.addHelpText('after', () => gameHelp(game));
  command.allowExcessArguments().hook('preAction', () => {
    const stray = command.args.at(command.registeredArguments.length);
    if (stray === undefined) return;
    const options = Object.keys(fileRoles(game)).map((role) => `--${role} FILE`);
    const mend = `Put an option before it, such as ${[...options, '--set KEY=VALUE'].join(' or ')}. Quote a value that has spaces.`;
    throw new InputError({ cause: `${quote(stray)} follows no option.`, mend });
  });
}

/** The options that choose a setup, which are the same on every command. */
export function addSetupOptions(command: Command, chosen: ChosenGame | undefined): Command {
  command
    .option('--game <file>', 'a game of your own, as a JavaScript module')
    .option('--preset <name>', 'a shipped setup')
    .option('--set <key=value>', 'a setting, or a value in the content by its path; repeatable', collect)
    .option('--players <n>', 'the number of seats', wholeNumber(1))
    .option('--seats <a,b,…>', "a bot or a person's name for each seat", commaList);
  if (chosen) chosen.use((game) => addGameOptions(command, game));
  else command.addHelpText('after', '\nName a game with --help to see its files, presets, settings and bots.');
  return command;
}

function readFiles<G extends GameTypes>(game: Game<G>, options: SetupOptions): Record<string, SourceFile[]> {
  const problems: Problem[] = [];
  const read = (path: unknown): SourceFile[] => {
    const file = typeof path === 'string' ? gathering(problems, () => readSource(path)) : undefined;
    return file ? [file] : [];
  };
  const files = Object.keys(fileRoles(game)).map((role) => [role, [options[role]].flat().flatMap(read)] as const);
  if (problems.length > 0) throw new InputError(problems);
  return Object.fromEntries(files);
}

/** Reads the files that the options name. Pass the result to `chooseSetup`. */
export function setupRequestFrom<G extends GameTypes>(game: Game<G>, options: SetupOptions): SetupRequest {
  const { preset, seats, players = seats?.length } = options;
  if (seats && seats.length !== players) {
    const cause = `--players is ${players}, but --seats lists ${seats.length}.`;
    throw new InputError({ cause, mend: 'Leave out --players, or list every seat.' });
  }
  const prompted = (game.setups.prompted ?? []).filter((key) => options[key] !== undefined);
  const assignments = [...prompted.map((key) => `${key}=${options[key]}`), ...(options.set ?? [])];
  return {
    preset,
    players,
    files: readFiles(game, options),
    set: Object.fromEntries(assignments.map(parseAssignment)),
  };
}
