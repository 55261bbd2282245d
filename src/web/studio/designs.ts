import { createStore, del, get, type UseStore, update, values } from 'idb-keyval';
import { InputError } from '../../engine/problems.ts';
import { USUAL_GAMES } from '../../lab/batch.ts';
import { freshId } from '../local/storage.ts';
import type { Draft } from './draft.ts';

const VERSION = 1;

/** A draft put by, to compare with or go back to. */
export interface Kept {
  readonly id: string;
  readonly label: string;
  readonly keptAt: number;
  readonly draft: Draft;
}

export const LAST_EDIT = 'last-edit';

/** A designer's work on one game, as this browser stores it. */
export interface Design {
  readonly version: number;
  readonly id: string;
  /** Rises with each write, so that a tab can tell when another has edited the design. */
  readonly revision: number;
  readonly savedAt: number;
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

let opened: UseStore | undefined;

function designs(): UseStore {
  opened ??= createStore('parlor-studio', 'designs');
  return opened;
}

export function keep(label: string, draft: Draft): Kept {
  return { id: freshId(), label, keptAt: Date.now(), draft };
}

export function newDesign(game: string, name: string, draft: Draft): Design {
  const kept = [keep('The start', draft)];
  const slot = { version: VERSION, id: freshId(), revision: 0, savedAt: 0 };
  return { ...slot, game, name, draft, kept, against: LAST_EDIT, games: USUAL_GAMES };
}

/** Never writes over what another tab has stored since the design was read: it then gets a new id. */
export async function storeDesign(design: Design): Promise<Design> {
  const next = { ...design, revision: design.revision + 1, savedAt: Date.now() };
  let taken = false;
  const unlessTaken = (old: Design | undefined): Design => {
    taken = old !== undefined && old.revision !== design.revision;
    return old && taken ? old : next;
  };
  await update(design.id, unlessTaken, designs());
  return taken ? storeDesign({ ...design, id: freshId(), revision: 0 }) : next;
}

export async function storedDesign(id: string): Promise<Design> {
  const design = await get<Design>(id, designs());
  if (design === undefined) {
    const mend = 'Designs stay in the browser that made them: download the files there, and open them here.';
    throw new InputError({ cause: 'This browser has no such design.', mend });
  }
  if (design.version <= VERSION) return design;
  throw new InputError({ cause: 'A newer Parlor stored this design.', mend: 'Update Parlor to open it.' });
}

/** The latest first. */
export async function storedDesigns(): Promise<Design[]> {
  const all = await values<Design>(designs());
  return all.filter(({ version }) => version <= VERSION).sort((a, b) => b.savedAt - a.savedAt);
}

export function forgetDesign(id: string): Promise<void> {
  return del(id, designs());
}
