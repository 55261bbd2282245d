import './cards/cards.css';
import { type ReactNode, useState } from 'react';
import { parseDocument } from 'yaml';
import type { FilesByRole } from '../../../engine/game.ts';
import { isRecord } from '../../../engine/json.ts';
import type { Changes } from '../../../engine/setup.ts';
import type { SourceFile } from '../../../engine/source-file.ts';
import { SECTIONS } from '../../../games/crown/content/entries.ts';
import { DEFAULT_PRESET } from '../../../games/crown/content/presets.ts';
import { PRESET_SETTINGS } from '../../../games/crown/content/settings.ts';
import { writeYaml } from '../../../games/crown/content/write.ts';
import type { Crown } from '../../../games/crown/types.ts';
import { withText } from '../../studio/draft.ts';
import type { PreviewProps, Workshop } from '../../studio/workshop.ts';
import { QuestMap } from './map/map.tsx';
import { SpaceDialog } from './space-dialog.tsx';

const WHOLE_GAME = 'crown.yaml';

/** One top-level key with the lines under it. A whole file takes too long to parse between keystrokes. */
function blockOf({ text }: SourceFile, key: string): string | undefined {
  if (text.trimStart().startsWith('{')) return text;
  return new RegExp(`^${key} *:.*(?:(?:\\r?\\n(?:#.*)?)*\\r?\\n[ \\t-].*)*`, 'm').exec(text)?.[0];
}

function valueIn(file: SourceFile, key: string): unknown {
  try {
    return parseDocument(blockOf(file, key) ?? '').toJS()?.[key];
  } catch {
    // The game's reader says what is wrong with the file.
    return undefined;
  }
}

function settingsOf(file: SourceFile): Changes {
  const settings = valueIn(file, 'settings');
  return isRecord(settings) ? (settings as Changes) : {};
}

/** A whole game takes the place of all the files; an add-on goes on top, or takes the place of its namesake. */
function place(files: FilesByRole, { name: given, text }: SourceFile): FilesByRole {
  const name = given.replace(/[^\p{L}\p{N}_.]+/gu, '-');
  const replaced = [valueIn({ name, text }, 'replaces')].flat();
  if (SECTIONS.every((section) => replaced.includes(section))) return { content: [{ name: WHOLE_GAME, text }] };
  const { content = [] } = files;
  const addOn = name === WHOLE_GAME ? `more-${name}` : name;
  return content.some((file) => file.name === addOn)
    ? withText(files, addOn, text)
    : { content: [...content, { name: addOn, text }] };
}

function Preview({ setup }: PreviewProps<Crown>): ReactNode {
  const [picked, setPicked] = useState<string>();
  return (
    <>
      <QuestMap setup={setup} onPick={setPicked} />
      {picked !== undefined && <SpaceDialog setup={setup} space={picked} onClose={() => setPicked(undefined)} />}
    </>
  );
}

export default {
  filesOf: (setup) => ({ content: [{ name: WHOLE_GAME, text: writeYaml(setup) }] }),
  place,
  settingsIn: ({ content = [] }) => Object.assign({}, PRESET_SETTINGS[DEFAULT_PRESET], ...content.map(settingsOf)),
  /** In the file that has the last word on the setting, and nowhere else in it. */
  withSetting(files, key, value) {
    const { content = [] } = files;
    const file = content.findLast((each) => Object.hasOwn(settingsOf(each), key)) ?? content[0];
    const block = blockOf(file, 'settings');
    const part = parseDocument(block ?? '');
    if (part.errors.length > 0) throw new SyntaxError(`Mend the settings in ${file.name} first.`);
    if (!isRecord(part.get('settings'))) part.set('settings', part.createNode({}));
    part.setIn(['settings', key], value);
    const written = part.toString({ lineWidth: 0 });
    return withText(
      files,
      file.name,
      block === undefined ? `${file.text.trimEnd()}\n\n${written}` : file.text.replace(block, () => written.trimEnd()),
    );
  },
  Preview,
} satisfies Workshop<Crown>;
