import { readFileSync } from 'node:fs';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { readSave } from '../../engine/save.ts';
import { loadErased } from '../../runners/game-source.ts';
import { scratchDatabase } from '../../server/testing/local.ts';
import { spawnServer } from '../../server/testing/servers.ts';
import { launchChromium, PHONE, seriousFindings, startApp, visit } from '../testing/browser.ts';
import { act } from '../testing/tables.ts';

// Under this name the page is not a secure context, as on a home network, though it never leaves loopback.
const HOST = 'gamenight.test';
const browser = await launchChromium([`--host-resolver-rules=MAP ${HOST} 127.0.0.1`]);
afterAll(() => browser.close());

async function serve(database = scratchDatabase(), port = '0') {
  const server = await spawnServer(['--share', '--port', port, '--database', database]);
  onTestFinished(() => server.stop());
  return { ...server, database, url: `http://${HOST}:${server.port}/` };
}

async function open(url, options) {
  const visited = await visit(browser, url, options);
  onTestFinished(() => visited.page.context().close());
  return visited;
}

const button = (page, name) => page.getByRole('button', { name });

/** Ann makes a table through the form, and the others follow her link and sit down. */
async function gather(url, game, guests, rules = {}) {
  const host = await open(`${url}#/new/${game}`);
  const { page } = host;
  await page.getByLabel('Players', { exact: true }).fill('3');
  await page.getByLabel('Name in seat 1').fill('Ann');
  await page.getByText('House rules').click();
  for (const [label, value] of Object.entries(rules)) await page.getByRole('spinbutton', { name: label }).fill(value);
  await button(page, 'Invite friends').click();
  const link = await page.getByLabel('Link', { exact: true }).inputValue();
  const visits = [host];
  for (const [name, options] of guests) {
    const guest = await open(link, options);
    await guest.page.getByLabel('Your name').fill(name);
    await button(guest.page, 'Take a seat').click();
    await page.getByText(name, { exact: true }).waitFor();
    visits.push(guest);
  }
  return { link, visits, pages: visits.map((each) => each.page) };
}

/** Gives the first answer on offer until the game ends, or `answers` have been given. */
async function play(page, answers = Number.POSITIVE_INFINITY) {
  for (let given = 0; given < answers; given++) {
    await page.locator('.focused, .ending').waitFor({ timeout: 0 });
    if (await page.locator('.ending').isVisible()) return;
    const step = await page.locator('.table-screen').getAttribute('data-step');
    // A menu's first choices may lead round in a circle, but its last gets on with the game.
    if (given % 5 === 4) await page.locator('.focused .choice').last().dispatchEvent('click');
    else await page.keyboard.press('1');
    // A spell with several targets is picked up first, and answers only once it is aimed.
    await page.locator(`.table-screen:not([data-step="${step}"]), .aiming`).first().waitFor();
    if (await page.locator('.aiming').isVisible()) await act(page, () => page.keyboard.press('1'));
  }
}

test.each([
  ['hoarding', { 'Turns of all players together': '12' }],
  ['crown', { 'Stop after this many rounds': '4' }],
])('three browsers finish a game of %s over plain HTTP, one of them reloading part-way', async (id, rules) => {
  const { url } = await serve();
  const guests = [['<b>Bob</b>', { ...PHONE, colorScheme: 'dark' }], ['Cy']];
  const { link, visits, pages } = await gather(url, id, guests, rules);
  const [ann, bob, cy] = pages;
  expect([link, await bob.evaluate(() => isSecureContext)]).toEqual([expect.stringMatching(`^${url}#/table/`), false]);
  await button(ann, 'Copy').click();
  await button(ann, 'Copied').waitFor();
  await ann.getByRole('img', { name: 'The link as a QR code' }).waitFor();
  await bob.getByLabel('Say something').fill('<img src=x onerror=alert(1)>');
  await bob.keyboard.press('Enter');
  await cy.getByText('<img src=x onerror=alert(1)>').waitFor();
  expect([await seriousFindings(ann), await seriousFindings(bob)]).toEqual([[], []]);
  // Or else the page would pass some chances to cast by itself, while the test reaches for them.
  for (const page of pages) await page.evaluate(() => localStorage.setItem('parlor.1.crown.spells', 'always'));
  await button(ann, 'Start game').click();

  const reloading = async () => {
    await play(bob, 2);
    const prompt = await bob.locator('.focused').innerText({ timeout: 0 });
    await bob.reload();
    expect(await bob.locator('.focused').innerText()).toBe(prompt);
    expect(await seriousFindings(bob)).toEqual([]);
    await play(bob);
  };
  await Promise.all([play(ann), reloading(), play(cy)]);
  const endings = await Promise.all(pages.map((page) => page.locator('.ending h2').innerText()));
  expect(endings).toEqual(Array(3).fill(expect.stringMatching(/wins!|share the win/)));
  expect(new Set(endings).size).toBe(1);

  const arriving = cy.waitForEvent('download');
  await button(cy, 'Download the game').click();
  const save = readSave(await loadErased(id), JSON.parse(readFileSync(await (await arriving).path(), 'utf8')));
  expect(save.seats).toEqual([{ name: 'Ann' }, { name: '<b>Bob</b>' }, { name: 'Cy' }]);
  await button(cy, 'Rematch').click();
  await button(ann, 'Join the rematch').click();
  await button(ann, 'Start game').waitFor();
  await cy.getByText(/^you$/i).waitFor();
  expect(visits.flatMap(({ faults }) => faults)).toEqual([]);
});

test('a page outlives a restart of the server, and an answer given meanwhile is taken once', async () => {
  const first = await serve();
  const { pages } = await gather(first.url, 'hoarding', []);
  const [ann] = pages;
  await button(ann, /^Start/).click();
  await button(ann, 'Roll the dice').waitFor();
  await first.stop('SIGKILL');
  await ann.getByText('Connecting again…').waitFor();
  await button(ann, 'Roll the dice').click();
  await serve(first.database, first.port);
  await ann
    .locator('.log')
    .getByText(/^Ann rolls/)
    .waitFor();
  expect(await ann.getByText('Connecting again…').count()).toBe(0);
  expect(
    await ann
      .locator('.log')
      .getByText(/^Ann rolls/)
      .count(),
  ).toBe(1);
});

test('a timer counts down, a bot stands in, the seat is taken back, and a newcomer replaces a leaver', async () => {
  const { url } = await serve();
  const { link, visits, pages } = await gather(url, 'hoarding', [['Bob']]);
  const [ann, bob] = pages;
  await ann.getByLabel('Time for each decision').selectOption('15');
  await button(ann, /^Start/).click();
  await bob.getByRole('timer').waitFor();
  await button(ann, 'Take my seat back').click();
  await bob.close();
  await button(ann, 'Players and link').click();
  await ann.getByLabel('Change seat 2').selectOption('Open the seat');
  expect(await seriousFindings(ann)).toEqual([]);
  const di = await open(link, PHONE);
  await button(di.page, 'Take it').click();
  await di.page.getByLabel('Your name').fill('Di');
  await button(di.page, 'Take a seat').click();
  await ann.getByRole('dialog').getByText('Di', { exact: true }).waitFor();
  expect([...visits, di].flatMap(({ faults }) => faults)).toEqual([]);
});

test('the host paces Mega War for all, and the home page leads back to the table', async () => {
  const { url } = await serve();
  const { visits, pages } = await gather(url, 'war', [['Bob']]);
  const [ann, bob] = pages;
  await button(ann, /^Start/).click();
  await button(ann, 'Next battle').click();
  await bob.getByRole('link', { name: 'All games' }).click();
  await bob.getByRole('link', { name: /Ann, Bob/ }).click();
  await bob.locator('.table-screen').waitFor();
  expect(await button(bob, 'Skip ahead').count()).toBe(0);
  await button(ann, 'Skip ahead').click();
  expect(await bob.locator('.ending h2').innerText()).toBe(await ann.locator('.ending h2').innerText());
  expect(visits.flatMap(({ faults }) => faults)).toEqual([]);
});

test('a wrong link, and a link to a static host, each say what is wrong', async () => {
  const { url } = await serve();
  const lost = await open(`${url}#/table/nosuchtable`);
  await lost.page.getByText('There is no such table.').waitFor();
  const app = await startApp();
  onTestFinished(() => app.close());
  const { page, faults } = await app.open('/table/aaaaaaaaaaaaaaaa');
  await page.getByText('Online tables need').waitFor();
  await page.goto(`${app.url}#/new/war`);
  await button(page, 'Start game').waitFor();
  expect([await button(page, 'Invite friends').count(), faults]).toEqual([0, []]);
});
