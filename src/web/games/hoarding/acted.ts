import type { GameEvent, Seat } from '../../../engine/types.ts';
import type { Setup } from '../../../games/hoarding/setup/schema.ts';
import type { Hoarding, PlayerView, SpaceView, View } from '../../../games/hoarding/types.ts';

type Event = GameEvent<Hoarding>;

/** What an event adds to each seat's cash. */
export function cashChanges({ type, data }: Event): [Seat, number][] {
  switch (type) {
    case 'collected':
    case 'sold':
    case 'mortgaged':
      return [[data.seat, data.amount]];
    case 'bought':
    case 'built':
    case 'lifted':
      return [[data.seat, -data.amount]];
    case 'paid':
      return typeof data.to === 'number'
        ? [
            [data.seat, -data.amount],
            [data.to, data.amount],
          ]
        : [[data.seat, -data.amount]];
    case 'traded': {
      const gain = data.terms.takeCash - data.terms.giveCash;
      return [
        [data.from, gain],
        [data.to, -gain],
      ];
    }
    default:
      return [];
  }
}

function withPlayer(view: View, seat: Seat, change: Partial<PlayerView>): View {
  return { ...view, players: view.players.with(seat, { ...view.players[seat], ...change }) };
}

function withSpace(view: View, space: number, change: Partial<SpaceView>): View {
  return { ...view, spaces: view.spaces.with(space, { ...view.spaces[space], ...change }) };
}

function withEvent(view: View, { type, data }: Event, { settings }: Setup): View {
  const { auction } = view;
  switch (type) {
    case 'rolled':
      return { ...view, dice: data.dice, current: data.seat };
    case 'moved':
      return withPlayer(view, data.seat, { position: data.to });
    case 'jailed':
      return withPlayer(view, data.seat, { position: data.to, inJail: true });
    case 'freed':
      return withPlayer(view, data.seat, { inJail: false });
    case 'auctioned': {
      const bidders = [...view.players.keys()].filter((seat) => view.players[seat].inGame);
      return { ...view, auction: { space: data.space, bid: 0, bidders } };
    }
    case 'bid':
      return { ...view, auction: auction && { ...auction, bid: data.amount, leader: data.seat } };
    case 'droppedOut':
      return {
        ...view,
        auction: auction && { ...auction, bidders: auction.bidders.filter((seat) => seat !== data.seat) },
      };
    case 'unsold':
      return { ...view, auction: undefined };
    case 'bought':
      return { ...withSpace(view, data.space, { owner: data.seat }), auction: undefined };
    case 'built':
    case 'sold': {
      const hotel = data.level > settings.housesBeforeHotel;
      return withSpace(view, data.space, { hotel, houses: hotel ? 0 : data.level });
    }
    case 'mortgaged':
    case 'lifted':
      return withSpace(view, data.space, { mortgaged: type === 'mortgaged' });
    case 'offered':
      return { ...view, trade: data };
    case 'refused':
      return { ...view, trade: undefined };
    case 'traded': {
      const given = data.terms.giveDeeds.reduce((so, deed) => withSpace(so, deed, { owner: data.to }), view);
      const taken = data.terms.takeDeeds.reduce((so, deed) => withSpace(so, deed, { owner: data.from }), given);
      return { ...taken, trade: undefined };
    }
    default:
      return view;
  }
}

/** The board part of the way through a step, for show only: the rules' own view replaces it when the step ends. */
export function acted(before: View, events: readonly Event[], setup: Setup): View {
  let view = before;
  for (const event of events) {
    view = withEvent(view, event, setup);
    for (const [seat, gain] of cashChanges(event))
      view = withPlayer(view, seat, { cash: view.players[seat].cash + gain });
  }
  return view;
}

/** How long a token takes over a move at normal speed, in milliseconds. */
export function travelTime(steps: number): number {
  return Math.min(1500, 150 + 110 * Math.abs(steps));
}

const BEATS: Partial<Record<Event['type'], number>> = {
  rolled: 650,
  drew: 2000,
  paid: 1000,
  bought: 1100,
  jailed: 1100,
  auctioned: 900,
  offered: 1500,
  traded: 1000,
  bankrupt: 1800,
  bid: 380,
  droppedOut: 300,
  built: 320,
  notBought: 300,
};

export function beat({ type, data }: Event): number {
  return type === 'moved' ? travelTime(data.steps) + 150 : (BEATS[type] ?? 500);
}
