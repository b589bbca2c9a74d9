import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plummet } from '../support/command.ts';
import { useSite } from './site.ts';
import {
  answerOf,
  choose,
  fill,
  importFiles,
  linesOf,
  linkOf,
  press,
  settled,
  storeOf,
  typeDice,
  unfold,
  valuesOf,
} from './visit.ts';

const site = useSite();
const releases = JSON.parse(readFileSync('test/cases/releases.json', 'utf8'));

async function withMember(name, hp) {
  const page = await site.visit();
  await press(page, 'Party member');
  await fill(page, 'Name', name);
  await fill(page, 'Hit points', hp);
  return page;
}

test('damage is applied with one tap, is saved, and can be undone', async () => {
  const page = await withMember('Mira', '24');
  await press(page, 'Real dice');
  await typeDice(page, '=15');
  const lines = await linesOf(page);
  await press(page, 'Apply');
  expect(await linesOf(page)).toEqual(lines);
  const other = await site.visit({ context: page.context() });
  expect(await valuesOf(other, 'Hit points')).toContain('9/24');
  await press(page, /^Undo.*the damage/);
  expect(await valuesOf(page, 'Hit points')).toEqual(['24']);
  await expect.poll(() => valuesOf(other, 'Hit points')).toContain('24');
});

test('a link reproduces the scene, rulings, house rule and rolls, and leaves the saved party alone', async () => {
  const sender = await site.visit();
  await importFiles(sender, 'examples/house-rules/cumulative.yaml');
  await fill(sender, 'Height', '12 m');
  await fill(sender, 'Name', 'Mira');
  await fill(sender, 'Hit points', '99');
  await unfold(sender, 'Rulings');
  await choose(sender, 'Metres', 'exact');
  await press(sender, 'Roll for me');
  const [link, lines] = [await linkOf(sender), await linesOf(sender)];
  expect(lines[0]).toMatch(/^Mira: 6d6 = /);
  await sender.waitForURL((url) => url.href === link);
  expect(await linesOf(await site.visit({ link }))).toEqual(lines);

  const receiver = await withMember('Mira', '7');
  const before = await storeOf(receiver);
  await receiver.goto(link);
  await expect.poll(() => linesOf(receiver)).toEqual(lines);
  await press(receiver, 'Add to the monsters');
  expect(await receiver.getByRole('alert').innerText()).toContain('in the party already');
  expect(await storeOf(receiver)).toEqual(before);
});

test('a damaged link gets a message and stays in the address bar', async () => {
  const link = site.address + releases['0.1.0'].link.slice(0, -9);
  const page = await site.visit({ link });
  expect(await page.getByRole('alert').innerText()).toContain('damaged');
  expect(page.url()).toBe(link);
  expect(await answerOf(page)).toContain('4d6');
});

test.each(Object.entries(releases))('links and saved data of version %s open whole', async (_, sample) => {
  const page = await site.visit({ link: site.address + sample.link });
  for (const text of sample.linkShows) expect(await answerOf(page)).toContain(text);
  await page.evaluate((store) => Object.assign(localStorage, store), sample.store);
  const later = await site.visit({ context: page.context() });
  const fields = await Promise.all(['Name', 'Hit points', 'Ruleset'].map((label) => valuesOf(later, label)));
  for (const text of sample.storeShows) expect(fields.join()).toContain(text);
  expect(await later.getByRole('alert').innerText()).toBe('');
});

test('the scene-only creatures in a tab of version 0.2.0 are there when it is reloaded', async () => {
  const { store, session } = releases['0.2.0'].tab;
  const page = await site.visit();
  await page.evaluate((data) => Object.assign(localStorage, data), store);
  await page.evaluate(
    (text) => addEventListener('pagehide', () => sessionStorage.setItem('plummet.session', text)),
    session,
  );
  await page.reload();
  await settled(page);
  expect(await valuesOf(page, 'Hit points')).toEqual(['15/30', '25', '59', '44/59', '44/59', '3/18']);
  expect(await answerOf(page)).toContain('Applied');
});

test('a damaged record gets a message and is not destroyed', async () => {
  const page = await withMember('Mira', '24');
  const broken = { 'plummet.member.a': '{"format":1,"val', 'plummet.member.b': '{"format":2,"value":{}}' };
  await page.evaluate((store) => Object.assign(localStorage, store), broken);
  await page.reload();
  await settled(page);
  expect(await page.getByRole('alert').innerText()).toContain('damaged');
  await fill(page, 'Hit points', '20');
  expect(await valuesOf(page, 'Name')).toEqual(['Mira']);
  expect(await storeOf(page)).toMatchObject(broken);
});

test("two tabs keep each other's changes", async () => {
  const first = await withMember('Mira', '24');
  const second = await site.visit({ context: first.context() });
  await fill(second, 'Hit points', '11');
  await press(second, 'Party member');
  await fill(second, 'Name', 'Brann', 1);
  await fill(first, 'Name', 'Mirabel');
  for (const page of [first, second]) {
    await expect.poll(() => valuesOf(page, 'Name')).toEqual(['Mirabel', 'Brann']);
    expect(await valuesOf(page, 'Hit points')).toEqual(['11/24', '']);
  }
});

test('a ruling reaches another open tab', async () => {
  const first = await site.visit();
  const second = await site.visit({ context: first.context() });
  await fill(second, 'Height', '45');
  await unfold(first, 'Rulings');
  await first.locator('.field-partStep select').selectOption('up');
  await expect.poll(() => answerOf(second)).toContain('5d6');
});

test('a removed member comes back with undo', async () => {
  const page = await withMember('Mira', '24');
  const before = await storeOf(page);
  await press(page, 'Stats');
  await press(page, 'Remove');
  expect(await valuesOf(page, 'Name')).toEqual(['']);
  await press(page, /^Undo$/);
  expect(await storeOf(page)).toEqual(before);
});

test('a name stays text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const page = await withMember(name, '24');
  await press(page, 'Roll for me');
  const opened = await site.visit({ link: await linkOf(page) });
  expect((await linesOf(opened))[0]).toContain(name);
  expect(await opened.locator('img').count()).toBe(0);
});

test.each([
  ['scene', 'examples/scenes/rope-bridge.yaml', []],
  ['party', 'examples/party.yaml', ['60ft', '--jump', '--party']],
  ['house rule', 'examples/house-rules/our-table.yaml', ['60ft', '--hp', '20', '--rules']],
])('an imported %s exports as a file that the command line reads alike', async (kind, file, words) => {
  const page = await site.visit();
  await importFiles(page, file);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, `Export ${kind}`)]);
  const saved = `${await download.path()}.yaml`;
  await download.saveAs(saved);
  const oddsOf = (path) => JSON.parse(plummet(['odds', ...words, path, '--json']).stdout);
  expect(oddsOf(saved)).toEqual(oddsOf(file));
});

test('a bad file gets a message with its line, and changes nothing', async () => {
  const page = await site.visit();
  await importFiles(page, { height: 90, onto: 'stoen' });
  expect(await page.getByRole('alert').innerText()).toMatch(/file\.json:1: onto: .*stone/);
  expect(await valuesOf(page, 'Height')).toEqual(['40 ft']);
});
