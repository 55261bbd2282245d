import { type ReactNode, useCallback, useRef, useState, useSyncExternalStore } from 'react';
import type { GameTypes } from '../../engine/types.ts';
import { figure } from '../../lab/figures.ts';
import { Loading } from '../design/page.tsx';
import { openGame } from '../open-game.ts';
import type { Route } from '../router.ts';
import { Feed, type Session } from '../session/session.ts';
import { Notice } from '../table/notice.tsx';
import { TableScreen } from '../table/table-screen.tsx';
import { useLoaded } from '../use-loaded.ts';
import { inMatchWorker } from './start-worker.ts';

interface ReplaySession extends Session<GameTypes> {
  readonly lastTurn: number;
  readonly exact: boolean;
  seek(turn: number): Promise<void>;
}

async function openReplay(id: string, gone: AbortSignal): Promise<ReplaySession> {
  const projector = await inMatchWorker(gone, (worker) => worker.replay(id));
  const { game, update, ...about } = await projector.open();
  const feed = new Feed(update);
  return {
    ...about,
    game: await openGame(game),
    feed,
    answer: async () => 'A replay cannot be changed.',
    advance: async (turns) => feed.publish(await projector.advance(turns)),
    seek: async (turn) => feed.publish(await projector.seek(turn)),
  };
}

function Scrubber({ session: { feed, game, lastTurn, seek } }: { session: ReplaySession }): ReactNode {
  const subscribe = useCallback((listener: () => void) => feed.subscribe(listener), [feed]);
  const turn = useSyncExternalStore(subscribe, () => feed.current.frame.turn);
  const [dragged, setDragged] = useState<number>();
  const wanted = useRef<number>(undefined);
  /** A drag outruns the seeking, so only its latest place is sought. */
  const scrub = async (to: number): Promise<void> => {
    const seeking = wanted.current !== undefined;
    wanted.current = to;
    setDragged(to);
    if (seeking) return;
    for (let sought: number | undefined; sought !== wanted.current; await seek(sought)) sought = wanted.current;
    wanted.current = undefined;
    setDragged(undefined);
  };
  return (
    <label className="scrubber">
      <span className="eyebrow">
        Replay: {game.turnName} {figure(dragged ?? turn)} of {figure(lastTurn)}
      </span>
      <input
        type="range"
        max={lastTurn}
        value={dragged ?? turn}
        onChange={({ target }) => scrub(target.valueAsNumber)}
      />
    </label>
  );
}

export default function ReplayScreen({ id }: Route): ReactNode {
  const session = useLoaded((gone) => openReplay(id, gone));
  if (session === undefined) return <Loading />;
  return (
    <TableScreen
      session={session}
      startPaused
      banner={
        !session.exact && <Notice>The rules have changed since this game, so only some moments can be shown.</Notice>
      }
      actions={
        <a className="button quiet" href={`#/play/${id}`}>
          Leave replay
        </a>
      }
      controls={<Scrubber session={session} />}
    />
  );
}
