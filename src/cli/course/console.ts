import { readSync, writeSync } from 'node:fs';
import { InputError } from '../../engine/problems.ts';
import { withFile } from '../files.ts';
import { plainText } from '../plain-text.ts';

const [STDIN, STDOUT] = [0, 1];
const CHUNK = 2 ** 16;
/** For each unit of a string. */
const MOST_BYTES = 3;
const LONGEST_TOKEN = 10_000;
const PAUSE_MS = 2;

/** A stream that another program has made non-blocking refuses to wait, so the waiting is done here. */
function patiently(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      // A reader such as `head` has seen enough.
      if (code === 'EPIPE') process.exit();
      if (code === 'EOF') return 0;
      if (code !== 'EAGAIN') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

/** The rules ask and wait, so input and output are synchronous. Output is held until input must be waited for. */
export class Console {
  private readonly bytes = Buffer.allocUnsafe(CHUNK);
  private readonly decoder = new TextDecoder();
  private readonly output = Buffer.allocUnsafe(MOST_BYTES * CHUNK);
  private held = '';
  private tokens: string[] = [];
  private taken = 0;
  /** The start of a token that the last read cut short. */
  private partial = '';
  private ended = false;

  write(text: string): void {
    if (this.held.length + text.length > CHUNK) this.flush();
    this.held += text;
  }

  flush(): void {
    const { held, output } = this;
    this.held = '';
    this.send(held.length > CHUNK ? Buffer.from(held) : output.subarray(0, output.write(held)));
  }

  /** The next run of characters between white space, safe to print. Control characters count as white space. */
  token(): string {
    while (this.taken === this.tokens.length) this.refill();
    return this.tokens[this.taken++];
  }

  private send(bytes: Buffer): void {
    withFile('standard output', 'written', () => {
      for (let sent = 0; sent < bytes.length; ) sent += patiently(() => writeSync(STDOUT, bytes, sent));
    });
  }

  private refill(): void {
    if (this.ended) {
      this.write('\n');
      throw new InputError({
        cause: 'The input ended before the game did.',
        mend: 'Give an answer to every question.',
      });
    }
    this.flush();
    const size = withFile('standard input', 'read', () => patiently(() => readSync(STDIN, this.bytes)));
    this.ended = size === 0;
    const text = plainText(this.decoder.decode(this.bytes.subarray(0, size), { stream: !this.ended }));
    const words = (this.partial + text).split(/\s+/);
    this.partial = this.ended ? '' : (words.pop() ?? '');
    if (this.partial.length > LONGEST_TOKEN) {
      const cause = `The input holds a word of more than ${LONGEST_TOKEN} characters.`;
      throw new InputError({ cause, mend: 'Check that it is the right input.' });
    }
    this.tokens = words.filter((word) => word !== '');
    this.taken = 0;
  }
}
