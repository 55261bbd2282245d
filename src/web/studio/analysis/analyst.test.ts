import { expect, test } from 'vitest';
import { chooseSetup, writeSetup } from '../../../engine/setup.ts';
import { BatchPlayer } from '../../../lab/batch-player.ts';
import { type Runner, runInParts } from '../../../lab/runner.ts';
import { openGame } from '../../open-game.ts';
import { Analyst, type News, type Study } from './analyst.ts';

const game = await openGame('hoarding');
const draftWith = (turnLimit: number) => ({
  files: writeSetup(game, chooseSetup(game, { preset: 'quick', set: { turnLimit, trading: false } })),
  players: 3,
});

function analyst() {
  const count = { games: 0 };
  const runner: Runner = {
    run(batch, options) {
      const player = new BatchPlayer(game, batch);
      const play = async (range) => {
        count.games += range.games;
        return { ...(await player.play(range)), seconds: 0.01 };
      };
      return runInParts(batch, { parts: 1, seconds: 1, play }, options);
    },
  };
  const own = new Analyst(game, runner);
  const study = async (request: Study) => {
    const news: News[] = [];
    await own.study(request, (each) => news.push(each));
    return news;
  };
  return { study, count };
}

test("a draft's figures are the same whether or not it is compared", async () => {
  const alone = (await analyst().study({ draft: draftWith(20), games: 300 })).at(-1)?.figures;
  const baseline = { label: 'Before', draft: draftWith(60) };
  const compared = (await analyst().study({ draft: draftWith(20), baseline, games: 300 })).at(-1)?.figures;
  expect(compared?.report).toEqual(alone?.report);
  expect(compared).toMatchObject({ games: 300, done: true });
  expect([alone?.comparison, compared?.headlines[0].change?.trend]).toEqual([undefined, -1]);
});

test('when every game finishes, the unfinished are none and not a row of noughts', async () => {
  const { headlines } = (await analyst().study({ draft: draftWith(20), games: 300 })).at(-1).figures;
  expect(headlines.at(-1)).toMatchObject({ name: 'Unfinished games', value: 'None', interval: 'at most 1.3%' });
});

test('the version before an edit is not played again', async () => {
  const { study, count } = analyst();
  const baseline = { label: 'Before', draft: draftWith(60) };
  await study({ draft: draftWith(20), baseline, games: 200 });
  await study({ draft: draftWith(30), baseline, games: 200 });
  expect(count.games).toBe(600);
});

test('a draft with problems plays nothing, and a study that is overtaken never says it is done', async () => {
  const { study } = analyst();
  const draft = draftWith(20);
  const broken = { ...draft, files: { ...draft.files, board: [{ name: 'board.csv', text: 'Go,lots,Start' }] } };
  const [overtaken, refused] = await Promise.all([study({ draft, games: 5000 }), study({ draft: broken, games: 100 })]);
  expect(overtaken.filter(({ figures }) => figures?.done)).toEqual([]);
  expect(refused).toEqual([
    { problems: expect.arrayContaining([expect.objectContaining({ file: 'board.csv', line: 1 })]) },
  ]);
});
