import type { Game } from '../../engine/game.ts';
import type { GameTypes } from '../../engine/types.ts';
import { type Axis, changesAt } from '../axes.ts';
import type { Batch } from '../batch.ts';
import { type Reading, readingsOf } from '../readings.ts';
import { addResult, type BatchResult, emptyResult } from '../result.ts';
import type { Runner } from '../runner.ts';
import { playAll, type StudyOptions, type Terms } from '../study.ts';
import { type Summary, summarise } from '../summary.ts';
import { type Base, playableVariant, type Variant } from '../variants.ts';
import { type Goal, gamesToJudge, type Standing, standingOf, worstStanding } from './goals.ts';
import type { Sounding } from './guide.ts';
import type { Point } from './likeness.ts';

export interface Trial<G extends GameTypes> extends Sounding {
  readonly variant: Variant<G>;
  readonly result: BatchResult;
  readings: Sounding['readings'];
}

/** The figure that each goal is about; undefined where the games gave none. */
export function readingsFor(goals: readonly Goal[], summary: Summary, turnName: string): (Reading | undefined)[] {
  const all = readingsOf(summary, turnName);
  return goals.map(({ key }) => all.find((reading) => reading.key === key && reading.games > 0));
}

/** Every point that a search has played, with all its games added up. */
export class Trials<G extends GameTypes> {
  played = 0;
  private readonly byPoint = new Map<string, Trial<G> | undefined>();

  /** `terms.games` is the most to play. */
  constructor(
    private readonly game: Game<G>,
    private readonly runner: Runner,
    private readonly base: Base<G>,
    private readonly axes: readonly Axis[],
    readonly goals: readonly Goal[],
    readonly terms: Terms & { readonly games: number },
    private readonly options: StudyOptions,
  ) {}

  get all(): Trial<G>[] {
    return [...this.byPoint.values()].flatMap((trial) => (trial?.result.games ? [trial] : []));
  }

  get gamesLeft(): number {
    return this.options.signal?.aborted ? 0 : Math.max(0, this.terms.games - this.played);
  }

  /** Undefined where the game refuses this combination of values. */
  at(point: Point): Trial<G> | undefined {
    const name = point.join();
    if (!this.byPoint.has(name)) {
      const variant = playableVariant(this.game, this.base, changesAt(this.axes, point));
      this.byPoint.set(name, variant && { point, variant, result: emptyResult(variant.setup.players), readings: [] });
    }
    return this.byPoint.get(name);
  }

  /** No game number is used twice, so that each trial's luck is its own and averages out over them all. */
  async play(orders: readonly (readonly [trial: Trial<G>, games: number])[]): Promise<void> {
    const { terms } = this;
    const before = this.played;
    let first = before;
    const batches = orders.flatMap(([{ variant }, wanted]): Batch<G>[] => {
      const games = Math.min(Math.max(1, Math.ceil(wanted)), terms.games - first);
      first += games;
      return games > 0 ? [{ ...terms, ...variant, first: first - games, games }] : [];
    });
    const onProgress = (played: number): void => this.options.onProgress?.(before + played, terms.games);
    const results = await playAll(this.runner, batches, { signal: this.options.signal, onProgress });
    for (const [at, result] of results.entries()) if (result) this.add(orders[at][0], result);
  }

  add(trial: Trial<G>, result: BatchResult): void {
    const { game, goals, terms } = this;
    this.played += result.games;
    const summary = summarise(game, { ...terms, ...trial.variant, first: 0 }, addResult(trial.result, result));
    trial.readings = readingsFor(goals, summary, game.turnName);
  }

  /** How many games would settle whether the trial meets every goal. One goal plainly missed settles it. */
  gamesToJudge({ readings, result }: Trial<G>, everyGoal = false): number {
    const needs = this.goals.map((goal, at) => gamesToJudge(goal, readings[at], result.games));
    const missed = needs.filter((_, at) => standingOf(this.goals[at], readings[at]) === 'missed');
    return everyGoal || missed.length === 0 ? Math.max(...needs) : Math.min(...missed);
  }

  isJudged(trial: Trial<G>): boolean {
    return trial.result.games >= this.gamesToJudge(trial);
  }

  /** The worst of the trial's standings. */
  standing({ readings }: Trial<G>): Standing {
    return worstStanding(this.goals, readings);
  }
}
