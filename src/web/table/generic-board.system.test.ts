import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { afterAll, expect, test } from 'vitest';
import { fullSpeed, PHONE, seriousFindings, startApp } from '../testing/browser.ts';
import { act, choose, nextPrompt } from '../testing/tables.ts';

const LISTING = `CATALOGUE.bluff = {
  title: 'Bluff', summary: 'A race', load: async () => anyGame((await import('../engine/testing/bluff.ts')).bluff),
};`;
const listBluff = () => ({
  name: 'list-bluff',
  transform: (code, id) => (id.endsWith('games/catalogue.ts') ? code + LISTING : undefined),
});

const outDir = mkdtempSync(join(tmpdir(), 'parlor-'));
await build({ logLevel: 'error', build: { outDir }, plugins: [listBluff()], worker: { plugins: () => [listBluff()] } });
const app = await startApp(outDir);
afterAll(async () => {
  await app.close();
  rmSync(outDir, { recursive: true });
});

test('a game with only a line in the catalogue is played to its end, by list, range and form', async () => {
  const { page, faults } = await app.open('/new/bluff?seed=1', PHONE);
  await page.getByRole('button', { name: 'Start game' }).click();
  await fullSpeed(page);
  await choose(page, '"swap"');
  await page.getByRole('spinbutton', { name: 'Points' }).fill('2');
  expect(await seriousFindings(page)).toEqual([]);
  await choose(page, 'Give');
  for (let prompt = await nextPrompt(page); prompt; prompt = await nextPrompt(page)) {
    if (prompt === 'Your stake?') await choose(page, 'Stake');
    else await act(page, () => page.keyboard.press('1'));
  }
  expect(await page.getByRole('region', { name: 'Panel 1' }).innerText()).toMatch(/Mabel: 2\d/);
  expect([await page.locator('.ending h2').innerText(), faults]).toEqual(['Mabel wins!', []]);
});

test('people with hidden hands pass the device, and a secret leaves the page with its owner', async () => {
  const { page, faults } = await app.open('/new/bluff?seed=1', { colorScheme: 'dark' });
  await page.getByLabel('Who plays seat 2').selectOption('Person');
  await page.getByRole('button', { name: 'Start game' }).click();
  await choose(page, 'I am Player 1');
  await choose(page, '"swap"');
  await nextPrompt(page);
  const secret = await page.locator('.secret').innerText();
  await choose(page, 'null');
  await page.getByRole('heading', { name: 'Pass the device to Player 2' }).waitFor();
  expect(await page.content()).not.toContain('Your card');
  expect(await seriousFindings(page)).toEqual([]);
  await choose(page, 'I am Player 2');
  const secrets = await page.locator('.secret').allInnerTexts();
  expect(secrets).toEqual([expect.stringMatching(/^Your card/)]);
  expect(secrets).not.toContain(secret);

  await page.getByRole('button', { name: 'Resign' }).click();
  await act(page, () => page.getByRole('dialog').getByRole('button', { name: 'Resign' }).click());
  expect([await page.locator('.ending h2').innerText(), faults]).toEqual(['Player 1 wins!', []]);
});
