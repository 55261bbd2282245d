import { abilityWith, announceAbility, invoke, TRAIT } from './ability.ts';
import type { Card, Draft, Foe, Region, Space } from './book-model.ts';
import { PRIORITY, pickUp, use } from './card.ts';
import type { SpaceData } from './content/entries.ts';
import { spaceInPlay } from './content/revisions.ts';
import { holds, initEffects, initFoe, initSource, NOWHERE, siteOf } from './effect.ts';
import { perform, undergo } from './executor.ts';
import { fightCreatures } from './fight.ts';
import { changeGold, pickCard } from './holdings.ts';
import { emptyList, has, interned, NONE, remove, truncate } from './lists.ts';
import type { Hero, Place, State } from './model.ts';
import { discard, drawCard, lay, timerOn } from './piles.ts';
import { isPossible } from './possible.ts';
import { completeQuests } from './quest.ts';
import { findSpace } from './region.ts';
import { isHoldable, isInterrupted, mayHold } from './sheet.ts';

export function initSpace(data: SpaceData, index: number, draft: Pick<Draft, 'regions' | 'settings' | 'sites'>): Space {
  const { regions, settings } = draft;
  const { name } = data;
  const { draw, enemyBonus } = spaceInPlay(data, settings);
  const site = siteOf(draft, data.terrain);
  // What a move reads comes first, to share a line of the processor's cache.
  const space: Space = {
    index,
    region: regions.find((region) => region.id === data.region) as Region,
    draw,
    enemyBonus,
    depth: 0,
    solitary: data.solitary ?? false,
    deadMagic: data.deadMagic ?? false,
    needsKey: data.needsKey ?? false,
    meet: NONE,
    site,
    walks: Array.from({ length: 128 }),
    source: initSource('space', name, site),
    id: interned(data.id),
    name,
    data,
    crossings: emptyList(),
    opposite: emptyList(),
    steps: [],
    jumps: undefined,
    stroll: undefined,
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
export function cardsToDraw({ places, dropped }: State, space: Space): number {
  const { cards } = places[space.index];
  let wanted = space.draw - cards.length;
  if (dropped.length > 0) for (let at = 0; at < cards.length; at++) if (has(dropped, cards[at])) wanted++;
  return Math.max(0, wanted);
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

function drawWithForesight(game: State, hero: Hero, count: number): void {
  draw(game, hero, invoke(game, hero, TRAIT.extraDraw) ? count + 1 : count);
  if (game.drawn.length > count) reject(game, hero, pickCard(game, hero, 'reject', game.drawn, false));
  const unwanted = (hero.traits & TRAIT.redraw) === 0 ? undefined : pickCard(game, hero, 'redraw', game.drawn, true);
  if (unwanted && invoke(game, hero, TRAIT.redraw)) {
    reject(game, hero, unwanted);
    draw(game, hero, 1);
  }
}

function topUp(game: State, hero: Hero, count: number): void {
  const { drawn, fresh } = game;
  if ((hero.traits & (TRAIT.extraDraw | TRAIT.redraw)) === 0) draw(game, hero, count);
  else drawWithForesight(game, hero, count);
  const first = fresh.length;
  for (let at = 0; at < drawn.length; at++) {
    lay(game, drawn[at], hero.space);
    fresh.push(drawn[at]);
  }
  truncate(drawn);
  for (let at = first; at < fresh.length; at++) {
    const card = fresh[at];
    // With no site, these rolls are the card's own: neither fate nor an ability bends them.
    if (card.drawn.length > 0) perform(game, card.drawn, hero, hero, initSource('card', card.name, NOWHERE, card));
  }
}

/** Whether the card has anything to do with this visitor. */
function concerns(game: State, hero: Hero, card: Card): boolean {
  if (isHoldable(card)) return mayHold(hero, card) && hero.gold >= card.price && !has(game.dropped, card);
  return holds(card.condition, hero) && timerOn(game, card) === undefined;
}

function nextCards(game: State, hero: Hero, { cards }: Place): Card[] | undefined {
  let next: Card[] | undefined;
  for (let at = 0; at < cards.length; at++) {
    const card = cards[at];
    if (has(game.met, card) || !concerns(game, hero, card)) continue;
    if (next === undefined || card.rank < next[0].rank) next = [card];
    else if (card.rank === next[0].rank) next.push(card);
  }
  return next;
}

function meetTogether(game: State, hero: Hero, cards: readonly Card[]): void {
  const first = cards[0];
  if (first.foe) {
    const foes = [first.foe];
    for (let at = 0; at < cards.length; at++) {
      if (at > 0) foes.push(cards[at].foe as Foe);
      game.met.push(cards[at]);
      game.table.log.met?.({ seat: hero.seat, card: cards[at].id });
    }
    fightCreatures(game, hero, foes);
  } else if (isHoldable(first)) {
    const card = pickCard(game, hero, 'take', cards, true);
    if (card) pickUp(game, hero, card);
    else for (let at = 0; at < cards.length; at++) game.met.push(cards[at]);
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
  if (space.meet !== NONE && !isInterrupted(game)) undergo(game, hero, space.meet, space.source);
}

function springTraps(game: State, hero: Hero): void {
  const { space } = hero;
  for (const { effect, name } of game.timers.filter((timer) => timer.kind === 'trap' && timer.space === space)) {
    if (!invoke(game, hero, TRAIT.spellProof)) perform(game, effect.next, hero, hero, initSource('spell', name));
  }
}

/** What happens on landing, whether the character goes on to encounter the space or a rival. */
export function arrive(game: State, hero: Hero): void {
  const { space } = hero;
  if (game.timers.length > 0) springTraps(game, hero);
  const gift = abilityWith(hero, TRAIT.onLanding, space.site);
  if (gift === undefined || isInterrupted(game) || !isPossible(game, gift.onLanding, hero, hero, gift.source)) return;
  announceAbility(game, hero, gift);
  perform(game, gift.onLanding, hero, hero, gift.source);
}
