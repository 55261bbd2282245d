import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { reportHtml } from '../../runners/report-html.ts';
import { compare } from '../compare.ts';
import { summarise } from '../summary.ts';
import { sweep } from '../sweep.ts';
import { dial, dialBase, runnerOf } from '../testing/dial.ts';
import { playTournament, tournamentBatch } from '../tournament.ts';
import { tune } from '../tuning/tune.ts';
import { variantOf } from '../variants.ts';
import { comparisonReport } from './comparison-report.ts';
import { summaryReport, summarySections } from './summary-report.ts';
import { sweepReport } from './sweep-report.ts';
import { chartTable } from './table.ts';
import { tournamentReport } from './tournament-report.ts';
import { tuningReport } from './tuning-report.ts';

const MARKUP = '</title></text></svg><img src=x onerror="alert(1)">&amp;\'"';

function reportsOf(game, base, games) {
  const runner = runnerOf(game);
  const terms = { seed: 1, games, detail: true };
  const batch = { ...variantOf(game, base, {}), ...terms, first: 0 };
  const setups = [{}, { length: 30 }, { players: 3 }].map((changes) => ({
    name: game.title,
    ...variantOf(game, base, changes),
  }));
  const swept =
    (...vary) =>
    async () =>
      sweepReport(await sweep(game, runner, { base, vary, ...terms }), game);
  return {
    simulate: async () => summaryReport(summarise(game, batch, await runner.run(batch)), game),
    compare: async () => comparisonReport(await compare(game, runner, { setups, ...terms }), game),
    'sweep of one axis': swept('length=5,20'),
    'sweep of names': swept('skew=yes,no'),
    'sweep of a large grid': swept('length=1..3', 'first=40..60:10', 'salt=0..2'),
    tune: async () => {
      const request = {
        base,
        vary: ['first=40..60'],
        goals: ['seats<20%', 'heroes<50%'],
        ...terms,
        games: 100 * games,
      };
      return tuningReport(await tune(game, runner, request), game);
    },
    tournament: async () => {
      const entered = tournamentBatch({ ...batch, bots: ['steady', 'random', 'steady:nerve=1'] });
      return tournamentReport(await playTournament(game, entered, runner), game);
    },
  };
}

const COMMANDS = Object.keys(reportsOf(dial, dialBase(), 1));

test.each(COMMANDS)("in the report of a %s, users' text stays text and nothing is fetched", async (command) => {
  const { setup } = dialBase({}, 'uneven');
  const heroes = setup.heroes.map((hero) => ({ ...hero, name: `${MARKUP} ${hero.name}` }));
  const game = { ...dial, title: MARKUP, turnName: MARKUP };
  const html = await reportHtml(
    await reportsOf(game, { setup: { ...setup, heroes } }, 200)[command](),
    `parlor ${MARKUP}`,
  );
  const { document } = parseHTML(html);
  expect(document.querySelectorAll('img, script, link, [src], [href], [onerror]')).toHaveLength(0);
  expect(html).not.toMatch(/url\(|@import/);
  expect(document.querySelector('h1').textContent).toBe(MARKUP);
  expect(document.querySelector('code').textContent).toBe(`parlor ${MARKUP}`);
  expect(document.querySelector('h2').textContent).toBe('Findings');
  expect(document.querySelectorAll('svg.chart').length).toBeGreaterThan(0);
});

test.each(COMMANDS)('the report of a %s holds up with one game, and when no game ends', async (command) => {
  for (const [set, games] of [
    [{}, 1],
    [{ stuck: 100 }, 3],
  ]) {
    const html = await reportHtml(await reportsOf(dial, dialBase(set), games)[command](), 'parlor');
    expect(html).not.toMatch(/NaN|undefined|Infinity/);
  }
});

test.each(COMMANDS)(
  'in the report of a %s, each chart of lengths or seats counts the unfinished games',
  async (command) => {
    const { sections } = await reportsOf(dial, dialBase({ stuck: 20 }), 200)[command]();
    const charts = sections.flatMap(({ charts = [], note = '' }) =>
      charts.map((chart) => ({ ...chart, note: `${note} ${chart.note}` })),
    );
    const leaving = charts.filter(({ key }) => /^(length|median|p95|seats|bots|comebacks)/.test(key));
    expect(leaving.length).toBeGreaterThan(0);
    for (const { key, note } of leaving) expect(note, key).toMatch(/leaves? out [\d,]+ unfinished games/i);
  },
);

function chartOf(metric) {
  const values = metric.labels.map((label, at) => ({ label, value: at + 1, low: at, high: at + 2, games: 9 }));
  const summary = {
    seats: [],
    endings: { won: 0 },
    metrics: [{ key: 'own', title: 'Own', shape: 'mean', ...metric, values }],
  };
  return summarySections(summary, dial)[0].charts[0];
}

test('a metric with places is a heat map, and what has no place is told in words', () => {
  const chart = chartOf({ labels: ['Gate', 'Jail'], places: [{ x: 2, y: 0 }, undefined] });
  expect(chart).toMatchObject({
    type: 'heat',
    cells: [{ x: 2, y: 0, label: 'Gate' }],
    note: expect.stringContaining('Jail: 2.'),
  });
});

test('labels in two parts are laid out in rows and columns', () => {
  const chart = chartOf({ labels: ['Red, bare', 'Red, built', 'Blue, bare', 'Blue, built'] });
  expect(chart.heads).toEqual({ rows: ['Red', 'Blue'], columns: ['bare', 'built'] });
});

test('a long list draws its highest, and still lists every figure', () => {
  const chart = chartOf({ labels: Array.from({ length: 100 }, (_, at) => `Card ${at}`) });
  expect([chart.drawn.length, chart.drawn[0].label, chartTable(chart).rows.length]).toEqual([24, 'Card 99', 100]);
});
