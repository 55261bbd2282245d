import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';

export interface Random {
  /** A whole number from 0 to n - 1, each equally likely. */
  below(n: number): number;
}

/** A number for local games and the lab, or a 256-bit key in hex where past rolls must predict nothing. */
export type Seed = number | string;

export type RandomState = readonly number[] | { readonly key: string; readonly stream: number; readonly drawn: number };

export interface SavableRandom extends Random {
  save(): RandomState;
}

/** One seed feeds several streams, so that what a bot thinks never changes the dice. */
export const STREAMS = { game: 0, bots: 1, search: 2 } as const;

const TWO_TO_32 = 2 ** 32;
/** As a part of 2³²: its multiples spread evenly. */
export const GOLDEN_RATIO = 0x9e3779b9 | 0;
// Up to here, half a word times the range fits in 32 bits.
const WIDEST_MULTIPLIED_RANGE = 2 ** 15;

/** Lemire's unbiased multiply-and-shift: `uniformInt` takes 17 times as long when its range varies. */
export const drawBelow = (generator: RandomGenerator, n: number): number => {
  if (n > WIDEST_MULTIPLIED_RANGE) return uniformInt(generator, 0, n - 1);
  let word = generator.next();
  if (Math.imul(word, n) >>> 0 < n) word = unbiased(generator, word, n);
  return (Math.imul(word >>> 16, n) + (Math.imul(word & 0xffff, n) >>> 16)) >>> 16;
};

function unbiased(generator: RandomGenerator, first: number, n: number): number {
  const threshold = TWO_TO_32 % n;
  let word = first;
  while (Math.imul(word, n) >>> 0 < threshold) word = generator.next();
  return word;
}

export const scramble = (word: number): number => {
  let bits = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return bits ^ (bits >>> 15);
};

/** Seeds 1, 2, 3… put straight into the generator never roll half of the opening dice pairs, so they are hashed. */
function hashedState(seed: number, gameNumber: number, stream: number): number[] {
  let a = seed | 0;
  let b = (seed / TWO_TO_32) | 0;
  let c = gameNumber | 0;
  let d = stream | 0;
  // Each step can be undone, so no two inputs share a state.
  for (let round = 0; round < 3; round++) {
    a = scramble((a + d + GOLDEN_RATIO) | 0);
    b = scramble(b ^ a);
    c = scramble((c + b) | 0);
    d = scramble(d ^ c);
  }
  return [a, b, c, d];
}

export class SeededRandom implements SavableRandom {
  private generator: RandomGenerator;

  constructor(state: readonly number[]) {
    this.generator = xoroshiro128plusFromState(state);
  }

  static from(seed: number, gameNumber = 0, stream: number = STREAMS.game): SeededRandom {
    return new SeededRandom(hashedState(seed, gameNumber, stream));
  }

  /** Starts another game's stream in place, so that a batch keeps one table and one set of bots. */
  reseed(seed: number, gameNumber: number, stream: number): void {
    this.generator = xoroshiro128plusFromState(hashedState(seed, gameNumber, stream));
  }

  below(n: number): number {
    return drawBelow(this.generator, n);
  }

  save(): RandomState {
    return this.generator.getState();
  }
}

export function rollDie(random: Random): number {
  return random.below(6) + 1;
}

export function pick<T>(items: readonly T[], random: Random): T {
  return items[random.below(items.length)];
}

export function shuffle<T>(items: { [index: number]: T; readonly length: number }, random: Random): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const moved = items[last];
    items[last] = items[other];
    items[other] = moved;
  }
}
