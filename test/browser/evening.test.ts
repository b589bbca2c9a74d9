import { expect, test } from 'vitest';
import { useSite } from './site.ts';
import {
  answerOf,
  choose,
  fill,
  importFiles,
  linesOf,
  linkOf,
  PHONE,
  press,
  say,
  settled,
  typeDice,
  unfold,
  valuesOf,
} from './visit.ts';

const site = useSite();

const OGRE = `Ogre
Large giant, chaotic evil
Armor Class 11
Hit Points 59 (7d10 + 21)
Speed 40 ft.
STR DEX CON INT WIS CHA
19 (+4) 8 (-1) 16 (+3) 5 (-3) 7 (-2) 7 (-2)
Challenge 2 (450 XP)`;

const hitPointsOf = (page) => valuesOf(page, 'Hit points');

async function withMira(device = PHONE) {
  const page = await site.visit(device);
  await fill(page, 'Name', 'Mira');
  await fill(page, 'Hit points', '30');
  return page;
}

async function rollTotal(page, total) {
  await press(page, 'Real dice');
  await typeDice(page, `=${total}`);
}

/** Two taps on one spot, the second after the page has answered the first. */
async function doubleTap(page, name) {
  const button = page.getByRole('button', { name }).first();
  await button.tap({ trial: true });
  const { x, y, width, height } = await button.boundingBox();
  // The cover's timer is held, so that a slow machine does not turn this into two single taps.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 1000);
  for (const _ of [1, 2]) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect.poll(() => page.locator('[aria-busy=true]').count(), { timeout: 15_000 }).toBe(0);
  }
  await page.clock.resume();
}

test('several falls in a row, with a correction, healing and a restart', async () => {
  const page = await withMira();
  await rollTotal(page, 20);
  await press(page, /^Apply/);
  expect(await hitPointsOf(page)).toEqual(['10/30']);
  await press(page, /^Undo.*the damage/);
  await press(page, /^Undo.*the last roll/);
  await typeDice(page, '12');
  await press(page, /^Apply/);
  expect([await linesOf(page), await hitPointsOf(page)]).toEqual([[expect.stringContaining('18 of 30')], ['18/30']]);
  expect(await page.getByRole('tabpanel').innerText()).toMatch(/unconscious at 22/);

  await fill(page, 'Height', '20');
  expect(await answerOf(page)).not.toContain('Applied');
  expect(await page.locator('.dice').innerText()).toBe('2d6');
  await rollTotal(page, 7);
  await press(page, /^Apply/);
  await unfold(page, 'Heal');
  await fill(page, 'Amount', '25');
  await press(page, 'Heal this much');
  expect(await hitPointsOf(page)).toEqual(['30']);

  const later = await site.visit({ context: page.context() });
  await unfold(later, 'Log');
  for (const expected of ['11/30', '18/30', '30']) {
    await press(later, 'Undo the latest');
    expect((await hitPointsOf(later))[0]).toBe(expected);
  }
});

test('a double tap does one thing', async () => {
  const page = await withMira();
  await page.clock.install();
  await page.getByLabel('Jumped').check();
  await settled(page);
  await doubleTap(page, 'Real dice');
  expect(await page.getByRole('button', { name: /^Undo.*real dice/ }).count()).toBeGreaterThan(0);
  for (const face of [/^3$/, /^20$/]) await press(page, face);
  expect(await page.locator('.asked').innerText()).toContain('3d6');
  await press(page, /^1$/);
  await doubleTap(page, /^4$/);
  await doubleTap(page, /^Apply/);
  expect([await answerOf(page), await hitPointsOf(page)]).toEqual([expect.stringContaining('Applied'), ['21/30']]);
  await doubleTap(page, 'Next fall');
  expect(await page.locator('#rolled').count()).toBe(0);
  await doubleTap(page, /^Ledge/);
  await press(page, /^Ledge/);
  await doubleTap(page, /^Remove/);
  expect(await page.locator('.way summary', { hasText: 'Ledge' }).count()).toBe(1);
  await page.getByLabel('The fall in one line').fill('Mira falls 10 ft');
  await doubleTap(page, 'Fill in the form');
  await doubleTap(page, /^Undo.*the line/);
  expect([await valuesOf(page, 'Height'), await page.locator('.way summary', { hasText: 'Ledge' }).count()]).toEqual([
    ['40 ft'],
    1,
  ]);
});

test('Roll the rest keeps the faces that were tapped, and Undo takes back the last one', async () => {
  const page = await withMira();
  await press(page, 'Real dice');
  for (const face of [/^6$/, /^6$/, /^1$/, /^Undo.*the last face/, /^6$/, 'Roll the rest']) await press(page, face);
  expect(await linesOf(page)).toEqual([expect.stringMatching(/\b(19|2[0-4])\b.*of 30/)]);
});

test('an undo is still there after a minute, and a fault gives way to the next thing done', async () => {
  const page = await withMira();
  await page.clock.install();
  await say(page, 'Mira takes 7');
  await page.clock.fastForward(60_000);
  await press(page, /^Undo$/);
  expect(await hitPointsOf(page)).toEqual(['30']);
  await unfold(page, 'Heal');
  for (const amount of ['lots', 'some']) {
    await fill(page, 'Amount', amount);
    await press(page, 'Heal this much');
  }
  expect(await page.locator('.message').allInnerTexts()).toEqual([expect.stringContaining('some')]);
  await fill(page, 'Height', '10');
  expect(await page.locator('.message').count()).toBe(0);
});

test("a member's name in the blank row ticks that member, and emptied hit points come back", async () => {
  const first = await withMira();
  await say(first, 'Mira takes 7');
  const page = await site.visit({ context: first.context() });
  await page.getByLabel('Name', { exact: true }).last().pressSequentially('mira');
  await fill(page, 'Hit points', '');
  expect(await hitPointsOf(page)).toEqual(['']);
  await fill(page, 'Height', '10');
  expect([await hitPointsOf(page), await page.getByLabel('Mira falls').isChecked()]).toEqual([['23/30'], true]);
});

test('faces are entered by taps alone, and a message goes once it is no longer true', async () => {
  const page = await withMira();
  await press(page, 'Real dice');
  await typeDice(page, '5');
  expect(await page.locator('#rolled-fault').innerText()).toBe(
    'Give all 4 faces, or give the total and press As total.',
  );
  await fill(page, 'Height', '30');
  expect(await page.locator('#rolled-fault').count()).toBe(0);
  for (const face of [6, 2, 3]) await press(page, new RegExp(`^${face}$`));
  expect(await linesOf(page)).toEqual([expect.stringContaining('3d6 = 11')]);
});

test('two tabs that press Apply at once take one roll once, and two rolls both', async () => {
  const first = await withMira({});
  await rollTotal(first, 10);
  const second = await site.visit({ context: first.context(), link: await linkOf(first) });
  const applyInBoth = async () => {
    const at = Date.now() + 500;
    const click = (button, time) => void setTimeout(() => button.click(), time - Date.now());
    await Promise.all([first, second].map((page) => page.getByRole('button', { name: /^Apply/ }).evaluate(click, at)));
  };
  const expectInBoth = async (text) => {
    for (const page of [first, second]) await expect.poll(() => hitPointsOf(page), { timeout: 15_000 }).toEqual([text]);
  };
  await applyInBoth();
  await expectInBoth('20/30');
  for (const [page, total] of [
    [first, 4],
    [second, 7],
  ]) {
    await fill(page, 'Height', '30');
    await rollTotal(page, total);
  }
  await applyInBoth();
  await expectInBoth('9/30');
});

test('a reload straight after Apply keeps the fall closed, and can still undo it', async () => {
  const page = await site.visit();
  await fill(page, 'Hit points', '50');
  await rollTotal(page, 15);
  await press(page, 'Add to the monsters');
  await press(page, /^Apply/);
  // As when the reload overtakes a change of address.
  await page.evaluate(() => {
    history.replaceState(null, '');
    history.replaceState = () => undefined;
  });
  await page.reload();
  await settled(page);
  expect([await answerOf(page), await hitPointsOf(page)]).toEqual([expect.stringContaining('Applied'), ['35/50']]);
  await press(page, /^Undo.*the damage/);
  expect(await hitPointsOf(page)).toEqual(['50']);
});

test('a pasted monster is shown before it is used, and three of it fall with wounds of their own', async () => {
  const page = await site.visit(PHONE);
  await choose(page, 'Ruleset', 'srd-5.1');
  await unfold(page, 'Paste a character');
  await page.locator('#pasted').fill('A shopping list');
  await page.locator('.party .fault').waitFor();
  await page.locator('#pasted').fill(OGRE);
  expect(await page.locator('.review').innerText()).toContain('Ogre: 59 hp, Dex 8');
  expect(await valuesOf(page, 'Name')).toEqual(['']);
  await page.getByLabel('How many').selectOption('3');
  await press(page, 'Add to the monsters');
  await rollTotal(page, 10);
  for (const total of [11, 12]) await typeDice(page, `=${total}`);
  await press(page, /^Apply/);
  expect(await hitPointsOf(page)).toEqual(['59', '49/59', '48/59', '47/59']);
  await press(page, 'Clear the monsters');
  expect(await valuesOf(page, 'Name')).toEqual(['']);
});

test('an imported character is shown before it joins the party', async () => {
  const page = await site.visit();
  await page
    .getByLabel('Import')
    .setInputFiles({ name: 'ogre.txt', mimeType: 'text/plain', buffer: Buffer.from(OGRE) });
  expect(await page.locator('.review').innerText()).toContain('Ogre: 59 hp');
  await press(page, 'Add to the monsters');
  expect(await valuesOf(await site.visit({ context: page.context() }), 'Name')).toEqual(['Ogre', '']);
});

test('Copy before the roll gives the odds of everyone who falls, for the chosen chat', async () => {
  const page = await site.visit({ permissions: ['clipboard-read', 'clipboard-write'] });
  await importFiles(page, { height: 40, fallers: [{ name: 'Mira' }, { name: 'Odo' }] });
  await press(page, /^Copy$/);
  await page.getByText('Copied the odds.').waitFor();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/Mira.*4d6.*Odo.*4d6/s);
  await choose(page, 'Copy for', 'avrae');
  await press(page, /^Copy$/);
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^!r(oll)? 4d6/m);
});

test('a line fills in the form, and a word that is refused is pointed at', async () => {
  const page = await withMira();
  await say(page, 'blancmange');
  expect(await page.locator('.line mark').innerText()).toBe('blancmange');
  const selected = ({ value, selectionStart, selectionEnd }) => value.slice(selectionStart, selectionEnd);
  expect(await page.getByLabel('The fall in one line').evaluate(selected)).toBe('blancmange');
  await say(page, 'Mira jumps 60 ft onto cobbles');
  expect([await valuesOf(page, 'Height'), await valuesOf(page, 'Surface')]).toEqual([['60 ft'], ['stone']]);
  expect(await page.locator('.understood').innerText()).toMatch(/^Mira jumps 60 ft onto stone/);
  await fill(page, 'Height', '50');
  expect(await answerOf(page)).not.toContain('Mira jumps');
});

test('an offer changes nothing until it is tapped, and is not rolled even then', async () => {
  const page = await withMira();
  await say(page, 'Mira in full plate plummets 50 feet screaming into the darkness');
  const offer = page.locator('.offers button').first();
  expect([await offer.innerText(), await valuesOf(page, 'Height')]).toEqual([
    expect.stringContaining('Not used'),
    ['40 ft'],
  ]);
  await offer.tap();
  await expect.poll(() => valuesOf(page, 'Height')).toEqual(['50 ft']);
  await settled(page);
  expect([await page.locator('.offers').count(), await answerOf(page)]).toEqual([
    0,
    expect.stringContaining('Roll for me'),
  ]);
});

test('offers are in the unit that was said, and go once something else is done', async () => {
  const page = await withMira();
  await say(page, 'Mira in full plate plummets 12 m screaming into the darkness');
  expect(await page.locator('.offers').innerText()).toContain('12 m');
  await fill(page, 'Height', '10');
  expect(await page.locator('.offers').count()).toBe(0);
});

test('an evening can be played from the field alone', async () => {
  const page = await withMira();
  for (const [line, tab] of [
    ['should I jump?', 'Advice'],
    ['can Mira survive 80 ft?', 'Odds'],
  ]) {
    await say(page, line);
    expect(await page.getByRole('tab', { selected: true }).innerText()).toBe(tab);
  }
  await say(page, 'how far can Mira safely drop?');
  expect(await page.locator('.verdict').innerText()).toMatch(/up to \d+ ft/i);
  const seen = [];
  for (const line of ['Mira falls 30 ft, I rolled 14', 'apply', 'Mira takes 7', 'heal Mira 5', 'undo']) {
    await say(page, line);
    seen.push(...(await hitPointsOf(page)));
  }
  expect(seen).toEqual(['30', '16/30', '9/30', '14/30', '9/30']);
  await say(page, 'can Mira survive 10 ft in pf2?');
  expect(await linesOf(page)).toEqual([expect.stringContaining('4 of 30')]);
});

test('a failed catch is told in the line to read aloud', async () => {
  const page = await site.visit(PHONE);
  await say(page, 'pf2 50 ft past a handhold at 10 ft');
  expect(await answerOf(page)).toContain('DC 15');
  await press(page, 'Real dice');
  await typeDice(page, '14');
  expect(await linesOf(page)).toEqual([expect.stringMatching(/(fails|misses).*handhold.*25 damage/is)]);
});
