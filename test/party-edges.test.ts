import { describe, expect, test } from 'vitest';
import {
  addMembers,
  applyFall,
  damage,
  editMember,
  findCreatures,
  heal,
  healthText,
  identify,
  isApplied,
  partyCreatures,
  readParty,
  removeMember,
  roll,
  sceneFor,
  undo,
} from '../src/index.ts';
import { refusal } from './support/expect.ts';

const ODO = { name: 'Odo', hp: 30 };
const MIRA = { name: 'Mira', hp: 20 };
const GOBLINS = { name: 'Goblin', hp: 7, npc: true, count: 2 };

const partyOf = (...fallers) => ({ rules: 'srd-5.1', fallers });
const healthIn = (party) => partyCreatures(party).map(({ health }) => healthText(health));
const byHand = (party, values) => ({ ...party, fallers: party.fallers.with(0, { ...party.fallers[0], ...values }) });
const edited = (party, ...edits) => edits.reduce((now, values) => editMember(now, 'Odo', values).party, party);

describe('undo after an edit by hand', () => {
  test.each([
    [13, 1],
    [12, 0],
    [11, 0],
    [0, 0],
    [-3, -3],
  ])('takes 12 healing back from %i hp to %i, and no further below 0 than he has been', (written, left) => {
    const { party } = heal(partyOf({ ...ODO, hp: 5, maxHp: 30 }), { who: 'Odo', amount: 12 });
    expect(healthIn(undo(byHand(party, { hp: written })).party)).toEqual([`${left} of 30 hp`]);
  });

  test.each([
    [9, -3],
    [8, -4],
    [7, -4],
  ])('takes him from %i hp to %i if he was healed from -4', (written, left) => {
    const { party } = heal({ rules: 'srd-3.5', fallers: [{ ...ODO, hp: -4, maxHp: 30 }] }, { amount: 12 });
    expect(healthIn(undo(byHand(party, { hp: written })).party)).toEqual([`${left} of 30 hp`]);
  });

  test('takes back a new maximum, unless another was written', () => {
    const party = edited(partyOf({ ...ODO, hp: 20, maxHp: 30 }), { hp: 25, maxHp: 40 });
    expect(healthIn(undo(byHand(party, { hp: 15 })).party)).toEqual(['10 of 30 hp']);
    expect(healthIn(undo(byHand(party, { maxHp: 50 })).party)).toEqual(['20 of 50 hp']);
  });
});

test('with no edit by hand, undo gives back the sheet as it was written', () => {
  const party = partyOf({ name: 'Odo', hp: '30', dying: 1 });
  expect(undo(edited(party, { hp: 12 })).party).toEqual(party);
});

test.each([
  [25_000, 12],
  [25_001, 11],
])('a log of %i characters keeps %i of its 12 entries', (size, kept) => {
  const logWith = (text) => {
    const log = [text, ...Array(10).fill('x')].map((text) => ({ kind: 'fall', text, changes: [] }));
    return damage({ ...partyOf(ODO), log }, { who: 'Odo', amount: 1 }).party.log;
  };
  const room = size - JSON.stringify(logWith('x')).length;
  expect(logWith('x'.repeat(room + 1))).toHaveLength(kept);
});

describe('fewer hit points keep the maximum, unless they correct a slip', () => {
  const added = (...members) => addMembers(partyOf(), members).party;
  const hurt = (party, who) => damage(party, { who, amount: 1 }).party;

  test.each([
    ['more than doubled', partyOf(ODO), [{ hp: 61 }, { hp: 25 }], '25 of 30 hp'],
    ['just doubled', partyOf(ODO), [{ hp: 60 }, { hp: 25 }], '25 of 60 hp'],
    ['raised as a maximum', partyOf(ODO), [{ maxHp: 90 }, { hp: 25 }], '25 of 90 hp'],
    ['raised before another change', partyOf(ODO), [{ hp: 90 }, { dex: 12 }, { hp: 25 }], '25 of 90 hp'],
    ['given anew', partyOf(ODO), [{ hp: 90 }, { hp: 25, maxHp: 70 }], '25 of 70 hp'],
    ['given as it is', partyOf(ODO), [{ hp: 90 }, { hp: 25, 'max hp': 90 }], '25 of 90 hp'],
    ['not in question', partyOf(ODO), [{ hp: 90 }, { dex: 12 }], '90 of 90 hp'],
    ['a digit too long', added({ ...ODO, hp: 100 }), [{ hp: 10 }], '10 of 10 hp'],
    ['of two digits', added({ ...ODO, hp: 90 }), [{ hp: 9 }], '9 of 90 hp'],
    ['written by hand', partyOf({ ...ODO, hp: 190 }), [{ hp: 19 }], '19 of 190 hp'],
    ['followed by a wound', hurt(added({ ...ODO, hp: 190 }), 'Odo'), [{ hp: 19 }], '19 of 190 hp'],
    ["followed by another's wound", hurt(added({ ...ODO, hp: 190 }, MIRA), 'Mira'), [{ hp: 19 }], '19 of 19 hp'],
  ])('the maximum was %s', (_, party, edits, health) => {
    expect(healthIn(edited(party, ...edits))[0]).toBe(health);
  });
});

describe('only what changes is written', () => {
  test.each([
    [{ hp: 30 }, { maxHp: 40 }, { hp: 30, maxHp: 40 }],
    [{ maxHp: 30 }, { maxHp: 40 }, { maxHp: 40 }],
    [{ hp: '20/30' }, { maxHp: 40 }, { hp: 20, maxHp: 40 }],
    [{ hp: 20, maxHp: 30 }, { maxHp: 19 }, { hp: 19, maxHp: 19 }],
    [{ hp: 20, maxHp: 30 }, { hp: 30 }, { hp: 30, maxHp: 30 }],
    [{ hp: 30 }, { hp: 31 }, { hp: 31 }],
    [{}, { maxHp: 30 }, { maxHp: 30 }],
    [{ hp: 30, spell: { effect: 'feather-fall' } }, { spell: 'none' }, { hp: 30, spell: 'none' }],
  ])('%j with %j', (sheet, values, wanted) => {
    expect(edited(partyOf({ name: 'Odo', ...sheet }), values).fallers).toEqual([{ name: 'Odo', ...wanted }]);
  });

  test('a wound leaves the other values as they were typed', () => {
    const odo = { name: 'Odo', hp: '20/30', tempHp: 0, dead: 'no' };
    expect(damage(partyOf(odo), { who: 'Odo', amount: 1 }).party.fallers).toEqual([{ ...odo, hp: '19/30' }]);
  });

  test('one of several keeps only what sets it apart, and nothing once it is healed', () => {
    const { party } = damage(partyOf(GOBLINS), { who: 'Goblin 2', amount: 3 });
    expect(party.fallers).toEqual([{ ...GOBLINS, wounds: { 2: { hp: 4 } } }]);
    expect(heal(party).party.fallers).toEqual([GOBLINS]);
  });
});

describe('several of one monster', () => {
  const wounded = { ...GOBLINS, wounds: { 1: { hp: 2 } } };

  test('the last one keeps its wounds when the count is lowered', () => {
    expect(healthIn(editMember(partyOf(wounded), 'Goblin', { count: 1 }).party)).toEqual(['2 of 7 hp']);
  });

  test('a new sheet brings no wounds of its own', () => {
    const { party } = addMembers(partyOf(wounded), [{ ...GOBLINS, wounds: { 2: { hp: 1 } } }], { reinforce: false });
    expect(healthIn(party)).toEqual(['2 of 7 hp', '7 of 7 hp']);
  });

  test('each has an id of its own, even beside a member of its name', () => {
    const ids = partyCreatures([GOBLINS, { name: 'Goblin 2' }, ODO, ODO, {}]).map(({ id }) => id);
    expect(new Set(ids.filter(Boolean)).size).toBe(6);
  });

  test('those that fall by a count are each one creature', () => {
    const { fallers } = sceneFor([{ ...GOBLINS, count: 3 }], { fallers: [{ name: 'Goblin', count: 2 }] });
    expect(fallers.map(({ id, count }) => [id, count])).toEqual([
      ['Goblin 1', undefined],
      ['Goblin 2', undefined],
    ]);
  });

  test('each is found by its id', () => {
    expect(findCreatures([{ ...GOBLINS, id: 'g' }], 'g 2')).toMatchObject([{ name: 'Goblin 2' }]);
  });
});

test.each([
  ['all', 3],
  ['everybody', 3],
  ['all of the heroes', 1],
  ['the whole party', 1],
  ['all the monsters', 2],
  ['Marshall', 0],
  ['Allan', 0],
  ['the other party', 0],
  ['party crasher', 0],
  ['sea monsters', 0],
  ['monsters of the deep', 0],
])('"%s" stands for %i of a hero and two goblins', (who, count) => {
  expect(findCreatures([ODO, GOBLINS], who)).toHaveLength(count);
});

test('a party may have no members yet, and at most 100 creatures', () => {
  expect(readParty({ name: 'New' }).fallers).toEqual([]);
  expect(partyCreatures([ODO, { ...GOBLINS, count: 99 }])).toHaveLength(100);
  expect(isApplied([ODO], 'a')).toBe(false);
});

const rolled = roll({ height: 10, fallers: [ODO] }, { seed: 1 });

test.each([
  ['too many creatures', () => readParty([ODO, { ...GOBLINS, count: 100 }]), ['fallers']],
  ['a stranger', () => heal([ODO], { who: 'Mira' }), ['who']],
  ['the sheet of one of several', () => editMember([GOBLINS], 'Goblin 1', { dex: 3 }), ['who']],
  ['the removal of one of several', () => removeMember([GOBLINS], 'Goblin 1'), ['who']],
  ['changes that are no keys', () => editMember([ODO], 'Odo', 12), []],
  ['no damage', () => damage([ODO], { who: 'Odo', amount: 0 }), ['amount']],
  ['too few dice', () => damage([ODO], { who: 'Odo', amount: '2d6', dice: [] }), ['dice']],
  [
    'non-lethal damage in pf2',
    () => damage([ODO], { who: 'Odo', amount: 1, nonlethal: true, rules: 'pf2' }),
    ['nonlethal'],
  ],
  ['damage to the dead', () => damage([{ ...ODO, hp: 0, dead: true }], { who: 'Odo', amount: 1 }), []],
  ['an empty log', () => undo([ODO]), []],
  ['a roll that waits', () => applyFall([ODO], roll({ height: 10, fallers: [ODO] }, { dice: [] })), []],
  ['no roll', () => applyFall([ODO]), []],
  ['one who falls twice', () => applyFall([ODO], roll({ height: 10, fallers: [ODO, ODO] })), []],
  ["another's roll", () => applyFall([MIRA], rolled), []],
  ['a roll applied twice', () => applyFall(applyFall([ODO], rolled, { id: 'a' }).party, rolled, { id: 'a' }), ['id']],
  [
    'more than there are',
    () => sceneFor([GOBLINS], { fallers: [{ name: 'Goblin', count: 3 }] }),
    ['fallers', 0, 'count'],
  ],
  [
    'several below',
    () => sceneFor([GOBLINS], { fallers: [{ landsOn: { name: 'Goblin' } }] }),
    ['fallers', 0, 'landsOn'],
  ],
  [
    'several casters',
    () => sceneFor([GOBLINS], { fallers: [{ spell: { by: 'Goblin' } }] }),
    ['fallers', 0, 'spell', 'by'],
  ],
  ['several rollers', () => sceneFor([GOBLINS], { checks: [{ by: 'Goblin' }] }), ['checks', 0, 'by']],
  [
    'no heroes to help',
    () => sceneFor([GOBLINS], { fallers: [{ allies: [{ name: 'the party' }] }] }),
    ['fallers', 0, 'allies', 0],
  ],
])('the refusal of %s points to the key at fault', (_, work, keys) => {
  expect(refusal(work).issues.map((issue) => issue.keys)).toEqual([keys]);
});

test("other damage meets neither a house rule's cap nor its checks", () => {
  const rules = {
    format: 1,
    name: 'Soft',
    extends: 'srd-5.1',
    damage: { maxDamage: 5 },
    checks: [{ skill: 'acrobatics', dc: 10, pass: 'half' }],
  };
  expect(healthIn(damage({ rules, fallers: [ODO] }, { who: 'Odo', amount: 12, dice: [] }).party)).toEqual([
    '18 of 30 hp',
  ]);
});

test('other damage is no fall, so nothing shortens it and nobody is landed on', () => {
  const party = partyOf({ ...ODO, shorterBy: 30, landsOn: { name: 'Mira' }, floats: true, resistant: true }, MIRA);
  expect(healthIn(damage(party, { who: 'Odo', amount: 12, dice: [] }).party)).toEqual(['18 of 30 hp', '20 of 20 hp']);
});

test('a fall that hurts nobody is logged, and healing that changes nobody is not', () => {
  const harmless = roll({ rules: 'srd-5.1', height: 5, fallers: [ODO] });
  expect(applyFall([ODO], harmless, null).party.log).toMatchObject([{ kind: 'fall', changes: [] }]);
  expect(heal([ODO, { name: 'Sly' }])).toEqual({
    party: { fallers: [ODO, { name: 'Sly' }] },
    text: 'Nobody needs healing.',
  });
});

test('an edit takes the place of the latest only if it has the same id', () => {
  const { party } = editMember([ODO], 'Odo', { dex: 1 }, { id: 'a' });
  const entriesWith = (options) => editMember(party, 'Odo', { dex: 12 }, options).party.log.length;
  expect([{ id: 'a' }, { id: 'b' }, null].map(entriesWith)).toEqual([1, 2, 2]);
});

test('one with no maximum is healed only by an amount', () => {
  const party = [{ name: 'Odo', hp: 0 }];
  expect(heal(party).text).toContain('give an amount');
  expect(partyCreatures(heal(party, { amount: 3 }).party)[0].health.hp).toBe(3);
});

test('one whom the game counts as dead is only that', () => {
  const [{ health }] = partyCreatures([{ name: 'Odo', hp: -10, maxHp: 30, nonlethalTaken: 4 }]);
  expect(healthText({ ...health, condition: 'dead' })).toBe('-10 of 30 hp, dead');
});

describe('a scene with members', () => {
  test('a helper is a stranger of the scene before it is a member of that name, unless it has an id', () => {
    const alliesOf = (ally) =>
      identify([ODO, MIRA], {
        fallers: [
          { name: 'Odo', allies: [ally] },
          { id: 'other', name: 'Mira' },
        ],
      }).fallers[0].allies;
    expect(alliesOf({ name: 'Mira' })).toEqual([{ name: 'Mira' }]);
    expect(alliesOf({ id: 'Mira', name: 'Mira' })).toEqual([{ id: 'Mira' }]);
  });

  test('one who stands by has no helpers and lands on nobody', () => {
    const mira = { ...MIRA, allies: [{ name: 'Sly' }], landsOn: { name: 'Ogre' } };
    expect(sceneFor([mira], { bystanders: [{ name: 'Mira' }] }).bystanders).toEqual([{ id: 'Mira', ...MIRA }]);
  });

  test("its rulings go over the party's, and malformed ones are passed on to be refused", () => {
    const party = { fallers: [], rulings: { metres: 'exact', other: 'a' } };
    expect(sceneFor(party, { rulings: { other: 'b' } }).rulings).toEqual({ metres: 'exact', other: 'b' });
    expect(sceneFor(party, { rulings: 'strict' }).rulings).toBe('strict');
  });
});

test('a member who is called Everyone is named by that word, and so comes back from the dead', () => {
  const { party } = heal([{ name: 'Everyone', hp: 0, maxHp: 9, dead: true }], { who: 'Everyone' });
  expect(healthIn(party)).toEqual(['9 of 9 hp']);
});
