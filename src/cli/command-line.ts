import { plainText } from './plain-text.ts';

function shellWord(word: string): string {
  if (/^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** A command that can be pasted into a shell. Under npm, as in a fresh clone, `parlor` is not on the path. */
export function commandLine(...args: readonly string[]): string {
  const program = process.env.npm_command === undefined ? 'parlor' : 'npx parlor';
  return plainText([program, ...args.map(shellWord)].join(' '));
}
