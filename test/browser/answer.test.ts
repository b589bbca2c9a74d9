import { expect, test } from 'vitest';
import { listRulesets, odds, roll } from '../../src/index.ts';
import { percent } from '../../src/report/figures.ts';
import { useSite } from './site.ts';
import {
  answerOf,
  choose,
  fill,
  importFiles,
  linesOf,
  openTab,
  PHONE,
  press,
  say,
  settled,
  typeDice,
  unfold,
} from './visit.ts';

const site = useSite();

test('the dice show as the height is typed, in any unit', async () => {
  const page = await site.visit();
  expect(await page.getByLabel('Ruleset').inputValue()).toBe('dice-pool');
  expect(await page.getByLabel('Height').count()).toBe(1);
  for (const [height, dice] of [
    ['170', '17d6'],
    ['12 m', '4d6'],
    ["1,500'", '150d6'],
  ]) {
    await fill(page, 'Height', height);
    expect(await page.locator('.dice').innerText()).toBe(dice);
  }
  await fill(page, 'Height', '1.500 m');
  expect(await answerOf(page)).toMatch(/Height: .*two readings/);
});

test('the ruleset is remembered, and only its facts are offered', async () => {
  const page = await site.visit();
  await unfold(page, 'More');
  await page.getByLabel('Slope').waitFor();
  await choose(page, 'Ruleset', 'half-distance');
  expect(await page.getByLabel('Slope').count()).toBe(0);
  expect(await page.getByLabel('Depth').count()).toBe(1);
  const later = await site.visit({ context: page.context() });
  expect(await later.getByLabel('Ruleset').inputValue()).toBe('half-distance');
});

test('a ruling is set in a form', async () => {
  const page = await site.visit();
  await fill(page, 'Height', '45');
  await unfold(page, 'Rulings');
  await choose(page, 'Rounding of the height', 'up');
  expect(await page.locator('.dice').innerText()).toBe('5d6');
});

test('real dice go one request at a time, survive a typo, and can be undone', async () => {
  const page = await site.visit();
  await fill(page, 'Hit points', '24');
  await page.getByLabel('Jumped').check();
  await expect.poll(() => answerOf(page)).toContain('needs 10 or less');
  await press(page, 'Real dice');
  await press(page, /^4$/);
  await typeDice(page, '21');
  expect(await answerOf(page)).toMatch(/21.*d20/);
  await typeDice(page, '17');
  await typeDice(page, '6 6 6');
  const expected = (...dice) => [
    roll({ height: 40, intent: 'jump', fallers: [{ hp: 24 }] }, { dice }).fallers[0].summary,
  ];
  expect(await linesOf(page)).toEqual(expected(4, 17, 6, 6, 6));
  await press(page, /^Undo/);
  await page.locator('#rolled').fill('5');
  await press(page, 'As total');
  expect(await linesOf(page)).toEqual(expected(4, 17, { total: 5 }));
  await unfold(page, 'Why');
  await expect.poll(() => page.locator('.answer .tag').allTextContents()).toContain('borrowed');
});

/** Two taps on one spot, as quick as a finger makes them. */
async function doubleTap(page, name) {
  const button = page.getByRole('button', { name }).first();
  await button.hover();
  const { x, y, width, height } = await button.boundingBox();
  await page.mouse.dblclick(x + width / 2, y + height / 2, { delay: 30 });
  await settled(page);
}

test('equal faces in quick succession all count, Undo takes back one, and Roll the rest keeps them', async () => {
  const page = await site.visit(PHONE);
  await press(page, 'Real dice');
  await doubleTap(page, /^6$/);
  await doubleTap(page, /^6$/);
  expect(await linesOf(page)).toEqual([expect.stringMatching(/^4d6 = 24/)]);
  await press(page, /^Undo/);
  expect(await page.locator('#rolled').inputValue()).toBe('6 6 6');
  await page.locator('.request').getByRole('button', { name: 'Undo' }).click();
  await settled(page);
  expect(await page.locator('#rolled').inputValue()).toBe('6 6');
  await press(page, 'Roll the rest');
  await unfold(page, 'Why');
  await expect.poll(() => answerOf(page)).toMatch(/6 \+ 6 \+ \d \+ \d = /);
});

test('a double tap adds one thing and removes one', async () => {
  const page = await site.visit();
  await choose(page, 'Ruleset', 'half-distance');
  const handholds = () => page.locator('.way summary', { hasText: 'Handhold' }).count();
  await doubleTap(page, /^Handhold$/);
  expect(await handholds()).toBe(1);
  await press(page, /^Handhold$/);
  await doubleTap(page, /^Remove/);
  expect(await handholds()).toBe(1);
});

test("a line's question is answered in the answer's place, and the next line's fall is not", async () => {
  const page = await site.visit(PHONE);
  await importFiles(page, { rules: 'srd-5.1', fallers: [{ name: 'Odo', hp: 7 }] });
  await say(page, 'can Odo survive 20 ft?');
  // 21 of the 36 throws of 2d6 come to 7 or more.
  expect(await linesOf(page)).toEqual([expect.stringMatching(/^Odo: .*Down 58.3%/)]);
  await say(page, 'Odo falls 30 ft');
  expect(await page.locator('.dice').innerText()).toBe('3d6');
});

test('where members and strangers fall together, the answer does not call the strangers wounded', async () => {
  const page = await site.visit();
  await importFiles(page, { fallers: [{ name: 'Odo', hp: 70 }] });
  await importFiles(page, { height: 20, fallers: [{ name: 'Odo' }, { name: 'Orc', hp: 15 }] });
  await press(page, 'Roll for me');
  expect(await page.locator('.next-step').innerText()).toMatch(/Apply.*Add to the monsters/s);
  await press(page, /^Apply/);
  expect(await page.locator('.applied').innerText()).toBe('Applied to the party');
});

test('changing a fact keeps the rolls that still apply', async () => {
  const page = await site.visit();
  await fill(page, 'Height', '400');
  await press(page, 'Roll for me');
  const [damage] = /40d6 = \d+/.exec(await answerOf(page));
  await fill(page, 'Hit points', '500');
  expect(await answerOf(page)).toContain(damage);
  await fill(page, 'Height', '90');
  expect(await page.locator('.dice').innerText()).toBe('9d6');
  await fill(page, 'Height', '405');
  expect(await answerOf(page)).toContain(damage);
});

test('the picture is to scale, and shows where the fall ended', async () => {
  const page = await site.visit();
  await choose(page, 'Ruleset', 'half-distance');
  await fill(page, 'Height', '80');
  await press(page, 'Handhold');
  await fill(page, 'After', '20');
  await press(page, /^Handhold/);
  await fill(page, 'After', '60', 1);
  const [top, upper, lower] = await page
    .locator('.cross-section')
    .evaluate((picture) =>
      [picture.querySelector('.person'), ...picture.querySelectorAll('.handhold')].map(
        (shape) => shape.getBoundingClientRect().bottom,
      ),
    );
  expect((lower - upper) / (upper - top)).toBeCloseTo(2, 0);
  await press(page, 'Real dice');
  await press(page, /^20$/);
  expect(await page.locator('.cross-section figcaption').innerText()).toContain('Caught hold after 20 ft');
});

test.each(listRulesets().map(({ name }) => name))('%s rolls, and fills every tab', async (rules) => {
  const scene = { rules, height: 70, onto: 'stone', fallers: [{ name: 'Mira', hp: 22 }] };
  const page = await site.visit();
  await importFiles(page, scene);
  const shown = await page.locator('.condition-bars .number').allInnerTexts();
  expect(shown).toEqual(Object.values(odds(scene).fallers[0].conditions).map(percent));
  await page.getByText(/^Mira: Up to|No height is too risky/).waitFor();
  if ((await linesOf(page)).length === 0) await press(page, 'Roll for me');
  expect(await linesOf(page)).toEqual([expect.stringMatching(/^Mira: .* of 22 hp/)]);
  await openTab(page, 'Advice');
  expect(await page.locator('.options li').count()).toBeGreaterThan(0);
  await openTab(page, 'Compare');
  expect(await page.locator('tbody tr').count()).toBe(listRulesets().length);
  await openTab(page, 'Table');
  expect(await page.locator('tbody tr').count()).toBe(20);
});

test('Import opens the file picker, and Copy puts the result on the clipboard', async () => {
  const page = await site.visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  const [picker] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByText('Import', { exact: true }).click(),
  ]);
  await picker.setFiles('examples/scenes/rope-bridge.yaml');
  await page.getByLabel('Mira falls').waitFor();
  await press(page, 'Roll for me');
  await press(page, /^Copy$/);
  await page.getByText('Copied the result.').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(await linesOf(page)).not.toEqual([]);
  for (const line of await linesOf(page)) expect(copied).toContain(line);
});

test('a scene at the limits is answered, and gives way to the next keystroke', async () => {
  const page = await site.visit();
  await importFiles(page, {
    height: 50_000,
    intent: 'jump',
    onto: 'stone',
    trees: true,
    fallers: [{ hp: 9000, dex: 19 }],
  });
  expect(await page.locator('.dice').innerText()).toBe('5000d10');
  await page.getByLabel('Height').fill('49000');
  await fill(page, 'Height', '30');
  expect(await page.getByRole('tabpanel').innerText()).toContain('3d10');
});
