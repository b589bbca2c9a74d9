import { describe, expect, test } from 'vitest';
import { newDevice, perform, resultOf, rowOf } from './support/tabs.ts';

const MIRA = { id: 'mira', name: 'Mira', hp: 30, dex: 14 };
const ODO = { id: 'odo', name: 'Odo', hp: 12 };

/** A tab that plays by srd-5.1, in which these members fall 40 ft. */
async function withParty(...fallers) {
  const stored = (value) => JSON.stringify({ format: 1, value });
  const device = newDevice({ 'plummet.party.main': stored({ fallers }), 'plummet.setting.rules': stored('srd-5.1') });
  const tab = await device.openTab();
  await perform(tab, () =>
    tab.setFalling(
      fallers.map(({ id }) => id),
      true,
    ),
  );
  return tab;
}

const refusalOf = (tab, line) => tab.say(line).catch(({ message }) => message);

describe('the questions', () => {
  test('are about the faller who is picked', async () => {
    const tab = await withParty(MIRA, ODO);
    tab.pickedId.value = 'odo';
    expect(await resultOf(tab, tab.odds)).toMatchObject({ fallers: [{ name: 'Odo', total: { max: 24 } }] });
  });

  test('the Table has a column for each class of surface only when asked', async () => {
    const tab = await withParty(MIRA);
    const surfacesFor = async (options) => {
      tab.tableOptions.value = { to: '10 ft', ...options };
      return JSON.stringify(await resultOf(tab, tab.gmTable)).match(/\b(stone|mud|water)\b/g) ?? [];
    };
    expect(await surfacesFor({})).toEqual([]);
    expect(new Set(await surfacesFor({ bySurface: true }))).toEqual(new Set(['stone', 'mud', 'water']));
  });

  test("the Table is in the unit of its own heights, or else of the fall's", async () => {
    const tab = await withParty();
    const topFor = (options) => {
      tab.tableOptions.value = options;
      return tab.defaultTableHeights.peek().to;
    };
    expect([{}, { from: '3 m' }, { to: '9 m' }, { step: '3 m' }].map(topFor)).toEqual([
      '200 ft',
      '60 m',
      '60 m',
      '60 m',
    ]);
    tab.changeWorld(['height'], '12 m');
    expect([{}, { to: '50 ft' }].map(topFor)).toEqual(['60 m', '200 ft']);
  });

  test('Compare has the house rule in use beside the seven games', async () => {
    const tab = await withParty();
    await tab.importText('{ format: 1, name: Ours, extends: srd-5.1 }');
    const { variants } = await resultOf(tab, tab.comparison);
    expect([variants.length, variants[0].rules]).toEqual([8, 'Ours']);
  });

  test('the safe height keeps its condition only in games that have it', async () => {
    const tab = await withParty();
    tab.chooseRules('dice-pool');
    tab.safeOptions.value = { chance: '5%', condition: 'stunned' };
    tab.chooseRules('srd-5.2');
    expect(tab.safeOptions.peek()).toEqual({ chance: '5%' });
    tab.safeOptions.value = { condition: 'dead' };
    tab.chooseRules('pf2');
    expect(tab.safeOptions.peek()).toEqual({ condition: 'dead' });
  });

  test('one that names nobody is about the fall that is set up, and outlasts a change to it', async () => {
    const tab = await withParty(MIRA);
    await perform(
      tab,
      () => tab.changeWorld(['onto'], 'mud'),
      () => tab.say('should I jump?'),
      () => tab.changeWorld(['height'], '50'),
    );
    expect([tab.world.peek().onto, tab.asked.peek()]).toEqual(['mud', { question: 'advise' }]);
  });
});

test('a line that cannot be done says why', async () => {
  const tab = await withParty(MIRA);
  expect(await refusalOf(tab, 'apply')).toMatch(/^There is nothing to apply until the fall is rolled/);
  expect(await refusalOf(tab, 'I rolled 1 2')).toMatch(/Give all 4 faces, or their total\.$/);
  await tab.say('roll');
  expect(await refusalOf(tab, 'roll')).toBe('This fall is rolled already.');
  await tab.say('Mira falls 5 ft');
  expect(await refusalOf(tab, 'roll')).toBe('This fall needs no roll.');
  expect(await refusalOf(tab, 'apply')).toMatch(/^There is nothing to apply, .* in the party\.$/);
  await tab.say('a guard with 11 hp falls 10 ft, I rolled 4');
  expect(await refusalOf(tab, 'apply')).toMatch(/Press "Add to the monsters" first\.$/);
});

test('a fall takes a new id with its first dice, and asks for more only until it is rolled', async () => {
  const tab = await withParty(MIRA, ODO);
  const falls = [tab.fall.peek()];
  for (const total of [10, 11]) falls.push((await perform(tab, () => tab.giveDice([{ total }]))).fall);
  expect(falls.map(({ id, isAsking }) => [id === falls[2].id, isAsking])).toEqual([
    [false, undefined],
    [true, true],
    [true, false],
  ]);
});

describe('an imported scene', () => {
  test('gives a member its facts for this fall, but not its hit points', async () => {
    const tab = await withParty(MIRA);
    await tab.importText('{ height: 20, fallers: [{ name: Mira, hp: 9, dex: 14, con: 8 }] }');
    expect(tab.partInFall('mira')).toEqual({ con: 8 });
    expect(tab.toast.peek().text).toContain("in place of the file's: Mira has 30 of 30 hp.");
  });

  test('gives a row to a stranger who is landed on, and joins a helper to its own', async () => {
    const tab = await withParty();
    const sly = { name: 'Sly', landsOn: { name: 'Ogre', hp: 50 }, allies: [{ name: 'Brann' }] };
    await tab.importText(
      JSON.stringify({ rules: 'srd-5.1', height: 20, fallers: [sly], bystanders: [{ name: 'Brann' }] }),
    );
    const idOf = (name) => ({ id: rowOf(tab, name).id });
    expect(tab.setup.peek().parts[idOf('Sly').id]).toEqual({ landsOn: idOf('Ogre'), allies: [idOf('Brann')] });
  });
});

test.each([
  ['[{ name: Odo, mood: glad }, { age: 30 }]', 'Unknown key "mood"'],
  ['[{ name: Odo, mood: glad, age: 30 }]', 'is no Plummet'],
  ['{ height: 10, colour: red, width: 4 }', 'is no Plummet'],
  ['[{ name: Odo, hp: 5 }]', 'Added Odo'],
  ['{ format: 1, name: Ours, rulings: { metres: exact } }', 'Saved the house rule Ours'],
  ['{ format: 1, name: Ours, materials: { moss: soft } }', 'Saved the house rule Ours'],
  ['{ height: 10, rules: "rules/ours.yml " }', 'This file uses the house rule in'],
  ['{ height: 10, rules: ours.json }', 'This file uses the house rule in'],
])('the import of %s says "%s"', async (text, words) => {
  const tab = await newDevice().openTab();
  const said = await tab.importText(text).then(
    () => tab.toast.peek().text,
    ({ message }) => message,
  );
  expect(said).toContain(words);
});

test('an export has numbers as numbers, and nothing empty', async () => {
  const tab = await withParty({ ...MIRA, hp: '30', con: '', features: [], acrobatics: '-10' });
  expect(tab.exportText('party')).not.toMatch(/["']|con|features/);
});

test('the address follows each change to the fall', async () => {
  const tab = await newDevice().openTab();
  for (const height of ['70', '80']) {
    await perform(tab, () => tab.changeWorld(['height'], height));
    const link = await tab.linkToAnswer();
    while (tab.location.href !== link) await tab.settled();
  }
  expect((await newDevice().openTab(tab.location.href)).world.peek().height).toBe(80);
});

test('Undo says what it has given back', async () => {
  const tab = await withParty(MIRA);
  await perform(tab, () => tab.say('Mira takes 5'), tab.undo);
  expect(tab.toast.peek().text).toContain('Mira now has 30 of 30 hp.');
});

test("a member's own spell goes on the sheet", async () => {
  const tab = await withParty(MIRA);
  tab.changeFact('mira', ['spell', 'effect'], 'featherFall');
  expect([tab.sheetOf('mira').spell, tab.partInFall('mira')]).toEqual([{ effect: 'featherFall' }, {}]);
});

test('a ruling can be changed in a scene that came with its own', async () => {
  const tab = await withParty();
  await tab.importText('{ rules: srd-5.1, height: 10, rulings: { metres: exact } }');
  tab.changeRulings(['metres'], 'game');
  expect(tab.game.peek().rulings).toEqual({ metres: 'game' });
});

test("a line that names no game does not make a scene's game the one that the next visit starts with", async () => {
  const tab = await withParty();
  await tab.importText('{ rules: pf2, height: 10 }');
  await tab.say('20 ft');
  expect([tab.game.peek().rules, tab.settings.records.peek().get('rules')]).toEqual(['pf2', 'srd-5.1']);
});
