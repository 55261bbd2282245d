import { afterAll, expect, test } from 'vitest';
import { chooseSetup } from '../../../engine/setup.ts';
import { war } from '../../../games/war/game.ts';
import { fullSpeed, PHONE, seriousFindings, startApp } from '../../testing/browser.ts';
import { choose, dealt, openSave } from '../../testing/tables.ts';

const app = await startApp();
afterAll(() => app.close());

const cardsHeld = async (page) => (await page.locator('.war-stats td:nth-of-type(2)').allTextContents()).map(Number);

test('two clicks start a game, which steps, skips to its end and replays', async () => {
  const { page, faults } = await app.open('/');
  await page.getByRole('link', { name: /Mega War/ }).click();
  await page.getByRole('button', { name: 'Start game' }).click();
  await fullSpeed(page);
  expect(await cardsHeld(page)).toEqual([32, 31, 31, 31, 31]);
  await choose(page, 'Next battle');
  await page.getByRole('columnheader', { name: 'Battle 1' }).waitFor();
  expect(await page.locator('.face-up').count()).toBeGreaterThanOrEqual(5);
  const afterOne = await cardsHeld(page);
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole('button', { name: 'Skip ahead' }).click();
  await page.locator('.ending').waitFor();
  // At this speed the stats follow a few frames behind.
  await expect.poll(async () => Math.max(...(await cardsHeld(page))), { timeout: 20_000 }).toBe(156);
  expect(await seriousFindings(page)).toEqual([]);

  await page.getByRole('link', { name: 'Replay' }).click();
  await page.getByRole('slider', { name: /Replay/ }).press('End');
  await page.locator('.ending').waitFor();
  await page.getByRole('slider', { name: /Replay/ }).fill('1');
  await expect.poll(() => cardsHeld(page), { timeout: 20_000 }).toEqual(afterOne);
  expect([await seriousFindings(page), faults]).toEqual([[], []]);
});

test('a tie is called as a war, with the stake on show', async () => {
  const setup = chooseSetup(war);
  const tied = (seed) => {
    const match = dealt(war, setup, ['Ann', 'Bob', 'Cy'], seed);
    match.advance();
    return match.lines(undefined).some(({ text }) => text.endsWith('War!'));
  };
  const seed = [...Array(100).keys()].find(tied);
  const options = { ...PHONE, colorScheme: 'dark', reducedMotion: 'no-preference' };
  const { page, faults } = await openSave(app, dealt(war, setup, ['Ann', 'Bob', 'Cy'], seed).save(), options);
  await page.keyboard.press('n');
  await page.getByText('War!', { exact: true }).waitFor();
  await page.getByRole('columnheader', { name: 'Battle 1' }).waitFor();
  const [, taken] = /takes (\d+) cards/.exec(await page.getByRole('log').innerText());
  expect(await page.locator('.stake b').innerText()).toBe(taken);
  expect([await seriousFindings(page), faults]).toEqual([[], []]);
});

test('a table of a thousand shows those best placed, and plays to its end', async () => {
  const names = Array.from({ length: 1000 }, (_, seat) => `P${seat}`);
  const { page, faults } = await openSave(app, dealt(war, chooseSetup(war, { set: { decks: 20 } }), names).save());
  await page.getByText('The 32 best placed of 1000 players.').waitFor();
  await page.getByRole('button', { name: 'Skip ahead' }).click();
  await page.locator('.ending').waitFor();
  expect(faults).toEqual([]);
});
