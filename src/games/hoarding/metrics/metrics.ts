import type { Measure, Tally, Watcher } from '../../../engine/metrics.ts';
import { boardOf } from '../board.ts';
import { loopOf } from '../places.ts';
import type { Setup } from '../setup/schema.ts';
import type { State } from '../state.ts';
import type { DebtReason, Hoarding } from '../types.ts';
import { Payback, SetWins } from './sets.ts';

const CAUSES: Readonly<Record<DebtReason, string>> = {
  rent: 'Rent',
  tax: 'Pay space',
  fee: 'Jail fee',
  card: 'Card',
  repairs: 'Repairs',
  interest: 'Mortgage interest',
};
const TRADE_STEPS = ['Offers', 'Counter-offers', 'Refusals', 'Trades made'];
const [OFFER, COUNTER, REFUSAL, TRADE] = TRADE_STEPS.keys();
const ROUNDS_APART = 5;
const LAST_ROUND = 150;

/** Names may repeat on a board, and labels may not. */
function spaceLabels({ board }: Setup): string[] {
  const repeated = (name: string): boolean => board.filter((space) => space.name === name).length > 1;
  return board.map(({ name }, index) => (repeated(name) ? `${name} (${index})` : name));
}

/** Samples the players still in the game, at the start of every few rounds. */
function worthSampler(measure: Measure): (state: State) => void {
  const labels = Array.from({ length: LAST_ROUND / ROUNDS_APART + 1 }, (_, at) => String(at * ROUNDS_APART));
  const series = (key: string, title: string): Tally =>
    measure(key, { title, shape: 'series', labels, unit: '$', axis: 'round' });
  const everyone = series('netWorth', 'Net worth of players still in the game');
  const leader = series('leaderWorth', 'Net worth of the richest player');
  return ({ players, rounds }) => {
    if (rounds % ROUNDS_APART !== 0 || rounds > LAST_ROUND) return;
    let most = 0;
    for (const { inGame, netWorth } of players) {
      if (inGame) everyone.add(rounds / ROUNDS_APART, netWorth);
      most = Math.max(most, netWorth);
    }
    leader.add(rounds / ROUNDS_APART, most);
  };
}

export function metrics(setup: Setup, measure: Measure): Watcher<Hoarding> {
  const board = boardOf(setup);
  const names = spaceLabels(setup);
  const { places } = loopOf(names.length);
  const landings = measure('landings', {
    title: 'Where rolls end',
    shape: 'share',
    labels: [...names, 'In jail'],
    places: [...places, undefined],
    toJson: (shares) => ({ spaces: shares.slice(0, -1), inJail: shares.at(-1) }),
  });
  const rents = measure('rent', {
    title: 'Rent paid in a game, by deed',
    shape: 'perGame',
    labels: board.deeds.map(({ index }) => names[index]),
    places: board.deeds.map(({ index }) => places[index]),
    unit: '$',
  });
  const reasons = Object.keys(CAUSES);
  const causes = measure('bankruptcies', {
    title: 'Causes of bankruptcy',
    shape: 'share',
    labels: Object.values(CAUSES),
  });
  const payback = new Payback(board, measure);
  const setWins = new SetWins(board, measure);
  const trades = setup.settings.trading
    ? measure('trades', { title: 'Trading in a game', shape: 'perGame', labels: TRADE_STEPS })
    : undefined;
  const sampleWorth = worthSampler(measure);
  let turn = 0;
  let round = 0;

  return {
    on: {
      rested({ space, inJail }) {
        landings.add(inJail ? names.length : space);
        payback.land(space);
      },
      paid({ reason, space, amount }) {
        if (reason === 'rent') rents.add(board.deedAt[space].rank, amount);
      },
      bankrupt({ reason, space, cash }) {
        if (reason === 'rent') rents.add(board.deedAt[space].rank, cash);
        causes.add(reasons.indexOf(reason));
        setWins.noteAll();
      },
      bought: ({ space }) => setWins.note(space),
      built: ({ space }) => setWins.note(space),
      offered: ({ counters }) => trades?.add(counters === 0 ? OFFER : COUNTER),
      refused: () => trades?.add(REFUSAL),
      traded({ terms }) {
        trades?.add(TRADE);
        for (const space of [...terms.giveDeeds, ...terms.takeDeeds]) setWins.note(space);
      },
    },
    start(state) {
      turn = 0;
      round = state.rounds;
      payback.start();
      setWins.start(state);
      sampleWorth(state);
    },
    turn(state) {
      turn++;
      setWins.turn(state);
      if (state.rounds !== round) sampleWorth(state);
      round = state.rounds;
    },
    end(state, outcome) {
      payback.end(turn);
      setWins.end(state, outcome);
    },
  };
}
