import type { Question } from '../../../engine/types.ts';
import type { Card } from '../book-model.ts';
import { withId } from '../lists.ts';
import type { Hero } from '../model.ts';
import { NO_TRADE, tradeable } from '../offers/trade.ts';
import { belongingOf } from '../sheet.ts';
import type { Crown, Spoil, Trade } from '../types.ts';
import { bestAbove } from './best.ts';
import type { Judge } from './judge.ts';
import { lifeWorth, SPELL } from './judge.ts';
import { gainWorth, heldWorth } from './kit.ts';
import { takingLife } from './rivals.ts';
import { meetingWorth } from './worth.ts';

// Taking, keeping and trading cards.

/** Of a slot kept free: a card worth less is left lying. */
const CLUTTER = 0.05;

/** How much the bot wants to name this card. Above 0 is better than naming none. */
function namingWorth(judge: Judge, { purpose, amount }: Question<Crown, 'card'>, id: string): number {
  const { game, hero } = judge;
  if (purpose === 'take' || purpose === 'order')
    return meetingWorth(judge, withId(game.places[hero.space.index].cards, id) as Card) - CLUTTER;
  if (purpose === 'reject' || purpose === 'redraw') return 0.2 - meetingWorth(judge, withId(game.drawn, id) as Card);
  if (purpose === 'raise' || purpose === 'loot') {
    const card = game.book.cardById.get(id) as Card;
    if (purpose === 'loot') return gainWorth(judge, card) - CLUTTER;
    return hero.followers.some(({ foe }) => foe) ? -1 : (card.foe?.value ?? 0) - 3.5;
  }
  const card = belongingOf(hero, id);
  if (purpose === 'sell') return amount * judge.gold - heldWorth(judge, card);
  const spared = purpose === 'sacrifice' ? lifeWorth(game, hero, Math.max(1, hero.lives - amount + 1)) + 0.5 : 0;
  return spared - heldWorth(judge, card);
}

export function nameCard(judge: Judge, question: Question<Crown, 'card'>): string | null {
  const bar = question.optional ? 0 : Number.NEGATIVE_INFINITY;
  return bestAbove(question.options, bar, (id) => namingWorth(judge, question, id));
}

export function pickWare(judge: Judge, { wares }: Question<Crown, 'buy'>): string | null {
  const { cardById } = judge.game.book;
  const gold = judge.gold;
  return (
    bestAbove(wares, 0.03, ({ card, price }) => gainWorth(judge, cardById.get(card) as Card) - price * gold)?.card ??
    null
  );
}

export function spoilWorth(judge: Judge, rival: Hero, spoil: Spoil): number {
  if (spoil.take !== 'card') return spoil.take === 'gold' ? judge.gold : takingLife(judge, rival);
  const card = belongingOf(rival, spoil.card);
  return (
    gainWorth(judge, card) + (rival.space.depth > 0 ? heldWorth(judge.other(rival), card) : card.isKey ? 0.7 : 0.2)
  );
}

type Terms = Omit<Trade, 'partner'>;

function tradeWorth(judge: Judge, other: Hero, terms: Terms): number {
  const gained = terms.takeCards.reduce((worth, id) => worth + gainWorth(judge, belongingOf(other, id)), 0);
  const given = terms.giveCards.reduce((worth, id) => worth + heldWorth(judge, belongingOf(judge.hero, id)), 0);
  const gold = (terms.takeGold - terms.giveGold) * judge.gold;
  return gained - given + gold + (terms.takeSpells - terms.giveSpells) * SPELL;
}

/** Whether the character gains by terms that another offers it. */
export function welcomes(judge: Judge, other: Hero, terms: Terms): boolean {
  const turnedRound = {
    giveGold: terms.takeGold,
    giveCards: terms.takeCards,
    giveSpells: terms.takeSpells,
    takeGold: terms.giveGold,
    takeCards: terms.giveCards,
    takeSpells: terms.giveSpells,
  };
  return tradeWorth(judge, other, turnedRound) > 0.1;
}

/** The purchase that suits the bot best, among those that suit the seller too. */
export function bestPurchase(judge: Judge, seller: Judge): Terms | null {
  const { hero } = judge;
  const prices = [1, 2, 3].filter((price) => price <= hero.gold);
  const offers = tradeable(seller.hero, hero).cards.flatMap((id) =>
    prices.map((giveGold) => ({ ...NO_TRADE, giveGold, takeCards: [id] })),
  );
  const welcome = offers.filter((offer) => welcomes(seller, hero, offer));
  return bestAbove(welcome, 0.1, (offer) => tradeWorth(judge, seller.hero, offer));
}
