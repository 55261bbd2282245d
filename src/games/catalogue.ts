import { type AnyGame, anyGame } from '../engine/game.ts';
import { requireKnown } from '../engine/problems.ts';

export interface Listing {
  readonly title: string;
  readonly summary: string;
  load(): Promise<AnyGame>;
}

/** Each game loads on demand, so that a picker can list them all at no cost. */
export const CATALOGUE: Readonly<Record<string, Listing>> = {
  war: {
    title: 'Mega War',
    summary: 'The card game War, with any number of decks and players',
    load: async () => anyGame((await import('./war/game.ts')).war),
  },
  hoarding: {
    title: 'Hoarding',
    summary: 'A property game whose board and rules are files',
    load: async () => anyGame((await import('./hoarding/game.ts')).hoarding),
  },
  crown: {
    title: 'Crown Quest',
    summary: 'A fantasy adventure: grow strong, find a Key and take the Throne',
    load: async () => anyGame((await import('./crown/game.ts')).crown),
  },
};

export function loadGame(id: string): Promise<AnyGame> {
  return CATALOGUE[requireKnown('game', id, Object.keys(CATALOGUE))].load();
}
