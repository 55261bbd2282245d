import type { Choice } from '../../../engine/decision.ts';
import type { Cast } from '../../../engine/types.ts';
import { chargeInterest, handDeeds, interestOn } from '../debts.ts';
import { handPasses } from '../decks.ts';
import type { Player } from '../player.ts';
import type { Settings } from '../setup/settings.ts';
import type { Deed } from '../spaces/deed.ts';
import type { State } from '../state.ts';
import type { Hoarding, HoardingTable, MenuAnswer, Terms, TradeOffer } from '../types.ts';
import { money } from '../words.ts';
import { Move, type Next } from './move.ts';

export const NO_TERMS: Terms = { giveDeeds: [], giveCash: 0, givePasses: 0, takeDeeds: [], takeCash: 0, takePasses: 0 };

/** The same trade, as the other side sees it. */
export function reversed({ giveDeeds, giveCash, givePasses, takeDeeds, takeCash, takePasses }: Terms): Terms {
  return {
    giveDeeds: takeDeeds,
    giveCash: takeCash,
    givePasses: takePasses,
    takeDeeds: giveDeeds,
    takeCash: giveCash,
    takePasses: givePasses,
  };
}

export function tradableDeeds(player: Player, state: State): Deed[] {
  return player.deeds.filter((deed) => !state.hasBuildings(deed.group));
}

function givingFault(giver: Player, terms: Terms, who: string, state: State): string | undefined {
  const { giveDeeds, giveCash, givePasses } = terms;
  if (giveCash > giver.cash) return `${who} have only ${money(giver.cash)}.`;
  if (givePasses > giver.passes.length) return `${who} do not have that many jail passes.`;
  if (new Set(giveDeeds).size < giveDeeds.length) return 'A deed is named twice.';
  for (const space of giveDeeds) {
    if (state.owners[space] !== giver.seat) return `${who} do not own ${state.board.spaces[space]?.name ?? 'that'}.`;
    const { name, group } = state.board.deedAt[space];
    if (state.hasBuildings(group)) return `${name} cannot be traded while its set has buildings.`;
  }
  return undefined;
}

/** Why one player may not offer these terms to another. */
export function termsFault(from: Player, to: Player, terms: Terms, state: State): string | undefined {
  const { giveDeeds, giveCash, givePasses, takeDeeds, takeCash, takePasses } = terms;
  if (giveDeeds.length + takeDeeds.length + givePasses + takePasses === 0 && giveCash === takeCash) {
    return 'Nothing would change hands.';
  }
  return givingFault(from, terms, 'You', state) ?? givingFault(to, reversed(terms), 'They', state);
}

function exchange({ from, to, terms }: TradeOffer, state: State, table: HoardingTable): void {
  const giver = state.players[from];
  const taker = state.players[to];
  const { giveDeeds: given, takeDeeds: taken } = terms;
  giver.cash += terms.takeCash - terms.giveCash;
  taker.cash += terms.giveCash - terms.takeCash;
  handDeeds(given, taker, state);
  handDeeds(taken, giver, state);
  handPasses(giver, taker, terms.givePasses);
  handPasses(taker, giver, terms.takePasses);
  chargeInterest(giver, interestOn(taken, state), state, table);
  chargeInterest(taker, interestOn(given, state), state, table);
}

/** Passes offers to and fro, and returns the one that is accepted. */
function haggle(opening: TradeOffer, state: State, table: HoardingTable): TradeOffer | undefined {
  for (let offer = opening; ; ) {
    table.step();
    state.trade = offer;
    table.log.offered?.(offer);
    const reply = table.ask.reply(offer.to, offer);
    state.trade = undefined;
    if (reply === 'accept') return offer;
    if (reply === 'refuse') {
      table.log.refused?.(offer);
      return undefined;
    }
    offer = { from: offer.to, to: offer.from, terms: reply, counters: offer.counters + 1 };
  }
}

class Trade extends Move {
  readonly label = 'Offer a trade';

  override inRules({ trading }: Settings): boolean {
    return trading;
  }

  choices(player: Player, state: State, { names }: Cast<Hoarding>): Choice<MenuAnswer>[] {
    return state.players
      .filter((other) => other.inGame && other !== player)
      .map(({ seat }) => ({ label: `Trade with ${names[seat]}`, answer: { trade: seat } }));
  }

  override objection(_player: Player, { settings }: State): string {
    return this.inRules(settings)
      ? 'Trade with another player who is still in the game.'
      : 'These rules have no trading.';
  }

  perform({ seat: from }: Player, state: State, table: HoardingTable, to: number): Next {
    const terms = table.ask.propose(from, { to });
    const deal = terms === null ? undefined : haggle({ from, to, terms, counters: 0 }, state, table);
    const earlier = state.refusal(from, to);
    state.refusals = state.refusals.filter((refusal) => refusal !== earlier);
    if (deal === undefined) {
      state.refusals = [...state.refusals, { from, to, times: (earlier?.times ?? 0) + 1, round: state.rounds }];
    } else {
      table.log.traded?.(deal);
      exchange(deal, state, table);
    }
    return 'menu';
  }
}

export const TRADE = new Trade();
