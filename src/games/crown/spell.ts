import { TRAIT } from './ability.ts';
import type { Card, Draft, Foe, Space, Spell } from './book-model.ts';
import type { SpellData } from './content/entries.ts';
import { initEffects, initSource } from './effect.ts';
import { perform } from './executor.ts';
import { settleSpells } from './holdings.ts';
import { interned, NONE, remove, withId } from './lists.ts';
import type { Casting, Hero, Loss, State } from './model.ts';
import type { Moment } from './moments.ts';
import { MOMENTS, WINDOW_BIT } from './moments.ts';
import { isPossible } from './possible.ts';
import { findSpace } from './region.ts';
import { firstSeatOf, isActive, isDecided, refreshWindows } from './sheet.ts';
import type { CastAction, CastView, Target } from './types.ts';

export function initSpell(data: SpellData, index: number, draft: Draft): Spell {
  const { name, target } = data;
  const effects = initEffects(data.do, draft);
  const windows = data.when.reduce((bits, window) => bits | WINDOW_BIT[window], 0);
  return {
    index,
    id: interned(data.id),
    name,
    data,
    windows,
    target: interned(target),
    atHeroes: target === 'character' || target === 'rival' || target === 'actor',
    verb: effects.length === 1 ? effects[0].verb : undefined,
    effects,
    source: initSource('spell', name),
  };
}

export function aim(
  caster: Hero,
  spell: Spell | undefined,
  hero?: Hero,
  space?: Space,
  card?: Card,
  foe?: Foe,
): Casting {
  return { caster, spell, hero, space, card, foe, cancelled: false };
}

export function isInFight({ fight }: State, hero: Hero): boolean {
  return fight !== undefined && (fight.attacker.hero === hero || fight.defender?.hero === hero);
}

export function canReach(game: State, caster: Hero, spell: Spell, hero: Hero): boolean {
  if (hero.status !== 'playing' || (hero.traits & TRAIT.spellProof) !== 0) return false;
  if (hero === caster && spell.target !== 'character') return false;
  if (spell.target === 'actor' && !isActive(game, hero) && !isInFight(game, hero)) return false;
  return isPossible(game, spell.effects, hero, caster, spell.source);
}

export function canDestroy(card: Card, space: Space): boolean {
  return !card.fromStock && (card.foe === undefined || space.region.open);
}

/** The creatures that a spell for characters can be cast on too. */
export function foesInReach({ fight }: State, { target, effects }: Spell): readonly Foe[] {
  if (target !== 'actor' || !fight?.attacker.hero.space.region.open) return NONE;
  return effects.some(({ verb }) => verb === 'freeze') ? fight.foes : NONE;
}

export function isVacant({ places }: State, space: Space): boolean {
  return space.region.open && places[space.index].seats === 0;
}

/** Adds the uses of a spell that is aimed at a card or a space, until `into` holds `most`. */
function addBoardAims(game: State, caster: Hero, spell: Spell, into: Casting[], most: number): Casting[] {
  const { spaces } = game.book;
  for (let at = 0; at < spaces.length && into.length < most; at++) {
    const space = spaces[at];
    const { cards } = game.places[at];
    if (spell.target === 'space' && isVacant(game, space)) into.push(aim(caster, spell, undefined, space));
    if (spell.target === 'space' || cards.length === 0) continue;
    for (const card of cards) {
      if (canDestroy(card, space) && targetCard(cards, card.id) === card)
        into.push(aim(caster, spell, undefined, space, card));
    }
  }
  return into;
}

/** Of equal cards, the one that a spell takes. */
function targetCard(cards: readonly Card[], id: string | undefined): Card | undefined {
  for (let at = 0; at < cards.length; at++) if (cards[at].id === id && !cards[at].fromStock) return cards[at];
  return undefined;
}

/** Each use of the spell that would do something. */
function aimsOf(game: State, caster: Hero, spell: Spell): Casting[] {
  if (spell.atHeroes) {
    return [
      ...game.heroes.filter((hero) => canReach(game, caster, spell, hero)).map((hero) => aim(caster, spell, hero)),
      ...foesInReach(game, spell).map((foe) => aim(caster, spell, undefined, undefined, undefined, foe)),
    ];
  }
  if (!isPossible(game, spell.effects, caster, caster, spell.source)) return [];
  return spell.target === 'self' ? [aim(caster, spell)] : addBoardAims(game, caster, spell, [], Infinity);
}

export function mayCast(hero: Hero, windows: number): boolean {
  return (hero.windows & windows) !== 0 && hero.casts > 0 && !hero.frozen;
}

/** Every use of the character's spells that would do something now. */
export function castings(game: State, hero: Hero, windows: number): Casting[] {
  const fitting = [...new Set(hero.spells)].filter((spell) => (spell.windows & windows) !== 0);
  return mayCast(hero, windows) ? fitting.flatMap((spell) => aimsOf(game, hero, spell)) : [];
}

export function windowsAt(game: State, hero: Hero, { own, others }: Moment): number {
  return isActive(game, hero) ? own : others;
}

function targetOf(game: State, { hero, space, card, foe }: Casting): Target {
  return { seat: hero?.seat, space: space?.id, card: card?.id, foe: foe && game.fight?.foes.indexOf(foe) };
}

export function actionFor(game: State, casting: Casting): CastAction {
  const { seat, space, card, foe } = targetOf(game, casting);
  return { do: 'cast', spell: casting.spell?.id ?? '', seat, space, card, foe };
}

export function viewCasting(game: State, casting: Casting): CastView {
  return { caster: casting.caster.seat, spell: casting.spell?.id ?? null, ...targetOf(game, casting) };
}

/** Shows a spell, or the Command, and lets the others reply. Returns whether it goes ahead. */
export function announce(game: State, casting: Casting): boolean {
  game.table.log.cast?.(viewCasting(game, casting));
  game.casting.push(casting);
  openWindow(game, MOMENTS.reply);
  game.casting.pop();
  if (casting.cancelled) game.table.log.countered?.(viewCasting(game, casting));
  return !casting.cancelled;
}

/** Casts a spell from the hand, resolves it and discards it. */
export function use(game: State, caster: Hero, action: CastAction): void {
  const spell = withId(caster.spells, action.spell) as Spell;
  const space = action.space === undefined ? undefined : findSpace(game.book, action.space);
  const card = space && targetCard(game.places[space.index].cards, action.card);
  const hero = action.seat === undefined ? undefined : game.heroes[action.seat];
  const casting = aim(
    caster,
    spell,
    hero,
    space,
    card,
    action.foe === undefined ? undefined : game.fight?.foes[action.foe],
  );
  game.table.step();
  game.table.reveal();
  game.stirred = true;
  caster.casts--;
  remove(caster.spells, spell);
  refreshWindows(game, caster);
  settleSpells(game, caster);
  const timers = game.timers.length;
  if (announce(game, casting)) {
    const outer = game.resolving;
    game.resolving = casting;
    perform(game, spell.effects, hero ?? caster, caster, spell.source);
    game.resolving = outer;
  }
  const timer = game.timers.at(timers);
  if (timer?.kind === 'trap' && timer.spell === undefined) timer.spell = spell;
  else game.spellDiscards.push(spell.index);
}

/** Whether this character itself is at stake. */
function isConcerned(game: State, hero: Hero, moment: Moment): boolean {
  if (moment === MOMENTS.reply) {
    const { casting } = game;
    const top = casting[casting.length - 1];
    return top.hero === hero || (top.spell === undefined && !top.hero) || casting.at(-2)?.caster === hero;
  }
  if (moment === MOMENTS.loss) return game.loss?.hero === hero;
  return moment === MOMENTS.approached || (moment === MOMENTS.fight && isInFight(game, hero));
}

function wouldBeAsked(game: State, hero: Hero, windows: number, moment: Moment): boolean {
  const { attention } = hero;
  if (attention === 'quiet' || (attention === 'watch' && !isConcerned(game, hero, moment))) return false;
  // The blow that has left one player standing may be about to fall on that one too.
  return mayCast(hero, windows) && hasUse(game, hero, windows, moment) && (game.loss !== undefined || !isDecided(game));
}

function askToCast(game: State, hero: Hero, windows: number, moment: Moment): boolean {
  game.stirred = true;
  const answer = game.table.ask.spell(hero.seat, moment.question);
  const doing = answer.do;
  if (doing === 'cast') use(game, hero, answer);
  else if (doing !== 'pass') hero.attention = doing;
  else if (hero.attention === 'all' && (windows & WINDOW_BIT.any) !== 0 && !isActive(game, hero))
    hero.attention = 'passed';
  return doing === 'cast';
}

/** Asks one player for as long as it casts, and holds a spell that can do something. Returns whether it cast. */
export function offerSpells(game: State, hero: Hero, moment: Moment): boolean {
  const windows = windowsAt(game, hero, moment);
  let cast = false;
  while (wouldBeAsked(game, hero, windows, moment) && askToCast(game, hero, windows, moment)) cast = true;
  return cast;
}

function fightersOf({ fight }: State): number {
  return fight === undefined
    ? 0
    : (1 << fight.attacker.hero.seat) | (fight.defender ? 1 << fight.defender.hero.seat : 0);
}

/**
 * The seats on which an any-time spell is a reason to stop the game. Its other uses can wait for the caster's own turn.
 */
function timelyTargets(game: State, caster: Hero, { verb }: Spell, moment: Moment): number {
  const own = 1 << caster.seat;
  const fighters = fightersOf(game);
  const atStake = moment === MOMENTS.moved ? fighters | (1 << game.active) : fighters;
  const anyone = caster.attention === 'passed' ? atStake : (1 << game.heroes.length) - 1;
  if (verb !== 'heal') return verb === 'lose' ? anyone & ~own : anyone;
  let targets = own & (caster.lives === 1 ? anyone : atStake);
  for (let seats = fighters; seats !== 0; seats &= seats - 1)
    if (game.heroes[firstSeatOf(seats)].lives === 1) targets |= seats & -seats;
  return targets;
}

/** Whether `aimsOf` would find any on these seats. A use on no character counts as one on the caster. */
function hasAim(game: State, caster: Hero, spell: Spell, targets: number): boolean {
  const atHeroes = spell.atHeroes;
  for (let seats = atHeroes ? targets : 0; seats !== 0; seats &= seats - 1) {
    if (canReach(game, caster, spell, game.heroes[firstSeatOf(seats)])) return true;
  }
  if ((targets & (1 << caster.seat)) === 0) return false;
  if (atHeroes) return foesInReach(game, spell).length > 0;
  if (!isPossible(game, spell.effects, caster, caster, spell.source)) return false;
  return spell.target === 'self' || addBoardAims(game, caster, spell, [], 1).length > 0;
}

function hasUse(game: State, hero: Hero, windows: number, moment: Moment): boolean {
  const { spells } = hero;
  for (let at = 0; at < spells.length; at++) {
    const fitting = spells[at].windows & windows;
    if (fitting === 0) continue;
    const targets =
      fitting === WINDOW_BIT.any ? timelyTargets(game, hero, spells[at], moment) : (1 << game.heroes.length) - 1;
    if (targets !== 0 && hasAim(game, hero, spells[at], targets)) return true;
  }
  return false;
}

function askRound(game: State, moment: Moment): boolean {
  const { heroes, holders, active } = game;
  let cast = false;
  // Twice round in one set of bits, so that the lowest not yet asked is the next from the active seat.
  let unasked = ((1 << heroes.length) - 1) << active;
  for (;;) {
    const seats = holders[moment.index];
    const waiting = (seats | (seats << heroes.length)) & unasked;
    if (waiting === 0) return cast;
    const next = firstSeatOf(waiting);
    unasked &= -2 << next;
    if (offerSpells(game, heroes[next < heroes.length ? next : next - heroes.length], moment)) cast = true;
  }
}

/** Asks the active player first, then the rest in seat order. Returns whether anyone cast. */
export function openWindow(game: State, moment: Moment): boolean {
  return game.holders[moment.index] !== 0 && askRound(game, moment);
}

/** Whether a spell stops the loss of a life, a follower or, with no character, the creatures just beaten. */
export function isSaved(game: State, hero: Hero | undefined, follower: Card | undefined): boolean {
  if (game.holders[MOMENTS.loss.index] === 0) return false;
  const outer = game.loss;
  const loss: Loss = { hero, follower, saved: false };
  game.loss = loss;
  openWindow(game, MOMENTS.loss);
  game.loss = outer;
  return loss.saved;
}
