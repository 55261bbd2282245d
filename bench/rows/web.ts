import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import type { Page } from 'playwright-core';
import { CATALOGUE } from '../../src/games/catalogue.ts';
import { type App, fullSpeed, startApp } from '../../src/web/testing/browser.ts';
import type { Row, Rows } from '../measure.ts';
import { longestTask } from '../tasks.ts';

const WATCHED_MS = 4000;

async function homeScript(app: App): Promise<Row> {
  const { page } = await app.open('/');
  await page.getByText('Games that you start').waitFor();
  const urls = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  const scripts = urls.filter((url) => url.endsWith('.js')).map((url) => `dist/web/${url.slice(app.url.length)}`);
  const bytes = scripts.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
  await page.context().close();
  return { work: 'Home page, gzipped script', value: bytes / 1000, unit: 'kB', must: 150, lowerIsBetter: true };
}

/** A table with its animations on, paused before its first turn is over. */
async function table(app: App, game: string, choose: (page: Page) => Promise<unknown>): Promise<Page> {
  const { page } = await app.open(`/new/${game}?seed=2027`, { reducedMotion: 'no-preference' });
  await choose(page);
  await page.getByRole('button', { name: 'Start game' }).click();
  await page.locator('.table-screen').waitFor();
  if (game !== 'war') await page.keyboard.press('p');
  await page.waitForTimeout(1000);
  return page;
}

function war(decks: number, players: number): (page: Page) => Promise<void> {
  return async (page) => {
    await page.getByRole('spinbutton', { name: /decks/ }).fill(String(decks));
    await page.getByRole('spinbutton', { name: 'Players' }).fill(String(players));
  };
}

function seating(bot: string): (page: Page) => Promise<unknown> {
  return (page) => page.getByLabel('Who plays seat 1').selectOption(bot);
}

export const rows: Rows = async function* () {
  const app = await startApp();
  try {
    yield await homeScript(app);
    for (const [decks, players] of [
      [3, 5],
      [100, 5],
      [100, 100],
    ]) {
      const page = await table(app, 'war', war(decks, players));
      yield* longestTask(app, `Mega War of ${decks} decks, ${players} players, skipped`, page, async () => {
        await page.getByLabel('Skip ahead').click();
        await page.locator('.ending').waitFor({ timeout: 120_000 });
      });
    }
    for (const [game, bot, fast] of [
      ['war', '', true],
      ['hoarding', 'trader', false],
      ['hoarding', 'trader', true],
      ['hoarding', 'search', true],
      ['crown', 'steady', false],
      ['crown', 'steady', true],
    ] as const) {
      const page = await table(app, game, bot ? seating(bot) : war(100, 5));
      if (fast) await fullSpeed(page);
      const work = `${CATALOGUE[game].title}, ${bot ? `a ${bot} bot` : '100 decks'}, ${fast ? 'full' : 'normal'} speed`;
      yield* longestTask(app, work, page, () => page.keyboard.press('p').then(() => page.waitForTimeout(WATCHED_MS)));
    }
  } finally {
    await app.close();
  }
};
