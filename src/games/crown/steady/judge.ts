import type { Seat } from '../../../engine/types.ts';
import { emptyList } from '../lists.ts';
import type { Hero, State } from '../model.ts';
import { diceOfHero, NO_FOES, scoreOfHero } from '../modifiers.ts';
import { fightOdds } from '../odds.ts';
import { saveOn } from '../powers.ts';
import { deathsAreFinal, firstSeatOf, pointsWon, spellLimit } from '../sheet.ts';
import { emptyState } from '../state.ts';
import type { Odds } from '../types.ts';
import type { Atlas } from './atlas.ts';
import { BELONGING } from './formula.ts';
import { HIGHEST_SCORE } from './lore.ts';
import { lotOfAlignment, lotOfCards, lotOfCounters } from './lot.ts';
import { exposureAt } from './trials.ts';
import { formulaWorth } from './worth.ts';

export const SPELL = 0.4;
/** Of a card that is not an enemy, before it is seen. */
const UNSEEN_CARD = 0.42;
/** By how much it has, and when a quest asks for it. */
const GOLD = [0.25, 0.25, 0.25, 0.25, 0.1];
const OWED_GOLD = 0.7;
const LIFE_BY_LIVES = [0, 0, 1.3, 0.75, 0.5, 0.4, 0.3];

/** Whether anyone sits on the Throne, who need not be the first to have reached it. */
export function isThroneHeld({ crowned, sheltered, heroes }: State): boolean {
  for (let seats = crowned < 0 ? 0 : sheltered; seats !== 0; seats &= seats - 1) {
    if (heroes[firstSeatOf(seats)].space.region.pace === 'throne') return true;
  }
  return false;
}

export function isCommanded(game: State, hero: Hero): boolean {
  return hero.space.depth === 0 && isThroneHeld(game);
}

function lastLifeWorth(game: State, hero: Hero): number {
  return 2.5 + pointsWon(hero) + 0.4 * hero.objects.length + (deathsAreFinal(game) ? 10 : 0);
}

/** Of the life that would be lost when the character has so many. */
export function lifeWorth(game: State, hero: Hero, lives: number): number {
  // Outlasting the Command at a healer's door wins nothing, and would hold the game up for ever.
  if (game.crowned >= 0 && isCommanded(game, hero)) return 0.02;
  return lives === 1 ? lastLifeWorth(game, hero) : LIFE_BY_LIVES[Math.min(lives, LIFE_BY_LIVES.length - 1)];
}

export function gamble({ win, lose, outOf }: Odds, prize: number, cost: number): number {
  return (win * prize - lose * cost) / outOf;
}

/**
 * What things are worth to one seat just now. It holds only what follows from the state, so it is no memory. The
 * fields start as fractions so that V8 lays them out for fractions.
 */
export class Judge {
  life = 0.5;
  twoLives = 0.5;
  extraLife = 0.5;
  gold = 0.5;
  lostGold = 0.5;
  spell = 0.5;
  lot = 0;
  private lifeStamp = -1;

  // These hold for as long as the character's version does.
  strength = 0.5;
  lostStrength = 0.5;
  craft = 0.5;
  lostCraft = 0.5;
  wealth = 0.5;
  /** Of its least object, and its chance of reaching the Throne with the lives and fate in `chanceStamp`. */
  least = Number.NaN;
  chance = 0.5;
  chanceStamp = -1;
  spellLimit = 0;
  /** What it adds to its die in an ordinary battle, and the chance that losing one costs a life. */
  battle = 0;
  exposure = 0.5;
  perks = 0;
  private lastingLot = 0;
  private strengthTrophy = 0.5;
  private craftTrophy = 0.5;
  private version = -1;

  readonly atlas: Atlas;

  constructor(
    readonly panel: Panel,
    public game: State,
    public hero: Hero,
  ) {
    this.atlas = panel.atlas;
  }

  /** Brings the prices up to date. */
  look(game: State, hero: Hero): this {
    if (hero !== this.hero || hero.version !== this.version) this.lookAtCards(game, hero);
    const { lives, gold, quest, spells } = hero;
    const lifeStamp = (lives << 2) | (game.crowned < 0 ? 0 : isCommanded(game, hero) ? 1 : 2);
    if (lifeStamp !== this.lifeStamp) this.priceLives(lives);
    this.lifeStamp = lifeStamp;
    this.lot = this.lastingLot | lotOfCounters(hero);
    // By tables and sign bits, since branches on these would often be guessed wrong.
    this.gold =
      quest !== undefined && typeof quest.task === 'number' ? OWED_GOLD : GOLD[Math.min(gold, GOLD.length - 1)];
    this.lostGold = this.gold * ((0 - gold) >>> 31);
    this.spell = SPELL * ((spells.length - this.spellLimit) >>> 31);
    return this;
  }

  other({ seat }: Hero): Judge {
    return this.panel.judge(this.game, seat);
  }

  worth(subject: number): number {
    return formulaWorth(this, this.atlas.subjects.formulaFor(subject, this.lot, this.perks));
  }

  /** Of gaining so many lives, or of losing them. */
  lives(change: number): number {
    const { game, hero } = this;
    let worth = 0;
    for (let n = 0; n < -change && n < hero.lives; n++) worth -= lifeWorth(game, hero, hero.lives - n);
    for (let n = 1; n <= change; n++) worth += lifeWorth(game, hero, hero.lives + n);
    return worth;
  }

  /** Of killing enemy cards with so much Strength or Craft. */
  trophy(value: number, psychic: boolean): number {
    return value * (psychic ? this.craftTrophy : this.strengthTrophy);
  }

  defeat(psychic: boolean): number {
    return psychic ? this.life : this.life * this.exposure;
  }

  odds(value: number, psychic: boolean): Odds {
    return fightOdds((psychic ? this.hero.totalCraft : this.battle) - value, diceOfHero(this.hero, psychic), 1);
  }

  /** Of a fight against `value`, with `prize` for a win. */
  fight(value: number, psychic: boolean, prize: number): number {
    return gamble(this.odds(value, psychic), prize, this.defeat(psychic));
  }

  /** Of drawing one card where enemies add this to their roll. */
  draw(enemyBonus: number): number {
    const { battles, hauntings, peacefulShare } = this.atlas.lore;
    const { battleDice, totalCraft, quest } = this.hero;
    const strength = 2 * Math.max(0, Math.min(HIGHEST_SCORE, this.battle + battleDice - 1 - enemyBonus));
    const craft = 2 * Math.max(0, Math.min(HIGHEST_SCORE, totalCraft - enemyBonus));
    const trophies = battles[strength] * this.strengthTrophy + hauntings[craft] * this.craftTrophy;
    const risk = battles[strength + 1] * this.exposure + hauntings[craft + 1];
    return peacefulShare * UNSEEN_CARD + trophies - risk * this.life + (quest?.task === 'enemy' ? 0.4 : 0);
  }

  private priceLives(lives: number): void {
    const { game, hero } = this;
    this.life = lifeWorth(game, hero, lives);
    this.twoLives = this.life + lifeWorth(game, hero, Math.max(0, lives - 1));
    this.extraLife = lifeWorth(game, hero, lives + 1);
  }

  private lookAtCards(game: State, hero: Hero): void {
    const { trophyPoints, craftTrophies } = game.book.settings;
    // The inner ring tests one stat, so the better is worth more.
    const clever = hero.totalCraft > hero.totalStrength + 1;
    const lasting = hero.toad > 0 ? 0.1 : 1;
    if (hero !== this.hero) {
      this.game = game;
      this.hero = hero;
      this.lifeStamp = -1;
    }
    // What a last life is worth goes with what would be lost with it.
    if (this.lifeStamp >> 2 <= 2) this.lifeStamp = -1;
    this.version = hero.version;
    this.least = Number.NaN;
    this.chanceStamp = -1;
    this.spellLimit = hero.toad > 0 ? 0 : spellLimit(hero);
    this.strength = lasting * (clever ? 0.9 : 1.1);
    this.craft = lasting * (clever ? 1.05 : 0.6);
    this.lostStrength = hero.strength > hero.startStrength ? this.strength : 0;
    this.lostCraft = hero.craft > hero.startCraft ? this.craft : 0;
    this.strengthTrophy = this.strength / trophyPoints;
    this.craftTrophy = craftTrophies ? this.craft / trophyPoints : 0;
    this.wealth = BELONGING * (hero.objects.length + hero.followers.length) + (hero.hasKey ? 2 : 0);
    this.battle = scoreOfHero(hero, false, NO_FOES);
    this.exposure = exposureAt(saveOn(hero));
    this.lastingLot = lotOfAlignment(hero) | lotOfCards(hero);
    this.perks = this.atlas.lore.perks.of(hero);
  }
}

/** One bot's judges, a seat each. */
export class Panel {
  private readonly judges: Judge[] = emptyList();

  constructor(
    readonly atlas: Atlas,
    readonly nerve: number,
  ) {
    const game = emptyState(atlas.lore.book);
    for (const hero of game.heroes) this.judges.push(new Judge(this, game, hero));
  }

  judge(game: State, seat: Seat): Judge {
    return this.judges[seat].look(game, game.heroes[seat]);
  }
}
