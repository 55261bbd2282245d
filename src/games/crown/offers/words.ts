import { counted, listed } from '../../../engine/narrator.ts';
import type { Cast } from '../../../engine/types.ts';
import type { Effect, Foe, Space } from '../book-model.ts';
import { capital, type Glossary, glossaryOf } from '../content/describe.ts';
import type { Hero, State } from '../model.ts';
import { diceOfHero, NO_FOES, scoreOfHero } from '../modifiers.ts';
import { fightOdds } from '../odds.ts';
import { cardsToDraw } from '../space.ts';
import type { Crown, FightSide, FightView, Odds } from '../types.ts';

export function wordsFor(game: State): Glossary {
  return glossaryOf(game.book.setup);
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

export function describeOdds({ win, tie, lose, outOf }: Odds): string {
  return `win ${win}/${outOf} (${percent(win / outOf)}), tie ${tie}/${outOf}, lose ${lose}/${outOf}`;
}

export function describeSum({ terms }: FightSide): string {
  return terms.map(({ label, value }) => `${label} ${value}`).join(' + ') || '0';
}

export function describeFight({ attacker, defender, odds }: FightView): string {
  const side = (fighter: FightSide): string => {
    const dice = ['no die', 'a die'][fighter.dice] ?? `the best of ${fighter.dice} dice`;
    return `${describeSum(fighter)} + ${dice}`;
  };
  return `${side(attacker)} against ${side(defender)}: ${describeOdds(odds)}`;
}

export function describeEffects(game: State, effects: readonly Effect[]): string {
  return capital(wordsFor(game).effects(effects.map(({ data }) => data)));
}

export function cardText(game: State, id: string): string {
  const card = game.book.cardById.get(id);
  return card ? wordsFor(game).cardText(card.data) : '';
}

export function heroName({ names }: Cast<Crown>, hero: Hero): string {
  return `${names[hero.seat]} (${hero.toad > 0 ? 'a toad' : hero.character.name})`;
}

/** As things stand, before spells and bonuses. */
function oddsAgainst(hero: Hero, foes: readonly Foe[], space: Space): Odds {
  const { psychic } = foes[0];
  const against = foes.reduce((sum, { value }) => sum + value, space.enemyBonus);
  return fightOdds(scoreOfHero(hero, psychic, foes) - against, diceOfHero(hero, psychic), 1);
}

export function describeFoes(hero: Hero, foes: readonly Foe[], space: Space): string {
  const { win, outOf } = oddsAgainst(hero, foes, space);
  const value = foes.reduce((sum, foe) => sum + foe.value, 0);
  return `${listed(foes.map(({ name }) => name))} (${foes[0].psychic ? 'Craft' : 'Strength'} ${value}, you win ${percent(win / outOf)})`;
}

export function describeAttack(hero: Hero, rival: Hero, psychic: boolean, ambush: boolean): string {
  const [own, their] = [hero, rival].map((each) => scoreOfHero(each, psychic, NO_FOES));
  const odds = fightOdds(own - their, diceOfHero(hero, psychic), ambush ? 0 : diceOfHero(rival, psychic));
  return `${psychic ? 'Craft' : 'Strength'} ${own} against ${their}: ${describeOdds(odds)}`;
}

/** What a character would find on a space. */
export function describePlace(game: State, hero: Hero, space: Space, cast: Cast<Crown>): string {
  const { cards, gold } = game.places[space.index];
  const groups = [false, true].map((psychic) => cards.flatMap(({ foe }) => (foe?.psychic === psychic ? [foe] : [])));
  const draws = cardsToDraw(game, space);
  const parts = [
    ...game.timers.filter((timer) => timer.kind === 'trap' && timer.space === space).map(({ name }) => `${name}!`),
    ...game.heroes
      .filter((other) => other !== hero && other.status === 'playing' && other.space === space)
      .map((other) => heroName(cast, other)),
    ...groups.filter((foes) => foes.length > 0).map((foes) => describeFoes(hero, foes, space)),
    ...cards.filter((card) => !card.foe).map((card) => card.name),
    gold > 0 && `${gold} gold`,
    draws > 0 && `draw ${counted(draws, 'card')}`,
    space.enemyBonus > 0 && `creatures add ${space.enemyBonus}`,
    space.deadMagic && 'no magic',
    space.meet.length > 0 && wordsFor(game).effects(space.data.meet),
  ];
  return capital(parts.filter(Boolean).join('; ') || 'nothing');
}
