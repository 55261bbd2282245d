import { abilityOfCopy, initAbilities } from './ability.ts';
import type { Card, Draft } from './book-model.ts';
import type { CardData, CardType } from './content/entries.ts';
import { typeInPlay } from './content/revisions.ts';
import { ENEMY_TYPES } from './content/vocabulary.ts';
import { initCondition, initEffects, initFoe, initSource, siteOf } from './effect.ts';
import { perform, undergo } from './executor.ts';
import { changeGold, gain, lose } from './holdings.ts';
import { has, interned, listOf, NONE, remove } from './lists.ts';
import type { Hero, State } from './model.ts';
import { chargesLeft, discard, takeOffBoard, timerOn } from './piles.ts';
import { noPowers, powersOf } from './powers.ts';
import { endTimer } from './timers.ts';

export const PRIORITY: Readonly<Record<CardType, number>> = {
  event: 1,
  animal: 2,
  monster: 2,
  dragon: 2,
  spirit: 3,
  stranger: 4,
  object: 5,
  magic: 5,
  follower: 5,
  treasure: 5,
  place: 6,
};

const NO_POWERS = noPowers();

/** Every copy of one entry: the deck's first, then the stock's. */
export function initCards(data: CardData, kind: number, firstIndex: number, draft: Draft): Card[] {
  const { name, copies } = data;
  const id = interned(data.id);
  const { merciless } = draft.settings;
  const type = interned(typeInPlay(data, draft.settings));
  const enemyType = ENEMY_TYPES.find((each) => each === type);
  const abilities = initAbilities(data.abilities, data, draft);
  const [drawn, meet] = [initEffects(data.drawn, draft), initEffects(data.meet, draft)];
  const isKey = abilities.some((ability) => ability.data.key);
  const stock = isKey && merciless ? Math.min(1, data.stock) : data.stock;
  const source = initSource('card', name, siteOf(draft, id));
  const [isObject, isFollower] = [type === 'object' || type === 'magic', type === 'follower'];
  const priority = data.priority ?? PRIORITY[type];
  // Battles come before psychic combats, and gold before what may have a price.
  const order = enemyType ? (data.strength === undefined ? 2 : 1) : isObject || isFollower ? 3 : 0;
  return Array.from({ length: copies + stock }, (_, copy) => {
    // What is read most comes first, to share a line of the processor's cache.
    const card: Card = {
      kind,
      foe: undefined,
      isObject,
      isFollower,
      condition: initCondition(data.for),
      price: data.price ?? 0,
      isKey,
      isRaft: abilities.some((ability) => ability.data.raft),
      isCurse: !isObject && !isFollower && enemyType === undefined,
      powers: NO_POWERS,
      id,
      index: firstIndex + copy,
      rank: 4 * priority + order,
      drawn,
      meet,
      source,
      fromStock: copy >= copies,
      charges: data.charges ?? 0,
      stays: data.stays ?? (type === 'stranger' || type === 'place'),
      bribe: data.bribe ?? 0,
      name,
      type,
      priority,
      isMagic: type === 'magic',
      abilities,
      dulledPowers: NO_POWERS,
      liftedBy: interned(data.liftedBy ?? ''),
      data,
    };
    card.source = initSource('card', name, source.site, card);
    card.foe = enemyType && initFoe({ name, strength: data.strength, craft: data.craft, type: enemyType }, card);
    card.abilities = abilities.length === 0 ? NONE : listOf(abilities.map((ability) => abilityOfCopy(ability, card)));
    card.powers = powersOf(card.abilities);
    if (!card.isMagic) card.dulledPowers = powersOf(card.abilities, isObject);
    return card;
  });
}

/** Discards a card from the board or from whoever holds it. */
export function removeCard(game: State, card: Card): void {
  const timer = timerOn(game, card);
  const holder = game.heroes.find((hero) => hero.objects.includes(card) || hero.followers.includes(card));
  if (timer) endTimer(game, timer);
  else if (holder) lose(game, holder, [card]);
  else if (takeOffBoard(game, card)) discard(game, card);
}

export function keepCurse(game: State, hero: Hero, card: Card): void {
  if (remove(game.places[hero.space.index].cards, card)) gain(game, hero, card);
}

export function pickUp(game: State, hero: Hero, card: Card): void {
  game.met.push(card);
  remove(game.places[hero.space.index].cards, card);
  changeGold(game, hero, -card.price, card.name);
  gain(game, hero, card);
  perform(game, card.meet, hero, hero, card.source);
}

/** Meets an event, stranger, treasure or place, which then stays or goes. */
export function use(game: State, hero: Hero, card: Card): void {
  const { cards } = game.places[hero.space.index];
  game.met.push(card);
  game.table.log.met?.({ seat: hero.seat, card: card.id });
  undergo(game, hero, card.meet, card.source);
  if (!has(cards, card) || timerOn(game, card)) return;
  if (card.charges > 0) game.spentCharges.push(card);
  const spent = card.charges > 0 ? chargesLeft(game, card) === 0 : !card.stays;
  if (spent && remove(cards, card)) discard(game, card);
}
