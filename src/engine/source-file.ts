import { InputError } from './problems.ts';

export interface SourceFile {
  readonly name: string;
  readonly text: string;
}

export function decodeFile(name: string, bytes: Uint8Array): SourceFile {
  try {
    return { name, text: new TextDecoder('utf-8', { fatal: true }).decode(bytes) };
  } catch {
    throw new InputError({
      file: name,
      cause: 'The file is not UTF-8 text.',
      mend: 'Save it again as UTF-8 (in a spreadsheet, choose "CSV UTF-8").',
    });
  }
}

export function parseJson({ name, text }: SourceFile): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const cause = `The file is not valid JSON: ${(error as SyntaxError).message}.`;
    throw new InputError({ file: name, cause, mend: 'Check that it is the right file, and whole.' });
  }
}
