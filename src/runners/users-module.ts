import { existsSync } from 'node:fs';
import { createRequire, register } from 'node:module';
import { basename, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { InputError } from '../engine/problems.ts';

/** What a user's code threw and, where the stack tells, on which line of their file. */
export function describeCrash(error: unknown, path: string): string {
  const name = basename(path);
  const line = error instanceof Error ? error.stack?.split(`${encodeURI(name)}:`)[1]?.match(/^\d+/) : undefined;
  return `${String(error).replace(/\.$/, '')}${line ? ` (${name}, line ${line[0]})` : ''}.`;
}

let lent = false;

/** Lets a module outside any project import `parlor`, as it must when Parlor is installed globally. */
function lendLibrary(to: string): void {
  if (
    lent ||
    createRequire(to)
      .resolve.paths('parlor')
      ?.some((folder) => existsSync(join(folder, 'parlor')))
  )
    return;
  lent = true;
  const library = pathToFileURL(createRequire(import.meta.url).resolve('#dist/index.js')).href;
  const hook = `export const resolve = (name, context, next) =>
    next(name === 'parlor' ? ${JSON.stringify(library)} : name, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

/** The default export of a user's module. */
export async function importDefault(url: string): Promise<unknown> {
  lendLibrary(url);
  try {
    return (await import(/* @vite-ignore */ url)).default;
  } catch (error) {
    const file = fileURLToPath(url);
    const cause = `The module does not load: ${describeCrash(error, file)}`;
    throw new InputError({ file, cause, mend: 'Run it with node to see more.' });
  }
}
