import * as z from 'zod';
import { botKind } from '../bot.ts';
import type { Game } from '../game.ts';
import { rollDie, shuffle } from '../random.ts';
import { type Seat, wonBy } from '../types.ts';

interface Setup {
  players: number;
  settings: { goal: number; endless: boolean };
}

interface Snapshot {
  turn: number;
  scores: number[];
  /** One card a seat, then the deck. */
  cards: number[];
}

export interface Bluff {
  setup: Setup;
  state: Snapshot & { setup: Setup };
  snapshot: Snapshot;
  view: { scores: number[]; card?: number };
  events: { rolled: { seat: Seat; die: number }; drew: { card: number }; scored: { seat: Seat; points: number } };
  asks: {
    move: { question: null; answer: 'roll' | 'swap' | 'ponder' | 'resign' };
    stake: { question: null; answer: number };
    block: { question: { die: number }; answer: boolean };
    gift: { question: null; answer: { points: number } | null };
  };
}

const settings = z.object({
  goal: z.int().min(1).describe('Points needed to win'),
  endless: z.boolean().describe('Every turn loops for ever'),
});
const CARDS = 8;
const choices = <A>(...answers: A[]) => answers.map((answer) => ({ label: JSON.stringify(answer), answer }));

/** A small game with all that the engine must carry: dice, hidden cards, a secret reply, a range and a form. */
export const bluff: Game<Bluff> = {
  id: 'bluff',
  title: 'Bluff',
  summary: 'A race with dice and one hidden card each',
  help: [{ heading: 'Aim', text: 'Reach the goal first.' }],
  version: 1,
  turnName: 'turn',
  maxTurns: 10_000,
  hiddenHands: true,
  rules: {
    start(setup, random) {
      const cards = Array.from({ length: CARDS }, (_, card) => card);
      shuffle(cards, random);
      return { setup, turn: 0, scores: Array(setup.players).fill(0), cards };
    },
    playTurn(state, table) {
      while (state.setup.settings.endless) table.step();
      const seat = state.turn % state.setup.players;
      const next = (seat + 1) % state.setup.players;
      let move = table.ask.move(seat, null);
      while (move === 'ponder') move = table.ask.move(seat, null);
      if (move === 'resign') state.scores[next] = state.setup.settings.goal;
      if (move === 'swap') {
        state.cards.unshift(...state.cards.splice(-1));
        table.reveal();
        for (const each of state.scores.keys()) table.log.drew?.({ card: state.cards[each] }, each);
        state.scores[next] += table.ask.gift(seat, null)?.points ?? 0;
      }
      if (move === 'roll') {
        const stake = table.ask.stake(seat, null);
        const die = rollDie(table.random);
        table.log.rolled?.({ seat, die });
        const blocked = die === 6 && table.ask.block(next, { die }) && state.cards[next] > state.cards[seat];
        const points = blocked || die < stake ? 0 : stake;
        state.scores[seat] += points;
        table.log.scored?.({ seat, points });
      }
      state.turn++;
    },
    outcome({ scores, setup }) {
      const winner = scores.findIndex((score) => score >= setup.settings.goal);
      return winner < 0 ? undefined : wonBy([winner]);
    },
    decisions: {
      move: {
        answer: z.enum(['roll', 'swap', 'ponder', 'resign']),
        offer: () => ({
          prompt: 'Your move?',
          choices: [...choices('roll', 'swap', 'ponder'), { label: 'Resign', answer: 'resign', resigns: true }],
        }),
      },
      stake: {
        answer: z.number(),
        offer: () => ({ prompt: 'Your stake?', choices: [], range: { label: 'Stake', min: 1, max: 6 } }),
      },
      block: {
        answer: z.boolean(),
        secret: true,
        offer: () => ({ prompt: 'Block it?', choices: choices(true, false) }),
      },
      gift: {
        answer: z.object({ points: z.int() }).nullable(),
        offer: () => ({
          prompt: 'A gift?',
          choices: choices(null),
          form: { label: 'Give', fields: [{ key: 'points', type: 'number', label: 'Points', min: 1, max: 2 }] },
        }),
        objection: (_state, _seat, _question, gift) =>
          gift?.points === 1 || gift?.points === 2 ? undefined : 'Give 1 or 2.',
        candidates: () => [{ points: 1 }],
      },
    },
    view: ({ scores, cards }, seat) => ({ scores: [...scores], card: seat === undefined ? undefined : cards[seat] }),
    redeal(state, seat, random) {
      const hidden = state.cards.filter((_, at) => at !== seat).sort();
      shuffle(hidden, random);
      state.cards = seat === undefined ? hidden : hidden.toSpliced(seat, 0, state.cards[seat]);
    },
    standing: ({ scores }, seat) => scores[seat] + 1,
    save: ({ turn, scores, cards }) => ({ turn, scores: [...scores], cards: [...cards] }),
    restore: (setup, { turn, scores, cards }) => ({ setup, turn, scores: [...scores], cards: [...cards] }),
    snapshot: z.object({ turn: z.int(), scores: z.array(z.int()), cards: z.array(z.int()) }),
    audit: ({ cards }) => (new Set(cards).size === CARDS ? [] : ['a card is missing']),
  },
  setups: {
    schema: z.object({ players: z.int().min(2).max(4), settings }),
    settings,
    players: { min: 2, max: 4 },
    presets: { short: { summary: 'To 20', load: () => ({ players: 2, settings: { goal: 20, endless: false } }) } },
    defaultPreset: 'short',
  },
  bots: {
    steady: botKind({
      summary: 'Always rolls',
      parameters: z.object({ stake: z.int().min(1).max(6).default(3).describe('What it stakes') }),
      create: (_setup, { stake }) => ({ move: () => 'roll', stake: () => stake, block: () => true, gift: () => null }),
    }),
  },
  defaultBot: () => 'steady',
  narration: {
    rolled: ({ seat, die }, { names }) => `${names[seat]} rolls ${die}.`,
    drew: ({ card }) => `Your card is ${card}.`,
    scored: ({ seat, points }, { names }) => `${names[seat]} scores ${points}.`,
  },
  layout: ({ scores }, { names }) => [
    { type: 'lines', lines: scores.map((score, seat) => [`${names[seat]}: ${score}`]) },
  ],
  metrics(_setup, measure) {
    const dice = measure('dice', { title: 'Dice', shape: 'share', labels: ['1', '2', '3', '4', '5', '6'] });
    return { on: { rolled: ({ die }) => dice.add(die - 1) } };
  },
};
