import './dialogs.css';
import { Download, Trash2 } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import { writeSetup } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import type { Report } from '../../lab/report/report.ts';
import { Button, IconButton } from '../design/button.tsx';
import { Confirm, Dialog } from '../design/dialog.tsx';
import { submitting } from '../design/forms.ts';
import { Problems } from '../design/page.tsx';
import { download } from '../files.ts';
import { when } from '../home/shelved.tsx';
import { startLocalGame } from '../local/start.ts';
import { onlineActions } from '../online/make-table.ts';
import { SetupForm } from '../setup/setup-form.tsx';
import type { Analysis } from './analysis/analysis.ts';
import { compareCommand, simulateCommand } from './commands.ts';
import type { Design, Kept } from './designs.ts';
import { listFiles } from './draft.ts';
import { baselineOf, type Editing } from './editing.ts';

const LONGEST_LABEL = 60;

interface Closing {
  onClose(): void;
}

export function PlayDialog({
  game,
  setup,
  onClose,
}: Closing & { game: Game<GameTypes>; setup: GameTypes['setup'] }): ReactNode {
  return (
    <Dialog title="Play this version" className="play-dialog" onClose={onClose}>
      <SetupForm
        game={game}
        base={setup}
        actions={[
          { label: 'Start game', run: (chosen, seats) => startLocalGame(game, chosen, seats) },
          ...onlineActions(game),
        ]}
      />
    </Dialog>
  );
}

export function VersionsDialog({
  editing,
  design: { kept },
  onClose,
}: Closing & { editing: Editing; design: Design }): ReactNode {
  const [label, setLabel] = useState('');
  const [doomed, setDoomed] = useState<Kept>();
  const usual = `Version ${kept.length + 1}`;
  const keep = (): void => {
    editing.keep(label.trim() || usual);
    setLabel('');
  };
  const restore = (version: Kept): void => {
    editing.replace(version.draft, 'Before going back');
    onClose();
  };
  return (
    <Dialog title="Versions" onClose={onClose}>
      <form className="row keep-form" onSubmit={submitting(keep)}>
        <input
          className="input"
          aria-label="Name for this version"
          placeholder={usual}
          maxLength={LONGEST_LABEL}
          value={label}
          onChange={({ target }) => setLabel(target.value)}
        />
        <Button type="submit" look="primary">
          Keep this version
        </Button>
      </form>
      <ul className="listing">
        {kept.toReversed().map((version) => (
          <li key={version.id}>
            <p>
              <b>{version.label}</b>
              <small className="soft">{when.format(version.keptAt)}</small>
            </p>
            <Button aria-label={`Go back to ${version.label}`} onClick={() => restore(version)}>
              Go back
            </Button>
            <IconButton label={`Delete ${version.label}`} icon={<Trash2 />} onClick={() => setDoomed(version)} />
          </li>
        ))}
      </ul>
      {doomed && (
        <Confirm
          title="Delete this version?"
          action="Delete for good"
          onConfirm={() => editing.forget(doomed.id)}
          onClose={() => setDoomed(undefined)}
        >
          {doomed.label} cannot be brought back.
        </Confirm>
      )}
    </Dialog>
  );
}

interface DownloadProps extends Closing {
  readonly game: Game<GameTypes>;
  readonly design: Design;
  readonly analysis: Analysis;
}

export function DownloadDialog({ game, design, analysis, onClose }: DownloadProps): ReactNode {
  const [error, setError] = useState<unknown>();
  const { draft } = design;
  const { setup, figures, fresh, problems } = analysis.known;
  const files = listFiles(setup && !game.setups.files ? writeSetup(game, setup) : draft.files);
  const command = simulateCommand(game.id, draft, figures?.games ?? design.games);
  const playable = problems.length === 0 ? setup : undefined;
  const extras = useMemo(() => (playable && game.setups.files?.extras?.(playable)) ?? [], [game, playable]);
  const baseline = baselineOf(design);
  const row = (name: string, about: string, make: () => string | Promise<string>): ReactNode => {
    const fetch = async (): Promise<void> => download({ name, text: await make() });
    return (
      <li key={name}>
        <p>
          <b>{name}</b>
          <small className="soft">{about}</small>
        </p>
        <IconButton label={`Download ${name}`} look="" icon={<Download />} onClick={() => fetch().catch(setError)} />
      </li>
    );
  };
  const reportRow = (name: string, report: Report, again: string): ReactNode =>
    row(name, `${report.question} ${report.facts[0]}.`, () => analysis.reportPage(report, again));
  return (
    <Dialog title="Download" onClose={onClose}>
      <ul className="listing">
        {files.map(({ name, role, text }) =>
          row(name, game.setups.files?.roles[role].summary ?? 'the whole setup', () => text),
        )}
        {fresh && figures && reportRow('report.html', figures.report, command)}
        {fresh &&
          figures?.comparison &&
          baseline &&
          setup &&
          reportRow(
            'comparison.html',
            figures.comparison,
            compareCommand(game.id, baseline.draft, draft, figures.games, game.defaultBot(setup)),
          )}
        {extras
          .filter(({ name }) => files.every((file) => file.name !== name))
          .map(({ name, summary, text }) => row(name, summary, () => text))}
      </ul>
      <Problems error={error} />
      <p className="soft">Beside these files, this command gives the same figures:</p>
      <pre className="command">{command}</pre>
    </Dialog>
  );
}
