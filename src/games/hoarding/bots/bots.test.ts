import { describe, expect, it } from 'vitest';
import { createBot } from '../../../engine/bot.ts';
import { DirectTable } from '../../../engine/direct-table.ts';
import { SeededRandom } from '../../../engine/random.ts';
import { chooseSetup } from '../../../engine/setup.ts';
import { boardOf } from '../board.ts';
import { hoarding } from '../game.ts';
import collins from '../testing/landings.json' with { type: 'json' };
import { Scene, terms } from '../testing/scene.ts';
import { landingOdds } from './odds.ts';

const classic = chooseSetup(hoarding);
const botOf = (spec, setup = classic) => createBot(hoarding, setup, spec, SeededRandom.from(1));
const bare = (spaces) => Object.fromEntries(spaces.map((space) => [space, 0]));
const [ORANGE, RED, NAVY] = [
  [16, 18, 19],
  [21, 23, 24],
  [37, 39],
];

/** Ann offers, and Bob is the bot. */
function replyTo(spec, annOwns, bobOwns, offer) {
  const scene = new Scene({ setup: classic });
  scene.own(scene.ann, Array.isArray(annOwns) ? bare(annOwns) : annOwns).own(scene.bob, bare(bobOwns));
  return botOf(spec).reply(scene.state, 1, { from: 0, to: 1, terms: terms(offer), counters: 0 });
}

describe.each(['steady', 'trader'])('%s', (spec) => {
  it.each([
    ["the last deed of a rival's set at list price", [16, 18], [19], { takeDeeds: [19], giveCash: 200 }],
    ['the same at twice the price', [16, 18], [19], { takeDeeds: [19], giveCash: 400 }],
    ['the last deed of the cheapest set at list price', [1], [3], { takeDeeds: [3], giveCash: 60 }],
    ['the last deed of a set for a dearer odd one', [16, 18, 39], [19], { takeDeeds: [19], giveDeeds: [39] }],
    ['a poor set for a good one', [1, 16, 18], [3, 19], { takeDeeds: [19], giveDeeds: [1] }],
    ['its own whole set at list price', [], ORANGE, { takeDeeds: ORANGE, giveCash: 560 }],
    ['the fourth railway at list price', [5, 15, 25], [35], { takeDeeds: [35], giveCash: 200 }],
    ['a deed for a dollar', [], [6], { takeDeeds: [6], giveCash: 1 }],
    ['all its cash for an odd deed', [6], [], { giveDeeds: [6], takeCash: 1500 }],
    ['a mortgaged deed at list price', { 12: 'mortgaged' }, [], { giveDeeds: [12], takeCash: 150 }],
    ['cash for less cash', [], [], { giveCash: 10, takeCash: 11 }],
  ])('does not accept %s', (_what, annOwns, bobOwns, offer) => {
    expect(replyTo(spec, annOwns, bobOwns, offer)).not.toBe('accept');
  });

  it.each([
    ['a gift', [6], [], { giveDeeds: [6] }],
    ['the last deed of its own set at list price', [19], [16, 18], { giveDeeds: [19], takeCash: 200 }],
    ['a swap that gives it the better set', [19, 1], [16, 18, 3], { giveDeeds: [19], takeDeeds: [3] }],
  ])('accepts %s', (_what, annOwns, bobOwns, offer) => {
    expect(replyTo(spec, annOwns, bobOwns, offer)).toBe('accept');
  });

  it('builds and lifts mortgages only with what it has above its reserve', () => {
    const menuWith = (deeds, cash) => {
      const scene = new Scene({ setup: classic });
      return botOf(`${spec}:reserve=100`).menu(scene.own(scene.ann, deeds).fund(scene.ann, cash).state, 0, null);
    };
    expect([menuWith(bare(NAVY), 299), menuWith(bare(NAVY), 300)]).toEqual(['roll', { build: expect.toBeOneOf(NAVY) }]);
    expect([menuWith({ 5: 'mortgaged' }, 209), menuWith({ 5: 'mortgaged' }, 210)]).toEqual(['roll', { lift: 5 }]);
  });

  it('mortgages an odd deed before it sells a house', () => {
    const scene = new Scene({ setup: classic });
    expect(botOf(spec).raise(scene.own(scene.ann, { 37: 3, 39: 3, 6: 0 }).state, 0)).toEqual({ mortgage: 6 });
  });

  it('leaves jail, with a pass if it has one, until a rival has built', () => {
    const scene = new Scene({ setup: classic });
    const { state, ann, bob } = scene;
    const bot = botOf(spec);
    state.board.jail().lockUp(ann, { log: {} });
    expect(bot.jail(state, 0)).toBe('pay');
    ann.passes = [10];
    expect(bot.jail(state, 0)).toBe('pass');
    expect(bot.jail(scene.own(bob, { 37: 1, 39: 1 }).state, 0)).toBe('stay');
  });
});

describe('trader', () => {
  /** Ann and Bob each lack one deed, which the other has, and Bob refuses every offer. */
  function offersMade(spec, rounds) {
    const setup = chooseSetup(hoarding, { players: 2, set: { startingCash: 100_000, lapsBeforeBuying: 1000 } });
    const scene = new Scene({ setup });
    scene.own(scene.ann, bare([16, 18, RED[0]])).own(scene.bob, bare([19, ...RED.slice(1)]));
    const offers = [];
    const bots = [botOf(spec, setup), { ...botOf('steady', setup), reply: () => 'refuse' }];
    const on = { offered: (offer) => offers.push({ ...offer, round: scene.state.rounds }) };
    new DirectTable(hoarding.rules, bots, SeededRandom.from(1), { on }).play(scene.state, 2 * rounds);
    return offers;
  }

  it('proposes the swap that completes both sets, and steady proposes nothing', () => {
    expect(offersMade('trader', 10)[0].terms).toMatchObject({ takeDeeds: [19], giveDeeds: [21] });
    expect(offersMade('steady', 50)).toEqual([]);
  });

  it('waits longer after each refusal', () => {
    const rounds = offersMade('trader', 120).map(({ round }) => round);
    const waits = rounds.slice(1).map((round, at) => round - rounds[at]);
    expect(waits.length).toBeGreaterThanOrEqual(4);
    for (const [at, wait] of waits.entries()) expect(wait).toBeGreaterThanOrEqual(Math.min(40, 5 * 2 ** at));
  });

  it('counters a low offer with a price of its own', () => {
    const counter = replyTo('trader', [16, 18], [19], { takeDeeds: [19], giveCash: 200 });
    expect(counter.giveDeeds).toEqual([19]);
    expect(counter.takeCash).toBeGreaterThan(600);
  });

  it('bids less than the list price for a deed that earns little, and more for the last of its set', () => {
    const highestBid = (space, owned) => {
      const scene = new Scene({ setup: classic });
      const { state } = scene.own(scene.ann, bare(owned));
      const bot = botOf('trader');
      return Array.from({ length: 1501 }).findIndex((_, highBid) => bot.bid(state, 0, { space, highBid }) === 0);
    };
    expect(highestBid(12, [])).toBeLessThan(150);
    expect(highestBid(19, [16, 18])).toBeGreaterThan(200);
  });

  it('works out how often each deed is landed on from the board and cards', () => {
    const board = boardOf(classic);
    const odds = landingOdds(board);
    for (const { index } of board.deeds) expect(Math.abs(100 * odds[index] - collins.spaces[index])).toBeLessThan(0.15);
  });
});
