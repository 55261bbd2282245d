import { closeSync, openSync, readSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../engine/problems.ts';
import { decodeFile, type SourceFile } from '../engine/source-file.ts';

const MEGABYTE = 2 ** 20;
const LARGEST_FILE = 64 * MEGABYTE;

/** Turns the system's refusal into a message about the file. */
export function withFile<T>(file: string, doing: 'read' | 'written', act: () => T): T {
  try {
    return act();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    if (reason === undefined) throw error;
    throw new InputError({ file, cause: `It cannot be ${doing}: ${reason}.`, mend: 'Check the path.' });
  }
}

/** Reads in pieces, because a pipe or a device has no size to check first. */
function readBounded(path: string): Buffer {
  const descriptor = openSync(path, 'r');
  try {
    const pieces: Buffer[] = [];
    for (let size = 0; size <= LARGEST_FILE; ) {
      const piece = Buffer.allocUnsafe(MEGABYTE / 16);
      const read = readSync(descriptor, piece);
      if (read === 0) return Buffer.concat(pieces);
      pieces.push(piece.subarray(0, read));
      size += read;
    }
    const cause = `The file is larger than ${LARGEST_FILE / MEGABYTE} MB.`;
    throw new InputError({ file: path, cause, mend: 'Check that it is the right file.' });
  } finally {
    closeSync(descriptor);
  }
}

export function readSource(path: string): SourceFile {
  return decodeFile(
    path,
    withFile(path, 'read', () => readBounded(path)),
  );
}

export function fileStartsWith(path: string, text: string): boolean {
  const descriptor = openSync(path, 'r');
  try {
    const start = Buffer.alloc(Buffer.byteLength(text));
    readSync(descriptor, start);
    return start.toString() === text;
  } finally {
    closeSync(descriptor);
  }
}

/** The old file stays whole until the new one is. */
export function replaceFile(path: string, text: string): void {
  withFile(path, 'written', () => writeFileAtomic.sync(path, text));
}
