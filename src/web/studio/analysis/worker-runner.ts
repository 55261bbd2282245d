import type { Remote } from 'comlink';
import type { Batch } from '../../../lab/batch.ts';
import type { BatchResult } from '../../../lab/result.ts';
import { type Crew, type Part, type Runner, type RunOptions, runInParts } from '../../../lab/runner.ts';
import { spawn } from '../../local/spawn.ts';
import type { PlayerWorker } from './player.worker.ts';

const MOST_WORKERS = 8;
/** Short, since an edit waits for the parts in hand. */
const PART_SECONDS = 0.025;
/** A worker still playing an unwanted part after this many milliseconds is in a very long game, and is replaced. */
const PATIENCE = 150;

interface Hand {
  readonly thread: Worker;
  readonly loaded: Promise<Remote<PlayerWorker>>;
}

/** Plays one game's batches in Web Workers, and leaves a core for the page. */
export class WorkerRunner implements Runner {
  private readonly count = Math.max(1, Math.min(MOST_WORKERS, navigator.hardwareConcurrency - 1));
  private readonly idle: Hand[];
  private readonly waiting: ((hand: Hand) => void)[] = [];
  private readonly keys = new WeakMap<object, number>();
  private lastKey = 0;

  constructor(private readonly game: string) {
    this.idle = Array.from({ length: this.count }, () => this.hire());
  }

  /** Batches that share a setup object must also share their bots and seed. */
  run(batch: Batch, options?: RunOptions): Promise<BatchResult> {
    const key = this.keys.get(batch.setup) ?? ++this.lastKey;
    this.keys.set(batch.setup, key);
    const crew: Crew = {
      parts: 2 * this.count,
      seconds: PART_SECONDS,
      play: (range, signal) => this.inTurn((player) => player.play(this.game, key, batch, range), signal),
    };
    return runInParts(batch, crew, options);
  }

  private hire(): Hand {
    const thread = new Worker(new URL('./player.worker.ts', import.meta.url), { type: 'module' });
    const loaded = spawn<PlayerWorker, void>(thread, (player) => player.load(this.game)).then(([player]) => player);
    // The failure is raised by the first part that needs this worker.
    loaded.catch(() => {});
    return { thread, loaded };
  }

  private async inTurn(play: (player: Remote<PlayerWorker>) => Promise<Part>, signal: AbortSignal): Promise<Part> {
    let hand = this.idle.pop() ?? (await new Promise<Hand>((resolve) => this.waiting.push(resolve)));
    let timer: ReturnType<typeof setTimeout> | undefined;
    try {
      const player = await hand.loaded;
      signal.throwIfAborted();
      return await new Promise<Part>((resolve, reject) => {
        const replace = (): void => {
          hand.thread.terminate();
          hand = this.hire();
          reject(signal.reason);
        };
        signal.onabort = () => {
          timer = setTimeout(replace, PATIENCE);
        };
        play(player).then(resolve, reject);
      });
    } finally {
      signal.onabort = null;
      clearTimeout(timer);
      const next = this.waiting.shift();
      if (next) next(hand);
      else this.idle.push(hand);
    }
  }
}
