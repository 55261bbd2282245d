import { createStore, del, get, type UseStore, update, values } from 'idb-keyval';
import { InputError } from '../../engine/problems.ts';
import type { Occupant, Save } from '../../engine/save.ts';
import type { GameTypes, Outcome } from '../../engine/types.ts';

const VERSION = 1;

/** A game kept in this browser. All but `save` is there for listing it without loading its rules. */
export interface StoredGame {
  readonly version: number;
  readonly id: string;
  /** Rises with each write, so that a tab can tell when another has moved the game on. */
  readonly revision: number;
  readonly savedAt: number;
  readonly game: string;
  readonly seats: readonly Occupant[];
  readonly turn: number;
  readonly outcome?: Outcome;
  /** The text of a save file. */
  readonly save: string;
}

export type Slot = Pick<StoredGame, 'id' | 'revision'>;

let opened: UseStore | undefined;

function games(): UseStore {
  opened ??= createStore('parlor', 'games');
  return opened;
}

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

function emptySlot(): Slot {
  return { id: freshId(), revision: 0 };
}

/** Never writes over what another tab has stored since `slot` was read: the game then goes to a new slot. */
export async function storeGame<G extends GameTypes>(save: Save<G>, slot = emptySlot()): Promise<Slot> {
  const { game, seats, checkpoint, outcome } = save;
  const next = { id: slot.id, revision: slot.revision + 1 };
  const about = { version: VERSION, savedAt: Date.now(), game, seats, turn: checkpoint.turn, outcome };
  const stored: StoredGame = { ...next, ...about, save: JSON.stringify(save) };
  let taken = false;
  const unlessTaken = (old: StoredGame | undefined): StoredGame => {
    taken = old !== undefined && old.revision !== slot.revision;
    return old && taken ? old : stored;
  };
  await update(slot.id, unlessTaken, games());
  return taken ? storeGame(save) : next;
}

export async function storedGame(id: string): Promise<StoredGame> {
  const stored = await get<StoredGame>(id, games());
  if (stored === undefined) {
    const mend = 'Games stay in the browser that started them: download a save there, and open it here.';
    throw new InputError({ cause: 'This browser has no such game.', mend });
  }
  if (stored.version <= VERSION) return stored;
  throw new InputError({ cause: 'A newer Parlor stored this game.', mend: 'Update Parlor to open it.' });
}

/** The latest first. */
export async function storedGames(): Promise<StoredGame[]> {
  const all = await values<StoredGame>(games());
  return all.filter(({ version }) => version <= VERSION).sort((a, b) => b.savedAt - a.savedAt);
}

export function forgetGame(id: string): Promise<void> {
  return del(id, games());
}
