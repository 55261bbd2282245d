import type { Table } from '../../engine/table.ts';
import { valueIn } from './card.ts';
import type { Player } from './player.ts';
import type { WarState } from './state.ts';
import type { War } from './types.ts';

const PLACE_BITS = 16;

/** One turn: a battle with its wars. */
export function fightBattle(state: WarState, table: Table<War>): void {
  const { fighters, warPile } = state;
  const pile = warPile.ring;
  pile.extend(fighters.length);
  const laid = pile.cards;
  // Which card is highest is a coin toss that the processor would mispredict, so this loop has no branches.
  let best = 0;
  let seen = 0;
  let repeated = 0;
  let emptied = 0;
  for (let place = 0; place < fighters.length; place++) {
    const player = fighters[place];
    const card = player.layBattleCard();
    laid[place] = card;
    const lead = best - ((valueIn(card) << PLACE_BITS) | place);
    best = (best - (lead & (lead >> 31))) | 0;
    repeated |= seen & (1 << valueIn(card));
    seen |= 1 << valueIn(card);
    emptied |= player.ring.size - 1;
  }
  if (table.log.battle) logBattle(state, table);
  const highest = best >> PLACE_BITS;
  const tied = repeated >> highest !== 0;
  if (tied) settleByWar(state, highest, table);
  else {
    const place = best & ((1 << PLACE_BITS) - 1);
    table.log.taken?.({ seat: fighters[place].seat, cards: pile.size, found: 0 });
    payWinner(state, place, table);
  }
  warPile.clear();
  if (tied || emptied < 0) dismissLosers(state, table);
  state.battles++;
  if (!state.shufflesPickup) state.cycled = state.cycleWatch.hasCycled(state.fighters, state.battles);
}

function logBattle({ fighters, warPile }: WarState, table: Table<War>): void {
  table.log.battle?.({ laid: fighters.map(({ seat }, place) => ({ seat, card: warPile.ring.at(place) })) });
}

function payWinner(state: WarState, place: number, table: Table<War>): void {
  const { fighters, warPile } = state;
  const winner = fighters[place];
  winner.won++;
  if (state.shufflesPickup) warPile.payShuffled(winner, table.random);
  else if (state.settings.pickup === 'winner-first') warPile.payWinnerFirst(fighters, place);
  else warPile.payInTableOrder(winner);
}

function settleByWar(state: WarState, highest: number, table: Table<War>): void {
  const { fighters, warPile, lostAndFound } = state;
  let warring: Player[] = [];
  for (let place = 0; place < fighters.length; place++) {
    if (valueIn(warPile.ring.at(place)) === highest) warring.push(fighters[place]);
  }
  for (let depth = 1; warring.length > 1; depth++) {
    table.log.war?.({ seats: warring.map(({ seat }) => seat), depth });
    warring = fightWar(state, warring, table);
  }
  if (warring.length === 0) {
    table.log.lost?.({ cards: warPile.size });
    lostAndFound.takeAll(warPile);
    return;
  }
  const winner = warring[0];
  const found = lostAndFound.ring.size;
  table.log.taken?.({ seat: winner.seat, cards: warPile.ring.size, found });
  if (found > 0 && state.shufflesPickup) warPile.takeAll(lostAndFound);
  payWinner(state, fighters.indexOf(winner), table);
  if (lostAndFound.ring.size > 0) winner.takeAll(lostAndFound);
}

/** Returns those whose battle cards are highest: nobody, if none could lay one. */
function fightWar({ settings, warPile }: WarState, warring: readonly Player[], table: Table<War>): Player[] {
  let leaders: Player[] = [];
  let highest = 0;
  for (const player of warring) {
    const { ring: hand, seat } = player;
    const fights = hand.size > (settings.lastCardFights ? 0 : settings.faceDown);
    const faceDown = fights ? Math.min(settings.faceDown, hand.size - 1) : hand.size;
    warPile.layInWar(player, fights ? faceDown + 1 : faceDown);
    if (!fights) {
      table.log.laid?.({ seat, faceDown });
      continue;
    }
    const card = warPile.lastLaid;
    player.battles++;
    table.log.laid?.({ seat, faceDown, card });
    if (valueIn(card) === highest) leaders.push(player);
    else if (valueIn(card) > highest) {
      highest = valueIn(card);
      leaders = [player];
    }
  }
  return leaders;
}

function dismissLosers(state: WarState, table: Table<War>): void {
  let anyOut = false;
  for (const { ring, seat } of state.fighters) {
    if (ring.size > 0) continue;
    anyOut = true;
    table.log.out?.({ seat });
  }
  if (!anyOut) return;
  state.dismissEmptyHanded();
  const { fighters, lostAndFound } = state;
  if (fighters.length !== 1 || lostAndFound.size === 0) return;
  table.log.collected?.({ seat: fighters[0].seat, cards: lostAndFound.size });
  fighters[0].takeAll(lostAndFound);
}
