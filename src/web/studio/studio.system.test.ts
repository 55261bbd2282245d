import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseHTML } from 'linkedom';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { run, scratchFolder } from '../../cli/testing/run.ts';
import { figure } from '../../lab/figures.ts';
import { spawnServer } from '../../server/testing/servers.ts';
import { PHONE, seriousFindings, startApp, visit } from '../testing/browser.ts';
import { cell, downloaded, openFiles, selectText, settled, startDesign } from './testing/studio.ts';

const app = await startApp();
afterAll(() => app.close());

const MARKUP = '<img src=x onerror=alert(1)><b>hi</b>';
const FILES = ['board.csv', 'rules.txt', 'cards.csv'];
const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
const stored = (page) => page.locator('[data-saved="true"]').waitFor();

test('an edit changes the figures, and the downloaded files give the same on the command line', async () => {
  const { page, faults } = await app.open('/');
  await page.getByRole('link', { name: 'The studio' }).click();
  await startDesign(page, 'classic Hoarding');
  const [before] = await settled(page);
  const cwd = scratchFolder();
  const fetchFiles = async (folder: string) => {
    mkdirSync(join(cwd, folder), { recursive: true });
    await click(page, 'Download');
    for (const name of FILES) writeFileSync(join(cwd, folder, name), await downloaded(page, name));
  };
  await fetchFiles('before');
  await page.keyboard.press('Escape');

  await (await cell(page, 'space 0, salary')).fill('60');
  const [after] = await settled(page);
  expect(after).not.toBe(before);
  const change = (await page.locator('.trend.found').first().innerText()).trim();
  expect(await seriousFindings(page)).toEqual([]);

  await (await cell(page, 'space 1, name')).fill(MARKUP);
  await page.getByRole('combobox', { name: 'Against' }).selectOption('The start');
  await page.locator('.preview').getByRole('button', { name: MARKUP }).waitFor();
  await settled(page);
  await fetchFiles('.');
  const parlor = (command: string) => run(command.split(' ').slice(1), { cwd }).stdout;
  const simulated = parlor(`${await page.locator('.command').innerText()} --json`);
  expect(figure(JSON.parse(simulated).length.median)).toBe(after);
  const report = await downloaded(page, 'report.html');
  expect([report.includes('&lt;img src=x'), report.includes('<img')]).toEqual([true, false]);
  const again = parseHTML(await downloaded(page, 'comparison.html')).document.querySelector('code').textContent;
  expect(parlor(again)).toContain(change);
  expect([await page.locator('img[src=x]').count(), faults]).toEqual([0, []]);
});

test('edits outlive a reload and a bad file, and problems are shown in their rows', async () => {
  const { page, faults } = await app.open('/studio', { ...PHONE, colorScheme: 'dark' });
  await startDesign(page, 'course Hoarding');
  const price = await cell(page, 'space 1, price');
  await price.fill('lots');
  expect(await page.locator('li[data-row="1"] .row-problem').innerText()).toContain('The price cannot be "lots"');
  await stored(page);
  await page.reload();
  await cell(page, 'space 1, price');
  expect([await price.inputValue(), await price.getAttribute('aria-invalid')]).toEqual(['lots', 'true']);
  expect(await seriousFindings(page)).toEqual([]);

  await openFiles(page, { 'photo.csv': Buffer.from([0xff, 0xd8, 0xff]) });
  expect(await page.getByRole('alert').innerText()).toContain('not UTF-8');
  await openFiles(page, { 'notes.csv': 'milk,eggs\n' });
  await page.getByRole('button', { name: /lists no spaces/ }).waitFor();
  await stored(page);
  await page.reload();
  await click(page, 'Versions');
  await click(page, 'Go back to Before notes.csv');
  await cell(page, 'space 1, price');
  expect([await price.inputValue(), faults]).toEqual(['lots', []]);
});

test('the grid is edited by keyboard, and Ctrl-Z takes an edit back', async () => {
  const { page } = await app.open('/studio');
  await startDesign(page, 'classic Hoarding');
  await (await cell(page, 'space 8, price')).press('ArrowDown');
  await page.keyboard.type('135');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.type('7');
  const values = () =>
    Promise.all(['price', 'house cost'].map((name) => page.getByLabel(`space 9, ${name}`).inputValue()));
  expect(await values()).toEqual(['135', '7']);
  await page.keyboard.press('Control+z');
  expect(await values()).toEqual(['135', '50']);
});

test('two tabs that edit one design both keep their work', async () => {
  const { page } = await app.open('/studio');
  await startDesign(page, 'show Mega War');
  await stored(page);
  const other = await page.context().newPage();
  await other.goto(page.url());
  for (const [tab, decks] of [
    [other, '2'],
    [page, '4'],
  ] as const) {
    await tab.getByRole('spinbutton', { name: /decks/ }).fill(decks);
    await stored(tab);
  }
  await page.getByText('separate copy').waitFor();
  const decks = [page, other].map((tab) =>
    tab.reload().then(() => tab.getByRole('spinbutton', { name: /decks/ }).inputValue()),
  );
  expect(await Promise.all(decks)).toEqual(['4', '2']);
});

test('Crown Quest is edited as text under a policy with no inline style, and its add-on is played', async () => {
  const { page, faults } = await app.open('/studio');
  await openFiles(page, { 'my pack.yaml': 'spaces:\n  - { id: O1, name: Turnips, draw: many }\n' });
  await page.getByRole('combobox', { name: 'Games' }).selectOption('1000');
  await page.getByRole('button', { name: /^my-pack.yaml:2/ }).click();
  expect(await page.locator('.cm-editor .problem').innerText()).toContain('draw');
  expect(await page.locator('.cm-scroller').evaluate((box) => getComputedStyle(box).display)).toBe('flex');
  await selectText(page, 'many');
  await page.keyboard.type('2');
  await page.locator('.preview').getByRole('button', { name: 'Turnips' }).waitFor();

  await click(page, 'Settings');
  await page.getByRole('spinbutton', { name: /Stop after/ }).fill('3');
  const [median] = await settled(page);
  expect(Number(median)).toBeLessThan(16);
  await click(page, 'crown');
  await page.locator('.cm-line', { hasText: 'rounds: 3' }).waitFor();
  expect(await seriousFindings(page)).toEqual([]);

  await click(page, 'Play');
  await click(page, 'Start game');
  await page
    .locator('.crown')
    .getByRole('button', { name: /^Turnips/ })
    .waitFor();
  expect(faults).toEqual([]);
});

test('under parlor serve the editor and charts work, and a design goes to an online table', async () => {
  const server = await spawnServer(['--port', '0', '--database', join(scratchFolder(), 'tables.db')]);
  onTestFinished(() => void server.stop());
  const { page, faults } = await visit(app.browser, `${server.url}#/studio`);
  await startDesign(page, 'quick Crown Quest');
  await selectText(page, 'name: Village');
  await page.keyboard.type('name: Hamlet');
  await page.locator('.preview').getByRole('button', { name: 'Hamlet' }).waitFor();
  await page.locator('.drawing svg').first().waitFor();
  await click(page, 'Play');
  await click(page, 'Invite friends');
  // The page before has a button to start too.
  await page.getByRole('region', { name: 'Invitation' }).waitFor();
  await page.getByRole('button', { name: /^Start/ }).click();
  await page
    .locator('.crown')
    .getByRole('button', { name: /^Hamlet/ })
    .waitFor();
  expect(faults).toEqual([]);
});
