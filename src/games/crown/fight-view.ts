import { listed } from '../../engine/narrator.ts';
import type { Fight } from './model.ts';
import { attackScore, defenceDice, defenceScore, diceOfHero } from './modifiers.ts';
import { fightOdds } from './odds.ts';
import type { FightSide, FightView, Term } from './types.ts';

export function viewFight(fight: Fight): FightView {
  const { attacker, defender, foes, psychic } = fight;
  const sums = (score: typeof attackScore): Pick<FightSide, 'terms' | 'sum'> => {
    const terms: Term[] = [];
    return { terms, sum: score(fight, (label, value) => terms.push({ label, value })) };
  };
  const own: FightSide = {
    seat: attacker.hero.seat,
    name: attacker.hero.character.name,
    cards: [],
    ...sums(attackScore),
    dice: diceOfHero(attacker.hero, psychic),
  };
  const their: FightSide = {
    seat: defender?.hero.seat,
    name: defender?.hero.character.name ?? listed(foes.map((foe) => foe.name)),
    cards: foes.flatMap(({ card }) => (card ? [card.id] : [])),
    ...sums(defenceScore),
    dice: defenceDice(fight),
  };
  return { psychic, attacker: own, defender: their, odds: { ...fightOdds(own.sum - their.sum, own.dice, their.dice) } };
}
