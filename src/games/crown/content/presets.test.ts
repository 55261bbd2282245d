import { expect, it } from 'vitest';
import text from './crown.yaml?raw';
import { readContent } from './read.ts';
import { PRESET_SETTINGS } from './settings.ts';

it('the content that presets load is crown.yaml, read and checked', async () => {
  const nothing = {
    players: 4,
    settings: PRESET_SETTINGS.standard,
    regions: [],
    spaces: [],
    characters: [],
    cards: [],
    spells: [],
  };
  const { players, settings, ...content } = readContent([{ name: 'crown.yaml', text }], nothing);
  const lines = Object.entries(content).map(
    ([key, entries]) => `"${key}": [\n${entries.map((entry) => JSON.stringify(entry)).join(',\n')}\n]`,
  );
  await expect(`{\n${lines.join(',\n')}\n}\n`).toMatchFileSnapshot('crown.generated.json');
});
