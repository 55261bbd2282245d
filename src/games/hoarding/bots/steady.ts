import { botKind } from '../../../engine/bot.ts';
import { onceEach } from '../../../engine/once-each.ts';
import type { Setup } from '../setup/schema.ts';
import type { Hoarding } from '../types.ts';
import { Habits, habitsSchema } from './habits.ts';

/** What it adds to the list price for a deed that completes a set. */
const KEY_MARKUP = 1.5;
/** It keeps a tenth of the starting cash in hand. */
const RESERVE_DIVISOR = 10;

const evenTraffic = onceEach(({ board }: Setup) => board.map(() => 1 / board.length));

export const steady = botKind<Hoarding, typeof habitsSchema>({
  summary: 'Buys, bids and builds while it keeps a reserve; answers offers, but makes none',
  parameters: habitsSchema,
  create(setup, parameters, random) {
    const habits = new Habits(setup, parameters, RESERVE_DIVISOR, evenTraffic(setup), random);
    return {
      menu: (state, seat) => habits.improve(state.players[seat], state),
      buy: (state, seat, { space }) => habits.buys(state.board.deedAt[space], state.players[seat], state),
      bid(state, seat, { space, highBid }) {
        const deed = state.board.deedAt[space];
        const worth = deed.price * (habits.isKey(deed, state) ? KEY_MARKUP : 1);
        return habits.bid(deed, worth, highBid, state.players[seat], state);
      },
      jail: (state, seat) => habits.jail(state.players[seat], state),
      raise: (state, seat) => habits.raise(state.players[seat], state),
      propose: () => null,
      reply: (state, _seat, offer) => (habits.accepts(offer, state) ? 'accept' : 'refuse'),
      stop: () => true,
    };
  },
});
