import { expect, it } from 'vitest';
import { MOST_COUNTER_OFFERS } from '../setup/limits.ts';
import { Scene, TOWN, terms } from '../testing/scene.ts';

const TO_PARK = [2, 4];
const WITH_BOB = { trade: 1 };

function table(annOwns = { 1: 0 }, bobOwns = { 3: 0 }, options = {}) {
  const scene = new Scene({ players: 3, set: { trading: true, mortgages: true }, ...options });
  return scene.own(scene.ann, annOwns).own(scene.bob, bobOwns);
}

it('an accepted offer moves deeds and cash, and the menu returns', () => {
  const scene = table().turn(WITH_BOB, { giveDeeds: [1], giveCash: 40, takeDeeds: [3] }, 'accept', TO_PARK);
  expect([scene.cash, scene.state.owners[1], scene.state.owners[3]]).toEqual([[1460, 1540, 1500], 1, 0]);
});

it('a jail pass can be traded', () => {
  const scene = table({}, {}, { board: TOWN.replace('Pay,Toll,75', 'Draw,Post,Post'), cards: 'Post,Key,JailPass' });
  scene.turn([1, 3]).turn({ trade: 0 }, { takePasses: 1, giveCash: 30 }, 'accept', TO_PARK);
  expect(scene.view.players.map(({ passes }) => passes)).toEqual([0, 1, 0]);
});

it('a refused or withdrawn offer changes nothing', () => {
  const scene = table().turn(WITH_BOB, { takeDeeds: [3] }, 'refuse', WITH_BOB, null, TO_PARK);
  expect([scene.cash, scene.state.owners[3]]).toEqual([[1500, 1500, 1500], 1]);
});

it('a counter-offer is as its maker sees it, and goes back for an answer', () => {
  const counter = { giveDeeds: [3], takeCash: 300 };
  const scene = table().turn(WITH_BOB, { takeDeeds: [3], giveCash: 100 }, counter, 'accept', TO_PARK);
  expect(scene.asked.slice(2, 4)).toEqual(['Bob reply', 'Ann reply']);
  expect([scene.cash, scene.state.owners[3]]).toEqual([[1200, 1800, 1500], 0]);
});

it('counter-offers come to an end', () => {
  const haggling = Array.from({ length: MOST_COUNTER_OFFERS + 2 }, () => terms({ takeCash: 5 }));
  const { refusals } = table().turn(WITH_BOB, ...haggling, 'refuse', TO_PARK);
  expect(refusals).toEqual(['There have been enough counter-offers: accept or refuse.']);
});

it.each([
  [{}, 'Nothing would change hands.'],
  [{ giveCash: 1501 }, 'You have only $1500.'],
  [{ takeCash: 1501 }, 'They have only $1500.'],
  [{ giveCash: -5 }, 'That is not an answer to this question.'],
  [{ givePasses: 1 }, 'You do not have that many jail passes.'],
  [{ giveDeeds: [3] }, 'You do not own Cedar.'],
  [{ takeDeeds: [4] }, 'They do not own Toll.'],
  [{ takeDeeds: [3, 3] }, 'A deed is named twice.'],
  [{ giveDeeds: [1] }, 'Ash cannot be traded while its set has buildings.'],
])('the offer %j is refused: %s', (offer, reason) => {
  expect(table({ 1: 0, 2: 1 }).turn(WITH_BOB, offer, null, TO_PARK).refusals).toEqual([reason]);
});

it('each side owes the interest on the mortgaged deeds that it receives', () => {
  const scene = table({ 1: 'mortgaged' }, { 3: 'mortgaged' });
  expect(scene.turn(WITH_BOB, { giveDeeds: [1], takeDeeds: [3] }, 'accept', TO_PARK).cash).toEqual([1493, 1495, 1500]);
});

it('a player whom that interest bankrupts has no more of their turn', () => {
  const scene = table({}, { 3: 'mortgaged' }).turn(WITH_BOB, { giveCash: 1500, takeDeeds: [3] }, 'accept');
  expect([scene.ann.inGame, scene.state.current]).toEqual([false, 1]);
});

it('nobody trades with themselves, with a player who is out, or against the rules', () => {
  const scene = table().turn('leave');
  expect([0, 1, 7].map((trade) => scene.refusalOf(scene.bob, { trade }))).toEqual(
    Array(3).fill('Trade with another player who is still in the game.'),
  );
  expect(new Scene().refusalOf(scene.ann, WITH_BOB)).toBe('These rules have no trading.');
});
