import './lobby.css';
import { FolderOpen, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { GameTypes } from '../../engine/types.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import type { Stored } from '../browser-store.ts';
import { Button, FileButton, IconButton } from '../design/button.tsx';
import { Confirm } from '../design/dialog.tsx';
import { Loading, Page, Problems } from '../design/page.tsx';
import { Cover } from '../home/cover.tsx';
import { Shelved, titleOf, when } from '../home/shelved.tsx';
import { openGame } from '../open-game.ts';
import { navigate } from '../router.ts';
import { useLoaded } from '../use-loaded.ts';
import { type Design, newDesign, storeDesign, storedDesigns } from './designs.ts';
import type { Draft } from './draft.ts';
import { DropZone } from './drop-zone.tsx';
import { draftFromFiles, draftOf, extensionsOf, readFiles } from './opening.ts';
import { loadWorkshop } from './workshop.ts';

async function begin(game: Game<GameTypes>, name: string, draft: Draft): Promise<void> {
  const { id } = await storeDesign(newDesign(game.id, name, draft));
  navigate(`/studio/${id}`);
}

async function beginFromPreset(game: Game<GameTypes>, preset: string): Promise<void> {
  const draft = draftOf(await loadWorkshop(game), game.setups.presets[preset].load());
  await begin(game, `My ${preset} game`, draft);
}

async function beginFromFiles(uploads: File[]): Promise<void> {
  const files = await readFiles(uploads);
  const { game, draft } = await draftFromFiles(files);
  await begin(game, files[0].name.replace(/\.\w+$/, ''), draft);
}

function Designs({ onError }: { onError(error: unknown): void }): ReactNode {
  const [designs, setDesigns] = useState<readonly (Design & Stored)[]>([]);
  const [doomed, setDoomed] = useState<Design>();
  const refresh = (): void => void storedDesigns.all().then(setDesigns, onError);
  useEffect(refresh, []);
  if (designs.length === 0) return null;
  return (
    <section className="stack shelf">
      <h2>Your designs</h2>
      <ul>
        {designs.map((design) => (
          <Shelved
            key={design.id}
            href={`#/studio/${design.id}`}
            game={design.game}
            heading={design.name.trim() || 'Untitled'}
            about={titleOf(design.game)}
            note={`Edited ${when.format(design.savedAt)}`}
          >
            <IconButton label="Delete" icon={<Trash2 />} onClick={() => setDoomed(design)} />
          </Shelved>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title={`Delete ${doomed.name}?`}
          action="Delete for good"
          onConfirm={() => storedDesigns.forget(doomed.id).then(refresh, onError)}
          onClose={() => setDoomed(undefined)}
        >
          It and its versions cannot be brought back, unless you have downloaded their files.
        </Confirm>
      )}
    </section>
  );
}

/** Where a design begins: from a preset, from files, or from where it was left. */
export function Lobby(): ReactNode {
  const games = useLoaded(() => Promise.all(Object.keys(CATALOGUE).map(openGame)));
  const [error, setError] = useState<unknown>();
  if (games === undefined) return <Loading />;
  const open = (files: File[]): void => void beginFromFiles(files).catch(setError);
  return (
    <Page title="Studio">
      <div className="home">
        <div className="welcome">
          <h1>
            Make it yours<span>.</span>
          </h1>
          <p>Change a board or a rule, and watch thousands of games show whether it is fair and how long it runs.</p>
        </div>
        <Designs onError={setError} />
        <ul className="boxes">
          {games.map((game) => (
            <li key={game.id} className="panel starter">
              <Cover id={game.id} />
              <h2>{game.title}</h2>
              <div className="row">
                <span className="eyebrow">Start from</span>
                {Object.entries(game.setups.presets).map(([preset, { summary }]) => (
                  <Button
                    key={preset}
                    look={preset === game.setups.defaultPreset ? 'primary' : ''}
                    title={summary}
                    aria-label={`Start from ${preset} ${game.title}`}
                    onClick={() => beginFromPreset(game, preset).catch(setError)}
                  >
                    {preset}
                  </Button>
                ))}
              </div>
            </li>
          ))}
        </ul>
        <div className="own-files">
          <p>
            <b className="display">Have files of your own?</b>
            Drop a board, rules, cards or content anywhere on this page. They stay in this browser.
          </p>
          <FileButton accept={games.flatMap(extensionsOf).join()} multiple onFiles={open}>
            <FolderOpen /> Open files
          </FileButton>
          <Problems error={error} />
        </div>
      </div>
      <DropZone onFiles={open} />
    </Page>
  );
}
