import { prefer, preference } from '../preferences.ts';

/** A table that this browser has been to. */
export interface TableKey {
  readonly id: string;
  /** Holds its seat there. */
  readonly token: string;
  readonly game: string;
  /** The players, while it is worth listing on the home page. */
  readonly names?: readonly string[];
}

const MOST_KEYS = 500;

// Where storage is blocked, a seat is at least held until the page is closed.
let unstored: readonly TableKey[] = [];

/** The latest first. */
export function tableKeys(): readonly TableKey[] {
  const stored = preference('tables');
  return stored === undefined ? unstored : JSON.parse(stored);
}

export function tokenFor(id: string): string | undefined {
  return (tableKeys().find((key) => key.id === id) ?? unstored.find((key) => key.id === id))?.token;
}

export function keep(key: TableKey): void {
  unstored = [key, ...tableKeys().filter(({ id }) => id !== key.id)].slice(0, MOST_KEYS);
  prefer('tables', JSON.stringify(unstored));
}
