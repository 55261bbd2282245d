import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { drawBelow, GOLDEN_RATIO, type Random, scramble } from '../engine/random.ts';

/**
 * Dice for imagined games, which start afresh in every turn. They are a hashed counter, as SplitMix is, so starting
 * again takes a twentieth as long as reseeding a generator and allocates nothing.
 */
export class TurnDice implements Random, RandomGenerator {
  constructor(
    private key = 0,
    private counter = 0,
  ) {}

  startGame(seed: number, game: number): void {
    this.key = scramble((scramble(scramble(seed | 0) ^ (seed / 2 ** 32)) + game) | 0);
    this.startTurn(0);
  }

  startTurn(turn: number): void {
    this.counter = scramble((this.key + Math.imul(turn, GOLDEN_RATIO)) | 0);
  }

  below(n: number): number {
    return drawBelow(this, n);
  }

  next(): number {
    this.counter = (this.counter + GOLDEN_RATIO) | 0;
    return scramble(this.counter ^ this.key);
  }

  clone(): TurnDice {
    return new TurnDice(this.key, this.counter);
  }

  getState(): readonly number[] {
    return [this.key, this.counter];
  }
}
