import * as z from 'zod';
import type { Game } from '../../engine/game.ts';
import { layout } from './layout.ts';
import { metrics } from './metrics.ts';
import { narration } from './narration.ts';
import { rules } from './rules.ts';
import { setups } from './setup.ts';
import type { War } from './types.ts';

export const war: Game<War> = {
  id: 'war',
  title: 'Mega War',
  summary: 'The card game War, with any number of decks and players',
  help: [
    { heading: 'Aim', text: 'Be the last player holding cards. There is nothing to decide: pick a seat and cheer.' },
    {
      heading: 'Battles',
      text: 'Everyone turns up a card, and the highest takes them all. Aces are low; suits do not count.',
    },
    {
      heading: 'Wars',
      text: 'Those who tie for highest lay three cards face down and turn up one more, until one of them wins everything. Anyone too short of cards for that is out.',
    },
    {
      heading: 'Lost and Found',
      text: 'If nobody can finish a war, its cards wait here for the winner of the next war, or of the game.',
    },
    { heading: 'Fierceness', text: 'The mean value of a hand, from Ace = 1 to King = 13.' },
  ],
  version: 1,
  turnName: 'battle',
  maxTurns: Number.POSITIVE_INFINITY,
  hiddenHands: false,
  rules,
  setups,
  bots: {
    steady: { summary: 'Turns up its cards: there is nothing to decide', parameters: z.object({}), create: () => ({}) },
  },
  defaultBot: () => 'steady',
  narration,
  layout,
  metrics,
};
