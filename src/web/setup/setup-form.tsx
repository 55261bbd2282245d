import './setup.css';
import { type ReactNode, useMemo, useState } from 'react';
import type { Game } from '../../engine/game.ts';
import type { Occupant } from '../../engine/save.ts';
import { describeSettings, type SettingInfo, type SettingValue } from '../../engine/settings.ts';
import { type Changes, changeSetup } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import { Button } from '../design/button.tsx';
import { submitting } from '../design/forms.ts';
import { Problems } from '../design/page.tsx';
import { SeatList } from './seat-list.tsx';
import { botSummaries, occupants, type SeatChoice } from './seating.ts';
import { SettingField } from './setting-field.tsx';

export interface SetupAction<G extends GameTypes> {
  readonly label: string;
  /** Given a checked setup. What it throws is shown in the form. */
  run(setup: G['setup'], seats: Occupant[]): Promise<void>;
}

interface SetupFormProps<G extends GameTypes> {
  readonly game: Game<G>;
  /** A setup to start from, such as one from the studio, in place of the presets. */
  readonly base?: G['setup'];
  /** The form's buttons. The first stands out, and is what Enter does. */
  readonly actions: readonly SetupAction<G>[];
}

/** Seats, preset and house rules, all with defaults, so that its first button can be pressed at once. */
export function SetupForm<G extends GameTypes>({ game, base, actions }: SetupFormProps<G>): ReactNode {
  const { presets, defaultPreset, prompted = [], players: limits } = game.setups;
  const [preset, setPreset] = useState(defaultPreset);
  const [changes, setChanges] = useState<Changes>({});
  const [choices, setChoices] = useState<readonly (SeatChoice | undefined)[]>([]);
  const [failure, setFailure] = useState<unknown>();
  const [busy, setBusy] = useState(false);
  const start = useMemo(() => base ?? presets[preset].load(), [base, presets, preset]);
  const settings = useMemo(() => describeSettings(game.setups.settings), [game]);
  const checked = useMemo((): { setup?: G['setup']; error?: unknown } => {
    try {
      return { setup: changeSetup(game, start, changes) };
    } catch (error) {
      return { error };
    }
  }, [game, start, changes]);

  const values: Changes = { ...(start.settings as Changes), players: start.players, ...changes };
  const players = Math.max(limits.min, Math.min(limits.max, Math.floor(Number(values.players))));
  const seats = occupants(players, choices, game.defaultBot(checked.setup ?? start));
  const field = (info: SettingInfo): ReactNode => (
    <SettingField
      key={info.key}
      info={info}
      value={values[info.key]}
      onChange={(value: SettingValue) => setChanges({ ...changes, [info.key]: value })}
    />
  );
  const houseRules = settings.filter(({ key }) => !prompted.includes(key));
  const changed = houseRules.filter(
    ({ key }) => String(values[key]) !== String((start.settings as Changes)[key]),
  ).length;

  const run = (action: SetupAction<G>): void => {
    if (checked.setup === undefined || busy) return;
    setBusy(true);
    setFailure(undefined);
    action
      .run(checked.setup, seats)
      .catch(setFailure)
      .finally(() => setBusy(false));
  };

  return (
    <form className="setup-form" noValidate onSubmit={submitting(() => run(actions[0]))}>
      {base === undefined && Object.keys(presets).length > 1 && (
        <fieldset className="presets">
          <legend className="unseen">Preset</legend>
          {Object.entries(presets).map(([name, { summary }]) => (
            <label key={name}>
              <input
                type="radio"
                name="preset"
                checked={name === preset}
                onChange={() => {
                  setPreset(name);
                  // The seats that were filled in outlast a change of preset.
                  setChanges(choices.length > 0 ? { players } : {});
                }}
              />
              <b className="display">{name}</b>
              <small>{summary}</small>
            </label>
          ))}
        </fieldset>
      )}
      <div>
        {settings.filter(({ key }) => prompted.includes(key)).map(field)}
        {field({ key: 'players', description: 'Players', type: 'number', whole: true, ...limits })}
      </div>
      <SeatList
        seats={seats}
        choices={choices}
        bots={botSummaries(game)}
        onChange={(seat, choice) => setChoices(Object.assign([...choices], { [seat]: choice }))}
      />
      <details>
        <summary>
          House rules <span className="soft">{changed > 0 ? `${changed} changed` : 'as usual'}</span>
        </summary>
        {houseRules.map(field)}
      </details>
      <div className="setup-actions">
        <Problems error={checked.error ?? failure} />
        {actions.map((action, at) => (
          <Button
            key={action.label}
            look={at === 0 ? 'primary large' : 'large'}
            type={at === 0 ? 'submit' : 'button'}
            disabled={checked.setup === undefined}
            onClick={at === 0 ? undefined : () => run(action)}
          >
            {action.label}
          </Button>
        ))}
      </div>
    </form>
  );
}
