import { afterAll, expect, test } from 'vitest';
import { chooseSetup } from '../../../engine/setup.ts';
import { hoarding } from '../../../games/hoarding/game.ts';
import { fullSpeed, PHONE, seriousFindings, startApp } from '../../testing/browser.ts';
import { act, choose, dealt, downloadSave, nextPrompt, openSave } from '../../testing/tables.ts';
import { boardOfSize } from './testing/boards.ts';

const app = await startApp();
afterAll(() => app.close());

const cash = (page) => page.locator('.purse .cash').allTextContents();

test('a game is played to its end by keyboard alone', async () => {
  const { page, faults } = await app.open('/new/hoarding?seed=3');
  await page.getByRole('radio', { name: /quick/i }).press('Space');
  await page.getByLabel('Name in seat 1').pressSequentially('Ann');
  await page.keyboard.press('Enter');
  await fullSpeed(page);
  const checked = new Set();
  for (let prompt = await nextPrompt(page); prompt; prompt = await nextPrompt(page)) {
    const [kind] = prompt.split(' ');
    if (!checked.has(kind)) expect(await seriousFindings(page)).toEqual([]);
    checked.add(kind);
    await act(page, () => page.keyboard.press('1'));
  }
  const { outcome, seats } = JSON.parse(await downloadSave(page));
  expect(await page.locator('.ending h2').innerText()).toBe(`${seats[outcome.winners[0]].name} wins!`);
  expect([...checked]).toEqual(expect.arrayContaining(['Your', 'Buy']));
  expect([await seriousFindings(page), faults]).toEqual([[], []]);
});

test('a reload in the middle of an auction resumes it', async () => {
  const setup = boardOfSize(20);
  const save = dealt(hoarding, { ...setup, settings: { ...setup.settings, auctions: true } }, ['Ann', 'Bob']).save();
  const { page, faults } = await openSave(app, save, { ...PHONE, colorScheme: 'dark' });
  await choose(page, 'Roll the dice');
  await choose(page, 'Let it go to auction');
  await page.getByRole('spinbutton', { name: 'Bid' }).fill('37');
  await choose(page, 'Bid');
  const prompt = await nextPrompt(page);
  expect(prompt).toMatch(/^Auction of .* Ann has bid \$37\.$/);
  await page.reload();
  expect(await nextPrompt(page)).toBe(prompt);
  expect(await seriousFindings(page)).toEqual([]);
  await choose(page, 'Drop out');
  await page.getByRole('button', { name: /owned by Ann/ }).waitFor();
  expect([await cash(page), faults]).toEqual([
    [`$${setup.settings.startingCash - 37}`, `$${setup.settings.startingCash}`],
    [],
  ]);
});

test('a trade is built, countered and accepted', async () => {
  const setup = chooseSetup(hoarding, { set: { deedsDealt: 3, startingCash: 1000 } });
  const { page, faults } = await openSave(app, dealt(hoarding, setup, ['Ann', 'Bob']).save());
  await page.getByRole('button', { name: 'Trade', exact: true }).click();
  await choose(page, 'Trade with Bob');
  await page.getByRole('button', { name: 'Make an offer', exact: true }).click();
  await page.getByRole('dialog').getByRole('alert').waitFor();
  await page.getByRole('group', { name: 'You get' }).getByRole('checkbox').first().check();
  await page.getByRole('spinbutton', { name: 'Cash you give' }).fill('100');
  expect(await seriousFindings(page)).toEqual([]);
  await choose(page, 'Make an offer');
  expect(await page.locator('.asked').textContent()).toBe('Bob');
  await page.getByRole('button', { name: 'Make a counter-offer…' }).click();
  await page.getByRole('spinbutton', { name: 'Cash you get' }).fill('250');
  await choose(page, 'Make a counter-offer');
  await choose(page, 'Accept');
  await nextPrompt(page);
  expect(await cash(page)).toEqual(['$750', '$1250']);
  expect([await page.getByRole('button', { name: /owned by Ann/ }).count(), faults]).toEqual([4, []]);
});

test('a house is built from its deed, undone after a reload, and a hint marks a choice', async () => {
  const setup = boardOfSize(3);
  const settings = { ...setup.settings, deedsDealt: 1, wholeSetToBuild: false };
  const { page, faults } = await openSave(
    app,
    dealt(hoarding, { ...setup, settings }, ['Ann', ['Bot', 'steady']]).save(),
  );
  await nextPrompt(page);
  const before = await cash(page);
  await page.getByRole('button', { name: /owned by Ann/ }).click();
  await choose(page, /^Build a house/);
  await nextPrompt(page);
  expect(await seriousFindings(page)).toEqual([]);
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /owned by Ann, 1 house/ }).waitFor();
  await page.reload();
  await choose(page, 'Undo');
  await nextPrompt(page);
  expect(await cash(page)).toEqual(before);
  await page.keyboard.press('h');
  await page.locator('.choice.hinted').waitFor();
  expect(faults).toEqual([]);
});

test.each([2, 120])('a board of %i spaces fits a phone, and arrows walk round it', async (spaces) => {
  const { page, faults } = await openSave(app, dealt(hoarding, boardOfSize(spaces), ['Ann', 'Bob']).save(), PHONE);
  await page.getByRole('button', { name: /^Go,/ }).press('ArrowLeft');
  await page.keyboard.press('Enter');
  await page
    .getByRole('dialog')
    .getByText(`Lantern Row ${spaces - 1}`)
    .waitFor();
  expect(await page.locator('.tile').count()).toBe(spaces);
  expect([await page.evaluate('document.documentElement.scrollWidth'), faults]).toEqual([360, []]);
});

test('names and card texts full of HTML stay text', async () => {
  const html = '<img src=x onerror=alert(1)><b>hi</b>';
  const [go] = boardOfSize(2).board;
  const setup = {
    ...boardOfSize(2),
    board: [go, ...Array(12).fill({ type: 'Draw', name: html, deck: html })],
    cards: [{ deck: html, text: html, action: 'Collect', amount: 1 }],
  };
  const { page, faults } = await openSave(app, dealt(hoarding, setup, [html, 'Bob']).save());
  await choose(page, 'Roll the dice');
  await page.getByRole('log').getByText(`${html} draws from ${html}: "${html}"`).waitFor();
  expect(await page.locator('img[src=x]').count()).toBe(0);
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByText(`${html}, Bob`).waitFor();
  expect([await page.locator('img[src=x]').count(), faults]).toEqual([0, []]);
});
