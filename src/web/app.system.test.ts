import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { run, scratchFolder } from '../cli/testing/run.ts';
import { chooseSetup } from '../engine/setup.ts';
import { CATALOGUE } from '../games/catalogue.ts';
import { hoarding } from '../games/hoarding/game.ts';
import { DESKTOP, PHONE, seriousFindings, startApp } from './testing/browser.ts';
import { choose, dealt, downloadSave, nextPrompt, openSave, upload } from './testing/tables.ts';

const app = await startApp();
afterAll(() => app.close());

const newSave = (rival = 'steady') => dealt(hoarding, chooseSetup(hoarding), ['Ann', ['Otto', rival]]).save();

test.each([
  ['a light phone', { ...PHONE, colorScheme: 'light' }],
  ['a dark desktop', { ...DESKTOP, colorScheme: 'dark' }],
])('the home page, every setup and the rules are accessible and fit on %s', async (_, options) => {
  const { page, faults } = await app.open('/', options);
  const check = async () => {
    expect(await seriousFindings(page)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(options.viewport.width);
  };
  await page.getByText('Games that you start').waitFor();
  await check();
  for (const id of Object.keys(CATALOGUE)) {
    await page.goto(`${app.url}#/new/${id}`);
    await page.getByRole('heading', { name: CATALOGUE[id].title, level: 1 }).waitFor();
    await page.locator('summary').getByText('House rules').click();
    await check();
  }
  await page.getByRole('button', { name: 'Start game' }).click();
  await page.getByRole('button', { name: 'Rules' }).click();
  await check();
  expect(faults).toEqual([]);
});

test('a house rule reaches the table, and one that cannot be played is explained', async () => {
  const { page } = await app.open('/new/war');
  await page.getByRole('spinbutton', { name: /decks/ }).fill('1');
  await page.getByRole('spinbutton', { name: 'Players' }).fill('54');
  expect(await page.getByRole('alert').innerText()).toMatch(/more players \(54\) than cards \(52\)/);
  expect(await page.getByRole('button', { name: 'Start game' }).isDisabled()).toBe(true);
  await page.locator('summary').getByText('House rules').click();
  await page.getByRole('checkbox', { name: /jokers/ }).check();
  await page.getByRole('button', { name: 'Start game' }).click();
  expect(JSON.parse(await downloadSave(page)).setup).toMatchObject({
    players: 54,
    settings: { decks: 1, jokers: true },
  });
});

test('a save goes to the terminal, is played on there, and comes back', async () => {
  const { page, faults } = await openSave(app, newSave());
  await nextPrompt(page);
  const file = join(scratchFolder(), 'game.json');
  writeFileSync(file, await downloadSave(page));
  const { stdout } = run(['resume', file], { input: '1\n' });
  const [rolled] = /Ann rolls \d and \d/.exec(stdout);
  await page.getByRole('link', { name: 'All games' }).click();
  await page.getByLabel('Open a save').setInputFiles(file);
  await page.getByRole('log').getByText(rolled).waitFor();
  expect(faults).toEqual([]);
});

test('a file that is no sound save is refused with its cause, and nothing is stored', async () => {
  const { page, faults } = await app.open('/');
  const save = newSave();
  for (const [contents, cause] of [
    ['not json', 'game.json: The file is not valid JSON'],
    [Buffer.from([0xff, 0xfe, 0x7b, 0]), 'not UTF-8'],
    ['{}', 'This is not a saved game.'],
    [JSON.stringify({ ...save, game: 'chess' }), 'There is no game "chess".'],
    [JSON.stringify({ ...save, parlorSave: 99 }), 'A newer Parlor'],
    [JSON.stringify({ ...save, seats: [] }), 'This save is damaged'],
  ]) {
    await upload(page, contents);
    await page.getByRole('alert').getByText(cause).waitFor();
  }
  await page.reload();
  await page.getByText('Games that you start').waitFor();
  expect(faults).toEqual([]);
});

test('a save with a byte order mark and Windows line ends opens, and its own bot gets a stand-in', async () => {
  const { page, faults } = await app.open('/');
  const text = JSON.stringify(newSave('./mine.js'), undefined, 2);
  await upload(page, `\uFEFF${text.replaceAll('\n', '\r\n')}`);
  await page.getByText('A browser cannot run the bot "./mine.js", so "trader" plays for Otto.').waitFor();
  expect([await nextPrompt(page), faults]).toEqual([expect.stringMatching(/^Your move/), []]);
});

test('two tabs that play on in one game end with a copy each, and only the one deleted goes', async () => {
  const { page, faults } = await openSave(app, newSave());
  await nextPrompt(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  await nextPrompt(other);
  await other.getByRole('button', { name: 'Leave the game' }).click();
  await other.getByRole('dialog').getByRole('button', { name: 'Leave the game' }).click();
  await other.locator('.ending').waitFor();
  await choose(page, 'Roll the dice');
  await page.getByText('kept as a separate copy').waitFor();
  expect(page.url()).not.toBe(other.url());

  await other.getByRole('link', { name: 'All games' }).click();
  await other.getByRole('link', { name: /Continue Hoarding/ }).waitFor();
  await other.getByRole('listitem').filter({ hasText: 'Otto won' }).getByRole('button', { name: 'Delete' }).click();
  await other.getByRole('button', { name: 'Delete for good' }).click();
  await other.getByText('Otto won').waitFor({ state: 'detached' });
  await page.reload();
  await page
    .getByRole('log')
    .getByText(/Ann rolls/)
    .waitFor();
  expect(faults).toEqual([]);
});

test('a link to a game or page that is not there says so', async () => {
  const { page, faults } = await app.open('/play/nothing');
  await page.getByText('This browser has no such game.').waitFor();
  await page.goto(`${app.url}#/constructor`);
  await page.getByText('There is no such page.').waitFor();
  expect(faults).toEqual([]);
});

test('the chosen theme outlasts a reload', async () => {
  const { page } = await app.open('/', { colorScheme: 'light' });
  await page.getByRole('button', { name: 'Switch between light and dark' }).click();
  await page.reload();
  expect(await page.evaluate('getComputedStyle(document.documentElement).colorScheme')).toBe('dark');
});
