import type { Board } from './board.ts';
import { charge } from './debts.ts';
import { keepPass } from './decks.ts';
import { advance, spaceAfter } from './movement.ts';
import type { Player } from './player.ts';
import type { CardSpec } from './setup/content.ts';
import { type Arrival, BACKWARD, FORWARD } from './spaces/space.ts';
import type { State } from './state.ts';
import type { HoardingTable } from './types.ts';

interface Effect {
  /** Where it moves the player to a space which must be resolved, it says how. */
  play(player: Player, state: State, table: HoardingTable): Arrival | undefined;
  /** Where it sends a player who draws it at this space. */
  destination(from: number, board: Board): number | undefined;
}

export interface Card extends Effect {
  /** Its place in the setup's cards. */
  readonly number: number;
  readonly deck: number;
}

function moving(arrival: Arrival, stepsFrom: (from: number) => number): Effect {
  return {
    play(player, state, table) {
      advance(player, stepsFrom(player.position), state, table);
      return arrival;
    },
    destination: (from, { spaces }) => spaceAfter(from, stepsFrom(from), spaces.length),
  };
}

/** Forward to the first of these spaces, which are in board order. The present space is a full lap away. */
function movingToNext(targets: readonly number[], arrival: Arrival, size: number): Effect {
  return moving(arrival, (from) => (targets.find((target) => target > from) ?? targets[0] + size) - from);
}

function staying(play: (player: Player, state: State, table: HoardingTable) => undefined): Effect {
  return { play, destination: () => undefined };
}

/** One debt with each other player in entry order, for as long as the drawer stays in the game. */
function withEach(amount: number, drawerPays: boolean): Effect {
  return staying((player, state, table) => {
    for (const other of state.players) {
      if (other === player || !other.inGame || !player.inGame) continue;
      charge(drawerPays ? player : other, amount, drawerPays ? other : player, 'card', state, table);
    }
  });
}

function effectOf(spec: CardSpec, number: number, board: Board): Effect {
  const size = board.spaces.length;
  switch (spec.action) {
    case 'MoveTo':
      return movingToNext([spec.space], FORWARD, size);
    case 'MoveBy':
      return moving(spec.steps < 0 ? BACKWARD : FORWARD, () => spec.steps);
    case 'NearestRailway':
    case 'NearestUtility': {
      const targets = board.deeds.filter(({ type }) => spec.action === `Nearest${type}`).map(({ index }) => index);
      return movingToNext(targets, { forward: true, rentFactor: spec.factor }, size);
    }
    case 'GoToJail': {
      const jail = board.jail(spec.jail);
      return { play: (player, _state, table) => void jail.lockUp(player, table), destination: () => jail.index };
    }
    case 'Collect':
      return staying((player, state, table) => {
        state.credit(player, spec.amount);
        table.log.collected?.({ seat: player.seat, amount: spec.amount, reason: 'card' });
      });
    case 'Pay':
      return staying((player, state, table) => void charge(player, spec.amount, undefined, 'card', state, table));
    case 'CollectFromEach':
    case 'PayEach':
      return withEach(spec.amount, spec.action === 'PayEach');
    case 'Repairs':
      return staying((player, state, table) => {
        const amount = player.houses * spec.perHouse + player.hotels * spec.perHotel;
        charge(player, amount, undefined, 'repairs', state, table);
      });
    case 'JailPass':
      return staying((player, state) => void keepPass(player, board.cards[number], state));
  }
}

export function createCard(spec: CardSpec, number: number, deck: number, board: Board): Card {
  const { play, destination } = effectOf(spec, number, board);
  return { number, deck, play, destination };
}
