import type { Seat } from '../../engine/types.ts';
import type { CardCode } from './card.ts';
import type { WarSetup } from './setup.ts';
import type { WarSnapshot } from './snapshot.ts';
import type { WarState } from './state.ts';

export interface PlayerStats {
  readonly fierceness: number;
  readonly cards: number;
  readonly battles: number;
  readonly won: number;
}

export interface WarView {
  /** How many battles have been fought, each with its wars. */
  readonly battles: number;
  readonly players: readonly PlayerStats[];
  /** How many cards it holds. */
  readonly lostAndFound: number;
}

export interface War {
  setup: WarSetup;
  state: WarState;
  snapshot: WarSnapshot;
  view: WarView;
  /** `Card.fromCode` turns a card's code into its rank and suit. */
  events: {
    battle: { readonly laid: readonly { readonly seat: Seat; readonly card: CardCode }[] };
    /** A tie for highest. `depth` is 1 for the first war of a battle. */
    war: { readonly seats: readonly Seat[]; readonly depth: number };
    /** One player's part in a war. With no `card` they were too short to fight. */
    laid: { readonly seat: Seat; readonly faceDown: number; readonly card?: CardCode };
    /** `found` cards came from Lost and Found, on top of the pile's. */
    taken: { readonly seat: Seat; readonly cards: number; readonly found: number };
    /** Nobody could finish the war, so its pile went to Lost and Found. */
    lost: { readonly cards: number };
    out: { readonly seat: Seat };
    /** The last player left collects Lost and Found. */
    collected: { readonly seat: Seat; readonly cards: number };
  };
  asks: Record<never, never>;
}
