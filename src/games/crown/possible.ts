import { abilityWith, appliesAt, TRAIT } from './ability.ts';
import { amountOf, holds } from './effect.ts';
import type { Ability, Card, Effect, Hero, Source, State } from './model.ts';
import { hasSpellsLeft, withId } from './piles.ts';
import { floorOf, hasFollower, isActive, isCurse, mayHold, spellRoom, spentFate, wounds } from './sheet.ts';

// Nobody is asked about a spell, an ability or an option that could do nothing. These tests read no secret.

export function freeHealing(hero: Hero, source: Source): number {
  return amountOf(abilityWith(hero, TRAIT.freeHealing, source.site)?.data.freeHealing);
}

export function shoplifting(hero: Hero, source: Source): Ability | undefined {
  return hero.abilities.find((ability) => ability.data.shoplift && appliesAt(ability, source.site));
}

export function stockedFor(game: State, hero: Hero, id: string): Card | undefined {
  const card = withId(game.stock, id);
  return card && mayHold(hero, card) ? card : undefined;
}

/** The cards that a `steal` effect could take. */
export function stealable({ data }: Effect, victim: Hero, thief: Hero): Card[] {
  const { steal, only, except } = data;
  const named = (names: readonly string[], card: Card): boolean => names.includes(card.id) || names.includes(card.type);
  const held = [
    ...(steal?.includes('object') ? victim.objects : []),
    ...(steal?.includes('follower') ? victim.followers : []),
  ];
  return held.filter(
    (card) =>
      !isCurse(card) && mayHold(thief, card) && (!only || named(only, card)) && !(except && named(except, card)),
  );
}

function hasToLose({ word }: Effect, hero: Hero): boolean {
  if (word === 'strength' || word === 'craft') return hero[word] > floorOf(hero, word);
  if (word === 'gold') return hero.gold > 0;
  if (word === 'spells') return hero.spells.length > 0;
  return word === 'objects' ? hero.objects.length > 0 : hasFollower(hero);
}

function canSave({ loss, fight }: State, caster: Hero): boolean {
  if (loss === undefined || loss.saved) return false;
  return loss.hero ? (loss.hero.traits & TRAIT.spellProof) === 0 : fight?.attacker.hero !== caster;
}

/** In the sheltered regions only characters can be evaded, and nobody evades its own attack. */
export function faceEvadable({ fight }: State, hero: Hero): boolean {
  if (fight === undefined) return false;
  return fight.defender ? fight.defender.hero === hero : fight.attacker.hero === hero && hero.space.region.open;
}

function canFocus({ fight }: State, hero: Hero): boolean {
  if (fight === undefined || fight.psychic) return false;
  const fighter = fight.attacker.hero === hero ? fight.attacker : fight.defender;
  return fighter?.hero === hero && !fighter.focused;
}

function canDo(game: State, effect: Effect, who: Hero, by: Hero, source: Source): boolean {
  const { amount } = effect;
  switch (effect.verb) {
    case 'heal':
      return wounds(who) > 0 && (who.gold >= effect.price || freeHealing(who, source) > 0);
    case 'roll':
      return effect.rows.some((row) => isPossible(game, row, who, by, source));
    case 'steal':
      if (who === by) return false;
      return (who.gold > 0 && effect.data.steal?.includes('gold')) || stealable(effect, who, by).length > 0;
    case 'lose':
      return hasToLose(effect, who);
    case 'counter': {
      const latest = game.casting.at(-1);
      return latest !== undefined && latest.caster !== by && !latest.cancelled;
    }
    case 'save':
      return canSave(game, by);
    case 'focus':
      return canFocus(game, who);
    case 'freeze':
      return !who.frozen && !game.over;
    case 'vanish':
      return !who.vanished && (game.fight ? faceEvadable(game, who) : !isActive(game, who));
    case 'spells':
      return spellRoom(who) > 0 && hasSpellsLeft(game);
    case 'gold':
      return amount > 0 || who.gold > 0;
    case 'if':
      return isPossible(game, holds(effect.condition, who) ? effect.next : effect.otherwise, who, by, source);
    case 'choose':
    case 'may':
      return effect.options.some(({ effects }) => isPossible(game, effects, who, by, source));
    case 'pay':
      return who.gold >= amount && isPossible(game, effect.next, who, by, source);
    case 'shop': {
      const free = shoplifting(who, source) !== undefined;
      return effect.wares.some(({ card, price }) => (free || price <= who.gold) && stockedFor(game, who, card));
    }
    case 'sell':
      return who.objects.length > 0;
    case 'become':
      return who.alignment !== effect.word;
    case 'fate':
      return game.book.settings.fate && (amount > 0 || who.fate > 0);
    case 'restoreFate':
      return spentFate(who) > 0 && who.gold >= effect.price;
    case 'jump':
      return who.space.region.open && who.captive === 0;
    case 'take':
      return stockedFor(game, who, effect.word) !== undefined;
    case 'lift':
      return who.followers.some((card) => card.data.liftedBy === effect.word);
    case 'peek':
      return Math.min(amount, game.deck.length) > who.foreseen;
    case 'surge':
    case 'fury':
      return game.fight?.psychic !== true;
    case 'extraTurns':
      return isActive(game, who);
    case 'discard':
      return false;
    default:
      return true;
  }
}

/** Whether any of the effects could do something to `who`. */
export function isPossible(game: State, effects: readonly Effect[], who: Hero, by: Hero, source: Source): boolean {
  for (let at = 0; at < effects.length; at++) if (canDo(game, effects[at], who, by, source)) return true;
  return false;
}

/** The abilities that the character may use at this timing. */
export function usableAbilities(game: State, hero: Hero, timing: number): Ability[] {
  if ((hero.timings & timing) === 0 || hero.frozen) return [];
  return hero.abilities.filter(
    (ability, at) =>
      (ability.timings & timing) !== 0 &&
      appliesAt(ability, hero.space.terrain) &&
      !game.usedAbilities.includes(ability) &&
      hero.abilities.findIndex((other) => other.id === ability.id && !game.usedAbilities.includes(other)) === at &&
      isPossible(game, ability.use, hero, hero, ability.source),
  );
}
