import { abilityWith, appliesAt, TRAIT } from './ability.ts';
import { amountOf, holds } from './effect.ts';
import type { Ability, Card, Effect, Hero, Loot, Source, State } from './model.ts';
import { hasSpellsLeft, withId } from './piles.ts';
import { floorOf, hasCurse, hasFollower, isActive, isCurse, mayHold, spellRoom, spentFate, wounds } from './sheet.ts';

// Nobody is asked about a spell, an ability or an option that could do nothing. These tests read no secret.

export function freeHealing(hero: Hero, site: string): number {
  return amountOf(abilityWith(hero, TRAIT.freeHealing, site)?.data.freeHealing);
}

export function shoplifting({ abilities }: Hero, site: string): Ability | undefined {
  for (const ability of abilities) if (ability.shoplift && appliesAt(ability, site)) return ability;
  return undefined;
}

export function stockedFor(game: State, hero: Hero, id: string): Card | undefined {
  const card = withId(game.stock, id);
  return card && mayHold(hero, card) ? card : undefined;
}

/** The cards that a `steal` effect could take. */
export function stealable({ loot }: Effect, victim: Hero, thief: Hero): Card[] {
  const cards: Card[] = [];
  if (loot.objects) for (const card of victim.objects) if (isLoot(card, loot, thief)) cards.push(card);
  if (loot.followers) for (const card of victim.followers) if (isLoot(card, loot, thief)) cards.push(card);
  return cards;
}

function isLoot(card: Card, { only, except }: Loot, thief: Hero): boolean {
  return !isCurse(card) && mayHold(thief, card) && (!only || isNamed(card, only)) && !(except && isNamed(card, except));
}

function isNamed({ id, type }: Card, names: readonly string[]): boolean {
  return names.includes(id) || names.includes(type);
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

export function canEvade(hero: Hero): boolean {
  return !hero.frozen && (hero.vanished || abilityWith(hero, TRAIT.evade, hero.space.terrain) !== undefined);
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
      return wounds(who) > 0 && (who.gold >= effect.price || freeHealing(who, source.site) > 0);
    case 'roll':
      for (const row of effect.rows) if (isPossible(game, row, who, by, source)) return true;
      return false;
    case 'steal':
      if (who === by) return false;
      return (who.gold > 0 && effect.loot.gold) || stealable(effect, who, by).length > 0;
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
      return !canEvade(who) && (game.fight ? faceEvadable(game, who) : !isActive(game, who));
    case 'spells':
      return spellRoom(who) > 0 && hasSpellsLeft(game);
    case 'gold':
      return amount > 0 || who.gold > 0;
    case 'if':
      return isPossible(game, holds(effect.condition, who) ? effect.next : effect.otherwise, who, by, source);
    case 'choose':
    case 'may':
      for (const { effects } of effect.options) if (isPossible(game, effects, who, by, source)) return true;
      return false;
    case 'pay':
      return who.gold >= amount && isPossible(game, effect.next, who, by, source);
    case 'shop': {
      const free = shoplifting(who, source.site) !== undefined;
      for (const { card, price } of effect.wares)
        if ((free || price <= who.gold) && stockedFor(game, who, card)) return true;
      return false;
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
      return hasCurse(who, effect.word);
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
  for (let at = 0; at < effects.length; at++)
    if (effects[at].certain || canDo(game, effects[at], who, by, source)) return true;
  return false;
}

/** The abilities that the character may use at this timing. */
export function usableAbilities(game: State, hero: Hero, timing: number): Ability[] {
  const usable: Ability[] = [];
  if ((hero.timings & timing) === 0 || hero.frozen) return usable;
  for (const ability of hero.abilities) {
    if ((ability.timings & timing) === 0 || !appliesAt(ability, hero.space.terrain)) continue;
    if (game.usedAbilities.includes(ability) || withId(usable, ability.id)) continue;
    if (isPossible(game, ability.use, hero, hero, ability.source)) usable.push(ability);
  }
  return usable;
}
