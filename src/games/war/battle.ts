import type { Table } from '../../engine/table.ts';
import { valueIn } from './card.ts';
import { PICKUPS, type WarState } from './state.ts';
import type { War } from './types.ts';

const PLACE_BITS = 16;
const PLACE_MASK = (1 << PLACE_BITS) - 1;

/** One turn: a battle with its wars. */
export const fightBattle = (state: WarState, table: Table<War>): void => {
  const { hands } = state;
  const laid = state.warPile.ring.cards;
  const count = hands.length;
  // Which card is highest is a coin toss that the processor would mispredict, so this loop has no branches.
  let best = 0;
  let seen = 0;
  let repeated = 0;
  let emptied = 0;
  for (let place = 0; place < count; place++) {
    const hand = hands[place];
    const card = hand.shift();
    emptied |= hand.size - 1;
    laid[place] = card;
    const value = valueIn(card);
    const lead = best - ((value << PLACE_BITS) | place);
    best = (best - (lead & (lead >> 31))) | 0;
    repeated |= seen & (1 << value);
    seen |= 1 << value;
  }
  state.battles++;
  if (table.log.battle) logBattle(state, table);
  if (repeated >> (best >> PLACE_BITS) !== 0) {
    settleByWar(state, best >> PLACE_BITS, table);
    emptied = -1;
  } else {
    table.log.taken?.({ seat: state.fighters[best & PLACE_MASK].seat, cards: count, found: 0 });
    payWinner(state, best & PLACE_MASK, count, table);
  }
  if (emptied < 0) dismissLosers(state, table);
  if (state.pickup !== PICKUPS.shuffled) state.cycled = state.cycleWatch.hasCycled(hands, state.battles);
};

function logBattle({ fighters, warPile }: WarState, table: Table<War>): void {
  table.log.battle?.({ laid: fighters.map(({ seat }, place) => ({ seat, card: warPile.ring.at(place) })) });
}

const payWinner = (state: WarState, place: number, cards: number, table: Table<War>): void => {
  const { hands, warPile, pickup } = state;
  const winner = state.fighters[place];
  const hand = hands[place];
  if (pickup === PICKUPS.shuffled) warPile.payShuffled(hand, cards, table.random);
  else if (pickup === PICKUPS['winner-first']) warPile.payWinnerFirst(hands, place, cards);
  else warPile.payInTableOrder(hand, cards);
  winner.won++;
};

function settleByWar(state: WarState, highest: number, table: Table<War>): void {
  const { fighters, warPile, lostAndFound, warring } = state;
  warPile.beginWar(fighters.length);
  let tied = 0;
  for (let place = 0; place < fighters.length; place++) {
    warring[tied] = place;
    tied += Number(valueIn(warPile.ring.cards[place]) === highest);
  }
  for (let depth = 1; tied > 1; depth++) {
    table.log.war?.({ seats: warring.slice(0, tied).map((place) => fighters[place].seat), depth });
    tied = fightWar(state, tied, table);
  }
  if (tied === 0) {
    table.log.lost?.({ cards: warPile.ring.size });
    lostAndFound.takeAll(warPile);
    return;
  }
  const winner = fighters[warring[0]];
  const found = lostAndFound.ring.size;
  table.log.taken?.({ seat: winner.seat, cards: warPile.ring.size, found });
  if (found > 0 && state.pickup === PICKUPS.shuffled) warPile.takeAll(lostAndFound);
  payWinner(state, warring[0], warPile.ring.size, table);
  warPile.ring.clear();
  if (lostAndFound.ring.size > 0) winner.takeAll(lostAndFound);
}

/** Leaves in `warring` those whose battle cards are highest, and returns how many: 0 if none could lay one. */
function fightWar({ settings, fighters, warPile, warring }: WarState, tied: number, table: Table<War>): number {
  let leaders = 0;
  let highest = 0;
  for (let at = 0; at < tied; at++) {
    const place = warring[at];
    const player = fighters[place];
    const { ring: hand, seat } = player;
    const fights = hand.size > (settings.lastCardFights ? 0 : settings.faceDown);
    const faceDown = fights ? Math.min(settings.faceDown, hand.size - 1) : hand.size;
    warPile.layInWar(hand, place, fights ? faceDown + 1 : faceDown);
    if (!fights) {
      table.log.laid?.({ seat, faceDown });
      continue;
    }
    const card = warPile.lastLaid;
    player.ownBattles++;
    table.log.laid?.({ seat, faceDown, card });
    if (valueIn(card) < highest) continue;
    if (valueIn(card) > highest) leaders = 0;
    highest = valueIn(card);
    warring[leaders++] = place;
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
