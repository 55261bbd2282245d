import { resolve } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { preview } from 'vite';

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium', args });
}

export interface Visit {
  readonly page: Page;
  /** Console errors, uncaught exceptions and requests to another host. A test expects none. */
  readonly faults: string[];
}

/** Opens a URL in a fresh profile. Motion is reduced unless the options say otherwise. */
export async function visit(browser: Browser, url: string, options: BrowserContextOptions = {}): Promise<Visit> {
  const context = await browser.newContext({ ...DESKTOP, reducedMotion: 'reduce', ...options });
  const faults: string[] = [];
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on('weberror', (error) => faults.push(String(error.error().stack)));
  context.on('request', (request) => {
    if (new URL(request.url()).origin !== new URL(url).origin) faults.push(`A request to ${request.url()}`);
  });
  const page = await context.newPage();
  await page.goto(url);
  return { page, faults };
}

export interface App {
  readonly url: string;
  readonly browser: Browser;
  /** Opens a route, such as `/new/war?seed=1`. */
  open(route: string, options?: BrowserContextOptions): Promise<Visit>;
  close(): Promise<void>;
}

/** Serves the built app as a static host would, from a folder and under a strict policy, and starts Chromium. */
export async function startApp(outDir = resolve('dist/web')): Promise<App> {
  const headers = { 'Content-Security-Policy': POLICY };
  const server = await preview({
    base: '/games/',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  const url = server.resolvedUrls?.local[0] ?? '';
  const browser = await launchChromium();
  return {
    url,
    browser,
    open: (route, options) => visit(browser, `${url}#${route}`, options),
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

/** What axe finds serious or critical on the page as it stands. */
export async function seriousFindings(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** Sets a local table's pace to its fastest, at which nothing is acted out. */
export async function fullSpeed(page: Page): Promise<void> {
  await page.getByRole('slider', { name: 'Speed' }).press('End');
}
