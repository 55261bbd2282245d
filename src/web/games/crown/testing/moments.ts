import { createBot } from '../../../../engine/bot.ts';
import type { Frame } from '../../../../engine/frame.ts';
import type { Match } from '../../../../engine/match.ts';
import { SeededRandom } from '../../../../engine/random.ts';
import type { Answer } from '../../../../engine/types.ts';
import { crown } from '../../../../games/crown/game.ts';
import type { Crown } from '../../../../games/crown/types.ts';
import { dealt } from '../../../testing/tables.ts';

const SEEDS = 60;

/** What the steady bot would answer to the open decision. */
export function steadyAnswer(match: Match<Crown>): Answer<Crown> {
  const { seat, kind, question } = match.pending as NonNullable<typeof match.pending>;
  return createBot(crown, match.cast.setup, 'steady', SeededRandom.from(1))[kind](match.state, seat, question as never);
}

/** Plays the bots' turns, up to a person's decision or the end. */
export function playOn(match: Match<Crown>): void {
  while (match.ready) match.advance();
}

/** The first game in which a person in the first seat, playing steadily against bots, comes to such a moment. */
export function momentOf(
  setup: Crown['setup'],
  names: readonly string[],
  wanted: (frame: Frame<Crown>) => unknown,
): Match<Crown> {
  for (let seed = 1; seed <= SEEDS; seed++) {
    const match = dealt(
      crown,
      setup,
      names.map((name, seat) => (seat === 0 ? name : [name, 'steady'])),
      seed,
    );
    for (playOn(match); match.pending; playOn(match)) {
      if (wanted(match.frame(0))) return match;
      const refusal = match.answer(0, steadyAnswer(match));
      if (refusal) throw new Error(refusal);
    }
    if (wanted(match.frame(0))) return match;
  }
  throw new Error('No game came to that moment.');
}
