import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { advise } from '../src/index.ts';
import { linesOf, newDevice, perform, resultOf, rowOf, typeInto } from './support/tabs.ts';

const MIRA = { name: 'Mira', hp: 30 };
const BRANN = { name: 'Brann', hp: 40, athletics: 8, reflex: 9 };
const GOBLIN = { name: 'Goblin', hp: 20, npc: true };

/** A tab whose party is these members, of whom the first few fall 40 ft. */
async function withParty(fallers = [MIRA], rules = 'srd-5.1', falling = fallers.length) {
  const device = newDevice();
  const tab = await device.openTab();
  await tab.importText(JSON.stringify({ rules, fallers }));
  const ids = tab.party.peek().fallers.map(({ id }) => id);
  await perform(tab, () => tab.setFalling(ids.slice(0, falling), true));
  const hitPoints = () => device.storedParty().fallers.map(({ hp }) => Number(hp));
  return { device, tab, hitPoints, ids };
}

const rollTotals = (tab, ...totals) => perform(tab, ...totals.map((total) => () => tab.giveDice([{ total }])));
const fallFor = async (tab, ...totals) => (await rollTotals(tab, ...totals)) && perform(tab, tab.applyDamage);
const undo = (tab, times = 1) => perform(tab, ...Array(times).fill(tab.undo));
const undoInLog = (tab) => perform(tab, () => tab.undo(tab.log.peek().at(-1).id));
const say = (tab, ...lines) => perform(tab, ...lines.map((line) => () => tab.say(line)));
const fallingIn = (tab) => tab.rows.peek().map(({ name }) => name);
const healthIn = (tab) => tab.creatures.peek().map(({ name, health }) => `${name} ${health.hp}/${health.maxHp}`);

function stageOf(tab) {
  const { isApplied, result } = tab.shown.peek();
  if (isApplied) return 'applied';
  return result.roll.next ? `asks for ${result.roll.next.count}d${result.roll.next.sides}` : 'rolled';
}

describe('an applied fall is closed', () => {
  test('its roll changes only after the damage is undone', async () => {
    const { tab, hitPoints } = await withParty();
    await fallFor(tab, 20);
    await perform(tab, tab.askForDice, tab.clearRolls, tab.applyDamage);
    expect([stageOf(tab), hitPoints()]).toEqual(['applied', [10]]);
    await undo(tab);
    expect([stageOf(tab), hitPoints(), tab.toast.peek()]).toEqual(['rolled', [30], undefined]);
    await undo(tab);
    await fallFor(tab, 12);
    expect([linesOf(tab), hitPoints()]).toEqual([[expect.stringContaining('18 of 30')], [18]]);
  });

  test.each([
    ['the ruleset', (tab) => tab.chooseRules('srd-5.2')],
    ['a ruling', (tab) => tab.changeRulings(['metres'], 'exact')],
    ['the height', (tab) => tab.changeWorld(['height'], '45')],
    ['a name', (tab) => typeInto(tab, rowOf(tab, 'Mira').id, 'name', 'Mirabel')],
    ['nothing but Next fall', (tab) => tab.nextFall()],
  ])('a change of %s sets up the next one, unrolled, from the party as it is', async (_, change) => {
    const { tab, hitPoints } = await withParty();
    await fallFor(tab, 20);
    expect(tab.scene.peek().fallers).toMatchObject([{ hp: 10, maxHp: 30 }]);
    await perform(tab, () => change(tab));
    expect(stageOf(tab)).toBe('asks for 4d6');
    await fallFor(tab, 4);
    expect(hitPoints()).toEqual([6]);
  });

  test('one with no dice can be run again', async () => {
    const { tab, hitPoints } = await withParty([{ name: 'Mira', hp: 50 }], 'pf2');
    await perform(tab, tab.applyDamage, tab.applyDamage);
    expect(hitPoints()).toEqual([30]);
    await perform(tab, tab.nextFall, tab.applyDamage);
    expect(hitPoints()).toEqual([10]);
  });
});

describe('Apply takes off only the damage that was on the screen', () => {
  test.each([
    ['another tab makes the faller resistant', (_, other, [id]) => other.changeFact(id, ['resistant'], true)],
    ['another tab makes the creature below resistant', (_, other, [, id]) => other.changeFact(id, ['resistant'], true)],
    ['another tab spoils the sheet', (_, other, [id]) => other.changeFact(id, ['dex'], 'high')],
    ['the height changes, so that more dice are needed', (tab) => tab.changeWorld(['height'], '90')],
    ['another creature is landed on', (tab, _, [id]) => tab.changeFact(id, ['landsOn', 'name'], 'Twin')],
  ])('nothing is applied if %s', async (_, change) => {
    const { device, tab, hitPoints, ids } = await withParty([MIRA, BRANN, { ...BRANN, name: 'Twin' }], 'srd-5.1', 1);
    await perform(tab, () => tab.changeFact(ids[0], ['landsOn'], { name: 'Brann' }));
    const seen = await perform(tab, () => tab.giveDice([1, { total: 14 }]));
    change(tab, await device.openTab(), ids);
    await perform(tab, () => tab.applyDamage(seen));
    expect([hitPoints(), tab.toast.peek().text]).toEqual([
      [30, 40, 40],
      expect.stringContaining('nothing was applied'),
    ]);
  });

  test('the same damage comes off hit points that another tab has changed', async () => {
    const { device, tab, hitPoints } = await withParty();
    await rollTotals(tab, 12);
    await (await device.openTab()).say('Mira takes 5');
    await perform(tab, tab.applyDamage);
    expect([hitPoints(), linesOf(tab)]).toEqual([[13], [expect.stringContaining('13 of 30')]]);
  });
});

describe('two tabs', () => {
  test('apply one roll once', async () => {
    const { device, tab, hitPoints } = await withParty();
    await rollTotals(tab, 20);
    const other = await device.openTab(await tab.linkToAnswer());
    await Promise.all([tab.applyDamage(), other.applyDamage()]);
    await other.settled();
    expect([hitPoints(), stageOf(other)]).toEqual([[10], 'asks for 4d6']);
    expect(other.toast.peek().text).toContain('applied already');
  });

  test('apply two rolls both, though neither has heard of the other', async () => {
    const { device, tab, hitPoints } = await withParty();
    const other = await device.openTab(await tab.linkToAnswer());
    await Promise.all([rollTotals(tab, 12), rollTotals(other, 5)]);
    await Promise.all([tab.applyDamage(), other.applyDamage()]);
    expect(hitPoints()).toEqual([13]);
  });

  test('undo only the entry that is still the latest', async () => {
    const { device, tab, hitPoints } = await withParty();
    await fallFor(tab, 20);
    await (await device.openTab()).healCreatures('the party', '5');
    await undo(tab);
    expect([hitPoints(), tab.toast.peek().text]).toEqual([[15], expect.stringContaining('Undo that first')]);
  });

  test('typing on after the other has wounded someone loses neither change', async () => {
    const { device, tab, ids } = await withParty([MIRA, BRANN]);
    tab.changeFact(ids[0], ['hp'], '2');
    await (await device.openTab()).say('Brann takes 5');
    tab.changeFact(ids[0], ['hp'], '25');
    expect(healthIn(tab)).toEqual(['Mira 25/30', 'Brann 35/40']);
    await undo(tab);
    await undoInLog(tab);
    await undo(tab);
    expect(healthIn(tab)).toEqual(['Mira 30/30', 'Brann 40/40']);
  });

  test('share a ruling, unless one shows a link that has its own', async () => {
    const { device, tab } = await withParty([MIRA], 'dice-pool');
    const sender = await newDevice().openTab();
    sender.changeRulings(['partStep'], 'up');
    const [plain, linked] = [await device.openTab(), await device.openTab(await sender.linkToAnswer())];
    tab.changeRulings(['metres'], 'exact');
    const rulingsIn = async (each) => (await each.hear()).scene.rulings;
    expect([await rulingsIn(plain), await rulingsIn(linked)]).toEqual([{ metres: 'exact' }, { partStep: 'up' }]);
  });
});

describe('a link', () => {
  test('to an applied fall shows it applied, and its faller is still the member', async () => {
    const { device, tab } = await withParty();
    await fallFor(tab, 20);
    const link = await tab.linkToAnswer();
    const [here, elsewhere] = [await device.openTab(link), await newDevice().openTab(link)];
    expect([stageOf(here), here.creatures.peek().length, linesOf(here)]).toEqual(['applied', 1, linesOf(tab)]);
    expect([stageOf(elsewhere), linesOf(elsewhere)]).toEqual(['rolled', linesOf(tab)]);
  });

  test("has strangers, who are never taken for one's own members of the same names", async () => {
    const sender = (await withParty([{ name: 'Mira', hp: 99 }])).tab;
    await perform(sender, () => sender.changeFact(rowOf(sender, 'Mira').id, ['landsOn'], { name: 'Brann' }));
    await perform(sender, () => sender.giveDice([1, { total: 14 }]));
    const { device, hitPoints } = await withParty([MIRA, BRANN]);
    const tab = await device.openTab(await sender.linkToAnswer());
    expect([linesOf(tab), tab.canApply(tab.shown.peek())]).toEqual([linesOf(sender), false]);
    await perform(tab, () => tab.addStrangers(tab.shown.peek()));
    expect(tab.toast.peek().text).toContain('There is a Mira in the party already');
    await say(tab, 'Mira falls 20 ft');
    await fallFor(tab, 5);
    expect([hitPoints(), healthIn(tab)]).toEqual([
      [25, 40],
      ['Mira 25/30', 'Brann 40/40'],
    ]);
  });

  test('from another device with the same party is about the members, helpers included', async () => {
    const [sender, receiver] = [await withParty([MIRA, BRANN]), await withParty([MIRA, BRANN])];
    await say(sender.tab, 'Mira falls 40 ft and lands on Brann');
    const tab = await receiver.device.openTab(await sender.tab.linkToAnswer());
    await perform(tab, () => tab.giveDice([1, { total: 14 }]), tab.applyDamage);
    expect(receiver.hitPoints()).toEqual([23, 33]);
  });
});

describe('rolls', () => {
  const tap = (tab, ...faces) => perform(tab, () => Promise.all(faces.map((face) => tab.tapFace(face))));
  const facesOf = (tab) => tab.shown.peek().result.roll.fallers.flatMap(({ rolls }) => rolls.map(({ faces }) => faces));

  test('none is made unasked, and none is kept for a later fall', async () => {
    const { tab } = await withParty();
    await perform(tab, tab.giveDice, () => tab.changeWorld(['height'], '60'));
    expect(stageOf(tab)).toBe('asks for 6d6');
    await perform(tab, tab.giveDice, () => tab.changeWorld(['height'], '40'));
    expect(stageOf(tab)).toBe('asks for 4d6');
  });

  test('quick taps all count, equal or not, and go on to the next roll', async () => {
    const { tab } = await withParty([MIRA, BRANN]);
    await tap(tab, 3, 3, 3, 1, 5, 5);
    expect([facesOf(tab), tab.tapped.peek()]).toEqual([[[3, 3, 3, 1]], [5, 5]]);
  });

  test('undo takes back one face at a time, also across two rolls', async () => {
    const { tab } = await withParty([MIRA, BRANN]);
    await tap(tab, 1, 2, 3, 4, 5);
    await undo(tab);
    expect([facesOf(tab), tab.tapped.peek()]).toEqual([[[1, 2, 3, 4]], []]);
    await undo(tab);
    expect([facesOf(tab), tab.tapped.peek()]).toEqual([[], [1, 2, 3]]);
  });

  test.each([
    ['giveDice', 2],
    ['rollThisOne', 1],
  ])('%s keeps the faces that were tapped', async (action, rolls) => {
    const { tab } = await withParty([MIRA, BRANN]);
    await tap(tab, 6, 6, 6);
    await perform(tab, tab[action]);
    expect([facesOf(tab)[0].slice(0, 3), facesOf(tab).length]).toEqual([[6, 6, 6], rolls]);
  });

  test('faces that were tapped for other dice are not used', async () => {
    const { tab } = await withParty();
    await tap(tab, 6, 6, 6);
    await perform(tab, () => tab.changeWorld(['height'], '20'));
    expect(tab.tapped.peek()).toEqual([]);
  });

  test('they outlast a reload in the middle of a correction', async () => {
    const { tab } = await withParty();
    await rollTotals(tab, 20);
    await perform(tab, () => tab.changeWorld(['height'], '4x'));
    const reloaded = await tab.reload();
    await perform(reloaded, () => reloaded.changeWorld(['height'], '45'));
    expect(linesOf(reloaded)[0]).toContain('10 of 30');
  });

  test('a roll follows its handhold when that is moved, and is not used for another', async () => {
    const { tab } = await withParty([MIRA], 'half-distance');
    const setHolds = (keys, value) => perform(tab, () => tab.changeWorld(['onTheWay', ...keys], value));
    await setHolds([0], { kind: 'handhold', after: 10 });
    await perform(tab, () => tab.giveDice([20]));
    await setHolds([0, 'after'], 15);
    expect(linesOf(tab)[0]).toContain('handhold after 15 ft');
    await setHolds([0], undefined);
    await setHolds([0], { kind: 'handhold', after: 15 });
    expect(stageOf(tab)).toBe('asks for 1d20');
  });
});

describe('undo', () => {
  test('goes back through falls, lines and changes in order, also after a reload', async () => {
    const { tab: first, hitPoints } = await withParty();
    await fallFor(first, 20);
    await say(first, 'Mira falls 10 ft');
    await perform(first, first.giveDice, first.clearRolls, first.clearScene);
    const tab = await first.reload();
    const seen = [];
    for (let step = 0; step < 6; step++) seen.push([(await undo(tab)).scene.height, stageOf(tab), ...hitPoints()]);
    expect(seen).toEqual([
      ['10 ft', 'asks for 1d6', 10],
      ['10 ft', 'rolled', 10],
      ['10 ft', 'asks for 1d6', 10],
      ['40 ft', 'applied', 10],
      ['40 ft', 'rolled', 30],
      ['40 ft', 'asks for 4d6', 30],
    ]);
  });

  test('takes back all that was typed into a field, but each item that was added', async () => {
    const { tab } = await withParty();
    for (const text of ['1', '12', '120']) tab.changeWorld(['height'], text);
    for (const value of [{ kind: 'ledge', after: 10 }, undefined]) tab.changeWorld(['onTheWay', 0], value);
    expect((await undo(tab)).scene.onTheWay).toHaveLength(1);
    expect((await undo(tab, 2)).scene.height).toBe('40 ft');
  });

  test('in the log leaves what has been set up since', async () => {
    const { tab, hitPoints } = await withParty();
    await fallFor(tab, 20);
    await perform(tab, () => tab.changeWorld(['height'], '90'));
    expect([(await undoInLog(tab)).scene.height, hitPoints()]).toEqual(['90', [30]]);
    await undo(tab);
    expect([stageOf(tab), linesOf(tab)]).toEqual(['rolled', [expect.stringContaining('10 of 30')]]);
  });

  test('in the log takes its step out of the history', async () => {
    const { tab } = await withParty();
    await say(tab, 'Mira takes 5');
    tab.changeWorld(['height'], '90');
    await undoInLog(tab);
    await undo(tab);
    expect(tab.lastStep.peek().text).toBe('the change of who falls');
  });

  test('has no step for what changed nothing', async () => {
    const { tab } = await withParty();
    const last = tab.lastStep.peek();
    await tab.clearMonsters();
    expect([tab.lastStep.peek(), tab.toast.peek().actions]).toEqual([last, undefined]);
  });

  test('treats each ruling as a field of its own', async () => {
    const { tab } = await withParty([MIRA], 'dice-pool');
    for (const value of ['up', 'nearest']) tab.changeRulings(['partStep'], value);
    tab.changeRulings(['metres'], 'exact');
    expect([(await undo(tab)).scene.rulings, (await undo(tab)).scene.rulings]).toEqual([{ partStep: 'nearest' }, {}]);
  });

  test('in a new tab goes back through the log, and then says that there is nothing', async () => {
    const { device, tab, hitPoints } = await withParty();
    await fallFor(tab, 6);
    await tab.healCreatures(rowOf(tab, 'Mira').id, '20');
    const later = await device.openTab();
    const seen = [hitPoints()];
    for (const _ of [1, 2, 3, 4]) seen.push((await say(later, 'undo')) && hitPoints());
    expect([seen, later.toast.peek().text]).toEqual([[[30], [24], [30], [], []], 'There is nothing to undo.']);
  });

  test('brings back rulings and a house rule', async () => {
    const { device, tab } = await withParty();
    await tab.importText(readFileSync('examples/house-rules/cumulative.yaml', 'utf8'));
    tab.changeRulings(['metres'], 'exact');
    const before = [{ ...device.localStorage }, tab.game.peek()];
    await perform(tab, tab.resetRulings, tab.removeHouseRule);
    expect([tab.game.peek(), tab.rulesChoices.peek().length]).toEqual([{ rules: 'srd-5.1', rulings: {} }, 7]);
    await undo(tab, 2);
    expect([{ ...device.localStorage }, tab.game.peek()]).toEqual(before);
  });

  test('a refusal is no step, and gives way to whatever is done next', async () => {
    const { tab } = await withParty();
    const last = tab.lastStep.peek();
    for (const amount of ['lots', 'some']) await tab.healCreatures('Mira', amount);
    expect([tab.lastStep.peek(), tab.alerts.peek(), tab.toast.peek().isFault]).toEqual([last, [], true]);
    tab.changeWorld(['height'], '10');
    expect(tab.toast.peek()).toBeUndefined();
  });
});

describe('the party', () => {
  test('a row is saved once it has a name, as one entry in the log', async () => {
    const device = newDevice();
    const tab = await device.openTab();
    const [{ id }] = tab.rows.peek();
    typeInto(tab, id, 'hp', '2', '24');
    expect(device.storedParty().fallers).toEqual([]);
    typeInto(tab, id, 'name', 'M', 'Mira');
    tab.addFaller(true);
    typeInto(tab, tab.rows.peek()[1].id, 'name', 'O', 'Ogre');
    const { fallers, log } = device.storedParty();
    expect(fallers).toEqual([
      { id, hp: '24', name: 'Mira' },
      { id: expect.any(String), name: 'Ogre', npc: true },
    ]);
    expect(log.map(({ text }) => text)).toEqual(['Added Mira.', 'Added Ogre.']);
  });

  test("a member's name in the blank row ticks that member, and a longer name is someone new", async () => {
    const { tab } = await withParty([MIRA], 'srd-5.1', 0);
    typeInto(tab, tab.rows.peek()[0].id, 'name', 'Mir', 'mira');
    expect([healthIn(tab), fallingIn(tab)]).toEqual([['Mira 30/30'], ['Mira']]);
    tab.addFaller(false);
    typeInto(tab, tab.rows.peek()[1].id, 'name', 'Mir', 'Mira', 'Mirabel');
    expect(tab.members.peek().map(({ name }) => name)).toEqual(['Mira', 'Mirabel']);
  });

  test("a member cannot take another's name", async () => {
    const { tab, ids } = await withParty([MIRA, BRANN]);
    typeInto(tab, ids[1], 'name', 'Mira');
    expect([fallingIn(tab), tab.toast.peek().text]).toEqual([['Mira', 'Brann'], expect.stringContaining('already')]);
  });

  test.each([
    [['3'], '3/30'],
    [['38'], '38/38'],
    [['20/27'], '20/27'],
    [[undefined], '18/30'],
    [['190', '19'], '19/30'],
  ])('typing %j over 18 of 30 hit points leaves %s', async (texts, left) => {
    const { tab, ids } = await withParty([{ name: 'Mira', hp: 18, maxHp: 30 }]);
    for (const text of texts) typeInto(tab, ids[0], 'hp', text);
    expect(healthIn(tab)).toEqual([`Mira ${left}`]);
  });

  test('a stranger is wounded only once it is added, and keeps its roll', async () => {
    const { tab } = await withParty();
    await say(tab, 'two orcs with 15 hp fall 20 ft');
    await fallFor(tab, 4, 5);
    expect([stageOf(tab), tab.members.peek().length, tab.canAdd(tab.shown.peek())]).toEqual(['rolled', 1, true]);
    await perform(tab, () => tab.addStrangers(tab.shown.peek()), tab.applyDamage);
    expect(healthIn(tab)).toEqual(['Mira 30/30', 'Orc 1 11/15', 'Orc 2 10/15']);
  });

  test.each([true, false])('a stranger is added from its row, and is a monster: %s', async (isMonster) => {
    const { tab } = await withParty();
    await say(tab, 'a guard with 22 hp falls 200 ft, feather fall');
    const { id } = rowOf(tab, 'Guard');
    await perform(tab, () => tab.addStranger(id, isMonster));
    expect(tab.sheetOf(id)).toEqual({ name: 'Guard', hp: 22, ...(isMonster && { npc: true }) });
    expect([tab.partInFall(id).spell.effect, tab.setup.peek().strangers]).toEqual(['featherFall', []]);
  });

  test('a stranger with hit points who is landed on can be added too', async () => {
    const { tab } = await withParty();
    await say(tab, 'Mira falls 40 ft and lands on an ogre with 59 hp');
    const answer = await perform(tab, () => tab.giveDice([1, { total: 14 }]));
    expect([tab.canApply(answer), tab.canAdd(answer)]).toEqual([true, true]);
    await perform(tab, () => tab.addStrangers(answer), tab.applyDamage);
    expect(healthIn(tab)).toEqual(['Mira 23/30', 'Ogre 52/59']);
  });

  test('a blank row gives way to whoever is ticked, and a stranger can be removed', async () => {
    const { tab, ids } = await withParty([MIRA], 'srd-5.1', 0);
    tab.addFaller(true);
    tab.addFaller(false);
    const { id } = tab.rows.peek()[1];
    typeInto(tab, id, 'hp', '9');
    tab.setFalling(ids[0], true);
    expect(healthIn(tab)).toEqual(['Mira 30/30', ' 9/9']);
    await perform(tab, () => tab.removeFaller(id));
    expect([healthIn(tab), fallingIn(tab)]).toEqual([['Mira 30/30'], ['Mira']]);
  });

  test('a count that would overfill the party is refused', async () => {
    const { tab, ids } = await withParty([MIRA, GOBLIN]);
    typeInto(tab, ids[1], 'count', '100');
    expect([tab.members.peek().length, tab.toast.peek().text]).toEqual([2, expect.stringContaining('past the limit')]);
  });

  test('a slip on the sheet of someone who stays out stops nothing, and is not in the link', async () => {
    const { tab, ids } = await withParty([MIRA, BRANN], 'srd-5.1', 1);
    const { scene } = await perform(tab, () => typeInto(tab, ids[1], 'dex', 'high'));
    expect([stageOf(tab), scene.bystanders]).toEqual(['asks for 4d6', undefined]);
    await perform(tab, () => tab.setFalling(ids[1], true));
    expect(tab.issues.peek().map(({ path }) => path)).toEqual(['fallers[1].dex']);
  });

  test('monsters are cleared in one step, which can be undone', async () => {
    const { tab } = await withParty([MIRA, { ...GOBLIN, count: 2 }, { name: 'Ogre', hp: 59, npc: true }]);
    await fallFor(tab, 4, 5, 6, 7);
    const before = healthIn(tab);
    await perform(tab, tab.clearMonsters);
    expect([healthIn(tab), fallingIn(tab)]).toEqual([['Mira 26/30'], ['Mira']]);
    await undo(tab);
    expect([healthIn(tab), stageOf(tab)]).toEqual([before, 'applied']);
  });

  test('new hit points on the sheet of several keep their wounds, and raise none from the dead', async () => {
    const { tab, ids } = await withParty([{ ...GOBLIN, count: 3 }]);
    await say(tab, 'goblin 1 takes 20', 'goblin 2 takes 5');
    typeInto(tab, ids[0], 'hp', '', 'x', '1', '12');
    expect(healthIn(tab)).toEqual(['Goblin 1 0/12', 'Goblin 2 7/12', 'Goblin 3 12/12']);
    expect(rowOf(tab, 'Goblin 1').health.dead).toBe(true);
  });

  test('each of several goblins has wounds of its own, and can stay out', async () => {
    const { tab } = await withParty([{ ...GOBLIN, count: 3 }]);
    await perform(tab, () => tab.setFalling(rowOf(tab, 'Goblin 2').id, false));
    await fallFor(tab, 5, 9);
    expect(tab.creatures.peek().map(({ health }) => health.hp)).toEqual([15, 20, 11]);
  });

  test('reinforcements come unhurt, and the first goblin is still the one that is landed on', async () => {
    const { tab, ids } = await withParty([MIRA, GOBLIN], 'srd-5.1', 1);
    await say(tab, 'Goblin takes 5');
    tab.changeFact(ids[0], ['landsOn', 'name'], 'Goblin');
    await perform(tab, () => tab.addCharacters([{ ...GOBLIN, count: 2 }]));
    expect(healthIn(tab).slice(1)).toEqual(['Goblin 1 15/20', 'Goblin 2 20/20', 'Goblin 3 20/20']);
    expect([fallingIn(tab), tab.partInFall(ids[0])]).toEqual([
      ['Mira', 'Goblin 2', 'Goblin 3'],
      { landsOn: { name: 'Goblin 1' } },
    ]);
  });

  test('a pasted sheet with typed defences opens again', async () => {
    const device = newDevice();
    const sheet = { ...GOBLIN, resistanceTo: { fire: 5 }, immuneTo: ['poison'], features: ['Rage'], size: 'small' };
    await (await device.openTab()).addCharacters([sheet]);
    expect((await device.openTab()).members.peek().map(({ faller }) => faller)).toEqual([sheet]);
  });

  test('a dead member stops nobody else, and is exported and imported like the living', async () => {
    const { tab, hitPoints } = await withParty([{ name: 'Mira', hp: 5 }, BRANN]);
    await fallFor(tab, 24, 4);
    const elsewhere = await newDevice().openTab();
    await elsewhere.importText(...['party', 'scene'].map(tab.exportText));
    expect(elsewhere.rows.peek().map(({ health }) => health.dead)).toEqual([true, false]);
    await perform(tab, tab.nextFall, tab.giveDice, tab.applyDamage);
    expect(hitPoints()[1]).toBeLessThan(36);
  });
});

describe("a creature's part in a fall", () => {
  test('an ally keeps its numbers when it is renamed, and goes when it is removed', async () => {
    const { device, tab, ids } = await withParty([MIRA, BRANN], 'half-distance', 1);
    tab.changeFact(ids[0], ['allies', 0, 'name'], 'Brann');
    const { result } = await perform(tab, () => typeInto(tab, ids[1], 'name', 'Bron'));
    expect(result.roll.next).toMatchObject({ who: 'Bron', bonus: 9 });
    expect([tab.partInFall(ids[0]), device.storedParty().fallers[0].allies]).toEqual([
      { allies: [{ name: 'Bron' }] },
      undefined,
    ]);
    await perform(tab, () => tab.removeFaller(ids[1]));
    expect(stageOf(tab)).toBe('rolled');
    expect((await undo(tab)).result.roll.next.who).toBe('Bron');
  });

  test('whoever is landed on takes the damage under any name', async () => {
    const { tab, hitPoints, ids } = await withParty([MIRA, BRANN], 'srd-5.1', 1);
    tab.changeFact(ids[0], ['landsOn', 'name'], 'Brann');
    await perform(tab, () => typeInto(tab, ids[1], 'name', 'Bron'));
    // The save fails, so each takes half of the 14.
    await perform(tab, () => tab.giveDice([1, { total: 14 }]), tab.applyDamage);
    expect([stageOf(tab), hitPoints()]).toEqual(['applied', [23, 33]]);
  });

  test('a creature that is typed in beside Lands on can be added, and keeps its wounds', async () => {
    const { tab, hitPoints, ids } = await withParty();
    for (const [key, text] of Object.entries({ name: 'Ogre', hp: '50' }))
      tab.changeFact(ids[0], ['landsOn', key], text);
    const answer = await perform(tab, () => tab.giveDice([1, { total: 14 }]));
    expect(tab.canAdd(answer)).toBe(true);
    await perform(tab, () => tab.addStrangers(answer), tab.applyDamage);
    expect(hitPoints()).toEqual([23, 43]);
    await perform(tab, tab.nextFall, () => tab.giveDice([1, { total: 14 }]), tab.applyDamage);
    expect(hitPoints()).toEqual([16, 36]);
  });

  test('two who land on one name that was typed in add one creature', async () => {
    const { tab, hitPoints, ids } = await withParty([MIRA, BRANN]);
    for (const id of ids) tab.changeFact(id, ['landsOn'], { name: 'Ogre', hp: 50 });
    const answer = await perform(tab, () => tab.giveDice([1, { total: 14 }, 1, { total: 10 }]));
    await perform(tab, () => tab.addStrangers(answer), tab.applyDamage);
    expect(hitPoints()).toEqual([23, 35, 38]);
  });

  test('hit points that are given to a member below hold for one fall', async () => {
    const { tab, hitPoints, ids } = await withParty([MIRA, BRANN], 'srd-5.1', 1);
    for (const [key, text] of Object.entries({ name: 'Brann', hp: '20' }))
      tab.changeFact(ids[0], ['landsOn', key], text);
    for (const _ of [1, 2]) await perform(tab, () => tab.giveDice([1, { total: 14 }]), tab.applyDamage, tab.nextFall);
    expect(hitPoints()).toEqual([16, 6]);
  });

  test('a stranger with no hit points is not among those who were saved', async () => {
    const { tab } = await withParty();
    await say(tab, 'Mira falls 40 ft onto a troll');
    const answer = await perform(tab, () => tab.giveDice([1, { total: 14 }]));
    expect([tab.affectedIn(answer).map(({ isMember }) => isMember), tab.canAdd(answer)]).toEqual([
      [true, false],
      false,
    ]);
  });

  test("another's spell leaves the member's own on the sheet", async () => {
    const spell = { effect: 'featherFall', casterLevel: 3 };
    const { device, tab, ids } = await withParty([{ ...MIRA, spell }, BRANN], 'srd-3.5', 1);
    const before = device.storedParty();
    tab.changeFact(ids[0], ['spell', 'by'], 'Brann');
    expect([tab.scene.peek().fallers[0].spell.by, tab.partInFall(ids[0]).spell.by]).toEqual([ids[1], 'Brann']);
    tab.clearPart(ids[0]);
    expect([tab.scene.peek().fallers[0].spell, device.storedParty()]).toEqual([spell, before]);
  });

  test('what a line said of a member is edited for this fall, but typed hit points go to the sheet', async () => {
    const { tab, ids } = await withParty();
    await say(tab, 'Mira falls 20 ft, 13 hp, reflex +4');
    typeInto(tab, ids[0], 'reflex', '5');
    typeInto(tab, ids[0], 'hp', '20');
    expect([tab.partInFall(ids[0]), tab.sheetOf(ids[0])]).toEqual([
      { reflex: '5' },
      { name: 'Mira', hp: '20', maxHp: 30 },
    ]);
  });

  test('the next fall forgets the choices, and keeps the rope', async () => {
    const { tab, ids } = await withParty();
    tab.changeFact(ids[0], ['rope'], '20');
    tab.changeFact(ids[0], ['intent'], 'jump');
    await perform(tab, tab.nextFall);
    expect([tab.partInFall(ids[0]), tab.sheetOf(ids[0])]).toEqual([{ rope: '20' }, MIRA]);
  });

  test('the roller of a check is kept under a new name, and the faller rolls once it has gone', async () => {
    const { tab, ids } = await withParty([MIRA, BRANN], 'srd-5.1', 1);
    tab.changeWorld(['checks', 0], { skill: 'reflex', dc: 15, pass: 'stop' });
    tab.changeWorld(['checks', 0, 'by'], 'Brann');
    const { result } = await perform(tab, () => typeInto(tab, ids[1], 'name', 'Bron'));
    expect([result.roll.next.bonus, tab.world.peek().checks[0].by]).toEqual([9, 'Bron']);
    expect((await perform(tab, () => tab.removeFaller(ids[1]))).result.roll.next.who).toBe('Mira');
  });

  test('a name that stands for several is a fault, and no stranger', async () => {
    const { tab, ids } = await withParty([MIRA, { ...GOBLIN, count: 2 }], 'srd-5.1', 1);
    const { issues } = await perform(tab, () => tab.changeFact(ids[0], ['landsOn', 'name'], 'Goblin'));
    expect(issues[0].message).toContain('several');
  });

  test('a handhold that was taken from the advice can be moved', async () => {
    const { tab, ids } = await withParty([{ ...BRANN, hp: 20 }], 'half-distance');
    const holds = [10, 30].map((after) => ({ kind: 'handhold', after }));
    await perform(tab, () => tab.changeWorld(['onTheWay'], holds));
    const optionFor = (label) =>
      advise(tab.scene.peek()).fallers[0].options.find((each) => each.label === label).choice;
    const labels = ['Drop, try every handhold', 'Drop, skip every handhold'];
    await perform(tab, () => tab.takeOption(ids[0], optionFor(labels[0])));
    for (const text of ['3', '30', '', '15 ft'])
      await perform(tab, () => tab.changeWorld(['onTheWay', 0, 'after'], text));
    expect(labels.map((label) => tab.followsOption(ids[0], optionFor(label)))).toEqual([true, false]);
    await perform(tab, () => tab.giveDice([20]));
    expect(linesOf(tab)[0]).toContain('handhold after 15 ft');
  });

  test.each([
    ['Take back', (tab, id) => tab.takeOption(id)],
    ['Fell', (tab) => tab.changeWorld(['intent'], undefined)],
    ['another game', (tab) => tab.chooseRules('srd-3.5')],
    ['the next fall', (tab) => tab.nextFall()],
  ])('a jump that was taken shows in the form, stays out of Compare, and ends with %s', async (_, end) => {
    const { tab, ids } = await withParty([MIRA], 'dice-pool');
    await perform(tab, () => tab.takeOption(ids[0], { intent: 'jump' }));
    const intents = () => [tab.world.peek().intent, tab.scene.peek().fallers[0].intent, tab.taken.peek().length];
    expect([intents(), tab.joinedScene(false).scene.fallers[0].intent]).toEqual([['jump', 'jump', 1], undefined]);
    await perform(tab, () => end(tab, ids[0]));
    expect(intents()).toEqual([undefined, undefined, 0]);
  });
});

describe('a line', () => {
  test('fills in the form with the members that it names, and changes no sheet', async () => {
    const { device, tab, ids } = await withParty([MIRA, BRANN], 'half-distance');
    const [before, stored] = [tab.scene.peek(), device.storedParty()];
    await say(tab, 'Mira is shoved 60 ft onto cobbles, Brann grabs');
    expect(tab.scene.peek()).toMatchObject({
      height: '60 ft',
      onto: 'stone',
      cause: 'pushed',
      fallers: [{ ...MIRA, allies: [{ id: ids[1] }] }],
      bystanders: [BRANN],
    });
    expect([device.storedParty(), tab.understood.peek()]).toEqual([stored, expect.stringContaining('60 ft')]);
    expect([(await undo(tab)).scene, tab.understood.peek()]).toEqual([before, undefined]);
  });

  test.each([
    ['nobody', 0],
    ['a member', 1],
  ])('leaves nothing of the line before it, with %s ticked', async (_, falling) => {
    const { tab } = await withParty([MIRA], 'srd-5.1', falling);
    const plain = (await say(tab, '60 ft onto stone')).result.preview.fallers[0];
    for (const line of ['200 ft, feather fall', '30 ft, raging, monk level 5', '30 ft into water, exact metres']) {
      const { result } = await say(tab, line, '60 ft onto stone');
      expect([result.preview.fallers[0].notation, result.preview.fallers[0].facts]).toEqual(['6d6', plain.facts]);
      expect([tab.game.peek().rulings, tab.creatures.peek().length]).toEqual([{}, 1]);
    }
  });

  test.each([
    ['20 ft', ['Mira', 'Odo']],
    ['40 ft, Brann grabs', ['Mira', 'Odo']],
    ['Someone falls 40 ft', ['']],
    ['60 ft, 22 hp', ['']],
    ['the party falls 10 ft', ['Mira', 'Odo', 'Brann']],
    ['three goblins fall 20 ft', ['Goblin 1', 'Goblin 2', 'Goblin 3']],
  ])('"%s", with Mira and Odo ticked, is about %j', async (line, names) => {
    const { tab } = await withParty([MIRA, { name: 'Odo' }, BRANN, { ...GOBLIN, count: 6 }], 'half-distance', 2);
    await say(tab, line);
    expect([fallingIn(tab), tab.members.peek().length]).toEqual([names, 9]);
  });

  test('that names nobody is about the hit points in the blank row', async () => {
    const tab = await newDevice().openTab();
    typeInto(tab, tab.rows.peek()[0].id, 'hp', '22');
    await say(tab, '200 ft, feather fall', '60 ft');
    expect(tab.scene.peek().fallers).toEqual([{ id: expect.any(String), hp: '22' }]);
  });

  test("gives a member's hit points for that fall, and they are saved only if it is applied", async () => {
    const { tab } = await withParty();
    await say(tab, 'Mira falls 20 ft, 13 hp');
    expect(healthIn(tab)).toEqual(['Mira 30/30']);
    await fallFor(tab, 4);
    await perform(tab, tab.nextFall);
    await fallFor(tab, 2);
    expect(healthIn(tab)).toEqual(['Mira 7/30']);
  });

  test.each([
    ['Mira takes 3', 'Mira 3/30'],
    ['heal Mira 5', 'Mira 11/30'],
    ['heal the party', 'Mira 26/30'],
    ['Mira is at 12 hp', 'Mira 8/30'],
    ['Mira gains 5 temp hp', 'Mira 10/30'],
    ['Brann takes 3', 'Mira 6/30'],
  ])('counts "%s" between hit points that were said and Apply', async (line, health) => {
    const { tab } = await withParty([MIRA, BRANN]);
    await say(tab, 'Mira with 10 hp falls 20 ft, I rolled 4', line, 'apply');
    expect(healthIn(tab)[0]).toBe(health);
    await say(tab, 'undo', 'undo', 'apply');
    expect(healthIn(tab)).toEqual(['Mira 6/30', 'Brann 40/40']);
  });

  test.each([
    ['what are the odds?', 'Mira', '60 ft', 'odds'],
    ['no, 40 ft', 'Mira', '40 ft', undefined],
    ['no, 12 m', 'Mira', '12 m', undefined],
    ['actually Brann', 'Brann', '60 ft', undefined],
    ['what about Brann?', 'Brann', '60 ft', 'odds'],
  ])('"%s" keeps the rest of the fall', async (line, name, height, question) => {
    const { tab } = await withParty([MIRA, BRANN]);
    await say(tab, 'Mira falls 60 ft');
    tab.changeWorld(['onto'], 'stone');
    const { scene } = await say(tab, line);
    expect(scene).toMatchObject({ height, onto: 'stone', fallers: [{ name }] });
    expect(tab.asked.peek()?.question).toBe(question);
  });

  test('corrects the fall of strangers, but not one that is applied', async () => {
    const { tab } = await withParty([MIRA], 'srd-5.1', 0);
    typeInto(tab, tab.rows.peek()[0].id, 'hp', '22');
    const own = await say(tab, 'no, 30 ft');
    expect([own.scene.fallers, tab.partInFall(own.scene.fallers[0].id)]).toMatchObject([[{ hp: '22' }], {}]);
    const { scene } = await say(tab, 'two orcs with 15 hp fall 12 m', 'actually onto stone');
    expect(scene).toMatchObject({ height: '12 m', onto: 'stone', fallers: [{ hp: 15 }, { hp: 15 }] });
    await say(tab, 'Mira falls 20 ft, I rolled 4', 'apply');
    await expect(tab.say('no, 40 ft')).rejects.toThrow('applied already');
  });

  test.each([
    ['zed falls 40 ft', ''],
    ['Zed takes a nasty tumble, 30 ft', ''],
    ['40 ft for Zed', ''],
    ['plummets 50 feet screaming into the darkness', 'Mira'],
  ])('"%s", with Mira ticked, is offered as the fall of %j', async (line, name) => {
    const { tab } = await withParty();
    const { offers } = await tab.say(line).catch((error) => error);
    await say(tab, offers[0].line);
    expect(fallingIn(tab)).toEqual([name]);
  });

  test('keeps its metres, at the rate of the game that it names', async () => {
    const { tab } = await withParty();
    tab.changeRulings(['metres'], 'exact');
    const heights = async (line) => [(await say(tab, line)).scene.height, tab.lastAnswer.peek().scene.height];
    expect(await heights('Mira falls 12 m')).toEqual(['12 m', expect.closeTo(12 / 0.3048)]);
    expect(await heights('pf2 Mira falls 12 m')).toEqual(['12 m', 40]);
  });

  test.each([
    ['can Mira survive 80 ft?', 'odds', '80 ft'],
    ['should Mira jump 60 ft?', 'advise', '60 ft'],
    ['should I jump?', 'advise', '40 ft'],
    ['how far can Mira safely drop?', 'safeHeight', '40 ft'],
  ])('"%s" asks for %s, and rolls nothing', async (line, question, height) => {
    const { tab } = await withParty();
    const { scene, fall } = await say(tab, line);
    expect([tab.asked.peek(), scene.height, fall.rolls, fallingIn(tab)]).toEqual([{ question }, height, {}, ['Mira']]);
  });

  test('that only asks is about the fall that is set up, and the next line asks no more', async () => {
    const { tab } = await withParty([MIRA, BRANN], 'half-distance');
    const before = (await say(tab, 'Mira and Brann fall 60 ft onto stone past a handhold at 10 ft')).scene;
    expect([(await say(tab, 'should Brann jump?')).scene, tab.focusedId.peek()]).toEqual([
      before,
      before.fallers[1].id,
    ]);
    await say(tab, 'Mira falls 10 ft');
    expect(tab.asked.peek()).toBeUndefined();
  });

  test.each([[['Mira falls 40 ft, I rolled 14']], [['Mira falls 40 ft', 'I rolled 14']]])(
    '%j uses that roll',
    async (lines) => {
      const { tab, hitPoints } = await withParty();
      await say(tab, ...lines, 'apply');
      expect(hitPoints()).toEqual([16]);
      await expect(tab.say('apply')).rejects.toThrow('applied already');
    },
  );

  test.each(['how far can Mira safely drop?', 'can Mira survive 60 ft?', 'should Brann jump?'])(
    '"%s" is not about the water of the last fall',
    async (line) => {
      const { tab } = await withParty([MIRA, BRANN]);
      expect((await say(tab, 'Mira falls 60 ft into water', line)).scene.onto).toBeUndefined();
    },
  );

  test('that names a game makes it the one that the next visit starts with', async () => {
    const { device, tab } = await withParty();
    await say(tab, 'pf2 Mira falls 20 ft');
    expect((await device.openTab()).chosenRules.peek().id).toBe('pf2');
  });

  test.each([
    ['apply', 'nothing to apply'],
    ['I rolled 99', '99'],
    ['I rolled 2', 'not a total of 4d6'],
  ])('"%s" before the roll is refused', async (line, message) => {
    const { tab } = await withParty();
    await expect(tab.say(line)).rejects.toThrow(message);
  });

  test('corrects a finished roll, unless it is impossible or applied', async () => {
    const { tab, hitPoints } = await withParty();
    await say(tab, 'I rolled 14', 'I rolled 12');
    await expect(tab.say('I rolled 99')).rejects.toThrow('99');
    await say(tab, 'apply');
    await expect(tab.say('I rolled 10')).rejects.toThrow('applied already');
    expect(hitPoints()).toEqual([18]);
  });

  test('is forgotten once those it was about have gone', async () => {
    const { tab } = await withParty([MIRA, GOBLIN]);
    await say(tab, 'the goblin falls 10 ft', 'clear the monsters');
    expect(tab.understood.peek()).toBeUndefined();
    await undo(tab);
    expect(tab.understood.peek()).toContain('Goblin falls');
  });

  test('that asks for a safe height gives way to a height that is typed', async () => {
    const { tab } = await withParty();
    await say(tab, 'how far can Mira safely drop?');
    tab.changeWorld(['height'], '30');
    expect(tab.asked.peek()).toBeUndefined();
  });

  test('can ask for the party and for the reasons', async () => {
    const { tab } = await withParty([MIRA, BRANN]);
    await say(tab, 'Mira takes 7', 'why', 'party');
    expect([tab.asked.peek().question, tab.toast.peek().text]).toEqual([
      'why',
      'Mira: 23 of 30 hp.\nBrann: 40 of 40 hp.',
    ]);
  });

  test('wounds, heals and undoes', async () => {
    const { tab, hitPoints } = await withParty();
    const seen = [];
    for (const line of ['Mira takes 7', 'heal Mira 5', 'undo', 'undo'])
      seen.push((await say(tab, line)) && hitPoints()[0]);
    expect(seen).toEqual([23, 28, 23, 30]);
  });

  test('that is not sure changes nothing until one of its offers is taken', async () => {
    const { tab } = await withParty([MIRA], 'srd-5.1', 0);
    const before = tab.setup.peek();
    const { offers } = await tab
      .say('Mira in full plate plummets 50 feet screaming into the darkness')
      .catch((error) => error);
    expect(tab.setup.peek()).toBe(before);
    const { scene } = await say(tab, offers[0].line);
    expect([scene.height, fallingIn(tab), stageOf(tab)]).toEqual(['50 ft', ['Mira'], 'asks for 5d6']);
  });
});

describe('the questions', () => {
  test('Compare gives each game its own rulings', async () => {
    const { tab } = await withParty();
    tab.changeWorld(['height'], '12 m');
    tab.changeRulings(['metres'], 'exact');
    for (const chosen of ['srd-5.1', 'srd-5.2']) {
      tab.chooseRules(chosen);
      const { variants } = await resultOf(tab, tab.comparison);
      const fifth = variants.filter(({ rules }) => rules.startsWith('srd-5'));
      expect([variants.length, ...fifth.map(({ fallers }) => fallers[0].notation)]).toEqual([7, '3d6', '4d6']);
    }
  });

  test('the safe height takes its risk in percent', async () => {
    const { tab } = await withParty();
    tab.safeOptions.value = { chance: '1' };
    expect((await resultOf(tab, tab.safeHeight)).chance).toBe(0.01);
  });

  test('Copy gives the odds before the roll, and the result after it', async () => {
    const { tab } = await withParty();
    expect(await tab.textToCopy(tab.shown.peek())).toContain('mean 14');
    expect(await tab.textToCopy(await rollTotals(tab, 20))).toContain('10 of 30');
  });

  test('the Table does not count an ally who is busy with someone else', async () => {
    const { tab, ids } = await withParty([MIRA, { name: 'Odo', hp: 30 }, BRANN], 'half-distance', 2);
    for (const id of ids.slice(0, 2)) tab.changeFact(id, ['allies', 0, 'name'], 'Brann');
    const meanFor = async (id) => {
      tab.pickedId.value = id;
      return (await resultOf(tab, tab.gmTable)).rows.find(({ height }) => height === 40).total.mean;
    };
    expect(await meanFor(ids[0])).toBeLessThan(20);
    expect(await meanFor(ids[1])).toBe(20);
  });
});

describe('files', () => {
  test('exports that are imported again double nobody, and keep the wounds', async () => {
    const { tab, hitPoints } = await withParty([MIRA, { name: 'Odo', hp: 25 }]);
    const older = ['party', 'scene'].map(tab.exportText);
    await fallFor(tab, 20, 5);
    await perform(tab, () => tab.importText(...['party', 'scene'].map(tab.exportText)));
    await fallFor(tab, 4, 4);
    expect([hitPoints(), tab.creatures.peek().length]).toEqual([[6, 16], 2]);
    await perform(tab, () => tab.importText(...older));
    expect([hitPoints(), tab.creatures.peek().length]).toEqual([[6, 16], 2]);
    expect(tab.toast.peek().text).toContain('Mira has 6 of 30 hp');
  });

  test.each([
    ['the scene', [0, 1]],
    ['the party', [1, 0]],
  ])('a scene and its party make the same fall with %s first', async (_, order) => {
    const files = [
      { rules: 'srd-5.1', height: 40, fallers: [{ name: 'Mira', resistant: true, landsOn: { name: 'Brann' } }] },
      { fallers: [MIRA, BRANN] },
    ];
    const tab = await newDevice().openTab();
    for (const index of order) await tab.importText(JSON.stringify(files[index]));
    await perform(tab, () => tab.giveDice([1, { total: 16 }]), tab.applyDamage);
    expect(healthIn(tab)).toEqual(['Mira 26/30', 'Brann 32/40']);
  });

  test('an import says that it changes the rules, and its Undo changes them back', async () => {
    const { device, tab } = await withParty();
    const before = { ...device.localStorage };
    await tab.importText(
      '{ rules: pf2, rulings: { metres: exact }, fallers: [{ name: Mira, hp: 40 }, { name: Odo }] }',
    );
    expect(tab.toast.peek().text).toContain('The rules are now pf2.');
    await perform(tab, tab.toast.peek().actions.Undo);
    expect([healthIn(tab), tab.game.peek().rules]).toEqual([['Mira 30/30'], 'srd-5.1']);
    expect(Object.keys(device.localStorage)).toEqual(Object.keys(before));
  });

  test('an import that would overfill the party changes nothing', async () => {
    const { device, tab } = await withParty();
    const before = { ...device.localStorage };
    await tab.importText('{ rules: pf2, fallers: [{ name: Rat, count: 100 }] }');
    expect(tab.toast.peek().text).toMatch(/past the limit.*Nothing was changed/s);
    expect([{ ...device.localStorage }, tab.game.peek().rules]).toEqual([before, 'srd-5.1']);
  });

  test("a party's export brings back its house rule and rulings", async () => {
    const { tab } = await withParty();
    await tab.importText(readFileSync('examples/house-rules/cumulative.yaml', 'utf8'));
    tab.changeRulings(['metres'], 'exact');
    const device = newDevice();
    await (await device.openTab()).importText(tab.exportText('party'));
    expect((await device.openTab()).game.peek()).toEqual(tab.game.peek());
  });

  test.each([
    ['height: [40', /file-0\.yaml:1.*Nothing was changed/s],
    ['{ height: x, onto: y, slope: z, trees: w }', /There are 4 faults in all\. Nothing was changed/],
    ['{ height: x }', /^[^\n]*\nNothing was changed\.$/],
    ['{ height: 40, rules: house/ours.yaml }', /Choose both files together/],
    ['{ name: ours, extends: pf2,\n damage: { dice: 1d7x } }', /file-0\.yaml:2: damage/],
  ])('a slip in %j is pointed at', async (text, message) => {
    const tab = await newDevice().openTab();
    const thrown = await tab.importText(text).then(() => undefined, String);
    expect(thrown ?? tab.toast.peek().text).toMatch(message);
  });

  test("a scene's house rule is used from the file beside it, and a link's is saved only when it is kept", async () => {
    const tab = await newDevice().openTab();
    const house = readFileSync('examples/house-rules/cumulative.yaml', 'utf8');
    await perform(tab, () => tab.importText('{ height: 30, rules: house/file-1.yaml }', house));
    const device = newDevice();
    const opened = await device.openTab(await tab.linkToAnswer());
    expect([stageOf(opened), opened.chosenRules.peek().id, { ...device.localStorage }]).toEqual([
      'asks for 6d6',
      'visiting',
      {},
    ]);
    opened.saveHouseRule();
    expect((await device.openTab()).chosenRules.peek().id).toBe('house:cumulative');
  });

  test('an exported scene has names and no ids', async () => {
    const { tab } = await withParty([MIRA, BRANN]);
    await say(tab, 'Mira falls 400 ft past a ledge at 50 ft, Brann casts feather fall');
    expect(tab.exportText('scene')).toContain('kind: ledge');
    expect(tab.exportText('scene')).toContain('by: Brann');
    expect(tab.exportText('scene')).not.toContain('id:');
  });

  test('what could not be imported is not exported', async () => {
    const { tab, ids } = await withParty();
    typeInto(tab, ids[0], 'dex', 'high');
    for (const kind of ['party', 'scene']) expect(() => tab.exportText(kind)).toThrow(/"high".*\n.*not exported/);
  });

  test.each([readFileSync('tsconfig.json', 'utf8'), 'Dear diary: today: we fell', 'a,b\n1,2', '[1, 2]', ''])(
    'a file of another kind gets one sentence (%#)',
    async (text) => {
      const { device, tab } = await withParty();
      const before = { ...device.localStorage };
      await expect(tab.importText(text)).rejects.toThrow(/^file-0\.yaml is no Plummet .* nothing was changed\.$/);
      expect({ ...device.localStorage }).toEqual(before);
    },
  );
});
