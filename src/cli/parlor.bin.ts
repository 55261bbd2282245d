#!/usr/bin/env node
import { Command, CommanderError } from 'commander';
import { version } from '../../package.json' with { type: 'json' };
import { type ChosenGame, gameNamedIn } from './game-choice.ts';
import { plainText } from './plain-text.ts';
import { BAD_INPUT, runCommand } from './run-command.ts';

const SUMMARIES: Readonly<Record<string, string>> = {
  play: 'Play a game in the terminal',
  resume: 'Go on with a saved game',
  replay: 'Step through a saved game',
  simulate: 'Play many games: is it fair, and how long does it run?',
  compare: 'Measure what a change to a setup does',
  sweep: 'Measure a grid of settings',
  tune: 'Search for settings that meet your goals',
  tournament: 'Play bots against each other, with seats rotated',
  check: "List every problem in a game's files",
  init: "Write a preset's files out for editing",
  serve: 'Serve the browser app and online tables',
  worker: 'Take batches from a cluster',
};

interface CommandModule {
  define(command: Command, chosen: ChosenGame | undefined): void;
}

// Only the command that is asked for loads, so that each starts at once.
const MODULES = import.meta.glob<CommandModule>(['./commands/*.ts', '!**/*.test.ts']);

await runCommand(async () => {
  const program = new Command('parlor')
    .description('Play tabletop games, and measure them.')
    .version(version)
    .configureOutput({ outputError: (message, write) => write(message.split('\n').map(plainText).join('\n')) })
    .exitOverride();
  const args = process.argv.slice(2);
  const [asked, ...rest] = args[0] === 'help' ? args.slice(1) : args;
  for (const [name, summary] of Object.entries(SUMMARIES)) {
    const command = program.command(name).description(summary);
    if (name === asked) (await MODULES[`./commands/${name}.ts`]()).define(command, await gameNamedIn(rest));
  }
  try {
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    process.exitCode = error.exitCode === 0 || args.length === 0 ? 0 : BAD_INPUT;
  }
});
