import type { FilesByRole } from '../../../engine/game.ts';
import { looseKey } from '../../../engine/problems.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { readRules, writeRule } from '../../../games/hoarding/files/rules-file.ts';
import { writeSetupFiles } from '../../../games/hoarding/files/setup-files.ts';
import type { Settings } from '../../../games/hoarding/setup/settings.ts';
import type { Hoarding } from '../../../games/hoarding/types.ts';
import { withText } from '../../studio/draft.ts';
import type { Workshop } from '../../studio/workshop.ts';
import { Preview } from './preview.tsx';
import { SheetGrid } from './sheets/sheet-grid.tsx';
import { BOARD, CARDS, fileOf, rowsOf } from './sheets/sheets.ts';

/** A board and cards are both sheets, so a sheet is whichever it makes more sense as. */
function roleOf(file: SourceFile): string {
  if (/\.txt$/i.test(file.name)) return 'rules';
  const [spaces, cards] = [BOARD, CARDS].map(
    (sheet) => rowsOf(sheet, file)?.filter(({ cells }) => cells[sheet.tagAt] in sheet.kinds).length ?? 0,
  );
  return cards > spaces || (cards === spaces && looseKey(file.name).includes('card')) ? 'cards' : 'board';
}

function place(files: FilesByRole, file: SourceFile): FilesByRole {
  return withText(files, fileOf(files, roleOf(file)).name, file.text);
}

export default {
  filesOf: writeSetupFiles,
  place,
  basis: 'course',
  settingsFile: 'rules.txt',
  settingsIn: (files) => readRules(fileOf(files, 'rules')).value,
  /** Only the rule's own line is written again, so that the designer's notes stay. */
  withSetting(files, key, value) {
    const file = fileOf(files, 'rules');
    const lines = file.text.trimEnd().split(/\r\n?|\n/);
    const at = (readRules(file).lines.get(key) ?? lines.length + 1) - 1;
    const note = /\s*#.*/.exec(lines[at] ?? '')?.[0] ?? '';
    lines[at] = writeRule(key as keyof Settings, value as number | boolean) + note;
    return withText(files, file.name, `${lines.join('\n')}\n`);
  },
  Preview,
  grids: {
    board: (props) => <SheetGrid {...props} sheet={BOARD} />,
    cards: (props) => <SheetGrid {...props} sheet={CARDS} />,
  },
} satisfies Workshop<Hoarding>;
