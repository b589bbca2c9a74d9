import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline, Transform } from 'node:stream';
import AxeBuilder from '@axe-core/playwright';
import { expect, onTestFinished, test } from 'vitest';
import { install, plummetWeb } from '../support/releases.ts';
import { useSite } from './site.ts';
import {
  answerOf,
  choose,
  DESKTOP,
  fill,
  importFiles,
  linesOf,
  openTab,
  PHONE,
  press,
  settled,
  startSite,
  unfold,
} from './visit.ts';

const site = useSite();

async function expectUsable(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
}

/** Passes a server's bytes on, headers included, and notes when each lot went by. */
async function countingProxy({ address }, encoding) {
  const sent = [];
  const proxy = createServer((browser) => {
    const server = connect(Number(new URL(address).port), '127.0.0.1');
    server.on('data', ({ length }) => sent.push({ at: Date.now(), length }));
    // Over plain HTTP from another machine, a browser asks only for gzip.
    const asking = new Transform({
      transform: (request, _, send) => send(null, `${request}`.replace(/(?<=Accept-Encoding: ).*/i, encoding)),
    });
    pipeline(browser, asking, server, browser, () => undefined);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  return { address: `http://127.0.0.1:${proxy.address().port}/`, sent };
}

test.each([
  ['phone', 'light', PHONE],
  ['desktop', 'dark', DESKTOP],
])(
  'on a %s in %s, no state has an axe violation or scrolls sideways',
  async (_, colorScheme, device) => {
    const page = await site.visit({ ...device, colorScheme });
    await expectUsable(page);
    await importFiles(page, 'examples/party.yaml');
    await importFiles(page, 'examples/scenes/shove-off-a-bridge.yaml');
    await page.getByRole('button', { name: 'Stats' }).last().click();
    await page.getByLabel('Name', { exact: true }).last().fill('W'.repeat(80));
    await press(page, 'Real dice');
    for (const title of ['More', 'Rulings', 'after', 'As a table']) await unfold(page, title);
    await expectUsable(page);
    await press(page, 'Roll the rest');
    await unfold(page, 'Why');
    for (const tab of ['Advice', 'Compare', 'Table']) {
      await openTab(page, tab);
      await expectUsable(page);
    }
    await fill(page, 'Height', 'high');
    await expectUsable(page);
  },
  180_000,
);

const PARTY = { fallers: ['Mira', 'Brann', 'Oswin', 'Thora'].map((name) => ({ name, hp: 112, maxHp: 140 })) };

/** Whether a finger on the middle of it would touch it, with no scrolling. */
function isInReach(locator) {
  return locator.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
}

async function visitWithParty(device) {
  const first = await site.visit(device);
  await importFiles(first, PARTY);
  return site.visit({ context: first.context() });
}

test.each(['dice-pool', 'srd-5.1'])(
  'under %s a phone ticks, rolls and applies four with no scrolling',
  async (rules) => {
    const page = await visitWithParty(PHONE);
    await choose(page, 'Ruleset', rules);
    const ticks = PARTY.fallers.map(({ name }) => page.getByLabel(`${name} falls`));
    const buttons = ['Roll for me', 'Apply', 'Next fall'].map((name) => page.getByRole('button', { name }));
    for (const control of [...ticks, ...buttons]) {
      await expect.poll(() => isInReach(control)).toBe(true);
      expect((await control.boundingBox()).height).toBeGreaterThanOrEqual(44);
      for (const line of await page.locator('.outcome .aloud').all()) expect(await isInReach(line)).toBe(true);
      await control.tap();
      await settled(page);
    }
    expect(await page.evaluate(() => scrollY)).toBe(0);
    expect(await page.locator('.who').innerText()).not.toContain('112');
  },
);

test('on a phone, the answer stays in view while More, Rulings or a sheet is changed', async () => {
  const page = await visitWithParty(PHONE);
  await page.getByLabel('Thora falls').check();
  await page.getByRole('button', { name: 'Stats' }).last().click();
  for (const title of ['More', 'Rulings']) await unfold(page, title);
  for (const label of ['Slope', 'Metres', 'Dexterity']) {
    const control = page.getByLabel(label, { exact: true });
    await control.focus();
    expect(await isInReach(control)).toBe(true);
    expect(await isInReach(page.locator('.dice'))).toBe(true);
  }
});

test('on a phone, the keys for real dice come into view wherever they are asked for', async () => {
  const page = await visitWithParty(PHONE);
  await page.getByLabel('Party falls').check();
  await page.getByRole('button', { name: 'Stats' }).last().click();
  await page.getByLabel('Dexterity', { exact: true }).hover();
  await press(page, 'Real dice');
  for (const key of [page.locator('.asked'), page.getByRole('button', { name: 'Roll the rest' })])
    await expect.poll(() => isInReach(key)).toBe(true);
});

test('on a phone, a control stays under the finger while the answer above it grows', async () => {
  const page = await visitWithParty(PHONE);
  await page.getByLabel('Party falls').check();
  await page.getByRole('button', { name: 'Stats' }).last().click();
  await unfold(page, 'Defences');
  const tick = page.getByLabel('Floats');
  await tick.hover();
  const [before, height] = [await tick.boundingBox(), (await page.locator('.verdict').boundingBox()).height];
  await tick.tap();
  await settled(page);
  expect((await page.locator('.verdict').boundingBox()).height).not.toBe(height);
  await expect.poll(async () => (await tick.boundingBox()).y).toBeCloseTo(before.y, -0.5);
});

test('the first screen can be used while the rest is still on its way', async () => {
  const context = await site.browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  const gate = new EventTarget();
  const released = once(gate, 'open');
  await context.route(/whole-engine/, (route) => released.then(() => route.continue()));
  const page = await context.newPage();
  page.on('pageerror', (error) => site.errors.push(error));
  await page.goto(site.address);
  expect(await page.locator('.dice').innerText()).toBe('4d6');
  for (const height of ['high', '9 m']) await page.getByLabel('Height').fill(height);
  await page.getByRole('button', { name: 'to ft' }).tap();
  await page.getByLabel('Ruleset').selectOption('srd-5.1');
  await page.getByLabel('Surface').selectOption('stone');
  await page.getByRole('button', { name: 'Roll for me' }).tap();
  gate.dispatchEvent(new Event('open'));
  await expect.poll(() => linesOf(page)).toEqual([expect.stringMatching(/^3d6 = /)]);
});

test('a jump is shown with its check when only the worker has the whole engine', async () => {
  const context = await site.browser.newContext({ ...PHONE, serviceWorkers: 'block' });
  await context.route(/whole-engine/, (route, request) =>
    /worker|later-jobs/.test(request.headers().referer) ? route.continue() : undefined,
  );
  const page = await context.newPage();
  page.on('pageerror', (error) => site.errors.push(error));
  await page.goto(site.address);
  await page.getByLabel('Jumped').check();
  expect(await page.locator('.outlook .check').innerText()).toContain('needs 10 or less');
  expect(await page.locator('.reasons').count()).toBe(0);
});

test.each([100, 150])(
  'at %i percent text size, a phone neither scrolls sideways nor clips hit points',
  async (size) => {
    const page = await visitWithParty(PHONE);
    await page.addStyleTag({ content: `html { font-size: ${size}% }` });
    await page.getByLabel('Party falls').check();
    await press(page, 'Stats');
    for (const title of ['More', 'Rulings', 'Why']) await unfold(page, title);
    await press(page, /^Check$/);
    await press(page, 'Real dice');
    for (const tab of ['Advice', 'Compare', 'Table', 'Odds']) {
      await openTab(page, tab);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    }
    const hitPoints = page.getByLabel('Hit points', { exact: true }).first();
    expect(await hitPoints.inputValue()).toBe('112/140');
    expect(await hitPoints.evaluate((field) => field.scrollWidth - field.clientWidth)).toBe(0);
  },
);

test('the keyboard keeps its place after Apply, Undo and Take back', async () => {
  const page = await visitWithParty(DESKTOP);
  const enter = async (name) => {
    await page.getByRole('button', { name }).first().press('Enter');
    await settled(page);
    return page.evaluate(() => document.activeElement !== document.body && document.activeElement.textContent);
  };
  await page.getByLabel('Mira falls').check();
  expect(await enter('Roll for me')).toMatch(/^Apply/);
  expect(await enter('Apply')).toBe('Next fall');
  expect(await enter(/^Undo/)).toMatch(/^Undo/);
  await openTab(page, 'Advice');
  await press(page, /^Take ?:/);
  expect(await enter('Take back')).toContain('Why');
});

test('a fall is rolled with the keyboard alone', async () => {
  const page = await site.visit();
  const tabTo = async (name) => {
    const isThere = () =>
      page.evaluate(
        (text) => (document.activeElement.labels?.[0] ?? document.activeElement).textContent === text,
        name,
      );
    for (let presses = 0; presses < 40 && !(await isThere()); presses++) await page.keyboard.press('Tab');
  };
  const type = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
    await settled(page);
  };
  await tabTo('Height');
  await type('2', '0');
  await tabTo('Real dice');
  await type('Enter');
  await page.locator('#rolled:focus').waitFor();
  await type('9', 'Enter');
  expect(await linesOf(page)).toEqual([expect.stringMatching(/^2d6 = 9/)]);
  await tabTo('Odds');
  await type('ArrowRight');
  expect(await page.getByRole('tabpanel').innerText()).toMatch(/Best: /);
});

test.each(['br', 'gzip'])('with %s, plummet web alone sends the first answer, in 75 kB', async (encoding) => {
  const { address, sent } = await countingProxy(await plummetWeb((await install()).bin), encoding);
  const context = await site.browser.newContext(PHONE);
  const origins = new Set();
  context.on('request', (request) => origins.add(new URL(request.url()).origin));
  await context.addInitScript(() =>
    new MutationObserver(() => {
      if (document.querySelector('.dice')) window.answeredAt ??= Date.now();
    }).observe(document, { childList: true, subtree: true }),
  );
  const page = await site.visit({ context, link: address });
  const answeredAt = await page.evaluate(() => window.answeredAt);
  const bytes = sent.filter(({ at }) => at <= answeredAt).reduce((sum, { length }) => sum + length, 0);
  console.info(`${encoding}: ${bytes} bytes before the first answer`);
  expect(bytes).toBeGreaterThan(30_000);
  expect(bytes).toBeLessThanOrEqual(75_000);
  expect([...origins]).toEqual([new URL(address).origin]);
});

test('the page links to the notices that its rules and libraries ask for', async () => {
  const page = await site.visit();
  await page.getByRole('link', { name: 'Sources and licences' }).click();
  await page.waitForURL(/licences/);
  const text = await page.locator('body').innerText();
  for (const notice of ['(“SRD 5.1”)', 'OPEN GAME LICENSE', 'ORC License', 'library preact'])
    expect(text).toContain(notice);
});

test('after one visit it can be installed, and works with its host gone', async () => {
  const own = await startSite();
  try {
    const page = await own.visit();
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const manifest = await (await page.context().newCDPSession(page)).send('Page.getAppManifest');
    expect(manifest).toMatchObject({ errors: [], manifest: { startUrl: own.address, display: 'kStandalone' } });
    own.closeHost();
    const later = await own.visit({ context: page.context() });
    await importFiles(later, { height: 170 });
    expect(await answerOf(later)).toContain('17d6');
  } finally {
    await own.stop();
  }
});
