import { expect, it } from 'vitest';
import { Match } from '../engine/match.ts';
import { bluff } from '../engine/testing/bluff.ts';
import { BatchPlayer } from './batch-player.ts';
import { searchAnswer, weighChoices } from './search.ts';
import { shareOf } from './statistics.ts';
import { batchOf, calling } from './testing/games.ts';
import { searchThinker } from './thinker.ts';

const callingSetup = (what) => ({ players: 2, settings: { what } });

async function shareWon(game, overrides) {
  const { result } = await new BatchPlayer(game, batchOf(game, overrides)).play();
  return shareOf(result.wins[0], result.games);
}

function paused(game, setup, seed = 1) {
  const match = Match.start(game, setup, { seats: [{ name: 'Ann' }, { name: 'Bob' }], seed });
  match.advance();
  return match;
}

it.each(['die', 'card'])('search calls an unseen %s no better than chance', async (what) => {
  const { low, high } = await shareWon(calling, {
    setup: callingSetup(what),
    bots: ['search:rollouts=120', 'steady'],
    games: 3000,
  });
  expect(low).toBeLessThan(1 / 6);
  expect(high).toBeGreaterThan(1 / 6);
});

it('search always calls a card that it has been shown', async () => {
  expect((await shareWon(calling, { setup: callingSetup('shown'), bots: ['search', 'steady'] })).value).toBe(1);
});

it('search beats the bot that it learns from', async () => {
  expect((await shareWon(bluff, { bots: ['search', 'steady'], games: 150 })).low).toBeGreaterThan(0.55);
});

it("search keeps to the usual bot's answer where no other is better", () => {
  const seeds = Array.from({ length: 200 }, (_, seed) => seed);
  const kept = seeds.filter((seed) => searchAnswer(paused(calling, callingSetup('die'), seed)) === 1);
  expect(kept.length).toBeGreaterThan(130);
});

it('a hint is the same whichever way the hidden cards lie', () => {
  const save = paused(calling, callingSetup('card')).save();
  const { checkpoint } = save;
  const snapshot = { ...checkpoint.snapshot, deck: checkpoint.snapshot.deck.toReversed() };
  const other = { ...save, checkpoint: { ...checkpoint, snapshot, random: [1, 2, 3, 4] } };
  expect(weighChoices(Match.resume(calling, other))).toEqual(weighChoices(Match.resume(calling, save)));
});

it("a hint gives each choice's chance, within its budget, and leaves the match as it was", () => {
  const match = paused(calling, callingSetup('die'));
  const before = match.save();
  const { choices } = weighChoices(match, { rollouts: 12_000 });
  expect(choices.map(({ label, rollouts }) => [label, rollouts])).toEqual(
    [1, 2, 3, 4, 5, 6].map((n) => [`${n}`, 2000]),
  );
  for (const { chance } of choices) expect(Math.abs(chance - 1 / 6)).toBeLessThan(0.03);
  expect(match.save()).toEqual(before);
});

it('a hint never offers to resign, and puts ranges and forms into words', () => {
  const labels = (...answers) => {
    const match = paused(bluff, batchOf(bluff).setup);
    for (const answer of answers) match.answer(0, answer);
    return weighChoices(match, { rollouts: 10 }).choices.map(({ label }) => label);
  };
  expect(labels()).not.toContain('Resign');
  expect(labels('roll')).toEqual([1, 2, 3, 4, 5, 6].map((stake) => `Stake: ${stake}`));
  expect(labels('swap')).toContain('Give: Points 1');
});

it('a search stops when it is told to', () => {
  let asked = 0;
  const { choices } = weighChoices(paused(calling, callingSetup('die')), { stop: () => ++asked > 5 });
  expect(choices[0].rollouts).toBe(7);
});

it('a batch refuses a search that goes by the clock', () => {
  expect(() => searchThinker('search:seconds=1')).toThrow('against the clock');
});
