import type { Seat } from '../../engine/types.ts';

export interface Visit {
  readonly seat: Seat;
  /** Has nothing to decide, and is handed the keyboard so that the others cannot tell. */
  readonly decoy: boolean;
}

/**
 * Who is handed a shared keyboard, and when. Being asked can betray a hand, so for a secret decision the keyboard goes
 * round everyone in seat order, whoever has the decision.
 */
export class Keyboard {
  private holder: Seat | undefined;
  /** Those whom the present round has yet to visit. */
  private round: Seat[] = [];

  /** The hand-overs before `seat` may be asked. `playing` are the people still in the game. */
  visitsFor(seat: Seat, isSecret: boolean, playing: readonly Seat[]): Visit[] {
    // Of two people, the one with nothing to decide would know all the same.
    const secret = isSecret && playing.length > 2;
    if (seat === this.holder && (secret || this.round.length === 0)) return [];
    const decoys: Seat[] = [];
    if (!secret || !this.round.includes(seat)) {
      decoys.push(...this.round);
      const from = decoys.at(-1) ?? this.holder ?? -1;
      const all = [...new Set([...playing, seat])].sort((a, b) => a - b);
      this.round = secret ? [...all.filter((each) => each > from), ...all.filter((each) => each < from)] : [seat];
    }
    decoys.push(...this.round.splice(0, this.round.indexOf(seat) + 1).slice(0, -1));
    // Two hand-overs in a row to one person would show that the first was for nothing.
    if (decoys.at(-1) === seat) decoys.pop();
    this.holder = seat;
    return [...decoys.map(decoyAt), { seat, decoy: false }];
  }

  /** The hand-overs that are still owed before the screen can be shown to everyone. */
  release(): Visit[] {
    this.holder = undefined;
    return this.round.splice(0).map(decoyAt);
  }
}

function decoyAt(seat: Seat): Visit {
  return { seat, decoy: true };
}
