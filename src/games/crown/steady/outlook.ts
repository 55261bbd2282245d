import { TRAIT } from '../ability.ts';
import type { Hero, Space, State } from '../model.ts';
import { diceOfHero, NO_FOES, scoreOfHero } from '../modifiers.ts';
import { fightOdds } from '../odds.ts';
import { deathsAreFinal } from '../sheet.ts';
import { type Atlas, FAR } from './atlas.ts';
import { exposureOf, survival, type Trial, trialKey, trialOf } from './trials.ts';

/** The readiness at which it starts to look for a Key. */
const KEY_TIME = 0.45;

/** What one character can do and should do next. It holds only what follows from the state, so it is no memory. */
export class Outlook {
  /** Rises whenever the fields below are worked out afresh. */
  version = 0;
  battle = 0;
  battleDice = 1;
  hands = 1;
  exposure = 0.5;
  /** What a point of each is worth. The inner ring tests one stat, so the better is worth more. */
  strength = 0.5;
  craft = 0.5;
  private hero: Hero | undefined = undefined;
  private heroVersion = -1;
  private stamp = -1;
  private chanceStamp = -1;
  private bestChance = 0.5;

  constructor(
    private readonly atlas: Atlas,
    private readonly nerve: number,
  ) {}

  /** `refresh` makes a new list of abilities whenever the cards change, so that and the totals say if anything has. */
  of(hero: Hero): this {
    const stamp = hero.totalStrength + 1024 * hero.totalCraft + 1_048_576 * hero.fury;
    if (hero !== this.hero || hero.version !== this.heroVersion || stamp !== this.stamp) this.update(hero, stamp);
    return this;
  }

  /** The chance of reaching the Throne alive by the best way through a space. */
  chanceVia(hero: Hero, via: Space): number {
    const paths = this.atlas.approaches.filter((path) => path.includes(via));
    return Math.max(0, ...paths.map((path) => survival(hero, trialOf(hero, path.slice(path.indexOf(via))))));
  }

  /** 1 or more when it is time to go for the Throne. The bar drops as rivals get close, and as the game drags on. */
  readiness(game: State, hero: Hero): number {
    const { heroes, crowned, round } = game;
    if (crowned >= 0 && heroes[crowned].status === 'playing') return 1;
    let bar = this.nerve * Math.max(0.05, 1 - round / 400);
    for (let seat = 0; seat < heroes.length; seat++) {
      const rival = heroes[seat];
      if (rival.space.depth === 0 || rival === hero || rival.status !== 'playing' || !rival.hasKey) continue;
      bar *= deathsAreFinal(game) || game.book.settings.throneWins ? 0.2 : 0.6;
    }
    if (this.chanceStamp !== 128 * hero.lives + hero.fate) this.weighChance(hero);
    return (this.bestChance + round / 20_000) / bar;
  }

  isEquipped(hero: Hero): boolean {
    return hero.hasKey || !this.atlas.needsKey;
  }

  isReady(game: State, hero: Hero): boolean {
    return this.isEquipped(hero) && this.readiness(game, hero) >= 1;
  }

  /** Whether it is on the wrong side of a guard that it can hardly beat. */
  isStranded(hero: Hero): boolean {
    const guard = this.atlas.guards[hero.space.region.index];
    if (guard === undefined) return false;
    const { psychic, value } = guard;
    const { win, outOf } = fightOdds(
      (psychic ? hero.totalCraft : this.battle) - value,
      psychic ? 1 : this.battleDice,
      1,
    );
    return win < 0.27 * outOf;
  }

  /** Turns from each space to where the character wants to be, or undefined while it is content to roam. */
  goal(game: State, hero: Hero): Float64Array | undefined {
    const { atlas } = this;
    if (hero.toad > 0) return undefined;
    if (hero.lives === 1 && hero.character.lives > 1 && hero.gold > 0 && game.crowned < 0)
      return atlas.turnsTo(atlas.healers);
    const equipped = this.isEquipped(hero);
    if (this.readiness(game, hero) < (equipped ? 1 : KEY_TIME) || hero.quest?.task === 'enemy') return undefined;
    const target = hero.quest?.home ?? (equipped ? atlas.locks.at(0) : this.nearestKey(game, hero));
    if (target === undefined) return undefined;
    if (target.region === hero.space.region || !this.isStranded(hero)) {
      return equipped && hero.quest === undefined ? atlas.turnsTo(atlas.locks) : atlas.turnsToSpace(target);
    }
    const terrains = hero.abilities.find(({ traits }) => (traits & TRAIT.buildsRaft) !== 0)?.at;
    if (terrains) return atlas.turnsTo(atlas.banks(terrains));
    return hero.gold >= atlas.boatPrice ? atlas.turnsTo(atlas.boatyards) : undefined;
  }

  /** Whether the character would pay to be across the river. */
  wantsBoat(game: State, hero: Hero): boolean {
    return this.isStranded(hero) && this.readiness(game, hero) >= (this.isEquipped(hero) ? 0.8 : KEY_TIME);
  }

  private update(hero: Hero, stamp: number): void {
    const clever = hero.totalCraft > hero.totalStrength + 1;
    const lasting = hero.toad > 0 ? 0.1 : 1;
    this.version++;
    this.hero = hero;
    this.heroVersion = hero.version;
    this.stamp = stamp;
    this.chanceStamp = -1;
    this.battle = scoreOfHero(hero, false, NO_FOES);
    this.battleDice = diceOfHero(hero, false);
    this.hands = hero.hands;
    this.exposure = exposureOf(hero);
    this.strength = lasting * (clever ? 0.9 : 1.1);
    this.craft = lasting * (clever ? 1.05 : 0.6);
  }

  private weighChance(hero: Hero): void {
    const { approaches, trials: known } = this.atlas;
    const key = trialKey(hero, this.battle, this.battleDice);
    let trials: readonly Trial[] | undefined = known.get(key);
    if (trials === undefined) {
      trials = approaches.map((path) => trialOf(hero, path));
      if (key !== undefined) known.set(key, trials);
    }
    let best = 0;
    for (const trial of trials) if (trial.pass > best) best = Math.max(best, survival(hero, trial));
    this.bestChance = best;
    this.chanceStamp = 128 * hero.lives + hero.fate;
  }

  private turnsFor(hero: Hero, space: Space): number {
    if (!space.region.open) return 2 * FAR;
    const barred = space.region !== hero.space.region && this.isStranded(hero);
    return this.atlas.turnsToSpace(space)[hero.space.index] + (barred ? 8 : 0);
  }

  private nearestKey(game: State, hero: Hero): Space | undefined {
    const { keysmiths, yieldsKey } = this.atlas;
    const { places, book } = game;
    const spare = game.stock.some((card) => card.isKey);
    let nearest = spare ? keysmiths.at(0) : undefined;
    let least = nearest ? this.turnsFor(hero, nearest) + 2 : 2 * FAR;
    for (let at = 0; at < places.length; at++) {
      const { cards } = places[at];
      for (let n = 0; n < cards.length; n++) {
        if (!yieldsKey[cards[n].kind] || !(spare || cards[n].isKey)) continue;
        const turns = this.turnsFor(hero, book.spaces[at]);
        if (turns < least) nearest = book.spaces[at];
        least = Math.min(least, turns);
      }
    }
    return (
      nearest ??
      game.heroes.find((rival) => rival.hasKey && rival.status === 'playing' && rival.space.region.open)?.space
    );
  }
}
