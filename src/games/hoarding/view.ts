import { NO_LIMIT } from './setup/settings.ts';
import type { State } from './state.ts';
import type { View } from './types.ts';

/** Everything but the order of the decks is public, so all seats share one view. */
export function view(state: State): View {
  const { settings, auction } = state;
  return {
    turns: state.turns,
    round: state.rounds + 1,
    current: state.current,
    dice: state.firstDie === 0 ? undefined : [state.firstDie, state.secondDie],
    pool: state.pool,
    housesInBank: settings.housesInBank === NO_LIMIT ? undefined : state.housesLeft,
    hotelsInBank: settings.hotelsInBank === NO_LIMIT ? undefined : state.hotelsLeft,
    players: state.players.map((player) => ({
      inGame: player.inGame,
      cash: player.cash,
      netWorth: player.netWorth,
      position: player.position,
      inJail: player.jail !== undefined,
      triesLeft: player.triesLeft,
      passes: player.passes.length,
      lapsToGo: Math.max(0, settings.lapsBeforeBuying - player.laps),
      deeds: player.deeds.map(({ index }) => index),
    })),
    spaces: state.board.spaces.map((space) => space.display(state)),
    auction: auction && { ...auction, bidders: [...auction.bidders] },
    trade: state.trade,
    debt: state.debt,
  };
}
