import type { Seat } from './types.ts';

export type Recorded = readonly [seat: Seat, kind: string, answer: unknown];

export interface SavedTape {
  readonly distinct: readonly Recorded[];
  /** Every answer of the game, as an index into `distinct`. */
  readonly order: readonly number[];
}

/** Every answer of a game. Most repeat, so each is kept once and a long game stays cheap to save. */
export class Tape {
  private readonly distinct: Recorded[];
  private readonly order: number[];
  private readonly codes: Map<string, number>;

  constructor(saved: SavedTape = { distinct: [], order: [] }) {
    this.distinct = [...saved.distinct];
    this.order = [...saved.order];
    this.codes = new Map(this.distinct.map((recorded, code) => [JSON.stringify(recorded), code]));
  }

  get length(): number {
    return this.order.length;
  }

  at(index: number): Recorded {
    return this.distinct[this.order[index]];
  }

  since(index: number): Recorded[] {
    return this.order.slice(index).map((code) => this.distinct[code]);
  }

  push(recorded: Recorded): void {
    const text = JSON.stringify(recorded);
    let code = this.codes.get(text);
    if (code === undefined) {
      // Parsed again, so that a bot may reuse the object it answered with.
      code = this.distinct.push(JSON.parse(text)) - 1;
      this.codes.set(text, code);
    }
    this.order.push(code);
  }

  truncate(length: number): void {
    this.order.length = length;
  }

  save(): SavedTape {
    return { distinct: [...this.distinct], order: [...this.order] };
  }
}
