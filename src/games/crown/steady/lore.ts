import { TIMING, TRAIT } from '../ability.ts';
import type { Ability, Book, Card, Effect } from '../book-model.ts';
import type { Verb } from '../content/vocabulary.ts';
import { fightOdds } from '../odds.ts';
import { PERK_TRAITS, Perks } from './perks.ts';

export const HIGHEST_SCORE = 40;

const TRAIT_WORTH: readonly (readonly [number, number])[] = [
  [TRAIT.craftInBattle, 2],
  [TRAIT.slow, -2],
  [TRAIT.noFollowers, -0.7],
  [TRAIT.spellProof, 0.3],
  [TRAIT.extraDraw | TRAIT.redraw | TRAIT.ambush | TRAIT.charm, 0.7],
  [TRAIT.banish | TRAIT.dice | TRAIT.psychicAttack | TRAIT.raise, 0.4],
  [(PERK_TRAITS & ~TRAIT.dice) | TRAIT.evade | TRAIT.rollBonus | TRAIT.buildsRaft | TRAIT.onLanding, 0.2],
];

const KIND_VERBS: readonly Verb[] = ['heal', 'spells', 'restoreFate'];
/** These wait for a fight or an encounter, or only hold other effects. */
const FLEETING_VERBS: readonly Verb[] = ['surge', 'fury', 'become', 'discard', 'choose', 'may', 'pay'];

/** A card's abilities, added up. */
export interface Rating {
  /** What it is worth to anyone. */
  readonly plain: number;
  readonly strength: number;
  readonly craft: number;
  readonly weapon: number;
  /** 7 if it is no armour. */
  readonly saveOn: number;
  /** What it is worth to one who can hold a spell. */
  readonly sorcery: number;
  /** A weapon, armour or a Key, of which a second is no use. */
  readonly isGear: boolean;
  readonly isCarrier: boolean;
  readonly isBoat: boolean;
}

/** The effects and all those within them, however deep. */
export function everyEffect(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect) => {
    const { next, otherwise, rows, options } = effect;
    return [
      effect,
      ...[next, otherwise, ...new Set(rows), ...options.map((each) => each.effects)].flatMap(everyEffect),
    ];
  });
}

/** An ability that costs nothing could be used for ever, so the bot uses only those that use something up. */
export function runsOut({ once, use }: Ability): boolean {
  return once || use.some(({ verb }) => verb === 'discard' || verb === 'pay' || verb === 'sell');
}

function isErrand(ability: Ability): boolean {
  const lasts = everyEffect(ability.use).some(({ verb }) => !FLEETING_VERBS.includes(verb));
  return (ability.timings & TIMING.turn) !== 0 && runsOut(ability) && lasts;
}

function plainWorth({ traits, use, onRival, drains, against, data }: Ability): number {
  const special = use.length + onRival.length > 0 || drains || against ? 0.45 : 0;
  return TRAIT_WORTH.reduce(
    (sum, [bits, worth]) => (traits & bits ? sum + worth : sum),
    special + (data.battleDice ? 0.9 : 0),
  );
}

function rate({ abilities, powers, isRaft, isKey, isFollower, foe }: Card): Rating {
  const total = (part: (ability: Ability) => number): number => abilities.reduce((sum, each) => sum + part(each), 0);
  return {
    plain: foe ? 0.15 * foe.value : total(plainWorth) + (isFollower ? 0.17 : 0.02),
    strength: powers.addedStrength,
    craft: powers.addedCraft,
    weapon: Math.max(0, ...abilities.map(({ weapon }) => weapon)),
    saveOn: powers.armour?.saveOn ?? 7,
    sorcery: total(({ traits }) => (traits & TRAIT.refill ? 1.2 : 0) - (traits & TRAIT.noCasting ? 0.6 : 0)),
    isGear: isKey || powers.arms.length > 0 || powers.armour !== undefined,
    isCarrier: powers.carry > 0,
    isBoat: isRaft || (powers.traits & TRAIT.buildsRaft) !== 0,
  };
}

/** What the deck's enemies of one kind mean for each card drawn. For each score, the mean trophy and then the risk. */
function menaceOf(deck: readonly Card[], psychic: boolean): Float64Array {
  const menace = new Float64Array(2 * (HIGHEST_SCORE + 1));
  for (const { foe } of deck) {
    for (let score = 0; foe?.psychic === psychic && score <= HIGHEST_SCORE; score++) {
      const { win, lose, outOf } = fightOdds(score - foe.value, 1, 1);
      menace[2 * score] += (foe.value * win) / outOf / deck.length;
      menace[2 * score + 1] += lose / outOf / deck.length;
    }
  }
  return menace;
}

/** What the steady bot works out once about a deck. It goes by what cards do, and knows none by name. */
export class Lore {
  /** By kind of card. */
  readonly ratings: Rating[] = [];
  readonly perks: Perks;
  /** By effect: the cards that it sells or gives, and whether there is a `steal` in it. */
  readonly goods: readonly (readonly (Card | undefined)[])[];
  readonly thieving: readonly boolean[];
  /** By spell: whether a rival could be the worse for it. */
  readonly harmful: readonly boolean[];
  /** By ability: whether it could do some good at the start of a turn. */
  readonly errands: readonly boolean[];
  readonly battles: Float64Array;
  readonly hauntings: Float64Array;
  /** The part of the deck that is not enemies. */
  readonly peacefulShare: number;

  constructor(readonly book: Book) {
    const { cards, cardById, effects, spells } = book;
    for (const card of cardById.values()) this.ratings[card.kind] = rate(card);
    this.perks = new Perks(book);
    this.goods = effects.map(({ verb, word, wares }) =>
      (verb === 'take' ? [word] : wares.map(({ card }) => card)).map((id) => cardById.get(id)),
    );
    this.thieving = effects.map((effect) => everyEffect([effect]).some(({ verb }) => verb === 'steal'));
    this.harmful = spells.map((spell) => everyEffect(spell.effects).some(({ verb }) => !KIND_VERBS.includes(verb)));
    this.errands = book.abilities.map(isErrand);
    const deck = cards.filter((card) => !card.fromStock);
    this.battles = menaceOf(deck, false);
    this.hauntings = menaceOf(deck, true);
    this.peacefulShare = deck.filter((card) => !card.foe).length / Math.max(1, deck.length);
  }
}
