import { expect, test } from 'vitest';
import { useSite } from './site.ts';
import { answerOf, choose, fill, importFiles, openTab, PHONE, press, settled, unfold } from './visit.ts';

const site = useSite();

const tabText = (page) => page.getByRole('tabpanel').innerText();
const focusedText = (page) => page.evaluate(() => document.activeElement.textContent);
const rowNames = (page) => page.locator('[role=tabpanel] tbody th').allTextContents();

function rowOf(page, name) {
  return page.locator('[role=tabpanel] tr', { has: page.getByRole('rowheader', { name, exact: true }) }).innerText();
}

test('the open tab survives a reload, and Home keeps the focus and the place', async () => {
  const page = await site.visit(PHONE);
  await openTab(page, 'Table');
  await page.reload();
  await settled(page);
  expect(await page.getByRole('tab', { selected: true }).innerText()).toBe('Table');

  await page.getByRole('tab', { name: 'Table' }).focus();
  await page.evaluate(() =>
    addEventListener('keydown', ({ defaultPrevented }) => {
      window.scrollsAway = !defaultPrevented;
    }),
  );
  await page.keyboard.press('Home');
  expect(await page.evaluate(() => window.scrollsAway)).toBe(false);
  expect(await focusedText(page)).toBe('Odds');
});

test('a risk of "1" is one percent', async () => {
  const page = await site.visit();
  await fill(page, 'Hit points', '20');
  await fill(page, 'Risk to accept', '1');
  expect(await tabText(page)).toContain('stays at or under 1%');
  await fill(page, 'Risk to accept', '150');
  expect(await tabText(page)).toContain('from 0% to 100%');
});

test('each game is compared under its own rulings', async () => {
  const page = await site.visit();
  await fill(page, 'Height', '30 m');
  await unfold(page, 'Rulings');
  await choose(page, 'Ruleset', 'srd-5.1');
  await choose(page, 'Metres', 'exact');
  await openTab(page, 'Compare');
  // 30 m is 100 ft in the books, and 98.4 ft exactly.
  for (const chosen of ['srd-5.1', 'dice-pool']) {
    await choose(page, 'Ruleset', chosen);
    expect(await rowOf(page, 'srd-5.1')).toMatch(/\s9d6/);
    expect(await rowOf(page, 'srd-5.2')).toMatch(/\s10d6/);
  }
});

test('the comparison names the games in which a ruling or a monk level counts', async () => {
  const page = await site.visit();
  await importFiles(page, { height: 45, rulings: { partStep: 'up' }, fallers: [{ monkLevel: 5 }] });
  await openTab(page, 'Compare');
  expect(await tabText(page)).toMatch(/rounding of the height.*counts in dice-pool, and not in/i);
  expect(await tabText(page)).toMatch(/monk level 5: .* not in dice-pool, half-distance or pf2/i);
});

test('a long table shows and prints all its rows, and can be copied', async () => {
  const page = await site.visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  await openTab(page, 'Table');
  await fill(page, 'To', '1500');
  expect(await rowNames(page)).toHaveLength(100);

  await press(page, /^Copy ?: the table/);
  await page.getByText('Copied the table.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/10 ft +1d6 .*1,500 ft +150d6 /s);

  await press(page, 'Show all 150 rows');
  expect(await rowNames(page)).toHaveLength(150);
  expect(await focusedText(page)).toBe('Show the first 100 rows');
  await press(page, 'Show the first 100 rows');

  // A page is laid out for print between these two events.
  await page.evaluate(() =>
    addEventListener('afterprint', () => {
      window.printedRows = document.querySelectorAll('.printed tbody tr').length;
    }),
  );
  await page.pdf();
  expect(await page.evaluate(() => window.printedRows)).toBe(150);
});

test.each([
  ['a phone', PHONE],
  ['a laptop', { viewport: { width: 1280, height: 800 } }],
])('on %s, a wide table keeps the heights and the Dead column in view', async (_, device) => {
  const page = await site.visit(device);
  await importFiles(page, { height: 60, intent: 'jump', fallers: [{ hp: 30, dex: 16 }] });
  await openTab(page, 'Table');
  const scroller = page.locator('[role=tabpanel] .scroller');
  for (const left of [0, 1000]) {
    await scroller.evaluate((element, to) => element.scrollTo(to, 0), left);
    const frame = await scroller.boundingBox();
    for (const name of ['Height', 'Dead']) {
      const { x, width } = await page.getByRole('columnheader', { name }).boundingBox();
      expect(x).toBeGreaterThan(frame.x - 1);
      expect(x + width).toBeLessThan(frame.x + frame.width + 1);
    }
  }
});

test('the table prints alone, under a title with the facts behind its figures', async () => {
  const page = await site.visit();
  const onTheWay = [{ kind: 'ledge', after: 20 }];
  const fallers = [{ name: 'Mira', hp: 10, maxHp: 20, dex: 16 }];
  await importFiles(page, {
    height: 60,
    slope: 50,
    onTheWay,
    fallers: fallers.map((faller) => ({ ...faller, intent: 'jump' })),
  });
  await openTab(page, 'Table');
  await page.emulateMedia({ media: 'print' });
  const [title, heads] = (await page.locator('body').innerText()).split(/\n+/);
  for (const fact of ['dice-pool', 'Mira', '10 of 20 hp', 'Dex 16', '50°', 'ledge', 'jumping'])
    expect(title).toContain(fact);
  expect(heads).toMatch(/^Height\s+Dice\s+Seconds\s+AP\s.*Dead$/);
});

test.each([
  ['To', '9 m', ['3 m', '6 m', '9 m']],
  ['To', '30', ['10 ft', '20 ft', '30 ft']],
  ['Height', '12 m', Array.from({ length: 20 }, (_, row) => `${3 * row + 3} m`)],
])('with %s %s, the table is in that unit', async (label, length, heights) => {
  const page = await site.visit();
  await openTab(page, 'Table');
  await fill(page, label, length);
  expect(await rowNames(page)).toEqual(heights);
});

test('each tab names its facts and assumptions, and the answer gives the time of the fall', async () => {
  const page = await site.visit();
  await importFiles(page, { height: 96, intent: 'jump', fallers: [{ hp: 10, maxHp: 20 }] });
  expect(await answerOf(page)).toMatch(/takes 2 s.*1 AP/s);
  for (const tab of ['Odds', 'Advice', 'Compare', 'Table']) {
    await openTab(page, tab);
    expect(await tabText(page)).toContain('10 of 20 hp');
    expect(await tabText(page)).toContain('No Dexterity score was given');
  }
});

test('each faller has a safe height, and the creature that is landed on has its odds', async () => {
  const page = await site.visit();
  const fallers = [
    { name: 'Mira', hp: 12, landsOn: { name: 'Ogre', hp: 3 } },
    { name: 'Odo', hp: 7 },
  ];
  await importFiles(page, { rules: 'pf2', height: 20, fallers });
  await choose(page, 'To avoid', 'down');
  // The damage is half the distance, rounded down.
  expect(await tabText(page)).toMatch(/How it ends for Ogre.*Mira: Up to 23 ft.*Odo: Up to 13 ft/s);
});

test('an option under Advice is taken in one tap, and the others stay on offer', async () => {
  const page = await site.visit();
  await importFiles(page, 'examples/scenes/dive-from-a-mast.yaml');
  expect(await answerOf(page)).toContain('to catch the rigging');
  await openTab(page, 'Advice');
  const options = () => page.locator('.options h3').allTextContents();
  const before = await options();
  expect(before[0]).toContain('skip the rigging');
  await page.locator('.options button').first().click();
  await settled(page);
  expect(await answerOf(page)).not.toContain('to catch the rigging');
  expect(await options()).toEqual(before);
  expect(await page.locator('.options button').first().innerText()).toMatch(/^Taken/);
});

test("an ally's one try counts in the figures of the first faller only", async () => {
  const page = await site.visit();
  const fallers = ['Mira', 'Odo'].map((name) => ({ name, allies: [{ name: 'Brann', reflex: 4 }] }));
  await importFiles(page, { rules: 'half-distance', height: 60, fallers });
  expect(await tabText(page)).toContain('No damage 50%');
  await page.locator('.focus select').selectOption({ label: 'Odo' });
  await settled(page);
  expect(await tabText(page)).toContain('30 damage.');
  await openTab(page, 'Advice');
  expect(await tabText(page)).not.toContain('No damage 50%');
  await openTab(page, 'Compare');
  expect(await rowOf(page, 'half-distance')).toMatch(/^half-distance\s+30\s+30\s/);
});
