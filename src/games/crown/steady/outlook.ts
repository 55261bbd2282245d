import { abilityWith, TRAIT } from '../ability.ts';
import { diceFor, rowAt } from '../executor.ts';
import type { Ability, Effect, Hero, Space, State } from '../model.ts';
import { armourOf, diceOfHero, NO_FOES, scoreOfHero } from '../modifiers.ts';
import { chanceAtMost, fightOdds, waysByTotal } from '../odds.ts';
import { deathsAreFinal, trueFollowers } from '../sheet.ts';
import { type Atlas, FAR } from './atlas.ts';

interface Trial {
  /** The chance of not being thrown out. */
  pass: number;
  /** The mean number of lives that it costs. */
  toll: number;
}

const HOPELESS = 20;

/** What one character can do and should do next. It holds only what follows from the state, so it is no memory. */
export class Outlook {
  battle = 0;
  battleDice = 1;
  /** The chance that a lost battle costs a life. */
  exposure = 1;
  private abilities: readonly Ability[] | undefined;
  private stamp = -1;
  private trials: Trial[] | undefined;

  constructor(
    private readonly atlas: Atlas,
    private readonly nerve: number,
  ) {}

  /** `refresh` makes a new list of abilities whenever the cards change, so that and the totals say if anything has. */
  of(hero: Hero): this {
    const stamp = hero.totalStrength + 1024 * hero.totalCraft + 1_048_576 * hero.fury;
    if (hero.abilities === this.abilities && stamp === this.stamp) return this;
    this.abilities = hero.abilities;
    this.stamp = stamp;
    this.battle = scoreOfHero(hero, false, NO_FOES);
    this.battleDice = diceOfHero(hero, false);
    this.exposure = ((armourOf(hero)?.saveOn ?? 7) - 1) / 6;
    this.trials = undefined;
    return this;
  }

  /** The chance of reaching the Throne alive by the best way, or by the best through `via`. */
  chance(hero: Hero, via?: Space): number {
    const { approaches } = this.atlas;
    let best = 0;
    if (via) {
      for (const path of approaches)
        if (path.includes(via)) best = Math.max(best, survival(hero, this.trial(hero, path.slice(path.indexOf(via)))));
      return best;
    }
    this.trials ??= approaches.map((path) => this.trial(hero, path));
    for (const trial of this.trials) if (trial.pass > best) best = Math.max(best, survival(hero, trial));
    return best;
  }

  /** 1 or more when it is time to go for the Throne. The bar drops as rivals get close, and as the game drags on. */
  readiness(game: State, hero: Hero): number {
    let bar = this.nerve * Math.max(0.05, 1 - game.round / 400);
    for (const rival of game.heroes) {
      if (rival === hero || rival.status !== 'playing' || rival.space.depth === 0 || !rival.hasKey) continue;
      bar *= deathsAreFinal(game) || game.book.settings.throneWins ? 0.2 : 0.6;
    }
    return (this.chance(hero) + game.round / 20_000) / bar;
  }

  isEquipped(hero: Hero): boolean {
    return hero.hasKey || !this.atlas.needsKey;
  }

  isReady(game: State, hero: Hero): boolean {
    return this.isEquipped(hero) && this.readiness(game, hero) >= 1;
  }

  /** Whether it is on the wrong side of a guard that it can hardly beat. */
  isStranded(hero: Hero): boolean {
    const { guards } = this.atlas;
    const way = guards.length > 0 ? guards.find(({ from }) => from.region === hero.space.region) : undefined;
    if (way?.guard === undefined) return false;
    const { psychic, value } = way.guard;
    const { win, outOf } = fightOdds(
      (psychic ? hero.totalCraft : this.battle) - value,
      psychic ? 1 : this.battleDice,
      1,
    );
    return win / outOf < 0.27;
  }

  /** Turns from each space to where the character wants to be, or undefined while it is content to roam. */
  goal(game: State, hero: Hero): Float64Array | undefined {
    const { atlas } = this;
    if (hero.toad > 0) return undefined;
    if (hero.lives === 1 && hero.character.lives > 1 && hero.gold > 0) return atlas.turnsTo(atlas.healers);
    const readiness = this.readiness(game, hero);
    if (readiness < (this.isEquipped(hero) ? 1 : 0.45) || hero.quest?.task === 'enemy') return undefined;
    const target = hero.quest?.home ?? (this.isEquipped(hero) ? atlas.locks[0] : this.nearestKey(game, hero));
    if (target === undefined) return undefined;
    if (target.region === hero.space.region || !this.isStranded(hero))
      return atlas.turnsTo(atlas.locks.includes(target) && this.isEquipped(hero) ? atlas.locks : target);
    const terrains = abilityWith(hero, TRAIT.buildsRaft, '')
      ? undefined
      : hero.abilities.find(({ traits }) => (traits & TRAIT.buildsRaft) !== 0)?.at;
    if (terrains) return atlas.turnsTo(atlas.banks(terrains));
    return hero.gold >= atlas.boatPrice ? atlas.turnsTo(atlas.boatyards) : undefined;
  }

  /** Whether the character would pay to be across the river. */
  wantsBoat(game: State, hero: Hero): boolean {
    return this.isStranded(hero) && this.readiness(game, hero) >= (this.isEquipped(hero) ? 0.8 : 0.45);
  }

  private nearestKey(game: State, hero: Hero): Space | undefined {
    const { atlas } = this;
    const spare = game.stock.some((card) => card.isKey);
    let nearest: Space | undefined;
    let least = 2 * FAR;
    const consider = (space: Space, extra: number): void => {
      const barred = space.region !== hero.space.region && this.isStranded(hero) ? 8 : 0;
      const turns = space.region.open ? atlas.turnsTo(space)[hero.space.index] + extra + barred : 2 * FAR;
      if (turns >= least) return;
      least = turns;
      nearest = space;
    };
    if (spare) for (const space of atlas.keysmiths) consider(space, 2);
    for (let at = 0; at < game.places.length; at++) {
      const { cards } = game.places[at];
      for (let n = 0; n < cards.length; n++)
        if (atlas.yieldsKey[cards[n].kind] && (spare || cards[n].isKey)) consider(game.book.spaces[at], 0);
    }
    if (nearest === undefined)
      for (const rival of game.heroes) if (rival.hasKey && rival.status === 'playing') consider(rival.space, 0);
    return nearest;
  }

  /** The lives lost before one foe of this Strength is beaten. */
  tollOf(value: number): number {
    const { win, lose } = fightOdds(this.battle - value, this.battleDice, 1);
    return win === 0 ? HOPELESS : Math.min(HOPELESS, (this.exposure * lose) / win);
  }

  private trial(hero: Hero, path: readonly Space[]): Trial {
    const lock = Math.max(hero.totalStrength, hero.totalCraft);
    const trial = { pass: path[0].depth === 1 ? Math.sqrt(chanceAtMost(2, lock)) : 1, toll: 0 };
    for (const { meet, terrain } of path) this.suffer(hero, meet, terrain, 1, trial);
    return trial;
  }

  private suffer(hero: Hero, effects: readonly Effect[], site: string, weight: number, trial: Trial): void {
    for (const effect of effects) {
      const { verb, amount, foe } = effect;
      if (verb === 'goTo') trial.pass *= 1 - weight;
      else if (verb === 'life')
        trial.toll += weight * Math.max(0, -amount - (effect.flag ? trueFollowers(hero).length : 0));
      else if (verb === 'duel') trial.toll += weight;
      else if (foe) trial.toll += weight * (verb === 'horde' ? 3.5 : 0.5) * this.tollOf(foe.value);
      else if (verb === 'beast' || verb === 'roll') this.sufferDice(hero, effect, site, weight, trial);
    }
  }

  private sufferDice(hero: Hero, effect: Effect, site: string, weight: number, trial: Trial): void {
    const dice = effect.verb === 'roll' ? diceFor(effect, hero, site) : effect.dice;
    const ways = waysByTotal(dice);
    const share = weight / 6 ** dice;
    let thrown = 0;
    for (let total = dice; total < ways.length; total++) {
      if (effect.verb === 'beast') trial.toll += share * ways[total] * Math.min(4, this.tollOf(total));
      else {
        const row = rowAt(effect, hero, total);
        if (row.length > 0 && row[0].verb === 'goTo') thrown += share * ways[total];
        else this.suffer(hero, row, site, share * ways[total], trial);
      }
    }
    trial.pass *= 1 - thrown;
  }
}

/** Lives lost are taken to be Poisson; each fate token does a little for both the way and the toll. */
function survival({ lives, fate }: Hero, { pass, toll }: Trial): number {
  const mean = toll * (1 - 0.08 * Math.min(fate, 5));
  let term = Math.exp(-mean);
  let alive = 0;
  for (let lost = 0; lost < lives && lost < 12; lost++) {
    alive += term;
    term *= mean / (lost + 1);
  }
  return alive * (fate > 0 ? pass + 0.5 * pass * (1 - pass) : pass);
}
