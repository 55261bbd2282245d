import { onceEach } from '../../../engine/once-each.ts';
import { glossaryOf } from '../../../games/crown/content/describe.ts';
import type { Setup } from '../../../games/crown/content/entries.ts';
import { typeInPlay } from '../../../games/crown/content/revisions.ts';
import { isInPlay } from '../../../games/crown/content/settings.ts';

/** Whatever can be shown as a card. Its rules are the game's own words. */
export interface Face {
  /** A card's type, or `spell`, `character` or `space`. */
  readonly kind: string;
  /** Shown in place of the kind. */
  readonly caption?: string;
  readonly name: string;
  readonly icon?: string;
  readonly strength?: number;
  readonly craft?: number;
  readonly rules: readonly string[];
  readonly flavour?: string;
}

const LONGEST_GLANCE = 14;

function byId<T extends { readonly id: string }>(entries: readonly T[]): ReadonlyMap<string, T> {
  return new Map(entries.map((entry) => [entry.id, entry]));
}

export const indexOf = onceEach(({ cards, spells, characters, spaces, regions }: Setup) => ({
  cards: byId(cards),
  spells: byId(spells),
  characters: byId(characters),
  spaces: byId(spaces),
  regions: byId(regions),
}));

function blank(kind: string, name: string): Face {
  return { kind, name, rules: [] };
}

export function cardFace(setup: Setup, id: string): Face {
  const card = indexOf(setup).cards.get(id);
  if (card === undefined) return blank('object', id);
  const { name, icon, strength, craft, text: flavour } = card;
  return {
    kind: typeInPlay(card, setup.settings),
    name,
    icon,
    strength,
    craft,
    flavour,
    rules: [glossaryOf(setup).cardText(card)],
  };
}

/** Null is the Command, which has no card. */
export function spellFace(setup: Setup, id: string | null): Face {
  const spell = indexOf(setup).spells.get(id ?? '');
  if (spell === undefined) return { ...blank('spell', 'The Command'), icon: setup.spaces.at(-1)?.icon };
  return {
    kind: 'spell',
    name: spell.name,
    icon: spell.icon,
    flavour: spell.text,
    rules: [glossaryOf(setup).spellText(spell)],
  };
}

export function characterFace(setup: Setup, id: string): Face {
  const character = indexOf(setup).characters.get(id);
  if (character === undefined) return blank('character', id);
  const { name, icon, strength, craft, alignment, abilities, text: flavour } = character;
  const rules = glossaryOf(setup)
    .abilities(abilities)
    .map((ability) => (ability.name ? `${ability.name}: ${ability.text}` : ability.text));
  return { kind: 'character', caption: alignment, name, icon, strength, craft, flavour, rules };
}

export function spaceFace(setup: Setup, id: string): Face {
  const { spaces, regions } = indexOf(setup);
  const space = spaces.get(id);
  if (space === undefined) return blank('space', id);
  const { name, icon, region, text: flavour } = space;
  return {
    kind: 'space',
    caption: `${regions.get(region)?.name} · ${id}`,
    name,
    icon,
    flavour,
    rules: [glossaryOf(setup).spaceText(space)],
  };
}

/** A question names its source as the player reads it: the space underfoot, a card or a spell. */
export function sourceFace(setup: Setup, source: string, here = ''): Face | undefined {
  if (indexOf(setup).spaces.get(here)?.name === source) return spaceFace(setup, here);
  const [card, spell] = [setup.cards, setup.spells].map((entries) =>
    entries.find((each) => each.name === source && isInPlay(each, setup.settings)),
  );
  return card ? cardFace(setup, card.id) : spell && spellFace(setup, spell.id);
}

/** The start of a space's rules text where that is short, as `Draw 2` is. */
export function glanceAt(setup: Setup, id: string): string {
  const [first] = spaceFace(setup, id).rules[0].split('.');
  return first.length > 0 && first.length <= LONGEST_GLANCE ? first : 'Visit';
}
