import type { FilesByRole } from '../../engine/game.ts';
import type { SourceFile } from '../../engine/source-file.ts';

/** A game as the designer has typed it, whether or not it can be played. */
export interface Draft {
  readonly files: FilesByRole;
  readonly players: number;
  /** Who plays every seat in simulations. Left out, the game's usual bot does. */
  readonly bot?: string;
}

export function listFiles(files: FilesByRole): (SourceFile & { readonly role: string })[] {
  return Object.entries(files).flatMap(([role, list = []]) => list.map((file) => ({ ...file, role })));
}

/** Gives the file of this name a new text. */
export function withText(files: FilesByRole, name: string, text: string): FilesByRole {
  const replaced = (file: SourceFile): SourceFile => (file.name === name ? { name, text } : file);
  return Object.fromEntries(Object.entries(files).map(([role, list]) => [role, list?.map(replaced)]));
}
