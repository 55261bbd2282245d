import { expect, it } from 'vitest';
import { SeededRandom } from '../../engine/random.ts';
import { chooseSetup } from '../../engine/setup.ts';
import { describeContract } from '../../engine/testing/contract.ts';
import { Card, Rank, Suit, valueIn } from './card.ts';
import { Deck } from './deck.ts';
import { war } from './game.ts';
import { LostAndFound } from './lost-and-found.ts';

for (const preset of Object.keys(war.setups.presets)) describeContract(preset, war, chooseSetup(war, { preset }));
describeContract(
  'every house rule at a crowded table',
  war,
  chooseSetup(war, {
    players: 14,
    set: { decks: 1, pickup: 'winner-first', jokers: true, acesHigh: true, lastCardFights: true },
  }),
);

it('the first seats get the odd cards of the deal', () => {
  const { players } = war.rules.start(chooseSetup(war), SeededRandom.from(1));
  expect(players.map(({ size }) => size)).toEqual([32, 31, 31, 31, 31]);
});

it('more players than cards is refused', () => {
  expect(() => chooseSetup(war, { players: 53, set: { decks: 1 } })).toThrow('more players (53) than cards (52)');
  expect(chooseSetup(war, { players: 54, set: { decks: 1, jokers: true } }).players).toBe(54);
});

it('with the house rules an ace is worth 14 and each deck has two jokers worth 15', () => {
  const { settings } = chooseSetup(war, { set: { acesHigh: true, jokers: true } });
  const cards = new Deck(settings).toArray().sort((a, b) => b - a);
  expect(cards.slice(0, 7).map(valueIn)).toEqual([15, 15, 14, 14, 14, 14, 13]);
  expect(Card.fromCode(cards[2])).toEqual(new Card(Rank.Ace, Suit.Spades));
  expect(valueIn(cards[53])).toBe(2);
});

it('a pile keeps its order as it wraps round and grows', () => {
  const pile = new LostAndFound();
  const expected = [];
  for (let step = 0; step < 1000; step++) {
    pile.add(step % 60);
    expected.push(step % 60);
    if (step % 3 === 0) expect(pile.remove()).toBe(expected.shift());
  }
  expect(pile.toArray()).toEqual(expected);
  expect(() => new LostAndFound().remove()).toThrow('empty');
});
