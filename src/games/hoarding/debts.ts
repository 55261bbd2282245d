import { handPasses, returnPass } from './decks.ts';
import { END } from './deed-set.ts';
import { MORTGAGE, SELL } from './moves/deed-moves.ts';
import type { Player } from './player.ts';
import { auction } from './sales.ts';
import type { State } from './state.ts';
import type { Debt, DebtReason, HoardingTable } from './types.ts';

function payeeOf(creditor: Player | undefined, reason: DebtReason, state: State): Debt['to'] {
  if (creditor !== undefined) return creditor.seat;
  return state.settings.freeParkingPool && reason !== 'interest' ? 'pool' : 'bank';
}

function pay(debtor: Player, amount: number, to: Debt['to'], state: State): void {
  debtor.cash -= amount;
  if (typeof to === 'number') state.players[to].cash += amount;
  else if (to === 'pool') state.pool += amount;
  else state.issued -= amount;
}

/** Collects a debt to a player, or else to the bank. A debtor who cannot raise it goes bankrupt. */
export function charge(
  debtor: Player,
  amount: number,
  creditor: Player | undefined,
  reason: DebtReason,
  state: State,
  table: HoardingTable,
): void {
  const to = payeeOf(creditor, reason, state);
  const { seat, position: space } = debtor;
  if (debtor.cash < amount && !raiseOrFail(debtor, { seat, to, amount, reason, space }, state, table)) return;
  pay(debtor, amount, to, state);
  table.log.paid?.({ seat, to, amount, reason, space });
}

function canBorrow({ cashable }: Player, amount: number, state: State): boolean {
  let loans = 0;
  for (let rank = cashable.from(0); rank !== END && loans < amount; rank = cashable.from(rank + 1)) {
    const deed = state.board.deeds[rank];
    if (MORTGAGE.obstacle(deed, state) === undefined) loans += deed.loan;
  }
  return loans >= amount;
}

/** Every building is sold, even in vain. Mortgages are asked for only where they can meet the debt. */
function raiseOrFail(debtor: Player, debt: Debt, state: State, table: HoardingTable): boolean {
  state.debt = debt;
  while (debtor.cash < debt.amount) {
    if (debtor.buildings === 0 && !canBorrow(debtor, debt.amount - debtor.cash, state)) break;
    const answer = table.ask.raise(debtor.seat, debt);
    if ('sell' in answer) SELL.perform(debtor, state, table, answer.sell);
    else MORTGAGE.perform(debtor, state, table, answer.mortgage);
  }
  state.debt = undefined;
  if (debtor.cash >= debt.amount) return true;
  goBankrupt(debtor, debt, state, table);
  return false;
}

function goBankrupt(debtor: Player, debt: Debt, state: State, table: HoardingTable): void {
  const deeds = debtor.deeds.map(({ index }) => index);
  const creditor = typeof debt.to === 'number' ? state.players[debt.to] : undefined;
  table.log.bankrupt?.({ ...debt, cash: debtor.cash });
  pay(debtor, debtor.cash, creditor?.seat ?? (state.settings.freeParkingPool ? 'pool' : 'bank'), state);
  if (creditor !== undefined) {
    handDeeds(deeds, creditor, state);
    handPasses(debtor, creditor, debtor.passes.length);
  }
  retire(debtor, state);
  if (creditor !== undefined) chargeInterest(creditor, interestOn(deeds, state), state, table);
  else if (state.settings.auctionBankrupt && !state.decided) {
    for (const space of deeds.sort((a, b) => a - b)) auction(state.board.deedAt[space], state, table);
  }
}

/** Takes a player out of the game. Whatever they still have goes back to the bank. */
export function retire(player: Player, state: State): void {
  for (const deed of player.deeds) {
    state.setLevel(deed, 0);
    state.setMortgaged(deed, false);
    state.withdraw(deed);
  }
  while (player.passes.length > 0) returnPass(player, state);
  pay(player, player.cash, 'bank', state);
  player.jail = undefined;
  player.triesLeft = 0;
  state.unseat(player);
}

export function handDeeds(spaces: readonly number[], to: Player, state: State): void {
  for (const space of spaces) {
    const deed = state.board.deedAt[space];
    state.withdraw(deed);
    state.grant(deed, to);
  }
}

/** What whoever receives these deeds owes the bank. */
export function interestOn(spaces: readonly number[], { mortgaged, board }: State): number {
  let interest = 0;
  for (const space of spaces) if (mortgaged[space]) interest += board.deedAt[space].interest;
  return interest;
}

export function chargeInterest(receiver: Player, interest: number, state: State, table: HoardingTable): void {
  if (interest > 0 && !state.decided) charge(receiver, interest, undefined, 'interest', state, table);
}
