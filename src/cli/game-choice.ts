import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { AnyGame } from '../engine/game.ts';
import { findLoosely, InputError, requireKnown } from '../engine/problems.ts';
import { CATALOGUE } from '../games/catalogue.ts';
import { type GameSource, loadGameFrom } from '../runners/game-source.ts';
import { readSource } from './files.ts';

export interface ChosenGame {
  readonly source: GameSource;
  readonly use: AnyGame;
}

async function ownGame(file: string): Promise<ChosenGame> {
  const source = pathToFileURL(resolve(readSource(file).name)).href;
  const [use, { tryOut }] = await Promise.all([loadGameFrom(source), import('../runners/trial.ts')]);
  use((game) => tryOut(game, file));
  return { source, use };
}

/** A command's options depend on its game, so the game is found before the arguments are parsed in earnest. */
export async function gameNamedIn(args: readonly string[]): Promise<ChosenGame | undefined> {
  const { values } = parseArgs({ args: [...args], strict: false, options: { game: { type: 'string' } } });
  const ids = Object.keys(CATALOGUE);
  if (typeof values.game === 'string') return ownGame(values.game);
  const source = args.map((arg) => (/^\w+$/.test(arg) ? findLoosely(arg, ids) : undefined)).find(Boolean);
  return source === undefined ? undefined : { source, use: await loadGameFrom(source) };
}

/** The chosen game, or the reason why the command line names none. */
export function requireGame(chosen: ChosenGame | undefined, operand: string | undefined): ChosenGame {
  const ids = Object.keys(CATALOGUE);
  if (chosen) return chosen;
  if (operand !== undefined && !operand.startsWith('-')) requireKnown('game', operand, ids);
  throw new InputError({ cause: 'No game is named.', mend: `Name one of ${ids.join(', ')}, or give --game FILE.` });
}
