import { describe, expect, it } from 'vitest';
import { factsAbout } from '../board.ts';
import { Scene, setupOf, TOWN } from '../testing/scene.ts';

const TO_CEDAR = [1, 2];
const TO_TOLL = [1, 3];
const TO_PARK = [2, 4];
const TO_POLICE = [3, 5];
const MISS = [1, 3];

describe('rent', () => {
  const rentOf = (deeds, options) => {
    const scene = new Scene({ ...options, set: { startingCash: 5000, ...options?.set } });
    return scene.own(scene.bob, deeds).turn(TO_CEDAR).bob.cash - 5000;
  };

  it.each([
    ['bare', { 3: 0 }, 20],
    ['bare in a whole set', { 3: 0, 7: 0 }, 40],
    ['bare beside a house', { 3: 0, 7: 1 }, 40],
    ['with one house', { 3: 1, 7: 1 }, 60],
    ['with three houses', { 3: 3, 7: 3 }, 240],
    ['with a hotel', { 3: 5, 7: 5 }, 900],
  ])('of a property %s', (_what, deeds, rent) => {
    expect(rentOf(deeds)).toBe(rent);
  });

  it('follows a table of rents in place of doubling', () => {
    expect(rentOf({ 3: 3, 7: 3 }, { board: TOWN.replace('60,900', '60,900,70,80,90') })).toBe(80);
  });

  it('of a set with one member is multiplied at once', () => {
    expect(rentOf({ 3: 0 }, { set: { 'board.Cedar.setId': 9 } })).toBe(40);
  });

  it('is nothing on a mortgaged deed, which still counts toward its set', () => {
    const set = { mortgages: true };
    expect([rentOf({ 3: 'mortgaged' }, { set }), rentOf({ 3: 0, 7: 'mortgaged' }, { set })]).toEqual([0, 40]);
  });

  it.each([
    ['Railway,R,200,25,50,100', [25, 50, 100]],
    ['Utility,U,150,4,10,20', [12, 30, 60]],
  ])('of %s rises with the number held, mortgaged or not', (row, rents) => {
    const options = { board: ['Go,0,Go', row, row, row].join('\n'), set: { mortgages: true } };
    const holdings = [{ 3: 0 }, { 3: 0, 1: 'mortgaged' }, { 3: 0, 1: 0, 2: 0 }];
    expect(holdings.map((deeds) => rentOf(deeds, options))).toEqual(rents);
  });

  it.each([
    [true, 1520],
    [false, 1500],
  ])('is owed to a prisoner: %s', (rentInJail, cash) => {
    const scene = new Scene({ set: { rentInJail } });
    expect(scene.own(scene.ann, { 3: 0 }).turn(TO_POLICE).turn(TO_CEDAR).ann.cash).toBe(cash);
  });

  it('is not owed by the owner', () => {
    const scene = new Scene();
    expect(scene.own(scene.ann, { 3: 0 }).turn(TO_CEDAR).cash).toEqual([1500, 1500]);
  });
});

describe('the pool', () => {
  it('takes Pay amounts and jail fees but not purchases, and any Free Parking pays it out', () => {
    const scene = new Scene({ set: { freeParkingPool: true } });
    scene.turn(TO_TOLL).turn(TO_POLICE).turn(TO_CEDAR, true);
    expect(scene.view.pool).toBe(75);
    expect(scene.turn('pay', [1, 3]).bob.cash).toBe(1500 - 50 + 125);
  });

  it('stays empty when the rule is off, and the lander is told nothing', () => {
    const scene = new Scene().turn(TO_TOLL).turn(TO_PARK);
    expect([scene.cash, scene.lines.at(-1)]).toEqual([[1425, 1500], 'Bob moves to Park.']);
  });
});

describe('jail', () => {
  const jailed = (set) => new Scene({ set }).turn(TO_POLICE);

  it('is announced with its place and sentence, and the transfer pays no salary', () => {
    const { lines, ann } = jailed();
    expect([lines.at(-1), ann.position, ann.cash]).toEqual(['Ann is locked up in Cell for 2 turns.', 5, 1500]);
  });

  it('leaves a visitor alone', () => {
    expect(new Scene().turn([2, 3]).view.players[0].inJail).toBe(false);
  });

  it('gives as many tries as the sentence, and the fee is due the turn after', () => {
    const scene = jailed();
    const { ann } = scene;
    scene.turnOf(ann, 'stay', MISS).turnOf(ann, 'stay', MISS);
    expect([ann.position, ann.cash]).toEqual([5, 1500]);
    scene.turnOf(ann, MISS);
    expect([ann.position, ann.cash, scene.asked]).toEqual([9, 1450, ['Ann menu']]);
  });

  it('offers no release without the fee, and a fee that is due can bankrupt', () => {
    const scene = jailed({ startingCash: 49 });
    scene.turnOf(scene.ann, MISS).turnOf(scene.ann, MISS).turnOf(scene.ann);
    expect(scene.ann.inGame).toBe(false);
  });

  it('takes no new step after a building is bought or sold', () => {
    const scene = jailed();
    scene.own(scene.ann, { 1: 0, 2: 0 }).turnOf(scene.ann, 'stay', { build: 1 }, { sell: 1 }, MISS);
    expect(scene.ann.triesLeft).toBe(1);
  });

  it('opens to doubles, which move and earn a re-roll', () => {
    const scene = jailed({ maxRerolls: 1 });
    expect(scene.turnOf(scene.ann, 'stay', [2, 2], [4, 6]).view.players[0]).toMatchObject({
      position: 9,
      inJail: false,
    });
  });

  it('opens to doubles even where they would be too many', () => {
    const scene = jailed({ jailForDoubles: true });
    expect(scene.turnOf(scene.ann, 'stay', [2, 2]).ann.position).toBe(9);
  });
});

describe('the standard jail', () => {
  const jailed = (set) => new Scene({ set: { standardJail: true, maxRerolls: 2, ...set } }).turn([4, 4]);

  it('ends the turn, and doubles out of it earn no re-roll', () => {
    const scene = jailed();
    expect(scene.turnOf(scene.ann, 'stay', [2, 2]).ann.position).toBe(9);
  });

  it('lets one who has paid re-roll as usual', () => {
    const scene = jailed();
    expect(scene.turnOf(scene.ann, 'pay', [2, 2], [4, 6]).asked).toHaveLength(3);
  });

  it('takes the fee at once after the last failed try, and the player moves by that roll', () => {
    const scene = jailed();
    const { ann } = scene.turnOf(scene.ann, 'stay', MISS).turnOf(scene.ann, 'stay', MISS);
    expect([ann.position, ann.cash]).toEqual([9, 1450]);
  });

  it('does not move one whom that fee bankrupts', () => {
    const scene = jailed({ startingCash: 10, 'board.Cell.sentence': 1 });
    expect(scene.turnOf(scene.ann, MISS).view.players[0]).toMatchObject({ inGame: false, position: 5 });
  });

  it("with a sentence of 0 takes the fee at the next turn's start", () => {
    const scene = jailed({ 'board.Cell.sentence': 0 });
    expect(scene.ann.cash).toBe(1500);
    expect([scene.turnOf(scene.ann, MISS).ann.cash, scene.asked]).toEqual([1450, ['Ann menu']]);
  });
});

it("a deed's facts give each rent and cost", () => {
  expect(Object.fromEntries(factsAbout(setupOf({ set: { housesBeforeHotel: 2, mortgages: true } }), 3))).toEqual({
    Price: '$125',
    Rent: '$20',
    'With the whole set': '$40',
    'With 1 house': '$60',
    'With 2 houses': '$120',
    'With a hotel': '$900',
    'A house costs': '$100',
    'A hotel costs': '$100',
    Mortgage: '$62, lifted for $69',
  });
});
