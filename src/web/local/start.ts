import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import type { Occupant } from '../../engine/save.ts';
import type { GameTypes } from '../../engine/types.ts';
import { navigate } from '../router.ts';
import { storeGame } from './storage.ts';

/** Deals a game in this browser and goes to its table. */
export async function startLocalGame<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  seats: readonly Occupant[],
  seed = crypto.getRandomValues(new Uint32Array(1))[0],
): Promise<void> {
  const { id } = await storeGame(Match.start(game, setup, { seats, seed }).save());
  navigate(`/play/${id}`);
}
