import { SEED } from './analysis/seed.ts';
import { type Draft, listFiles } from './draft.ts';

// The studio gives files plain names, so no word here needs quoting for a shell.

function seatsOf({ players, bot }: Draft, usualBot?: string): string {
  return Array(players)
    .fill(bot ?? usualBot)
    .join(',');
}

function setupWords(draft: Draft, folder = ''): string {
  const { files, players, bot } = draft;
  const seats = bot === undefined ? `--players ${players}` : `--seats ${seatsOf(draft)}`;
  return [...listFiles(files).map(({ role, name }) => `--${role} ${folder}${name}`), seats].join(' ');
}

/** The command that gives the studio's figures from the downloaded files. */
export function simulateCommand(game: string, draft: Draft, games: number): string {
  return `parlor simulate ${game} ${setupWords(draft)} --games ${games} --seed ${SEED} --detail`;
}

/** The same for a comparison, with the other version's files in a folder called `before`. */
export function compareCommand(game: string, before: Draft, draft: Draft, games: number, usualBot: string): string {
  const seats =
    draft.bot === undefined && before.bot === undefined
      ? `players=${draft.players}`
      : `seats=${seatsOf(draft, usualBot)}`;
  const changes = [...listFiles(draft.files).map(({ role, name }) => `${role}=${name}`), seats];
  return `parlor compare ${game} ${setupWords(before, 'before/')} --vs ${changes.join(',')} --games ${games} --seed ${SEED} --detail`;
}
