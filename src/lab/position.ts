import type { Game } from '../engine/game.ts';
import { Match } from '../engine/match.ts';
import { InputError } from '../engine/problems.ts';
import type { Save } from '../engine/save.ts';
import type { GameTypes } from '../engine/types.ts';
import type { Batch } from './batch.ts';
import { isQuickBot } from './thinker.ts';

/** The parts of a batch that plays on from a save. The usual bot stands in for people, and for bots that think. */
export function playingOn<G extends GameTypes>(
  game: Game<G>,
  save: Save<G>,
  file?: string,
): Pick<Batch<G>, 'setup' | 'bots' | 'from'> {
  const { setup, seats } = save;
  const match = Match.resume(game, save, { quiet: true });
  if (match.outcome !== undefined) {
    throw new InputError({ file, cause: 'This game is over.', mend: 'Choose a save of a game still under way.' });
  }
  const bots = seats.map(({ bot }) => (bot !== undefined && isQuickBot(game, bot) ? bot : game.defaultBot(setup)));
  return { setup, bots, from: match.position() };
}
