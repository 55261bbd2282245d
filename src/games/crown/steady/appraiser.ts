import { abilityWith, TRAIT } from '../ability.ts';
import type { Stat } from '../content/vocabulary.ts';
import { holds, NOWHERE } from '../effect.ts';
import { diceFor, rowAt } from '../executor.ts';
import { withId } from '../lists.ts';
import type { Ability, Card, Effect, Hero, Site, State } from '../model.ts';

import { fightOdds, waysByTotal } from '../odds.ts';
import { freeHealing, stealable } from '../possible.ts';
import {
  deathsAreFinal,
  floorOf,
  hasCurse,
  mayHold,
  pointsWon,
  spellLimit,
  spellRoom,
  spentFate,
  wounds,
} from '../sheet.ts';
import type { Atlas } from './atlas.ts';
import type { Digest } from './digest.ts';
import { Outlook } from './outlook.ts';

// All worth is in points of Strength.
export const SPELL = 0.4;
export const FATE = 0.3;
const TURN = 0.3;
const LIFE_BY_LIVES = [0, 0, 1.3, 0.75, 0.5, 0.4];

const TRAIT_WORTH: readonly (readonly [number, number])[] = [
  [TRAIT.craftInBattle, 2],
  [TRAIT.slow, -2],
  [TRAIT.noFollowers, -0.7],
  [TRAIT.spellProof, 0.3],
  [TRAIT.extraDraw | TRAIT.redraw | TRAIT.ambush | TRAIT.charm, 0.7],
  [TRAIT.banish | TRAIT.dice | TRAIT.psychicAttack | TRAIT.raise, 0.4],
  [
    TRAIT.optional |
      TRAIT.ignore |
      TRAIT.safe |
      TRAIT.evade |
      TRAIT.rollBonus |
      TRAIT.freeHealing |
      TRAIT.buildsRaft |
      TRAIT.onLanding,
    0.2,
  ],
];

const carries = ({ carry }: Ability): boolean => carry > 0;

/** Judges effects and cards by what they do, so that it knows no card by name. */
export class Appraiser {
  private readonly outlooks: Outlook[];
  private readonly traitWorth: readonly number[];
  /** By seat and card: its worth, and the version of the seat's outlook for which that holds. */
  private readonly cardWorth: Float64Array;
  private readonly cardVersion: Float64Array;
  private readonly boats: readonly boolean[];

  constructor(
    readonly atlas: Atlas,
    nerve: number,
  ) {
    const { setup, abilities, cards } = atlas.book;
    this.cardWorth = new Float64Array(setup.players * cards.length);
    this.cardVersion = new Float64Array(setup.players * cards.length);
    this.boats = cards.map(
      (card) => card.isRaft || card.abilities.some(({ traits }) => (traits & TRAIT.buildsRaft) !== 0),
    );
    this.outlooks = Array.from({ length: setup.players }, () => new Outlook(atlas, nerve));
    this.traitWorth = abilities.map(({ traits, use, onRival, data }) =>
      TRAIT_WORTH.reduce(
        (sum, [bits, worth]) => (traits & bits ? sum + worth : sum),
        use.length + onRival.length > 0 || data.drains || data.against ? 0.45 : 0,
      ),
    );
  }

  outlook(hero: Hero): Outlook {
    return this.outlooks[hero.seat].of(hero);
  }

  /** Of the life that would be lost when the character has so many. */
  life(game: State, hero: Hero, lives = hero.lives): number {
    // Outlasting the Command at a healer's door wins nothing, and would hold the game up for ever.
    if (game.crowned >= 0 && hero.space.depth === 0 && game.heroes[game.crowned].status === 'playing') return 0.02;
    if (lives > 1) return lives < LIFE_BY_LIVES.length ? LIFE_BY_LIVES[lives] : 0.3;
    return lives < 1 ? 0 : 2.5 + pointsWon(hero) + 0.4 * hero.objects.length + (deathsAreFinal(game) ? 10 : 0);
  }

  lives(game: State, hero: Hero, change: number): number {
    let worth = 0;
    for (let n = 0; n < -change && n < hero.lives; n++) worth -= this.life(game, hero, hero.lives - n);

    for (let n = 1; n <= change; n++) worth += this.life(game, hero, hero.lives + n);
    return worth;
  }

  gold(hero: Hero): number {
    if (typeof hero.quest?.task === 'number') return 0.7;
    return hero.gold < 4 ? 0.25 : 0.1;
  }

  stat(hero: Hero, stat: Stat): number {
    const outlook = this.outlook(hero);
    return stat === 'strength' ? outlook.strength : outlook.craft;
  }

  /** What holding the card adds to what else the character holds. */
  card(game: State, hero: Hero, card: Card): number {
    const outlook = this.outlook(hero);
    const at = hero.seat * this.boats.length + card.index;
    if (this.cardVersion[at] !== outlook.version) {
      this.cardVersion[at] = outlook.version;
      this.cardWorth[at] = this.appraise(game, hero, card, outlook);
    }
    const needed = this.boats[card.index] && outlook.wantsBoat(game, hero) && !this.hasOtherBoat(hero, card);
    return needed ? this.cardWorth[at] + 2 : this.cardWorth[at];
  }

  private hasOtherBoat(hero: Hero, card: Card): boolean {
    return hero.objects.some((other) => other !== card && this.boats[other.index]);
  }

  private appraise(game: State, hero: Hero, card: Card, outlook: Outlook): number {
    if (card.foe) return 0.15 * card.foe.value;
    let worth = card.isKey && !hero.objects.some((other) => other.isKey && other !== card) ? 3.5 : 0.02;
    for (const ability of card.abilities) worth += this.ability(game, hero, ability, outlook);
    return card.isFollower ? worth + 0.15 : worth;
  }

  private ability(game: State, hero: Hero, ability: Ability, outlook: Outlook): number {
    const { traits, weapon, saveOn, carry } = ability;
    let worth = this.traitWorth[ability.index] + ability.strength * outlook.strength + ability.craft * outlook.craft;
    if (weapon + saveOn > 0) {
      let asGood = 0;
      let otherSave = 7;
      for (const other of hero.abilities) {
        if (other === ability) continue;
        if (other.weapon >= weapon) asGood++;
        if (other.saveOn > 0) otherSave = Math.min(otherSave, other.saveOn);
      }
      if (asGood < outlook.hands) worth += 0.85 * weapon;
      if (saveOn > 0 && (hero.traits & TRAIT.noArmour) === 0) worth += 0.33 * Math.max(0, otherSave - saveOn);
    }
    if (carry > 0 && (hero.objectLimit <= game.book.settings.objectLimit || hero.abilities.includes(ability)))
      worth += hero.carried >= 3 ? 0.4 * (hero.carried - 2) + 0.2 : 0.3;
    if ((traits & TRAIT.refill) !== 0 && spellLimit(hero) > 0) worth += 1.2;
    return (traits & TRAIT.noCasting) === 0 ? worth : worth - 0.3 * spellLimit(hero);
  }

  /** The least that any of these is worth to its holder. */
  least(game: State, hero: Hero, cards: readonly Card[]): number {
    let least = 9;
    for (const card of cards) if (!card.isCurse) least = Math.min(least, this.card(game, hero, card));
    return least === 9 ? 0 : least;
  }

  total(game: State, hero: Hero, cards: readonly Card[]): number {
    let total = 0;
    for (const card of cards) if (!card.isCurse) total += this.card(game, hero, card);
    return total;
  }

  /** What taking the card gains, after making room for it. */
  gain(game: State, hero: Hero, card: Card): number {
    if (!mayHold(hero, card)) return 0;
    const worth = this.card(game, hero, card);
    const full =
      worth > 0.05 &&
      card.isObject &&
      !card.isRaft &&
      hero.carried >= hero.objectLimit &&
      !card.abilities.some(carries);
    return full ? worth - this.least(game, hero, hero.objects) - 0.05 : worth;
  }

  /** Of killing enemy cards with so much Strength or Craft. */
  trophy(game: State, hero: Hero, value: number, psychic: boolean): number {
    const { trophyPoints, craftTrophies } = game.book.settings;
    return psychic && !craftTrophies ? 0 : (value / trophyPoints) * this.stat(hero, psychic ? 'craft' : 'strength');
  }

  /** Of a fight against `value`, with `prize` for a win. */
  fight(game: State, hero: Hero, value: number, psychic: boolean, prize: number): number {
    const outlook = this.outlook(hero);
    const odds = psychic
      ? fightOdds(hero.totalCraft - value, 1, 1)
      : fightOdds(outlook.battle - value, outlook.battleDice, 1);
    const risk = odds.lose === 0 ? 0 : odds.lose * (psychic ? 1 : outlook.exposure) * this.life(game, hero);
    return (odds.win * prize - risk) / odds.outOf;
  }

  /** What the effects are worth to the character that they are applied to. `site` is where they come from. */
  effects(game: State, effects: readonly Effect[], hero: Hero, site: Site): number {
    let worth = 0;
    for (let at = 0; at < effects.length; at++) worth += this.effect(game, effects[at], hero, site);
    return worth;
  }

  /** The mean over a table, when `known` is already on the dice and `dice` are still to roll. */
  table(game: State, effect: Effect, hero: Hero, site: Site, dice: number, known = 0): number {
    const ways = waysByTotal(dice);
    let [sum, all, worth] = [0, 0, 0];
    let last: readonly Effect[] | undefined;
    for (let total = dice; total < ways.length; total++) {
      const row = rowAt(effect, hero, known + total);
      if (row !== last) worth = this.effects(game, row, hero, site);
      last = row;
      sum += ways[total] * worth;
      all += ways[total];
    }
    return sum / all;
  }

  /** The best thing that a `steal` would take, as the thief sees it. */
  theft(game: State, effect: Effect, victim: Hero, thief: Hero): number {
    let best = victim.gold > 0 && effect.loot.gold ? this.gold(thief) : 0;
    for (const card of stealable(effect, victim, thief)) best = Math.max(best, this.gain(game, thief, card));
    return best;
  }

  private digested(game: State, digest: Digest, hero: Hero, site: Site): number {
    const { strength, craft } = this.outlook(hero);
    let worth = strength * (digest.strengthGained - (hero.strength > hero.startStrength ? digest.strengthLost : 0));
    worth += craft * (digest.craftGained - (hero.craft > hero.startCraft ? digest.craftLost : 0));
    worth += this.gold(hero) * (digest.goldGained - (hero.gold > 0 ? digest.goldLost : 0)) - TURN * digest.turnsLost;
    if (digest.spells > 0 && spellRoom(hero) > 0) worth += SPELL * digest.spells;
    if (digest.livesGained > 0) worth += digest.livesGained * this.lives(game, hero, 1);
    if (digest.livesLost > 0 && !abilityWith(hero, TRAIT.safe, site)) worth -= digest.livesLost * this.life(game, hero);
    const { others, chances } = digest;
    for (let at = 0; at < others.length; at++) worth += chances[at] * this.effect(game, others[at], hero, site);
    return worth;
  }

  private healing(game: State, { amount, price }: Effect, hero: Hero, site: Site): number {
    const wanted = Math.min(amount, wounds(hero));
    if (wanted === 0) return 0;
    const free = price === 0 ? wanted : Math.min(wanted, freeHealing(hero, site));
    const paid = price === 0 ? 0 : Math.min(wanted - free, Math.floor(hero.gold / price));
    return Math.max(0, this.lives(game, hero, free + paid) - paid * price * this.gold(hero));
  }

  private shopping(game: State, { wares }: Effect, hero: Hero, site: Site): number {
    const free = abilityWith(hero, TRAIT.shoplift, site) !== undefined;
    let best = 0;
    for (const { card: id, price } of wares) {
      const card = free || price <= hero.gold ? withId(game.stock, id) : undefined;
      if (card) best = Math.max(best, this.gain(game, hero, card) - (free ? 0 : price * this.gold(hero)));
    }
    return best;
  }

  private loss(game: State, word: string, hero: Hero): number {
    if (word === 'strength' || word === 'craft') return (hero[word] - floorOf(hero, word)) * this.stat(hero, word);
    if (word === 'gold') return hero.gold * this.gold(hero);
    if (word === 'spells') return hero.spells.length * SPELL;
    if (word === 'follower') return this.least(game, hero, hero.followers);
    return this.total(game, hero, word === 'objects' ? hero.objects : hero.followers);
  }

  private journey(game: State, { spaces: [to] }: Effect, hero: Hero): number {
    const outlook = this.outlook(hero);
    if (hero.space.depth > 0) return 1.5 * (to.depth - hero.space.depth) - (to.region.index === 0 ? 1.5 : 0);
    if (to.depth > 0) return outlook.isReady(game, hero) ? 3 : -TURN;
    return to.region !== hero.space.region && outlook.wantsBoat(game, hero) ? 2 : 0.1;
  }

  effect(game: State, effect: Effect, hero: Hero, site: Site): number {
    const { amount } = effect;
    switch (effect.verb) {
      case 'life':
        if (amount < 0 && site !== NOWHERE && abilityWith(hero, TRAIT.safe, site)) return 0;
        return this.lives(game, hero, amount < 0 && effect.flag ? Math.min(0, amount + hero.followers.length) : amount);
      case 'roll': {
        const digest = this.atlas.digests[effect.index];
        const dice = diceFor(effect, hero, site);
        return digest && dice === effect.dice
          ? this.digested(game, digest, hero, site)
          : this.table(game, effect, hero, site, dice);
      }
      case 'if':
        return this.effects(game, holds(effect.condition, hero) ? effect.next : effect.otherwise, hero, site);
      case 'gold':
        return Math.max(amount, -hero.gold) * this.gold(hero);
      case 'strength':
      case 'craft':
        return Math.max(amount, floorOf(hero, effect.verb) - hero[effect.verb]) * this.stat(hero, effect.verb);
      case 'spells':
        return Math.min(amount, spellRoom(hero)) * SPELL;
      case 'missTurns':
        return -amount * TURN;
      case 'heal':
        return this.healing(game, effect, hero, site);
      case 'choose':
      case 'may': {
        let best = effect.flag ? 0 : -99;
        for (const { effects } of effect.options) {
          // An option that could do nothing is not offered, so an empty purse is no way out of a toll.
          const broke = effects.length === 1 && effects[0].verb === 'gold' && effects[0].amount < 0 && hero.gold === 0;
          if (!broke) best = Math.max(best, this.effects(game, effects, hero, site));
        }
        return best === -99 ? 0 : best;
      }
      case 'fight':
        return effect.foe
          ? this.fight(game, hero, effect.foe.value, effect.foe.psychic, this.effects(game, effect.next, hero, site))
          : 0;
      case 'fate':
        return game.book.settings.fate ? amount * FATE : 0;
      case 'restoreFate':
        return (
          Math.min(amount, spentFate(hero), effect.price > 0 ? Math.floor(hero.gold / effect.price) : 99) *
          Math.max(0, FATE - effect.price * this.gold(hero))
        );
      case 'shop':
        return this.shopping(game, effect, hero, site);
      case 'sell':
        return hero.objects.length === 0
          ? 0
          : Math.max(0, amount * this.gold(hero) - this.least(game, hero, hero.objects));
      case 'pay':
        return hero.gold < amount ? 0 : this.effects(game, effect.next, hero, site) - amount * this.gold(hero);
      case 'toad':
        return (
          -amount * TURN -
          0.5 -
          0.6 * hero.objects.length -
          0.5 * hero.followers.length -
          0.1 * hero.gold -
          (hero.hasKey ? 2 : 0)
        );
      case 'lose':
        return -this.loss(game, effect.word, hero);
      case 'captive':
        return -TURN;
      case 'riskFollowers':
        return (-amount / 6) * this.total(game, hero, hero.followers);
      case 'lift':
        return hasCurse(hero, effect.word) ? 1 : 0;
      case 'take': {
        const card = withId(game.stock, effect.word);
        return card ? this.gain(game, hero, card) : 0;
      }
      case 'quest':
        return hero.quest ? 0 : 0.5 * this.effects(game, effect.next, hero, site) - 0.4;
      case 'goTo':
        return this.journey(game, effect, hero);
      case 'nextMove':
        return effect.flag && this.outlook(hero).wantsBoat(game, hero) ? 2.5 : 0.3;
      case 'jump':
        return 0.5;
      case 'everyone':
        return 0.4 * (effect.word === 'others' ? -1 : 1) * this.effects(game, effect.next, hero, site);
      case 'keep':
        return -1.5;
      case 'extraTurns':
        return amount * TURN;
      case 'horde':
      case 'beast':
      case 'duel':
        return -this.life(game, hero);
      case 'freeze':
        return hero.space.depth > 0 ? -3 * TURN : -TURN;
      case 'trap':
        return 0.2;
      case 'peek':
      case 'noMagic':
        return 0.1;
      default:
        return 0;
    }
  }
}
