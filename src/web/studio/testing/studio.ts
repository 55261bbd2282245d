import { readFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';

/** From the studio's first page, starts a design such as `classic Hoarding`. */
export async function startDesign(page: Page, from: string, games = 1000): Promise<void> {
  await page.getByRole('button', { name: `Start from ${from}` }).click();
  await page.getByRole('combobox', { name: 'Games' }).selectOption(String(games));
}

/** The chief figures once all the games are in, the median length first. */
export async function settled(page: Page): Promise<string[]> {
  await page.locator('[data-done="true"]').waitFor({ timeout: 120_000 });
  return page.locator('.scoreboard dd b').allTextContents();
}

/** Chooses a cell of the grid, such as `space 1, price`, so that it can be typed in. */
export async function cell(page: Page, name: string): Promise<Locator> {
  await page.getByLabel(new RegExp(`^${name}(:|$)`)).click();
  return page.getByLabel(name, { exact: true });
}

export async function openFiles(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const uploads = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: 'text/plain',
    buffer: Buffer.from(text),
  }));
  await page.locator('input[type="file"]').setInputFiles(uploads);
}

/** With the download dialog open. */
export async function downloaded(page: Page, name: string): Promise<string> {
  const arriving = page.waitForEvent('download');
  await page.getByRole('button', { name: `Download ${name}` }).click();
  return readFileSync(await (await arriving).path(), 'utf8');
}

/** Selects the first place in the text editor that says this. */
export async function selectText(page: Page, text: string): Promise<void> {
  await page.locator('.cm-content').press('Control+Home');
  await page.keyboard.press('Control+f');
  await page.keyboard.type(text);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
}
