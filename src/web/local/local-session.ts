import type { GameTypes } from '../../engine/types.ts';
import { openGame } from '../open-game.ts';
import { Feed, type Session } from '../session/session.ts';
import type { Report } from './match.worker.ts';
import { inMatchWorker } from './start-worker.ts';

export interface LocalListener {
  notice(text: string): void;
  /** The game is now stored under this id. */
  moved(id: string): void;
}

/** Opens a stored game in a worker of its own, which ends when `gone` fires. */
export async function openLocalSession(
  id: string,
  gone: AbortSignal,
  tell: LocalListener,
): Promise<Session<GameTypes>> {
  const table = await inMatchWorker(
    gone,
    (worker) => worker.play(id),
    (opened) => opened.flush(),
  );
  const { game, setup, update: first, notices } = await table.open();
  for (const text of notices) tell.notice(text);
  const feed = new Feed(first);
  let status: Report['saved'] = { id };

  const hear = ({ update, saved }: Report): void => {
    if (gone.aborted) return;
    if (saved.id !== status.id) {
      tell.moved(saved.id);
      tell.notice('Another tab has played on in this game, so this one is now kept as a separate copy.');
    }
    if (saved.failure !== undefined && status.failure === undefined) {
      tell.notice(`This browser could not store the game (${saved.failure}). Download a save to keep it.`);
    }
    status = saved;
    feed.publish(update);
  };

  return {
    game: await openGame(game),
    setup,
    feed,
    async answer(input) {
      const result = await table.answer(input);
      if (typeof result === 'string') return result;
      hear(result);
      return undefined;
    },
    hint: () => table.hint(),
    undo: () => table.undo().then(hear),
    claim: (seat) => table.claim(seat).then(hear),
    advance: (turns) => table.advance(turns).then(hear),
    save: async () => ({ name: `${game}-${status.id}.json`, text: await table.save() }),
  };
}
