import { useRef, useState } from 'react';
import type { Answer, GameTypes } from '../../engine/types.ts';
import type { Session } from '../session/session.ts';

export interface Answering<G extends GameTypes> {
  readonly refusal?: string;
  readonly hinted?: { readonly answer: Answer<G> };
  readonly thinking?: boolean;
  answer(input: Answer<G>): Promise<string | undefined>;
  hint(): void;
}

/** Answers and hints for one step's prompt. What comes back after the game has moved on is dropped. */
export function useAnswering<G extends GameTypes>(
  session: Session<G>,
  step: number,
  fail: (error: unknown) => void,
): Answering<G> {
  const [said, setSaid] = useState<{ step: number } & Omit<Answering<G>, 'answer' | 'hint'>>({ step });
  const answered = useRef<number>(undefined);
  return {
    ...(said.step === step ? said : {}),
    async answer(input) {
      // A double click must not answer the next question too.
      if (answered.current === step) return undefined;
      answered.current = step;
      const refusal = await session.answer(input).catch((error: unknown) => void fail(error));
      if (refusal === undefined) return undefined;
      answered.current = undefined;
      setSaid((earlier) => ({ ...(earlier.step === step ? earlier : {}), step, refusal }));
      return refusal;
    },
    hint() {
      setSaid({ step, thinking: true });
      session.hint?.().then((answer) => setSaid({ step, hinted: answer === undefined ? undefined : { answer } }), fail);
    },
  };
}
