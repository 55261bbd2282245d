import { chacha20 } from '@noble/ciphers/chacha.js';
import { hexToBytes } from '@noble/ciphers/utils.js';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { drawBelow, type RandomState, type SavableRandom, type Seed, SeededRandom } from './random.ts';

const WORDS_PER_BLOCK = 16;

/** The ChaCha20 key stream as dice: those who see past rolls learn nothing of the next. */
class KeyedRandom implements SavableRandom, RandomGenerator {
  private block: { readonly number: number; readonly words: DataView } | undefined;

  constructor(
    private readonly key: string,
    private readonly stream: number,
    private drawn: number,
  ) {}

  below(n: number): number {
    return drawBelow(this, n);
  }

  next(): number {
    const number = Math.floor(this.drawn / WORDS_PER_BLOCK);
    if (this.block?.number !== number) {
      const nonce = new Uint8Array(12);
      nonce[0] = this.stream;
      const bytes = new Uint8Array(4 * WORDS_PER_BLOCK);
      chacha20(hexToBytes(this.key), nonce, bytes, bytes, number);
      this.block = { number, words: new DataView(bytes.buffer) };
    }
    return this.block.words.getInt32(4 * (this.drawn++ % WORDS_PER_BLOCK), true);
  }

  /** A turn is run again from near where it stopped, so the same block is usually wanted again. */
  borrowBlock(other: KeyedRandom): void {
    if (other.key === this.key && other.stream === this.stream) this.block = other.block;
  }

  clone(): KeyedRandom {
    return new KeyedRandom(this.key, this.stream, this.drawn);
  }

  getState(): readonly number[] {
    return [this.drawn];
  }

  save(): RandomState {
    return { key: this.key, stream: this.stream, drawn: this.drawn };
  }
}

export function createRandom(seed: Seed, gameNumber: number, stream: number): SavableRandom {
  return typeof seed === 'string' ? new KeyedRandom(seed, stream, 0) : SeededRandom.from(seed, gameNumber, stream);
}

export function restoreRandom(state: RandomState, replaced?: SavableRandom): SavableRandom {
  if (!('key' in state)) return new SeededRandom(state);
  const random = new KeyedRandom(state.key, state.stream, state.drawn);
  if (replaced instanceof KeyedRandom) random.borrowBlock(replaced);
  return random;
}
