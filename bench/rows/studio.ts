import type { Page } from 'playwright-core';
import { cell, openFiles, selectText, startDesign } from '../../src/web/studio/testing/studio.ts';
import { fullSpeed, startApp } from '../../src/web/testing/browser.ts';
import type { Row, Rows } from '../measure.ts';
import { longestTask } from '../tasks.ts';

const EDITS = 7;
/** So many that games are still being played whenever the next edit comes. */
const GAMES = 100_000;
/** In milliseconds. */
const BETWEEN_EDITS = 700;
const WATCHED = 6000;

interface Case {
  readonly work: string;
  /** Leaves the caret after a digit, which each edit types over. */
  open(page: Page): Promise<unknown>;
}

function longBoard(spaces: number): string {
  const property = (at: number): string => `Property,${Math.floor(at / 3)},${at % 3},Row ${at},120,50,50,12,45,600`;
  return ['Go,200,Go', ...Array.from({ length: spaces - 1 }, (_, at) => property(at))].join('\n');
}

const CASES: readonly Case[] = [
  {
    work: 'Hoarding, 40 spaces, traders',
    async open(page) {
      await startDesign(page, 'classic Hoarding', GAMES);
      await (await cell(page, 'space 1, price')).press('End');
    },
  },
  {
    work: 'Hoarding, 120 spaces',
    async open(page) {
      await startDesign(page, 'course Hoarding', GAMES);
      await openFiles(page, { 'long.csv': longBoard(120) });
      await page.getByText('120 spaces').first().waitFor();
      await (await cell(page, 'space 1, price')).press('End');
    },
  },
  {
    work: 'Crown Quest, quick',
    async open(page) {
      await startDesign(page, 'quick Crown Quest', GAMES);
      await selectText(page, 'Bridge Warden, strength: 9');
      await page.keyboard.press('ArrowRight');
    },
  },
  {
    work: 'Mega War, a setting',
    async open(page) {
      await startDesign(page, 'show Mega War', GAMES);
      await page.getByRole('spinbutton', { name: /decks/ }).press('End');
    },
  },
];

/** From the key's press to the frame that shows figures of the edited game, in milliseconds. */
async function timeEdit(page: Page, digit: number): Promise<number> {
  await page.keyboard.press('Shift+ArrowLeft');
  // As text, since the TypeScript loader would put its own helpers into a function.
  await page.evaluate(`void (globalThis.figuresCame = new Promise((resolve) => {
    const board = document.querySelector('.scoreboard');
    addEventListener('keydown', ({ timeStamp }) => {
      const watching = new MutationObserver((changes) => {
        if (board.dataset.games === '0' || !changes.some(({ oldValue }) => oldValue === '0')) return;
        watching.disconnect();
        requestAnimationFrame(() => resolve(performance.now() - timeStamp));
      });
      watching.observe(board, { attributeFilter: ['data-games'], attributeOldValue: true });
    }, { once: true, capture: true });
  }))`);
  await page.keyboard.press(String(digit));
  return page.evaluate('figuresCame');
}

export const rows: Rows = async function* () {
  const app = await startApp();
  try {
    for (const { work, open } of CASES) {
      const { page } = await app.open('/studio', { reducedMotion: 'no-preference' });
      await open(page);
      await page.locator('.drawing svg').first().waitFor();
      await page.waitForTimeout(2 * BETWEEN_EDITS);
      const times: number[] = [];
      const editing = async (): Promise<void> => {
        for (let edit = 0; edit < EDITS; edit++) {
          times.push(await timeEdit(page, 8 - edit));
          await page.waitForTimeout(BETWEEN_EDITS);
        }
      };
      yield* longestTask(app, `editing ${work}`, page, editing);
      times.sort((a, b) => a - b);
      const limit: Partial<Row> = { must: 300, lowerIsBetter: true };
      yield {
        work: `First figures, ${work}: median of ${EDITS} edits`,
        value: times[EDITS >> 1],
        unit: 'ms',
        ...limit,
      };
      yield { work: '  the slowest of them', value: times[EDITS - 1], unit: 'ms', ...limit };
    }
    for (const speed of ['normal', 'full']) {
      const { page } = await app.open('/new/crown?seed=2027', { reducedMotion: 'no-preference' });
      await page.getByLabel('Who plays seat 1').selectOption('steady');
      await page.getByRole('button', { name: 'Start game' }).click();
      await page.getByRole('log').getByText('Round 1').first().waitFor();
      if (speed === 'full') await fullSpeed(page);
      yield* longestTask(app, `Crown Quest's bots at ${speed} speed`, page, () => page.waitForTimeout(WATCHED));
    }
  } finally {
    await app.close();
  }
};
