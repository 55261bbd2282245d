import type { Command } from 'commander';
import type { Game } from '../../engine/game.ts';
import { isRecord } from '../../engine/json.ts';
import { listed } from '../../engine/narrator.ts';
import { chooseSetup } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import { type ChosenGame, requireGame } from '../game-choice.ts';
import { plainText } from '../plain-text.ts';
import { addSetupOptions, type SetupOptions, setupRequestFrom } from '../setup-options.ts';
import { occupantsOf } from '../terminal/seats.ts';
import { settingText } from '../terminal/text.ts';

type Finding = readonly [name: string, value: unknown];

/** The length of each list in the content, by its path, so that a designer sees that every row was read. */
function listsIn(content: object, prefix = ''): Finding[] {
  return Object.entries(content).flatMap(([key, value]): Finding[] => {
    if (Array.isArray(value)) return [[prefix + key, value.length]];
    return isRecord(value) ? listsIn(value, `${prefix}${key}.`) : [];
  });
}

function section(heading: string, findings: readonly Finding[]): string[] {
  const width = Math.max(...findings.map(([name]) => name.length));
  const rows = findings.map(([name, value]) => `  ${name.padEnd(width)}  ${settingText(value)}`);
  return rows.length === 0 ? [] : ['', heading, ...rows];
}

function check<G extends GameTypes>(game: Game<G>, options: SetupOptions): string[] {
  const request = setupRequestFrom(game, options);
  const setup = chooseSetup(game, request);
  occupantsOf(game, setup, options.seats ?? []);
  const { players, settings, ...content } = setup;
  const files = Object.values(request.files ?? {}).flatMap((given = []) => given.map(({ name }) => name));
  const checked = files.length > 0 ? listed(files) : `the ${request.preset ?? game.setups.defaultPreset} preset`;
  return [
    `No problems in ${checked}: ${game.title} can be played with ${players} players.`,
    ...section('Entries in each list', listsIn(content)),
    ...section('Settings', Object.entries(settings)),
  ];
}

export function define(command: Command, chosen: ChosenGame | undefined): void {
  addSetupOptions(command, chosen)
    .argument('[game]', 'the game; leave it out with --game')
    .action((operand: string | undefined, options: SetupOptions) => {
      const lines = requireGame(chosen, operand).use((game) => check(game, options));
      console.log(lines.map(plainText).join('\n'));
    });
}
