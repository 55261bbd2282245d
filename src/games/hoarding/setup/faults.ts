import { counted } from '../../../engine/narrator.ts';
import { quote, suggest } from '../../../engine/problems.ts';
import { boardOf } from '../board.ts';
import { money } from '../words.ts';
import { type CardSpec, deckKey, isDeed, type SpaceSpec, type SpaceType } from './content.ts';
import { LARGEST_AMOUNT, LARGEST_RENT } from './limits.ts';
import type { Setup } from './schema.ts';

interface Complaint {
  readonly cause: string;
  readonly mend: string;
}

/** Why sound parts do not make a game together. The schema reports it by its path, and the readers by its line. */
export interface Fault extends Complaint {
  readonly part: 'settings' | 'board' | 'cards';
  /** A setting's key, or a place in the list. */
  readonly at?: string | number;
}

const LONGEST_ROLL = 12;
const JAILS_LISTED = 8;

function placesOf(type: SpaceType, { board }: Setup): number[] {
  return [...board.keys()].filter((index) => board[index].type === type);
}

function* jailFaults(jail: number, setup: Setup): Iterable<Complaint> {
  const target = setup.board[jail];
  if (target?.type === 'Jail') return;
  const jails = placesOf('Jail', setup).slice(0, JAILS_LISTED);
  yield {
    cause: target ? `Space ${jail}, ${quote(target.name)}, is not a Jail.` : `There is no space ${jail}.`,
    mend: jails.length > 0 ? `Give a Jail's number, counted from 0: ${jails.join(', ')}.` : 'Add a Jail to the board.',
  };
}

function* propertyFaults(property: SpaceSpec<'Property'>, index: number, setup: Setup): Iterable<Complaint> {
  const { setId, idInSet, houseRent, moreHouseRents } = property;
  const houses = setup.settings.housesBeforeHotel;
  const twin = setup.board.find(
    (other, at) => at < index && other.type === 'Property' && other.setId === setId && other.idInSet === idInSet,
  );
  if (twin) {
    const cause = `${quote(twin.name)} already has id ${idInSet} in set ${setId}.`;
    yield { cause, mend: 'Give each property of a set its own id.' };
  }
  if (moreHouseRents.length > 0 && moreHouseRents.length < houses - 1) {
    const cause = `The rents go up to ${moreHouseRents.length + 1} houses, but the rules allow ${houses}.`;
    yield { cause, mend: `Give the rents with 2 to ${houses} houses, or none, so that each house doubles the rent.` };
  }
  if (moreHouseRents.length === 0 && houseRent * 2 ** (houses - 1) > LARGEST_RENT) {
    const cause = `Doubled for each of ${houses} houses, the rent passes the limit of ${money(LARGEST_RENT)}.`;
    yield { cause, mend: 'Allow fewer houses, or give the rent for each number of houses.' };
  }
}

function* spaceFaults(space: SpaceSpec, index: number, setup: Setup): Iterable<Complaint> {
  if (index === 0 && space.type !== 'Go') yield { cause: 'The first space is not Go.', mend: 'Put a Go row first.' };
  if (index > 0 && space.type === 'Go') {
    yield { cause: `Go is at space ${index}.`, mend: 'Keep exactly one Go, as the first space.' };
  }
  if (space.type === 'Go' && space.salary * setup.settings.goMultiplier > LARGEST_AMOUNT) {
    const cause = `Landing on Go would pay more than the limit of ${money(LARGEST_AMOUNT)}.`;
    yield { cause, mend: 'Lower the salary or its multiplier.' };
  }
  if (space.type === 'Property') yield* propertyFaults(space, index, setup);
  if (space.type === 'GoToJail') yield* jailFaults(space.jail, setup);
  if (space.type === 'Railway' || space.type === 'Utility') {
    const given = (space.type === 'Railway' ? space.rents : space.diceMultiples).length;
    const needed = placesOf(space.type, setup).length;
    if (given < needed) {
      const cause = `The board has ${counted(needed, `${space.type} space`)}, but this gives ${counted(given, 'rent')}.`;
      yield { cause, mend: 'After the price, give one for each number of them that an owner can hold.' };
    }
  }
  if (space.type === 'Draw' && !setup.cards.some(({ deck }) => deckKey(deck) === deckKey(space.deck))) {
    const decks = [...new Set(setup.cards.map(({ deck }) => deck))];
    const mend = decks.length > 0 ? suggest(space.deck, decks) : 'Give a cards file that has this deck (--cards).';
    yield { cause: `No card belongs to the deck ${quote(space.deck)}.`, mend };
  }
}

function* cardFaults(card: CardSpec, setup: Setup): Iterable<Complaint> {
  const size = setup.board.length;
  const farthest = Math.max(size, LONGEST_ROLL);
  if (card.action === 'GoToJail') yield* jailFaults(card.jail, setup);
  if (card.action === 'MoveTo' && card.space >= size) {
    yield { cause: `There is no space ${card.space}.`, mend: `Give a number from 0 to ${size - 1}.` };
  }
  if (card.action === 'MoveBy' && (card.steps === 0 || Math.abs(card.steps) > farthest)) {
    yield { cause: `A card cannot move ${card.steps} steps.`, mend: `Give 1 to ${farthest} steps, either way.` };
  }
  if (card.action === 'NearestRailway' || card.action === 'NearestUtility') {
    const type = card.action === 'NearestRailway' ? 'Railway' : 'Utility';
    if (!setup.board.some((space) => space.type === type)) {
      yield { cause: `The board has no ${type} to move to.`, mend: 'Add one, or take out this card.' };
    }
  }
}

function* settingFaults(setup: Setup): Iterable<Fault> {
  const { players, settings, board } = setup;
  if (settings.jailForDoubles && placesOf('Jail', setup).length === 0) {
    const cause = 'Too many doubles lead to jail, but the board has no Jail.';
    yield { part: 'settings', at: 'jailForDoubles', cause, mend: 'Add a Jail, or turn this rule off.' };
  }
  const deeds = board.filter(isDeed).length;
  if (settings.deedsDealt * players > deeds) {
    const cause = `The board has ${counted(deeds, 'deed')}, too few to deal ${settings.deedsDealt} each to ${players} players.`;
    yield { part: 'settings', at: 'deedsDealt', cause, mend: `Deal at most ${Math.floor(deeds / players)}.` };
  }
}

/** Draw spaces from which every card leads to another of them. */
function endlessDraws(setup: Setup): Fault[] {
  const board = boardOf(setup);
  const onward = board.spaces.map((space) => space.leadsTo(board));
  const traps = new Set(placesOf('Draw', setup));
  for (let before = 0; before !== traps.size; ) {
    before = traps.size;
    for (const at of traps) if (!onward[at].every((next) => next !== undefined && traps.has(next))) traps.delete(at);
  }
  const cause = 'Every card drawn here leads to another draw, so the turn would never end.';
  return [...traps].map((at) => ({ part: 'board', at, cause, mend: 'Add a card that does something else.' }));
}

export function faultsOf(setup: Setup): Fault[] {
  const { board, cards } = setup;
  const faults = [...settingFaults(setup)];
  if (board.length < 2) {
    const cause = `The board has ${counted(board.length, 'space')}.`;
    faults.push({ part: 'board', cause, mend: 'Give it a Go and at least one more.' });
  }
  for (const [at, space] of board.entries()) {
    for (const complaint of spaceFaults(space, at, setup)) faults.push({ part: 'board', at, ...complaint });
  }
  const drawn = new Map(board.flatMap((space) => (space.type === 'Draw' ? [[deckKey(space.deck), space.deck]] : [])));
  // A board with no Draw space plays without cards. On any other, a misspelt deck must not lose its card in silence.
  for (const [at, card] of drawn.size > 0 ? cards.entries() : []) {
    if (!drawn.has(deckKey(card.deck))) {
      const mend = suggest(card.deck, [...drawn.values()]);
      faults.push({ part: 'cards', at, cause: `No space draws from the deck ${quote(card.deck)}.`, mend });
    }
    for (const complaint of cardFaults(card, setup)) faults.push({ part: 'cards', at, ...complaint });
  }
  return faults.length > 0 ? faults : endlessDraws(setup);
}
