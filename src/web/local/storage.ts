import type { UndoPoint } from '../../engine/match.ts';
import type { Occupant, Save } from '../../engine/save.ts';
import type { GameTypes, Outcome } from '../../engine/types.ts';
import { BrowserStore, type Slot, type Stored } from '../browser-store.ts';

/** What can be taken back, which a save does not hold. It is good only under the rules that made it. */
export interface Undoable<G extends GameTypes = GameTypes> {
  readonly rulesVersion: number;
  readonly points: readonly UndoPoint<G>[];
}

/** A game kept in this browser. All but `save` and `undoable` is there for listing it without loading its rules. */
export interface StoredGame extends Stored {
  readonly game: string;
  readonly seats: readonly Occupant[];
  readonly turn: number;
  readonly outcome?: Outcome;
  /** The text of a save file. */
  readonly save: string;
  readonly undoable?: Undoable;
}

export const storedGames = new BrowserStore<StoredGame>({
  database: 'parlor',
  store: 'games',
  version: 1,
  noun: 'game',
  mend: 'Games stay in the browser that started them: download a save there, and open it here.',
});

export function storeGame<G extends GameTypes>(save: Save<G>, slot?: Slot, undoable?: Undoable<G>): Promise<Slot> {
  const { game, seats, checkpoint, outcome } = save;
  return storedGames.put({ game, seats, turn: checkpoint.turn, outcome, save: JSON.stringify(save), undoable }, slot);
}
