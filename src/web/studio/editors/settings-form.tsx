import '../../setup/setup.css';
import { type ReactNode, useMemo, useState } from 'react';
import * as z from 'zod';
import { botKinds } from '../../../engine/bot.ts';
import { hasDecisions } from '../../../engine/decision.ts';
import type { Game } from '../../../engine/game.ts';
import { checked, describeSettings, type SettingInfo, type SettingValue, withValue } from '../../../engine/settings.ts';
import type { Changes } from '../../../engine/setup.ts';
import type { GameTypes } from '../../../engine/types.ts';
import { Problems } from '../../design/page.tsx';
import { SettingField } from '../../setup/setting-field.tsx';
import type { Draft } from '../draft.ts';
import type { Workshop } from '../workshop.ts';

const USUAL_BOT = 'usual';

interface SettingsFormProps {
  readonly game: Game<GameTypes>;
  readonly workshop: Workshop<GameTypes>;
  readonly draft: Draft;
  onChange(change: Partial<Draft>, field: string): void;
}

export function SettingsForm({ game, workshop, draft, onChange }: SettingsFormProps): ReactNode {
  const { settings: schema, players: seats } = game.setups;
  const settings = useMemo(() => describeSettings(schema), [schema]);
  const saved = useMemo(() => workshop.settingsIn(draft.files), [workshop, draft.files]);
  /** The field being typed in shows what was typed, which on the way to a number may not be one. */
  const [typing, setTyping] = useState<{ key: string; value: SettingValue; error?: unknown }>();

  const field = (info: SettingInfo, value: SettingValue, read: (value: SettingValue) => Partial<Draft>): ReactNode => {
    const { key } = info;
    const typed = typing?.key === key ? typing : undefined;
    const change = (given: SettingValue): void => {
      try {
        onChange(read(given), `setting ${key}`);
        setTyping({ key, value: given });
      } catch (error) {
        setTyping({ key, value: given, error });
      }
    };
    return (
      <li key={key} onBlur={() => setTyping(undefined)}>
        <SettingField info={info} value={typed?.value ?? value} onChange={change} />
        <Problems error={typed?.error} />
      </li>
    );
  };

  const readPlayers = (value: SettingValue): Partial<Draft> => {
    const players = Number(value);
    if (Number.isInteger(players) && players >= seats.min && players <= seats.max) return { players };
    throw new RangeError(`Choose from ${seats.min} to ${seats.max} players.`);
  };
  const readSetting = (key: string) => (value: SettingValue) => {
    const read = checked(
      z.object({ [key]: schema.shape[key] }),
      withValue({ [key]: saved[key] }, key, value),
    ) as Changes;
    return { files: workshop.withSetting(draft.files, key, read[key]) };
  };
  const choices = [USUAL_BOT, ...Object.keys(botKinds(game))];
  return (
    <ul className="settings-form">
      {field(
        { key: 'players', description: 'Players', type: 'number', whole: true, ...seats },
        draft.players,
        readPlayers,
      )}
      {hasDecisions(game) &&
        field(
          {
            key: 'bot',
            description: 'The bot that plays every seat in simulations',
            type: 'choice',
            whole: false,
            choices,
          },
          draft.bot ?? USUAL_BOT,
          (bot) => ({ bot: bot === USUAL_BOT ? undefined : String(bot) }),
        )}
      {settings.map((info) => field(info, saved[info.key], readSetting(info.key)))}
    </ul>
  );
}
