import { expect, test } from 'vitest';
import { Match } from '../../../engine/match.ts';
import { chooseSetup } from '../../../engine/setup.ts';
import { hoarding } from '../../../games/hoarding/game.ts';
import { acted } from './acted.ts';

const shown = ({ players, spaces }) => ({
  players: players.map(({ cash, position, inJail }) => ({ cash, position, inJail })),
  spaces: spaces.map(({ owner, houses = 0, hotel = false, mortgaged = false }) => ({
    owner,
    houses,
    hotel,
    mortgaged,
  })),
});

test("acting out a turn's events reaches the rules' own view, so nothing jumps when the turn settles", () => {
  const setup = chooseSetup(hoarding, { players: 4 });
  const seats = ['A', 'B', 'C', 'D'].map((name) => ({ name, bot: 'trader' }));
  const seen = new Set();
  for (const seed of [1, 2, 3]) {
    const events = [];
    const match = Match.start(hoarding, setup, { seats, seed, onLine: ({ event }) => event && events.push(event) });
    while (match.turn < 200) {
      const before = match.frame(undefined).view;
      match.advance();
      const told = events.splice(0);
      if (told.some(({ type }) => type === 'bankrupt')) break;
      for (const { type } of told) seen.add(type);
      expect(shown(acted(before, told, setup))).toEqual(shown(match.frame(undefined).view));
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['traded', 'built', 'mortgaged', 'jailed', 'bid']));
});
