import type { Command } from 'commander';
import { type ChosenGame, ownGameOf } from '../game-choice.ts';
import { commaList } from '../options.ts';
import type { SittingOptions } from '../terminal/host.ts';
import { pickSave } from '../terminal/open-save.ts';
import { resumeGame } from '../terminal/resume-game.ts';
import { addSittingOptions } from '../terminal/sitting-options.ts';
import { processStreams, withFront } from '../terminal/with-front.ts';

export function define(command: Command, chosen: ChosenGame | undefined): void {
  command
    .argument('[save]', 'a saved game; without one, you pick from your unfinished games')
    .option('--game <file>', 'the module of a game of your own')
    .option('--seats <a,b,…>', "seat the game afresh, with a bot or a person's name for each seat", commaList);
  addSittingOptions(command, 'go on using the save').action((path: string | undefined, options: SittingOptions) =>
    withFront(processStreams(), async (front, farewell) => {
      await resumeGame(front, farewell, path ?? (await pickSave(front, 'unfinished')), options, ownGameOf(chosen));
    }),
  );
}
