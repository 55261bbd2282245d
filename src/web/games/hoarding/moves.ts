import type { Choice } from '../../../engine/decision.ts';
import { isRecord } from '../../../engine/json.ts';

/** The kinds of move that take a target, by the key of their answers, with their names on screen. */
export const MOVE_NAMES = { build: 'Build', sell: 'Sell', mortgage: 'Mortgage', lift: 'Lift', trade: 'Trade' } as const;

export type MoveKind = keyof typeof MOVE_NAMES;

export function kindOf(answer: unknown): MoveKind | undefined {
  return isRecord(answer) ? (Object.keys(MOVE_NAMES) as MoveKind[]).find((kind) => kind in answer) : undefined;
}

/** The space that a listed choice acts on, if it acts on one. */
export function targetOf({ answer }: Choice<unknown>): number | undefined {
  const kind = kindOf(answer);
  return kind === undefined || kind === 'trade' ? undefined : (answer as Record<MoveKind, number>)[kind];
}
