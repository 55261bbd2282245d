import type { GameTypes } from '../../engine/types.ts';
import { openGame } from '../open-game.ts';
import { Feed, type Session } from '../session/session.ts';
import type { MatchWorker, Report } from './match.worker.ts';
import { spawn } from './spawn.ts';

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
  const thread = new Worker(new URL('./match.worker.ts', import.meta.url), { type: 'module' });
  let flush = async (): Promise<unknown> => undefined;
  gone.addEventListener('abort', () => flush().finally(() => thread.terminate()));
  const [worker, opened] = await spawn<MatchWorker, Awaited<ReturnType<MatchWorker['open']>>>(thread, (remote) =>
    remote.open(id),
  );
  flush = () => worker.flush();
  for (const text of opened.notices) tell.notice(text);
  const feed = new Feed(opened.update);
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
    game: await openGame(opened.game),
    setup: opened.setup,
    feed,
    async answer(input) {
      const result = await worker.answer(input);
      if (typeof result === 'string') return result;
      hear(result);
      return undefined;
    },
    undo: () => worker.undo().then(hear),
    claim: (seat) => worker.claim(seat).then(hear),
    advance: (turns) => worker.advance(turns).then(hear),
    save: async () => ({ name: `${opened.game}-${status.id}.json`, text: await worker.save() }),
  };
}
