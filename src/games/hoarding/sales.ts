import type { Player } from './player.ts';
import type { Deed } from './spaces/deed.ts';
import type { State } from './state.ts';
import type { HoardingTable } from './types.ts';

function sellTo(
  buyer: Player,
  deed: Deed,
  amount: number,
  atAuction: boolean,
  state: State,
  table: HoardingTable,
): void {
  state.credit(buyer, -amount);
  state.grant(deed, buyer);
  table.log.bought?.({ seat: buyer.seat, space: deed.index, amount, atAuction });
}

/** What follows a landing on an unowned deed. */
export function offerForSale(deed: Deed, player: Player, state: State, table: HoardingTable): void {
  const { seat } = player;
  if (!state.mayBuy(player)) {
    table.log.notBought?.({ seat, space: deed.index, reason: 'laps' });
    return;
  }
  const canPay = player.cash >= deed.price;
  if (canPay && table.ask.buy(seat, deed.question)) {
    sellTo(player, deed, deed.price, false, state, table);
    return;
  }
  table.log.notBought?.({ seat, space: deed.index, reason: canPay ? 'declined' : 'cash' });
  if (state.settings.auctions) auction(deed, state, table);
}

export function auction(deed: Deed, state: State, table: HoardingTable): void {
  const space = deed.index;
  const bidders: number[] = [];
  for (const player of state.players) if (player.inGame && state.mayBuy(player)) bidders.push(player.seat);
  const lot = { space, bid: 0, leader: undefined as number | undefined, bidders };
  state.auction = lot;
  table.log.auctioned?.({ space });
  for (let at = 0; bidders.length > (lot.leader === undefined ? 0 : 1); at = at < bidders.length ? at : 0) {
    table.step();
    const seat = bidders[at];
    const amount = state.players[seat].cash > lot.bid ? table.ask.bid(seat, { space, highBid: lot.bid }) : 0;
    if (amount > lot.bid) {
      lot.bid = amount;
      lot.leader = seat;
      at++;
      table.log.bid?.({ seat, space, amount });
    } else {
      for (let next = at + 1; next < bidders.length; next++) bidders[next - 1] = bidders[next];
      bidders.pop();
      table.log.droppedOut?.({ seat, space });
    }
  }
  state.auction = undefined;
  if (lot.leader === undefined) table.log.unsold?.({ space });
  else sellTo(state.players[lot.leader], deed, lot.bid, true, state, table);
}
