import { readSave, savedGameId } from '../../engine/save.ts';
import { parseJson } from '../../engine/source-file.ts';
import { readUpload } from '../files.ts';
import { openGame } from '../open-game.ts';
import { navigate } from '../router.ts';
import { storeGame } from './storage.ts';

/** Keeps a save from the terminal, or from another browser, as a game in this one, and goes to its table. */
export async function openSave(file: File): Promise<void> {
  const data = parseJson(await readUpload(file));
  const game = await openGame(savedGameId(data, file.name));
  const { id } = await storeGame(readSave(game, data, file.name));
  navigate(`/play/${id}`);
}
