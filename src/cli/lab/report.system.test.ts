import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { AxeBuilder } from '@axe-core/playwright';
import { afterAll, expect, test } from 'vitest';
import { launchChromium } from '../../web/testing/browser.ts';
import { run, scratchFolder } from '../testing/run.ts';

const MARKUP = '</title></svg><img src=x onerror=alert(1)>&lt;';

const browser = await launchChromium();
afterAll(() => browser.close());

test.each([
  ['simulate hoarding --games 50', 360, 'light'],
  ['compare hoarding --vs quick --games 50', 360, 'dark'],
  ['sweep hoarding --vary players=2..4 --vary auctions=yes,no --games 20', 1280, 'dark'],
])(
  'the report of "%s" fits %i pixels in %s, is accessible, and keeps a name as text',
  async (line, width, colorScheme) => {
    const cwd = scratchFolder();
    const { status, stderr } = run([...line.split(' '), '--set', `board.1.name=${MARKUP}`, '--report', 'out.html'], {
      cwd,
    });
    expect(status, stderr).toBe(0);
    // The page's own policy would stop the checker's script, and hide any that had crept in.
    const context = await browser.newContext({ viewport: { width, height: 800 }, colorScheme, bypassCSP: true });
    const page = await context.newPage();
    const requests = [];
    page.on('request', (request) => requests.push(request.url()));
    const address = pathToFileURL(join(cwd, 'out.html')).href;
    await page.goto(address);
    expect(requests).toEqual([address]);
    expect(await page.locator('img, script').count()).toBe(0);
    expect(await page.locator('header').textContent()).toContain(MARKUP);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    const { violations } = await new AxeBuilder({ page }).analyze();
    expect(violations.filter(({ impact }) => impact === 'serious' || impact === 'critical')).toEqual([]);
    await context.close();
  },
  120_000,
);
