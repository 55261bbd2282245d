import { abilityWith, announceAbility, invoke, TRAIT } from './ability.ts';
import { PRIORITY, pickUp, use } from './card.ts';
import type { SpaceData } from './content/entries.ts';
import type { Settings } from './content/settings.ts';
import { holds, initEffects, initFoe, initSource, NO_EFFECTS } from './effect.ts';
import { perform, undergo } from './executor.ts';
import { fightCreatures } from './fight.ts';
import { changeGold, pickCard } from './holdings.ts';
import type { Card, Draft, Foe, Hero, Place, Region, Space, State } from './model.ts';
import { discard, drawCard, remove, timerOn } from './piles.ts';
import { isPossible } from './possible.ts';
import { completeQuests } from './quest.ts';
import { findSpace } from './region.ts';
import { isInterrupted, mayHold } from './sheet.ts';

export function initSpace(data: SpaceData, index: number, regions: readonly Region[], settings: Settings): Space {
  const { id, name, terrain, draw, enemyBonus = 0 } = data;
  const space: Space = {
    index,
    id,
    name,
    data,
    terrain,
    region: regions.find((region) => region.id === data.region) as Region,
    source: initSource('space', name, terrain),
    draw: settings.revisedBoard ? draw : (data.classicDraw ?? draw),
    enemyBonus: settings.revisedBoard ? enemyBonus : (data.classicEnemyBonus ?? enemyBonus),
    deadMagic: data.deadMagic ?? false,
    needsKey: data.needsKey ?? false,
    solitary: data.solitary ?? false,
    depth: 0,
    meet: NO_EFFECTS,
    crossings: [],
    opposite: [],
    steps: [],
    walks: Array.from({ length: 128 }),
  };
  space.region.spaces.push(space);
  return space;
}

/** The part of `initSpace` that needs all the other spaces to exist. */
export function linkSpace(from: Space, draft: Draft): void {
  const { meet, crossings = [], opposite = [] } = from.data;
  from.meet = initEffects(meet, draft);
  for (const { to, guard, lock = false, river = false } of crossings) {
    from.crossings.push({ from, to: findSpace(draft, to), guard: guard && initFoe(guard), lock, river });
  }
  for (const other of opposite.map((id) => findSpace(draft, id))) {
    if (!from.opposite.includes(other)) from.opposite.push(other);
    if (!other.opposite.includes(from)) other.opposite.push(from);
  }
}

/** How many cards a landing would draw. What was dropped this turn does not count. */
export function cardsToDraw(game: State, space: Space): number {
  const { cards } = game.places[space.index];
  const lying = game.dropped.length === 0 ? cards.length : cards.filter((card) => !game.dropped.includes(card)).length;
  return Math.max(0, space.draw - lying);
}

function draw(game: State, hero: Hero, count: number): void {
  for (let left = count; left > 0; left--) {
    const card = drawCard(game);
    if (card === undefined) return;
    game.drawn.push(card);
    game.table.log.drew?.({ seat: hero.seat, card: card.id, space: hero.space.id });
  }
}

function reject(game: State, hero: Hero, card: Card | undefined): void {
  if (card === undefined) return;
  remove(game.drawn, card);
  discard(game, card);
  game.table.log.removed?.({ seat: hero.seat, name: card.name, how: 'rejected' });
}

function topUp(game: State, hero: Hero, count: number): void {
  const { cards } = game.places[hero.space.index];
  draw(game, hero, invoke(game, hero, TRAIT.extraDraw) ? count + 1 : count);
  if (game.drawn.length > count) reject(game, hero, pickCard(game, hero, 'reject', game.drawn, false));
  const unwanted = (hero.traits & TRAIT.redraw) === 0 ? undefined : pickCard(game, hero, 'redraw', game.drawn, true);
  if (unwanted && invoke(game, hero, TRAIT.redraw)) {
    reject(game, hero, unwanted);
    draw(game, hero, 1);
  }
  const { drawn } = game;
  game.drawn = [];
  for (const card of drawn) {
    cards.push(card);
    game.fresh.push(card);
  }
  // With no site, these rolls are the card's own: neither fate nor an ability bends them.
  for (const card of drawn)
    if (card.drawn.length > 0) perform(game, card.drawn, hero, hero, initSource('card', card.name, '', card));
}

export function isHoldable(card: Card): boolean {
  return card.isObject || card.isFollower;
}

/** Whether the card has anything to do with this visitor. */
export function concerns(game: State, hero: Hero, card: Card): boolean {
  if (isHoldable(card)) return mayHold(hero, card) && hero.gold >= card.price && !game.dropped.includes(card);
  return holds(card.condition, hero) && timerOn(game, card) === undefined;
}

/** Cards of one rank are met together, or in the order that the player picks. Gold comes first, to pay a price with. */
function rankOf(card: Card): number {
  if (card.foe) return 4 * card.priority + (card.foe.psychic ? 2 : 1);
  return 4 * card.priority + (isHoldable(card) ? 3 : 0);
}

function nextCards(game: State, hero: Hero, { cards }: Place): Card[] | undefined {
  let next: Card[] | undefined;
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at];
    if (game.met.includes(card) || !concerns(game, hero, card)) continue;
    if (next === undefined || rankOf(card) < rankOf(next[0])) next = [card];
    else if (rankOf(card) === rankOf(next[0])) next.push(card);
  }
  return next;
}

function meetTogether(game: State, hero: Hero, cards: readonly Card[]): void {
  const first = cards[0];
  if (first.foe) {
    for (const card of cards) {
      game.met.push(card);
      game.table.log.met?.({ seat: hero.seat, card: card.id });
    }
    fightCreatures(
      game,
      hero,
      cards.map((card) => card.foe as Foe),
    );
  } else if (isHoldable(first)) {
    const card = pickCard(game, hero, 'take', cards, true);
    if (card) pickUp(game, hero, card);
    else game.met.push(...cards);
  } else {
    const inOrder = cards.length === 1 || first.type === 'treasure';
    use(game, hero, inOrder ? first : (pickCard(game, hero, 'order', cards, false) as Card));
  }
}

function meetCards(game: State, hero: Hero, place: Place): void {
  while (!isInterrupted(game)) {
    game.table.step();
    const cards = nextCards(game, hero, place);
    if (place.gold > 0 && (cards === undefined || cards[0].priority >= PRIORITY.treasure)) {
      changeGold(game, hero, place.gold, hero.space.name);
      place.gold = 0;
    } else if (cards) meetTogether(game, hero, cards);
    else return;
    completeQuests(game);
  }
}

/** Draws, meets the cards in order of priority, and last of all whatever is printed on the space. */
export function encounter(game: State, hero: Hero): void {
  const { space } = hero;
  const place = game.places[space.index];
  const count = cardsToDraw(game, space);
  if (count > 0) topUp(game, hero, count);
  if (place.cards.length > 0 || place.gold > 0) meetCards(game, hero, place);
  if (!isInterrupted(game)) undergo(game, hero, space.meet, space.source);
}

/** What happens on landing, whether the character goes on to encounter the space or a rival. */
export function arrive(game: State, hero: Hero): void {
  const { space } = hero;
  if (game.timers.length > 0) {
    for (const { effect, name } of game.timers.filter((timer) => timer.kind === 'trap' && timer.space === space)) {
      if (!invoke(game, hero, TRAIT.spellProof)) perform(game, effect.next, hero, hero, initSource('spell', name));
    }
  }
  const gift = abilityWith(hero, TRAIT.onLanding, space.terrain);
  if (gift === undefined || isInterrupted(game) || !isPossible(game, gift.onLanding, hero, hero, gift.source)) return;
  announceAbility(game, hero, gift);
  perform(game, gift.onLanding, hero, hero, gift.source);
}
