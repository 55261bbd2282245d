import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { parseArgs } from 'node:util';
import type { AnyGame } from '../engine/game.ts';
import { findLoosely, InputError, quote, requireKnown } from '../engine/problems.ts';
import { CATALOGUE } from '../games/catalogue.ts';
import { type GameSource, isOwnGame, loadGameFrom } from '../runners/game-source.ts';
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
  const found = args.map((arg) => (/^\w+$/.test(arg) ? findLoosely(arg, ids) : undefined));
  // A word after an option may be only its value, as in `--save war`.
  const source = found.find((id, at) => id && !/^--[^=]+$/.test(args[at - 1] ?? '')) ?? found.find(Boolean);
  return source === undefined ? undefined : { source, use: await loadGameFrom(source) };
}

/** The chosen game, if it is the one that `--game` gives. */
export function ownGameOf(chosen: ChosenGame | undefined): ChosenGame | undefined {
  return chosen && isOwnGame(chosen.source) ? chosen : undefined;
}

/** The chosen game, now that the operand is known, or the reason why the command line does not name it. */
export function requireGame(chosen: ChosenGame | undefined, operand: string | undefined): ChosenGame {
  const ids = Object.keys(CATALOGUE);
  const own = ownGameOf(chosen);
  if (operand === undefined || operand.startsWith('-')) {
    if (own) return own;
    throw new InputError({ cause: 'No game is named.', mend: `Name one of ${ids.join(', ')}, or give --game FILE.` });
  }
  if (own) throw new InputError({ cause: `Both ${quote(operand)} and --game are given.`, mend: 'Leave one out.' });
  const id = requireKnown('game', operand, ids);
  if (chosen?.source === id) return chosen;
  throw new InputError({ cause: 'It is not clear which game is meant.', mend: 'Name it first, before any option.' });
}
