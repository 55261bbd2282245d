import type { Game } from '../engine/game.ts';
import type { GameTypes } from '../engine/types.ts';
import { loadGame } from '../games/catalogue.ts';

/** A game for screens that know nothing of its types. What they hold of it is only ever passed back to it. */
export async function openGame(id: string): Promise<Game<GameTypes>> {
  return (await loadGame(id))((game) => game as unknown as Game<GameTypes>);
}
