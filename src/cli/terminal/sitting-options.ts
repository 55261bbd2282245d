import type { Command } from 'commander';
import { wholeNumber } from '../options.ts';

export function addSittingOptions(command: Command, usualFile: string): Command {
  return command
    .option('--save <file>', `keep the autosave in this new file (default: ${usualFile})`)
    .option('--no-save', 'save nothing')
    .option(
      '--max-turns <n>',
      "stop after this many turns without a person's answer (default: the game's own limit)",
      wholeNumber(1),
    );
}
