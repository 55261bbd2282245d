import * as z from 'zod';
import { botKind } from '../../../engine/bot.ts';
import { boardOf } from '../board.ts';
import type { Player } from '../player.ts';
import type { Deed } from '../spaces/deed.ts';
import type { State } from '../state.ts';
import type { Hoarding } from '../types.ts';
import { appraiserOf } from './appraiser.ts';
import { type Deal, Dealer } from './dealer.ts';
import { Habits, habitsSchema } from './habits.ts';
import { landingOdds } from './odds.ts';

/** How much of a deed's price, and of its expected rent, it will bid away: cash earns more in houses. */
const PRICE_BID = 0.75;
const PREMIUM_BID = 0.25;
/** It keeps only a fifteenth of the starting cash in hand: a mortgage now and then costs less than houses built late. */
const RESERVE_DIVISOR = 15;

const parameters = habitsSchema.extend({
  patience: z.int().min(1).default(5).describe('Rounds before it asks again after a refusal; the wait then doubles'),
});

export const trader = botKind<Hoarding, typeof parameters>({
  summary: 'Values deeds by their expected rent on this board, and trades to complete sets',
  parameters,
  create(setup, chosen, random) {
    const board = boardOf(setup);
    const { trading } = setup.settings;
    const appraiser = appraiserOf(board);
    const habits = new Habits(setup, chosen, RESERVE_DIVISOR, landingOdds(board), random);
    const dealer = new Dealer(board, habits.reserve, chosen.patience);

    function worthOf({ group, price }: Deed, { seat, cash }: Player, state: State): number {
      return PRICE_BID * price + PREMIUM_BID * appraiser.premium(group, state.held(group, seat), 1, cash, state);
    }

    // Choosing to trade leads straight to the proposal, so the deal is at hand and need not be found again.
    let found: { readonly deal: Deal; readonly state: State } | undefined;

    return {
      menu(state, seat) {
        const player = state.players[seat];
        // It deals before it first rolls or builds, while it still has the cash.
        const mayDeal = trading && state.doubles === 0 && state.lastBuilt === undefined;
        const deal = mayDeal ? dealer.find(player, state) : undefined;
        if (deal === undefined) return habits.improve(player, state);
        found = { deal, state };
        return { trade: deal.to };
      },
      buy: (state, seat, { space }) => habits.buys(board.deedAt[space], state.players[seat], state),
      bid(state, seat, { space, highBid }) {
        const deed = board.deedAt[space];
        const player = state.players[seat];
        return habits.bid(deed, worthOf(deed, player, state), highBid, player, state);
      },
      jail: (state, seat) => habits.jail(state.players[seat], state),
      raise: (state, seat) => habits.raise(state.players[seat], state),
      propose(state, seat, { to }) {
        const isAtHand = found?.state === state && found.deal.to === to;
        const deal = isAtHand ? found?.deal : dealer.find(state.players[seat], state, to);
        found = undefined;
        return deal?.terms ?? null;
      },
      reply(state, seat, offer) {
        if (habits.accepts(offer, state)) return 'accept';
        const { from, terms, counters } = offer;
        const { players } = state;
        // It names its own price once, and only for deeds.
        if (counters > 1 || terms.giveDeeds.length + terms.takeDeeds.length === 0) return 'refuse';
        return dealer.priced(terms.giveDeeds, terms.takeDeeds, players[seat], players[from], state) ?? 'refuse';
      },
      stop: () => true,
    };
  },
});
