import { TRAIT } from '../ability.ts';
import { rowAt } from '../executor.ts';
import { has } from '../lists.ts';
import type { Effect, Hero, Site, Space } from '../model.ts';
import { chanceAtMost, chanceOf } from '../odds.ts';
import { saveOn } from '../powers.ts';
import { followerCount } from '../sheet.ts';
import type { Judge } from './judge.ts';
import type { Lore } from './lore.ts';

// What the ways through the sheltered regions would do to a character.

const HOPELESS = 20;
const HIGHEST_STAT = 127;
const MOST_SACRIFICED = 3;

/** The chance that a lost battle costs a life. */
export function exposureAt(saveOn: number): number {
  return (saveOn - 1) / 6;
}

/** The lives lost before one foe of this Strength is beaten. */
export function tollOf(judge: Judge, value: number): number {
  const { win, lose } = judge.odds(value, false);
  return win === 0 ? HOPELESS : Math.min(HOPELESS, (judge.exposure * lose) / win);
}

function sacrifices(hero: Hero): number {
  return Math.min(MOST_SACRIFICED, followerCount(hero));
}

function meanOver(dice: number, worth: (total: number) => number): number {
  let mean = 0;
  for (let total = dice; total <= 6 * dice; total++) mean += chanceOf(dice, total) * worth(total);
  return mean;
}

function meanOfRows(judge: Judge, table: Effect, site: Site, worth: typeof staying): number {
  const { perks } = judge.atlas.lore;
  const dice = perks.find(judge.perks & perks.at(site), TRAIT.dice)?.dice ?? table.dice;
  return meanOver(dice, (total) => worth(judge, rowAt(table, judge.hero, total), site));
}

/** The chance that the effects do not send the character away. */
function staying(judge: Judge, effects: readonly Effect[], site: Site): number {
  let chance = 1;
  for (const effect of effects) {
    if (effect.verb === 'goTo') return 0;
    if (effect.verb === 'roll') chance *= meanOfRows(judge, effect, site, staying);
  }
  return chance;
}

/** The mean number of lives that they cost. Tables that test a stat are taken to cost none. */
function suffering(judge: Judge, effects: readonly Effect[], site: Site): number {
  let toll = 0;
  for (const effect of effects) {
    const { verb, amount, foe } = effect;
    if (verb === 'life') toll += Math.max(0, -amount - (effect.flag ? sacrifices(judge.hero) : 0));
    else if (verb === 'duel') toll += 1;
    else if (foe) toll += (verb === 'horde' ? 3.5 : 0.5) * tollOf(judge, foe.value);
    else if (verb === 'beast') toll += meanOver(effect.dice, (total) => Math.min(4, tollOf(judge, total)));
    else if (verb === 'roll' && !effect.minus) toll += meanOfRows(judge, effect, site, suffering);
  }
  return toll;
}

function passOn(judge: Judge, path: readonly Space[]): number {
  const { totalStrength, totalCraft } = judge.hero;
  // A lock can be tried again, so it counts for less than its odds.
  const lock = Math.sqrt(chanceAtMost(2, Math.max(totalStrength, totalCraft)));
  return path.reduce((chance, { meet, site }) => chance * staying(judge, meet, site), lock);
}

function tollOn(judge: Judge, path: readonly Space[]): number {
  return path.reduce((toll, { meet, site }) => toll + suffering(judge, meet, site), 0);
}

/** One figure for each way, kept by a key that is equal for characters whose figures are. */
class ByWay {
  private readonly known = new Map<number, Float64Array>();

  constructor(
    private readonly ways: readonly (readonly Space[])[],
    private readonly measure: typeof passOn,
  ) {}

  for(judge: Judge, key: number): Float64Array {
    return this.known.get(key) ?? this.learn(judge, key);
  }

  private learn(judge: Judge, key: number): Float64Array {
    const figures = Float64Array.from(this.ways, (path) => this.measure(judge, path));
    if (key >= 0) this.known.set(key, figures);
    return figures;
  }
}

export class Trials {
  /** The chance of not being thrown out, and the mean number of lives lost. */
  readonly passes: ByWay;
  readonly tolls: ByWay;
  /** The perks that bear on any way. */
  readonly perks: number;

  constructor(
    { perks }: Lore,
    /** Each from a lock to the Throne. */
    readonly ways: readonly (readonly Space[])[],
  ) {
    this.passes = new ByWay(ways, passOn);
    this.tolls = new ByWay(ways, tollOn);
    this.perks = ways.flat().reduce((set, { site }) => set | perks.at(site), 0);
  }
}

/** Lives lost are taken to be Poisson; each fate token does a little for both the way and the toll. */
function survival({ lives, fate }: Hero, pass: number, toll: number): number {
  const mean = toll * (1 - 0.08 * Math.min(fate, 5));
  let term = Math.exp(-mean);
  let alive = 0;
  for (let lost = 0; lost < lives && lost < 12; lost++) {
    alive += term;
    term *= mean / (lost + 1);
  }
  return alive * (fate > 0 ? pass + 0.5 * pass * (1 - pass) : pass);
}

/** One seat's chance of reaching the Throne alive, worked out again only when something that it rests on changes. */
export class Prospects {
  private passKey = -1;
  private tollKey = -1;
  private stamp = -1;
  private passes: Float64Array = new Float64Array(0);
  private tolls: Float64Array = new Float64Array(0);
  private best = 0.5;

  constructor(private readonly trials: Trials) {}

  chance(judge: Judge): number {
    const { hero, battle } = judge;
    const { totalStrength, totalCraft } = hero;
    const perks = 2 ** 14 * (judge.perks & this.trials.perks);
    const huge = (totalStrength | totalCraft | battle) > HIGHEST_STAT;
    const passKey = huge ? -1 : perks + ((totalStrength << 7) | totalCraft);
    const tollKey = huge
      ? -1
      : perks + ((battle << 7) | (hero.battleDice << 5) | (saveOn(hero) << 2) | sacrifices(hero));
    const stamp = (hero.lives << 3) | Math.min(hero.fate, 7);
    if (!huge && passKey === this.passKey && tollKey === this.tollKey && stamp === this.stamp) return this.best;
    if (huge || passKey !== this.passKey) this.passes = this.trials.passes.for(judge, passKey);
    if (huge || tollKey !== this.tollKey) this.tolls = this.trials.tolls.for(judge, tollKey);
    this.passKey = passKey;
    this.tollKey = tollKey;
    this.stamp = stamp;
    this.best = this.bestVia(hero, undefined);
    return this.best;
  }

  chanceVia(judge: Judge, via: Space): number {
    this.chance(judge);
    return this.bestVia(judge.hero, via);
  }

  private bestVia(hero: Hero, via: Space | undefined): number {
    const { passes, tolls } = this;
    let best = 0;
    for (let way = 0; way < passes.length; way++) {
      if (passes[way] <= best || (via !== undefined && !has(this.trials.ways[way], via))) continue;
      best = Math.max(best, survival(hero, passes[way], tolls[way]));
    }
    return best;
  }
}
