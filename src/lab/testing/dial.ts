import * as z from 'zod';
import { botKind } from '../../engine/bot.ts';
import { defineGame } from '../../engine/define-game.ts';
import { chooseSetup } from '../../engine/setup.ts';
import { wonBy } from '../../engine/types.ts';
import { BatchPlayer } from '../batch-player.ts';

const HEROES = [-5, 4, 2, -3, 5, 0, -1, 3, -4, 1, -2, 6, -6, 0];

const defined = defineGame({
  id: 'dial',
  title: 'Dial',
  players: { min: 2, max: 4 },
  settings: z.object({
    length: z.int().min(1).default(20).describe('Lengths are even from 1 to this'),
    skew: z.boolean().default(false).describe('Lengths are geometric instead, with that mean'),
    first: z.int().min(0).max(100).default(50).describe("Seat 1's percentage of wins, all else being equal"),
    stuck: z.int().min(0).max(100).default(0).describe('The percentage of games that never end'),
    salt: z
      .int()
      .min(0)
      .max(100)
      .default(0)
      .describe('The percentage of games whose dice are shifted, which changes no odds'),
  }),
  start({ settings, heroes }, random) {
    if (random.below(100) < settings.salt) random.below(2);
    const chance = (random.below(30_000) + 0.5) / 30_000;
    const left = settings.skew
      ? Math.ceil(Math.log(chance) / Math.log(1 - 1 / settings.length))
      : Math.ceil(chance * settings.length);
    const one = random.below(heroes.length);
    const other = (one + 1 + random.below(heroes.length - 1)) % heroes.length;
    const power = ({ gift, might, wit }) => gift + 2 * might + wit;
    const odds = settings.first + 3 * (power(heroes[one]) - power(heroes[other]));
    const winner = random.below(100) < odds ? 0 : 1;
    return { left: random.below(100) < settings.stuck ? -1 : left, winner, heroes: [one, other] };
  },
  playTurn(state) {
    state.left--;
  },
  outcome: ({ left, winner }) => (left === 0 ? wonBy([winner]) : undefined),
  standing: () => 1,
  bots: {
    steady: botKind({ summary: 'Idle', parameters: z.object({ nerve: z.int().default(3) }), create: () => ({}) }),
  },
  metrics({ heroes }, measure) {
    const labels = heroes.map(({ name }) => name);
    const wins = measure('heroes', { title: 'Win rate by hero', shape: 'rate', labels, fairness: true });
    const end = (state, { winners }) => {
      for (const seat of winners.length > 0 ? [0, 1] : []) wins.add(state.heroes[seat], Number(seat === winners[0]));
    };
    return { on: {}, end };
  },
});

const hero = z.object({ name: z.string(), gift: z.int(), might: z.int().min(1), wit: z.int().min(1) });
const usual = defined.setups.presets[defined.setups.defaultPreset].load();
const preset = (gifts) => ({
  summary: '',
  load: () => ({ ...usual, heroes: gifts.map((gift, at) => ({ name: `Hero ${at + 1}`, gift, might: 3, wit: 3 })) }),
});

/** A game whose every figure is set by a dial. Seats 1 and 2 each draw a hero, and one of them wins. */
export const dial = {
  ...defined,
  maxTurns: 400,
  setups: {
    ...defined.setups,
    schema: z.object({ players: z.int(), settings: defined.setups.settings, heroes: z.array(hero) }),
    presets: { even: preset([0, 0, 0, 0]), uneven: preset(HEROES) },
    defaultPreset: 'even',
  },
};

export function dialBase(set = {}, preset = 'even') {
  return { setup: chooseSetup(dial, { preset, set }), request: { set } };
}

/** Plays on this thread, and keeps a list of its batches. */
export function runnerOf(game) {
  const batches = [];
  return {
    batches,
    async run(batch, { onRows, onProgress, signal } = {}) {
      batches.push(batch);
      const games = signal?.aborted ? 0 : batch.games;
      const { result, rows } = await new BatchPlayer(game, batch).play({ first: batch.first, games, rows: !!onRows });
      onRows?.(rows);
      onProgress?.(result);
      return result;
    },
  };
}
