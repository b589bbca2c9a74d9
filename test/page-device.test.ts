// What the page asks of a browser: its storage, its address bar, its clipboard and its downloads.
import { afterEach, describe, expect, test, vi } from 'vitest';
import { newDevice, perform } from './support/tabs.ts';

const PARTY_KEY = 'plummet.party.main';
const stored = (value, format = 1) => JSON.stringify({ format, value });
const withMira = () => newDevice({ [PARTY_KEY]: stored({ fallers: [{ id: 'mira', name: 'Mira', hp: 30 }] }) });
const alertsIn = (tab) => tab.alerts.peek().map(({ text }) => text);
const heightIn = (tab) => tab.world.peek().height;

/** The files that are saved from now on. */
function downloads() {
  const files = [];
  const blobs = vi.spyOn(URL, 'createObjectURL');
  const link = {
    click: () => files.push([link.download, blobs.mock.lastCall[0].text()]),
  };
  vi.stubGlobal('document', { createElement: (tag) => tag === 'a' && link });
  return () => Promise.all(files.map((file) => Promise.all(file)));
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

describe('storage', () => {
  test.each([
    ['party', PARTY_KEY, '{"format":1,"val'],
    ['party', PARTY_KEY, stored({ fallers: [] }, 2)],
    ['party', PARTY_KEY, stored({ fallers: [{ id: 'a' }, { name: 'No id' }] })],
    ['party', PARTY_KEY, stored({ fallers: [{ id: 'a', hp: {} }] })],
    ['house rule', 'plummet.house-rule.main', stored({ extends: 'chess' })],
    ['set of rulings', 'plummet.rulings.main', stored('strict')],
    ['setting', 'plummet.setting.main', stored(5)],
  ])('a damaged %s is left as it is, until it is downloaded: %s %s', async (noun, key, text) => {
    const { openTab, localStorage } = newDevice({ [key]: text });
    const [tab, saved] = [await openTab(), downloads()];
    const [alert] = tab.alerts.peek();
    expect([alertsIn(tab), localStorage[key]]).toEqual([[expect.stringContaining(`A saved ${noun} (main)`)], text]);
    tab.dismiss(alert);
    await tab.hear();
    expect(alertsIn(tab)).toEqual([]);
    alert.actions['Download and remove it']();
    expect([await saved(), localStorage[key]]).toEqual([[['plummet-unreadable.txt', text]], undefined]);
  });

  test('a damaged party is put aside before a new one is saved', async () => {
    const { openTab, localStorage, storedParty } = newDevice({ [PARTY_KEY]: 'torn' });
    const tab = await openTab();
    await tab.addCharacters([{ name: 'Odo' }]);
    await tab.addCharacters([{ name: 'Mira' }]);
    const aside = Object.entries(localStorage).filter(([key]) => key.startsWith('plummet.unreadable.'));
    expect([aside.map(([, text]) => text), storedParty().fallers.length]).toEqual([['torn'], 2]);
  });

  test('when it is full, the page says so once and the evening goes on', async () => {
    const { openTab, localStorage } = withMira();
    const tab = await openTab();
    localStorage.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
    await perform(
      tab,
      () => tab.say('Mira takes 5'),
      () => tab.say('Mira takes 3'),
    );
    expect(tab.members.peek()).toMatchObject([{ health: { hp: 22 } }]);
    expect(tab.alerts.peek()).toMatchObject([{ text: expect.stringContaining('not saving'), isFault: true }]);
  });

  test('what another tab removes is gone, with no warning', async () => {
    const { openTab, localStorage } = withMira();
    const tab = await openTab();
    localStorage.removeItem(PARTY_KEY);
    await tab.hear();
    expect([tab.members.peek(), alertsIn(tab)]).toEqual([[], []]);
  });
});

test('a tab remembers 200 steps, of which the last 30 outlast a reload', async () => {
  const tab = await newDevice().openTab();
  tab.change('many steps', () => {
    for (let step = 0; step < 201; step++) tab.nextFall();
  });
  expect(tab.steps.peek()).toHaveLength(200);
  await tab.settled();
  expect((await tab.reload()).steps.peek()).toHaveLength(30);
});

test('a damaged link is refused, and the page still opens', async () => {
  const tab = await newDevice().openTab('#2.torn');
  expect([tab.toast.peek(), heightIn(tab)]).toEqual([
    { text: expect.stringContaining('link'), isFault: true },
    '40 ft',
  ]);
});

test('a link keeps that real dice are being asked for', async () => {
  const tab = await newDevice().openTab();
  const isAskingInLink = async () => (await newDevice().openTab(await tab.linkToAnswer())).fall.peek().isAsking;
  expect(await isAskingInLink()).toBe(false);
  await perform(tab, tab.askForDice);
  expect(await isAskingInLink()).toBe(true);
});

describe('Copy', () => {
  test('puts plain text on the clipboard', async () => {
    const device = newDevice();
    const written = [];
    device.navigator.clipboard = { write: async (items) => written.push(...items) };
    vi.stubGlobal('ClipboardItem', Object);
    const tab = await device.openTab();
    await tab.copy(Promise.resolve('4d6'), 'the dice');
    const blob = await written[0]['text/plain'];
    expect([await blob.text(), blob.type, tab.toast.peek().text]).toEqual(['4d6', 'text/plain', 'Copied the dice.']);
  });

  test('shows the text where there is no clipboard', async () => {
    const tab = await newDevice().openTab();
    await tab.copy('4d6', 'the dice');
    expect(alertsIn(tab)).toEqual([expect.stringMatching(/does not allow copying.*\n4d6$/)]);
  });
});

test('Export names each file for what it holds', async () => {
  const tab = await withMira().openTab();
  await tab.importText('{ format: 1, name: Höhle & Co 2, extends: srd-5.1 }');
  const saved = downloads();
  for (const kind of ['scene', 'party', 'house rule']) tab.exportFile(kind);
  expect(await saved()).toEqual([
    ['scene.yaml', expect.stringContaining('height: 40 ft')],
    ['party.yaml', expect.stringContaining('Mira')],
    ['Höhle-Co-2.yaml', expect.stringContaining('extends: srd-5.1')],
  ]);
});

test('Undo says what it would take back', async () => {
  const tab = await withMira().openTab();
  const deeds = {
    'the change of who falls': () => tab.setFalling('mira', true),
    'the change to the fall': () => tab.changeWorld(['height'], '30'),
    'the change to the sheet': () => tab.changeFact('mira', ['dex'], '12'),
    'the change of rules': () => tab.chooseRules('srd-5.1'),
    'the ruling': () => tab.changeRulings(['metres'], 'exact'),
    'resetting the rulings': tab.resetRulings,
    'the choice': () => tab.takeOption('mira', { intent: 'jump' }),
    'forgetting those facts': () => tab.clearPart('mira'),
    'asking for real dice': tab.askForDice,
    'the last face': () => tab.tapFace(2),
    'clearing the rolls': tab.clearRolls,
    'the last roll': () => tab.giveDice([{ total: 9 }]),
    'the damage': tab.applyDamage,
    'going on to the next fall': tab.nextFall,
    'the healing': () => tab.healCreatures('mira'),
    '"Mira takes 2"': () => tab.say('Mira takes 2'),
    'the line': () => tab.say('Mira falls 20 ft'),
    'the new row': () => tab.addFaller(true),
    'adding to the party': () => tab.addCharacters([{ name: 'Ogre', npc: true }]),
    'clearing the monsters': tab.clearMonsters,
    'the removal': () => tab.removeFaller('mira'),
    'the import': () => tab.importText('{ format: 1, name: Ours, extends: srd-5.1 }'),
    'removing the house rule': tab.removeHouseRule,
    'starting afresh': tab.clearScene,
  };
  await perform(tab, ...Object.values(deeds));
  expect(tab.steps.peek().map(({ text }) => text)).toEqual(Object.keys(deeds));
});
