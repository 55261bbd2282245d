import type { ComponentType } from 'react';
import type { FilesByRole, Game } from '../../engine/game.ts';
import type { Problem } from '../../engine/problems.ts';
import type { SettingValue } from '../../engine/settings.ts';
import { type Changes, chooseSetup, writeSetup } from '../../engine/setup.ts';
import type { SourceFile } from '../../engine/source-file.ts';
import type { GameTypes } from '../../engine/types.ts';

export interface EditorProps {
  readonly file: SourceFile;
  readonly files: FilesByRole;
  /** This file's. */
  readonly problems: readonly Problem[];
  /** A line to go to. Each request is a new object. */
  readonly reveal: { readonly line: number } | undefined;
  /** `field` names what is being typed in, so that its keystrokes make one edit. */
  onChange(files: FilesByRole, field?: string): void;
}

export interface PreviewProps<G extends GameTypes> {
  readonly game: Game<G>;
  readonly setup: G['setup'];
}

/** What the studio knows of one game's files: the default export of `games/ID/workshop.tsx`. */
export interface Workshop<G extends GameTypes> {
  filesOf(setup: G['setup']): FilesByRole;
  /** The files with an opened one among them. Its name has an extension that one of the game's roles takes. */
  place(files: FilesByRole, file: SourceFile): FilesByRole;
  /** The preset that fills in for files that were not given. */
  readonly basis?: string;
  /** The settings as the files give them, even where other things in them are wrong. */
  settingsIn(files: FilesByRole): Changes;
  withSetting(files: FilesByRole, key: string, value: SettingValue): FilesByRole;
  /** The file that the settings form writes, which needs no tab of its own. */
  readonly settingsFile?: string;
  /** By role. Any file can also be edited as text. */
  readonly grids?: Readonly<Record<string, ComponentType<EditorProps>>>;
  readonly Preview?: ComponentType<PreviewProps<G>>;
}

/** The first of the game's roles that takes files so named. */
export function roleOf<G extends GameTypes>({ setups }: Game<G>, { name }: SourceFile): string | undefined {
  const takes = (extension: string): boolean => name.toLowerCase().endsWith(extension);
  return Object.entries(setups.files?.roles ?? {}).find(([, { extensions }]) => extensions.some(takes))?.[0];
}

/** For a game whose files are written afresh from its setup. */
function plainWorkshop<G extends GameTypes>(game: Game<G>): Workshop<G> {
  return {
    filesOf: (setup) => writeSetup(game, setup),
    place: (files, file) => ({ ...files, [roleOf(game, file) as string]: [file] }),
    settingsIn: (files) => chooseSetup(game, { files }).settings as Changes,
    withSetting: (files, key, value) => writeSetup(game, chooseSetup(game, { files, set: { [key]: value } })),
  };
}

const WORKSHOPS = import.meta.glob<{ default: unknown }>('../games/*/workshop.tsx');

export async function loadWorkshop<G extends GameTypes>(game: Game<G>): Promise<Workshop<G>> {
  const load = WORKSHOPS[`../games/${game.id}/workshop.tsx`];
  return load ? ((await load()).default as Workshop<G>) : plainWorkshop(game);
}
