import { USUAL_GAMES } from '../../lab/batch.ts';
import { BrowserStore, emptySlot, freshId, type Slot, type Stored } from '../browser-store.ts';
import type { Draft } from './draft.ts';

/** A draft put by, to compare with or go back to. */
export interface Kept {
  readonly id: string;
  readonly label: string;
  readonly keptAt: number;
  readonly draft: Draft;
}

export const LAST_EDIT = 'last-edit';

/** A designer's work on one game. */
export interface Design extends Slot {
  readonly game: string;
  readonly name: string;
  readonly draft: Draft;
  /** The last draft that could be played before the latest edit. */
  readonly previous?: Draft;
  readonly kept: readonly Kept[];
  /** What to compare with: `LAST_EDIT`, a kept version's id, or '' for nothing. */
  readonly against: string;
  readonly games: number;
}

export const storedDesigns = new BrowserStore<Design & Stored>({
  database: 'parlor-studio',
  store: 'designs',
  version: 1,
  noun: 'design',
  mend: 'Designs stay in the browser that made them: download the files there, and open them here.',
});

export function keep(label: string, draft: Draft): Kept {
  return { id: freshId(), label, keptAt: Date.now(), draft };
}

export function newDesign(game: string, name: string, draft: Draft): Design {
  const kept = [keep('The start', draft)];
  return { ...emptySlot(), game, name, draft, kept, against: LAST_EDIT, games: USUAL_GAMES };
}

export function storeDesign(design: Design): Promise<Slot> {
  return storedDesigns.put(design, design);
}
