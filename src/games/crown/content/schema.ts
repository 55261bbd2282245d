import * as z from 'zod';
import { isRecord } from '../../../engine/json.ts';
import type { Problem } from '../../../engine/problems.ts';
import { checkSetup } from './checks.ts';
import { ENTRY_SCHEMAS, type Section, type Setup } from './entries.ts';
import { PLAYERS, settingsSchema } from './settings.ts';
import { complain } from './vocabulary.ts';

export const MOST_ENTRIES: Readonly<Record<Section, number>> = {
  regions: 8,
  spaces: 200,
  characters: 200,
  cards: 2000,
  spells: 500,
};
export const MOST_VALUES = 200_000;
export const DEEPEST = 40;

export type Excess = Pick<Problem, 'cause' | 'mend'>;

export const TOO_DEEP: Excess = {
  cause: `The content is nested more than ${DEEPEST} deep`,
  mend: 'Flatten its effects.',
};

/** Counts without recursion, and stops at the limit, so that no nesting or sharing can make it slow. */
export function excessOf(data: unknown): Excess | undefined {
  const pending: [unknown, number][] = [[data, 0]];
  let values = 0;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [value, depth] = next;
    if (!isRecord(value)) continue;
    if (depth > DEEPEST) return TOO_DEEP;
    const children = Object.values(value);
    values += children.length;
    if (values > MOST_VALUES)
      return { cause: `The content holds more than ${MOST_VALUES} values`, mend: 'Cut it down.' };
    for (const child of children) pending.push([child, depth + 1]);
  }
  return undefined;
}

function checkSize(data: unknown, context: z.RefinementCtx): void {
  const excess = excessOf(data);
  if (excess) complain(context, [], excess.cause, excess.mend);
}

// The size is checked again at the end: defaults and lists of one add to it, and a save holds the longer form.
export const setupSchema: z.ZodType<Setup> = z
  .unknown()
  .superRefine(checkSize)
  .pipe(
    z
      .strictObject({
        players: z.int().min(PLAYERS.min).max(PLAYERS.max),
        settings: settingsSchema,
        regions: z.array(ENTRY_SCHEMAS.regions).min(1).max(MOST_ENTRIES.regions),
        spaces: z.array(ENTRY_SCHEMAS.spaces).min(1).max(MOST_ENTRIES.spaces),
        characters: z.array(ENTRY_SCHEMAS.characters).max(MOST_ENTRIES.characters),
        cards: z.array(ENTRY_SCHEMAS.cards).max(MOST_ENTRIES.cards),
        spells: z.array(ENTRY_SCHEMAS.spells).max(MOST_ENTRIES.spells),
      })
      .superRefine(checkSetup, {
        when: ({ issues }) => issues.every(({ code }) => code === 'unrecognized_keys' || code === 'custom'),
      }),
  )
  .superRefine(checkSize);
