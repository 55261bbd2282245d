import type { Page } from 'playwright-core';
import { afterAll, expect, test } from 'vitest';
import { sameJson } from '../../../engine/json.ts';
import { describeOutcome } from '../../../engine/narrator.ts';
import { chooseSetup } from '../../../engine/setup.ts';
import { crown } from '../../../games/crown/game.ts';
import { fullSpeed, PHONE, seriousFindings, startApp } from '../../testing/browser.ts';
import { act, choose, dealt, nextPrompt, openSave, upload } from '../../testing/tables.ts';
import { momentOf, playOn, steadyAnswer } from './testing/moments.ts';

const app = await startApp();
afterAll(() => app.close());

const NAMES = ['Ada', 'Mabel'];
const quick = chooseSetup(crown);
const withContent = (text: string) => chooseSetup(crown, { files: { content: [{ name: 'more.yaml', text }] } });
const press = (page: Page, key: string | number) => act(page, () => page.keyboard.press(String(key)));

test('a game is played to its end through the screen, as the same answers play it without one', async () => {
  const setup = chooseSetup(crown, { set: { startingPoints: 7 } });
  const { seed } = momentOf(setup, NAMES, ({ outcome, turn }) => outcome?.winners[0] === 0 && turn < 70);
  const match = dealt(crown, setup, ['Ada', ['Mabel', 'steady']], seed as number);
  const { page, faults } = await openSave(app, match.save());
  await page.evaluate(() => localStorage.setItem('parlor.1.crown.spells', 'always'));
  await fullSpeed(page);
  for (playOn(match); match.pending; playOn(match)) {
    const { offer } = match.frame(0).prompt;
    expect(await nextPrompt(page)).toBe(offer.prompt);
    const answer = steadyAnswer(match);
    const { label } = offer.choices.find((choice) => sameJson(choice.answer, answer));
    const casts = offer.choices.filter((choice) => answer?.spell && choice.answer?.spell === answer.spell);
    const dock = page.getByRole('group', { name: 'Your decision' });
    const name = setup.spells.find(({ id }) => id === answer?.spell)?.name;
    if (casts.length > 1) await dock.getByText(`Cast ${name}…`).click();
    const onMap = answer?.to && offer.choices.filter((choice) => choice.answer.to === answer.to).length === 1;
    const target = onMap
      ? page.locator(`.beacon[data-space="${answer.to}"]`)
      : dock.getByRole('button', { name: label }).first();
    await act(page, () => target.click());
    expect(match.answer(0, answer)).toBeUndefined();
  }
  expect(await nextPrompt(page)).toBeUndefined();
  expect(await page.locator('.proclamation').innerText()).toBe(describeOutcome(match.outcome, NAMES));
  expect([await seriousFindings(page), faults]).toEqual([[], []]);
});

test('a reload in the middle of a fight comes back to the same sums, die and odds', async () => {
  const match = momentOf(quick, NAMES, ({ prompt, view }) => prompt?.kind === 'reroll' && view.fight);
  const { fight } = match.frame(0).view;
  const { page, faults } = await openSave(app, match.save(), { ...PHONE, colorScheme: 'dark' });
  const panel = page.getByRole('region', { name: 'The fight' });
  const shown = await panel.ariaSnapshot();
  expect(shown).toContain(`A die showing ${match.pending.question.dice[0]}`);
  expect(shown).toContain(`${Math.round((100 * fight.odds.win) / fight.odds.outOf)}%`);
  await page.reload();
  expect(await panel.ariaSnapshot()).toBe(shown);
  expect(await seriousFindings(page)).toEqual([]);
  await press(page, 1);
  await page.getByRole('log').getByText(/Odds:/).last().waitFor();
  expect(faults).toEqual([]);
});

test('a trade is built from both sides, refused while empty, and shown to its partner', async () => {
  const canTrade = ({ prompt, view }) => prompt?.kind === 'partner' && view.sheets[0].objects.length > 0;
  const match = momentOf(chooseSetup(crown, { preset: 'classic' }), NAMES, canTrade);
  match.answer(0, 1);
  match.reseat(1, { name: 'Mabel' });
  const { page, faults } = await openSave(app, match.save(), PHONE);
  await choose(page, 'I am Ada');
  const form = page.getByRole('dialog', { name: 'Trade with Mabel' });
  await form.getByRole('button', { name: 'Make an offer' }).click();
  expect(await form.getByRole('alert').innerText()).toBe('The offer is empty.');
  await form.getByRole('group', { name: 'Cards you give' }).getByRole('checkbox').first().check();
  const name = await form.locator('.pick').first().getByTitle(/./).getAttribute('title');
  expect(await seriousFindings(page)).toEqual([]);
  await act(page, () => form.getByRole('button', { name: 'Make an offer' }).click());
  await choose(page, 'I am Mabel');
  expect(await nextPrompt(page)).toContain(`offers you ${name} for nothing`);
  expect([await page.locator('.spot .quest-name').innerText(), faults]).toEqual([name, []]);
});

test('only the offered spaces glow, and the keyboard crosses the map to read a space or go there', async () => {
  const match = momentOf(quick, NAMES, ({ prompt }) => prompt?.question.moves?.some(({ to }) => to === 'O1'));
  const { page, faults } = await openSave(app, match.save());
  const glowing = page.locator('.beacon');
  await glowing.first().waitFor();
  const spaces = await glowing.evaluateAll((all) => all.map((each) => each.dataset.space));
  expect(new Set(spaces)).toEqual(new Set(match.pending.question.moves.map(({ to }) => to)));
  expect(await seriousFindings(page)).toEqual([]);
  await page.locator('.site[tabindex="0"]').press('Enter');
  expect(await page.getByRole('dialog').innerText()).toMatch(/heal lives/);
  await page.keyboard.press('Escape');
  await page.locator('.site:focus').press('ArrowRight');
  await press(page, 'Enter');
  await page.getByRole('button', { name: /^Fields.*Ada is here/ }).waitFor();
  expect(faults).toEqual([]);
});

test("a spell that can be cast at any time does not stop a rival's turn, unless the player asks", async () => {
  const isIdle = ({ prompt }) =>
    prompt?.question.window === 'theirs' &&
    prompt.offer.choices.every(({ answer }) => [undefined, 'chaos'].includes(answer.spell));
  const match = momentOf(quick, NAMES, isIdle);
  const { page } = await openSave(app, match.save());
  await fullSpeed(page);
  await page.locator('.quest-offer').waitFor();
  expect(await nextPrompt(page)).not.toMatch(/about to begin/);

  await page.getByRole('button', { name: /^Ada/ }).click();
  await page.getByLabel('Offer spells').selectOption('At every chance');
  await page.goto(app.url);
  await upload(page, JSON.stringify(match.save()));
  expect(await nextPrompt(page)).toMatch(/about to begin/);
});

test('a redrawn board is drawn, with any icon, and names and text full of HTML stay text', async () => {
  const markup = '<img src=x onerror=alert(1)><b>hi</b>';
  const setup = withContent(`
    spaces: [{ id: crater, name: "${markup}", text: "${markup}", region: outer, terrain: moon, icon: ufo, draw: 1, after: O1 }]
    characters: ${JSON.stringify(quick.characters.map(({ id }) => ({ id, text: markup })))}
    cards: ${JSON.stringify(quick.cards.map(({ id }) => ({ id, name: markup, text: markup })))}`);
  const match = momentOf(setup, ['<i>Ada</i>', 'Mabel'], ({ prompt }) => prompt?.kind === 'card');
  const { page, faults } = await openSave(app, match.save());
  expect(await page.locator('.spot .quest-name').first().innerText()).toBe(markup);
  expect(await page.locator('.site').count()).toBe(50);
  await expect
    .poll(() => page.evaluate(() => performance.getEntries().some(({ name }) => name.endsWith('icons/u.json'))))
    .toBe(true);
  await page.getByRole('button', { name: /^<i>Ada/ }).click();
  expect(await page.getByRole('dialog').innerText()).toContain(markup);
  expect([await page.locator('img[src=x]').count(), await seriousFindings(page), faults]).toEqual([0, [], []]);
});
