import { botKinds } from '../../engine/bot.ts';
import { hasDecisions } from '../../engine/decision.ts';
import type { Game } from '../../engine/game.ts';
import type { Occupant } from '../../engine/save.ts';
import { usualName } from '../../engine/seat-names.ts';
import type { GameTypes } from '../../engine/types.ts';
import { SEARCH } from '../../lab/search.ts';

/** What was typed or picked for a seat. `bot` is empty for a person, and undefined for the game's usual bot. */
export interface SeatChoice {
  readonly name?: string;
  readonly bot?: string;
}

/** By default a person takes the first seat, and bots take the rest. */
export function occupants(players: number, choices: readonly (SeatChoice | undefined)[], usualBot: string): Occupant[] {
  return Array.from({ length: players }, (_, seat) => {
    const { name = '', bot = seat === 0 ? '' : usualBot } = choices[seat] ?? {};
    return { name: name.trim() || usualName(seat, bot !== ''), bot: bot || undefined };
  });
}

/** The bots that can take a seat, by name. A game with no decisions has none. */
export function botSummaries<G extends GameTypes>(game: Game<G>): Record<string, string> {
  if (!hasDecisions(game)) return {};
  const kinds = { ...botKinds(game), [SEARCH.name]: SEARCH };
  return Object.fromEntries(Object.entries(kinds).map(([name, { summary }]) => [name, summary]));
}
