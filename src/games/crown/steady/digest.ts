import type { Effect } from '../model.ts';
import { waysByTotal } from '../odds.ts';

/** A table of dice boiled down: the mean gain of each plain kind, and the effects that must still be judged one by one. */
export class Digest {
  livesLost = 0;
  livesGained = 0;
  strengthLost = 0;
  strengthGained = 0;
  craftLost = 0;
  craftGained = 0;
  goldLost = 0;
  goldGained = 0;
  spells = 0;
  turnsLost = 0;
  readonly others: Effect[] = [];
  readonly chances: number[] = [];

  constructor({ rows, dice }: Effect) {
    for (const [total, ways] of waysByTotal(dice).entries()) {
      for (const effect of rows[total]) this.add(effect, ways / 6 ** dice);
    }
  }

  private add(effect: Effect, chance: number): void {
    const { verb, amount } = effect;
    if (verb === 'missTurns') this.turnsLost += chance * amount;
    else if (verb === 'spells' && amount === 1) this.spells += chance;
    else if (verb === 'life' && Math.abs(amount) === 1) this[amount < 0 ? 'livesLost' : 'livesGained'] += chance;
    else if ((verb === 'strength' || verb === 'craft' || verb === 'gold') && amount >= -1) {
      this[`${verb}${amount < 0 ? 'Lost' : 'Gained'}`] += chance * Math.abs(amount);
    } else if (this.others.includes(effect)) this.chances[this.others.indexOf(effect)] += chance;
    else {
      this.others.push(effect);
      this.chances.push(chance);
    }
  }
}
