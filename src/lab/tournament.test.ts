import { expect, it } from 'vitest';
import { BatchPlayer } from './batch-player.ts';
import { batchOf, known } from './testing/games.ts';
import { lineupsFor, playTournament, tournamentBatch } from './tournament.ts';

it.each([
  [2, 2],
  [2, 3],
  [2, 4],
  [3, 2],
  [4, 4],
  [5, 3],
  [3, 8],
])('each of %i bots takes each of %i seats equally often', (entrants, players) => {
  const lineups = lineupsFor(entrants, players);
  for (let seat = 0; seat < players; seat++) {
    for (let entrant = 0; entrant < entrants; entrant++) {
      expect(lineups.filter((lineup) => lineup[seat] === entrant)).toHaveLength(lineups.length / entrants);
    }
  }
});

it('too many seatings are refused', () => {
  expect(() => lineupsFor(40, 8)).toThrow('Enter fewer bots');
});

it("rotation cancels a seat's advantage", async () => {
  const batch = tournamentBatch(batchOf(known, { bots: ['random', 'random', 'random'], games: 6001 }));
  const runner = {
    async run(_batch, { onRows }) {
      const { result, rows } = await new BatchPlayer(known, batch).play({ ...batch, rows: true });
      onRows(rows);
      return result;
    },
  };
  const { summary, entrants } = await playTournament(known, batch, runner);
  expect(summary.games).toBe(6006);
  expect(summary.seats[0].share).toBeCloseTo(0.3, 1);
  for (const { share, games } of entrants) expect([share, games]).toEqual([expect.closeTo(0.5, 1), 4004]);
  expect(entrants[0].winsOver[1] + entrants[1].winsOver[0]).toBe(2002);
});
