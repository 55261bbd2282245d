import type { CardCode } from './card.ts';
import { CardRing } from './card-ring.ts';

/**
 * Cards in order, from the top. Five kinds of pile pass through these methods, which halves their speed, so what runs
 * in every battle is written in the subclasses, against the one concrete ring.
 */
export abstract class CardPile {
  readonly ring = new CardRing();

  get size(): number {
    return this.ring.size;
  }

  /** To the bottom. */
  add(card: CardCode): void {
    this.ring.push(card);
  }

  /** From the top. */
  remove(): CardCode {
    if (this.ring.size === 0) throw new RangeError('The pile is empty.');
    return this.ring.shift();
  }

  /** Moves all of another pile to the bottom of this one, in order. */
  takeAll({ ring: other }: CardPile): void {
    this.ring.pushAll(other);
    other.clear();
  }

  toArray(): CardCode[] {
    const { ring } = this;
    const cards: CardCode[] = [];
    for (let index = 0; index < ring.size; index++) cards.push(ring.at(index));
    return cards;
  }
}
