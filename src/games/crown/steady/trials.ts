import { TRAIT } from '../ability.ts';
import type { Effect, Site, Space } from '../book-model.ts';
import { statTested } from '../executor.ts';
import { emptyList, has } from '../lists.ts';
import type { Hero } from '../model.ts';
import { chanceAtMost, chanceOf } from '../odds.ts';
import { saveOn } from '../powers.ts';
import { followerCount } from '../sheet.ts';
import type { Judge } from './judge.ts';
import type { Lore } from './lore.ts';
import { rowsOf } from './rows.ts';

// What the ways through the sheltered regions would do to a character.

const HOPELESS = 20;
/** Figures for characters with more than this are not kept. */
const HIGHEST_STAT = 63;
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
  const rows = rowsOf(table, dice, statTested(table, judge.hero));
  return rows.reduce((mean, { effects, chance }) => mean + chance * worth(judge, effects, site), 0);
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

const KEYS = 2 ** 13;

/** One figure for each way, kept by a key that is equal for characters whose figures are. */
class ByWay {
  /** For each set of perks that has come. The last key is for figures that are not kept. */
  private readonly known: { readonly perks: number; readonly figures: Float32Array }[] = emptyList();

  constructor(
    private readonly ways: readonly (readonly Space[])[],
    private readonly measure: typeof passOn,
  ) {}

  /** The list in which the key's figures start at `key * ways.length`. */
  for(judge: Judge, perks: number, key: number): Float32Array {
    const { known, ways } = this;
    let at = 0;
    while (at < known.length && known[at].perks !== perks) at++;
    if (at === known.length) known.push({ perks, figures: new Float32Array((KEYS + 1) * ways.length).fill(-1) });
    const { figures } = known[at];
    if (key === KEYS || figures[key * ways.length] < 0) this.learn(judge, figures, key);
    return figures;
  }

  private learn(judge: Judge, figures: Float32Array, key: number): void {
    for (const [way, path] of this.ways.entries()) figures[key * this.ways.length + way] = this.measure(judge, path);
  }
}

export class Trials {
  /** The chance of not being thrown out, and the mean number of lives lost. */
  readonly passes: ByWay;
  readonly tolls: ByWay;
  readonly survival = survivalTable();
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

const MOST_LIVES = 12;
const STEPS_A_LIFE = 8;
const TOLL_STEPS = 24 * STEPS_A_LIFE;

/** By lives, and then by the mean toll in steps: the chance of surviving, if lives lost are Poisson. */
function survivalTable(): Float32Array {
  const table = new Float32Array((MOST_LIVES + 1) * TOLL_STEPS);
  for (let step = 0; step < TOLL_STEPS; step++) {
    const mean = (step + 0.5) / STEPS_A_LIFE;
    let term = Math.exp(-mean);
    for (let lives = 1; lives <= MOST_LIVES; lives++) {
      table[lives * TOLL_STEPS + step] = table[(lives - 1) * TOLL_STEPS + step] + term;
      term *= mean / lives;
    }
  }
  return table;
}

/** The chance of reaching the Throne alive, by the best way or the best through `via`. */
export function throneChance(judge: Judge, via?: Space): number {
  const { hero, battle } = judge;
  const { trials } = judge.atlas;
  const { totalStrength, totalCraft, lives, fate } = hero;
  const perks = judge.perks & trials.perks;
  const huge = (totalStrength | totalCraft | battle) > HIGHEST_STAT;
  const passKey = huge ? KEYS : (totalStrength << 6) | totalCraft;
  const kit = (hero.battleDice << 5) | (saveOn(hero) << 2) | sacrifices(hero);
  const tollKey = huge ? KEYS : (kit << 6) | battle;
  const passes = trials.passes.for(judge, perks, passKey);
  const tolls = trials.tolls.for(judge, perks, tollKey);
  const ways = trials.ways.length;
  // Each fate token does a little for both the way and the toll.
  const steps = STEPS_A_LIFE * (1 - 0.08 * Math.min(fate, 5));
  const secondTry = 0.5 * Math.min(fate, 1);
  const row = Math.min(lives, MOST_LIVES) * TOLL_STEPS;
  let best = 0;
  for (let way = 0; way < ways; way++) {
    if (via !== undefined && !has(trials.ways[way], via)) continue;
    const alive = trials.survival[row + Math.min(TOLL_STEPS - 1, (tolls[tollKey * ways + way] * steps) | 0)];
    const pass = passes[passKey * ways + way];
    best = Math.max(best, alive * pass * (1 + secondTry * (1 - pass)));
  }
  return best;
}
