import type { FileRole, FilesByRole, Game } from './game.ts';
import { InputError, requireKnown } from './problems.ts';
import { checked, hasSetting, type SettingValue, withValue } from './settings.ts';
import { parseJson } from './source-file.ts';
import type { BaseSetup, GameTypes } from './types.ts';

export type Changes = Readonly<Record<string, SettingValue>>;

export interface SetupRequest {
  readonly preset?: string;
  readonly files?: FilesByRole;
  /** By a setting's key, or by a path into the content such as `board.12.price`. */
  readonly set?: Changes;
  readonly players?: number;
}

const WHOLE_SETUP: FileRole = { summary: 'a whole setup as JSON', extensions: ['.json'] };

/** The game's own kinds of file, and `setup`, which every game reads. */
export function fileRoles<G extends GameTypes>(game: Game<G>): Record<string, FileRole> {
  return { ...game.setups.files?.roles, setup: WHOLE_SETUP };
}

function baseSetup<G extends GameTypes>({ setups }: Game<G>, { preset, files = {} }: SetupRequest): G['setup'] {
  const name = preset === undefined ? undefined : requireKnown('preset', preset, Object.keys(setups.presets));
  const given = Object.keys(files).filter((role) => files[role]?.length);
  const whole = files.setup?.[0];
  if (whole) {
    if (name === undefined && given.length === 1) return checked(setups.schema, parseJson(whole), whole.name);
    const mend = 'Give it alone, without a preset or other files.';
    throw new InputError({ file: whole.name, cause: 'This file is a whole setup.', mend });
  }
  for (const role of given) requireKnown('kind of file', role, Object.keys(setups.files?.roles ?? {}));
  if (setups.files && given.length > 0) return setups.files.read(files, name);
  return setups.presets[name ?? setups.defaultPreset].load();
}

/** Where a key leads in a setup: a bare name is a setting's, unless it is only the setup's own, as `players` is. */
export function pathOf(setup: BaseSetup, key: string): string[] {
  const isSetting = !key.includes('.') && (hasSetting(setup.settings, key) || !hasSetting(setup, key));
  return isSetting ? ['settings', key] : key.split('.');
}

/** A checked copy of the setup with some values changed. */
export function changeSetup<G extends GameTypes>(game: Game<G>, setup: G['setup'], changes: Changes): G['setup'] {
  let changed = setup;
  for (const [key, value] of Object.entries(changes)) changed = withValue(changed, key, value, pathOf(setup, key));
  const { min, max } = game.setups.players;
  if (!Number.isInteger(changed.players) || changed.players < min || changed.players > max) {
    const cause = `${game.title} cannot seat ${changed.players}.`;
    throw new InputError({ cause, mend: `Choose from ${min} to ${max} players.` });
  }
  return changed === setup ? setup : checked(game.setups.schema, changed);
}

/** The one way from a user's choices to a setup: a preset, then files, then single values. */
export function chooseSetup<G extends GameTypes>(game: Game<G>, request: SetupRequest = {}): G['setup'] {
  const { set, players } = request;
  return changeSetup(game, baseSetup(game, request), players === undefined ? { ...set } : { ...set, players });
}

/** Files that `chooseSetup` reads back. */
export function writeSetup<G extends GameTypes>(game: Game<G>, setup: G['setup']): FilesByRole {
  const text = (): string => `${JSON.stringify(setup, undefined, 2)}\n`;
  return game.setups.files?.write(setup) ?? { setup: [{ name: 'setup.json', text: text() }] };
}
