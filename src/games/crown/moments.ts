import type { Window } from './types.ts';

export const WINDOW_BIT = {
  start: 1,
  theirs: 2,
  moved: 4,
  fight: 8,
  approached: 16,
  reply: 32,
  loss: 64,
  any: 128,
} as const;

const { start, theirs, moved, fight, approached, reply, loss, any } = WINDOW_BIT;

/** Which spells the active player, and the others, may cast at one moment. */
export interface Moment {
  readonly index: number;
  readonly own: number;
  readonly others: number;
  readonly question: { readonly window: Window };
}

const moment = (index: number, window: Window, own: number, others: number): Moment => ({
  index,
  own,
  others,
  question: { window },
});

export const MOMENTS: Readonly<Record<Window, Moment>> = {
  theirs: moment(0, 'theirs', 0, theirs | any),
  moved: moment(1, 'moved', moved | any, any),
  fight: moment(2, 'fight', fight | any, fight | any),
  approached: moment(3, 'approached', 0, approached),
  reply: moment(4, 'reply', reply, reply),
  loss: moment(5, 'loss', loss, loss),
  end: moment(6, 'end', any, any),
};

/** By moment: the windows that anyone may use at it. */
export const WINDOWS_AT: readonly number[] = Object.values(MOMENTS).map(({ own, others }) => own | others);

/** The active player's spells at the start of its turn are among that turn's first choices. */
export const OWN_START = start | any;
