import { expect, test } from 'vitest';
import { describeRules, listRulesets } from '../../src/index.ts';
import { useSite } from './site.ts';
import { answerOf, choose, fill, importFiles, openTab, PHONE, press, settled, unfold } from './visit.ts';

const site = useSite();

const field = (page, label) => page.getByLabel(label, { exact: true });
const labelsOf = (page) => page.locator('.cross-section .label text').allTextContents();

async function tap(page, name) {
  await page.getByRole('button', { name }).tap();
  await settled(page);
}

test('a phone gets the number keyboard, with keys for a minus sign and a slash', async () => {
  const page = await site.visit(PHONE);
  for (const label of ['Height', 'Hit points'])
    expect(await field(page, label).getAttribute('inputmode')).toBe('decimal');

  await fill(page, 'Hit points', '2');
  await tap(page, 'Minus sign');
  await tap(page, 'Slash');
  await page.keyboard.type('27');
  expect(await field(page, 'Hit points').inputValue()).toBe('-2/27');
});

test('the button beside the height converts it, and the form, the picture and the odds are then in metres', async () => {
  const page = await site.visit(PHONE);
  await importFiles(page, { height: 40, onTheWay: [{ kind: 'ledge', after: 20 }], fallers: [{ hp: 20 }] });
  const dice = await page.locator('.dice').innerText();
  await tap(page, 'to m');
  expect(await field(page, 'Height').inputValue()).toBe('12 m');
  expect(await page.locator('.dice').innerText()).toBe(dice);

  await field(page, 'Height').fill('');
  await fill(page, 'Height', '30');
  await unfold(page, 'Ledge');
  expect(await field(page, 'Height').inputValue()).toBe('30 m');
  expect(await field(page, 'After').inputValue()).toBe('6 m');
  expect(await labelsOf(page)).toEqual(['6 m ledge', '30 m earth']);
  for (const tab of ['Advice', 'Compare', 'Table', 'Odds']) {
    await openTab(page, tab);
    expect(await page.locator('main').innerText()).not.toMatch(/\d ft/);
  }

  await tap(page, 'to ft');
  expect(await field(page, 'Height').inputValue()).toBe('100 ft');
});

test('rulesets have titles, and rulings mark their defaults and can be reset', async () => {
  const page = await site.visit(PHONE);
  expect(await page.locator('option[value="srd-5.2"]').textContent()).toContain('Fifth edition (2024)');
  await fill(page, 'Height', '45');
  await unfold(page, 'Rulings');
  await field(page, 'Rounding of the height').waitFor();
  expect(await field(page, 'Rounding of the height').locator('option').allTextContents()).toEqual([
    'Down (default)',
    'Up',
    'Nearest',
  ]);

  await choose(page, 'Rounding of the height', 'up');
  await press(page, 'Reset to the defaults');
  expect(await answerOf(page)).toContain('4d6');
  await press(page, /^Undo/);
  expect(await answerOf(page)).toContain('5d6');

  await press(page, 'Reset to the defaults');
  const later = await site.visit({ context: page.context() });
  await fill(later, 'Height', '45');
  expect(await answerOf(later)).toContain('4d6');
});

test.each([3, 40])(
  'the picture names each of %i things that are close together, and no label covers another',
  async (count) => {
    const page = await site.visit(PHONE);
    const onTheWay = Array.from({ length: count }, (_, index) => ({ kind: 'ledge', after: 950 + index }));
    await importFiles(page, { height: 1000, onTheWay });
    expect(await labelsOf(page)).toEqual([...onTheWay.map(({ after }) => `${after} ft ledge`), '1,000 ft earth']);
    const boxes = await page
      .locator('.cross-section svg, .cross-section .label text')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const [picture, ...labels] = boxes;
    const tops = [...labels.map(({ top }) => top), picture.bottom];
    const bottoms = [picture.top, ...labels.map(({ bottom }) => bottom)];
    expect(tops.filter((top, index) => top < bottoms[index] - 1)).toEqual([]);
  },
);

test('a water ledge is drawn as water, and an invalid height leaves no picture and moves nothing', async () => {
  const page = await site.visit();
  await importFiles(page, { height: 60, onTheWay: [{ kind: 'ledge', after: 20, onto: 'water' }] });
  expect(await page.locator('.cross-section [fill*=water]').count()).toBe(1);
  const placeOfLedge = () => page.locator('.way summary').evaluate(({ offsetTop }) => offsetTop);
  const before = await placeOfLedge();
  await fill(page, 'Height', 'high');
  expect(await page.locator('.cross-section').textContent()).toBe('There is no picture until the fall is put right.');
  expect(await placeOfLedge()).toBeCloseTo(before, -0.5);
});

async function openSection(page, title) {
  await page.getByRole('button', { name: 'Stats' }).first().click();
  await unfold(page, title);
}

test("a GM's check takes one tap, shows in the picture, and can halve or shorten the fall instead", async () => {
  const page = await site.visit(PHONE);
  await choose(page, 'Ruleset', 'srd-5.1');
  await press(page, /^Check$/);
  expect(await answerOf(page)).toMatch(/Dexterity save \+0 .*DC 15: needs 15 or more \(30%\)/);
  expect(await labelsOf(page)).toEqual(['Dexterity save DC 15', 'to stop', '40 ft earth']);

  await choose(page, 'A pass', 'half');
  expect(await labelsOf(page)).toContain('for half damage');
  // 4d6 averages 14, and half of it, rounded down, 6.75.
  expect(await answerOf(page)).toContain('Mean 11.8');

  await choose(page, 'A pass', 'Shortens the fall');
  await fill(page, 'Shorter by', '20');
  expect(await labelsOf(page)).toContain('to take off 20 ft');
  expect(await answerOf(page)).toContain('Mean 11.9');
});

test('a named check says what a pass does and what a failure brings, and the failure has its chance', async () => {
  const page = await site.visit();
  await choose(page, 'Ruleset', 'srd-5.1');
  await press(page, /^Check$/);
  await choose(page, 'A pass', 'half');
  await fill(page, 'A failure', 'stunned');
  await page.locator('.way summary', { hasText: 'More' }).click();
  await fill(page, 'What for', 'to roll');
  expect(await page.locator('.way summary').first().innerText()).toContain('to roll, for half damage, or stunned');
  expect((await labelsOf(page)).join(' ')).toMatch(/to roll,? for half damage,? or stunned/);
  expect(await answerOf(page)).toMatch(/stunned by a failed check 70%/i);
  await fill(page, 'Only up to', '30');
  expect(await answerOf(page)).not.toContain('DC 15');
});

test('a feature is ticked by name, and meets extra damage by its type and its save', async () => {
  const page = await site.visit();
  await importFiles(page, { rules: 'srd-5.1', height: 10, extra: '10 piercing', fallers: [{ hp: 30 }] });
  const gist = () => page.locator('.gist').innerText();
  expect(await gist()).toContain('range 11–16');
  await openSection(page, 'Features');
  await page.getByRole('checkbox', { name: /^Rage/ }).check();
  await settled(page);
  expect(await gist()).toContain('range 5–8');

  await unfold(page, 'More');
  await choose(page, 'Type', 'poison');
  expect(await gist()).toContain('range 10–13');
  await press(page, /^Save$/);
  await choose(page, 'A pass', 'unhurt');
  expect(await gist()).toContain('range 0–13');
  await unfold(page, 'Defences by type');
  await fill(page, 'Immune to', 'fire, poison');
  expect(await gist()).toContain('range 0–3');

  await page.reload();
  await settled(page);
  expect(await gist()).toContain('range 0–3');
});

test('the picture says that a rope is too long, and that it leaves fallers out', async () => {
  const page = await site.visit();
  await importFiles(page, {
    height: 40,
    fallers: [
      { name: 'Mira', rope: 50 },
      { name: 'Orc', count: 6 },
    ],
  });
  expect(await labelsOf(page)).toEqual(['50 ft rope, too long', 'Mira', '40 ft earth']);
  expect(await page.locator('.cross-section').innerText()).toContain('The first 5 of 7 fallers');
});

test('under dice-pool the first check is the Dexterity check whose failure causes the fall', async () => {
  const page = await site.visit();
  await press(page, /^Check$/);
  expect(await answerOf(page)).toMatch(/Dexterity .*needs 10 or less \(50%\)/);
});

test('the picture shows the edge, a lower start, a rope, a ledge that stops the fall and spikes', async () => {
  const page = await site.visit();
  await importFiles(page, {
    rules: 'half-distance',
    height: 100,
    extra: '2d10',
    onTheWay: [
      { kind: 'handhold', after: 0 },
      { kind: 'ledge', after: 70, stops: true },
    ],
    fallers: [
      { name: 'Mira', rope: 20 },
      { name: 'Odo', height: 60 },
    ],
  });
  expect(await labelsOf(page)).toEqual([
    'handhold at the edge',
    ...['end of a 20 ft rope', 'Mira'],
    ...['starts 60 ft up', 'Odo'],
    ...['70 ft ledge', 'stops the fall'],
    ...['100 ft earth', '2d10 extra damage'],
  ]);
  for (const shape of ['.rope', '.spikes']) expect(await page.locator(`.cross-section ${shape}`).count()).toBe(1);

  await press(page, 'Roll for me');
  expect(await page.locator('.cross-section').innerText()).toContain('Odo: landed after 30 ft');
  const lowest = await page.locator('.person').last().boundingBox();
  const ledge = await page.locator('.cross-section rect[fill*=firm]').last().boundingBox();
  expect(Math.abs(lowest.y + lowest.height - ledge.y)).toBeLessThan(6);
});

test("an ally is picked from the party and rolls with that member's bonus, and a catch can be declined", async () => {
  const page = await site.visit();
  await importFiles(page, 'examples/party.yaml');
  const onTheWay = [{ kind: 'handhold', after: 10, name: 'root' }];
  await importFiles(page, { rules: 'half-distance', height: 60, onTheWay, fallers: [{ name: 'Mira' }] });
  await openSection(page, 'Help');
  await press(page, /^Ally$/);
  expect(await field(page, 'Who').locator('option').allTextContents()).toEqual([
    'A stranger',
    'Brann',
    'Oswin',
    'Someone else…',
  ]);
  await choose(page, 'Who', 'Brann');
  expect(await answerOf(page)).toContain('Brann: Athletics +8');

  expect(await answerOf(page)).toContain('catch the root');
  await unfold(page, 'Choices');
  await page.getByRole('checkbox', { name: '10 ft root' }).uncheck();
  await settled(page);
  expect(await answerOf(page)).not.toContain('to catch the root');
});

test('every input of every ruleset has a control', async () => {
  const page = await site.visit();
  await importFiles(page, {
    height: 60,
    onTheWay: [{ kind: 'handhold', after: 10 }],
    fallers: [{ spell: { effect: 'teleport' } }],
  });
  await press(page, 'Stats');
  for (const { name } of listRulesets()) {
    await choose(page, 'Ruleset', name);
    await page.locator('.fall details, .faller details').evaluateAll((all) => {
      for (const each of all) each.open = true;
    });
    const { inputs, skillNames, features } = describeRules(name);
    const labels = [...inputs.scene, ...inputs.faller]
      .filter(({ key }) => key !== 'intent' && key !== 'features')
      .map(({ key, label }) => skillNames[key] ?? label.replace('Allies', 'Ally'))
      .concat(features.map((feature) => feature.name));
    const missing = async () => {
      const text = await page.locator('.fall, .party').allTextContents();
      return labels.filter((label) => !text.join().includes(label));
    };
    await expect.poll(missing, { timeout: 10_000 }).toEqual([]);
  }
});
