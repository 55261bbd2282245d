import { randomInt } from 'node:crypto';
import { resolve } from 'node:path';
import { setImmediate as breathe } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';
import type { Game } from '../engine/game.ts';
import { InputError } from '../engine/problems.ts';
import type { Save } from '../engine/save.ts';
import { checked } from '../engine/settings.ts';
import { chooseSetup, type SetupRequest } from '../engine/setup.ts';
import type { GameTypes } from '../engine/types.ts';
import { CATALOGUE } from '../games/catalogue.ts';
import { type Batch, defaultBots, MOST_GAMES, usualGames } from '../lab/batch.ts';
import { BatchPlayer } from '../lab/batch-player.ts';
import { playingOn } from '../lab/position.ts';
import { type Crew, type Runner, type RunOptions, runInParts } from '../lab/runner.ts';
import { type Summary, summarise } from '../lab/summary.ts';
import { playTournament, type Tournament, tableSize, tournamentBatch } from '../lab/tournament.ts';
import { checkBot, thinkerFor } from './bot-specs.ts';
import { loadErased } from './game-source.ts';
import { openRunner, type RunnerOptions } from './open-runner.ts';
import type { OpenRunner } from './thread-runner.ts';
import { MOST_THREADS } from './threads.ts';
import { tryOut } from './trial.ts';

export interface WhereToRun extends RunnerOptions {
  /** The path or URL of the module whose default export is the game. Threads need it to load a game of your own. */
  readonly module?: string | URL;
}

export interface BatchOptions<G extends GameTypes> extends SetupRequest {
  /** A whole setup, in place of a preset, files and settings. */
  readonly setup?: G['setup'];
  /** Play on from here, with unseen things redealt. It brings its own setup. */
  readonly from?: Save<G>;
  readonly bots?: readonly string[];
  readonly games?: number;
  readonly seed?: number;
  readonly maxTurns?: number;
  readonly detail?: boolean;
}

export type SimulateOptions<G extends GameTypes> = BatchOptions<G> & WhereToRun & RunOptions;

const numbers = z.object({
  games: z.int().min(1).max(MOST_GAMES).optional(),
  seed: z.int().min(0).optional(),
  maxTurns: z.int().min(1).optional(),
  workers: z.int().min(1).max(MOST_THREADS).optional(),
});

/** A game known only as an object cannot be sent anywhere, so it plays here, and gives way often. */
function runnerHere<G extends GameTypes>(game: Game<G>): OpenRunner {
  return {
    async run(batch: Batch<G>, options) {
      const player = new BatchPlayer<G>(game, batch, thinkerFor);
      const crew: Crew = {
        parts: 1,
        seconds: 0.02,
        async play(range) {
          await breathe();
          const start = performance.now();
          return { ...(await player.play(range)), seconds: (performance.now() - start) / 1000 };
        },
      };
      return runInParts(batch, crew, options);
    },
    async close() {},
  };
}

const triedOut = new WeakSet<object>();

/** A runner to use for many batches of one game. Close it afterwards. A game of your own is first tried out. */
export async function runnerFor<G extends GameTypes>(game: Game<G>, options: WhereToRun = {}): Promise<OpenRunner> {
  const { module, cluster } = options;
  checked(numbers, options);
  const ours: unknown = Object.hasOwn(CATALOGUE, game.id) && (await loadErased(game.id));
  if (ours !== game && !triedOut.has(game)) {
    tryOut(game, String(module ?? game.id));
    triedOut.add(game);
  }
  if (module !== undefined) {
    return openRunner(String(/^file:/.test(String(module)) ? module : pathToFileURL(resolve(String(module)))), options);
  }
  if (ours === game) return openRunner(game.id, options);
  if (cluster === undefined) return runnerHere(game);
  throw new InputError({ cause: 'A cluster cannot run your own game.', mend: 'Leave out the cluster.' });
}

function plan<G extends GameTypes>(game: Game<G>, options: BatchOptions<G>): Batch<G> {
  const { games, seed = randomInt(1_000_000_000), maxTurns } = checked(numbers, options);
  const saved = options.from && playingOn(game, options.from);
  const given = options.setup && checked(game.setups.schema, options.setup);
  const setup = saved?.setup ?? given ?? chooseSetup(game, options);
  const bots = options.bots ?? saved?.bots ?? defaultBots(game, setup);
  for (const spec of new Set(bots)) checkBot(game, setup, spec);
  return {
    setup,
    bots,
    seed,
    first: 0,
    games: games ?? usualGames(bots),
    maxTurns,
    detail: options.detail,
    from: saved?.from,
  };
}

/** Checks the options, and fills in the defaults that `parlor simulate` has. */
export function batchFor<G extends GameTypes>(game: Game<G>, options: BatchOptions<G> = {}): Batch<G> {
  const batch = plan(game, { ...options, players: options.players ?? options.bots?.length });
  if (batch.bots.length === batch.setup.players) return batch;
  const cause = `The setup is for ${batch.setup.players} players, but ${batch.bots.length} bots are listed.`;
  throw new InputError({ cause, mend: 'List one for each seat.' });
}

export async function withRunner<G extends GameTypes, T>(
  game: Game<G>,
  options: WhereToRun,
  work: (runner: Runner) => Promise<T>,
): Promise<T> {
  const runner = await runnerFor(game, options);
  try {
    return await work(runner);
  } finally {
    await runner.close();
  }
}

export async function simulate<G extends GameTypes>(game: Game<G>, options: SimulateOptions<G> = {}): Promise<Summary> {
  const batch = batchFor(game, options);
  return summarise(game, batch, await withRunner(game, options, (runner) => runner.run(batch, options)));
}

/** `bots` lists the entrants, and `players` is the size of a table. */
export async function tournament<G extends GameTypes>(
  game: Game<G>,
  options: SimulateOptions<G> & { readonly bots: readonly string[] },
): Promise<Tournament> {
  const batch = tournamentBatch(plan(game, { ...options, players: options.players ?? tableSize(game, options.bots) }));
  return withRunner(game, options, (runner) => playTournament(game, batch, runner, options));
}
