import type { Game } from '../engine/game.ts';
import { InputError } from '../engine/problems.ts';
import type { GameTypes } from '../engine/types.ts';
import { type GameRow, USUAL_GAMES } from './batch.ts';
import { type Contrast, contrastsOf, type Difference, mainDifferences, movesInWholeTurns } from './comparison.ts';
import { MOST_PAIRS } from './pairing.ts';
import { addResult, type BatchResult, emptyResult } from './result.ts';
import type { Runner } from './runner.ts';
import { type StudyOptions, type Terms, usualFor } from './study.ts';
import { type Summary, summarise } from './summary.ts';
import { isFraction } from './units.ts';
import type { Variant } from './variants.ts';

const MOST_SETUPS = 8;
export const PRECISE_GAMES = 2_000_000;

type Entry<G extends GameTypes> = Variant<G> & { readonly name: string };

export interface CompareRequest<G extends GameTypes> extends Terms {
  /** The first is the base. */
  readonly setups: readonly Entry<G>[];
  /**
   * Play until each difference is known to within this: 0.01 is a point of a share and 1% of a length. `games` is
   * then the most to play.
   */
  readonly precision?: number;
}

export interface CompareOptions extends StudyOptions {
  /** The comparison so far, each time its games have doubled. */
  onInterim?(soFar: Comparison): void;
}

export interface Compared {
  readonly name: string;
  readonly summary: Summary;
  /** The share of all its games that had ended by each length, at up to 100 lengths. */
  readonly ended: readonly (readonly [turns: number, share: number])[];
}

export interface Comparison {
  readonly base: Compared;
  readonly others: readonly (Compared & Contrast)[];
  readonly precision?: { readonly asked: number; readonly reached: boolean };
}

const FIRST_LOOK = 1000;
const FIRST_INTERIM = 100;
const FASTEST_GROWTH = 8;
const CURVE_POINTS = 100;

function endedCurve({ lengths, games, endings }: BatchResult): Compared['ended'] {
  const curve: [number, number][] = [];
  const step = (endings.won + endings.drawn) / CURVE_POINTS;
  let ended = 0;
  let due = 0;
  for (const [turns, count] of Object.entries(lengths)) {
    ended += count;
    if (ended < due) continue;
    curve.push([Number(turns), ended / games]);
    due = (Math.floor(ended / step) + 1) * step;
  }
  return curve;
}

/** How many times too wide the interval is. A median moves in whole turns, so a turn either way is narrow enough. */
function excess({ value, low, high, before }: Difference, precision: number): number {
  const finest = movesInWholeTurns(before) ? 1 : 0;
  const allowed = isFraction(before.unit) ? precision : Math.max(finest, precision * before.value);
  return Math.max(high - value, value - low) / allowed || 0;
}

/** Plays each setup on the same seeds, and says how each differs from the first. */
export async function compare<G extends GameTypes>(
  game: Game<G>,
  runner: Runner,
  { setups, precision, games: given, ...terms }: CompareRequest<G>,
  { signal, onProgress, onInterim }: CompareOptions = {},
): Promise<Comparison> {
  if (setups.length < 2 || setups.length > MOST_SETUPS) {
    const mend = `Compare from 2 to ${MOST_SETUPS}, the base included; a sweep takes more.`;
    throw new InputError({ cause: `${setups.length} setups cannot be compared.`, mend });
  }
  if (precision !== undefined && !(precision > 0 && precision < 1)) {
    throw new InputError({ cause: `The precision cannot be ${precision}.`, mend: 'Give a part of 1, such as 0.01.' });
  }
  const most = given ?? usualFor(precision === undefined ? USUAL_GAMES : PRECISE_GAMES, setups);
  const arms = setups.map(({ name, setup, bots }) => ({
    name,
    batch: { ...terms, setup, bots, first: 0, games: most },
    result: emptyResult(setup.players),
    rows: [] as GameRow[],
    played: 0,
  }));

  function playTo(games: number, planned: number): Promise<unknown> {
    const play = async (arm: (typeof arms)[number]): Promise<void> => {
      const first = arm.result.games;
      const listen = (soFar: BatchResult): void => {
        arm.played = first + soFar.games;
        const played = arms.reduce((sum, each) => sum + each.played, 0);
        onProgress?.(played, planned * arms.length);
      };
      const keep = (rows: readonly GameRow[]): void => {
        for (const row of rows) arm.rows.push(row);
      };
      const options = { signal, onProgress: listen, onRows: first < MOST_PAIRS ? keep : undefined };
      addResult(arm.result, await runner.run({ ...arm.batch, first, games: games - first }, options));
    };
    return Promise.all(arms.map(play));
  }

  function soFar(): Comparison {
    const samples = arms.map(({ batch, result, rows }) => ({ summary: summarise(game, batch, result), rows }));
    const [base, ...others] = arms.map(({ name, result }, at) => {
      return { name, summary: samples[at].summary, ended: endedCurve(result) };
    });
    const contrasts = contrastsOf(samples[0], samples.slice(1), game.turnName);
    return { base, others: others.map((other, at) => ({ ...other, ...contrasts[at] })) };
  }

  // When to stop depends on the intervals' widths alone, never on where they lie, so they stay honest.
  let goal = precision === undefined ? most : Math.min(most, FIRST_LOOK);
  for (let played = 0; ; ) {
    const interim = onInterim ? Math.max(FIRST_INTERIM, 2 * played) : goal;
    played = Math.min(goal, interim, played < MOST_PAIRS ? MOST_PAIRS : goal);
    await playTo(played, goal);
    if (played < goal && !signal?.aborted) {
      onInterim?.(soFar());
      continue;
    }
    const comparison = soFar();
    if (precision === undefined) return comparison;
    const differences = comparison.others.flatMap(mainDifferences);
    const worst = Math.max(...differences.map((difference) => excess(difference, precision)));
    const reached = worst <= 1 && !signal?.aborted;
    if (reached || played === most || signal?.aborted)
      return { ...comparison, precision: { asked: precision, reached } };
    goal = Math.min(most, Math.ceil((played * Math.min(FASTEST_GROWTH, 1.1 * worst ** 2)) / 100) * 100);
  }
}
