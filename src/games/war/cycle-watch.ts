import { valueIn } from './card.ts';
import type { CardRing } from './card-ring.ts';

const FIRST_LANDMARK = 256;

/**
 * Brent's method: each position is compared with one landmark, which moves up whenever the number of battles doubles.
 * Suits decide nothing, so only values count. Lost and Found cannot differ between positions whose hands are the same.
 */
export class CycleWatch {
  /** For each player with cards, the size of the hand and then its values. */
  constructor(public landmark: readonly number[] = []) {}

  hasCycled(hands: readonly CardRing[], battles: number): boolean {
    if (battles < FIRST_LANDMARK || hands.length < 2) return false;
    const { landmark } = this;
    if (landmark.length > 0 && landmark[0] === hands[0].size && this.matches(hands)) return true;
    if ((battles & (battles - 1)) === 0) this.mark(hands);
    return false;
  }

  private matches(hands: readonly CardRing[]): boolean {
    const { landmark } = this;
    let at = 0;
    for (const ring of hands) {
      if (landmark[at++] !== ring.size) return false;
      for (let index = 0; index < ring.size; index++) if (landmark[at++] !== valueIn(ring.at(index))) return false;
    }
    return at === landmark.length;
  }

  private mark(hands: readonly CardRing[]): void {
    const landmark: number[] = [];
    for (const ring of hands) {
      landmark.push(ring.size);
      for (let index = 0; index < ring.size; index++) landmark.push(valueIn(ring.at(index)));
    }
    this.landmark = landmark;
  }
}
