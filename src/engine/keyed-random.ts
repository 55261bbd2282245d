import { chacha20 } from '@noble/ciphers/chacha.js';
import { hexToBytes } from '@noble/ciphers/utils.js';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { drawBelow, type RandomState, type SavableRandom, type Seed, SeededRandom } from './random.ts';

const WORDS_PER_BLOCK = 16;

/** The ChaCha20 key stream as dice: those who see past rolls learn nothing of the next. */
class KeyedRandom implements SavableRandom, RandomGenerator {
  private block: DataView | undefined;

  constructor(
    private readonly key: string,
    private readonly stream: number,
    private drawn: number,
  ) {}

  below(n: number): number {
    return drawBelow(this, n);
  }

  next(): number {
    const offset = this.drawn % WORDS_PER_BLOCK;
    if (offset === 0 || this.block === undefined) {
      const nonce = new Uint8Array(12);
      nonce[0] = this.stream;
      const bytes = new Uint8Array(4 * WORDS_PER_BLOCK);
      chacha20(hexToBytes(this.key), nonce, bytes, bytes, Math.floor(this.drawn / WORDS_PER_BLOCK));
      this.block = new DataView(bytes.buffer);
    }
    this.drawn++;
    return this.block.getInt32(4 * offset, true);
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

export function restoreRandom(state: RandomState): SavableRandom {
  return 'key' in state ? new KeyedRandom(state.key, state.stream, state.drawn) : new SeededRandom(state);
}
