import { describe, expect, it } from 'vitest';
import { createBot } from './bot.ts';
import { DirectTable } from './direct-table.ts';
import { MOST_LINES, MOST_MOMENTS } from './history.ts';
import { Match } from './match.ts';
import { SeededRandom, STREAMS } from './random.ts';
import { Replay } from './replay.ts';
import { readSave } from './save.ts';
import { chooseSetup } from './setup.ts';
import { bluff } from './testing/bluff.ts';

const ann = { name: 'Ann' };
const bob = { name: 'Bob' };
const bot = { name: 'Bot', bot: 'random' };

function begin(seats, { set = {}, seed = 1, ...options } = {}) {
  const match = Match.start(bluff, chooseSetup(bluff, { set, players: seats.length }), { seats, seed, ...options });
  match.advance();
  return match;
}

const reload = (match, game = bluff) => Match.resume(game, readSave(game, JSON.parse(JSON.stringify(match.save()))));
const texts = (match, seat) => match.lines(seat).map(({ text }) => text);

describe('answers', () => {
  it('are refused with a reason, and a refusal changes nothing', () => {
    const match = begin([ann, bob]);
    const before = match.save();
    expect(match.answer(1, 'roll')).toMatch('nothing for you to decide');
    expect(match.answer(0, 'fly')).toMatch('not an answer');
    expect(match.save()).toEqual(before);
    match.answer(0, 'roll');
    expect(match.answer(0, 7)).toBe('Give a whole number from 1 to 6.');
    expect(match.answer(0, 2.5)).toBe('Give a whole number from 1 to 6.');
  });

  it("to a form are judged by the decision's own objection", () => {
    const match = begin([ann, bob]);
    match.answer(0, 'swap');
    expect(match.answer(0, { points: 3 })).toBe('Give 1 or 2.');
    expect(match.answer(0, { points: 2 })).toBeUndefined();
    expect(match.frame(undefined).view.scores).toEqual([0, 2]);
  });

  it('come from a stand-in bot once it is seated, and from the person again after', () => {
    const match = begin([ann, bob]);
    expect(match.ready).toBe(false);
    match.reseat(0, { name: 'Ann', bot: 'steady' });
    match.advance();
    expect(texts(match, 0)[0]).toMatch(/^Ann rolls/);
    match.reseat(0, ann);
    expect(match.seats[0]).toEqual(ann);
  });
});

describe('secrets', () => {
  it('a line for one seat is shown to nobody else, and only once', () => {
    const match = begin([ann, bob]);
    match.answer(0, 'swap');
    match.answer(0, null);
    expect(texts(match, 0)).toEqual([`Your card is ${match.frame(0).view.card}.`]);
    expect(texts(match, undefined)).toEqual([]);
  });

  it('others are not told whose a secret decision is', () => {
    const match = begin([{ name: 'Bot', bot: 'steady' }, bob], { set: { goal: 1000 } });
    while (match.pending?.kind !== 'block') {
      if (match.pending) match.answer(1, match.pending.kind === 'move' ? 'roll' : 1);
      else match.advance();
    }
    expect(match.frame(1).prompt.kind).toBe('block');
    for (const seat of [0, undefined])
      expect(Object.keys(match.frame(seat))).toEqual(['turn', 'view', 'outcome', 'canUndo']);
  });
});

describe('undo', () => {
  it('takes back answers one at a time', () => {
    const match = begin([ann, bob]);
    match.answer(0, 'ponder');
    match.answer(0, 'roll');
    expect(match.undo(1)).toBe(false);
    expect([match.undo(0), match.pending.kind]).toEqual([true, 'move']);
    expect([match.undo(0), match.undo(0)]).toEqual([true, false]);
    expect(match.position().answers).toEqual([]);
  });

  it('stops at a roll', () => {
    const match = begin([ann, bob]);
    match.answer(0, 'roll');
    match.answer(0, 1);
    expect(match.canUndo(0)).toBe(false);
  });

  it('stops at a reveal', () => {
    const match = begin([ann, bob]);
    match.answer(0, 'swap');
    expect(match.canUndo(0)).toBe(false);
  });

  it("crosses the end of a turn, but not another person's answer", () => {
    const match = begin([ann, bob]);
    const giveTwo = () => [match.answer(0, { points: 2 }), match.advance()];
    match.answer(0, 'swap');
    giveTwo();
    expect(match.undo(0)).toBe(true);
    expect([match.turn, match.pending.kind, match.frame(0).view.scores]).toEqual([0, 'gift', [0, 0]]);
    giveTwo();
    match.answer(1, 'ponder');
    expect(match.canUndo(0)).toBe(false);
  });
});

describe('a save', () => {
  it.each([7, 'ab'.repeat(32)])("keeps the dice and the bots' stream, with seed %s", (seed) => {
    const match = begin([bot, bot], { seed, set: { goal: 200 } });
    match.skip(20);
    const loaded = reload(match);
    for (const each of [match, loaded]) each.skip(10_000);
    expect(loaded.outcome.ending).toBe('won');
    expect(loaded.save()).toEqual(match.save());
  });

  it('whose answers no longer fit the rules starts the turn again, and says so', () => {
    const match = begin([ann, bob]);
    match.answer(0, 'roll');
    const move = {
      ...bluff.rules.decisions.move,
      offer: () => ({ prompt: '?', choices: [{ label: 'Swap', answer: 'swap' }] }),
    };
    const changed = { ...bluff, version: 2, rules: { ...bluff.rules, decisions: { ...bluff.rules.decisions, move } } };
    const loaded = reload(match, changed);
    expect(texts(loaded, 0).at(-1)).toMatch('the turn starts again');
    loaded.advance();
    expect(loaded.pending.kind).toBe('move');
    expect(loaded.save().rulesVersion).toBeNull();
  });

  it('holds a bounded history, which is what a replay shows under other rules', () => {
    const match = begin([bot, bot], { set: { goal: 1e6 } });
    while (match.turn < 5000) match.advance();
    const save = match.save();
    expect(save.lines).toHaveLength(MOST_LINES);
    expect(save.moments.length).toBeLessThanOrEqual(MOST_MOMENTS);
    const exact = new Replay(bluff, save);
    const stored = new Replay({ ...bluff, version: 2 }, save);
    expect([exact.seek(1000).turn, stored.seek(1000).turn, stored.after(896), stored.exact]).toEqual([
      1000,
      896,
      1024,
      false,
    ]);
    expect(stored.seek(896).view).toEqual(exact.seek(896).view);
  });

  it.each([
    ['not a saved game', () => ({ board: [] })],
    ['A newer Parlor', (save) => ({ ...save, parlorSave: 2 })],
    ['not of Bluff', (save) => ({ ...save, game: 'war' })],
    ['seats and players differ', (save) => ({ ...save, seats: [ann] })],
    ['an answer is missing', (save) => ({ ...save, answers: { distinct: [], order: [0] } })],
    [
      'a card is missing',
      (save) => ({ ...save, checkpoint: { ...save.checkpoint, snapshot: { turn: 0, scores: [], cards: [] } } }),
    ],
    ['botRandom', (save) => ({ ...save, botRandom: [0, 0, 0, 0] })],
  ])('that is bad is refused: %s', (message, spoil) => {
    expect(() => readSave(bluff, spoil(begin([ann, bob]).save()), 'game.json')).toThrow(message);
  });
});

it('a match of bots is the same game as that number in a batch', () => {
  const match = begin([bot, bot], { seed: 9, gameNumber: 41 });
  match.skip(10_000);
  const { setup } = match.cast;
  const random = SeededRandom.from(9, 41);
  const both = createBot(bluff, setup, 'random', SeededRandom.from(9, 41, STREAMS.bots));
  const state = bluff.rules.start(setup, random);
  expect(new DirectTable(bluff.rules, [both, both], random).play(state, 10_000)).toEqual(match.outcome);
  expect(state).toEqual(match.state);
});

it('a turn that loops for ever ends its own game as unfinished', () => {
  const match = begin([bot, bot], { set: { endless: true } });
  expect(match.outcome.ending).toBe('unfinished');
  expect(reload(match).outcome.ending).toBe('unfinished');
  const random = SeededRandom.from(1);
  const state = bluff.rules.start(match.cast.setup, random);
  expect(new DirectTable(bluff.rules, [], random).play(state, 10).ending).toBe('unfinished');
});
