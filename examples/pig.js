// Pig: roll as often as you dare. A 1 loses the turn's points; holding banks them.
import { botKind, defineGame, rollDie, wonBy, z } from 'parlor';

export default defineGame({
  id: 'pig',
  title: 'Pig',
  help: [{ heading: 'Aim', text: 'Bank the goal first. Roll to add to your pot, but a 1 loses it.' }],
  players: { min: 2, max: 6 },
  settings: z.object({
    goal: z.int().min(1).default(100).describe('Points needed to win'),
    headStart: z.int().min(0).default(0).describe('Points that every seat but the first starts with'),
  }),

  start: ({ players, settings }) => ({
    goal: settings.goal,
    scores: Array.from({ length: players }, (_, seat) => (seat === 0 ? 0 : settings.headStart)),
    seat: 0,
    pot: 0,
  }),

  playTurn(state, table) {
    const { seat } = state;
    do {
      const die = rollDie(table.random);
      state.pot = die === 1 ? 0 : state.pot + die;
      table.log.rolled?.({ seat, die });
    } while (state.pot > 0 && table.ask.again(seat, null));
    table.log.banked?.({ seat, points: state.pot });
    state.scores[seat] += state.pot;
    state.pot = 0;
    state.seat = (seat + 1) % state.scores.length;
  },

  outcome({ scores, goal }) {
    const winner = scores.findIndex((score) => score >= goal);
    return winner < 0 ? undefined : wonBy([winner]);
  },

  standing: ({ scores }, seat) => scores[seat] + 1,

  decisions: {
    again: {
      answer: z.boolean(),
      offer: ({ pot }) => ({
        prompt: `Your pot is ${pot}. Roll again?`,
        choices: [
          { label: 'Roll', answer: true },
          { label: 'Hold', answer: false },
        ],
      }),
    },
  },

  bots: {
    steady: botKind({
      summary: 'Holds at a fixed pot, or when it has enough to win',
      parameters: z.object({ hold: z.int().min(1).default(20).describe('The pot at which it holds') }),
      create: (_setup, { hold }) => ({
        again: ({ pot, scores, goal }, seat) => pot < hold && scores[seat] + pot < goal,
      }),
    }),
  },

  narration: {
    rolled: ({ seat, die }, { names }) => `${names[seat]} rolls ${die}.`,
    banked: ({ seat, points }, { names }) => `${names[seat]} banks ${points || 'nothing'}.`,
  },

  layout: ({ scores }, { names }) => [
    { type: 'lines', lines: scores.map((score, seat) => [`${names[seat]}: ${score}`]) },
  ],

  metrics(_setup, measure) {
    const busts = measure('busts', { title: 'Turns that bank nothing', shape: 'rate', labels: ['Busts'] });
    return { on: { banked: ({ points }) => busts.add(0, points === 0 ? 1 : 0) } };
  },
});
