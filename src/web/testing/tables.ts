import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import type { Game } from '../../engine/game.ts';
import { Match } from '../../engine/match.ts';
import type { Save } from '../../engine/save.ts';
import type { GameTypes } from '../../engine/types.ts';
import type { App, Visit } from './browser.ts';

/** A match as it is dealt. A seat is a person's name, or a name and a bot. */
export function dealt<G extends GameTypes>(
  game: Game<G>,
  setup: G['setup'],
  seats: (string | [string, string])[],
  seed = 1,
): Match<G> {
  const occupants = seats.map((seat) => (typeof seat === 'string' ? { name: seat } : { name: seat[0], bot: seat[1] }));
  return Match.start(game, { ...setup, players: seats.length }, { seats: occupants, seed });
}

export async function upload(page: Page, contents: string | Buffer): Promise<void> {
  const file = { name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(contents) };
  await page.getByLabel('Open a save').setInputFiles(file);
}

/** Opens a save from the home page, and waits for its table. */
export async function openSave<G extends GameTypes>(
  app: App,
  save: Save<G>,
  options?: BrowserContextOptions,
): Promise<Visit> {
  const visit = await app.open('/', options);
  await upload(visit.page, JSON.stringify(save));
  await visit.page.locator('.table-screen').waitFor();
  return visit;
}

export async function downloadSave(page: Page): Promise<string> {
  const arriving = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Download a save' }).click();
  return readFileSync(await (await arriving).path(), 'utf8');
}

/** The open decision's prompt once there is one, or undefined once the game is over. */
export async function nextPrompt(page: Page): Promise<string | undefined> {
  await page.locator('.focused, .ending').waitFor();
  const [prompt] = await page.locator('.focused .offer > h2').allTextContents();
  return prompt;
}

/** Does something that answers, and waits until the table has moved on. */
export async function act(page: Page, answer: () => Promise<unknown>): Promise<void> {
  const step = await page.locator('.table-screen').getAttribute('data-step');
  await answer();
  await page.locator(`.table-screen:not([data-step="${step}"])`).waitFor();
}

export function choose(page: Page, name: string | RegExp): Promise<void> {
  return act(page, () => page.getByRole('button', { name, exact: true }).first().click());
}
