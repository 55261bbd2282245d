import type { FilesByRole } from '../../../engine/game.ts';
import { gathering, InputError, type Problem } from '../../../engine/problems.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { isDeed } from '../setup/content.ts';
import { faultsOf } from '../setup/faults.ts';
import { PLAYERS } from '../setup/limits.ts';
import type { Setup } from '../setup/schema.ts';
import { readBoard, writeBoard } from './board-file.ts';
import { readCards, writeCards } from './cards-file.ts';
import { readRules, writeRules } from './rules-file.ts';

const USUAL_PLAYERS = 4;
const MOST_PROBLEMS = 200;

export type Sources = Readonly<Record<'board' | 'rules' | 'cards', SourceFile>>;

/** Throws an `InputError` with every problem of the three files, each by itself and together. */
export function readSetup(sources: Sources): Setup {
  const problems: Problem[] = [];
  const settings = gathering(problems, () => readRules(sources.rules));
  const board = gathering(problems, () => readBoard(sources.board));
  const cards = gathering(problems, () => readCards(sources.cards));
  for (const reading of [settings, board, cards]) problems.push(...(reading?.problems.slice(0, MOST_PROBLEMS) ?? []));
  if (!settings || !board || !cards) throw new InputError(problems);
  const mostDealtTo = Math.floor(board.value.filter(isDeed).length / settings.value.deedsDealt);
  const players = mostDealtTo < USUAL_PLAYERS ? Math.max(PLAYERS.min, mostDealtTo) : USUAL_PLAYERS;
  const setup = { players, settings: settings.value, board: board.value, cards: cards.value };
  const files = { settings: sources.rules.name, board: sources.board.name, cards: sources.cards.name };
  // A row with a stand-in in it could be blamed for what the stand-in does.
  const unread = new Set(problems.map(({ file, line }) => `${file}:${line}`));
  for (const { part, at, cause, mend } of faultsOf(setup).slice(0, MOST_PROBLEMS)) {
    const line = { settings, board, cards }[part].lines.get(at ?? 0) ?? 1;
    if (!unread.has(`${files[part]}:${line}`)) problems.push({ file: files[part], line, cause, mend });
  }
  if (problems.length === 0) return setup;
  const order = Object.values(files);
  const rank = ({ file = '' }: Problem): number => order.indexOf(file);
  throw new InputError(problems.sort((a, b) => rank(a) - rank(b) || (a.line ?? 0) - (b.line ?? 0)));
}

export function writeSetupFiles({ board, settings, cards }: Setup): FilesByRole {
  return {
    board: [{ name: 'board.csv', text: writeBoard(board) }],
    rules: [{ name: 'rules.txt', text: writeRules(settings) }],
    cards: [{ name: 'cards.csv', text: writeCards(cards) }],
  };
}
