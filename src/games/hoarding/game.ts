import type { Game } from '../../engine/game.ts';
import { steady } from './bots/steady.ts';
import { trader } from './bots/trader.ts';
import { help } from './help.ts';
import { layout } from './layout.ts';
import { metrics } from './metrics/metrics.ts';
import { narration } from './narration.ts';
import { files, presets } from './presets/presets.ts';
import { rules } from './rules.ts';
import { PLAYERS } from './setup/limits.ts';
import { setupSchema } from './setup/schema.ts';
import { settingsSchema } from './setup/settings.ts';
import type { Hoarding } from './types.ts';

export const hoarding: Game<Hoarding> = {
  id: 'hoarding',
  title: 'Hoarding',
  summary: 'A property game whose board and rules are files',
  help,
  version: 1,
  turnName: 'turn',
  maxTurns: 10_000,
  hiddenHands: false,
  rules,
  setups: { schema: setupSchema, settings: settingsSchema, players: PLAYERS, presets, defaultPreset: 'classic', files },
  bots: { steady, trader },
  defaultBot: ({ settings }) => (settings.trading ? 'trader' : 'steady'),
  narration,
  layout,
  metrics,
};
