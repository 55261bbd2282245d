import type { Game } from '../../engine/game.ts';
import { fileRoles } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import type { SetupOptions } from '../setup-options.ts';

/** The words that choose the same game and setup again, seats aside. */
export function setupWords<G extends GameTypes>(game: Game<G>, options: SetupOptions): string[] {
  const keys = ['game', 'preset', ...Object.keys(fileRoles(game)), ...(game.setups.prompted ?? []), 'set'];
  const given = keys.flatMap((key) => [options[key] ?? []].flat().flatMap((value) => [`--${key}`, String(value)]));
  return options.game === undefined ? [game.id, ...given] : given;
}
