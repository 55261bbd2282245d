import type { Command } from 'commander';
import { requireKnown } from '../../engine/problems.ts';
import { type Occupant, readSave } from '../../engine/save.ts';
import type { Seat } from '../../engine/types.ts';
import { type ChosenGame, ownGameOf } from '../game-choice.ts';
import { openSave, pickSave } from '../terminal/open-save.ts';
import { Recording } from '../terminal/recording.ts';
import type { Streams } from '../terminal/screen.ts';
import { processStreams, withFront } from '../terminal/with-front.ts';

interface ReplayOptions {
  readonly seat?: string;
}

function seatNamed(text: string, seats: readonly Occupant[]): Seat {
  const known = [...seats.map(({ name }) => name), ...seats.map((_, seat) => String(seat + 1))];
  return known.indexOf(requireKnown('seat', text, known)) % seats.length;
}

export function replay(
  named: string | undefined,
  own: ChosenGame | undefined,
  options: ReplayOptions,
  streams: Streams,
): Promise<void> {
  return withFront(streams, async (front) => {
    const { path, data, use } = await openSave(named ?? (await pickSave(front, 'all')), own);
    await use((game) => {
      const save = readSave(game, data, path);
      const viewer = options.seat === undefined ? undefined : seatNamed(options.seat, save.seats);
      return front.replay(new Recording(game, save, viewer));
    });
  });
}

export function define(command: Command, chosen: ChosenGame | undefined): void {
  command
    .argument('[save]', 'a saved game; without one, you pick from your own')
    .option('--game <file>', 'the module of a game of your own')
    .option('--seat <name or number>', "show that seat's secrets too")
    .action((path: string | undefined, options: ReplayOptions) =>
      replay(path, ownGameOf(chosen), options, processStreams()),
    );
}
