import { botName } from '../../engine/bot.ts';
import { hasDecisions } from '../../engine/decision.ts';
import type { Game } from '../../engine/game.ts';
import { InputError, quote } from '../../engine/problems.ts';
import { LONGEST_NAME, type Occupant } from '../../engine/save.ts';
import { numberedName } from '../../engine/seat-names.ts';
import type { GameTypes, Seat } from '../../engine/types.ts';
import { isUsersBot } from '../../lab/thinker.ts';
import { checkBot, isBotSpec } from '../../runners/bot-specs.ts';
import { capitalised } from './text.ts';

/** What a player expects when nobody is named: to play the first seat, against the game's usual bot. */
export function usualSeats<G extends GameTypes>(game: Game<G>, setup: G['setup']): string[] {
  return Array.from({ length: setup.players }, (_, seat) => (seat === 0 ? numberedName(seat) : game.defaultBot(setup)));
}

function nameOfBot(spec: string, seat: Seat): string {
  const kind = isUsersBot(spec) ? (/([^\\/:.]+)[^\\/]*$/.exec(spec)?.[1] ?? 'bot') : botName(spec).toLowerCase();
  return `${capitalised(kind).slice(0, LONGEST_NAME >> 1)} ${seat + 1}`;
}

/** Each entry is a bot or else a person's name. Throws an `InputError` for one that is neither. */
export function occupantsOf<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  entries: readonly string[],
): Occupant[] {
  // Parameters show that a bot was meant, however its name is spelt.
  const isBot = (entry: string): boolean => isBotSpec(game, entry) || /:.*=/.test(entry);
  for (const spec of new Set(entries.filter(isBot))) checkBot(game, setup, spec, true);
  return entries.map((entry, seat) => {
    if (isBot(entry)) return { name: hasDecisions(game) ? nameOfBot(entry, seat) : numberedName(seat), bot: entry };
    if (entry === '') throw new InputError({ cause: `Seat ${seat + 1} is empty.`, mend: 'Give it a name or a bot.' });
    const name = entries.indexOf(entry) === entries.lastIndexOf(entry) ? entry : `${entry} ${seat + 1}`;
    if (name.length <= LONGEST_NAME) return { name };
    throw new InputError({ cause: `${quote(name)} is a long name.`, mend: `Use at most ${LONGEST_NAME} characters.` });
  });
}
