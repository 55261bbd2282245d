import * as z from 'zod';
import { boardOf } from './board.ts';
import type { Setup } from './setup/schema.ts';
import { NOBODY, State } from './state.ts';

const count = z.int().min(0);
const counts = z.array(count).readonly();
const die = count.max(6);

export const snapshotSchema = z.object({
  turns: count,
  rounds: count,
  current: count,
  over: z.boolean(),
  firstDie: die,
  secondDie: die,
  pool: count,
  issued: count,
  players: z.array(
    z.object({
      inGame: z.boolean(),
      cash: count,
      position: count,
      laps: count,
      inJail: z.boolean(),
      triesLeft: count,
      passes: counts,
    }),
  ),
  owners: z.array(z.int().min(NOBODY)),
  levels: counts,
  /** The spaces that are. */
  mortgaged: counts,
  decks: z.array(counts),
  unseen: counts,
  refusals: z.array(z.object({ from: count, to: count, times: count, round: count })).readonly(),
});

export type Snapshot = z.infer<typeof snapshotSchema>;

export function save(state: State): Snapshot {
  const { turns, rounds, current, over, firstDie, secondDie, pool, issued, refusals } = state;
  const mortgaged: number[] = [];
  for (let space = 0; space < state.mortgaged.length; space++) if (state.mortgaged[space]) mortgaged.push(space);
  return {
    turns,
    rounds,
    current,
    over,
    firstDie,
    secondDie,
    pool,
    issued,
    players: state.players.map(({ inGame, cash, position, laps, jail, triesLeft, passes }) => {
      return { inGame, cash, position, laps, inJail: jail !== undefined, triesLeft, passes };
    }),
    owners: state.owners.slice(),
    levels: state.levels.slice(),
    mortgaged,
    decks: state.decks.map((deck) => deck.slice()),
    unseen: state.unseen.slice(),
    refusals,
  };
}

export function restore(setup: Setup, snapshot: Snapshot): State {
  const board = boardOf(setup);
  const state = new State(board);
  state.turns = snapshot.turns;
  state.rounds = snapshot.rounds;
  state.current = snapshot.current;
  if (snapshot.over) state.stop();
  state.firstDie = snapshot.firstDie;
  state.secondDie = snapshot.secondDie;
  state.pool = snapshot.pool;
  state.issued = snapshot.issued;
  for (const deck of snapshot.decks) state.decks.push(deck.slice());
  state.unseen = snapshot.unseen.slice();
  state.refusals = snapshot.refusals;
  for (const player of state.players) {
    const saved = snapshot.players[player.seat];
    player.cash = saved.cash;
    player.position = saved.position;
    player.laps = saved.laps;
    player.jail = saved.inJail ? board.jail(saved.position) : undefined;
    player.triesLeft = saved.triesLeft;
    player.passes = saved.passes;
    if (!saved.inGame) state.unseat(player);
  }
  for (const deed of board.deeds) {
    const owner = snapshot.owners[deed.index];
    if (owner !== NOBODY) state.grant(deed, state.players[owner]);
    if (snapshot.levels[deed.index] !== 0) state.setLevel(deed, snapshot.levels[deed.index]);
  }
  for (const space of snapshot.mortgaged) state.setMortgaged(board.deedAt[space], true);
  return state;
}
