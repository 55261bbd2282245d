import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Match } from '../../engine/match.ts';
import { chooseSetup } from '../../engine/setup.ts';
import { bluff } from '../../engine/testing/bluff.ts';
import { hoarding } from '../../games/hoarding/game.ts';
import { war } from '../../games/war/game.ts';
import { play } from '../commands/play.ts';
import { playing } from './testing/fake-terminal.ts';

const solo = { seats: ['Ann', 'steady'] };

/** A seed whose first roll in Hoarding takes the first of two players there. */
function seedToLandOn(space) {
  const setup = chooseSetup(hoarding, { players: 2 });
  return Array.from({ length: 200 }, (_, seed) => seed).find((seed) => {
    const match = Match.start(hoarding, setup, { seats: [{ name: 'Ann' }, { name: 'Bob' }], seed });
    match.advance();
    match.answer(0, 'roll');
    return match.frame(0).prompt?.offer.prompt.startsWith(`Buy ${space}`);
  });
}

function saveOf({ home }) {
  const [name] = readdirSync(join(home, 'saves'));
  return JSON.parse(readFileSync(join(home, 'saves', name), 'utf8'));
}

function answersOf(terminal) {
  const { distinct, order } = saveOf(terminal).answers;
  return order.map((code) => distinct[code][2]);
}

describe('a new game', () => {
  test('Mega War asks for decks, then players, and explains a refusal', async () => {
    const terminal = playing(undefined, {});
    await terminal.shows(/What shall we play\?\n❯ 1 Mega War/);
    terminal.press('Enter');
    await terminal.shows('Decks: 3');
    terminal.press('1', 'Enter', '53', 'Enter');
    await terminal.shows('more players (53) than cards (52)');
    terminal.press('2', 'Right', 'Enter');
    await terminal.shows(/Battle \d+ Stats/);
    expect(saveOf(terminal).setup).toMatchObject({ players: 3, settings: { decks: 1 } });
  });

  test('the lobby seats people and bots, and changes house rules', async () => {
    const terminal = playing(bluff, {});
    terminal.press('3', 'Enter', '3', 'Enter', 'Enter', 'Quinx', 'Backspace', 'n', 'Enter');
    terminal.press('4', 'Enter', '3', 'Enter', 'End', 'Enter', '2', 'Enter', '7', 'Enter');
    await terminal.shows('goal: 7');
    terminal.press('Escape');
    await terminal.shows('Seat 2: Quinn');
    terminal.press('Home', 'Enter');
    await terminal.shows('Pass the keyboard');
    const { seats, setup } = saveOf(terminal);
    expect(seats).toEqual([{ name: 'Player 1' }, { name: 'Quinn' }, { name: 'Random 3', bot: 'random' }]);
    expect(setup.settings.goal).toBe(7);
  });

  test('the picker offers a game in progress, and not a finished one', async () => {
    const terminal = playing(war, { preset: 'show' });
    terminal.press('s');
    await terminal.ended;
    const again = (options) => terminal.start((streams) => play(undefined, options, streams));
    const second = again({ preset: 'ordinary' });
    await terminal.shows('What shall we play?');
    expect(terminal.text()).not.toContain('Resume');
    terminal.press('Enter', 'n', 'n', 'q');
    await second;
    again({});
    await terminal.shows(/Resume Mega War +just now, 2 turns in: Player 1 and Player 2/);
    terminal.press('End', 'Enter');
    await terminal.shows('Battle 3 Stats');
  });
});

describe('deciding', () => {
  test('a number outside the range is refused with the reason', async () => {
    const terminal = playing(bluff, solo);
    terminal.press('Enter', '9', 'Enter');
    await terminal.shows('✗ Give a whole number from 1 to 6.');
    terminal.press('4', 'Left', 'Enter');
    await terminal.shows('Ann rolls');
    expect(answersOf(terminal).slice(0, 2)).toEqual(['roll', 3]);
  });

  test('a refused form keeps what was filled in', async () => {
    const gift = { ...bluff.rules.decisions.gift, objection: () => 'Too generous.' };
    const rules = { ...bluff.rules, decisions: { ...bluff.rules.decisions, gift } };
    const terminal = playing({ ...bluff, rules }, solo);
    terminal.press('Down', 'Enter', 'Enter', 'Enter', '2', 'Enter', 'Down', 'Enter');
    await terminal.shows(/✗ Too generous\.\n +1 Points: 2/);
  });

  test('undo takes back an answer, and the save forgets it', async () => {
    const terminal = playing(bluff, solo);
    terminal.press('Enter');
    await terminal.shows('u undo');
    expect(answersOf(terminal)).toEqual(['roll']);
    terminal.press('u');
    await terminal.shows(/Ann takes that back\.\n\? Ann: Your move/);
    expect(terminal.text()).not.toContain('u undo');
    expect(answersOf(terminal)).toEqual([]);
  });

  test.each(['Bob', 'steady'])('the answer that ended a turn can be taken back before %s rolls', async (rival) => {
    const terminal = playing(hoarding, { seats: ['Ann', rival], seed: seedToLandOn('Tar Barrel Way') });
    terminal.press('Enter', 'Enter', 'u');
    await terminal.shows(/Ann takes that back\.\n\? Ann: Buy /);
  });

  test('an auction, and a trade with a counter-offer', async () => {
    const terminal = playing(hoarding, { seats: ['Ann', 'Bob'], seed: seedToLandOn('Tar Barrel Way') });
    terminal.press('Enter', 'Down', 'Enter', '99999', 'Enter');
    await terminal.shows('✗ You have only $1500.');
    terminal.press('40', 'Enter', 'Down', 'Enter');
    await terminal.shows('Bob: Your move');
    expect(terminal.text()).toMatch(/Ann +\$1460.*Tar Barrel Way +1 /s);
    // Bob offers $100 for the deed.
    terminal.press('2', 'Enter', 'Enter', 'Enter', '100', 'Enter', '2', 'Enter', 'Enter', 'Escape');
    await terminal.shows('Deeds you get: Tar Barrel Way');
    terminal.press('End', 'Up', 'Enter');
    await terminal.shows('Ann: Bob offers you $100 for Tar Barrel Way.');
    terminal.press('End', 'Enter', '3', 'Enter', '250', 'Enter', 'Down', 'Enter');
    await terminal.shows('Bob: Ann offers you Tar Barrel Way for $250.');
    terminal.press('Down', 'Enter');
    await terminal.shows(/Ann +\$1710.*Bob +\$1250.*Tar Barrel Way +2 /s);
  });

  test('resigning must be confirmed, and Enter twice does not do it', async () => {
    const terminal = playing(bluff, solo);
    terminal.press('Up', 'Enter');
    await terminal.shows('Resign: are you sure?');
    terminal.press('Enter');
    await terminal.shows('Your move?');
    terminal.press('4', 'Enter', 'Down', 'Enter');
    await terminal.ended;
    await terminal.shows(/Steady 2 wins!.*parlor replay/s);
  });

  test("help shows the game's rules, and a key goes back", async () => {
    const terminal = playing(bluff, solo);
    terminal.press('?');
    await terminal.shows('Reach the goal first.');
    terminal.press('q');
    await terminal.shows('Your move?');
  });

  test('Ctrl-C gives the terminal back and says how to resume', async () => {
    const terminal = playing(bluff, solo);
    await terminal.shows('Your move?');
    expect(terminal.streams.input.raw).toBe(true);
    terminal.press('Enter', 'Ctrl-C');
    await terminal.ended;
    await terminal.shows('parlor resume');
    expect([terminal.streams.input.raw, process.exitCode]).toEqual([false, 130]);
    expect(answersOf(terminal)).toEqual(['roll']);
  });

  test('a name cannot drive the terminal', async () => {
    const terminal = playing(bluff, { seats: ['A\x1b]0;x\x07\x1b[9m', 'steady'] });
    terminal.press('Enter', 'Enter');
    await terminal.shows('rolls');
    for (const code of ['\x1b]', '\x07', '\x1b[9m']) expect(terminal.written()).not.toContain(code);
  });
});

describe('while bots play', () => {
  test('a step pauses, and plays one turn', async () => {
    const terminal = playing(war, { preset: 'show' });
    terminal.press('n', 'n', 'Right');
    await terminal.shows(/Battle 3 Stats.*Paused/s);
    terminal.press('+', '+', ' ');
    await terminal.shows(/Battle \d\d+ Stats.*speed: very fast/s);
  });

  test('skipping to the end leaves the last board in view', async () => {
    const terminal = playing(war, { preset: 'show' });
    terminal.press('s');
    await terminal.ended;
    await terminal.shows(/Cards = 156.*Player \d is out\.\nPlayer \d wins!/s);
    expect(saveOf(terminal).outcome.ending).toBe('won');
  });

  test('skipping stops with a word when the game will not end, and can go on', async () => {
    const terminal = playing({ ...bluff, maxTurns: 500 }, { seats: ['steady', 'steady'], set: ['goal=1000000'] });
    terminal.press('s');
    await terminal.shows('No end in sight after 500 turns');
    terminal.press('s');
    await terminal.shows('No end in sight after 1,000 turns');
  });

  test('a key stops a skip that would take for ever', async () => {
    const endless = { ...bluff, maxTurns: Number.POSITIVE_INFINITY };
    const terminal = playing(endless, { seats: ['steady', 'steady'], set: ['goal=1e15'], save: false });
    terminal.press('s');
    await terminal.shows(/Turn [\d,]{5,} .*Skipping/s);
    terminal.press(' ');
    await terminal.shows('Paused');
  });

  test('a board too tall for the window is paged, and follows a resize', async () => {
    const terminal = playing(war, { decks: '2', players: 40 });
    terminal.press(' ');
    await terminal.shows(/Player 1: .*Tab more of the board/s);
    terminal.press('Tab');
    await terminal.shows('Player 20:');
    terminal.resize(80, 60);
    await terminal.shows(/Player 1: .*Player 40:/s);
  });
});

describe('a shared keyboard', () => {
  const pair = { seats: ['Ann', 'Bob'] };

  test("the hand-over leaves no secret in view or in the scrollback, and Enter doesn't pass it", async () => {
    const terminal = playing(bluff, pair);
    await terminal.shows('Pass the keyboard to Ann');
    terminal.press('r', 'Down', 'Enter');
    await terminal.shows('Your card is');
    terminal.press('Down', 'Enter');
    await terminal.shows('Pass the keyboard to Bob');
    terminal.press('Enter', ' ', 'l');
    await terminal.shows('Pass the keyboard to Bob');
    expect(terminal.everything()).not.toContain('Your card');
    terminal.press('r');
    await terminal.shows('Bob: Your move?');
    expect(terminal.text().match(/Your card is \d/g)).toEqual([
      `Your card is ${saveOf(terminal).checkpoint.snapshot.cards[1]}`,
    ]);
    terminal.press('q');
    await terminal.ended;
    await terminal.shows('parlor resume');
    expect(terminal.everything()).not.toContain('Your card');
  });

  test('without colour, the hand-over wipes the scrollback too', async () => {
    const terminal = playing(bluff, pair, { noColour: true, rows: 6 });
    terminal.press('r\n', '2\n', 'board\n');
    await terminal.shows('Your card is');
    terminal.press('2\n', '\n');
    await terminal.shows('Pass the keyboard to Bob');
    expect(terminal.everything()).not.toContain('Your card');
    terminal.press('r\n');
    await terminal.shows('Your card is');
    terminal.press('quit\n');
    await terminal.ended;
    await terminal.shows('parlor resume');
    expect(terminal.everything()).not.toContain('Your card');
  });

  test("a bot's secrets never reach a lone player", async () => {
    const terminal = playing(bluff, solo);
    terminal.press('Down', 'Enter');
    await terminal.shows('A gift?');
    expect(terminal.text().match(/Your card/g)).toHaveLength(1);
  });
});
