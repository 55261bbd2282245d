import { History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Loading } from '../design/page.tsx';
import type { Route } from '../router.ts';
import { Notice } from '../table/notice.tsx';
import { TableScreen } from '../table/table-screen.tsx';
import { useLoaded } from '../use-loaded.ts';
import { openLocalSession } from './local-session.ts';

export default function PlayScreen(route: Route): ReactNode {
  const [id, setId] = useState(route.id);
  const [notices, setNotices] = useState<readonly string[]>([]);
  const session = useLoaded((gone) =>
    openLocalSession(id, gone, {
      notice: (text) => setNotices((earlier) => [...earlier, text]),
      moved(to) {
        history.replaceState(null, '', `#/play/${to}`);
        setId(to);
      },
    }),
  );
  if (session === undefined) return <Loading />;
  return (
    <TableScreen
      session={session}
      banner={notices.length > 0 && <Notice onClose={() => setNotices([])}>{notices.join(' ')}</Notice>}
      ending={
        <>
          <a className="button primary" href={`#/new/${session.game.id}`}>
            New game
          </a>
          <a className="button" href={`#/replay/${id}`}>
            <History /> Replay
          </a>
        </>
      }
    />
  );
}
