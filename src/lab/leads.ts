import type { Rules } from '../engine/game.ts';
import type { Measure, Watcher } from '../engine/metrics.ts';
import type { GameTypes, Outcome, Seat } from '../engine/types.ts';

const TENTHS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const HALFWAY = 5;
const TIED: Seat = -1;

/**
 * Adds lead changes and comebacks to a game's own watcher. A game's length is not known until it ends, so it looks
 * at the standings each time the game has grown by an eighth, and afterwards takes the look nearest to each tenth.
 */
export function watchLeads<G extends GameTypes>(
  rules: Rules<G>,
  players: number,
  measure: Measure,
  own: Watcher<G>,
): Watcher<G> {
  const changes = measure('leadChanges', {
    title: 'Lead changes from one tenth of a won game to the next',
    shape: 'mean',
    labels: ['Lead changes'],
  });
  const comebacks = measure('comebacks', {
    title: 'Comebacks in won games',
    shape: 'rate',
    labels: ['The winner was behind at halfway', 'The winner was last at halfway'],
  });
  const leaderWins = measure('leaderWins', {
    title: 'How often the leader goes on to win, by the part of a won game played',
    shape: 'rate',
    labels: TENTHS.map((tenth) => `${10 * tenth}%`),
    axis: 'part of the game played',
  });
  const lookedAt: number[] = [];
  const standings: number[] = [];
  let looks = 0;
  let nextLook = 1;

  function look(state: G['state'], turns: number): void {
    for (let seat = 0; seat < players; seat++) standings[looks * players + seat] = rules.standing(state, seat);
    lookedAt[looks++] = turns;
    nextLook = turns + 1 + Math.floor(turns / 8);
  }

  function leaderAt(at: number): Seat {
    let leader = TIED;
    let best = -1;
    for (let seat = 0; seat < players; seat++) {
      const standing = standings[at * players + seat];
      if (standing >= best) leader = standing > best ? seat : TIED;
      best = Math.max(best, standing);
    }
    return leader;
  }

  /** Last means last of those still in the game. */
  function tallyComeback(at: number, winner: Seat): void {
    const winning = standings[at * players + winner];
    let behind = false;
    let ahead = false;
    for (let seat = 0; seat < players; seat++) {
      const standing = standings[at * players + seat];
      behind ||= standing > winning;
      ahead ||= standing > 0 && standing < winning;
    }
    comebacks.add(0, behind ? 1 : 0);
    comebacks.add(1, behind && !ahead ? 1 : 0);
  }

  function tallyGame({ winners: [winner] }: Outcome, turns: number): void {
    let at = 0;
    let last = TIED;
    let changed = 0;
    for (const tenth of TENTHS) {
      while (at + 1 < looks && lookedAt[at] + lookedAt[at + 1] < (2 * tenth * turns) / 10) at++;
      if (tenth === HALFWAY) tallyComeback(at, winner);
      const leader = leaderAt(at);
      if (leader === TIED) continue;
      leaderWins.add(tenth - 1, leader === winner ? 1 : 0);
      if (last !== TIED && leader !== last) changed++;
      last = leader;
    }
    changes.add(0, last === TIED || last === winner ? changed : changed + 1);
  }

  return {
    on: own.on,
    start(state) {
      own.start?.(state);
      looks = 0;
      nextLook = 1;
    },
    turn(state, turns) {
      own.turn?.(state, turns);
      if (turns >= nextLook) look(state, turns);
    },
    end(state, outcome, turns) {
      own.end?.(state, outcome, turns);
      if (outcome.ending === 'won' && looks > 0) tallyGame(outcome, turns);
    },
  };
}
