import type { GameEvent, Seat } from '../../../engine/types.ts';
import type { CardCode } from '../../../games/war/card.ts';
import type { War } from '../../../games/war/types.ts';

/** What one seat put down at once: at depth 0 for the battle, and deeper for each war. */
interface Play {
  readonly seat: Seat;
  readonly depth: number;
  readonly faceDown: number;
  readonly card?: CardCode;
}

/** A battle as far as it has been told. */
export interface Battle {
  readonly plays: readonly Play[];
  readonly depth: number;
  /** Those in the latest war. */
  readonly warring: readonly Seat[];
  readonly stake: number;
  readonly taken?: War['events']['taken'];
  /** The pile went to Lost and Found. */
  readonly lost?: boolean;
}

const NO_BATTLE: Battle = { plays: [], depth: 0, warring: [], stake: 0 };

function withEvent(battle: Battle, { type, data }: GameEvent<War>): Battle {
  switch (type) {
    case 'battle':
      return {
        ...NO_BATTLE,
        plays: data.laid.map((laid) => ({ ...laid, depth: 0, faceDown: 0 })),
        stake: data.laid.length,
      };
    case 'war':
      return { ...battle, depth: data.depth, warring: data.seats };
    case 'laid': {
      const stake = battle.stake + data.faceDown + (data.card === undefined ? 0 : 1);
      return { ...battle, plays: [...battle.plays, { ...data, depth: battle.depth }], stake };
    }
    case 'taken':
      return { ...battle, taken: data };
    case 'lost':
      return { ...battle, lost: true };
    default:
      return battle;
  }
}

export function lastBattle(events: readonly GameEvent<War>[]): Battle {
  const start = events.findLastIndex(({ type }) => type === 'battle');
  return start < 0 ? NO_BATTLE : events.slice(start).reduce(withEvent, NO_BATTLE);
}

/** How many cards a seat has put on the table. */
export function laidBy({ plays }: Battle, seat: Seat): number {
  return plays.reduce(
    (sum, play) => (play.seat === seat ? sum + play.faceDown + (play.card === undefined ? 0 : 1) : sum),
    0,
  );
}
