import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import { occupantSchema, type Save } from '../../engine/save.ts';
import { parseJson } from '../../engine/source-file.ts';
import type { GameTypes } from '../../engine/types.ts';
import { dataFolder } from '../data-folder.ts';
import { fileStartsWith, readSource } from '../files.ts';

export function savesFolder(): string {
  return join(dataFolder(), 'saves');
}

const FINISHED = '{"outcome":';

/** The outcome comes first, so that a listing can pass over a finished game without reading it all. */
export function saveText<G extends GameTypes>({ outcome, ...rest }: Save<G>): string {
  return `${JSON.stringify({ outcome, ...rest })}\n`;
}

export interface SaveListing {
  readonly path: string;
  readonly game: string;
  readonly names: readonly string[];
  readonly turn: number;
  readonly savedAt: number;
}

const heading = z.object({ game: z.string(), seats: z.array(occupantSchema), checkpoint: z.object({ turn: z.int() }) });

/** A listing leaves out what it cannot read. Opening such a file by name says what is wrong with it. */
function readable<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** The games in the saves folder, latest first, each read only when it is reached. */
export function* savedGames(which: 'all' | 'unfinished'): Generator<SaveListing> {
  const folder = savesFolder();
  const files = readable(() => readdirSync(folder))
    .filter((name) => name.endsWith('.json'))
    .flatMap((name) => readable(() => [{ path: join(folder, name), savedAt: statSync(join(folder, name)).mtimeMs }]))
    .sort((a, b) => b.savedAt - a.savedAt);
  for (const file of files) {
    yield* readable(() => {
      if (which === 'unfinished' && fileStartsWith(file.path, FINISHED)) return [];
      const { game, seats, checkpoint } = heading.parse(parseJson(readSource(file.path)));
      return [{ ...file, game, names: seats.map(({ name }) => name), turn: checkpoint.turn }];
    });
  }
}
