import { resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { install, shownRelease, staticHost, storingRelease } from '../support/releases.ts';
import { startFirefox, startWebKit } from './web-driver.ts';

/** Control and a letter. */
const [SELECT_ALL, PASTE] = ['\ue009a', '\ue009v'];
const PATIENCE = { timeout: 45_000, interval: 50 };

/** Runs in the page: the first control whose label starts with `name`, once it has stopped moving. */
function controlNamed(name) {
  if (document.querySelector('[aria-busy=true]')) return null;
  const isNamed = (element) => (element.ariaLabel ?? element.textContent).trim().startsWith(name);
  const found = [...document.querySelectorAll('button, label, summary, [aria-label]')].find(
    (element) => isNamed(element) && element.checkVisibility(),
  );
  if (!found) return null;
  found.scrollIntoView({ block: 'center' });
  const before = found.lastTop;
  found.lastTop = found.getBoundingClientRect().top;
  return before === found.lastTop ? found : null;
}

describe.each([
  ['Firefox', startFirefox],
  ['WebKit', startWebKit],
])('in %s', (_, start) => {
  const browser = {};
  beforeAll(async () => {
    Object.assign(browser, await start());
  });
  afterAll(() => browser.stop?.());

  const run = (script, ...args) => browser.send('ExecuteScript', { script: `return (${script})(...arguments)`, args });
  const poll = (script, ...args) => expect.poll(() => run(script, ...args));
  const textOf = (selector) => poll((wanted) => document.querySelector(wanted)?.textContent ?? '', selector);
  const find = (name) => vi.waitUntil(() => run(controlNamed, name), PATIENCE);
  const fieldOf = async (name) => run((label) => label.control ?? label, await find(name));
  const idOf = (element) => Object.values(element)[0];
  // The driver refuses to click what has just been covered or redrawn, so it is found again.
  const press = (name) =>
    vi.waitFor(async () => browser.send('ElementClick', { id: idOf(await find(name)) }), PATIENCE);
  const sendKeys = (element, text) => browser.send('ElementSendKeys', { id: idOf(element), text });
  const importFile = async (path) => sendKeys(await fieldOf('Import'), resolve(path));

  async function fill(name, text) {
    const field = await fieldOf(name);
    await sendKeys(field, SELECT_ALL);
    await sendKeys(field, text);
  }

  async function open(url) {
    await browser.send('Navigate', { url: 'about:blank' });
    await browser.send('Navigate', { url });
    await textOf('.answer').toMatch(/\d/);
  }

  /** Each host has a port of its own, and so empty storage. */
  async function visit() {
    const installed = await install();
    const host = await staticHost(installed.web);
    await open(host.address);
    return { ...installed, ...host };
  }

  async function pasted() {
    const area = await run(() => document.body.appendChild(document.createElement('textarea')));
    await sendKeys(area, PASTE);
    return vi.waitUntil(() => run((element) => element.value, area), PATIENCE);
  }

  test('a fall is rolled with real dice and applied, and the party is kept', async () => {
    const { address } = await visit();
    await press('Party member');
    await fill('Name', 'Mira');
    await fill('Hit points', '24');
    await fill('Height', '30');
    await textOf('.answer').toContain('3d6');
    await press('Real dice');
    await sendKeys(await vi.waitUntil(() => run(() => document.querySelector('#rolled')), PATIENCE), '=15');
    await press('Enter');
    await textOf('.answer').toContain('3d6 = 15');
    await press('Apply');
    await find('Next fall');
    await open(address);
    await poll(() => [...document.querySelectorAll('input')].map(({ value }) => value)).toEqual(
      expect.arrayContaining(['Mira', '9/24']),
    );
  });

  test('the chosen way of falling looks chosen', async () => {
    await visit();
    const colourOf = async (name) =>
      run((label) => getComputedStyle(label.lastElementChild).backgroundColor, await find(name));
    const [chosen, other] = [await colourOf('Fell'), await colourOf('Jumped')];
    expect(chosen).not.toBe(other);
    await press('Jumped');
    await expect.poll(() => colourOf('Fell')).toBe(other);
  });

  test('the result is copied', async () => {
    await visit();
    await press('Roll for me');
    await textOf('.answer').toMatch(/4d6 = \d+/);
    await press('Copy');
    await textOf('.messages').toContain('Copied');
    expect(await pasted()).toMatch(/4d6 = \d+/);
  });

  test('a copied link opens the same roll', async () => {
    await visit();
    await fill('Height', '170');
    await textOf('.answer').toContain('17d6');
    await press('Roll for me');
    await textOf('.answer').toMatch(/17d6 = \d+/);
    const [rolled] = /17d6 = \d+/.exec(await run(() => document.querySelector('.answer').textContent));
    await press('Link');
    await textOf('.messages').toContain('Copied');
    await open(await pasted());
    await textOf('.answer').toContain(rolled);
  });

  test('a party is imported through the file picker, twice over', async () => {
    await visit();
    await importFile('examples/party.yaml');
    await textOf('.who').toMatch(/Mira.*Brann.*Oswin/);
    await press('Undo');
    await textOf('.who').toBe('');
    await importFile('examples/party.yaml');
    await textOf('.who').toContain('Mira');
  });

  test('a long table is printed whole and alone', async () => {
    await visit();
    await press('Table');
    await fill('To', '1500');
    await textOf('[role=tabpanel]').toContain('Show all 150 rows');
    // No driver can close the print dialog, so the page's call of it is caught, and the rules for print are applied.
    await run(() => {
      window.print = () => {
        for (const { media } of document.styleSheets[1].cssRules)
          if (media?.mediaText === 'print') media.mediaText = 'all';
        // biome-ignore lint/performance/useDomNodeTextContent: only what is shown counts
        document.body.dataset.printed = document.body.innerText;
      };
    });
    await press('Print');
    await poll(() => document.body.dataset.printed).toMatch(/^[^\n]*dice-pool.*\n10 ft\s+1d6\s.*\n1,500 ft\s+150d6\s/s);
    expect(await run(() => document.body.dataset.printed)).not.toMatch(/Roll for me|Print|Import/);
  });

  test('the answer stays in view at the foot of the rulings', async () => {
    await visit();
    await press('Rulings');
    await find('Reset to the defaults');
    const box = await run(() => ({
      ...document.querySelector('.verdict').getBoundingClientRect().toJSON(),
      innerHeight,
    }));
    expect(box.top).toBeGreaterThanOrEqual(0);
    expect(box.bottom).toBeLessThanOrEqual(box.innerHeight);
  });

  test('every tab answers', async () => {
    await visit();
    // 4d6 averages 14, and the last row of the table is 200 ft.
    const answers = { Advice: /\b14\b/, Compare: /pf2/, Table: /20d6/, Odds: /\b14\b/ };
    for (const [tab, answer] of Object.entries(answers)) {
      await press(tab);
      await textOf('[role=tab][aria-selected=true]').toBe(tab);
      await textOf('[role=tabpanel]').toMatch(answer);
    }
  });

  test('an upgrade shows at once, and both releases then work with the host gone', async () => {
    const { address, first, upgrade, close } = await visit();
    await poll(storingRelease).toBe(first);
    const second = await upgrade();
    // In a frame, so that the old release stays open around it.
    const inFrame = (script) => poll((code) => frames[0].eval(`(${code})()`), String(script));
    await run((src) => void document.body.append(Object.assign(document.createElement('iframe'), { src })), address);
    await inFrame(shownRelease).toBe(second);
    await poll(storingRelease).toBe(second);
    close();
    await importFile('examples/scenes/rope-bridge.yaml');
    await textOf('.answer').toContain('Mira');
    await open(address);
    expect(await run(shownRelease)).toBe(second);
  });
});
