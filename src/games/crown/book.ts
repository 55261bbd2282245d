import { onceEach } from '../../engine/once-each.ts';
import { initCards } from './card.ts';
import { initCharacter } from './character.ts';
import type { Setup } from './content/entries.ts';
import { isInPlay } from './content/settings.ts';
import type { Book, Card, Draft } from './model.ts';
import { initRegion, measureDepths, stepsFrom } from './region.ts';
import { initSpace, linkSpace } from './space.ts';
import { initSpell } from './spell.ts';

/** Compiles a setup into the tables that the rules read. */
export const bookOf: (setup: Setup) => Book = onceEach((setup: Setup): Book => {
  const { settings } = setup;
  const regions = setup.regions.map(initRegion);
  const spaces = setup.spaces.map((data, index) => initSpace(data, index, regions, settings));
  const spaceById = new Map(spaces.map((space) => [space.id, space]));
  const draft: Draft = { settings, regions, spaces, spaceById, effects: [], abilities: [] };
  for (const space of spaces) linkSpace(space, draft);
  measureDepths(spaces);
  for (const space of spaces) space.steps = stepsFrom(space);
  const characters = setup.characters.map((data, index) => initCharacter(data, index, draft));
  const cards: Card[] = [];
  for (const [kind, data] of setup.cards.entries()) {
    if (isInPlay(data, settings)) cards.push(...initCards(data, kind, cards.length, draft));
  }
  const spells = setup.spells
    .filter((data) => isInPlay(data, settings) && data.copies > 0)
    .map((data, index) => initSpell(data, index, draft));
  return {
    ...draft,
    setup,
    characters,
    cards,
    cardById: new Map(cards.toReversed().map((card) => [card.id, card])),
    spells,
    spellCopies: spells.flatMap(({ index, data }) => Array<number>(data.copies).fill(index)),
  };
});
