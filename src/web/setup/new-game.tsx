import type { ReactNode } from 'react';
import { Loading, Page } from '../design/page.tsx';
import { Cover } from '../home/cover.tsx';
import { startLocalGame } from '../local/start.ts';
import { onlineActions } from '../online/make-table.ts';
import { openGame } from '../open-game.ts';
import type { Route } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import { SetupForm } from './setup-form.tsx';

export default function NewGame({ id, query }: Route): ReactNode {
  const game = useLoaded(() => openGame(id));
  if (game === undefined) return <Loading />;
  const seed = /^\d{1,15}$/.test(query.get('seed') ?? '') ? Number(query.get('seed')) : undefined;
  return (
    <Page title={`New game of ${game.title}`}>
      <div className="new-game">
        <div className="new-game-box">
          <Cover id={game.id} />
          <div>
            <h1>{game.title}</h1>
            <p>{game.summary}.</p>
            <p className="soft">{game.help[0]?.text}</p>
          </div>
        </div>
        <div className="panel">
          <SetupForm
            game={game}
            actions={[
              { label: 'Start game', run: (setup, seats) => startLocalGame(game, setup, seats, seed) },
              ...onlineActions(game),
            ]}
          />
        </div>
      </div>
    </Page>
  );
}
