import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { decodeLink, encodeLink } from '../src/files/link.ts';
import { roll } from '../src/index.ts';
import { tidy } from '../src/web/state/facts.ts';
import { expectBothOutcomes, rethrowFault, spoiled, turns } from './support/junk.ts';
import { scenes, seeded } from './support/scenes.ts';
import { linesOf, newDevice, perform, rowOf } from './support/tabs.ts';

const packed = (format, contents) => `${format}.${deflateSync(JSON.stringify(contents)).toString('base64url')}`;

test('a link reads back; with a character changed or its end lost, it is the same or refused', async () => {
  const law = async (scene, place, character) => {
    const read = { format: 2, contents: { scene: tidy({ ...scene, rules: 'pf1' }) } };
    const link = await encodeLink(read.contents);
    expect(await decodeLink(link)).toEqual(read);
    const [head, tail] = [link.slice(0, place % link.length), link.slice((place % link.length) + 1)];
    for (const damaged of [head, head + character + tail])
      await decodeLink(damaged).then((same) => expect(same).toEqual(read), rethrowFault);
  };
  await fc.assert(fc.asyncProperty(scenes(300), fc.nat(), fc.constantFrom(...'A7_%.é'), law), seeded(150));
});

test.each([1, 2])('a link of format %i that packs anything else opens in the form, or is refused', async (format) => {
  const tab = await newDevice().openTab();
  const rolls = roll({ height: 40 }, { seed: 1 }).fallers.map((faller) => faller.rolls);
  const rest = format === 1 ? { dice: '4', mode: 'auto' } : { rolls, ids: ['a'], fallId: 'b' };
  const results = [];
  const law = async (scene, path, junk) => {
    const contents = spoiled({ scene: tidy({ ...scene, rules: 'pf2' }), ...rest }, path, junk);
    const read = await tab.readLink(packed(format, contents)).catch(rethrowFault);
    results.push(read);
    if (!read) return;
    tab.openLink(read);
    expect((await tab.settled()).scene.height).toEqual(JSON.parse(JSON.stringify(contents)).scene.height);
  };
  await fc.assert(fc.asyncProperty(scenes(300), turns, fc.jsonValue({ maxDepth: 2 }), law), seeded(150));
  expectBothOutcomes(results);
});

// Each case's `rolls` are what version 0.1.0 made of its dice.
const { replays } = JSON.parse(readFileSync('test/cases/first-links.json', 'utf8'));

test.each(replays)('a link of format 1 with $about: its rolls are kept, $keeps', async ({ link, keeps, rolls }) => {
  const tab = await newDevice().openTab(`#${packed(1, link)}`);
  const { scene, result } = tab.shown.peek();
  expect(scene).toMatchObject(link.scene);
  const made = result.roll.fallers.flatMap((faller) => faller.rolls);
  expect(made.map(({ who, purpose, total }) => `${who}, ${purpose}: ${total}`)).toEqual(keeps ? rolls : []);
  const alerts = tab.alerts.peek().map(({ text }) => text);
  expect(alerts).toEqual(keeps ? [] : [expect.stringContaining('asked for again')]);
});

test.each([
  ['a roll that no dice can give', { rolls: [[{ id: 'damage', count: 4, sides: 6, total: 25 }]] }],
  ['an id that is no text', { ids: [{}] }],
  ['a spell that is no group', { scene: { rules: 'pf2', height: 40, fallers: [{ spell: 'featherFall' }] } }],
  ['allies that are no list', { scene: { rules: 'pf2', height: 40, fallers: [{ allies: { name: 'Odo' } }] } }],
  ['a terrain that is no group', { scene: { rules: 'pf2', height: 40, fallers: [{ favoredTerrain: { forest: 2 } }] } }],
  ['a thing of no known kind', { scene: { rules: 'pf2', height: 40, onTheWay: [{ kind: 'constructor' }] } }],
])('a link with %s is refused', async (_, contents) => {
  const tab = await newDevice().openTab(`#${packed(2, { scene: { rules: 'pf2', height: 90 }, ...contents })}`);
  expect([tab.scene.peek().height, tab.toast.peek().text]).toEqual(['40 ft', expect.stringContaining('damaged')]);
});

test.each([
  ['', 'ask', true],
  ['', 'ready', false],
  ['20', 'ask', true],
  ['20,=9', 'ask', false],
])('a link of format 1 with the dice %j, in the mode %s, goes on asking: %s', async (dice, mode, isAsking) => {
  const scene = { rules: 'dice-pool', height: 40, intent: 'jump' };
  const tab = await newDevice().openTab(`#${packed(1, { scene, dice, mode })}`);
  expect([tab.fall.peek().isAsking, tab.toast.peek()]).toEqual([isAsking, undefined]);
});

test.each([
  '{"format":1,"val',
  '{"format":2,"value":{"fallers":[]}}',
  '{"format":1,"value":{"fallers":[{"name":"Mira"}]}}',
  '{"format":1,"value":{"fallers":[{"id":"a","allies":3}]}}',
])('the stored party %s gets a message, and is set aside before another is saved', async (text) => {
  const device = newDevice({ 'plummet.party.main': text });
  const tab = await device.openTab();
  const [alert] = tab.alerts.peek();
  expect([alert.text, tab.members.peek()]).toEqual([expect.stringContaining('damaged'), []]);
  await tab.addCharacters([{ name: 'Odo' }]);
  expect([Object.values(device.localStorage).includes(text), tab.creatureNames.peek()]).toEqual([true, ['Odo']]);
  tab.dismiss(alert);
  expect([tab.alerts.peek(), tab.toast.peek().text]).toEqual([[], 'Added Odo.']);
});

const releases = JSON.parse(readFileSync('test/cases/releases.json', 'utf8'));
const hitPointsIn = (tab) => tab.creatures.peek().map(({ name, health }) => `${name} ${health.hp}/${health.maxHp}`);
const messagesOf = (tab) => [...tab.alerts.peek(), ...[tab.toast.peek() ?? []].flat()].map(({ text }) => text);

describe.each(Object.entries(releases))('version %s', (_, { link, linkShows, store, storeShows }) => {
  test('its link opens with its rolls, and saves nothing', async () => {
    const device = newDevice();
    const tab = await device.openTab(link);
    const { roll } = tab.shown.peek().result;
    const shown = roll.fallers.map(({ name, summary }) => `${name}: ${summary}`).join(' ');
    for (const text of linkShows) expect(shown).toContain(text);
    expect([roll.status, messagesOf(tab), { ...device.localStorage }]).toEqual(['done', [], {}]);
  });

  test('its saved data opens', async () => {
    const tab = await newDevice(store).openTab();
    for (const text of storeShows) expect([...hitPointsIn(tab), tab.rules.peek().name].join(' ')).toContain(text);
    expect(messagesOf(tab)).toEqual([]);
  });
});

test('the members of version 0.1.0 move into the party whole, and only once it is stored', async () => {
  const { store } = releases['0.1.0'];
  const members = Object.entries(store).filter(([key]) => key.startsWith('plummet.member.'));
  const device = newDevice(store);
  expect((await device.openTab()).game.peek().rulings).toEqual({ metres: 'exact' });
  expect(device.storedParty().fallers).toEqual(
    members.sort().map(([key, text]) => ({ ...JSON.parse(text).value, id: key.split('.')[2] })),
  );
  expect(Object.keys(device.localStorage).filter((key) => key.startsWith('plummet.member.'))).toEqual([]);

  const full = newDevice(store);
  Object.defineProperty(full.localStorage, 'setItem', { value: () => expect.unreachable() });
  expect((await full.openTab()).creatureNames.peek()).toEqual(['Mira', 'Brann', 'Oswin']);
  expect({ ...full.localStorage }).toEqual(store);
});

describe('version 0.2.0', () => {
  const { store, partyFile, tab: open } = releases['0.2.0'];

  test('its log can be undone', async () => {
    const tab = await newDevice(store).openTab();
    await perform(tab, () => tab.undo());
    expect(hitPointsIn(tab)).toEqual(['Zoë 44/44', 'Brann 60/60', ...[1, 2, 3].map((n) => `Goblin ${n} 17/17`)]);
  });

  test('its party file is imported with every wound, and a second import adds nobody', async () => {
    const tab = await newDevice().openTab();
    for (const _ of [1, 2]) {
      await tab.importText(partyFile);
      expect(hitPointsIn(tab)).toEqual(['Zoë 0/44', 'Brann 60/60', 'Goblin 1 6/6', 'Goblin 2 1/6', 'Goblin 3 6/6']);
    }
    expect([rowOf(tab, 'Zoë').health.dying, tab.rules.peek().name]).toEqual([1, 'pf2']);
  });

  test('its link to an applied fall shows it applied on the same device, with the roll of its ally', async () => {
    const tab = await newDevice(open.store).openTab(open.link);
    expect([tab.shown.peek().isApplied, rowOf(tab, 'Mira').isStranger]).toEqual([true, false]);
    expect(linesOf(tab)[0]).toContain('15 of 30');
  });

  test('the scene-only creatures of an open tab survive, with their wounds, their parts and their log', async () => {
    const device = newDevice(open.store);
    const visit = { state: { visit: JSON.parse(open.session).visit }, session: { 'plummet.session': open.session } };
    const tab = await (await device.openTab(open.link, visit)).reload();
    expect(hitPointsIn(tab)).toEqual(['Mira 15/30', 'Guard 25/25', 'Ogre 1 44/59', 'Ogre 2 44/59', ' 3/18']);
    expect(tab.members.peek().map(({ isMonster }) => isMonster)).toEqual([false, true, true, true]);
    expect([tab.shown.peek().isApplied, linesOf(tab).length]).toEqual([true, 4]);
    await perform(tab, () => tab.undo());
    expect(hitPointsIn(tab).slice(0, 4)).toEqual(['Mira 30/30', 'Guard 25/25', 'Ogre 1 59/59', 'Ogre 2 59/59']);
    expect(tab.shown.peek().result.roll.fallers[0].rolls).toMatchObject([{ who: 'Guard', total: 2 }]);
    await device.openTab(open.link, visit);
    expect(device.storedParty().fallers).toHaveLength(3);
  });
});
