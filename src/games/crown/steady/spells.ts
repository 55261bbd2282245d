import { TRAIT } from '../ability.ts';
import type { Card, Foe, Space, Spell } from '../book-model.ts';
import { NONE } from '../lists.ts';
import type { Casting, Hero } from '../model.ts';
import { spaceOf } from '../piles.ts';
import { isPossible } from '../possible.ts';
import { spellRoom } from '../sheet.ts';
import { aim, canDestroy, canReach, foesInReach, isInFight, isVacant } from '../spell.ts';
import type { Judge } from './judge.ts';
import { SPELL } from './judge.ts';
import { inflicting } from './rivals.ts';
import { escaping, timely } from './tactics.ts';
import { meetingWorth } from './worth.ts';

/** Of destroying a card that is in nobody's way, and a Key that a rival might want. */
const TIDYING = 0.08;
const DENYING = 0.5;

/** The best use found so far, and what another must beat. */
interface Choice {
  casting: Casting | undefined;
  bar: number;
}

function consider(
  choice: Choice,
  worth: number,
  caster: Hero,
  spell: Spell,
  hero?: Hero,
  space?: Space,
  card?: Card,
  foe?: Foe,
): void {
  if (worth <= choice.bar) return;
  choice.bar = worth;
  choice.casting = aim(caster, spell, hero, space, card, foe);
}

function aimAtHeroes(judge: Judge, spell: Spell, choice: Choice): void {
  const { game, hero: caster } = judge;
  const { heroes } = game;
  const harms = judge.atlas.lore.harmful[spell.index];
  for (let seat = 0; seat < heroes.length; seat++) {
    const hero = heroes[seat];
    if ((hero !== caster && !harms) || !canReach(game, caster, spell, hero)) continue;
    consider(
      choice,
      hero === caster ? timely(judge, spell.effects) : inflicting(judge, spell.effects, hero),
      caster,
      spell,
      hero,
    );
  }
  const foes = foesInReach(game, spell);
  if (foes.length > 0 && isInFight(game, caster))
    consider(choice, escaping(judge), caster, spell, undefined, undefined, undefined, foes[0]);
}

function destroying(judge: Judge, card: Card, inTheWay: boolean): number {
  const { foe } = card;
  if (inTheWay) return foe ? -judge.fight(foe.value, foe.psychic, 0.5) : -meetingWorth(judge, card);
  return card.isKey ? (judge.hero.hasKey ? DENYING : 0) : foe ? 0 : TIDYING;
}

function aimAtCardsOn(judge: Judge, spell: Spell, space: Space, choice: Choice): void {
  const { game, hero } = judge;
  const { cards } = game.places[space.index];
  for (let at = 0; at < cards.length; at++) {
    const worth = canDestroy(cards[at], space) ? destroying(judge, cards[at], game.moved && space === hero.space) : 0;
    consider(choice, worth, hero, spell, undefined, space, cards[at]);
  }
}

function aimAtCards(judge: Judge, spell: Spell, choice: Choice): void {
  const { game, hero } = judge;
  if (game.moved) {
    aimAtCardsOn(judge, spell, hero.space, choice);
    return;
  }
  for (const card of hero.hasKey ? judge.atlas.keyCards : NONE) {
    const space = spaceOf(game, card);
    if (space) aimAtCardsOn(judge, spell, space, choice);
  }
  const { spaces } = game.book;
  for (let at = 0; at < spaces.length && choice.bar < TIDYING; at++) aimAtCardsOn(judge, spell, spaces[at], choice);
}

/** Where rivals walk and the caster does not, if there is such a region. */
function aimAtSpaces(judge: Judge, spell: Spell, choice: Choice): void {
  const { game, hero } = judge;
  const worth = timely(judge, spell.effects);
  if (worth + 0.1 <= choice.bar) return;
  const theirs = game.heroes.find(({ space: { region } }) => region.open && region !== hero.space.region)?.space.region;
  const space = (theirs ?? game.book).spaces.find((each) => isVacant(game, each));
  if (space) consider(choice, worth + (theirs ? 0.1 : 0), hero, spell, undefined, space);
}

/** The best use of a spell now, if any is worth more than keeping it. */
export function bestCasting(judge: Judge, windows: number): Casting | undefined {
  const { game, hero } = judge;
  const { spells } = hero;
  const replaceable = (hero.traits & TRAIT.refill) !== 0 || (spells.length > 1 && spellRoom(hero) === 0);
  const choice: Choice = { casting: undefined, bar: replaceable ? 0.05 : 0.7 * SPELL };
  for (let at = 0; at < spells.length; at++) {
    const spell = spells[at];
    if ((spell.windows & windows) === 0) continue;
    if (spell.atHeroes) aimAtHeroes(judge, spell, choice);
    else if (!isPossible(game, spell.effects, hero, hero, spell.source)) continue;
    else if (spell.target === 'card') aimAtCards(judge, spell, choice);
    else if (spell.target === 'space') aimAtSpaces(judge, spell, choice);
    else consider(choice, timely(judge, spell.effects), hero, spell);
  }
  return choice.casting;
}
