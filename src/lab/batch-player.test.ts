import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Match } from '../engine/match.ts';
import { bluff } from '../engine/testing/bluff.ts';
import { BatchPlayer } from './batch-player.ts';
import { playingOn } from './position.ts';
import { addResult, emptyResult } from './result.ts';
import { summarise, summaryJson } from './summary.ts';
import { batchOf, calling, known } from './testing/games.ts';

const play = (game, batch) => new BatchPlayer(game, batch).play({ ...batch, rows: true });

it('a game of a batch is the match with that seed and number', async () => {
  const bots = ['random', 'steady:stake=4'];
  const { rows } = await play(bluff, batchOf(bluff, { bots, seed: 9, first: 40, games: 20 }));
  const seats = bots.map((bot) => ({ name: 'Bot', bot }));
  const matches = rows.map(({ game }) => {
    const match = Match.start(bluff, batchOf(bluff).setup, { seats, seed: 9, gameNumber: game });
    match.skip(10_000);
    return { game, ...match.outcome, turns: match.turn };
  });
  expect(rows).toEqual(matches);
  expect(rows[0].game).toBe(40);
});

it('results are identical to the last bit however the games are split and ordered', async () => {
  const batch = batchOf(known, { games: 600, detail: true });
  const { result: whole } = await play(known, batch);
  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.integer({ min: 1, max: 599 }), { maxLength: 12 }), async (cuts) => {
      const edges = [0, ...cuts.toSorted((a, b) => a - b), 600];
      const player = new BatchPlayer(known, batch);
      const total = emptyResult(2);
      for (const first of [...cuts, 0]) {
        const { result } = await player.play({ first, games: edges[edges.indexOf(first) + 1] - first });
        addResult(total, JSON.parse(JSON.stringify(result)));
      }
      expect(total).toEqual(whole);
    }),
    { numRuns: 20, seed: 1 },
  );
});

it("a result's size does not grow with the number of games", async () => {
  const size = async (games) =>
    JSON.stringify((await play(known, batchOf(known, { games, detail: true }))).result).length;
  expect(await size(100_000)).toBeLessThan(1.5 * (await size(1000)));
});

it("a game stopped at the turn limit is nobody's win, and is left out of the lengths", async () => {
  const batch = batchOf(known, { games: 1000, maxTurns: 2 });
  const { endings, length, seats } = summaryJson(summarise(known, batch, (await play(known, batch)).result));
  expect(endings.unfinished).toBeGreaterThan(500);
  expect(length).toMatchObject({ games: endings.won, leftOut: endings.unfinished, max: 2 });
  expect(seats[0].wins + seats[1].wins).toBe(endings.won);
  expect(seats[0].share + seats[1].share).toBeCloseTo(1);
});

it('a turn that never ends stops its own game and no other', async () => {
  const setup = { players: 2, settings: { goal: 20, endless: true } };
  expect((await play(bluff, batchOf(bluff, { setup, games: 3 }))).result.endings.unfinished).toBe(3);
});

it('a crash in the rules names its game and seed', async () => {
  const outcome = (state) => (state.die === 6 ? state.nothing.here : known.rules.outcome(state));
  const crashing = { ...known, rules: { ...known.rules, outcome } };
  const { message } = await play(crashing, batchOf(known, { first: 10 })).catch((error) => error);
  const first = Number(/^Game (\d+) with seed 1 crashed/.exec(message)[1]);
  await expect(play(crashing, batchOf(known, { first, games: 1 }))).rejects.toThrow(message);
  expect((await play(crashing, batchOf(known, { first: 10, games: first - 10 }))).result.games).toBe(first - 10);
});

it('a game that pauses for a bot is measured just as one that does not', async () => {
  const batch = batchOf(bluff, { detail: true, maxTurns: 19 });
  const steady = () => (match) => ({ move: 'roll', stake: 3, block: true })[match.pending.kind];
  const paused = await new BatchPlayer(bluff, { ...batch, bots: ['./mine.js', 'steady'] }, steady).play();
  expect(paused.result).toEqual((await play(bluff, batch)).result);
  expect(paused.result.endings.unfinished).toBeGreaterThan(0);
});

it('playing on from a save redeals the cards that nobody has seen', async () => {
  const match = Match.start(
    calling,
    { players: 2, settings: { what: 'card' } },
    { seats: [{ name: 'A' }, { name: 'B' }], seed: 1 },
  );
  for (const midTurn of [false, true]) {
    if (midTurn) match.advance();
    const { result } = await play(calling, batchOf(calling, { ...playingOn(calling, match.save()), games: 3000 }));
    expect(result.wins[0] / 3000).toBeCloseTo(1 / 6, 1);
  }
});

it('a bot that thinks plays on from a save, after the usual bot has finished any turn under way', async () => {
  const setup = { players: 2, settings: { what: 'shown' } };
  const match = Match.start(calling, setup, { seats: [{ name: 'A' }, { name: 'B' }], seed: 1 });
  expect(match.state.deck[0]).not.toBe(1);
  const resultNow = async () => {
    const batch = batchOf(calling, { ...playingOn(calling, match.save()), games: 20 });
    return (await play(calling, { ...batch, bots: ['search', 'steady'] })).result;
  };
  expect(await resultNow()).toMatchObject({ wins: [20, 0], turns: 20 });
  match.advance();
  expect(await resultNow()).toMatchObject({ wins: [0, 20], turns: 20 });
});
