import type { Game } from '../engine/game.ts';
import type { Changes } from '../engine/setup.ts';
import type { GameTypes } from '../engine/types.ts';
import { type CompareOptions, type Comparison, compare as compareOn } from '../lab/compare.ts';
import type { StudyOptions, Terms } from '../lab/study.ts';
import { type Sweep, type SweepRequest, sweep as sweepOn } from '../lab/sweep.ts';
import { type TuneRequest, type Tuning, tune as tuneOn } from '../lab/tuning/tune.ts';
import { about, type Base, changesText, variantOf } from '../lab/variants.ts';
import { baseOf } from './bot-specs.ts';
import { type BatchOptions, batchFor, type WhereToRun, withRunner } from './library.ts';

/** The base setup, as for `simulate`, and where and how to play. */
export type BaseOptions<G extends GameTypes> = Omit<BatchOptions<G>, 'from'> & WhereToRun & StudyOptions;

function planFor<G extends GameTypes>(game: Game<G>, options: BaseOptions<G>): Terms & { base: Base<G> } {
  const { setup, seed, maxTurns, detail } = batchFor(game, options);
  const { preset, files, set, players, bots, games } = options;
  return { base: baseOf(game, setup, { preset, files, set, players }, bots), seed, games, maxTurns, detail };
}

export interface Rival<G extends GameTypes> {
  readonly name?: string;
  /** A whole setup, in place of the base's. */
  readonly setup?: G['setup'];
  /** By the keys that `--vs` takes: settings, paths, `players`, `preset`, `seats`, `seat1`, `steady:reserve`. */
  readonly set?: Changes;
}

/** `precision` is a part of 1: 0.01 is a point of a share, and 1% of a length. */
export async function compare<G extends GameTypes>(
  game: Game<G>,
  options: BaseOptions<G> & CompareOptions & { readonly vs: readonly Rival<G>[]; readonly precision?: number },
): Promise<Comparison> {
  const { base, ...terms } = planFor(game, options);
  const setups = [{ name: 'base' }, ...options.vs].map(({ name: given, setup, set = {} }: Rival<G>, at) => {
    const name = given ?? (changesText(set) || `setup ${at + 1}`);
    return about(name, () => ({
      name,
      ...variantOf(game, setup ? { ...base, setup: batchFor(game, { setup }).setup } : base, set),
    }));
  });
  const request = { ...terms, setups, precision: options.precision };
  return withRunner(game, options, (runner) => compareOn(game, runner, request, options));
}

export async function sweep<G extends GameTypes>(
  game: Game<G>,
  options: BaseOptions<G> & Pick<SweepRequest<G>, 'vary' | 'measures'>,
): Promise<Sweep> {
  const request = { ...planFor(game, options), vary: options.vary, measures: options.measures };
  return withRunner(game, options, (runner) => sweepOn(game, runner, request, options));
}

/** Undefined if the signal stops it before any game is played. `writeSetup` turns its `setup` into files. */
export async function tune<G extends GameTypes>(
  game: Game<G>,
  options: BaseOptions<G> & Pick<TuneRequest<G>, 'vary' | 'goals'>,
): Promise<Tuning<G> | undefined> {
  const request = { ...planFor(game, options), vary: options.vary, goals: options.goals };
  return withRunner(game, options, (runner) => tuneOn(game, runner, request, options));
}
