import { once } from 'node:events';
import type { Writable } from 'node:stream';
import { plainText } from '../plain-text.ts';

const PIECE = 2 ** 16;

/** Gathers text into large writes, since a write for each line would take most of a piped game's time. */
export class LineWriter {
  private held = '';

  constructor(private readonly output: Writable) {}

  /** The reader is behind: wait for `drained`, or the unread text piles up in memory. */
  get isBlocked(): boolean {
    return this.output.writableNeedDrain;
  }

  drained(): Promise<unknown> {
    return once(this.output, 'drain');
  }

  line(text: string): void {
    this.write(`${plainText(text)}\n`);
  }

  /** For text that is already safe to print. */
  write(text: string): void {
    this.held += text;
    if (this.held.length >= PIECE) this.flush();
  }

  flush(): void {
    if (this.held !== '') this.output.write(this.held);
    this.held = '';
  }
}
