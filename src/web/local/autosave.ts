import type { Slot } from '../browser-store.ts';

/** While only bots play, the game is written at most this often, in milliseconds. */
const INTERVAL = 500;

export interface SaveStatus {
  /** Changes when another tab has taken the game's slot. */
  readonly id: string;
  /** Why the last write failed. */
  readonly failure?: string;
}

/** Keeps one game in storage, one write at a time. */
export class Autosave {
  private failure: string | undefined;
  private writing = Promise.resolve();
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private slot: Slot,
    private readonly store: (slot: Slot) => Promise<Slot>,
  ) {}

  get status(): SaveStatus {
    return { id: this.slot.id, failure: this.failure };
  }

  soon(): void {
    this.timer ??= setTimeout(() => this.now(), INTERVAL);
  }

  /** Writes what `soon` has put off. */
  flush(): Promise<void> {
    return this.timer === undefined ? this.writing : this.now();
  }

  now(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.writing = this.writing.then(async () => {
      try {
        this.slot = await this.store(this.slot);
        this.failure = undefined;
      } catch (error) {
        this.failure = error instanceof Error ? error.name : String(error);
      }
    });
    return this.writing;
  }
}
