import { onceEach } from '../../engine/once-each.ts';
import { appliesAt } from './ability.ts';
import type { Book, Card, Draft, Site } from './book-model.ts';
import { initCards } from './card.ts';
import { initCharacter } from './character.ts';
import { namedCharacters } from './content/checks.ts';
import type { Setup } from './content/entries.ts';
import { isInPlay } from './content/settings.ts';
import { initRegion, measureDepths, stepsFrom } from './region.ts';
import { initSpace, linkSpace } from './space.ts';
import { initSpell } from './spell.ts';

/** Compiles a setup into the tables that the rules read. */
export const bookOf: (setup: Setup) => Book = onceEach((setup: Setup): Book => {
  const { settings } = setup;
  const regions = setup.regions.map(initRegion);
  const sites = new Map<string, Site>();
  const spaces = setup.spaces.map((data, index) => initSpace(data, index, { regions, settings, sites }));
  const spaceById = new Map(spaces.map((space) => [space.id, space]));
  const draft: Draft = { settings, regions, spaces, spaceById, sites, effects: [], abilities: [] };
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
  for (const site of sites.values()) {
    for (const ability of draft.abilities) if (appliesAt(ability, site)) site.traits |= ability.traits;
  }
  return {
    ...draft,
    setup,
    characters,
    named: namedCharacters(setup),
    cards,
    cardById: new Map(cards.toReversed().map((card) => [card.id, card])),
    spells,
    spellCopies: spells.flatMap(({ index, data }) => Array<number>(data.copies).fill(index)),
  };
});
