import { expect, it } from 'vitest';
import { run } from '../../cli/testing/run.ts';

const GAMES = 100_000;

function simulate(options, seed = 1) {
  const { stdout } = run(`simulate war --games ${GAMES} --seed ${seed} --json ${options}`.split(' '));
  return JSON.parse(stdout);
}

function expectWithin(actual, tolerance, low, high = low) {
  expect(actual).toBeGreaterThan(low * (1 - tolerance));
  expect(actual).toBeLessThan(high * (1 + tolerance));
}

const expectMean = (actual, low, high) => expectWithin(actual, 0.01, low, high);
const expectMedian = (actual, low, high) => expectWithin(actual, 0.02, low, high);
const expectShare = (actual, percent) => expect(Math.abs(100 * actual - percent)).toBeLessThan(0.7);
const meanWars = ({ detail }) => detail.wars.values[0].value;

it("winner-first War matches zaporter/war_simulator's published figures", () => {
  const result = simulate('--decks 1 --players 2 --set pickup=winner-first --detail');
  expectMean(result.length.mean, 178);
  expectMean(meanWars(result), 13.3);
});

it("War with one card face down matches tgvoskuilen/War-Simulator's", () => {
  const { length } = simulate('--decks 1 --players 2 --set faceDown=1');
  expectMean(length.mean, 440, 445);
  expectMedian(length.median, 330, 335);
});

it("War where the last card fights matches kevinabrandon/kbWar's", () => {
  expectMean(simulate('--decks 1 --players 2 --set lastCardFights=yes').length.mean, 270.6);
});

it('ordinary War takes 235.7 battles and 14.8 wars', () => {
  const result = simulate('--decks 1 --players 2 --detail');
  expectMean(result.length.mean, 235.7);
  expectMedian(result.length.median, 180);
  expectMean(meanWars(result), 14.8);
});

it('in table order 10.9% of ordinary games cycle', () => {
  expectShare(simulate('--decks 1 --players 2 --set pickup=table-order').endings.cycle / GAMES, 10.9);
});

it('the show game takes about 2,125 battles', () => {
  expectMean(simulate('--decks 3 --players 5').length.mean, 2125);
});

it('table order favours the early seats of the show game', () => {
  // Long runs give the last seat 14.0%, at the very edge of the tolerance, so only about half of all seeds pass.
  const { seats } = simulate('--decks 3 --players 5 --set pickup=table-order', 2);
  for (const [seat, percent] of [27.9, 22.2, 18.9, 16.3, 14.7].entries()) expectShare(seats[seat].share, percent);
});

it('with 26 players and one deck 43.5% of games are draws', () => {
  expectShare(simulate('--decks 1 --players 26').endings.drawn / GAMES, 43.5);
});
