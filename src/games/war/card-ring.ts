import type { CardCode } from './card.ts';

// V8 makes an array of up to 64 bytes quickly, and a larger one slowly whatever its size.
const FIRST_CAPACITY = 64;
const GROWTH = 4;

/** A growable queue of cards. Its capacity is a power of two, so that a mask wraps an index. */
export class CardRing {
  /** Public for loops that move runs of cards: the card at `index` is at `(head + index) & mask`. */
  cards = new Uint8Array(FIRST_CAPACITY);
  mask = FIRST_CAPACITY - 1;
  /** Both only count up, and wrap round at 32 bits, so that taking or adding a card changes one number. */
  head = 0;
  tail = 0;

  get size(): number {
    return (this.tail - this.head) | 0;
  }

  at(index: number): CardCode {
    return this.cards[(this.head + index) & this.mask];
  }

  put(index: number, card: CardCode): void {
    this.cards[(this.head + index) & this.mask] = card;
  }

  push(card: CardCode): void {
    const place = this.extend(1);
    this.cards[place & this.mask] = card;
  }

  pushAll(other: CardRing): void {
    const { size } = other;
    const first = this.extend(size);
    const { cards, mask } = this;
    for (let index = 0; index < size; index++) cards[(first + index) & mask] = other.at(index);
  }

  shift(): CardCode {
    const { head } = this;
    this.head = (head + 1) | 0;
    return this.cards[head & this.mask];
  }

  clear(): void {
    this.head = 0;
    this.tail = 0;
  }

  /** Makes room at the bottom for a run of cards, and returns where it starts, before masking. */
  extend(count: number): number {
    const { tail } = this;
    this.reserve(count);
    this.tail = (tail + count) | 0;
    return tail;
  }

  /** Makes sure that so many more cards would fit. */
  reserve(count: number): void {
    const needed = (this.size + count) | 0;
    if (needed > this.mask) this.grow(needed);
  }

  /** The old cards repeated over and over still hold the same run from the same head. */
  private grow(needed: number): void {
    const cards = new Uint8Array(Math.max(GROWTH * this.cards.length, 2 ** (32 - Math.clz32(needed))));
    for (let at = 0; at < cards.length; at += this.cards.length) cards.set(this.cards, at);
    this.cards = cards;
    this.mask = this.cards.length - 1;
  }
}
