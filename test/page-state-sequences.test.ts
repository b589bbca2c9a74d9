import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { encodeLink } from '../src/files/link.ts';
import { isHealthKey, PlummetError, partyCreatures, roll } from '../src/index.ts';
import { seeded } from './support/scenes.ts';
import { newDevice, typeInto } from './support/tabs.ts';

const HEROES = [
  { name: 'Mira', hp: 30, dex: 14, spell: { effect: 'featherFall', casterLevel: 3 }, cast: false },
  { name: 'Brann', hp: 44, athletics: 8, reflex: 5 },
  { name: 'Odo', hp: 22, con: 12 },
];
const MONSTERS = ['Goblin', 'Ogre'].map((name, index) => ({ name, hp: 18 + 40 * index, npc: true }));
const NAMES = ['Mira', 'Brann', 'Odo', 'Thora', 'Sly'];
const THEIR_SCENE = {
  rules: 'srd-5.1',
  height: 30,
  fallers: [{ name: 'Mira', hp: 99, landsOn: { name: 'Brann' } }],
  bystanders: [{ name: 'Brann', hp: 98 }],
};
const LINES = [
  (one) => `${one} jumps 20 ft`,
  (one) => `${one} falls 200 ft, feather fall`,
  (one, other) => `${one} falls 40 ft, ${other} grabs`,
  (one, other) => `${one} falls 30 ft and lands on ${other}`,
  (one, other) => `${one} falls 90 ft, ${other} casts feather fall`,
  () => 'everyone falls 30 ft',
  () => 'the party falls 20 ft',
  () => '30 ft onto stone',
  () => 'two orcs with 15 hp fall 20 ft',
];

const at = (list, n) => list[n % list.length];
const facts = (sheet, keep) => Object.fromEntries(Object.entries(sheet).filter(([key]) => keep(key)));

/** The stored party as a person with a pencil would list it. Reinforcements make a lone goblin the first of several. */
function listOf({ fallers }) {
  const entries = partyCreatures(fallers).map(({ member, number = 1, faller, health }) => {
    const sheet = { ...facts(faller, (key) => !isHealthKey(key) && key !== 'count'), name: fallers[member].name };
    return [`${fallers[member].id} ${number}`, { sheet, health }];
  });
  return Object.fromEntries(entries);
}

const keyOf = ({ memberId, number = 1 }) => `${memberId} ${number}`;
const hpIn = (list, row) => list[keyOf(row)].health.hp;

/**
 * Each takes the tab, two small numbers that vary it, and the table. One that may change the party returns what it
 * may change: `health` and `sheets` list creatures, and `joins` and `leaves` say whether any may come or go.
 */
const ACTIONS = {
  height: (tab, n) => tab.changeWorld(['height'], at(['20', '40 ft', '60', '30', '4x'], n)),
  intent: (tab, n) => tab.changeWorld(['intent'], n % 2 ? 'jump' : undefined),
  rules: (tab, n) => tab.chooseRules(at(['dice-pool', 'pf2', 'srd-5.1', 'half-distance', 'srd-3.5'], n)),
  ruling: (tab, n) => tab.changeRulings(['metres'], n % 2 ? 'exact' : undefined),
  handhold: (tab, n) => tab.changeWorld(['onTheWay'], n % 3 ? [{ kind: 'handhold', after: 5 * (n % 3) }] : undefined),
  tick: (tab, _, m, { row }) => row && tab.setFalling(row.id, m % 3 > 0),
  option: (tab, n) => tab.takeOption(tab.rows.peek()[0].id, { intent: n % 2 ? 'jump' : 'fall' }),
  helper(tab, _, m, { row }) {
    const [{ id }] = tab.rows.peek();
    if (!row || row.id === id) return;
    tab.changeFact(
      id,
      at(
        [
          ['allies', 0, 'name'],
          ['landsOn', 'name'],
          ['spell', 'by'],
        ],
        m,
      ),
      row.name,
    );
    if (m % 3 === 2) tab.changeFact(id, ['spell', 'effect'], 'featherFall');
  },
  ask: (tab) => tab.askForDice(),
  face: (tab) => tab.tapFace(2).then(() => undefined),
  rollAll: (tab) => tab.giveDice().then(() => undefined),
  clear: (tab) => tab.clearRolls(),
  next: (tab) => tab.nextFall(),
  afresh: (tab) => tab.clearScene(),
  importScene: (tab) => tab.importText(JSON.stringify(THEIR_SCENE)).then(() => undefined),
  theirLink: async (tab) => tab.openLink(await tab.readLink(await encodeLink({ scene: THEIR_SCENE }))),

  async line(tab, n, m, { device }) {
    const heroes = tab.members.peek().filter(({ isMonster }) => !isMonster);
    const text = at(LINES, n)(at(heroes, m)?.name ?? 'Sly', at(heroes, m + 1)?.name ?? 'Thora');
    const ticked = tab.rows.peek().flatMap(({ id, isStranger }) => (isStranger ? [] : id));
    if (!(await tab.say(text).catch(unlessFault)) || n % 2 || tab.setup.peek().byHand.length > 0) return;
    // A tab that has seen nothing before makes the same of it.
    const fresh = await device.openTab();
    fresh.changeWorld(['rules'], tab.game.peek().rules);
    fresh.setFalling(ticked, true);
    await fresh.say(text);
    expect(withoutIds(tab)).toEqual(withoutIds(fresh));
  },

  async apply(tab, _n, _m, { device, before, counts }) {
    const known = device.storedParty().log?.at(-1)?.id;
    await Promise.all([tab.applyDamage(), tab.applyDamage()]);
    const { scene, result, isApplied } = await tab.settled();
    const { log = [] } = device.storedParty();
    if (log.at(-1)?.id === known) return undefined;
    expect([isApplied, log.at(-2)?.id]).toEqual([true, known]);
    counts.falls++;
    // The library rolls the same dice again, for the hit points that the pencil has.
    const memberWith = (id) => tab.members.peek().find((row) => row.id === id);
    const asListed = (list = []) =>
      list.map((each) => (memberWith(each.id) ? { ...each, ...before[keyOf(memberWith(each.id))].health } : each));
    const again = { ...scene, fallers: asListed(scene.fallers), bystanders: asListed(scene.bystanders) };
    const ended = roll(again, { dice: result.roll.dice }).fallers.flatMap((each) => [each, each.landedOn ?? []].flat());
    const hurt = ended.filter(({ id }) => memberWith(id));
    for (const { id } of hurt) expect(memberWith(id).health.hp).toBe(hurt.findLast((each) => each.id === id).hpLeft);
    return { health: hurt.map(({ id }) => memberWith(id)) };
  },

  async rollAndApply(tab, ...rest) {
    await tab.giveDice();
    await tab.settled();
    return ACTIONS.apply(tab, ...rest);
  },

  async takes(tab, _, m, { member, before, device }) {
    if (!(hpIn(before, member) > m + 1) || member.health.dead) return undefined;
    await tab.say(`${member.name} takes ${m + 1}`);
    expect(hpIn(listOf(device.storedParty()), member)).toBe(hpIn(before, member) - m - 1);
    return { health: [member] };
  },

  async heal(tab, _, m, { member, before, device }) {
    const { hp, maxHp, dead } = before[keyOf(member)].health;
    if (hp === undefined || hp < 0 || dead) return undefined;
    await tab.healCreatures(member.id, m + 1);
    expect(hpIn(listOf(device.storedParty()), member)).toBe(Math.min(maxHp, hp + m + 1));
    return { health: [member] };
  },

  type(tab, _, m, { member, device }) {
    // A slip on the way, far above the maximum, must leave no trace.
    typeInto(tab, member.id, 'hp', '999', String(10 + m));
    const { hp, maxHp } = listOf(device.storedParty())[keyOf(member)].health;
    expect([hp, maxHp < 99]).toEqual([10 + m, true]);
    return { health: [member] };
  },

  rename(tab, _, m, { member }) {
    if (member.isMonster) return undefined;
    typeInto(tab, member.memberId, 'name', 'X', at(NAMES, m));
    return { names: [member] };
  },

  newRow(tab, n, m) {
    tab.addFaller(false);
    const { id } = tab.rows.peek().at(-1);
    typeInto(tab, id, 'hp', '2', '25');
    if (n % 3) typeInto(tab, id, 'name', 'X', at(NAMES, m));
    return { joins: true };
  },

  async paste(tab, n, m, { before, device }) {
    const sheet = { ...at(MONSTERS, n), count: 1 + (m % 3) };
    await tab.addCharacters([sheet]);
    const come = Object.entries(listOf(device.storedParty())).filter(([key]) => !before[key]);
    expect(come.map(([, { health }]) => health.hp)).toEqual(Array(sheet.count).fill(sheet.hp));
    return { joins: true };
  },

  addStrangers: (tab) => tab.addStrangers(tab.shown.peek()).then(() => ({ joins: true })),
  clearMonsters: (tab) => tab.clearMonsters().then(() => ({ leaves: ({ sheet }) => sheet.npc })),
  remove: (tab, _n, _m, { member }) =>
    tab.removeFaller(member.memberId).then(() => ({ leaves: ({ sheet }) => member.name.startsWith(sheet.name) })),

  async importParty(tab) {
    const renewed = tab.members.peek().filter(({ name }) => HEROES.some((hero) => hero.name === name));
    await tab.importText(JSON.stringify(HEROES));
    return { joins: true, sheets: renewed, health: renewed };
  },

  async importOwnExports(tab) {
    if (!tab.shown.peek().result || tab.scene.peek().height === '4x' || tab.members.peek().length === 0) return;
    const texts = ['party', 'scene'].map(tab.exportText);
    const elsewhere = await newDevice().openTab();
    await elsewhere.importText(...texts);
    const listIn = (from) => from.rows.peek().map(({ name, health, isStranger }) => [name, health, isStranger]);
    expect(Object.values(listOf(elsewhere.party.peek()))).toEqual(Object.values(listOf(tab.party.peek())));
    // In a file, a name is the member who has it.
    const hasNamesake = new Set(tab.creatureNames.peek()).size < tab.creatures.peek().filter(({ name }) => name).length;
    if (!hasNamesake) expect(listIn(elsewhere)).toEqual(listIn(tab));
  },

  undo: (tab) => tab.undo(),
  undoInLog: (tab) => tab.log.peek().length > 0 && tab.undo(tab.log.peek().at(-1).id),

  async reload(tab, _n, _m, { tabs }) {
    const before = await tab.hear();
    const reloaded = await tab.reload();
    tabs[tabs.indexOf(tab)] = reloaded;
    expect(reloaded.shown.peek().result?.roll).toEqual(before.result?.roll);
  },

  async shareWithOtherTab(tab, _n, _m, { tabs, device }) {
    tabs[1 - tabs.indexOf(tab)] = await device.openTab(await tab.linkToAnswer());
  },
};

const NEED_A_MEMBER = ['takes', 'heal', 'type', 'rename', 'remove'];
/** These are often done before the tab has heard of what the other did. */
const MAY_BE_STALE = ['apply', 'rollAndApply', 'undo', 'undoInLog', 'height', 'clearMonsters', 'paste'];
const MAY_BRING_DICE = ['rollAll', 'rollAndApply', 'face', 'undo', 'undoInLog'];
const OFTEN = ['tick', 'line', 'line', 'helper', 'rollAndApply', 'rollAndApply', 'rollAndApply', 'undo', 'undo'];

/** Strangers have other ids in each tab. */
function withoutIds(tab) {
  const named = (key, value) => (key === 'id' || key === 'by' ? tab.rowsWith(value)[0]?.name : value);
  return JSON.stringify(tab.scene.peek(), named);
}

function unlessFault(error) {
  if (!(error instanceof PlummetError)) throw error;
}

function expectOnlyChanged(before, after, { health = [], sheets = [], names = [], joins, leaves } = {}) {
  const isAmong = (rows, key) => rows.some((row) => keyOf(row) === key);
  for (const [key, was] of Object.entries(before)) {
    expect(key in after).toBe(!leaves?.(was));
    const now = after[key] ?? was;
    if (!isAmong(health, key)) expect(now.health).toEqual(was.health);
    if (!isAmong(sheets, key))
      expect(now.sheet).toEqual({ ...was.sheet, ...(isAmong(names, key) && { name: now.sheet.name }) });
  }
  if (!joins) expect(Object.keys(after).filter((key) => !before[key])).toEqual([]);
}

/** Every member of the scene has the pencil's hit points, and nobody is in it twice. */
function expectTrue(tab, list) {
  const { fallers, bystanders = [] } = tab.scene.peek();
  const inScene = [...fallers, ...bystanders];
  expect(new Set(inScene.map(({ id }) => id)).size).toBe(inScene.length);
  for (const row of tab.members.peek()) {
    const entry = inScene.find(({ id }) => id === row.id) ?? row.faller;
    expect(partyCreatures([entry])[0].health).toEqual(list[keyOf(row)].health);
  }
  expect(tab.toast.peek()?.text ?? '').not.toContain('Something went wrong');
}

test('whatever is done in two tabs, every creature is what the log says, and only an edit changes a sheet', async () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(ACTIONS), ...OFTEN, ...OFTEN),
    fc.nat(89),
    fc.nat(11),
    fc.nat(9),
  );
  // The page draws its own seeds.
  let draws = 0;
  vi.spyOn(Math, 'random').mockImplementation(() => (++draws * 0.618_033_988_7) % 1);
  const counts = { falls: 0, undone: 0 };
  const law = async (steps) => {
    const device = newDevice();
    const first = await device.openTab();
    await first.importText(JSON.stringify(HEROES));
    const tabs = [await device.openTab(), await device.openTab()];
    const latest = () => device.storedParty().log?.at(-1)?.id;
    /** The party as it was when each entry was made. */
    const pencil = new Map([
      [undefined, {}],
      [latest(), listOf(device.storedParty())],
    ]);
    for (const [name, n, m, where] of steps) {
      const tab = tabs[where < 7 ? 0 : 1];
      if (!MAY_BE_STALE.includes(name)) await tab.hear();
      const [row, member] = [tab.creatures, tab.members].map((list) => at(list.peek(), n));
      if (!member && NEED_A_MEMBER.includes(name)) continue;
      const rollsIn = () => Object.values(tab.fall.peek().rolls).flat().length;
      const [entry, before, rollsBefore] = [latest(), listOf(device.storedParty()), rollsIn()];
      const allowed = await ACTIONS[name](tab, n, m, { device, tabs, before, row, member, counts });
      await tab.settled();
      if (!MAY_BRING_DICE.includes(name) && name !== 'height') expect(rollsIn()).toBeLessThanOrEqual(rollsBefore);

      const after = listOf(device.storedParty());
      if (name.startsWith('undo')) counts.undone += latest() === entry ? 0 : 1;
      else expectOnlyChanged(before, after, allowed || undefined);
      if (!name.startsWith('undo') && latest() !== entry) pencil.set(latest(), after);
      expect(after).toEqual(pencil.get(latest()));
      const names = device.storedParty().fallers.map((each) => each.name);
      expect(new Set(names).size).toBe(names.length);
      for (const each of m % 2 ? tabs : tabs.filter((each) => each === tab)) {
        await each.hear();
        expectTrue(each, after);
      }
    }
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 30, maxLength: 60, size: 'max' }), law), {
    ...seeded(16),
    endOnFailure: true,
  });
  expect(counts.falls).toBeGreaterThan(30);
  expect(counts.undone).toBeGreaterThan(15);
});
