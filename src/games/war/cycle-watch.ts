import { valueIn } from './card.ts';
import type { Player } from './player.ts';

const FIRST_LANDMARK = 256;

/**
 * Brent's method: each position is compared with one landmark, which moves up whenever the number of battles doubles.
 * Suits decide nothing, so only values count. Lost and Found cannot differ between positions whose hands are the same.
 */
export class CycleWatch {
  /** For each player with cards, the size of the hand and then its values. */
  constructor(public landmark: readonly number[] = []) {}

  hasCycled(fighters: readonly Player[], battles: number): boolean {
    if (battles < FIRST_LANDMARK || fighters.length < 2) return false;
    const { landmark } = this;
    if (landmark.length > 0 && landmark[0] === fighters[0].ring.size && this.matches(fighters)) return true;
    if ((battles & (battles - 1)) === 0) this.mark(fighters);
    return false;
  }

  private matches(fighters: readonly Player[]): boolean {
    const { landmark } = this;
    let at = 0;
    for (const { ring } of fighters) {
      if (landmark[at++] !== ring.size) return false;
      for (let index = 0; index < ring.size; index++) if (landmark[at++] !== valueIn(ring.at(index))) return false;
    }
    return at === landmark.length;
  }

  private mark(fighters: readonly Player[]): void {
    const landmark: number[] = [];
    for (const { ring } of fighters) {
      landmark.push(ring.size);
      for (let index = 0; index < ring.size; index++) landmark.push(valueIn(ring.at(index)));
    }
    this.landmark = landmark;
  }
}
