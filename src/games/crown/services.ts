import { abilityWith, announceAbility, invoke, TRAIT } from './ability.ts';
import type { Card, Effect, Source, Spell, Ware } from './book-model.ts';
import {
  changeFate,
  changeGold,
  changeLives,
  gain,
  hold,
  lose,
  pickCard,
  pickSpell,
  release,
  settle,
  tell,
  transfer,
} from './holdings.ts';
import { emptyList, remove, withId } from './lists.ts';
import type { Hero, State } from './model.ts';
import { distinctIds, gainSpell } from './piles.ts';
import { freeHealing, stealable, stockedFor } from './possible.ts';
import { belongingOf, belongings, heroesFrom, spentFate, wounds } from './sheet.ts';
import type { Spoil, Trade } from './types.ts';

// The effects in which gold and goods change hands.

/** Asks how many of them the character pays for, and takes the gold. */
function buyUpTo(
  game: State,
  hero: Hero,
  purpose: 'lives' | 'fate',
  wanted: number,
  price: number,
  cause: string,
): number {
  const most = price === 0 ? wanted : Math.min(wanted, Math.floor(hero.gold / price));
  if (price === 0 || most === 0) return most;
  const bought = game.table.ask.amount(hero.seat, { purpose, most, price });
  changeGold(game, hero, -bought * price, cause);
  return bought;
}

export function heal(game: State, { amount, price }: Effect, hero: Hero, source: Source): void {
  const wanted = Math.min(amount, wounds(hero));
  const free = price > 0 ? Math.min(wanted, freeHealing(hero, source.site)) : 0;
  if (free > 0) invoke(game, hero, TRAIT.freeHealing, source.site);
  changeLives(game, hero, free, source.name);
  changeLives(game, hero, buyUpTo(game, hero, 'lives', wanted - free, price, source.name), source.name);
}

export function restoreFate(game: State, { amount, price }: Effect, hero: Hero, { name }: Source): void {
  changeFate(game, hero, buyUpTo(game, hero, 'fate', Math.min(amount, spentFate(hero)), price, name), name);
}

function waresFor(game: State, { wares }: Effect, hero: Hero, free: boolean): Ware[] {
  const open = emptyList<Ware>();
  // The cheapest come first.
  for (let at = 0; at < wares.length && (free || wares[at].price <= hero.gold); at++) {
    const { card } = wares[at];
    if (stockedFor(game, hero, card)) open.push(free ? { card, price: 0 } : wares[at]);
  }
  return open;
}

export function shop(game: State, effect: Effect, hero: Hero, source: Source): void {
  let sleight = abilityWith(hero, TRAIT.shoplift, source.site);
  for (;;) {
    game.table.step();
    const wares = waresFor(game, effect, hero, sleight !== undefined);
    if (wares.length === 0) return;
    const id = game.table.ask.buy(hero.seat, { source: source.name, wares });
    if (id === null) return;
    const card = withId(game.stock, id) as Card;
    if (sleight) announceAbility(game, hero, sleight);
    sleight = undefined;
    changeGold(game, hero, -(wares.find((ware) => ware.card === id)?.price ?? 0), source.name);
    remove(game.stock, card);
    gain(game, hero, card);
  }
}

export function sell(game: State, hero: Hero, price: number, source: Source): void {
  for (;;) {
    const card = pickCard(game, hero, 'sell', hero.objects, true, price);
    if (card === undefined) return;
    lose(game, hero, [card]);
    changeGold(game, hero, price, source.name);
  }
}

export const LIFE: Spoil = { take: 'life' };
const GOLD: Spoil = { take: 'gold' };

export function addSpoils(into: Spoil[], cards: readonly Card[], gold: boolean): Spoil[] {
  const ids = distinctIds(cards);
  for (let at = 0; at < ids.length; at++) into.push({ take: 'card', card: ids[at] });
  if (gold) into.push(GOLD);
  return into;
}

/** Takes the gold or card that the taker picks. Returns true if it picks a life, which the caller must take. */
export function despoil(game: State, taker: Hero, victim: Hero, options: readonly Spoil[], cause: string): boolean {
  const spoil = options.length === 1 ? options[0] : game.table.ask.spoil(taker.seat, { victim: victim.seat, options });
  if (spoil.take === 'card') transfer(game, victim, taker, belongingOf(victim, spoil.card));
  if (spoil.take === 'gold') {
    changeGold(game, victim, -1, cause);
    changeGold(game, taker, 1, cause);
  }
  return spoil.take === 'life';
}

export function steal(game: State, effect: Effect, victim: Hero, thief: Hero, source: Source): void {
  if (victim === thief || thief.status !== 'playing') return;
  const options = addSpoils(emptyList(), stealable(effect, victim, thief), victim.gold > 0 && effect.loot.gold);
  if (options.length > 0) despoil(game, thief, victim, options, source.name);
}

/** Moves the spells picked to the end of the hand. Held anywhere else, they would escape a redeal. */
function setAsideSpells(game: State, hero: Hero, count: number): void {
  for (let picked = 0; picked < count; picked++) {
    const spell = pickSpell(game, hero, 'trade', hero.spells.length - picked);
    remove(hero.spells, spell);
    hero.spells.push(spell);
  }
}

function exchange(game: State, hero: Hero, partner: Hero, terms: Trade): void {
  const handOver = (from: Hero, to: Hero, gold: number, cards: readonly Card[], spells: readonly Spell[]): void => {
    changeGold(game, from, -gold, 'Trade');
    changeGold(game, to, gold, 'Trade');
    for (const card of cards) if (release(from, card)) hold(game, to, card, from);
    for (const spell of spells) gainSpell(game, to, spell);
  };
  const cardsOf = (from: Hero, ids: readonly string[]): Card[] => ids.map((id) => withId(belongings(from), id) as Card);
  const [given, taken] = [cardsOf(hero, terms.giveCards), cardsOf(partner, terms.takeCards)];
  setAsideSpells(game, hero, terms.giveSpells);
  setAsideSpells(game, partner, terms.takeSpells);
  const taught = hero.spells.splice(hero.spells.length - terms.giveSpells);
  const learned = partner.spells.splice(partner.spells.length - terms.takeSpells);
  handOver(hero, partner, terms.giveGold, given, taught);
  handOver(partner, hero, terms.takeGold, taken, learned);
  settle(game, hero);
  settle(game, partner);
}

/** One offer, accepted or refused. */
export function trade(game: State, hero: Hero): void {
  const { ask } = game.table;
  const options = heroesFrom(game, hero).flatMap(({ seat }) => (seat === hero.seat ? [] : [seat]));
  const seat = options.length === 0 ? null : ask.partner(hero.seat, { options });
  const offer = seat === null ? null : ask.trade(hero.seat, { partner: seat });
  if (seat === null || offer === null) return;
  const terms = { ...offer, partner: seat };
  if (ask.accept(seat, { from: hero.seat, trade: terms })) {
    game.table.log.traded?.({ seat: hero.seat, trade: terms });
    exchange(game, hero, game.heroes[seat], terms);
  } else tell(game, game.heroes[seat], 'refused');
}
