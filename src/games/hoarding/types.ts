import type { Table } from '../../engine/table.ts';
import type { Seat } from '../../engine/types.ts';
import type { SpaceType } from './setup/content.ts';
import type { Setup } from './setup/schema.ts';
import type { Snapshot } from './snapshot.ts';
import type { State } from './state.ts';

/** What changes hands in a trade, as the player who offers it sees it. Deeds go by their space's number. */
export interface Terms {
  readonly giveDeeds: readonly number[];
  readonly giveCash: number;
  readonly givePasses: number;
  readonly takeDeeds: readonly number[];
  readonly takeCash: number;
  readonly takePasses: number;
}

export interface TradeOffer {
  readonly from: Seat;
  readonly to: Seat;
  readonly terms: Terms;
  /** How many counter-offers have led to this one. */
  readonly counters: number;
}

/** `tax` is a Pay space, `fee` a jail's, and `interest` is on a mortgaged deed just received. */
export type DebtReason = 'rent' | 'tax' | 'fee' | 'card' | 'repairs' | 'interest';

export interface Debt {
  readonly seat: Seat;
  readonly to: Seat | 'bank' | 'pool';
  readonly amount: number;
  readonly reason: DebtReason;
  /** Where the debtor stands. */
  readonly space: number;
}

export interface Auction {
  readonly space: number;
  /** 0 until someone bids. */
  readonly bid: number;
  readonly leader?: Seat;
  readonly bidders: readonly Seat[];
}

/** What `Space.display` returns. Only spaces that can be owned have a `group` and what follows it. */
export interface SpaceView {
  readonly type: SpaceType;
  readonly name: string;
  /** A salary, an amount to pay, a jail's fee or the pool. */
  readonly amount?: number;
  /** Numbers the sets from 0, then the railways, then the utilities. */
  readonly group?: number;
  readonly price?: number;
  readonly owner?: Seat;
  /** 0 under a hotel. */
  readonly houses?: number;
  readonly hotel?: boolean;
  readonly mortgaged?: boolean;
  /** What a visitor would owe now, if it is owned. A utility's is for each pip of the dice. */
  readonly rent?: number;
}

export interface PlayerView {
  readonly inGame: boolean;
  readonly cash: number;
  readonly netWorth: number;
  readonly position: number;
  readonly inJail: boolean;
  /** A prisoner's tries at doubles before the fee is due. */
  readonly triesLeft: number;
  readonly passes: number;
  /** Laps still to go before they may buy. */
  readonly lapsToGo: number;
  /** By set, then by id within the set. */
  readonly deeds: readonly number[];
}

export interface View {
  readonly turns: number;
  /** From 1. */
  readonly round: number;
  readonly current: Seat;
  readonly dice?: readonly [number, number];
  readonly pool: number;
  /** Left out where the supply has no limit. */
  readonly housesInBank?: number;
  readonly hotelsInBank?: number;
  readonly players: readonly PlayerView[];
  readonly spaces: readonly SpaceView[];
  readonly auction?: Auction;
  readonly trade?: TradeOffer;
  readonly debt?: Debt;
}

export type RaiseAnswer = { readonly sell: number } | { readonly mortgage: number };

export type MenuAnswer =
  | 'roll'
  | 'leave'
  | 'stop'
  | RaiseAnswer
  | { readonly build: number }
  | { readonly lift: number }
  | { readonly trade: Seat };

type Asks = {
  menu: { question: null; answer: MenuAnswer };
  buy: { question: { readonly space: number }; answer: boolean };
  /** 0 drops out. */
  bid: { question: { readonly space: number; readonly highBid: number }; answer: number };
  jail: { question: null; answer: 'pay' | 'pass' | 'stay' };
  raise: { question: Debt; answer: RaiseAnswer };
  /** Null thinks better of it. */
  propose: { question: { readonly to: Seat }; answer: Terms | null };
  /** Terms are a counter-offer, as the one who replies sees them. */
  reply: { question: TradeOffer; answer: 'accept' | 'refuse' | Terms };
  stop: { question: { readonly proposer: Seat }; answer: boolean };
};

interface AtSpace {
  readonly seat: Seat;
  readonly space: number;
}

interface Priced extends AtSpace {
  readonly amount: number;
}

export type Events = {
  rolled: { readonly seat: Seat; readonly dice: readonly [number, number] };
  /** `steps` is negative for a move backwards. */
  moved: { readonly seat: Seat; readonly from: number; readonly to: number; readonly steps: number };
  /** Where the mover stands once a roll is resolved. */
  rested: AtSpace & { readonly inJail: boolean };
  collected: {
    readonly seat: Seat;
    readonly amount: number;
    readonly reason: 'salary' | 'landing' | 'doubleOnes' | 'card' | 'pool';
  };
  paid: Debt;
  rentWaived: AtSpace & { readonly reason: 'mortgaged' | 'ownerInJail' };
  /** `card` is a place in the setup's cards. */
  drew: { readonly seat: Seat; readonly card: number };
  jailed: {
    readonly seat: Seat;
    readonly from: number;
    readonly to: number;
    readonly sentence: number;
    readonly forDoubles: boolean;
  };
  stayed: { readonly seat: Seat; readonly triesLeft: number };
  freed: { readonly seat: Seat; readonly by: 'fee' | 'pass' | 'doubles' };
  bought: Priced & { readonly atAuction: boolean };
  notBought: AtSpace & { readonly reason: 'declined' | 'cash' | 'laps' };
  auctioned: { readonly space: number };
  bid: Priced;
  droppedOut: AtSpace;
  unsold: { readonly space: number };
  /** A level is 0 when bare, then the number of houses, then one more for the hotel. */
  built: Priced & { readonly level: number };
  sold: Priced & { readonly level: number };
  mortgaged: Priced;
  lifted: Priced;
  offered: TradeOffer;
  refused: TradeOffer;
  traded: TradeOffer;
  /** `cash` is what they had towards the debt. */
  bankrupt: Debt & { readonly cash: number };
  left: { readonly seat: Seat };
  stopProposed: { readonly seat: Seat };
  stopRefused: { readonly seat: Seat };
  stopped: null;
};

export interface Hoarding {
  setup: Setup;
  state: State;
  snapshot: Snapshot;
  view: View;
  events: Events;
  asks: Asks;
}

export type HoardingTable = Table<Hoarding>;
