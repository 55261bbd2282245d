import type { Seat } from '../../engine/types.ts';
import type { Board } from './board.ts';
import { Player } from './player.ts';
import { MOST_MONEY_IN_PLAY } from './setup/limits.ts';
import { NO_LIMIT, type Settings } from './setup/settings.ts';
import type { Deed, Group } from './spaces/deed.ts';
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

/** A game as it stands. Deeds change only through its methods, which keep the counts that make a turn cheap. */
export class State {
  readonly settings: Settings;
  readonly players: Player[] = [];
  /** By space. */
  readonly owners: number[];
  readonly levels: number[];
  readonly mortgaged: boolean[];
  /** Each deck's cards from the top, and how many of those on top have never been drawn. */
  decks: number[][] = [];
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
  private readonly holdings: number[];
  /** By group. */
  private readonly builtLevels: number[];
  private readonly mortgages: number[];

  constructor(readonly board: Board) {
    const { settings, blank } = board;
    const { players } = board.setup;
    this.settings = settings;
    for (let seat = 0; seat < players; seat++)
      this.players.push(new Player(seat, (seat + 1) % players, settings.startingCash));
    this.issued = players * settings.startingCash;
    this.remaining = players;
    this.endsAt = this.decided ? 0 : settings.turnLimit;
    this.owners = blank.owners.slice();
    this.levels = blank.levels.slice();
    this.mortgaged = blank.mortgaged.slice();
    this.holdings = blank.holdings.slice();
    this.builtLevels = blank.byGroup.slice();
    this.mortgages = blank.byGroup.slice();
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
    return this.holdings[group.index * this.players.length + seat];
  }

  holdsAll(group: Group, seat: Seat): boolean {
    return this.held(group, seat) === group.deeds.length;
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
    const { deeds } = player;
    let at = deeds.length;
    for (; at > 0 && deeds[at - 1].rank > deed.rank; at--) deeds[at] = deeds[at - 1];
    deeds[at] = deed;
    this.owners[deed.index] = player.seat;
    this.count(deed, player, 1);
  }

  /** Takes a bare deed from its owner. It keeps any mortgage. */
  withdraw(deed: Deed): void {
    const owner = this.players[this.owners[deed.index]];
    const { deeds } = owner;
    for (let at = deeds.indexOf(deed) + 1; at < deeds.length; at++) deeds[at - 1] = deeds[at];
    deeds.pop();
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
    if (restocks) this.forgetOutlays();
    else owner.leastOutlay = Math.min(owner.leastOutlay, deed.group.cheapestStep);
  }

  setMortgaged(deed: Deed, mortgaged: boolean): void {
    const change = Number(mortgaged) - Number(this.mortgaged[deed.index]);
    this.mortgaged[deed.index] = mortgaged;
    this.mortgages[deed.group.index] += change;
    const owner = this.players[this.owners[deed.index]];
    owner.assets -= change * (deed.price - deed.loan);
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

  private count({ index, group, loan, price }: Deed, player: Player, change: number): void {
    const mortgaged = this.mortgaged[index];
    this.holdings[group.index * this.players.length + player.seat] += change;
    player.assets += change * (mortgaged ? loan : price);
    if (mortgaged || !this.settings.wholeSetToBuild || this.holdsAll(group, player.seat)) player.leastOutlay = 0;
  }

  private forgetOutlays(): void {
    for (const player of this.players) player.leastOutlay = 0;
  }
}
