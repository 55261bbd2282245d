import type { Match } from '../engine/match.ts';
import { InputError } from '../engine/problems.ts';
import type { Answer, GameTypes } from '../engine/types.ts';
import type { Weighing } from '../lab/search.ts';
import { isUsersBot } from '../lab/thinker.ts';
import type { GameSource } from './game-source.ts';
import type { MatchOrder } from './lab.thread.ts';
import { Threads } from './threads.ts';
import { watching } from './watchdog.ts';

export interface AdvisersOptions {
  /** Needed only for a user's own game; one from the catalogue is found by its id. */
  readonly source?: GameSource;
  readonly threads?: number;
  /** The users' bots that may run. A save can come from anyone, so naming a file there is not enough. */
  readonly trusted?: readonly string[];
}

export interface HintOptions {
  /** Either of these ends the search; with neither, it takes a second. */
  readonly seconds?: number;
  readonly rollouts?: number;
  readonly signal?: AbortSignal;
}

/** Thinks about paused matches on other threads, which start when first needed. A raised signal rejects at once. */
export class Advisers {
  private readonly threads: Threads;

  constructor(private readonly options: AdvisersOptions = {}) {
    this.threads = new Threads(options.threads ?? 1);
  }

  /** A legal answer from the bot whose decision the match waits on: `search`, a module or a program. */
  async answer<G extends GameTypes>(match: Match<G>, signal?: AbortSignal): Promise<Answer<G>> {
    const spec = match.pending && match.seats[match.pending.seat].bot;
    if (spec === undefined) throw new Error('The match waits on no bot.');
    if (isUsersBot(spec) && !this.options.trusted?.includes(spec)) {
      const cause = 'This bot is a program, and only a saved game asks for it to be run.';
      throw new InputError({ file: spec, cause, mend: 'If you trust it, name it on the command line.' });
    }
    const order = { ...this.orderFor(match), spec };
    if (!isUsersBot(spec)) return this.threads.run('answer', order, signal);
    return watching(signal, (watch, stop) => this.threads.run('answer', { ...order, watch }, stop));
  }

  /** Each choice of the open decision with its estimated chance of winning. Show it only to the seat that decides. */
  hint<G extends GameTypes>(match: Match<G>, options: HintOptions = {}): Promise<Weighing<Answer<G>>> {
    const { rollouts, seconds = rollouts === undefined ? 1 : Number.POSITIVE_INFINITY, signal } = options;
    return this.threads.run('hint', { ...this.orderFor(match), rollouts, seconds }, signal);
  }

  close(): Promise<void> {
    return this.threads.close();
  }

  private orderFor<G extends GameTypes>(match: Match<G>): MatchOrder {
    const save = { ...match.save(), lines: [], moments: [] };
    return { source: this.options.source ?? match.game.id, save };
  }
}
