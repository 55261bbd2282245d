import * as z from 'zod';
import { botKind } from '../../../engine/bot.ts';
import { boardOf } from '../board.ts';
import type { Player } from '../player.ts';
import type { Deed } from '../spaces/deed.ts';
import type { State } from '../state.ts';
import type { Hoarding } from '../types.ts';
import { appraiserOf } from './appraiser.ts';
import { Dealer } from './dealer.ts';
import { Habits, habitsSchema } from './habits.ts';
import { landingOdds } from './odds.ts';

/** How much of a deed's expected rent it will bid away: cash has other uses. */
const PREMIUM_BID = 0.25;

const parameters = habitsSchema.extend({
  patience: z.int().min(1).default(5).describe('Rounds before it asks again after a refusal; the wait then doubles'),
});

export const trader = botKind<Hoarding, typeof parameters>({
  summary: 'Values deeds by their expected rent on this board, and trades to complete sets',
  parameters,
  create(setup, chosen, random) {
    const board = boardOf(setup);
    const appraiser = appraiserOf(board);
    const habits = new Habits(setup, chosen, landingOdds(board), random);
    const dealer = new Dealer(appraiser, habits.reserve, chosen.patience);

    function worthOf({ group, price }: Deed, { seat, cash }: Player, state: State): number {
      return price + PREMIUM_BID * appraiser.premium(group, state.held(group, seat), 1, cash, state);
    }

    return {
      menu(state, seat) {
        const player = state.players[seat];
        // It deals before it builds, while it still has the cash.
        const deal = state.settings.trading && state.lastBuilt === undefined ? dealer.find(player, state) : undefined;
        return deal === undefined ? habits.improve(player, state) : { trade: deal.to };
      },
      buy: (state, seat, { space }) => habits.buys(board.deedAt[space], state.players[seat], state),
      bid(state, seat, { space, highBid }) {
        const [deed, player] = [board.deedAt[space], state.players[seat]];
        return habits.bid(deed, worthOf(deed, player, state), highBid, player, state);
      },
      jail: (state, seat) => habits.jail(state.players[seat], state),
      raise: (state, seat) => habits.raise(state.players[seat], state),
      propose: (state, seat, { to }) => dealer.find(state.players[seat], state, to)?.terms ?? null,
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
