import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import pig from '../../examples/pig.js';
import { Match } from '../engine/match.ts';
import { chooseSetup } from '../engine/setup.ts';
import { searchAnswer, weighChoices } from '../lab/search.ts';
import { Advisers } from './advisers.ts';
import { isBotSpec } from './bot-specs.ts';

const OWN_BOT = './examples/lookahead-bot.js';

function waitingOn(bot, trusted) {
  const advisers = new Advisers({ source: pathToFileURL(resolve('examples/pig.js')).href, trusted });
  onTestFinished(() => advisers.close());
  const match = Match.start(pig, chooseSetup(pig), {
    seats: [
      { name: 'A', bot },
      { name: 'B', bot },
    ],
    seed: 2,
  });
  while (match.ready) match.advance();
  return { advisers, match };
}

it('a thread gives the answer and the hint that a search here would', async () => {
  const { advisers, match } = waitingOn('search');
  expect(await advisers.answer(match)).toBe(searchAnswer(match));
  expect(await advisers.hint(match, { rollouts: 50 })).toEqual(weighChoices(match, { rollouts: 50 }));
});

it("a user's bot runs only if it is trusted", async () => {
  const stranger = waitingOn(OWN_BOT);
  await expect(stranger.advisers.answer(stranger.match)).rejects.toThrow('If you trust it');
  const { advisers, match } = waitingOn(OWN_BOT, [OWN_BOT]);
  expect(match.answer(match.pending.seat, await advisers.answer(match))).toBeUndefined();
});

it('a long search can be called off, and one that waits behind it still runs', async () => {
  const { advisers, match } = waitingOn('search:seconds=0.05');
  const long = advisers.hint(match, { seconds: 1000, signal: AbortSignal.timeout(500) });
  const next = advisers.answer(match);
  await expect(long).rejects.toThrow(/abort/i);
  expect(await next).toBeTypeOf('boolean');
});

it("a bot's spec is told from a person's name", () => {
  const bots = [
    'steady',
    'Random',
    'search:rollouts=9',
    './a',
    './search',
    '../a.js',
    'bots/a.py:seconds=2',
    'C:\\a.exe',
  ];
  expect([...bots, 'Ann', 'J. S. Bach', 'Researcher'].filter((text) => isBotSpec(pig, text))).toEqual(bots);
});
