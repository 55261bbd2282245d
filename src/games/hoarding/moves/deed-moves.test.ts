import { describe, expect, it } from 'vitest';
import { Scene } from '../testing/scene.ts';

const TO_PARK = [2, 4];

function owning(deeds, set, board) {
  const scene = new Scene({ set, board });
  return scene.own(scene.ann, deeds);
}

const levels = ({ state }) => state.levels.slice(1, 3);

describe('building', () => {
  it('costs the house cost for each step, and the hotel cost for the last', () => {
    const scene = owning({ 1: 3, 2: 4 }).turn({ build: 1 }, { build: 2 }, TO_PARK);
    expect([scene.ann.cash, scene.view.spaces[2]]).toMatchObject([1500 - 51 - 81, { hotel: true, houses: 0 }]);
  });

  it('goes straight to a hotel when no houses come before it', () => {
    const scene = owning({ 1: 0, 2: 0 }, { housesBeforeHotel: 0, housesInBank: 0 }).turn({ build: 1 }, TO_PARK);
    expect([scene.ann.cash, scene.view.spaces[1].hotel]).toEqual([1419, true]);
    expect(scene.turnOf(scene.ann, { sell: 1 }, [1, 2]).ann.cash).toBe(1459);
  });

  it.each([
    ['You need the whole set', { 1: 0 }, {}],
    ['Build evenly', { 1: 1, 2: 0 }, {}],
    ['It has a hotel already', { 1: 5, 2: 5 }, {}],
    ['That costs $81, and you have $80', { 1: 4, 2: 4 }, { startingCash: 80 }],
    ['no houses left', { 1: 1, 2: 1 }, { housesInBank: 2 }],
    ['no hotels left', { 1: 4, 2: 5 }, { hotelsInBank: 1 }],
    ['A deed of that set is mortgaged', { 1: 0, 2: 'mortgaged' }, { mortgages: true }],
    ['That deed is not yours', { 2: 0 }, {}],
  ])('is refused: %s', (reason, deeds, set) => {
    const scene = owning(deeds, set);
    expect(scene.refusalOf(scene.ann, { build: 1 })).toContain(reason);
  });

  it('is refused on a railway', () => {
    const scene = owning({ 1: 0 }, {}, 'Go,0,Go\nRailway,Halt,200,25');
    expect(scene.refusalOf(scene.ann, { build: 1 })).toBe('Only properties take buildings.');
  });

  it('may be uneven where the rules allow', () => {
    const scene = owning({ 1: 2, 2: 1 }, { buildEvenly: false }).turn({ build: 1 }, { sell: 2 }, TO_PARK);
    expect(levels(scene)).toEqual([3, 0]);
  });

  it("on part of a set is even among the player's own deeds only", () => {
    const scene = owning({ 1: 1 }, { wholeSetToBuild: false });
    expect(levels(scene.own(scene.bob, { 2: 0 }).turn({ build: 1 }, TO_PARK))).toEqual([2, 0]);
  });

  it('a hotel returns its houses to the bank', () => {
    const { view } = owning({ 1: 4, 2: 4 }, { housesInBank: 8, hotelsInBank: 2 }).turn({ build: 1 }, TO_PARK);
    expect([view.housesInBank, view.hotelsInBank]).toEqual([4, 1]);
  });
});

describe('selling', () => {
  it('refunds half of what that step cost, rounded down, and a hotel sold back leaves four houses', () => {
    const scene = owning({ 1: 5, 2: 4 }).turn({ sell: 1 }, { sell: 2 }, TO_PARK);
    expect([scene.ann.cash, levels(scene)]).toEqual([1500 + 40 + 25, [4, 3]]);
  });

  it("needs the set's highest level", () => {
    const scene = owning({ 1: 1, 2: 2 });
    expect(scene.refusalOf(scene.ann, { sell: 1 })).toContain('Sell evenly');
  });

  it('takes a hotel down as far as a shortage of houses needs, with each step refunded', () => {
    const scene = owning({ 1: 5, 2: 5 }, { housesInBank: 1 }).turn({ sell: 1 }, { sell: 2 }, TO_PARK);
    expect([scene.ann.cash, levels(scene)]).toEqual([1500 + (40 + 3 * 25) + (40 + 4 * 25), [1, 0]]);
  });
});

describe('a mortgage', () => {
  it('lends half the price rounded down, and lifting adds a tenth rounded up', () => {
    const scene = owning({ 3: 0 }, { mortgages: true });
    expect(scene.turn({ mortgage: 3 }, TO_PARK).ann.cash).toBe(1562);
    expect(scene.turnOf(scene.ann, { lift: 3 }, [1, 2]).ann.cash).toBe(1562 - 69);
  });

  it.each([
    ['These rules have no mortgages.', { 1: 0 }, false],
    ['Its set has buildings.', { 1: 0, 2: 1 }, true],
    ['It is mortgaged already.', { 1: 'mortgaged' }, true],
  ])('is refused: %s', (reason, deeds, mortgages) => {
    const scene = owning(deeds, { mortgages });
    expect(scene.refusalOf(scene.ann, { mortgage: 1 })).toBe(reason);
  });
});
