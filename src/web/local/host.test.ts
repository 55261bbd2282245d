import { expect, test } from 'vitest';
import { chooseSetup } from '../../engine/setup.ts';
import { bluff } from '../../engine/testing/bluff.ts';
import { hoarding } from '../../games/hoarding/game.ts';
import { war } from '../../games/war/game.ts';
import { dealt } from '../testing/tables.ts';
import { Host } from './host.ts';
import { Projector } from './projector.ts';

const hostOf = (seats, game = bluff) => new Host(game, dealt(game, chooseSetup(game), seats).save());
const texts = ({ lines }) => lines.map(({ text }) => text);

async function playedOut(host) {
  while (host.ready) await host.advance(Number.POSITIVE_INFINITY);
  return host;
}

test('one person among bots is never asked to pass the device', async () => {
  const host = await playedOut(hostOf([['Bot', 'steady'], 'Ann']));
  expect(host.update()).toMatchObject({ viewer: 1, handTo: undefined, frame: { prompt: { kind: 'move' } } });
});

test('until the next person claims the device, no secret is shown and nobody can answer', async () => {
  const host = await playedOut(hostOf(['Ann', 'Bob']));
  host.claim(0);
  host.answer('swap');
  expect(texts(host.update())).toEqual([expect.stringMatching(/^Your card/)]);
  host.answer(null);
  await host.advance(1);
  const between = host.update();
  expect(between).toMatchObject({ viewer: undefined, handTo: 1, jump: true, lines: [] });
  expect([between.frame.view.card, between.frame.prompt, host.hint()]).toEqual([undefined, undefined, undefined]);
  expect(host.answer('roll')).toMatch(/nothing for you/);
  host.claim(1);
  expect(host.update().lines.map(({ onlyFor }) => onlyFor)).toEqual([1]);
});

test('without hidden hands the screen follows whoever must decide', async () => {
  const host = await playedOut(hostOf(['Ann', 'Bob'], { ...bluff, hiddenHands: false }));
  expect(host.update()).toMatchObject({ viewer: 0, handTo: undefined });
  host.answer('swap');
  host.answer(null);
  await host.advance(1);
  expect(host.update()).toMatchObject({ viewer: 1, handTo: undefined });
});

test('what could be undone still can after a resume, unless the rules have changed', async () => {
  const setup = chooseSetup(hoarding, { set: { deedsDealt: 3 } });
  const host = await playedOut(new Host(hoarding, dealt(hoarding, setup, ['Ann', 'Bob']).save()));
  const before = host.update().frame;
  expect(host.answer({ mortgage: before.view.spaces.findIndex(({ owner }) => owner === 0) })).toBeUndefined();
  const [save, undoable] = structuredClone([host.save(), host.undoable()]);
  const canUndo = (game, kept) => new Host(game, save, kept).update().frame.canUndo;
  const changed = { ...hoarding, version: hoarding.version + 1 };
  expect([canUndo(hoarding, undoable), canUndo(hoarding, undefined), canUndo(changed, undoable)]).toEqual([
    true,
    false,
    false,
  ]);
  const resumed = new Host(hoarding, save, undoable);
  resumed.undo();
  expect(resumed.update().frame).toEqual(before);
});

test('a bot that a browser cannot run is replaced, and the players are told', async () => {
  const host = hostOf([
    ['Mine', './mine.js'],
    ['Bot', 'steady'],
  ]);
  expect(host.notices).toEqual(['A browser cannot run the bot "./mine.js", so "steady" plays for Mine.']);
  expect((await playedOut(host)).update().frame.outcome?.ending).toBe('won');
});

test('the search bot plays its seat to the end', async () => {
  const host = hostOf([
    ['Deep', 'search:rollouts=4'],
    ['Bot', 'steady'],
  ]);
  expect(host.notices).toEqual([]);
  expect((await playedOut(host)).update().frame.outcome?.ending).toBe('won');
});

test('skipping ends in the same game as stepping', async () => {
  const stepped = hostOf(['Ann', 'Bob'], war);
  while (stepped.ready) await stepped.advance(1);
  const skipped = await playedOut(hostOf(['Ann', 'Bob'], war));
  expect(skipped.update().frame).toEqual(stepped.update().frame);
});

test('a replay shows each turn as it was played, and the outcome only at the end', async () => {
  const host = hostOf(['Ann', 'Bob'], war);
  await host.advance(1);
  const first = host.update();
  const projector = new Projector(war, (await playedOut(host)).save());
  projector.seek(0);
  expect(projector.advance(1)).toMatchObject({ lines: first.lines, frame: first.frame, jump: false, ready: true });
  expect(projector.advance(Number.POSITIVE_INFINITY)).toMatchObject({ frame: host.update().frame, ready: false });
});
