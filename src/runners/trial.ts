import { types } from 'node:util';
import * as z from 'zod';
import { type Bot, createBot, numberedCast, uniformBot } from '../engine/bot.ts';
import { judgeAnswer } from '../engine/decision.ts';
import { DirectTable } from '../engine/direct-table.ts';
import type { Game } from '../engine/game.ts';
import { sameJson } from '../engine/json.ts';
import { InputError } from '../engine/problems.ts';
import { SeededRandom } from '../engine/random.ts';
import { chooseSetup } from '../engine/setup.ts';
import { ENDINGS, type GameTypes } from '../engine/types.ts';
import { describeCrash } from './users-module.ts';

const TURNS = 200;
const SAME_AGAIN = 'Take all chance from table.random, and keep all that lasts in the state, as plain JSON.';

const outcomeSchema = z.object({ ending: z.enum(ENDINGS), winners: z.array(z.int().min(0)) }).optional();
const offerSchema = z.object({
  prompt: z.string(),
  choices: z.array(z.object({ label: z.string() })),
  range: z.object({ label: z.string(), min: z.int(), max: z.int() }).optional(),
});
const line = z.array(z.union([z.string(), z.object({ text: z.string() })]));
const layoutSchema = z.array(
  z.object({
    type: z.enum(['lines', 'table', 'grid']),
    lines: z.array(line).optional(),
    rows: z.array(z.array(line)).optional(),
  }),
);

function requireShape(what: string, value: unknown, schema: z.ZodType, shape: string): void {
  if (schema.safeParse(value).success) return;
  throw new InputError({ cause: `${what} is ${JSON.stringify(value)?.slice(0, 120)}.`, mend: `Return ${shape}.` });
}

/** The usual bot, with every offer and answer checked. */
function checkedBot<G extends GameTypes>(game: Game<G>, setup: G['setup'], step: () => void): Bot<G> {
  const { decisions } = game.rules;
  const cast = numberedCast<G>(setup);
  const name = game.defaultBot(setup);
  const bot = createBot(game, setup, name, SeededRandom.from(1));
  return uniformBot(game, (state, seat, kind, question) => {
    step();
    const offer = decisions[kind].offer(state, seat, question, cast);
    const shape = '{ prompt, choices: [{ label, answer }] }, and perhaps range: { label, min, max }';
    requireShape(`The offer of "${kind}"`, offer, offerSchema, shape);
    if (!bot[kind]) throw new InputError({ cause: `The bot "${name}" has no function "${kind}".`, mend: 'Add one.' });
    const given = bot[kind](state, seat, question);
    const { refusal } = judgeAnswer(decisions, state, { seat, kind, question }, given, cast, offer);
    if (refusal === undefined) return given;
    throw new InputError({ cause: `The bot "${name}" answered ${JSON.stringify(given)} to "${kind}".`, mend: refusal });
  });
}

/** Plays the start of a game, passing its state through `between` after each turn, and returns each turn's snapshot. */
function playThrough<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  between: (state: G['state']) => G['state'],
): G['snapshot'][] {
  const { rules } = game;
  const cast = numberedCast<G>(setup);
  const random = SeededRandom.from(0);
  const bots = Array<Bot<G>>(setup.players).fill(checkedBot(game, setup, () => table.step()));
  const table: DirectTable<G> = new DirectTable(rules, bots, random);
  const snapshots: G['snapshot'][] = [];
  let state = rules.start(setup, random);
  for (let turn = 0; turn < TURNS; turn++) {
    const panels = game.layout(rules.view(state, 0), cast);
    requireShape(
      'The layout',
      panels,
      layoutSchema,
      "[{ type: 'lines', lines: [['text']] }], in which a line is a list",
    );
    const outcome = rules.outcome(state);
    requireShape('The outcome', outcome, outcomeSchema, 'wonBy([seat]), or undefined while the game goes on');
    if (outcome !== undefined) break;
    table.play(state, 1);
    // No turn was completed, so it ran away and left nothing fit to go on from.
    if (table.turns === 0) break;
    snapshots.push(rules.save(state));
    state = between(state);
  }
  return snapshots;
}

/**
 * The lab checks nothing as it plays, so a slip in a user's game would give wrong figures with no word. This plays the
 * start of one game with checks, and again through a save after each turn, and throws an `InputError` for a slip.
 */
export function tryOut<G extends GameTypes>(game: Game<G>, file: string): void {
  const { rules } = game;
  let mend = 'Mend the game.';
  try {
    if (types.isAsyncFunction(rules.playTurn)) {
      throw new InputError({ cause: 'playTurn is async.', mend: 'Take out async and await: ask returns the answer.' });
    }
    const setup = chooseSetup(game, {});
    const straight = playThrough(game, setup, (state) => state);
    mend = `It does so only when restored from a save. ${SAME_AGAIN}`;
    const resumed = playThrough(game, setup, (state) =>
      rules.restore(setup, JSON.parse(JSON.stringify(rules.save(state)))),
    );
    if (!sameJson(straight, resumed)) {
      throw new InputError({ cause: 'One seed gave two different games.', mend: SAME_AGAIN });
    }
  } catch (error) {
    if (error instanceof InputError) throw new InputError(error.problems.map((problem) => ({ file, ...problem })));
    throw new InputError({ file, cause: `The game crashed in a trial: ${describeCrash(error, file)}`, mend });
  }
}
