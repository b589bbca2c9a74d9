import { expect, test } from 'vitest';
import {
  addMembers,
  applyFall,
  damage,
  editMember,
  heal,
  healthText,
  isHealthKey,
  partyCreatures,
  removeMember,
  removeMonsters,
  roll,
  undo,
} from '../src/index.ts';
import { isSame } from '../src/party/entries.ts';
import { setRules } from '../src/party/log.ts';

const PARTY = {
  rules: 'srd-5.1',
  fallers: [
    { name: 'Odo', hp: '20/30' },
    { name: 'Pip', hp: 0, maxHp: 9, dead: true },
    { name: 'Una', hp: 0 },
    { name: 'Rat', hp: 4, npc: true, count: 2 },
    { dex: 12 },
  ],
};
const fall = (scene, dice, options) =>
  applyFall(PARTY, roll({ rules: 'srd-5.1', height: 10, ...scene }, { dice }), options);
const ODO = { name: 'Odo', hp: 20, maxHp: 30 };

test.each([
  [() => addMembers(PARTY, [{ name: 'Kim' }, { hp: 3 }]), 'Added Kim and a nameless member.'],
  [
    () => addMembers(PARTY, [{ name: 'Odo', dex: 9 }, { name: 'Pip' }, { dex: 12 }]),
    'Updated Odo, keeping any wounds. Nothing is new for Pip and a nameless member, and any wounds are kept.',
  ],
  [() => addMembers(PARTY, [{ dex: 13 }, {}]), 'Added a nameless member and a nameless member.'],
  [() => addMembers(PARTY, [{ name: 'Rat', npc: true }]), 'Added 1 more of Rat, making 3.'],
  [() => addMembers(PARTY, []), 'There is nobody to add.'],
  [() => editMember(PARTY, 'odo', { dex: 9 }), 'Changed Odo.'],
  [() => editMember(PARTY, 'Odo', { hp: '20/30' }), 'Nothing is new for Odo.'],
  [() => editMember(PARTY, 'Pip', { hp: 1 }), 'Changed Pip: 1 of 9 hp.'],
  [() => editMember(PARTY, 'Pip', { hp: '0/8' }), 'Changed Pip: 0 of 8 hp, dead.'],
  [() => editMember(PARTY, 'Rat 2', { hp: 1 }), 'Changed Rat 2: 1 of 4 hp.'],
  [() => editMember(PARTY, '#5', { maxHp: 6 }), 'Changed a nameless member: 6 of 6 hp.'],
  [
    () => addMembers([{ id: 'a', hp: 3 }], [{ id: 'a', hp: 4 }], null),
    'Updated a nameless member, keeping any wounds.',
  ],
  [
    () => heal([{ name: 'Odo', nonlethalTaken: 5 }], { amount: 2 }),
    'Odo was healed by 2: no hit points given, 3 non-lethal.',
  ],
  [
    () => damage([{ ...ODO, resistantTo: 'fire' }], { who: 'Odo', amount: 4, type: 'fire' }),
    'Odo took 2 damage: 18 of 30 hp. Resistance halves 4, rounding down: 2.',
  ],
  [() => fall({ fallers: [{ name: 'Pip', hp: 20 }] }, [3]), 'A fall. Pip took 3 damage: 17 of 20 hp.'],
  [() => fall({ fallers: [{ name: 'Odo', hp: 50, floats: true }] }, []), 'A fall. Odo took no damage: 50 of 50 hp.'],
  [() => editMember([{ name: 'Odo', hp: 9 }], 'Odo', { hp: '' }), 'Changed Odo: no hit points given.'],
  [() => removeMember(PARTY, 'monsters'), 'Removed Rat.'],
  [() => removeMonsters([ODO]), 'There is nobody to remove.'],
  [() => heal(PARTY, { who: 'Rat 1' }), 'Rat 1 needs no healing: 4 of 4 hp.'],
  [() => heal(PARTY, { who: 'monsters' }), 'Nobody needs healing.'],
  [() => heal(PARTY, { who: 'Una' }), 'Una has no maximum hit points, so give an amount: 0 hp.'],
  [
    () => heal(PARTY, { who: ['Una', 'Odo'], amount: '2 hp' }),
    'Una was healed by 2: 2 of 2 hp. Odo was healed by 2: 22 of 30 hp.',
  ],
  [() => heal(PARTY, { who: 'Pip' }), 'Pip was brought back to life: 9 of 9 hp.'],
  [
    () => damage(PARTY, { who: ['Odo', 'Pip', 'Rat 1'], amount: 20 }),
    'Odo took 20 damage: 0 of 30 hp, down. Rat 1 took 20 damage: 0 of 4 hp, dead.',
  ],
  [() => fall({ fallers: [ODO] }, [3], { title: 'Off the roof' }), 'Off the roof. Odo took 3 damage: 17 of 30 hp.'],
  [
    () => fall({ fallers: [{}, { hp: 20 }] }, [1, 3], { who: [undefined, 'Odo'] }),
    'A fall. Odo took 3 damage: 17 of 20 hp.',
  ],
  [
    () => fall({ rules: 'half-distance', height: 30, onto: 'water', fallers: [ODO] }, []),
    'A fall. Odo took 15 non-lethal damage: 20 of 30 hp, 15 non-lethal.',
  ],
  [() => fall({ fallers: [{ landsOn: ODO }] }, [1, 6]), 'A fall. Odo was landed on and took 3 damage: 17 of 30 hp.'],
  [() => fall({ fallers: [{ landsOn: ODO }] }, [20, 6]), 'A fall. Odo took no damage: 20 of 30 hp.'],
  [
    () => fall({ fallers: [ODO] }, [3], { scene: { height: '3 m', onto: 'water' } }),
    'A fall of 3 m into water. Odo took 3 damage: 17 of 30 hp.',
  ],
  [
    () => undo(damage(PARTY, { who: 'Rat', amount: 1 }).party),
    'Undone: Rat 1 took 1 damage: 3 of 4 hp. Rat 2 took 1 damage: 3 of 4 hp.\nRat 1 now has 4 of 4 hp.\nRat 2 now has 4 of 4 hp.',
  ],
  [
    () => undo(removeMember(PARTY, '#5').party),
    'Undone: Removed a nameless member.\nA nameless member is back in the party.',
  ],
  [
    () => undo({ ...removeMember(PARTY, 'Odo').party, fallers: [ODO] }),
    'Undone: Removed Odo.\nOdo is in the party already.',
  ],
  [() => undo(addMembers(PARTY, [{ name: 'Kim' }]).party), 'Undone: Added Kim.\nKim is out of the party again.'],
  [() => setRules(PARTY, 'srd-5.1', 'srd-5.1'), 'The party plays by srd-5.1 already.'],
])('%# says what it did', (change, text) => expect(change().text).toBe(text));

test.each([
  [() => heal(PARTY, { who: 'Oddo' }), 'who: "Oddo" is not in the party. Did you mean "Odo"?'],
  [() => heal([{}], { who: 'Odo' }), 'who: "Odo" is not in the party. Nobody in it has a name.'],
  [() => editMember(PARTY, 'Rat 2', { dex: 3 }), 'who: Rat 2 shares a sheet'],
  [() => editMember(PARTY, 'everyone', { hp: 3 }), '"everyone" is not in the party'],
  [() => removeMember(PARTY, 'Rat 2'), 'who: Rat 2 is one of several'],
  [() => damage(PARTY, { who: 'Odo', amount: 0 }), 'amount: The damage must be 1 or more.'],
  [() => damage(PARTY, { who: 'Odo', amount: '1d6', dice: [] }), 'dice: Another roll is needed.'],
  [() => damage(PARTY, { who: 'Odo', amount: 1, nonlethal: true }), 'nonlethal: srd-5.1 keeps no count'],
  [
    () => applyFall(fall({ fallers: [ODO] }, [1], { id: 'b' }).party, roll({ height: 10 }), { id: 'b' }),
    'id: This roll has been applied',
  ],
])('%# is refused in words that name the cause', (change, message) => expect(change).toThrow(message));

test('a change of rules is undone', () => {
  const { party } = setRules(PARTY, 'pf2', 'pf2');
  expect([party.rules, undo(party).party]).toEqual(['pf2', PARTY]);
});

test('a long log is cut to 25,000 characters, and no further', () => {
  const log = Array.from({ length: 30 }, () => ({ kind: 'fall', text: 'x'.repeat(1000), changes: [] }));
  const { length } = JSON.stringify(heal({ ...PARTY, log }).party.log);
  expect([length <= 25_000, length > 23_900]).toEqual([true, true]);
});

const GUARDS = {
  resistant: true,
  vulnerable: true,
  immune: true,
  resistance: 2,
  weakness: 2,
  resistantTo: 'all',
  vulnerableTo: 'all',
  immuneTo: 'all',
  resistanceTo: 'all 2',
  weaknessTo: 'all 2',
};

test.each(
  Object.entries({
    ...GUARDS,
    floats: true,
    height: 5,
    castAfter: 5,
    spell: { effect: 'featherFall' },
    landsOn: { hp: 9 },
  }),
)('%s changes nothing of a plain blow', (key, value) => {
  const { text } = damage({ rules: 'srd-5.1', fallers: [{ ...ODO, [key]: value }] }, { who: 'Odo', amount: 6 });
  expect(text).toMatch(/^Odo took 6 damage: 14 of 30 hp\./);
});

test('a newer sheet takes away what it would have named, and leaves the rest', () => {
  const named = { ...GUARDS, canFly: true, monkLevel: 3, catFall: 'expert', size: 'small', helpless: true };
  const kept = { id: 'o', name: 'Odo', hp: 5, maxHp: 9, tempHp: 2, features: ['Rage'] };
  expect(addMembers([{ ...kept, ...named }], [{ id: 'new', name: 'Odo', hp: 9, tempHp: 7 }]).party.fallers).toEqual([
    kept,
  ]);
  expect(addMembers([kept], [{ id: 'o', name: 'Otto' }]).party.fallers).toEqual([{ ...kept, name: 'Otto' }]);
});

test("a creature's sheet has none of its member's keeping", () => {
  const party = [
    { id: 'r', name: 'Rat', hp: 4, count: 2, wounds: { 2: { hp: 1 } } },
    { id: 'o', wounds: { 3: { hp: 1 } } },
  ];
  expect(partyCreatures(party).map(({ faller }) => faller)).toEqual([
    { name: 'Rat 1', hp: 4 },
    { name: 'Rat 2', hp: 1, maxHp: 4 },
    {},
  ]);
});

test('health is put into words, and its keys are known however they are typed', () => {
  const [{ health }] = partyCreatures([
    { hp: 0, maxHp: 9, tempHp: 2, nonlethalTaken: 3, failedDeathSaves: 1, wounded: 1 },
  ]);
  expect(healthText(health)).toBe('0 of 9 hp, 2 temporary hp, 3 non-lethal, 1 failed death save, wounded 1');
  expect(['Max HP', 'dying', 'dead', 'dex'].map(isHealthKey)).toEqual([true, true, true, false]);
});

test.each([
  [[1, 2], ['1', '2'], true],
  [[1], [1, 2], false],
  ['', undefined, true],
  [undefined, 'undefined', false],
  [[1], 1, false],
])('%j and %j are written alike: %s', (one, other, expected) => expect(isSame(one, other)).toBe(expected));
