import { counted, listed } from '../../engine/narrator.ts';
import { CATALOGUE } from '../../games/catalogue.ts';
import { type Front, type Item, lobbyScene } from './front.ts';
import { savedGames } from './saves.ts';

export type Picked = { readonly game: string } | { readonly save: string };

const MOST_NAMES = 4;
const MINUTES_IN = { day: 24 * 60, hour: 60, minute: 1 };

function ago(time: number): string {
  const minutes = (Date.now() - time) / 60_000;
  const [unit, length] = Object.entries(MINUTES_IN).find(([, each]) => minutes >= each) ?? [];
  return unit && length ? `${counted(Math.floor(minutes / length), unit)} ago` : 'just now';
}

/** The latest saves of the games that come with Parlor, each with its path as its value. */
export function saveItems(which: 'all' | 'unfinished', most: number): Item<string>[] {
  const items: Item<string>[] = [];
  for (const { path, game, names, turn, savedAt } of savedGames(which)) {
    if (!Object.hasOwn(CATALOGUE, game)) continue;
    const who = names.length > MOST_NAMES ? `${names.length} players` : listed(names);
    const detail = `${ago(savedAt)}, ${counted(turn, 'turn')} in: ${who}`;
    if (items.push({ label: CATALOGUE[game].title, detail, value: path }) === most) break;
  }
  return items;
}

const MOST_IN_PROGRESS = 5;

export function pickGame(front: Front): Promise<Picked> {
  front.present(lobbyScene('Parlor', 'Tabletop games, with friends or against bots.'));
  const games = Object.entries(CATALOGUE).map(([game, { title, summary }]) => ({
    label: title,
    detail: summary,
    value: { game },
  }));
  const saves = saveItems('unfinished', MOST_IN_PROGRESS).map(({ label, detail, value }) => ({
    label: `Resume ${label}`,
    detail,
    value: { save: value },
  }));
  return front.choose<Picked>({ prompt: 'What shall we play?', items: [...games, ...saves] });
}
