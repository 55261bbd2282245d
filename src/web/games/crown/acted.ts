import type { GameEvent, Seat } from '../../../engine/types.ts';
import type { Setup } from '../../../games/crown/content/entries.ts';
import type { Crown, Sheet, SpaceView, View } from '../../../games/crown/types.ts';
import { indexOf } from './entries.ts';

type Event = GameEvent<Crown>;

function withSheet(view: View, seat: Seat, change: (sheet: Sheet) => Partial<Sheet>): View {
  return {
    ...view,
    sheets: view.sheets.map((sheet) => (sheet.seat === seat ? { ...sheet, ...change(sheet) } : sheet)),
  };
}

function withCards(
  view: View,
  space: string | undefined,
  change: (cards: SpaceView['cards']) => SpaceView['cards'],
): View {
  if (space === undefined) return view;
  const old = view.spaces.find((each) => each.space === space) ?? { space, gold: 0, cards: [] };
  return { ...view, spaces: [...view.spaces.filter((each) => each !== old), { ...old, cards: change(old.cards) }] };
}

function lessOne<T>(items: readonly T[], matches: (item: T) => boolean): readonly T[] {
  const at = items.findIndex(matches);
  return at < 0 ? items : items.toSpliced(at, 1);
}

const lifted = (view: View, space: string | undefined, id: string): View =>
  withCards(view, space, (cards) => lessOne(cards, ({ card }) => card === id));
const laid = (view: View, space: string | undefined, card: string): View =>
  withCards(view, space, (cards) => [...cards, { card }]);

function givenUp(view: View, seat: Seat, card: string): View {
  const less = (cards: readonly string[]): readonly string[] => lessOne(cards, (each) => each === card);
  return withSheet(view, seat, ({ objects, followers }) => ({ objects: less(objects), followers: less(followers) }));
}

function after(view: View, { type, data }: Event, setup: Setup): View {
  const here = view.sheets[view.active].space;
  switch (type) {
    case 'turn':
      return { ...view, active: data.seat, round: data.round };
    case 'moved':
      return withSheet(view, data.seat, () => ({ space: data.to }));
    case 'died':
      return withSheet(view, data.seat, () => ({ space: undefined, lives: 0 }));
    case 'aligned':
      return withSheet(view, data.seat, () => ({ alignment: data.alignment }));
    case 'changed': {
      const { counter, now } = data;
      if (counter !== 'strength' && counter !== 'craft') return withSheet(view, data.seat, () => ({ [counter]: now }));
      return withSheet(view, data.seat, ({ [counter]: stat }) => ({
        [counter]: { ...stat, current: now, total: stat.total + now - stat.current },
      }));
    }
    case 'drew':
      return laid(view, data.space, data.card);
    case 'placed':
      return laid(lifted(view, here, data.card), data.space, data.card);
    case 'met':
      return ['event', 'treasure'].includes(indexOf(setup).cards.get(data.card)?.type ?? '')
        ? lifted(view, here, data.card)
        : view;
    case 'took': {
      const { seat, card, from } = data;
      const kind = ['object', 'magic'].includes(indexOf(setup).cards.get(card)?.type ?? '') ? 'objects' : 'followers';
      const taken = from === undefined ? lifted(view, view.sheets[seat].space, card) : givenUp(view, from, card);
      return withSheet(taken, seat, (sheet) => ({ [kind]: [...sheet[kind], card] }));
    }
    case 'lost':
      return laid(givenUp(view, data.seat, data.card), data.space, data.card);
    case 'fought':
      return data.result === 'won'
        ? data.fight.defender.cards.reduce((left, card) => lifted(left, here, card), view)
        : view;
    default:
      return view;
  }
}

/** The view as the events told so far suggest, for the eye only: the true one follows when they are over. */
export function acted(view: View, events: readonly Event[], setup: Setup): View {
  return events.reduce((soFar, event) => after(soFar, event, setup), view);
}

export const TRAVEL_TIME = 750;

const BEATS: Partial<Record<Event['type'], number>> = {
  turn: 250,
  rolled: 850,
  moved: TRAVEL_TIME + 100,
  drew: 1400,
  met: 700,
  fought: 2400,
  savingThrow: 1100,
  cast: 1600,
  countered: 900,
  died: 1900,
  changed: 750,
  gainedSpell: 350,
  learned: 1300,
};

export function beat({ type }: Event): number {
  return BEATS[type] ?? 500;
}
