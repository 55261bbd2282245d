import type { Seat } from '../../engine/types.ts';
import type { Board } from './board.ts';
import { Player } from './player.ts';
import { MOST_MONEY_IN_PLAY } from './setup/limits.ts';
import { NO_LIMIT, type Settings } from './setup/settings.ts';
import type { Deed } from './spaces/deed.ts';
import type { Group } from './spaces/group.ts';
import type { Auction, Debt, TradeOffer } from './types.ts';

export const NOBODY = -1;

/** That one player's offers to another came to nothing, so many times running, and last in this round. */
export interface Refusal {
  readonly from: Seat;
  readonly to: Seat;
  readonly times: number;
  readonly round: number;
}

const NO_REFUSALS: readonly Refusal[] = [];

type Counts = 'holdings' | 'lowestLevels' | 'highestLevels' | 'builtLevels' | 'mortgages' | 'sold';
export type Lists = { readonly [Key in 'owners' | 'levels' | 'mortgaged' | Counts]: Readonly<State[Key]> };

/** A game as it stands. Deeds change only through its methods, which keep the counts that make a turn cheap. */
export class State {
  readonly settings: Settings;
  readonly players: Player[] = [];
  /** By space. */
  readonly owners: number[];
  readonly levels: number[];
  readonly mortgaged: boolean[];
  /** Each deck's cards from the top, and how many of those on top have never been drawn. */
  readonly decks: number[][] = [];
  unseen: number[] = [];
  /** Replaced and never changed, so that snapshots can share it. */
  refusals = NO_REFUSALS;

  turns = 0;
  /** Completed ones. */
  rounds = 0;
  current: Seat = 0;
  /** The game is over once this many turns have been played. */
  endsAt: number;
  firstDie = 0;
  secondDie = 0;
  /** Rolled so far in this turn. */
  doubles = 0;
  /** The set built on last in this turn. */
  lastBuilt: Group | undefined = undefined;
  pool = 0;
  /** All that the bank has paid out, less all that it has taken in. */
  issued: number;

  auction: Auction | undefined = undefined;
  trade: TradeOffer | undefined = undefined;
  debt: Debt | undefined = undefined;

  remaining: number;
  housesBuilt = 0;
  hotelsBuilt = 0;
  /** By group and seat. */
  readonly holdings: number[];
  readonly lowestLevels: number[];
  readonly highestLevels: number[];
  /** By group. */
  readonly builtLevels: number[];
  readonly mortgages: number[];
  readonly sold: number[];

  /** A game not yet begun, but for the lists, which are copied: that is the quickest way to make them. */
  constructor(
    readonly board: Board,
    lists: Lists = board.blank,
  ) {
    const { settings } = board;
    const { players } = board.setup;
    this.settings = settings;
    for (let seat = 0; seat < players; seat++)
      this.players.push(new Player(seat, (seat + 1) % players, settings.startingCash, board.deeds));
    this.issued = players * settings.startingCash;
    this.remaining = players;
    this.endsAt = this.decided ? 0 : settings.turnLimit;
    this.owners = lists.owners.slice();
    this.levels = lists.levels.slice();
    this.mortgaged = lists.mortgaged.slice();
    this.holdings = lists.holdings.slice();
    this.lowestLevels = lists.lowestLevels.slice();
    this.highestLevels = lists.highestLevels.slice();
    this.builtLevels = lists.builtLevels.slice();
    this.mortgages = lists.mortgages.slice();
    this.sold = lists.sold.slice();
  }

  /** Between turns only. */
  copy(): State {
    const copy = new State(this.board, this);
    for (const player of this.players) copy.players[player.seat].copyFrom(player);
    for (const deck of this.decks) copy.decks.push(deck.slice());
    copy.unseen = this.unseen.slice();
    copy.refusals = this.refusals;
    copy.turns = this.turns;
    copy.rounds = this.rounds;
    copy.current = this.current;
    copy.endsAt = this.endsAt;
    copy.firstDie = this.firstDie;
    copy.secondDie = this.secondDie;
    copy.pool = this.pool;
    copy.issued = this.issued;
    copy.remaining = this.remaining;
    copy.housesBuilt = this.housesBuilt;
    copy.hotelsBuilt = this.hotelsBuilt;
    return copy;
  }

  /** So few players remain that the game ends with this turn. */
  get decided(): boolean {
    return this.remaining <= this.settings.playersLeftToEnd;
  }

  get over(): boolean {
    return this.endsAt !== NO_LIMIT && this.turns >= this.endsAt;
  }

  /** Another turn could take money past what can be counted exactly. */
  get flooded(): boolean {
    return this.issued > MOST_MONEY_IN_PLAY;
  }

  get housesLeft(): number {
    return this.board.houseStock - this.housesBuilt;
  }

  get hotelsLeft(): number {
    return this.board.hotelStock - this.hotelsBuilt;
  }

  held(group: Group, seat: Seat): number {
    return this.holdings[group.firstSlot + seat];
  }

  holdsAll(group: Group, seat: Seat): boolean {
    return this.held(group, seat) === group.size;
  }

  holdsEnoughToBuild(group: Group, seat: Seat): boolean {
    return this.held(group, seat) >= group.heldToBuild;
  }

  /** Whether the group is all sold, some of it to this seat and some not. */
  isSplitWith(group: Group, seat: Seat): boolean {
    const held = this.held(group, seat);
    // Three tests in one, each of which the processor would mispredict: every term is negative if its test passes.
    return ((0 - held) & (held - group.size) & (group.size - 1 - this.sold[group.index])) < 0;
  }

  /** Among the deeds of this group that the seat holds. */
  lowestLevel(group: Group, seat: Seat): number {
    return this.lowestLevels[group.firstSlot + seat];
  }

  highestLevel(group: Group, seat: Seat): number {
    return this.highestLevels[group.firstSlot + seat];
  }

  hasBuildings(group: Group): boolean {
    return this.builtLevels[group.index] > 0;
  }

  hasMortgage(group: Group): boolean {
    return this.mortgages[group.index] > 0;
  }

  mayBuy(player: Player): boolean {
    return player.laps >= this.settings.lapsBeforeBuying;
  }

  /** From the bank; a negative amount goes to it. */
  credit(player: Player, amount: number): void {
    player.cash += amount;
    this.issued += amount;
  }

  /** Gives an unowned deed, which is bare, to a player. */
  grant(deed: Deed, player: Player): void {
    this.owners[deed.index] = player.seat;
    this.count(deed, player, 1);
  }

  /** Takes a bare deed from its owner. It keeps any mortgage. */
  withdraw(deed: Deed): void {
    const owner = this.players[this.owners[deed.index]];
    this.owners[deed.index] = NOBODY;
    this.count(deed, owner, -1);
  }

  setLevel(deed: Deed, level: number): void {
    const owner = this.players[this.owners[deed.index]];
    const before = this.levels[deed.index];
    const hotel = this.settings.housesBeforeHotel + 1;
    const hotels = Number(level === hotel) - Number(before === hotel);
    const houses = level - before - hotels * hotel;
    const restocks = (houses < 0 && this.housesLeft === 0) || (hotels < 0 && this.hotelsLeft === 0);
    this.levels[deed.index] = level;
    this.builtLevels[deed.group.index] += level - before;
    this.housesBuilt += houses;
    this.hotelsBuilt += hotels;
    owner.houses += houses;
    owner.hotels += hotels;
    owner.assets += deed.builtCosts[level] - deed.builtCosts[before];
    this.survey(deed.group, owner.seat);
    if (hotels !== 0 || level === 0 || before === 0) this.file(deed, owner);
    if (restocks) this.forgetOutlays();
    else owner.leastOutlay = Math.min(owner.leastOutlay, deed.group.cheapestStep);
  }

  setMortgaged(deed: Deed, mortgaged: boolean): void {
    if (mortgaged === this.mortgaged[deed.index]) return;
    const change = mortgaged ? 1 : -1;
    this.mortgaged[deed.index] = mortgaged;
    this.mortgages[deed.group.index] += change;
    const owner = this.players[this.owners[deed.index]];
    owner.assets -= change * (deed.price - deed.loan);
    this.file(deed, owner);
    owner.leastOutlay = Math.min(owner.leastOutlay, mortgaged ? deed.liftCost : deed.group.cheapestStep);
    // Rivals who build on part of this set were barred by the mortgage.
    if (!this.settings.wholeSetToBuild && !this.hasMortgage(deed.group)) this.forgetOutlays();
  }

  refusal(from: Seat, to: Seat): Refusal | undefined {
    return this.refusals.find((refusal) => refusal.from === from && refusal.to === to);
  }

  /** Takes a player out of the order of play. */
  unseat(player: Player): void {
    player.inGame = false;
    this.remaining--;
    for (const other of this.players) if (other.nextSeat === player.seat) other.nextSeat = player.nextSeat;
    if (this.decided) this.stop();
  }

  /** The game ends with this turn. */
  stop(): void {
    this.endsAt = 0;
  }

  endTurn({ seat, nextSeat }: Player): void {
    this.turns++;
    this.doubles = 0;
    this.lastBuilt = undefined;
    this.current = nextSeat;
    this.rounds += Number(nextSeat <= seat);
  }

  private count(deed: Deed, player: Player, change: number): void {
    const { index, group, loan, price } = deed;
    const mortgaged = this.mortgaged[index];
    const held = this.held(group, player.seat) + change;
    this.holdings[group.firstSlot + player.seat] = held;
    this.sold[group.index] += change;
    player.assets += change * (mortgaged ? loan : price);
    player.owned.put(deed.rank, change > 0);
    if (this.hasBuildings(group)) this.survey(group, player.seat);
    // A whole set has been made or broken.
    if (Math.max(held, held - change) === group.size) for (const each of group.deeds) this.file(each, player);
    else this.file(deed, player);
    if (mortgaged || held >= group.heldToBuild) player.leastOutlay = 0;
  }

  /** Finds the lowest and highest levels again. */
  private survey({ spaces, firstSlot, topLevel }: Group, seat: Seat): void {
    let lowest = topLevel;
    let highest = 0;
    for (let at = 0; at < spaces.length; at++) {
      if (this.owners[spaces[at]] !== seat) continue;
      lowest = Math.min(lowest, this.levels[spaces[at]]);
      highest = Math.max(highest, this.levels[spaces[at]]);
    }
    this.lowestLevels[firstSlot + seat] = Math.min(lowest, highest);
    this.highestLevels[firstSlot + seat] = highest;
  }

  /** Puts a deed into those of a player's sets where it now belongs, and takes it out of the others. */
  private file({ index, rank, group, topLevel }: Deed, { seat, cashable, improvable }: Player): void {
    const owns = this.owners[index] === seat;
    const mortgaged = this.mortgaged[index];
    const level = this.levels[index];
    cashable.put(rank, owns && !mortgaged && (level > 0 || this.settings.mortgages));
    improvable.put(rank, owns && (mortgaged || (level < topLevel && this.holdsEnoughToBuild(group, seat))));
  }

  private forgetOutlays(): void {
    for (const player of this.players) player.leastOutlay = 0;
  }
}
