import * as z from 'zod';
import { type CardSpec, cardSchema, type SpaceSpec, spaceSchema } from './content.ts';
import { faultsOf } from './faults.ts';
import { MOST_CARDS, MOST_SPACES, PLAYERS } from './limits.ts';
import { type Settings, settingsSchema } from './settings.ts';

export interface Setup {
  readonly players: number;
  readonly settings: Settings;
  readonly board: readonly SpaceSpec[];
  readonly cards: readonly CardSpec[];
}

/** Counts first: zod would list the faults of every item before it looked at the length. */
function listUpTo<T>(most: number, item: z.ZodType<T>): z.ZodType<T[]> {
  return z.array(z.unknown()).max(most).pipe(z.array(item));
}

export const setupSchema: z.ZodType<Setup> = z
  .strictObject({
    players: z.int().min(PLAYERS.min).max(PLAYERS.max),
    settings: settingsSchema,
    board: listUpTo(MOST_SPACES, spaceSchema),
    cards: listUpTo(MOST_CARDS, cardSchema),
  })
  .superRefine((setup, context) => {
    // Parts are compared only once each is sound by itself.
    if (context.issues.length > 0) return;
    for (const { part, at, cause, mend } of faultsOf(setup)) {
      const path = at === undefined ? [part] : [part, at];
      context.addIssue({ code: 'custom', path, message: cause, params: { mend } });
    }
  });
