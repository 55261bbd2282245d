import type { Game } from '../../engine/game.ts';
import { audit } from './audit.ts';
import { DEFAULT_PRESET, PRESETS, type PresetName, presetSetup } from './content/presets.ts';
import { readContent } from './content/read.ts';
import { setupSchema } from './content/schema.ts';
import { PLAYERS, settingsSchema } from './content/settings.ts';
import { extraFiles, writeYaml } from './content/write.ts';
import { HELP } from './help.ts';
import { layout } from './layout.ts';
import { metrics } from './metrics.ts';
import { narration } from './narration.ts';
import { amount, bonus, buy, card, choose, confirm, reroll } from './offers/effects.ts';
import { command, encounter, spoil, tactic } from './offers/meetings.ts';
import { forget, spell } from './offers/spells.ts';
import { accept, partner, trade } from './offers/trade.ts';
import { character, move, stat, turn } from './offers/turn.ts';
import { restore, save, snapshotSchema } from './snapshot.ts';
import { standing } from './standing.ts';
import { initGame, outcome, playTurn, redeal } from './state.ts';
import { steady } from './steady/bot.ts';
import type { Crown } from './types.ts';
import { view } from './view.ts';

export const crown: Game<Crown> = {
  id: 'crown',
  title: 'Crown Quest',
  summary: 'A fantasy adventure: grow strong, find a Key and take the Throne',
  help: HELP,
  version: 1,
  turnName: 'turn',
  maxTurns: 10_000,
  hiddenHands: true,
  rules: {
    start: initGame,
    playTurn,
    outcome,
    decisions: {
      character,
      stat,
      turn,
      move,
      spell,
      encounter,
      tactic,
      spoil,
      choose,
      card,
      buy,
      forget,
      amount,
      confirm,
      reroll,
      bonus,
      command,
      partner,
      trade,
      accept,
    },
    view,
    redeal,
    standing,
    save,
    restore,
    snapshot: snapshotSchema,
    audit,
  },
  setups: {
    schema: setupSchema,
    settings: settingsSchema,
    players: PLAYERS,
    presets: PRESETS,
    defaultPreset: DEFAULT_PRESET,
    files: {
      roles: {
        content: {
          summary: 'cards, characters, spells or a board, as YAML or CSV, laid over the preset',
          extensions: ['.yaml', '.yml', '.csv'],
          repeatable: true,
        },
      },
      read: ({ content = [] }, preset = DEFAULT_PRESET) => readContent(content, presetSetup(preset as PresetName)),
      write: (setup) => ({ content: [{ name: 'crown.yaml', text: writeYaml(setup) }] }),
      extras: extraFiles,
    },
  },
  bots: { steady },
  defaultBot: () => 'steady',
  foresight: { rounds: 4, power: 1 },
  narration,
  layout,
  metrics,
};
