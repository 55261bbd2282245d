import { describe, expect, it } from 'vitest';
import { Scene } from './testing/scene.ts';

const TO_CEDAR = [1, 2];
const TO_TOLL = [1, 3];

/** Ann has this much, and Bob's Cedar asks $900. */
function facingHotel(cash, deeds, set, players = 3) {
  const scene = new Scene({ players, set });
  return scene.own(scene.bob, { 3: 5, 7: 5 }).own(scene.ann, deeds).fund(scene.ann, cash);
}

describe('a debtor', () => {
  it('who pays down to $0 is not bankrupt', () => {
    expect(facingHotel(900, {}).turn(TO_CEDAR).view.players[0]).toMatchObject({ inGame: true, cash: 0 });
  });

  it('sells buildings only until the debt can be paid', () => {
    expect(facingHotel(860, { 1: 2, 2: 2 }).turn(TO_CEDAR, { sell: 2 }, { sell: 1 }).ann.cash).toBe(10);
  });

  it('with buildings sells them before going bankrupt, even the only one, and in vain', () => {
    const scene = facingHotel(5, { 1: 1, 2: 0 }).turn(TO_CEDAR, { sell: 1 });
    expect([scene.ann.inGame, scene.bob.cash, scene.view.players[1].deeds]).toEqual([false, 1530, [1, 2, 3, 7]]);
  });

  it('who mistypes an answer is asked again', () => {
    const scene = facingHotel(880, { 1: 1, 2: 0 }).turn(TO_CEDAR, 'roll', { sell: 2 }, { sell: 99 }, { sell: 1 });
    expect([scene.refusals.length, scene.ann.cash]).toEqual([3, 5]);
  });

  it('mortgages to meet a debt, but is not asked to where that cannot be enough', () => {
    const owing = (cash) => facingHotel(cash, { 1: 0, 2: 0 }, { mortgages: true });
    expect(owing(800).turn(TO_CEDAR, { mortgage: 1 }, { mortgage: 2 }).ann.inGame).toBe(true);
    expect(owing(799).turn(TO_CEDAR).ann.inGame).toBe(false);
  });
});

describe('whoever receives a mortgaged deed', () => {
  const set = { mortgages: true, freeParkingPool: true };

  it('owes the bank its interest at once, which does not go to the pool', () => {
    const { bob, view } = facingHotel(0, { 1: 'mortgaged' }, set).turn(TO_CEDAR);
    expect([bob.cash, view.pool, view.spaces[1].mortgaged]).toEqual([1495, 0, true]);
  });

  it('owes nothing when the game is over', () => {
    expect(facingHotel(0, { 1: 'mortgaged' }, set, 2).turn(TO_CEDAR).bob.cash).toBe(1500);
  });

  it('as a creditor makes the decisions that follow, not the player whose turn it is', () => {
    const scene = facingHotel(0, { 1: 'mortgaged' }, set);
    expect(scene.fund(scene.bob, 0).turn(TO_CEDAR, { sell: 3 }).asked).toEqual(['Ann menu', 'Bob raise']);
  });
});

describe('bankruptcy to the bank', () => {
  function broke(set) {
    const scene = new Scene({ players: 3, set: { mortgages: true, 'board.Cedar.setId': 2, ...set } });
    return scene.own(scene.ann, { 7: 'mortgaged', 3: 'mortgaged' }).fund(scene.ann, 30);
  }

  it.each([
    [true, 30],
    [false, 0],
  ])('with the pool on (%s) leaves $%d in it, and the deeds unowned and unmortgaged', (freeParkingPool, pool) => {
    const { state } = broke({ freeParkingPool }).turn(TO_TOLL);
    expect([state.pool, state.owners[3], state.mortgaged[3]]).toEqual([pool, -1, false]);
  });

  it('auctions the deeds in board order among those who are left', () => {
    const scene = broke({ auctionBankrupt: true }).turn(TO_TOLL, 10, 0, 0, 20);
    expect([scene.state.owners[3], scene.state.owners[7], scene.cash]).toEqual([1, 2, [0, 1490, 1480]]);
  });
});
