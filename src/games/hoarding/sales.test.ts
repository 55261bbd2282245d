import { expect, it } from 'vitest';
import { Scene } from './testing/scene.ts';

const TO_CEDAR = [1, 2];
const withAuctions = (set) => new Scene({ players: 3, set: { auctions: true, ...set } });

it('a deed is offered only to one who has its price', () => {
  expect(new Scene({ set: { startingCash: 125 } }).turn(TO_CEDAR, true).cash).toEqual([0, 125]);
  expect(new Scene({ set: { startingCash: 124 } }).turn(TO_CEDAR).asked).toEqual(['Ann menu']);
});

it('bids go round in entry order from the first player, and the last one left is not asked again', () => {
  const scene = withAuctions();
  scene.turnOf(scene.bob, TO_CEDAR, false, 10, 20, 0, 30, 0);
  expect(scene.asked.slice(2)).toEqual(['Ann bid', 'Bob bid', 'Cy bid', 'Ann bid', 'Bob bid']);
  expect([scene.cash, scene.state.owners[3]]).toEqual([[1470, 1500, 1500], 0]);
});

it('a player who cannot beat the bid is dropped without being asked', () => {
  const scene = withAuctions({ startingCash: 100 }).turn(TO_CEDAR, 100);
  expect([scene.asked, scene.cash]).toEqual([
    ['Ann menu', 'Ann bid'],
    [0, 100, 100],
  ]);
});

it('while there is no bid the last player is still asked, and wins at once by bidding', () => {
  expect(withAuctions().turn(TO_CEDAR, false, 0, 0, 1).state.owners[3]).toBe(2);
  expect(withAuctions().turn(TO_CEDAR, false, 0, 0, 0).state.owners[3]).toBe(-1);
});

it("a bid above the bidder's cash is refused with the reason", () => {
  expect(withAuctions().turn(TO_CEDAR, false, 1501, 0, 0, 0).refusals).toEqual(['You have only $1500.']);
});

it('before their laps are done a player is offered nothing, starts no auction and may not bid', () => {
  const scene = withAuctions({ lapsBeforeBuying: 1 });
  expect(scene.turn(TO_CEDAR).asked).toEqual(['Ann menu']);
  expect(scene.turn([5, 6], false, 5).asked).toEqual(['Bob menu', 'Bob buy', 'Bob bid']);
});
