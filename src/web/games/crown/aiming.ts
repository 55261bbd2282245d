import { useSyncExternalStore } from 'react';
import type { Choice } from '../../../engine/decision.ts';
import type { Prompt } from '../../../engine/frame.ts';
import { isRecord } from '../../../engine/json.ts';
import type { Answer } from '../../../engine/types.ts';
import type { CastAction, Crown } from '../../../games/crown/types.ts';
import { Listeners } from '../../listeners.ts';

export type AnyChoice = Choice<Answer<Crown>>;

/** The spell whose target is being picked, which the dock and the map must agree on. It lapses with its prompt. */
let aim: { readonly prompt: Prompt<Crown>; readonly spell: string } | undefined;
const listeners = new Listeners();

export function takeAim(prompt: Prompt<Crown>, spell: string | undefined): void {
  aim = spell === undefined ? undefined : { prompt, spell };
  listeners.tell();
}

export function useAim(prompt: Prompt<Crown> | undefined): string | undefined {
  return useSyncExternalStore(listeners.subscribe, () => (aim && aim.prompt === prompt ? aim.spell : undefined));
}

export function castOf(answer: unknown): CastAction | undefined {
  return isRecord(answer) && answer.do === 'cast' ? (answer as unknown as CastAction) : undefined;
}

export function choicesOf(prompt: Prompt<Crown> | undefined): readonly AnyChoice[] {
  return prompt?.offer.choices ?? [];
}

export function castsOf(prompt: Prompt<Crown> | undefined, spell: string): AnyChoice[] {
  return choicesOf(prompt).filter(({ answer }) => castOf(answer)?.spell === spell);
}

/** The space that an answer leads to or is aimed at. */
export function spaceOf(answer: unknown): string | undefined {
  return isRecord(answer) && typeof answer.to === 'string' ? answer.to : castOf(answer)?.space;
}
