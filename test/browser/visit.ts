import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import { type BrowserContext, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import sirv from 'sirv';

export const PHONE = { viewport: { width: 360, height: 640 }, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };

type Visit = BrowserContextOptions & { link?: string; context?: BrowserContext };

/** A browser, and the built page on a plain static host under a sub-path. */
export async function startSite() {
  const files = sirv('dist/web');
  const server = createServer((request, response) => {
    if (!request.url?.startsWith('/games/falls/')) return response.writeHead(404).end();
    request.url = request.url.slice('/games/falls'.length);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}/games/falls/`;
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
    args: ['--disable-background-networking', '--disable-component-update'],
  });
  const errors: Error[] = [];

  /** In a clean browser, unless a `context` is given. */
  async function visit({ link = address, context, ...options }: Visit = {}) {
    const page = await (context ?? (await browser.newContext({ ...DESKTOP, ...options }))).newPage();
    page.setDefaultTimeout(15_000);
    page.on('pageerror', (error) => errors.push(error));
    await page.goto(link);
    await settled(page);
    return page;
  }
  const closeHost = () => server.close().closeAllConnections();
  const stop = () => browser.close().then(closeHost);
  return { address, browser, errors, visit, closeHost, stop };
}

export async function settled(page: Page) {
  await page.waitForFunction(() => document.querySelector('.answer') && !document.querySelector('[aria-busy=true]'));
}

export async function press(page: Page, name: string | RegExp) {
  await page.getByRole('button', { name }).first().click();
  await settled(page);
}

export async function fill(page: Page, label: string, text: string, index = 0) {
  await page.getByLabel(label, { exact: true }).nth(index).fill(text);
  await settled(page);
}

export async function choose(page: Page, label: string, value: string) {
  await page.getByLabel(label, { exact: true }).first().selectOption(value);
  await settled(page);
}

export async function unfold(page: Page, title: string) {
  await page.locator('summary', { hasText: title }).first().click();
}

export async function openTab(page: Page, name: string) {
  await page.getByRole('tab', { name }).click();
  await settled(page);
}

export async function say(page: Page, line: string) {
  await page.getByLabel('The fall in one line').fill(line);
  await press(page, 'Fill in the form');
}

export async function typeDice(page: Page, text: string) {
  await page.locator('#rolled').fill(text);
  await press(page, 'Enter');
}

/** Paths, or objects to be sent as JSON files. */
export async function importFiles(page: Page, ...files: (string | object)[]) {
  const payloads = files.map((file) => ({
    name: typeof file === 'string' ? basename(file) : 'file.json',
    mimeType: 'text/plain',
    buffer: typeof file === 'string' ? readFileSync(file) : Buffer.from(JSON.stringify(file)),
  }));
  for (const button of (await page.getByRole('button', { name: 'Dismiss' }).all()).reverse()) await button.click();
  await page.getByLabel('Import').setInputFiles(payloads);
  await page.locator('.message').first().waitFor();
  await settled(page);
}

export const answerOf = (page: Page) => page.locator('.answer').innerText();
export const linesOf = (page: Page) => page.locator('.outcome .aloud').allInnerTexts();
export const storeOf = (page: Page) => page.evaluate(() => ({ ...localStorage }));

export function valuesOf(page: Page, label: string) {
  return page
    .getByLabel(label, { exact: true })
    .evaluateAll((fields: HTMLInputElement[]) => fields.map(({ value }) => value));
}

/** What the Link button copies. */
export async function linkOf(page: Page) {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await press(page, /^Link$/);
  await page.getByText('Copied the link.').waitFor();
  await press(page, 'Dismiss');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  return link;
}
