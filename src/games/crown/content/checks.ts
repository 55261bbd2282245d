import type * as z from 'zod';
import { looseKey, quote, suggest } from '../../../engine/problems.ts';
import { type CardData, type Content, SECTIONS, type Setup, type SpaceData } from './entries.ts';
import { gridOf } from './grid.ts';
import { isInPlay } from './settings.ts';
import { type AbilityData, complain, type EffectData } from './vocabulary.ts';

// What no entry can get wrong alone: names that lead nowhere, and boards on which nobody can win.

const MOST_CARDS = 5000;
const MOST_SPELLS = 1000;
/** Finding the mend for a name is slow, so no more than this many problems are looked into. */
export const MOST_PROBLEMS = 100;

type Path = PropertyKey[];
type Complain = (path: Path, cause: string, mend: string) => void;

export interface Visitor {
  effect(effect: EffectData, path: Path): void;
  ability?(ability: AbilityData, path: Path): void;
}

function visitEffects(list: readonly EffectData[] | undefined, path: Path, visitor: Visitor): void {
  for (const [at, effect] of (list ?? []).entries()) {
    const here = [...path, at];
    visitor.effect(effect, here);
    for (const key of ['do', 'else', 'may'] as const) visitEffects(effect[key], [...here, key], visitor);
    for (const [row, effects] of Object.entries(effect.roll ?? {}))
      visitEffects(effects, [...here, 'roll', row], visitor);
    for (const [n, option] of (effect.choose ?? []).entries())
      visitEffects(option.do, [...here, 'choose', n, 'do'], visitor);
  }
}

/** Shows the visitor every effect and ability, with its path in the setup. */
export function visitContent({ spaces, characters, cards, spells }: Content, visitor: Visitor): void {
  const visitAbilities = (list: readonly AbilityData[] | undefined, path: Path): void => {
    for (const [at, ability] of (list ?? []).entries()) {
      const here = [...path, 'abilities', at];
      visitor.ability?.(ability, here);
      for (const key of ['use', 'onRival', 'onLanding', 'banish'] as const)
        visitEffects(ability[key], [...here, key], visitor);
    }
  };
  for (const [at, { meet }] of spaces.entries()) visitEffects(meet, ['spaces', at, 'meet'], visitor);
  for (const [at, { abilities }] of characters.entries()) visitAbilities(abilities, ['characters', at]);
  for (const [at, spell] of spells.entries()) visitEffects(spell.do, ['spells', at, 'do'], visitor);
  for (const [at, card] of cards.entries()) {
    for (const key of ['drawn', 'meet'] as const) visitEffects(card[key], ['cards', at, key], visitor);
    visitAbilities(card.abilities, ['cards', at]);
  }
}

function namesIn({ settings }: Setup): string[] {
  return settings.heroes.split(',').map((name) => name.trim());
}

/** For each seat that the `heroes` setting covers, its character's index, or -1 where one is dealt. */
export function namedCharacters(setup: Setup): number[] {
  return namesIn(setup).map((given) => {
    const goesBy = (name: string): boolean => given !== '' && looseKey(name) === looseKey(given);
    return setup.characters.findIndex(({ id, name }) => goesBy(id) || goesBy(name));
  });
}

function checkSeats(setup: Setup, fault: Complain): void {
  const { characters, players } = setup;
  if (characters.length < players) {
    fault(
      ['characters'],
      `${players} players need as many characters, but there are ${characters.length}`,
      'Add some.',
    );
  }
  const [names, named, path] = [namesIn(setup), namedCharacters(setup), ['settings', 'heroes']];
  for (const [seat, name] of names.entries()) {
    if (name === '') continue;
    if (named[seat] < 0)
      fault(
        path,
        `There is no character ${quote(name)}`,
        suggest(
          name,
          characters.map(({ id }) => id),
        ),
      );
    else if (named.indexOf(named[seat]) < seat) fault(path, `Two seats name ${quote(name)}`, 'Give each its own.');
    else if (seat >= players) fault(path, `There is no seat for ${quote(name)}`, 'Name fewer, or seat more players.');
  }
}

function checkIds(content: Content, fault: Complain): void {
  for (const section of SECTIONS) {
    const seen = new Set<string>();
    for (const [at, { id }] of content[section].entries()) {
      if (seen.has(looseKey(id))) fault([section, at, 'id'], `Two ${section} have the id ${quote(id)}`, 'Rename one.');
      seen.add(looseKey(id));
    }
  }
}

function checkReferences(content: Content, fault: Complain): void {
  const spaces = content.spaces.map(({ id }) => id);
  const regions = content.regions.map(({ id }) => id);
  const places = [...spaces, ...regions];
  let unknown = 0;
  const need = (what: string, known: readonly string[], id: string | undefined, path: Path): void => {
    if (id === undefined || known.includes(id) || ++unknown > MOST_PROBLEMS) return;
    fault(path, `There is no ${what} ${quote(id)}`, suggest(id, known));
  };
  for (const [at, { region, opposite = [], crossings = [] }] of content.spaces.entries()) {
    need('region', regions, region, ['spaces', at, 'region']);
    for (const [n, id] of opposite.entries()) need('space', spaces, id, ['spaces', at, 'opposite', n]);
    for (const [n, { to }] of crossings.entries()) need('space', spaces, to, ['spaces', at, 'crossings', n, 'to']);
  }
  for (const [at, { start }] of content.characters.entries()) need('space', spaces, start, ['characters', at, 'start']);
  visitContent(content, {
    effect(effect, path) {
      for (const key of ['goTo', 'placeAt', 'to'] as const) need('space', spaces, effect[key], [...path, key]);
      for (const id of effect.nextMove ?? []) need('space or region', places, id, [...path, 'nextMove']);
    },
  });
}

const HELD: readonly string[] = ['object', 'magic', 'follower'];

function checkCard(card: CardData, path: Path, fault: Complain): void {
  const { type } = card;
  const fightsWith = { animal: 'strength', monster: 'strength', dragon: 'strength', spirit: 'craft' }[type as string];
  for (const stat of ['strength', 'craft'] as const) {
    if (stat === fightsWith && card[stat] === undefined)
      fault(path, `A card of type ${type} needs ${stat}`, `Give it ${stat}.`);
    if (stat === fightsWith || card[stat] === undefined) continue;
    const mend = HELD.includes(type) ? `For a bonus, write abilities: { ${stat}: ${card[stat]} }.` : 'Leave it out.';
    fault([...path, stat], `A card of type ${type} has no ${stat}`, mend);
  }
  for (const key of ['stock', 'price', 'classicType'] as const) {
    if (card[key] && !HELD.includes(type))
      fault([...path, key], `Only objects and followers have ${key}`, 'Leave it out.');
  }
  if (card.bribe && !fightsWith) fault([...path, 'bribe'], 'Only enemies take a bribe', 'Leave it out.');
  if (type === 'follower' && card.abilities?.some(({ raft }) => raft))
    fault(path, 'A raft is an object', 'Change its type.');
}

function checkPiles(content: Content, fault: Complain): void {
  for (const [at, card] of content.cards.entries()) checkCard(card, ['cards', at], fault);
  const cards = content.cards.reduce((sum, { copies, stock }) => sum + copies + stock, 0);
  const spells = content.spells.reduce((sum, { copies }) => sum + copies, 0);
  if (cards > MOST_CARDS) fault(['cards'], `There are ${cards} cards, copies counted`, `Keep to ${MOST_CARDS}.`);
  if (spells > MOST_SPELLS) fault(['spells'], `There are ${spells} spells, copies counted`, `Keep to ${MOST_SPELLS}.`);
  const held = new Set(content.cards.flatMap(({ id, type }) => (HELD.includes(type) ? [] : [id])));
  visitContent(content, {
    effect({ take, shop = {} }, path) {
      const id = [take, ...Object.keys(shop)].find((each) => each !== undefined && held.has(each));
      if (id) fault(path, `${quote(id)} is not an object or follower`, 'Name a card that the stock can hold.');
    },
  });
}

function checkGrid(content: Content, fault: Complain): void {
  const { spaces } = content;
  const placed = spaces.some(({ x, y }) => x !== undefined || y !== undefined);
  const taken = new Map<string, string>();
  for (const [at, { id, x, y }] of spaces.entries()) {
    const point = gridOf(content).places[at];
    const other = taken.get(`${point.x} ${point.y}`);
    if (placed && (x === undefined || y === undefined)) {
      fault(['spaces', at], `${id} has no place on the grid`, 'Give x and y to every space, or to none.');
    } else if (other) fault(['spaces', at], `${id} would be drawn on top of ${other}`, 'Change its x or y.');
    taken.set(`${point.x} ${point.y}`, id);
  }
}

/** The regions from which the Throne can be reached by crossings and rafts. */
function regionsThatLeadIn({ regions, spaces }: Content, regionOf: (id: string) => string): Set<string> {
  const leading = new Set(regions.filter(({ pace }) => pace === 'throne').map(({ id }) => id));
  const links = spaces.flatMap(({ region, crossings = [], opposite = [] }) => [
    ...[...crossings.map(({ to }) => to), ...opposite].map((to) => [region, regionOf(to)]),
    ...opposite.map((from) => [regionOf(from), region]),
  ]);
  for (const region of leading) for (const [from, to] of links) if (to === region) leading.add(from);
  return leading;
}

function checkBoard(setup: Setup, fault: Complain): void {
  const { regions, spaces, cards, settings } = setup;
  const byId = new Map(spaces.map((space) => [space.id, space]));
  const regionOf = (id: string): string => (byId.get(id) as SpaceData).region;
  const paceAt = (id: string): string | undefined => regions.find((region) => region.id === regionOf(id))?.pace;
  const leading = regionsThatLeadIn(setup, regionOf);
  const hasThrone = regions.some(({ pace }) => pace === 'throne');
  if (!hasThrone && settings.rounds === 0) {
    fault(['regions'], 'With no Throne the game need never end', 'Give one region pace: throne, or set rounds.');
  }
  for (const [at, { id, pace }] of regions.entries()) {
    const size = spaces.filter(({ region }) => region === id).length;
    const [least, most] = { roll: [3, Infinity], step: [1, Infinity], throne: [1, 1] }[pace];
    const mend = `Give it ${least === most ? 'exactly' : 'at least'} ${least}.`;
    if (size < least || size > most) fault(['regions', at], `The region ${id} has ${size} spaces`, mend);
    if (hasThrone && !leading.has(id))
      fault(['regions', at], `No way leads from ${id} to the Throne`, 'Add a crossing.');
  }
  const isKey = (card: CardData): boolean =>
    isInPlay(card, settings) &&
    card.copies + card.stock > 0 &&
    !!card.abilities?.some((each) => each.key && isInPlay(each, settings));
  for (const [at, { id, region, needsKey, solitary, crossings = [], opposite = [] }] of spaces.entries()) {
    const faultIf = (broken: boolean | undefined, key: string, cause: string, mend: string): void => {
      if (broken) fault(['spaces', at, key], cause, mend);
    };
    const afloat = opposite.length > 0 && [id, ...opposite].some((each) => paceAt(each) !== 'roll');
    faultIf(afloat, 'opposite', 'Rafts join only regions whose pace is roll', 'Use a crossing.');
    faultIf(
      crossings.some(({ to }) => regionOf(to) === region),
      'crossings',
      'A crossing stays in its region',
      'Lead it to another.',
    );
    faultIf(
      needsKey && paceAt(id) === 'roll',
      'needsKey',
      'A space that is rolled past cannot need a Key',
      'Leave it out.',
    );
    faultIf(
      needsKey && !cards.some(isKey),
      'needsKey',
      `${id} needs a Key, but no card is one`,
      'Keep a card with key: true.',
    );
    faultIf(solitary && paceAt(id) === 'throne', 'solitary', 'Rivals on the Throne must fight', 'Leave it out.');
  }
  for (const [at, { start }] of setup.characters.entries()) {
    if (paceAt(start) !== 'roll')
      fault(['characters', at, 'start'], `Nobody can start on ${start}`, 'Pick a region whose pace is roll.');
  }
}

export function checkSetup(setup: Setup, context: z.RefinementCtx): void {
  const fault: Complain = (path, cause, mend) => complain(context, path, cause, mend);
  checkSeats(setup, fault);
  checkPiles(setup, fault);
  const before = context.issues.length;
  checkIds(setup, fault);
  checkReferences(setup, fault);
  if (context.issues.length > before) return;
  checkBoard(setup, fault);
  if (context.issues.length === before) checkGrid(setup, fault);
}
