import * as z from 'zod';
import type { Setups } from '../../engine/game.ts';
import type { War } from './types.ts';

const MOST_DECKS = 1000;
const MOST_PLAYERS = 1000;

const settings = z.strictObject({
  decks: z.int().min(1).max(MOST_DECKS).describe('How many decks are shuffled together'),
  faceDown: z.int().min(0).max(100).describe('Cards laid face down in a war'),
  pickup: z.enum(['shuffled', 'winner-first', 'table-order']).describe('The order in which won cards go under a hand'),
  acesHigh: z.boolean().describe('An ace is worth 14, not 1'),
  jokers: z.boolean().describe('Two jokers a deck, worth 15'),
  lastCardFights: z.boolean().describe('A player short of cards for a war fights with their last one'),
});

export type WarSettings = z.infer<typeof settings>;

export interface WarSetup {
  readonly players: number;
  readonly settings: WarSettings;
}

function cardCount({ decks, jokers }: WarSettings): number {
  return decks * (jokers ? 54 : 52);
}

const schema = z.strictObject({ players: z.int().min(2).max(MOST_PLAYERS), settings }).superRefine((setup, context) => {
  const cards = cardCount(setup.settings);
  if (setup.players <= cards || cards <= 0) return;
  context.addIssue({
    code: 'custom',
    message: `There are more players (${setup.players}) than cards (${cards})`,
    params: { mend: 'Add decks, or seat fewer players.' },
  });
});

function plainSetup(decks: number, players: number): WarSetup {
  return {
    players,
    settings: { decks, faceDown: 3, pickup: 'shuffled', acesHigh: false, jokers: false, lastCardFights: false },
  };
}

export const setups: Setups<War> = {
  schema,
  settings,
  players: { min: 2, max: MOST_PLAYERS },
  presets: {
    show: { summary: 'Three decks and five players', load: () => plainSetup(3, 5) },
    ordinary: { summary: 'One deck and two players', load: () => plainSetup(1, 2) },
  },
  defaultPreset: 'show',
  prompted: ['decks'],
};
