import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import { InputError } from '../engine/problems.ts';

/** What a user's code threw and, where the stack tells, on which line of their file. */
export function describeCrash(error: unknown, path: string): string {
  const name = basename(path);
  const line = error instanceof Error ? error.stack?.split(`${encodeURI(name)}:`)[1]?.match(/^\d+/) : undefined;
  return `${String(error).replace(/\.$/, '')}${line ? ` (${name}, line ${line[0]})` : ''}.`;
}

/** The default export of a user's module. */
export async function importDefault(url: string): Promise<unknown> {
  try {
    return (await import(/* @vite-ignore */ url)).default;
  } catch (error) {
    const file = fileURLToPath(url);
    const cause = `The module does not load: ${describeCrash(error, file)}`;
    throw new InputError({ file, cause, mend: 'Run it with node to see more.' });
  }
}
