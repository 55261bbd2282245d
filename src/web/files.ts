import { InputError } from '../engine/problems.ts';
import { decodeFile, type SourceFile } from '../engine/source-file.ts';

const LARGEST_MEGABYTES = 64;

export async function readUpload(file: File, largestMegabytes = LARGEST_MEGABYTES): Promise<SourceFile> {
  if (file.size > largestMegabytes * 2 ** 20) {
    const cause = `The file is larger than ${largestMegabytes} MB.`;
    throw new InputError({ file: file.name, cause, mend: 'Check that it is the right file.' });
  }
  return decodeFile(file.name, new Uint8Array(await file.arrayBuffer()));
}

export function download({ name, text }: SourceFile): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
