import type { Game } from '../engine/game.ts';
import type { Changes } from '../engine/setup.ts';
import type { GameTypes } from '../engine/types.ts';
import { type Axis, changesAt, gridPoints, parseAxes } from './axes.ts';
import type { Batch } from './batch.ts';
import { findMeasure, type Measure, NOT_WON, type Reading, readingsOf, readingsOffered } from './readings.ts';
import type { Runner } from './runner.ts';
import { playAll, type StudyOptions, type Terms, usualFor } from './study.ts';
import { type Summary, summarise } from './summary.ts';
import { about, type Base, changesText, isBotKey, seatsOf, variantOf } from './variants.ts';

const MOST_CELLS = 1000;
export const CELL_GAMES = 5000;
const USUAL_STEPS = 10;

export interface SweepRequest<G extends GameTypes> extends Terms {
  readonly base: Base<G>;
  /** Ranges such as `decks=1,2,4` or `startingCash=500..3000:250`. */
  readonly vary: readonly string[];
  /** Figures to list besides the usual ones, named as goals name them. */
  readonly measures?: readonly string[];
}

export interface SweepCell {
  readonly changes: Changes;
  readonly summary: Summary;
  /** One for each column; undefined where this cell has no such figure. */
  readonly readings: readonly (Reading | undefined)[];
}

export interface Sweep {
  readonly seed: number;
  readonly axes: readonly Axis[];
  readonly columns: readonly Measure[];
  /** In the grid's order, with the last axis moving fastest. A sweep that was stopped has only those that it finished. */
  readonly cells: readonly SweepCell[];
}

function columnsFor<G extends GameTypes>(
  game: Game<G>,
  request: SweepRequest<G>,
  axes: readonly Axis[],
  batch: Batch<G>,
): Measure[] {
  const spreads = readingsOffered(game, batch).flatMap(({ key, parts }) => (parts ? [key] : []));
  // A bot that differs from its rivals is judged by its wins.
  const changedSeats = axes.flatMap(({ key }) => {
    const seats = isBotKey(request.base, key) ? seatsOf(batch.bots, key) : [];
    return seats.length > 0 && seats.length < batch.bots.length ? [`seat${seats[0] + 1}`] : [];
  });
  const words = [...changedSeats, 'median', 'mean', ...NOT_WON, ...spreads, ...(request.measures ?? [])];
  return [...new Map(words.map((word) => findMeasure(game, batch, word)).map((each) => [each.key, each])).values()];
}

/** Plays every combination of the values, all on the same seeds. */
export async function sweep<G extends GameTypes>(
  game: Game<G>,
  runner: Runner,
  request: SweepRequest<G>,
  options: StudyOptions = {},
): Promise<Sweep> {
  const { base, vary, seed, maxTurns } = request;
  const axes = parseAxes(game, base, vary, USUAL_STEPS, MOST_CELLS);
  const grid = gridPoints(axes).map((point) => changesAt(axes, point));
  const variants = grid.map((changes) => about(changesText(changes), () => variantOf(game, base, changes)));
  const { games = usualFor(CELL_GAMES, variants) } = request;
  const plain = variants.map((variant) => ({ ...variant, seed, first: 0, games, maxTurns }));
  const fullest = plain.reduce((most, each) => (each.bots.length > most.bots.length ? each : most));
  const columns = columnsFor(game, request, axes, { ...fullest, detail: request.detail });
  const detail = request.detail || columns.some((column) => column.detail);
  const batches = plain.map((batch) => ({ ...batch, detail }));
  const cells = (await playAll(runner, batches, options)).flatMap((result, at) => {
    if (result?.games !== games) return [];
    const summary = summarise(game, batches[at], result);
    const all = readingsOf(summary, game.turnName);
    const readings = columns.map(({ key }) => all.find((reading) => reading.key === key && reading.games > 0));
    return [{ changes: grid[at], summary, readings }];
  });
  return { seed, axes, columns, cells };
}
