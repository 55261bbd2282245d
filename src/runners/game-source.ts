import { fileURLToPath } from 'node:url';
import type { AnyGame, Game } from '../engine/game.ts';
import { isRecord } from '../engine/json.ts';
import { InputError } from '../engine/problems.ts';
import type { GameTypes } from '../engine/types.ts';
import { loadGame } from '../games/catalogue.ts';
import { importDefault } from './users-module.ts';

/** What a thread is sent in place of a game: a catalogue id, or the `file:` URL of a module that exports one. */
export type GameSource = string;

export function isOwnGame(source: GameSource): boolean {
  return source.startsWith('file:');
}

export async function loadGameFrom(source: GameSource): Promise<AnyGame> {
  if (!isOwnGame(source)) return loadGame(source);
  const game = await importDefault(source);
  if (!isRecord(game) || !isRecord(game.rules)) {
    throw new InputError({
      file: fileURLToPath(source),
      cause: 'This module exports no game.',
      mend: 'Export one as its default.',
    });
  }
  return (use) => use(game as unknown as Game<GameTypes>);
}

/** For a thread, whose setups and positions come as plain data with their types already forgotten. */
export async function loadErased(source: GameSource): Promise<Game<GameTypes>> {
  return (await loadGameFrom(source))((game) => game as unknown as Game<GameTypes>);
}
