import type { CardCode } from './card.ts';

const FIRST_CAPACITY = 64;

/** A growable queue of cards. Its capacity is a power of two, so that a mask wraps an index. */
export class CardRing {
  private cards = new Uint8Array(FIRST_CAPACITY);
  private mask = FIRST_CAPACITY - 1;
  private head = 0;
  size = 0;

  at(index: number): CardCode {
    return this.cards[(this.head + index) & this.mask];
  }

  put(index: number, card: CardCode): void {
    this.cards[(this.head + index) & this.mask] = card;
  }

  push(card: CardCode): void {
    this.put(this.extend(1), card);
  }

  shift(): CardCode {
    const card = this.cards[this.head];
    this.head = (this.head + 1) & this.mask;
    this.size--;
    return card;
  }

  /** Makes room at the bottom for a run of cards, and returns the index of the first. */
  extend(count: number): number {
    const first = this.size;
    if (first + count > this.mask + 1) this.grow(first + count);
    this.size = first + count;
    return first;
  }

  private grow(needed: number): void {
    const cards = new Uint8Array(2 ** Math.ceil(Math.log2(needed)));
    for (let index = 0; index < this.size; index++) cards[index] = this.at(index);
    this.cards = cards;
    this.mask = cards.length - 1;
    this.head = 0;
  }
}
