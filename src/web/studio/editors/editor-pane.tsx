import './editors.css';
import { CircleCheck, FileCode, Trash2, TriangleAlert } from 'lucide-react';
import { lazy, memo, type ReactNode, Suspense, useMemo, useState } from 'react';
import type { Game } from '../../../engine/game.ts';
import { counted } from '../../../engine/narrator.ts';
import { describeProblem, type Problem } from '../../../engine/problems.ts';
import type { GameTypes } from '../../../engine/types.ts';
import { Button, IconButton } from '../../design/button.tsx';
import { type Draft, listFiles } from '../draft.ts';
import type { Editing } from '../editing.ts';
import type { EditorProps, Workshop } from '../workshop.ts';
import { SettingsForm } from './settings-form.tsx';

const TextEditor = lazy(() => import('./text-editor.tsx'));

const SETTINGS = '';
const MOST_LISTED = 50;

interface EditorPaneProps {
  readonly game: Game<GameTypes>;
  readonly workshop: Workshop<GameTypes>;
  readonly editing: Editing;
  readonly draft: Draft;
  /** Undefined until the draft has first been read. */
  readonly problems: readonly Problem[] | undefined;
}

function ProblemList({
  problems,
  onPick,
}: {
  problems: readonly Problem[] | undefined;
  onPick(problem: Problem): void;
}): ReactNode {
  const count = problems?.length ?? 0;
  return (
    <div className={count > 0 ? 'problem-list faulty' : 'problem-list'}>
      <p role="status">
        {count > 0 ? <TriangleAlert /> : <CircleCheck />}
        {problems === undefined ? 'Checking…' : count > 0 ? `${counted(count, 'problem')} to mend` : 'No problems'}
      </p>
      <ul>
        {problems?.slice(0, MOST_LISTED).map((problem, at) => (
          <li key={at}>
            <button type="button" onClick={() => onPick(problem)}>
              {describeProblem(problem)}
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A tab for each file and one for the settings, over a list of all their problems. */
export const EditorPane = memo(({ game, workshop, editing, draft, problems }: EditorPaneProps): ReactNode => {
  const { settingsFile, grids } = workshop;
  const all = game.setups.files ? listFiles(draft.files) : [];
  const tabs = [...all.map(({ name }) => name).filter((name) => name !== settingsFile), SETTINGS];
  const [place, setPlace] = useState<{ tab: string; asText?: boolean; reveal?: EditorProps['reveal'] }>({
    tab: tabs[0],
  });
  const tab = tabs.includes(place.tab) ? place.tab : tabs[0];
  const fileOf = (name: string): string | undefined => (name === SETTINGS ? settingsFile : name);
  const file = all.find(({ name }) => name === fileOf(tab));
  const own = useMemo(() => problems?.filter((problem) => problem.file === file?.name) ?? [], [problems, file?.name]);
  const Grid = file && grids?.[file.role];
  const Editor = (!place.asText && Grid) || TextEditor;

  const goTo = ({ file: name, line = 1 }: Problem): void => {
    if (name !== undefined && tabs.includes(name))
      setPlace({ tab: name, asText: name === tab && place.asText, reveal: { line } });
    else setPlace({ tab: SETTINGS, asText: name === settingsFile, reveal: { line } });
  };

  const takeOut = ({ role, name }: { role: string; name: string }): void => {
    const files = { ...draft.files, [role]: draft.files[role]?.filter((each) => each.name !== name) };
    editing.replace({ ...draft, files }, `With ${name}`);
  };

  return (
    <section className="panel editor-pane" aria-label="Editor">
      <header>
        <div className="tabs">
          {tabs.map((name) => {
            const faults = problems?.filter((problem) => problem.file === fileOf(name)).length ?? 0;
            return (
              <button key={name} type="button" aria-pressed={name === tab} onClick={() => setPlace({ tab: name })}>
                {name === SETTINGS ? 'Settings' : name.replace(/\.\w+$/, '')}
                {faults > 0 && (
                  <b>
                    {faults}
                    <span className="unseen"> to mend</span>
                  </b>
                )}
              </button>
            );
          })}
        </div>
        {file && (Grid || tab === SETTINGS) && (
          <Button
            look="quiet"
            aria-pressed={place.asText === true}
            onClick={() => setPlace({ tab, asText: !place.asText })}
          >
            <FileCode /> Text
          </Button>
        )}
        {file && draft.files[file.role]?.[0].name !== file.name && (
          <IconButton label={`Take out ${file.name}`} icon={<Trash2 />} onClick={() => takeOut(file)} />
        )}
      </header>
      {file && (tab !== SETTINGS || place.asText) ? (
        <Suspense fallback={<div />}>
          <Editor
            key={file.name}
            file={file}
            files={draft.files}
            problems={own}
            reveal={place.reveal}
            onChange={(files, field) => editing.edit({ files }, field)}
          />
        </Suspense>
      ) : (
        <SettingsForm
          game={game}
          workshop={workshop}
          draft={draft}
          onChange={(change, field) => editing.edit(change, field)}
        />
      )}
      <ProblemList problems={problems} onPick={goTo} />
    </section>
  );
});
