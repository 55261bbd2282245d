import { FolderOpen, History, Trash2 } from 'lucide-react';
import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { figure } from '../../lab/figures.ts';
import { Button, FileButton, IconButton } from '../design/button.tsx';
import { Confirm } from '../design/dialog.tsx';
import { Problems } from '../design/page.tsx';
import { type StoredGame, storedGames } from '../local/storage.ts';
import { Shelved, titleOf, when } from './shelved.tsx';

const FIRST_SHOWN = 6;
const NAMES_SHOWN = 6;

function progress({ outcome, seats, turn }: StoredGame): string {
  if (outcome === undefined) return turn === 0 ? 'Just dealt' : `Turn ${figure(turn)}`;
  return outcome.ending === 'won' ? `${seats[outcome.winners[0]].name} won` : 'Finished';
}

function ShelvedGame({ stored, onForget }: { stored: StoredGame; onForget(): void }): ReactNode {
  const { id, game, seats, savedAt, outcome } = stored;
  const names = seats.slice(0, NAMES_SHOWN).map(({ name }) => name);
  return (
    <Shelved
      href={`#/play/${id}`}
      game={game}
      heading={
        <>
          <span className="unseen">{outcome ? 'See ' : 'Continue '}</span>
          {titleOf(game)}
        </>
      }
      about={names.join(', ')}
      note={`${progress(stored)} · ${when.format(savedAt)}`}
    >
      <a className="button quiet round" href={`#/replay/${id}`} aria-label="Replay" title="Replay">
        <History />
      </a>
      <IconButton label="Delete" icon={<Trash2 />} onClick={onForget} />
    </Shelved>
  );
}

/** The games kept in this browser, those in progress first. */
export function Shelf(): ReactNode {
  const [games, setGames] = useState<StoredGame[]>();
  const [error, setError] = useState<unknown>();
  const [all, setAll] = useState(false);
  const [doomed, setDoomed] = useState<StoredGame>();
  const refresh = useCallback(() => void storedGames.all().then(setGames, setError), []);
  useEffect(() => {
    refresh();
    // Another tab may have played on.
    addEventListener('focus', refresh);
    return () => removeEventListener('focus', refresh);
  }, [refresh]);
  const open = ([file]: File[]): void => {
    import('../local/open-save.ts').then(({ openSave }) => openSave(file)).catch(setError);
  };
  const sorted = games?.toSorted((a, b) => Number(a.outcome !== undefined) - Number(b.outcome !== undefined)) ?? [];
  return (
    <section className="stack shelf">
      <header className="row">
        <h2>Your games</h2>
        <FileButton accept=".json" onFiles={open}>
          <FolderOpen /> Open a save
        </FileButton>
      </header>
      <Problems error={error} />
      {games?.length === 0 && <p className="soft">Games that you start are saved here as you play.</p>}
      <ul>
        {sorted.slice(0, all ? undefined : FIRST_SHOWN).map((stored) => (
          <ShelvedGame key={stored.id} stored={stored} onForget={() => setDoomed(stored)} />
        ))}
      </ul>
      {!all && sorted.length > FIRST_SHOWN && (
        <Button look="quiet" onClick={() => setAll(true)}>
          Show all {sorted.length}
        </Button>
      )}
      {doomed && (
        <Confirm
          title={`Delete this game of ${titleOf(doomed.game)}?`}
          action="Delete for good"
          onConfirm={() => storedGames.forget(doomed.id).then(refresh, setError)}
          onClose={() => setDoomed(undefined)}
        >
          It cannot be brought back, unless you have downloaded a save of it.
        </Confirm>
      )}
    </section>
  );
}
