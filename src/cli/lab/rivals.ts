import { existsSync, statSync } from 'node:fs';
import { extname } from 'node:path';
import type { Game } from '../../engine/game.ts';
import { findLoosely, InputError, quote } from '../../engine/problems.ts';
import { parseAssignment } from '../../engine/settings.ts';
import { chooseSetup, fileRoles, type SetupRequest } from '../../engine/setup.ts';
import type { GameTypes } from '../../engine/types.ts';
import { about, type Base, type Variant, variantOf } from '../../lab/variants.ts';
import { setupFiles } from '../setup-files.ts';
import { setupRequestFrom } from '../setup-options.ts';

type Assignment = readonly [key: string, value: string];

/** Changes are parted by commas or spaces, but a list of seats holds commas too, and a name may hold spaces. */
function splitChanges(text: string): string[] {
  const changes: string[] = [];
  for (const piece of text.split(/,(?=[^,]*=)/).map((each) => each.trim())) {
    const isNextSeat = /^seats\s*=/i.test(changes.at(-1) ?? '') && /^(?!seat\d)[^=]*:/i.test(piece);
    if (isNextSeat) changes.push(`${changes.pop()},${piece}`);
    else changes.push(...piece.split(/(?<==.*[^\s=,])\s+(?=[^\s=]+=)/));
  }
  return changes.filter((change) => change !== '');
}

function isPreset<G extends GameTypes>({ setups }: Game<G>, word: string): boolean {
  return /^[\w -]+$/.test(word) && findLoosely(word, Object.keys(setups.presets)) !== undefined;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A word with no `=` is a preset, a folder that `init` or `tune` wrote, or a file whose ending tells its kind. */
function readWord<G extends GameTypes>(game: Game<G>, base: Base<G>, word: string): Assignment[] {
  const presets = Object.keys(game.setups.presets);
  if (isPreset(game, word)) return [['preset', word]];
  if (!existsSync(word)) {
    const mend = `Give KEY=VALUE, a file, a folder or a preset (${presets.join(', ')}).`;
    throw new InputError({ cause: `${quote(word)} is no change, preset or file.`, mend });
  }
  if (isFolder(word)) {
    const usual = setupFiles(game, base.setup, word);
    if (usual.every(({ path }) => existsSync(path))) return usual.map(({ role, path }) => [role, path]);
    const mend = `It should hold ${usual.map(({ path }) => path).join(', ')}.`;
    throw new InputError({ file: word, cause: 'This folder does not hold a whole setup.', mend });
  }
  const roles = Object.entries(fileRoles(game));
  const fitting = roles.filter(([, { extensions }]) => extensions.includes(extname(word).toLowerCase()));
  if (fitting.length === 1) return [[fitting[0][0], word]];
  const ways = (fitting.length > 0 ? fitting : roles).map(([role]) => `${role}=${word}`);
  throw new InputError({ file: word, cause: 'Its name does not tell its kind.', mend: `Write ${ways.join(' or ')}.` });
}

/** The base with some of its files replaced. The rest come from its own files and preset, unless these are `whole`. */
function withFiles<G extends GameTypes>(
  game: Game<G>,
  base: Base<G>,
  paths: Record<string, string[]>,
  whole: boolean,
): Base<G> {
  const given = Object.entries(setupRequestFrom(game, paths).files ?? {}).filter(([role]) => role in paths);
  const files = Object.fromEntries(given);
  const { files: own = {}, preset, set, players } = base.request ?? {};
  const hadFiles = Object.values(own).some((each) => each?.length);
  let request: SetupRequest = { files, players };
  if (!whole) {
    // Files alone may choose another preset, which would be a second change that nobody asked for.
    const same = preset ?? (hadFiles ? undefined : game.setups.defaultPreset);
    request = { preset: same, files: { ...own, ...files }, set, players };
  }
  return { ...base, request, setup: chooseSetup(game, request) };
}

/** The setup that one `--vs` describes. */
export function rivalFrom<G extends GameTypes>(game: Game<G>, base: Base<G>, text: string): Variant<G> {
  const words = splitChanges(text);
  const assignments = words.flatMap((change) =>
    change.includes('=') ? [parseAssignment(change)] : readWord(game, base, change),
  );
  const paths: Record<string, string[]> = {};
  const changes: Record<string, string> = {};
  for (const [key, value] of assignments) {
    const role = findLoosely(key, Object.keys(fileRoles(game)));
    if (role === undefined) changes[key] = value;
    else paths[role] = [...(paths[role] ?? []), value];
  }
  // The base's --set would undo what a tuned setup changed.
  const whole = 'setup' in paths || words.some((word) => isFolder(word) && !isPreset(game, word));
  return about(`--vs ${text}`, () =>
    variantOf(game, Object.keys(paths).length > 0 ? withFiles(game, base, paths, whole) : base, changes),
  );
}
