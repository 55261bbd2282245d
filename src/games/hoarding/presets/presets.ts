import type { GameFiles, Preset } from '../../../engine/game.ts';
import { readSetup, type Sources, writeSetupFiles } from '../files/setup-files.ts';
import type { Hoarding } from '../types.ts';
import classicBoard from './classic-board.csv?raw';
import classicCards from './classic-cards.csv?raw';
import classicRules from './classic-rules.txt?raw';
import courseBoard from './course-board.csv?raw';
import courseRules from './course-rules.txt?raw';
import quickRules from './quick-rules.txt?raw';

interface FilePreset extends Preset<Hoarding> {
  readonly sources: Sources;
}

function preset(name: string, summary: string, board: string, rules: string, cards: string): FilePreset {
  const sources = {
    board: { name: `the ${name} preset's board.csv`, text: board },
    rules: { name: `the ${name} preset's rules.txt`, text: rules },
    cards: { name: `the ${name} preset's cards.csv`, text: cards },
  };
  return { summary, sources, load: () => readSetup(sources) };
}

export const presets: Readonly<Record<string, FilePreset>> = {
  classic: preset(
    'classic',
    'The full game, in the harbour town of Gullhaven',
    classicBoard,
    classicRules,
    classicCards,
  ),
  quick: preset(
    'quick',
    'Gullhaven with deeds dealt and building at once: usually over in 30 rounds',
    classicBoard,
    quickRules,
    classicCards,
  ),
  course: preset('course', 'The plain game, on the 24 spaces of Owlcroft College', courseBoard, courseRules, ''),
};

export const files: GameFiles<Hoarding> = {
  roles: {
    board: { summary: 'a board, as CSV', extensions: ['.csv', '.tsv'] },
    rules: { summary: 'rules, as "key: value" lines', extensions: ['.txt'] },
    cards: { summary: 'card decks, as CSV', extensions: ['.csv', '.tsv'] },
  },
  read(given, name = 'course') {
    const { sources } = presets[name];
    const source = (role: keyof Sources): Sources[keyof Sources] => given[role]?.[0] ?? sources[role];
    return readSetup({ board: source('board'), rules: source('rules'), cards: source('cards') });
  },
  write: writeSetupFiles,
};
