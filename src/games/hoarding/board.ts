import { onceEach } from '../../engine/once-each.ts';
import { type Card, createCard } from './cards.ts';
import { type DeedSpec, deckKey, isDeed, type SpaceSpec } from './setup/content.ts';
import type { Setup } from './setup/schema.ts';
import { NO_LIMIT, type Settings } from './setup/settings.ts';
import type { Deed } from './spaces/deed.ts';
import { Draw } from './spaces/draw.ts';
import { FreeParking } from './spaces/free-parking.ts';
import { Go } from './spaces/go.ts';
import { GoToJail } from './spaces/go-to-jail.ts';
import { Group } from './spaces/group.ts';
import { Jail } from './spaces/jail.ts';
import { Pay } from './spaces/pay.ts';
import { Property } from './spaces/property.ts';
import { Railway } from './spaces/railway.ts';
import type { Fact, Space } from './spaces/space.ts';
import { Utility } from './spaces/utility.ts';
import { type Lists, NOBODY } from './state.ts';

/** More than the largest board can hold, and still a small integer. */
const PLENTY = 1e7;

const filled = <T>(length: number, value: T): readonly T[] => Array.from({ length }, () => value);

/** The railways and the utilities each make one more set, after any that a file can number. */
function sortKey(spec: DeedSpec, index: number): { set: number; id: number; name: string } {
  if (spec.type === 'Property') return { set: spec.setId, id: spec.idInSet, name: `${spec.name} set` };
  if (spec.type === 'Railway') return { set: 2 ** 40, id: index, name: 'Railways' };
  return { set: 2 ** 41, id: index, name: 'Utilities' };
}

/** A setup made ready to play. It never changes, so all games of that setup share it. */
export class Board {
  readonly settings: Settings;
  readonly spaces: readonly Space[];
  /** Each space's own `activate`. V8 is slow to find a method among so many classes, so it is found once. */
  readonly activations: readonly Space['activate'][];
  readonly go: Go;
  /** By space, in board order. */
  readonly jails = new Map<number, Jail>();
  /** The sets by id, then the railways, then the utilities. */
  readonly groups: Group[] = [];
  /** In the order of their groups. */
  readonly deeds: Deed[] = [];
  /** By space, with gaps. */
  readonly deedAt: Deed[];
  /** By their place in the setup; none where no space draws. */
  readonly cards: Card[] = [];
  /** Each deck's cards by number, in rising order. */
  readonly decks: number[][] = [];
  readonly houseStock: number;
  readonly hotelStock: number;
  /** Those of a game not yet begun. */
  readonly blank: Lists;
  /** A 0 for each card. */
  readonly noCards: readonly number[];
  private readonly deckNumbers = new Map<string, number>();

  constructor(readonly setup: Setup) {
    const { board, cards, settings, players } = setup;
    // An object built key by key is a hash table to V8, and slow to read in every turn. A parsed one is not.
    this.settings = JSON.parse(JSON.stringify(settings));
    this.deedAt = new Array(board.length);
    this.formGroups();
    for (const [index, spec] of board.entries()) if (spec.type === 'Jail') this.jails.set(index, new Jail(index, spec));
    this.go = new Go(board[0] as SpaceSpec<'Go'>, settings);
    this.spaces = board.map((spec, index) => this.createSpace(spec, index));
    this.activations = this.spaces.map((space) => space.activate);
    for (const [number, spec] of cards.entries()) {
      const deck = this.deckNumbers.get(deckKey(spec.deck));
      if (deck === undefined) continue;
      this.decks[deck].push(number);
      this.cards[number] = createCard(spec, number, deck, this);
    }
    this.houseStock = settings.housesInBank === NO_LIMIT ? PLENTY : settings.housesInBank;
    this.hotelStock = settings.hotelsInBank === NO_LIMIT ? PLENTY : settings.hotelsInBank;
    const bySlot = filled(this.groups.length * players, 0);
    const byGroup = filled(this.groups.length, 0);
    this.blank = {
      owners: filled(board.length, NOBODY),
      levels: filled(board.length, 0),
      mortgaged: filled(board.length, false),
      holdings: bySlot,
      lowestLevels: bySlot,
      highestLevels: bySlot,
      builtLevels: byGroup,
      mortgages: byGroup,
      sold: byGroup,
    };
    this.noCards = filled(cards.length, 0);
  }

  /** The Jail at this space, or else the first. */
  jail(space?: number): Jail {
    const jail = space === undefined ? this.jails.values().next().value : this.jails.get(space);
    if (jail === undefined) throw new Error(`There is no Jail at space ${space}.`);
    return jail;
  }

  private formGroups(): void {
    const { board, settings, players } = this.setup;
    const listed = board.flatMap((spec, index) => (isDeed(spec) ? [{ spec, index, ...sortKey(spec, index) }] : []));
    listed.sort((a, b) => a.set - b.set || a.id - b.id);
    for (const [rank, { spec, index, set, name }] of listed.entries()) {
      if (set !== listed[rank - 1]?.set) this.groups.push(new Group(this.groups.length, name, rank, players));
      const place = { index, rank, group: this.groups[this.groups.length - 1] };
      let deed: Deed;
      if (spec.type === 'Property') deed = new Property(place, spec, settings);
      else deed = spec.type === 'Railway' ? new Railway(place, spec) : new Utility(place, spec);
      place.group.add(deed, settings.wholeSetToBuild);
      this.deeds.push(deed);
      this.deedAt[index] = deed;
    }
  }

  private createSpace(spec: SpaceSpec, index: number): Space {
    switch (spec.type) {
      case 'Go':
        return this.go;
      case 'FreeParking':
        return new FreeParking(index, spec);
      case 'Pay':
        return new Pay(index, spec);
      case 'Jail':
        return this.jail(index);
      case 'GoToJail':
        return new GoToJail(index, spec, this.jail(spec.jail));
      case 'Draw': {
        const deck = this.deckNumbers.get(deckKey(spec.deck)) ?? this.decks.push([]) - 1;
        this.deckNumbers.set(deckKey(spec.deck), deck);
        return new Draw(index, spec, deck);
      }
      default:
        return this.deedAt[index];
    }
  }
}

export const boardOf = onceEach((setup: Setup) => new Board(setup));

/** What is printed on a space or its deed, such as the rent at each level, for screens to show. */
export function factsAbout(setup: Setup, space: number): Fact[] {
  return boardOf(setup).spaces[space].facts(setup);
}
