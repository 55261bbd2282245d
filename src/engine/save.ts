import * as z from 'zod';
import type { Game } from './game.ts';
import { type Checkpoint, type LogLine, MOST_LINES, MOST_MOMENTS } from './history.ts';
import { isRecord, nestsWithin } from './json.ts';
import { InputError, quote } from './problems.ts';
import type { RandomState, Seed } from './random.ts';
import type { SavedTape } from './tape.ts';
import { ENDINGS, type GameTypes, type Outcome } from './types.ts';

export const SAVE_VERSION = 1;
export const LONGEST_NAME = 40;
const DEEPEST_ANSWER = 100;

export interface Occupant {
  readonly name: string;
  /** A bot's spec, such as `steady:reserve=200`; none for a person. */
  readonly bot?: string;
}

export interface Save<G extends GameTypes> {
  readonly parlorSave: typeof SAVE_VERSION;
  readonly game: string;
  /** Null once the game has been played under more than one version of its rules. */
  readonly rulesVersion: number | null;
  readonly setup: G['setup'];
  readonly seats: readonly Occupant[];
  readonly seed: Seed;
  readonly gameNumber: number;
  readonly botRandom: RandomState;
  readonly answers: SavedTape;
  readonly checkpoint: Checkpoint<G>;
  /** The turn after the checkpoint has begun, and waits on a decision. */
  readonly midTurn: boolean;
  readonly outcome?: Outcome;
  readonly lines: readonly LogLine<G>[];
  readonly moments: readonly Checkpoint<G>[];
}

const count = z.int().min(0);
const key = z.string().regex(/^[0-9a-f]{64}$/);
const randomState = z.union([
  z
    .array(z.int32())
    .length(4)
    .refine((words) => words.some((word) => word !== 0)),
  z.object({ key, stream: count.max(255), drawn: count.max(2 ** 32) }),
]);

export const occupantSchema = z.object({ name: z.string().min(1).max(LONGEST_NAME), bot: z.string().optional() });

function saveSchema<G extends GameTypes>(game: Game<G>): z.ZodType<Save<G>> {
  const checkpoint = z.object({ turn: count, snapshot: game.rules.snapshot, random: randomState, answers: count });
  return z.object({
    parlorSave: z.literal(SAVE_VERSION),
    game: z.literal(game.id),
    rulesVersion: count.nullable(),
    setup: game.setups.schema,
    seats: z.array(occupantSchema),
    seed: z.union([count, key]),
    gameNumber: count,
    botRandom: randomState,
    answers: z.object({ distinct: z.array(z.tuple([count, z.string(), z.unknown()])), order: z.array(count) }),
    checkpoint,
    midTurn: z.boolean(),
    outcome: z.object({ ending: z.enum(ENDINGS), winners: z.array(count) }).optional(),
    lines: z.array(z.object({ turn: count, text: z.string(), onlyFor: count.optional() })).max(MOST_LINES),
    moments: z.array(checkpoint).min(1).max(MOST_MOMENTS),
  }) as z.ZodType as z.ZodType<Save<G>>;
}

/** The id of the game that a save belongs to, so that the game can be loaded to read the rest. */
export function savedGameId(data: unknown, file?: string): string {
  if (!isRecord(data) || typeof data.parlorSave !== 'number' || typeof data.game !== 'string') {
    throw new InputError({ file, cause: 'This is not a saved game.', mend: 'Choose a file that Parlor saved.' });
  }
  if (data.parlorSave > SAVE_VERSION) {
    throw new InputError({ file, cause: 'A newer Parlor saved this game.', mend: 'Update Parlor to open it.' });
  }
  return data.game;
}

function faultsOf<G extends GameTypes>({ rules }: Game<G>, save: Save<G>): string[] {
  const { setup, seats, answers, checkpoint, moments, outcome } = save;
  const checkpoints = [...moments, checkpoint];
  if (seats.length !== setup.players) return ['its seats and players differ in number'];
  if (outcome?.winners.some((seat) => seat >= setup.players)) return ['its winner has no seat'];
  if (answers.order.some((code) => code >= answers.distinct.length)) return ['an answer is missing'];
  if (!nestsWithin(answers.distinct, DEEPEST_ANSWER)) return ['an answer is nested too deep'];
  if (moments[0].turn !== 0) return ['its start is missing'];
  if (checkpoints.some((each) => each.answers > answers.order.length)) return ['answers are missing'];
  const follows = (later: Checkpoint<G>, at: number): boolean =>
    later.turn >= checkpoints[at].turn && later.answers >= checkpoints[at].answers;
  if (!checkpoints.slice(1).every(follows)) return ['its turns are jumbled'];
  try {
    return checkpoints.flatMap(({ snapshot }) => {
      const state = rules.restore(setup, snapshot);
      rules.view(state, undefined);
      return rules.audit(state);
    });
  } catch {
    return ['its position does not fit its setup'];
  }
}

/** Turns unchecked JSON into a save of this game, or throws an `InputError`. */
export function readSave<G extends GameTypes>(game: Game<G>, data: unknown, file?: string): Save<G> {
  const id = savedGameId(data, file);
  if (id !== game.id) {
    const cause = `This is a save of ${quote(id)}, not of ${game.title}.`;
    throw new InputError({ file, cause, mend: 'Open it with its own game.' });
  }
  const { data: save, error } = saveSchema(game).safeParse(data);
  const [fault] = save ? faultsOf(game, save) : error.issues.map(({ path }) => `its ${path.join('.')} cannot be read`);
  if (save && fault === undefined) return save;
  throw new InputError({ file, cause: `This save is damaged: ${fault}.`, mend: 'Use an earlier copy of it.' });
}
