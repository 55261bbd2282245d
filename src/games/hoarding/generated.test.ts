import fc from 'fast-check';
import { expect, it } from 'vitest';
import { createBot, numberedCast, uniformBot } from '../../engine/bot.ts';
import { judgeAnswer } from '../../engine/decision.ts';
import { DirectTable } from '../../engine/direct-table.ts';
import { Tally } from '../../engine/metrics.ts';
import { SeededRandom } from '../../engine/random.ts';
import { chooseSetup, writeSetup } from '../../engine/setup.ts';
import { hoarding } from './game.ts';

const { rules } = hoarding;
const upTo = (max, min = 0) => fc.integer({ min, max });
const list = (item, length) => fc.array(item, { minLength: length, maxLength: length });
const row = (type, cells) =>
  fc.record(
    { type: fc.constant(type), name: fc.constantFrom('A', 'B, "b"', '=é'), ...cells },
    { noNullPrototype: true },
  );
const card = (action, cells) => fc.record({ deck: fc.constantFrom('X', 'Y'), action: fc.constant(action), ...cells });
const amount = upTo(300);

const railway = row('Railway', { price: amount, rents: list(amount, 20) });
const utility = row('Utility', { price: amount, diceMultiples: list(upTo(12), 20) });
const jail = row('Jail', { sentence: upTo(3), fee: amount });
const property = row('Property', {
  setId: upTo(3),
  price: amount,
  houseCost: upTo(99),
  hotelCost: upTo(99),
  rent: upTo(50),
  houseRent: upTo(99),
  hotelRent: upTo(999),
  moreHouseRents: fc.oneof(fc.constant([]), list(amount, 3)),
});
const anySpace = fc.oneof(
  { arbitrary: property, weight: 9 },
  railway,
  utility,
  jail,
  row('Pay', { amount }),
  row('FreeParking', {}),
  row('GoToJail', { jail: fc.constant(1) }),
  { arbitrary: row('Draw', { deck: fc.constantFrom('X', 'Y') }), weight: 3 },
);
const anyCard = fc.oneof(
  card('MoveTo', { space: upTo(3) }),
  card('MoveBy', { steps: fc.constantFrom(-12, -3, -1, 2, 12) }),
  ...['NearestRailway', 'NearestUtility'].map((action) => card(action, { factor: upTo(10) })),
  ...['Collect', 'Pay', 'CollectFromEach', 'PayEach'].map((action) => card(action, { amount })),
  card('GoToJail', { jail: fc.constant(1) }),
  card('Repairs', { perHouse: amount, perHotel: amount }),
  card('JailPass', {}),
);
const switches = Object.entries(chooseSetup(hoarding).settings).filter(([, value]) => typeof value === 'boolean');
const anySettings = fc.record({
  ...Object.fromEntries(switches.map(([key]) => [key, fc.boolean()])),
  startingCash: upTo(2000),
  turnLimit: fc.constantFrom(-1, 120),
  playersLeftToEnd: fc.constantFrom(1, 1, 2),
  setMultiplier: upTo(3),
  housesBeforeHotel: upTo(4),
  goMultiplier: upTo(3),
  maxRerolls: upTo(3),
  housesInBank: upTo(9, -1),
  hotelsInBank: upTo(3, -1),
  doubleOnesBonus: amount,
  lapsBeforeBuying: upTo(2),
  deedsDealt: upTo(1),
});
const anySetup = fc
  .record({
    players: upTo(5, 2),
    settings: anySettings,
    first: fc.tuple(
      row('Go', { salary: amount }),
      jail,
      railway,
      utility,
      ...['X', 'Y'].map((deck) => row('Draw', { deck: fc.constant(deck) })),
    ),
    rest: fc.array(anySpace, { minLength: 4, maxLength: 16 }),
    cards: fc.array(anyCard, { maxLength: 12 }),
  })
  .map(({ first, rest, cards, ...setup }) => ({
    ...setup,
    board: [...first, ...rest].map((space, idInSet) => (space.type === 'Property' ? { ...space, idInSet } : space)),
    cards: [...cards, ...['X', 'Y'].map((deck) => ({ deck, action: 'Pay', amount: 5 }))].map((each) => ({
      ...each,
      text: 'Text',
    })),
  }))
  .map((setup) => hoarding.setups.schema.safeParse(setup).data)
  .filter((setup) => setup !== undefined);

/** Every player's cash and the pool, followed through the events alone. */
function ledger({ players, settings }) {
  const held = { ...Array(players).fill(settings.startingCash), pool: 0, bank: 0 };
  const move = (from, to, sum) => {
    held[from] -= sum;
    held[to] += sum;
  };
  const spent = ({ seat, amount }) => move(seat, 'bank', amount);
  const raised = ({ seat, amount, reason }) => move(reason === 'pool' ? 'pool' : 'bank', seat, amount);
  const on = {
    bought: spent,
    built: spent,
    lifted: spent,
    sold: raised,
    mortgaged: raised,
    collected: raised,
    paid: ({ seat, to, amount }) => move(seat, to, amount),
    bankrupt: ({ seat, to, cash }) => move(seat, to === 'bank' && settings.freeParkingPool ? 'pool' : to, cash),
    traded: ({ from, to, terms }) => move(from, to, terms.giveCash - terms.takeCash),
  };
  return { held, on };
}

it('money and buildings are conserved, and every bot plays legally, on generated boards and rules', () => {
  const specs = fc.array(fc.constantFrom('random', 'random', 'steady', 'trader'), { minLength: 5, maxLength: 5 });
  const check = fc.property(anySetup, specs, upTo(1e6), (setup, seated, seed) => {
    const random = SeededRandom.from(seed);
    const cast = numberedCast(setup);
    const bots = seated.map((spec) => {
      const bot = createBot(hoarding, setup, spec, random);
      return uniformBot(hoarding, (state, seat, kind, question) => {
        const answer = bot[kind](state, seat, question);
        const { refusal } = judgeAnswer(rules.decisions, state, { seat, kind, question }, answer, cast);
        if (refusal !== undefined) throw new Error(`${spec} answered ${JSON.stringify(answer)}: ${refusal}`);
        return answer;
      });
    });
    const { held, on } = ledger(setup);
    const turn = (state) => {
      expect(rules.audit(state)).toEqual([]);
      expect([...state.players.map(({ cash }) => cash), state.pool].join()).toBe(
        [...state.players.map(({ seat }) => held[seat]), held.pool].join(),
      );
    };
    const table = new DirectTable(rules, bots, random, { on, turn });
    const state = rules.start(setup, random);
    const { ending } = table.play(state, 150);
    expect(ending !== 'unfinished' || table.turns === 150).toBe(true);
    expect(rules.view(rules.restore(setup, rules.save(state)))).toEqual(rules.view(state));
  });
  fc.assert(check, { seed: 1, numRuns: 250 });
});

it('bots play the same whether or not the game is saved and restored between turns, and metrics stay finite', () => {
  const check = fc.property(anySetup, fc.constantFrom('steady', 'trader'), (setup, spec) => {
    const tallies = [];
    const watcher = hoarding.metrics(setup, (_key, { labels }) => tallies[tallies.push(new Tally(labels.length)) - 1]);
    const [straight, restored] = [200, 1].map((stride) => {
      const random = SeededRandom.from(1);
      const bots = Array(setup.players).fill(createBot(hoarding, setup, spec, random));
      const table = new DirectTable(rules, bots, random, stride > 1 ? watcher : undefined);
      let state = rules.start(setup, random);
      for (let turns = 0; turns < 200; turns += stride) {
        table.play(state, stride);
        state = rules.restore(setup, rules.save(state));
      }
      return rules.save(state);
    });
    expect(restored).toEqual(straight);
    expect(tallies.every(({ sums }) => sums.every(Number.isFinite))).toBe(true);
  });
  fc.assert(check, { seed: 2, numRuns: 300 });
});

it('a generated setup survives its own files', () => {
  const check = fc.property(anySetup, (setup) => {
    expect(chooseSetup(hoarding, { files: writeSetup(hoarding, setup), players: setup.players })).toEqual(setup);
  });
  fc.assert(check, { seed: 3, numRuns: 50 });
});
