import './online.css';
import { type ReactNode, useEffect, useSyncExternalStore } from 'react';
import type { TableState } from '../../protocol/table-state.ts';
import { Loading, Page } from '../design/page.tsx';
import { openGame } from '../open-game.ts';
import type { Route } from '../router.ts';
import { Notice } from '../table/notice.tsx';
import { useLoaded } from '../use-loaded.ts';
import { keep, tokenFor } from './keyring.ts';
import { Link } from './link.ts';
import { Lobby } from './lobby.tsx';
import { OnlineGame } from './online-game.tsx';
import { SERVED } from './served.ts';

function Joined({ link, table, banner }: { link: Link; table: TableState; banner: ReactNode }): ReactNode {
  const game = useLoaded(() => openGame(table.game));
  const { frame, seat, table: info } = table.picture;
  const over = frame?.outcome !== undefined;
  useEffect(() => {
    const names = over ? undefined : info.seats.filter(({ open }) => !open).map(({ name }) => name);
    // Another tab may have come by the same link, and the one with a seat must not lose it to one that watches.
    const token = seat === undefined ? (tokenFor(link.id) ?? link.token) : link.token;
    if (token) keep({ id: link.id, token, game: table.game, names });
  }, [link, table.game, info.seats, seat, over]);
  // The same token holds this person's seat at the rematch, even if they come to it by its link.
  useEffect(() => {
    if (link.token && info.rematch && !tokenFor(info.rematch))
      keep({ id: info.rematch, token: link.token, game: table.game });
  }, [link, table.game, info.rematch]);
  if (game === undefined) return <Loading />;
  const props = { game, link, table, banner };
  return frame ? <OnlineGame {...props} frame={frame} /> : <Lobby {...props} />;
}

function Linked({ link }: { link: Link }): ReactNode {
  const { table, connected, trouble, ended } = useSyncExternalStore(link.subscribe, () => link.state);
  if (ended) throw new Error(trouble);
  const banner = !connected && <Notice>{trouble ?? 'The connection has dropped.'} Connecting again…</Notice>;
  if (table) return <Joined link={link} table={table} banner={banner} />;
  return trouble ? <Page title="Connecting">{banner}</Page> : <Loading />;
}

export default function OnlineScreen({ id }: Route): ReactNode {
  const link = useLoaded(async (gone) => {
    if (!SERVED) throw new Error('Online tables need `parlor serve`. This site only plays games in your own browser.');
    return new Link(id, tokenFor(id), gone);
  });
  return link ? <Linked link={link} /> : <Loading />;
}
