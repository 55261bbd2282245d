import { createStore, del, get, type UseStore, update, values } from 'idb-keyval';
import { InputError } from '../engine/problems.ts';

/** Where something is stored. */
export interface Slot {
  readonly id: string;
  /** Rises with each write, so that a tab can tell when another has written since it read. */
  readonly revision: number;
}

export interface Stored extends Slot {
  readonly version: number;
  readonly savedAt: number;
}

export function freshId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((word) => word.toString(36)).join('');
}

export function emptySlot(): Slot {
  return { id: freshId(), revision: 0 };
}

interface Kind {
  /** These two name the place in IndexedDB, so a change would lose what users have stored. */
  readonly database: string;
  readonly store: string;
  /** The newest form that this release can read, and the one that it writes. */
  readonly version: number;
  readonly noun: string;
  /** What to do about one that is not in this browser. */
  readonly mend: string;
}

/** Things of one kind that this browser keeps. */
export class BrowserStore<T extends Stored> {
  private readonly place: UseStore;

  constructor(private readonly kind: Kind) {
    this.place = createStore(kind.database, kind.store);
  }

  /** Never writes over what another tab has stored since `slot` was read: the contents then go to a new slot. */
  async put(contents: Omit<T, keyof Stored>, { id, revision }: Slot = emptySlot()): Promise<Slot> {
    const next = { id, revision: revision + 1 };
    const stored: Stored = { ...contents, ...next, version: this.kind.version, savedAt: Date.now() };
    let taken = false;
    const unlessTaken = (old: Stored | undefined): Stored => {
      taken = old !== undefined && old.revision !== revision;
      return old && taken ? old : stored;
    };
    await update(id, unlessTaken, this.place);
    return taken ? this.put(contents) : next;
  }

  async get(id: string): Promise<T> {
    const { version, noun, mend } = this.kind;
    const stored = await get<T>(id, this.place);
    if (stored === undefined) throw new InputError({ cause: `This browser has no such ${noun}.`, mend });
    if (stored.version <= version) return stored;
    throw new InputError({ cause: `A newer Parlor stored this ${noun}.`, mend: 'Update Parlor to open it.' });
  }

  /** The latest first. */
  async all(): Promise<T[]> {
    const all = await values<T>(this.place);
    return all.filter(({ version }) => version <= this.kind.version).sort((a, b) => b.savedAt - a.savedAt);
  }

  forget(id: string): Promise<void> {
    return del(id, this.place);
  }
}
