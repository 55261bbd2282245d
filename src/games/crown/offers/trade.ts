import * as z from 'zod';
import type { Decision, Field } from '../../../engine/decision.ts';
import { counted, listed } from '../../../engine/narrator.ts';
import type { Glossary } from '../content/describe.ts';
import type { Hero, State } from '../model.ts';
import { distinctIds } from '../piles.ts';
import { belongings, mayHold } from '../sheet.ts';
import type { Crown, Trade } from '../types.ts';
import { heroName, wordsFor } from './words.ts';

export const NO_TRADE: Omit<Trade, 'partner'> = {
  giveGold: 0,
  giveCards: [],
  giveSpells: 0,
  takeGold: 0,
  takeCards: [],
  takeSpells: 0,
};

export function describeTrade(words: Glossary, trade: Trade): string {
  const side = (gold: number, cards: readonly string[], spells: number): string =>
    listed([
      ...cards.map((id) => words.card(id)),
      ...(gold ? [`${gold} gold`] : []),
      ...(spells ? [counted(spells, 'spell')] : []),
    ]) || 'nothing';
  return `${side(trade.giveGold, trade.giveCards, trade.giveSpells)} for ${side(trade.takeGold, trade.takeCards, trade.takeSpells)}`;
}

/** What one character could hand to another. */
export function tradeable(from: Hero, to: Hero): { gold: number; cards: readonly string[]; spells: number } {
  const cards = distinctIds(belongings(from).filter((card) => mayHold(to, card)));
  return { gold: from.gold, cards, spells: to.toad > 0 ? 0 : from.spells.length };
}

function fieldsFor(game: State, side: 'give' | 'take', from: Hero, to: Hero): Field[] {
  const { gold, cards, spells } = tradeable(from, to);
  const verb = side === 'give' ? 'you give' : 'you get';
  const options = cards.map((id) => ({ label: wordsFor(game).card(id), value: id }));
  return [
    { key: `${side}Cards`, type: 'picks', label: `Cards ${verb}`, options },
    { key: `${side}Gold`, type: 'number', label: `Gold ${verb}`, min: 0, max: gold, initial: 0 },
    {
      key: `${side}Spells`,
      type: 'number',
      label: `Spells ${verb}, picked by their holder`,
      min: 0,
      max: spells,
      initial: 0,
    },
  ];
}

function canHandOver(from: Hero, to: Hero, gold: number, cards: readonly string[], spells: number): boolean {
  const most = tradeable(from, to);
  return (
    gold <= most.gold &&
    spells <= most.spells &&
    new Set(cards).size === cards.length &&
    cards.every((id) => most.cards.includes(id))
  );
}

export const partner: Decision<Crown, 'partner'> = {
  answer: z.int().nullable(),
  offer: (game, _seat, { options }, cast) => ({
    prompt: 'You may offer one trade. To whom?',
    choices: [
      { label: 'Nobody', answer: null },
      ...options.map((seat) => ({ label: heroName(cast, game.heroes[seat]), answer: seat })),
    ],
  }),
};

const count = z.int().min(0);
const cards = z.array(z.string()).max(100);

export const trade: Decision<Crown, 'trade'> = {
  answer: z
    .object({
      giveGold: count,
      giveCards: cards,
      giveSpells: count,
      takeGold: count,
      takeCards: cards,
      takeSpells: count,
    })
    .nullable(),
  offer(game, seat, question, cast) {
    const [hero, other] = [game.heroes[seat], game.heroes[question.partner]];
    return {
      prompt: `What do you offer ${heroName(cast, other)}?`,
      choices: [{ label: 'No offer', answer: null }],
      form: {
        label: 'Make an offer',
        fields: [...fieldsFor(game, 'give', hero, other), ...fieldsFor(game, 'take', other, hero)],
      },
    };
  },
  objection(game, seat, question, offer) {
    const [hero, other] = [game.heroes[seat], game.heroes[question.partner]];
    if (offer === null) return undefined;
    if (!canHandOver(hero, other, offer.giveGold, offer.giveCards, offer.giveSpells))
      return 'You cannot give all of that.';
    if (!canHandOver(other, hero, offer.takeGold, offer.takeCards, offer.takeSpells))
      return 'They cannot give all of that.';
    return Object.values(offer).some((part) => (typeof part === 'number' ? part : part.length) > 0)
      ? undefined
      : 'The offer is empty.';
  },
  candidates(game, seat, question) {
    const [hero, other] = [game.heroes[seat], game.heroes[question.partner]];
    const [own, theirs] = [tradeable(hero, other), tradeable(other, hero)];
    return [
      ...theirs.cards.map((id) => ({ ...NO_TRADE, giveGold: Math.min(2, own.gold), takeCards: [id] })),
      ...own.cards.map((id) => ({ ...NO_TRADE, giveCards: [id], takeGold: Math.min(2, theirs.gold) })),
      ...(own.spells > 0 && theirs.spells > 0 ? [{ ...NO_TRADE, giveSpells: 1, takeSpells: 1 }] : []),
    ];
  },
};

export const accept: Decision<Crown, 'accept'> = {
  answer: z.boolean(),
  offer: (game, _seat, question, cast) => ({
    prompt: `${heroName(cast, game.heroes[question.from])} offers you ${describeTrade(wordsFor(game), question.trade)}.`,
    choices: [
      { label: 'Refuse', answer: false },
      { label: 'Accept', answer: true },
    ],
  }),
};
