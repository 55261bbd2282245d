import { lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Game } from '../engine/game.ts';
import { InputError } from '../engine/problems.ts';
import { writeSetup } from '../engine/setup.ts';
import type { GameTypes } from '../engine/types.ts';
import { withFile } from './files.ts';
import type { SetupOptions } from './setup-options.ts';

export interface SetupFile {
  readonly role: string;
  readonly path: string;
  readonly text: string;
}

/** The files that a setup would make in a folder. */
export function setupFiles<G extends GameTypes>(game: Game<G>, setup: G['setup'], folder: string): SetupFile[] {
  return Object.entries(writeSetup(game, setup)).flatMap(([role, written = []]) =>
    written.map(({ name, text }) => ({ role, path: join(folder, name), text })),
  );
}

export function isTaken(path: string): boolean {
  return withFile(path, 'written', () => lstatSync(path, { throwIfNoEntry: false })) !== undefined;
}

export function refuseTaken(files: readonly Pick<SetupFile, 'path'>[]): void {
  const problem = { cause: 'This file already exists, so nothing was written.', mend: 'Choose another folder.' };
  const problems = files.filter(({ path }) => isTaken(path)).map(({ path }) => ({ file: path, ...problem }));
  if (problems.length > 0) throw new InputError(problems);
}

/** Writes none of them if any exists. */
export function writeNewFiles(files: readonly Omit<SetupFile, 'role'>[]): void {
  refuseTaken(files);
  for (const { path, text } of files) {
    withFile(path, 'written', () => {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text, { flag: 'wx' });
    });
  }
}

/** The words that choose the game with these files. */
export function fileWords(gameId: string, { game }: SetupOptions, files: readonly SetupFile[]): string[] {
  return [
    ...(typeof game === 'string' ? ['--game', game] : [gameId]),
    ...files.flatMap(({ role, path }) => [`--${role}`, path]),
  ];
}
