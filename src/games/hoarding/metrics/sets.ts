import type { Measure, Tally } from '../../../engine/metrics.ts';
import type { Outcome } from '../../../engine/types.ts';
import type { Board } from '../board.ts';
import type { Group } from '../spaces/group.ts';
import { NOBODY, type State } from '../state.ts';
import { buildingsAt } from '../words.ts';

/** One label for each group at each level. */
interface Labels {
  readonly labels: string[];
  /** By group, the label of its level 0. */
  readonly firsts: number[];
}

function labelsOf({ groups, setup }: Board): Labels {
  const labels: string[] = [];
  const firsts = groups.map(({ name, deeds: [{ builtCosts, topLevel }] }) => {
    const levels = builtCosts.map((_, level) => (topLevel === 0 ? name : `${name}, ${buildingsAt(level, setup)}`));
    return labels.push(...levels) - levels.length;
  });
  return { labels, firsts };
}

/** How often a player who ever held a whole group, with every deed at a level or above, went on to win. */
export class SetWins {
  private readonly tally: Tally;
  private readonly firsts: number[];
  /** By group and seat: one more than the highest level reached. */
  private readonly reached: number[];
  private readonly changed: Group[] = [];

  constructor(
    private readonly board: Board,
    measure: Measure,
  ) {
    const { labels, firsts } = labelsOf(board);
    this.tally = measure('setWins', { title: 'Win rate of those who held a whole set', shape: 'rate', labels });
    this.firsts = firsts;
    this.reached = [...board.blank.holdings];
  }

  start(state: State): void {
    this.reached.fill(0);
    this.noteAll();
    this.turn(state);
  }

  note(space: number): void {
    const { group } = this.board.deedAt[space];
    if (this.changed.at(-1) !== group) this.changed.push(group);
  }

  noteAll(): void {
    this.changed.push(...this.board.groups);
  }

  turn(state: State): void {
    for (let group = this.changed.pop(); group !== undefined; group = this.changed.pop()) {
      const owner = state.owners[group.deeds[0].index];
      if (owner === NOBODY || !state.holdsAll(group, owner)) continue;
      let level = group.deeds[0].topLevel;
      for (const { index } of group.deeds) level = Math.min(level, state.levels[index]);
      const at = group.firstSlot + owner;
      this.reached[at] = Math.max(this.reached[at], level + 1);
    }
  }

  end({ players }: State, { ending, winners }: Outcome): void {
    if (ending !== 'won') return;
    for (let at = 0; at < this.reached.length; at++) {
      const first = this.firsts[Math.floor(at / players.length)];
      const won = Number(at % players.length === winners[0]);
      for (let level = 0; level < this.reached[at]; level++) this.tally.add(first + level, won);
    }
  }
}

/**
 * How many turns of rivals a whole group takes to earn back its deeds and buildings, at each level. It counts the
 * rent that each landing would have paid at that level, so the figure does not depend on what the bots build.
 */
export class Payback {
  private readonly tally: Tally;
  private readonly firsts: number[];
  private readonly landings: number[];

  constructor(
    private readonly board: Board,
    measure: Measure,
  ) {
    const { labels, firsts } = labelsOf(board);
    const title = "Rivals' turns for a whole set to earn back its cost";
    this.tally = measure('payback', { title, shape: 'mean', labels, unit: 'turns' });
    this.firsts = firsts;
    this.landings = [...board.blank.levels];
  }

  start(): void {
    this.landings.fill(0);
  }

  land(space: number): void {
    this.landings[space]++;
  }

  end(turns: number): void {
    const { counts, sums } = this.tally;
    for (const { index, deeds } of this.board.groups) {
      const landings = deeds.reduce((sum, deed) => sum + this.landings[deed.index], 0);
      for (let level = 0; level <= deeds[0].topLevel; level++) {
        let cost = 0;
        let rent = 0;
        for (const deed of deeds) {
          cost += deed.price + deed.builtCosts[level];
          rent += this.landings[deed.index] * deed.usualRent(level, deeds.length);
        }
        if (rent === 0) continue;
        const label = this.firsts[index] + level;
        counts[label] += landings;
        sums[label] += (cost * landings * turns) / rent;
      }
    }
  }
}
