import type { Game } from '../../engine/game.ts';
import { isRecord } from '../../engine/json.ts';
import { listed } from '../../engine/narrator.ts';
import { InputError, quote } from '../../engine/problems.ts';
import { chooseSetup, fileRoles } from '../../engine/setup.ts';
import { parseJson, type SourceFile } from '../../engine/source-file.ts';
import type { GameTypes } from '../../engine/types.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import { readUpload } from '../files.ts';
import { openGame } from '../open-game.ts';
import type { Draft } from './draft.ts';
import { loadWorkshop, roleOf, type Workshop } from './workshop.ts';

type SomeGame = Game<GameTypes>;

const LARGEST_MEGABYTES = 4;
const MOST_FILES = 16;

export function readFiles(uploads: readonly File[]): Promise<SourceFile[]> {
  if (uploads.length <= MOST_FILES) return Promise.all(uploads.map((file) => readUpload(file, LARGEST_MEGABYTES)));
  return Promise.reject(new InputError({ cause: 'That is too many files.', mend: `Open at most ${MOST_FILES}.` }));
}

export function extensionsOf(game: SomeGame): string[] {
  return [...new Set(Object.values(fileRoles(game)).flatMap(({ extensions }) => extensions))];
}

/** The data of a file that holds a whole setup, which alone says how many play. */
function wholeSetup(file: SourceFile): Record<string, unknown> | undefined {
  const data = /\.json$/i.test(file.name) ? parseJson(file) : undefined;
  return isRecord(data) && 'players' in data ? data : undefined;
}

export function draftOf(workshop: Workshop<GameTypes>, setup: GameTypes['setup']): Draft {
  return { files: workshop.filesOf(setup), players: setup.players };
}

/** The draft with these files in it. If any of them cannot belong to the game, none is taken. */
export function withOpened(
  game: SomeGame,
  workshop: Workshop<GameTypes>,
  start: Draft,
  opened: readonly SourceFile[],
): Draft {
  let draft = start;
  for (const file of opened) {
    if (wholeSetup(file)) draft = draftOf(workshop, chooseSetup(game, { files: { setup: [file] } }));
    else if (roleOf(game, file)) draft = { ...draft, files: workshop.place(draft.files, file) };
    else {
      const mend = `It reads ${listed(Object.values(fileRoles(game)).map(({ summary }) => summary))}.`;
      throw new InputError({ file: file.name, cause: `${game.title} has no use for this file.`, mend });
    }
  }
  return draft;
}

function isPlayable(game: SomeGame, { files }: Draft): boolean {
  try {
    return Boolean(chooseSetup(game, { files }));
  } catch {
    return false;
  }
}

/** A first draft from files alone. Where several games take files so named, it is for the first that they suit. */
export async function draftFromFiles(opened: readonly SourceFile[]): Promise<{ game: SomeGame; draft: Draft }> {
  const games = await Promise.all(Object.keys(CATALOGUE).map(openGame));
  const takes = (game: SomeGame, file: SourceFile): boolean => {
    const whole = wholeSetup(file);
    return whole
      ? Object.keys(whole.settings ?? {}).some((key) => key in game.setups.settings.shape)
      : roleOf(game, file) !== undefined;
  };
  const drafts = await Promise.all(
    games
      .filter((game) => opened.every((file) => takes(game, file)))
      .map(async (game) => {
        const workshop = await loadWorkshop(game);
        const basis = draftOf(workshop, chooseSetup(game, { preset: workshop.basis }));
        return { game, draft: withOpened(game, workshop, basis, opened) };
      }),
  );
  if (drafts.length > 0) return drafts.find(({ game, draft }) => isPlayable(game, draft)) ?? drafts[0];
  const mend = `Open one game's board, rules, cards or content: ${[...new Set(games.flatMap(extensionsOf))].join(', ')}.`;
  throw new InputError({ cause: `No game reads ${listed(opened.map(({ name }) => quote(name)))}.`, mend });
}
