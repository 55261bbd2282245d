import { randomBytes } from 'node:crypto';
import { mkdirSync, type Stats, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, looseKey } from '../../engine/problems.ts';
import type { Save } from '../../engine/save.ts';
import type { GameTypes } from '../../engine/types.ts';
import { commandLine } from '../command-line.ts';
import { replaceFile, withFile } from '../files.ts';
import { savesFolder, saveText } from './saves.ts';

/** A file that a game may write to, for as long as nobody else has. */
export interface SaveFile {
  readonly path: string;
  /** Which version of the file this game last read or wrote; undefined while there is no file. */
  readonly stamp: string | undefined;
}

const MS_BETWEEN_SAVES = 2000;
/** While bots play, at most one part in this many of the time goes on saving. */
const THRIFT = 50;

function statOf(path: string): Stats | undefined {
  return withFile(path, 'written', () => statSync(path, { throwIfNoEntry: false }));
}

function stampOf(stats: Stats | undefined): string | undefined {
  return stats && `${stats.ino} ${stats.mtimeMs} ${stats.size}`;
}

/** The file that `--save` names, which must hold nothing yet. */
export function newSaveFile(path: string): SaveFile {
  const stats = statOf(path);
  if (stats === undefined || (stats.isFile() && stats.size === 0)) return { path, stamp: stampOf(stats) };
  const mend = `Give --save a new name${stats.isFile() ? `, or go on with that game: ${commandLine('resume', path)}` : '.'}`;
  throw new InputError({ file: path, cause: 'It already exists, and a save never overwrites.', mend });
}

/** The file that a game is about to be read from, unless it is a pipe or the like. */
export function existingSaveFile(path: string): SaveFile | undefined {
  const stats = withFile(path, 'read', () => statSync(path));
  return stats.isFile() && !/^\/(dev|proc)\/(stdin|fd|self)/.test(path) ? { path, stamp: stampOf(stats) } : undefined;
}

function freshSaveFile(game: string): SaveFile {
  const folder = savesFolder();
  withFile(folder, 'written', () => mkdirSync(folder, { recursive: true }));
  const day = new Date().toISOString().slice(0, 10);
  return { path: join(folder, `${looseKey(game)}-${day}-${randomBytes(3).toString('hex')}.json`), stamp: undefined };
}

function writeTo({ path, stamp }: SaveFile, text: string): SaveFile {
  if (stampOf(statOf(path)) !== stamp && statOf(path) !== undefined) {
    throw new InputError({ file: path, cause: 'Something else has written to it.', mend: 'It is left as it is.' });
  }
  // Of two games that start with one name at one moment, only one can create it.
  if (stamp === undefined) withFile(path, 'written', () => writeFileSync(path, text, { flag: 'wx' }));
  else replaceFile(path, text);
  return { path, stamp: stampOf(statOf(path)) };
}

/** Keeps a game on disk. If its file is taken or fails, the game moves to a new one in the saves folder. */
export class Autosave<G extends GameTypes> {
  private dueAt = 0;
  private failed = false;

  constructor(
    private readonly snapshot: () => Save<G>,
    private file: SaveFile | undefined,
    private readonly warn: (message: string) => void,
  ) {}

  /** Where the latest save is; undefined if it failed. */
  get path(): string | undefined {
    return this.failed ? undefined : this.file?.path;
  }

  /** The first save. A file that the user asked for and cannot have is an error now, before anything can be lost. */
  insist(): void {
    if (this.file) this.file = writeTo(this.file, saveText(this.snapshot()));
  }

  now(): void {
    const start = performance.now();
    const save = this.snapshot();
    const text = saveText(save);
    const { file } = this;
    const fault = file && this.attempt(() => writeTo(file, text));
    if (file === undefined || fault !== undefined) {
      const last = this.attempt(() => writeTo(freshSaveFile(save.game), text));
      if (last === undefined && fault) this.warn(`${fault} The game is now saved in ${this.file?.path}.`);
      if (last !== undefined && !this.failed) this.warn(`The game is not being saved. ${fault ?? last}`);
      this.failed = last !== undefined;
    } else this.failed = false;
    const end = performance.now();
    this.dueAt = end + Math.max(MS_BETWEEN_SAVES, THRIFT * (end - start));
  }

  /** For bots' turns. Those that a crash loses are played again from the last save. */
  whenDue(): void {
    if (performance.now() >= this.dueAt) this.now();
  }

  private attempt(write: () => SaveFile): string | undefined {
    try {
      this.file = write();
      return undefined;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return error.problems.map(({ file, cause }) => `${file}: ${cause}`).join(' ');
    }
  }
}
