import { ChevronLeft, Download, FolderOpen, History, Play, Redo2, Undo2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import type { Game } from '../../engine/game.ts';
import { listed } from '../../engine/narrator.ts';
import type { GameTypes } from '../../engine/types.ts';
import { Button, FileButton, IconButton } from '../design/button.tsx';
import { Problems, useTitle } from '../design/page.tsx';
import { ThemeSwitch } from '../design/theme.tsx';
import { Cover } from '../home/cover.tsx';
import { OwnFrame } from '../own-frame.ts';
import { Notice } from '../table/notice.tsx';
import type { Analysis } from './analysis/analysis.ts';
import { LAST_EDIT } from './designs.ts';
import { DownloadDialog, PlayDialog, VersionsDialog } from './dialogs.tsx';
import { DropZone } from './drop-zone.tsx';
import { baselineOf, type Editing } from './editing.ts';
import { EditorPane } from './editors/editor-pane.tsx';
import { extensionsOf, readFiles, withOpened } from './opening.ts';
import { Scoreboard } from './results/scoreboard.tsx';
import type { Workshop } from './workshop.ts';

const Results = lazy(() => import('./results/results.tsx'));

const LONGEST_NAME = 60;

export interface WorkbenchProps {
  readonly game: Game<GameTypes>;
  readonly workshop: Workshop<GameTypes>;
  readonly editing: Editing;
  readonly analysis: Analysis;
}

/** Ctrl-Z and its reverse, and a warning on leaving with an edit not yet stored. */
function useGuards(editing: Editing): void {
  useEffect(() => {
    const leaving = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (event.defaultPrevented || !(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y')) return;
      if (event.target instanceof Element && event.target.closest('dialog, .design-name')) return;
      event.preventDefault();
      (key === 'y' || event.shiftKey ? editing.redo : editing.undo)();
    };
    addEventListener('keydown', onKey, leaving);
    addEventListener('beforeunload', (event) => editing.state.unsaved && event.preventDefault(), leaving);
    return () => leaving.abort();
  }, [editing]);
}

export function Workbench({ game, workshop, editing, analysis }: WorkbenchProps): ReactNode {
  const { design, canUndo, canRedo, unsaved, failure } = useSyncExternalStore(editing.subscribe, () => editing.state);
  const known = useSyncExternalStore(analysis.subscribe, () => analysis.known);
  const { id, name, draft, games } = design;
  const [firstId] = useState(id);
  const [dialog, setDialog] = useState<'play' | 'versions' | 'download'>();
  const [opened, setOpened] = useState<{ notice?: string; error?: unknown }>({});
  const baseline = baselineOf(design);
  useEffect(() => analysis.study({ draft, baseline, games }), [draft, baseline?.draft, baseline?.label, games]);
  useEffect(() => history.replaceState(null, '', `#/studio/${id}`), [id]);
  useGuards(editing);
  useTitle(`${name} in the studio`);

  const { Preview } = workshop;
  const { figures, comparison, setup } = known;
  const preview = useMemo(() => Preview && setup && <Preview game={game} setup={setup} />, [Preview, game, setup]);
  const results = useMemo(
    () => figures && <Results figures={figures} comparison={comparison} />,
    [figures, comparison],
  );
  const playable = known.problems.length === 0 ? known.setup : undefined;
  const close = (): void => setDialog(undefined);
  const open = async (uploads: File[]): Promise<void> => {
    try {
      const files = await readFiles(uploads);
      const names = listed(files.map((file) => file.name));
      editing.replace(withOpened(game, workshop, editing.state.design.draft, files), `Before ${names}`);
      setOpened({ notice: `Opened ${names}. What was here before is under Versions.` });
    } catch (error) {
      setOpened({ error });
    }
  };

  return (
    <div className={game.setups.files ? 'workbench' : 'workbench settings-only'} data-saved={!unsaved}>
      <header className="studio-bar">
        <a className="button quiet round" href="#/studio" aria-label="All designs" title="All designs">
          <ChevronLeft />
        </a>
        <Cover id={game.id} />
        <h1>
          <span className="eyebrow">{game.title} studio</span>
          <input
            className="design-name"
            aria-label="Name of the design"
            maxLength={LONGEST_NAME}
            value={name}
            onChange={({ target }) => editing.change({ name: target.value })}
          />
        </h1>
        <div className="studio-tools">
          <IconButton label="Undo" icon={<Undo2 />} disabled={!canUndo} onClick={editing.undo} />
          <IconButton label="Redo" icon={<Redo2 />} disabled={!canRedo} onClick={editing.redo} />
          <FileButton accept={extensionsOf(game).join()} multiple onFiles={open}>
            <FolderOpen /> <span>Open</span>
          </FileButton>
          <Button onClick={() => setDialog('versions')}>
            <History /> <span>Versions</span>
          </Button>
          <Button onClick={() => setDialog('download')}>
            <Download /> <span>Download</span>
          </Button>
          <ThemeSwitch />
        </div>
        <Button look="primary" disabled={!playable} onClick={() => setDialog('play')}>
          <Play /> Play
        </Button>
      </header>
      <div className="studio-banner">
        {failure && <Notice>This browser could not store your edit ({failure}). Download the files to keep it.</Notice>}
        {id !== firstId && (
          <Notice>Another tab has edited this design, so this one is now kept as a separate copy.</Notice>
        )}
        {known.unplayableBaseline && design.against !== LAST_EDIT && (
          <Notice>The version to compare with has problems, so nothing is compared.</Notice>
        )}
        {opened.notice && <Notice onClose={() => setOpened({})}>{opened.notice}</Notice>}
        <Problems error={opened.error ?? known.failure} />
      </div>
      <main>
        <Scoreboard known={known} design={design} onChange={(change) => editing.change(change)} />
        <EditorPane
          game={game}
          workshop={workshop}
          editing={editing}
          draft={draft}
          problems={known.checked && known.problems}
        />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it */}
        <section className={playable ? 'results' : 'results stale'} aria-label="Board and figures" tabIndex={0}>
          <h2 className="unseen">At a glance</h2>
          {Preview && (
            <div className="felt preview">
              <OwnFrame>{preview}</OwnFrame>
            </div>
          )}
          <Suspense>
            <OwnFrame>{results}</OwnFrame>
          </Suspense>
        </section>
      </main>
      {dialog === 'play' && playable && <PlayDialog game={game} setup={playable} onClose={close} />}
      {dialog === 'versions' && <VersionsDialog editing={editing} design={design} onClose={close} />}
      {dialog === 'download' && <DownloadDialog game={game} design={design} analysis={analysis} onClose={close} />}
      <DropZone onFiles={open} />
    </div>
  );
}
