import { describe, expect, it } from 'vitest';
import { numberedCast } from '../../engine/bot.ts';
import { DirectTable } from '../../engine/direct-table.ts';
import { textOf } from '../../engine/layout.ts';
import { narrator } from '../../engine/narrator.ts';
import { SeededRandom } from '../../engine/random.ts';
import { chooseSetup } from '../../engine/setup.ts';
import { valueIn } from './card.ts';
import { war } from './game.ts';
import { WarState } from './state.ts';

const values = (pile) => pile.toArray().map(valueIn);

/** A game in which each seat holds the given values, from the top. */
function dealt(hands, set = {}, lostAndFound = []) {
  const setup = chooseSetup(war, { players: hands.length, set: { pickup: 'table-order', ...set } });
  const state = new WarState(setup);
  for (const [seat, hand] of hands.entries()) for (const value of hand) state.players[seat].add(value << 2);
  for (const value of lostAndFound) state.lostAndFound.add(value << 2);
  state.dismissEmptyHanded();
  const cast = numberedCast(setup);
  const told = [];
  const on = narrator(war, cast, ({ text }) => told.push(text));
  const table = new DirectTable(war.rules, [], SeededRandom.from(1), { on });
  return {
    state,
    told,
    play: (battles = 1) => table.play(state, battles),
    hands: () => state.players.map(values),
    stats: () => war.layout(war.rules.view(state, undefined), cast)[0].lines.map(textOf),
  };
}

describe('a battle', () => {
  it('goes to the single highest card, even when lower ones tie', () => {
    const game = dealt([
      [4, 2],
      [9, 3],
      [4, 5],
    ]);
    game.play();
    expect(game.hands()).toEqual([[2], [3, 4, 9, 4], [5]]);
  });

  it('leaves Lost and Found where it is', () => {
    const game = dealt(
      [
        [4, 2],
        [9, 3],
      ],
      {},
      [7, 7],
    );
    game.play();
    expect(values(game.state.lostAndFound)).toEqual([7, 7]);
  });

  it('ends the game when one player is left, who collects Lost and Found', () => {
    const game = dealt([[4], [9]], {}, [7, 7]);
    expect(game.play()).toEqual({ ending: 'won', winners: [1] });
    expect(game.hands()).toEqual([[], [4, 9, 7, 7]]);
  });
});

describe('a war', () => {
  const threeWay = [
    [9, 1, 2, 3, 4, 13],
    [5, 12],
    [9, 6, 7, 8, 10, 11],
  ];

  it('is fought only by those who tie, for all that was laid and Lost and Found', () => {
    const game = dealt(threeWay, {}, [13, 1]);
    game.play();
    expect(game.hands()).toEqual([[13], [12], [11, 9, 5, 9, 1, 2, 3, 4, 6, 7, 8, 10, 13, 1]]);
    expect(war.rules.view(game.state).players.map(({ battles, won }) => [battles, won])).toEqual([
      [2, 0],
      [1, 0],
      [2, 1],
    ]);
    expect(game.state.battles).toBe(1);
  });

  it("under winner-first pays the winner's cards, each other seat's, then Lost and Found", () => {
    const game = dealt(threeWay, { pickup: 'winner-first' }, [13, 1]);
    game.play();
    expect(game.hands()[2]).toEqual([11, 9, 6, 7, 8, 10, 9, 1, 2, 3, 4, 5, 13, 1]);
  });

  it('goes on among those who tie again', () => {
    const game = dealt(
      [
        [9, 1, 7, 1, 2],
        [9, 1, 7, 1, 3],
        [9, 1, 6, 13],
      ],
      { faceDown: 1 },
    );
    game.play();
    expect(game.hands().map((hand) => hand.length)).toEqual([0, 13, 1]);
    expect(game.told).toContain('Player 1 and Player 2 tie again. War!');
  });

  it('is won by the only player who can complete it, and the short one is out', () => {
    const game = dealt([
      [9, 13, 13, 13],
      [9, 1, 1, 1, 2, 6],
      [3, 3],
    ]);
    game.play();
    expect(game.hands()).toEqual([[], [6, 9, 9, 3, 13, 13, 13, 1, 1, 1, 2], [3]]);
    expect(game.told).toContain('Player 1 is out.');
  });

  it('that nobody can complete goes to Lost and Found', () => {
    const game = dealt([
      [9, 1],
      [9, 2, 3],
      [4, 5],
      [6, 7],
    ]);
    game.play();
    expect(values(game.state.lostAndFound)).toEqual([9, 9, 4, 6, 1, 2, 3]);
    expect(game.stats().at(-1)).toBe('Lost and Found: Cards = 7');
  });

  it('that leaves nobody is a draw', () => {
    expect(dealt([[9, 1], [9]]).play()).toEqual({ ending: 'drawn', winners: [] });
  });

  it('under lastCardFights lets a short player fight with their last card', () => {
    const game = dealt(
      [
        [9, 2, 13],
        [9, 1, 1, 1, 12, 6],
      ],
      { lastCardFights: true },
    );
    game.play();
    expect(game.hands().map((hand) => hand.length)).toEqual([8, 1]);
  });
});

it('a shuffled pickup gives every order of a pile equally often', () => {
  const random = SeededRandom.from(5);
  for (const hand of [
    [1, 2, 3],
    [1, 2, 3, 4, 5, 6, 7, 8],
  ]) {
    const setup = chooseSetup(war, { players: hand.length });
    const table = new DirectTable(war.rules, [], random);
    const placings = new Map();
    const trials = 4000 * hand.length;
    for (let trial = 0; trial < trials; trial++) {
      const state = new WarState(setup);
      for (const value of hand) state.players[value - 1].add(value << 2);
      table.play(state, 1);
      for (const placing of values(state.players.at(-1)).entries()) {
        placings.set(String(placing), (placings.get(String(placing)) ?? 0) + 1);
      }
    }
    expect(placings.size).toBe(hand.length ** 2);
    for (const count of placings.values()) expect(Math.abs(count - 4000)).toBeLessThan(250);
  }
});

it('a repeated position under a fixed order ends the game as a cycle', () => {
  const hands = [
    [5, 3],
    [2, 4, 1],
  ];
  expect(dealt(hands, { pickup: 'winner-first' }).play(10_000).ending).toBe('cycle');
  expect(dealt(hands, { pickup: 'shuffled' }).play(10_000)).toEqual({ ending: 'won', winners: [0] });
});

it('the stats keep those who are out, and show Fierceness to two decimals', () => {
  expect(dealt([[13, 12, 9, 3], []]).stats()).toEqual([
    'Battle 0 Stats:',
    'Player 1: Fierceness = 9.25  Cards = 4    Battles = 0   Won = 0',
    'Player 2: Fierceness = 0     Cards = 0    Battles = 0   Won = 0',
  ]);
});

it('the stats line up whatever the width of the names', () => {
  const { state } = dealt([[2], [3], [4]]);
  const cast = { names: ['Zoe\u0308', 'Ann', '花子'] };
  const [, ...lines] = war.layout(war.rules.view(state, undefined), cast)[0].lines.map(textOf);
  expect(lines.map((line) => line.split('Fierceness')[0])).toEqual(['Zoe\u0308:  ', 'Ann:  ', '花子: ']);
});
