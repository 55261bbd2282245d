import { InputError, quote } from '../../engine/problems.ts';
import { savedGameId } from '../../engine/save.ts';
import { parseJson } from '../../engine/source-file.ts';
import { CATALOGUE, loadGame } from '../../games/catalogue.ts';
import { commandLine } from '../command-line.ts';
import { readSource } from '../files.ts';
import type { ChosenGame } from '../game-choice.ts';
import { type Front, lobbyScene } from './front.ts';
import { saveItems } from './picker.ts';
import { savesFolder } from './saves.ts';

export interface OpenedSave extends ChosenGame {
  readonly path: string;
  /** Not yet checked: pass it to `readSave`. */
  readonly data: unknown;
}

/** A save never says where code is. A game that is not ours is `own`, and comes from the command line. */
export async function openSave(path: string, own: ChosenGame | undefined): Promise<OpenedSave> {
  const data = parseJson(readSource(path));
  const id = savedGameId(data, path);
  if (own) return { path, data, ...own };
  if (Object.hasOwn(CATALOGUE, id)) return { path, data, source: id, use: await loadGame(id) };
  const cause = `This is a save of ${quote(id)}, which does not come with Parlor.`;
  throw new InputError({ file: path, cause, mend: "Give the game's module with --game FILE." });
}

const MOST_LISTED = 30;

export function pickSave(front: Front, which: 'all' | 'unfinished'): Promise<string> {
  const items = saveItems(which, MOST_LISTED);
  if (items.length === 0) {
    const cause = `There is no ${which === 'all' ? 'saved' : 'unfinished'} game in ${savesFolder()}.`;
    throw new InputError({ cause, mend: `Name a save, or start a game with: ${commandLine('play')}` });
  }
  front.present(lobbyScene('Parlor', 'Your saved games, latest first.'));
  return front.choose({ prompt: 'Which game?', items });
}
