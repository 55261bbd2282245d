import { type LogLine, MOST_LINES } from '../engine/history.ts';
import type { GameTypes } from '../engine/types.ts';
import { type ChatLine, MOST_CHAT, type Picture, type Update } from './messages.ts';
import { patched } from './patch.ts';

/** What a client knows of its table. A `Welcome` is the first. */
export interface TableState<G extends GameTypes = GameTypes> {
  readonly game: string;
  readonly setup: G['setup'];
  readonly picture: Picture<G>;
  readonly lines: readonly LogLine<G>[];
  readonly chat: readonly ChatLine[];
}

export function appended<T>(earlier: readonly T[], later: readonly T[] | undefined, most: number): readonly T[] {
  return later?.length ? [...earlier, ...later].slice(-most) : earlier;
}

export function updated<G extends GameTypes>(state: TableState<G>, update: Update<G>): TableState<G> {
  return {
    game: state.game,
    setup: state.setup,
    picture: patched(patched(state.picture, update.patch), update.view && { frame: { view: update.view } }),
    lines: appended(state.lines, update.lines, MOST_LINES),
    chat: appended(state.chat, update.chat, MOST_CHAT),
  };
}
