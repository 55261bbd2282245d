import { describe, expect, it } from 'vitest';
import { Scene } from './testing/scene.ts';

const TO_PARK = [2, 4];
const TINY = 'Go,100,Go\nFreeParking,Park';

describe('a roll', () => {
  it('pays the salary for each lap that it completes', () => {
    const scene = new Scene({ board: TINY }).turn([5, 6]);
    expect([scene.ann.position, scene.ann.cash]).toEqual([1, 2000]);
  });

  it.each([
    [3, 2100],
    [1, 1700],
    [0, 1500],
  ])('that ends on Go with a multiplier of %d leaves $%d', (goMultiplier, cash) => {
    expect(new Scene({ set: { goMultiplier } }).turn([4, 6]).ann.cash).toBe(cash);
  });

  it('pays the salary before the landing is resolved', () => {
    const scene = new Scene({ set: { startingCash: 0 } }).turn([5, 6], true);
    expect([scene.ann.cash, scene.view.spaces[1].owner]).toEqual([100, 0]);
  });

  it('of double ones earns the bonus', () => {
    const scene = new Scene({ board: 'Go,0,Go\nFreeParking,Park', set: { doubleOnesBonus: 500 } });
    expect(scene.turn([1, 1]).turn([2, 2]).cash).toEqual([2000, 1500]);
  });
});

describe('doubles', () => {
  it('earn as many re-rolls as the rules allow, all in one turn', () => {
    const { state, asked } = new Scene({ board: TINY, set: { maxRerolls: 2 } }).turn([1, 1], [2, 2], [3, 3]);
    expect([asked.length, state.turns, state.current]).toEqual([3, 1, 1]);
  });

  it('that send a player to jail still earn a re-roll, which starts with the jail step', () => {
    const scene = new Scene({ set: { maxRerolls: 1 } }).turn([4, 4], 'stay', [1, 2]);
    expect(scene.asked).toEqual(['Ann menu', 'Ann jail', 'Ann menu']);
  });

  it('after the last re-roll send the player to the first Jail without moving, where that is the rule', () => {
    const scene = new Scene({ set: { maxRerolls: 1, jailForDoubles: true } }).turn([3, 3], [5, 5]);
    expect(scene.view.players[0]).toMatchObject({ position: 5, inJail: true, cash: 1500 });
  });

  it('a player bankrupted on a re-roll goes out once, the turn ends, and the winner is named', () => {
    const scene = new Scene({ set: { maxRerolls: 5, startingCash: 10, 'board.0.salary': 0 } }).turn([5, 5], [2, 2]);
    expect(scene.lines.filter((line) => line.includes('bankrupt'))).toHaveLength(1);
    expect([scene.state.turns, scene.outcome]).toEqual([1, { ending: 'won', winners: [1] }]);
  });
});

describe('the end', () => {
  it.each([{ turnLimit: 0 }, { playersLeftToEnd: 2 }])('with %j comes before the first turn, and all tie', (set) => {
    expect(new Scene({ set }).outcome).toEqual({ ending: 'drawn', winners: [0, 1] });
  });

  it("comes at the limit of all players' turns together, and leaving completes one", () => {
    const scene = new Scene({ players: 3, set: { turnLimit: 3 } }).turn('leave').turn(TO_PARK);
    expect(scene.outcome).toBeUndefined();
    expect(scene.turn([1, 3]).outcome).toEqual({ ending: 'won', winners: [1] });
  });

  it('counts cash, list prices and buildings, with the houses under a hotel, and half for a mortgage', () => {
    const scene = new Scene({ set: { mortgages: true } });
    scene.own(scene.ann, { 1: 5, 2: 4 }).own(scene.bob, { 3: 'mortgaged' });
    expect(scene.view.players.map(({ netWorth }) => netWorth)).toEqual([1500 + 200 + 8 * 51 + 81, 1500 + 62]);
  });

  it('comes when all agree to stop, and the richest wins', () => {
    const scene = new Scene({ players: 3 });
    scene.fund(scene.cy, 1501).turn('stop', true, false, TO_PARK);
    expect(scene.outcome).toBeUndefined();
    expect(scene.turn('stop', true, true).outcome).toEqual({ ending: 'won', winners: [2] });
  });

  it('comes, with no winner, before money grows too large to count exactly', () => {
    const scene = new Scene({ board: TINY, set: { 'board.0.salary': 1e9 } });
    expect(scene.fund(scene.ann, 1e15 - 2000).outcome).toBeUndefined();
    expect(scene.turn([1, 2]).outcome.ending).toBe('unfinished');
  });
});

it("a leaver's cash vanishes, their deeds are unowned and bare, and their turns are skipped", () => {
  const scene = new Scene({ players: 3, set: { freeParkingPool: true, housesInBank: 4 } });
  scene.own(scene.ann, { 1: 2, 2: 2 }).turn('leave').turn(TO_PARK).turn(TO_PARK);
  expect(scene.view).toMatchObject({ pool: 0, housesInBank: 4, current: 1 });
  expect([scene.state.owners[1], scene.state.levels[1]]).toEqual([-1, 0]);
});

it('each player is dealt their deeds free', () => {
  const { players } = new Scene({ set: { deedsDealt: 2 } }).view;
  expect(players.map(({ cash, deeds }) => [cash, deeds.length])).toEqual([
    [1500, 2],
    [1500, 2],
  ]);
});
