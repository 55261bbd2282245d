import type { Preset } from '../../../engine/game.ts';
import type { Crown } from '../types.ts';
import generated from './crown.generated.json?raw';
import type { Content, Setup } from './entries.ts';
import { PRESET_SETTINGS } from './settings.ts';

export type PresetName = keyof typeof PRESET_SETTINGS;
export const DEFAULT_PRESET: PresetName = 'quick';

let shipped: Content | undefined;

/** crown.yaml, already read and checked: parsing it at every start would take longer than the rest of loading. */
export function presetSetup(name: PresetName): Setup {
  shipped ??= JSON.parse(generated) as Content;
  return { players: 4, settings: PRESET_SETTINGS[name], ...shipped };
}

export const PRESETS: Readonly<Record<PresetName, Preset<Crown>>> = {
  classic: { summary: 'The long game: last one standing, with no fate', load: () => presetSetup('classic') },
  standard: { summary: 'Classic with fate and all the revised rules', load: () => presetSetup('standard') },
  quick: { summary: 'Standard with faster growth; the first to the Throne wins', load: () => presetSetup('quick') },
};
