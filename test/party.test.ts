import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openFile } from '../src/files/index.ts';
import {
  addMembers,
  applyFall,
  conditionOf,
  damage,
  defineRuleset,
  editMember,
  findCreatures,
  heal,
  healthText,
  input,
  isApplied,
  PlummetError,
  partyCreatures,
  readParty,
  removeMember,
  removeMonsters,
  roll,
  sceneFor,
  undo,
} from '../src/index.ts';

const ODO = { name: 'Odo', hp: 30 };
const partyOf = (...fallers) => ({ fallers });
const healthOf = (party, who) => findCreatures(party, who)[0].health;
const points = (party) => partyCreatures(party).map(({ health }) => `${health.hp}/${health.maxHp}`);

/** A fifth-edition fall of 10d6, whose dice show `total`. */
function fall(party, who, total, options) {
  const fallers = findCreatures(party, who).map(({ faller }) => faller);
  const result = roll({ rules: 'srd-5.1', height: 100, fallers }, { dice: fallers.map(() => ({ total })) });
  return applyFall(party, result, options).party;
}

describe('a fall', () => {
  test('takes the damage off, keeps the maximum, and starts the next fall from there', () => {
    const once = fall(partyOf(ODO), 'odo', 12);
    expect(once.fallers).toEqual([{ name: 'Odo', hp: 18, maxHp: 30 }]);
    expect(points(fall(once, 'Odo', 10))).toEqual(['8/30']);
    expect(undo(once).party).toEqual(partyOf(ODO));
  });

  test('uses up temporary hit points first', () => {
    const party = fall(partyOf({ ...ODO, tempHp: 5 }), 'Odo', 12);
    expect(party.fallers).toEqual([{ name: 'Odo', hp: 23, maxHp: 30 }]);
  });

  test('is applied once, and again only after an undo', () => {
    const once = fall(partyOf(ODO), 'Odo', 12, { id: 'a' });
    expect([isApplied(once, 'a'), isApplied(once, 'b')]).toEqual([true, false]);
    expect(() => fall(once, 'Odo', 12, { id: 'a' })).toThrow('applied already');
    expect(points(fall(undo(once).party, 'Odo', 10, { id: 'a' }))).toEqual(['20/30']);
  });

  test('is refused while it waits for a die, or if only strangers fell', () => {
    const scene = { height: 40, fallers: [{ name: 'Ogre', hp: 50 }] };
    expect(() => applyFall(partyOf(ODO), roll(scene, { dice: [] }))).toThrow('finished');
    expect(() => applyFall(partyOf(ODO), roll(scene))).toThrow('Nobody in this fall');
  });

  test('raises no creature that a blow killed above 0 hit points', () => {
    const party = partyOf({ ...ODO, hp: 100, dead: true }, { name: 'Pip', hp: 100 });
    const result = roll({ rules: 'srd-3.5', height: 10, fallers: party.fallers });
    expect(healthOf(applyFall(party, result).party, 'Odo').dead).toBe(true);
  });

  test('of a stranger called Goblin is not given to the first of several goblins', () => {
    const result = roll({ height: 10, fallers: [{ name: 'Goblin', hp: 50 }] });
    expect(() => applyFall(partyOf({ name: 'Goblin', hp: 7, count: 2 }), result)).toThrow('Nobody in this fall');
  });

  test('is refused if one member is in it twice', () => {
    expect(() => applyFall(partyOf(ODO), roll({ height: 10, fallers: [ODO, ODO] }))).toThrow(
      'Odo is in this fall twice',
    );
  });

  test('leaves each of several goblins its own wounds, in one entry', () => {
    const goblins = partyOf({ name: 'Goblin', hp: 25, count: 3 });
    const hurt = fall(fall(goblins, 'Goblin 2', 11), 'Goblin', 10);
    expect(hurt.fallers).toHaveLength(1);
    expect(points(hurt)).toEqual(['15/25', '4/25', '15/25']);
    expect(points(heal(hurt, { who: 'goblin 3' }).party)).toEqual(['15/25', '4/25', '25/25']);
    expect(undo(undo(hurt).party).party).toEqual(goblins);
  });
});

describe('healing', () => {
  const healed = (member, options) => healthOf(heal(partyOf({ name: 'Odo', ...member }), options).party, 'Odo');

  test.each([
    [{ hp: 10, maxHp: 30 }, 19, { hp: 29 }],
    [{ hp: 10, maxHp: 30 }, 21, { hp: 30 }],
    [{ hp: -6, maxHp: 30 }, 4, { hp: -2 }],
    [{ hp: 10, maxHp: 30, nonlethalTaken: 7 }, 5, { hp: 15, nonlethalTaken: 2 }],
    [{ hp: 10, maxHp: 30, nonlethalTaken: 70, wounded: 2 }, undefined, { hp: 30, nonlethalTaken: 0, wounded: 0 }],
    [{ hp: 0, maxHp: 30, failedDeathSaves: 2 }, 1, { hp: 1, failedDeathSaves: 0, wounded: 0 }],
    [{ hp: 0, maxHp: 30, dying: 2, wounded: 1 }, 5, { hp: 5, dying: 0, wounded: 2 }],
    [{ hp: 0, maxHp: 30, dying: 1, wounded: 4 }, 5, { dying: 0, wounded: 4 }],
    [{ hp: -9, maxHp: 30, dying: 1 }, 9, { hp: 0, dying: 1, wounded: 0 }],
    [{ hp: 10, maxHp: 30, nonlethalTaken: 2, tempHp: 3, wounded: 1 }, 5, { nonlethalTaken: 0, tempHp: 3, wounded: 1 }],
    [{ hp: 0, maxHp: 30, tempHp: 3, dying: 2 }, undefined, { hp: 30, tempHp: 3, dying: 0, wounded: 0 }],
    [{ hp: 0 }, undefined, { hp: 0 }],
    [{ hp: 0, maxHp: 30, dead: true }, 5, { hp: 0, dead: true }],
    [{ hp: 0, maxHp: 30, dead: true }, undefined, { hp: 30, dead: false }],
  ])('%j by %s gives %j', (member, amount, expected) => {
    expect(healed(member, { who: 'Odo', amount })).toMatchObject(expected);
  });

  test('of everyone leaves the dead, and is not logged if nothing changes', () => {
    const { party, text } = heal(partyOf(ODO, { name: 'Pip', hp: 0, maxHp: 9, dead: true }));
    expect(points(party)).toEqual(['30/30', '0/9']);
    expect(party.log).toBeUndefined();
    expect(text).toMatch(/^Pip is dead/);
  });

  test('of a group, such as "everyone", names none of the dead', () => {
    expect(healed({ hp: 0, maxHp: 9, dead: true }, { who: 'everyone' }).dead).toBe(true);
  });

  test('keeps the way in which a sheet was typed', () => {
    expect(heal(partyOf({ Name: 'Odo', HP: '20/27' }), { amount: 3 }).party.fallers).toEqual([
      { Name: 'Odo', HP: '23/27' },
    ]);
  });

  test.each([[{ who: 'Oddo' }], [{ amount: 0 }], [{ amount: -3 }], [{ amount: 'lots' }]])('refuses %j', (options) => {
    expect(() => heal(partyOf(ODO), options)).toThrow(PlummetError);
  });
});

describe('other damage', () => {
  const struck = (rules, member, blow) =>
    healthOf(damage({ rules, fallers: [{ name: 'Odo', maxHp: 30, ...member }] }, { who: 'Odo', ...blow }).party, 'Odo');

  test.each([
    ['srd-5.1', { hp: 20, tempHp: 5 }, { amount: 7 }, { hp: 18, tempHp: 0 }],
    ['srd-5.1', { hp: 20 }, { amount: 49 }, { hp: 0, dead: false, failedDeathSaves: 0 }],
    ['srd-5.1', { hp: 20 }, { amount: 50 }, { hp: 0, dead: true }],
    ['srd-5.1', { hp: 20, npc: true }, { amount: 20 }, { hp: 0, dead: true }],
    ['srd-5.1', { hp: 0 }, { amount: 1 }, { failedDeathSaves: 1 }],
    ['srd-5.1', { hp: 0 }, { amount: 1, critical: true }, { failedDeathSaves: 2, dead: false }],
    ['srd-5.1', { hp: 0, failedDeathSaves: 2 }, { amount: 1 }, { dead: true }],
    ['srd-5.1', { resistant: true, floats: true, rope: 5, features: 'Rage' }, { amount: 9 }, { hp: 21 }],
    ['srd-5.1', { features: 'Rage' }, { amount: 9, type: 'slashing' }, { hp: 26 }],
    ['srd-5.1', { resistant: true }, { amount: 9, type: 'fire' }, { hp: 21 }],
    ['srd-5.1', {}, { amount: '2d6+1', dice: [3, 4] }, { hp: 22 }],
    ['pf2', { hp: 5, wounded: 1 }, { amount: 5 }, { hp: 0, dying: 2 }],
    ['pf2', { hp: 5 }, { amount: 5, critical: true }, { dying: 2 }],
    ['pf2', {}, { amount: 59 }, { dying: 1, dead: false }],
    ['pf2', {}, { amount: 60 }, { dead: true }],
    ['srd-3.5', { hp: 5 }, { amount: 14 }, { hp: -9, dead: false }],
    ['srd-3.5', { hp: 5 }, { amount: 15 }, { hp: -10, dead: true }],
    ['srd-3.5', { maxHp: 90 }, { amount: 50, dice: [14] }, { hp: 40, dead: true }],
    ['srd-3.5', { maxHp: 90 }, { amount: 50, dice: [15] }, { hp: 40, dead: false }],
    ['srd-3.5', { nonlethalTaken: 2 }, { amount: 7, nonlethal: true }, { hp: 30, nonlethalTaken: 9 }],
    [
      { format: 1, extends: 'pf2', damage: { maxDamage: 5 }, checks: [{ skill: 'reflex', dc: -50, pass: 'unhurt' }] },
      {},
      { amount: 9 },
      { hp: 21 },
    ],
  ])('under %j, %j struck by %j is %j', (rules, member, blow, expected) => {
    expect(struck(rules, member, blow)).toMatchObject(expected);
  });

  test.each([
    [{ dead: true }, 'Odo is dead already.'],
    [{ maxHp: '' }, 'Odo has no hit points'],
  ])('is refused for %j', (member, message) => expect(() => struck('pf2', member, { amount: 1 })).toThrow(message));

  test.each([
    [{ hp: 9 }, 'unhurt'],
    [{ hp: '8/9' }, 'hurt'],
    [{ hp: 9, nonlethalTaken: 8 }, 'hurt'],
    [{ hp: 9, nonlethalTaken: 10 }, 'unconscious'],
    [{ hp: 9, dex: 'high' }, undefined],
    [{}, undefined],
  ])('%j is %s', (member, condition) => {
    expect(conditionOf(partyCreatures([member])[0], { rules: 'srd-3.5' })).toBe(condition);
  });
});

describe("an outside ruleset's tally", () => {
  const say = (count) => `${count} scars`;
  const scarring = (counter) =>
    defineRuleset({
      name: 'scars',
      title: 'Each blow leaves a scar',
      inputs: {
        faller: { scars: input.number({ label: 'Scars', help: 'So far.', default: 0, counter }, { min: 0, max: 9 }) },
      },
      uses: [],
      conditions: ['dead'],
      clauses: {},
      curve: { shape: 'flat', each: { count: 0, sides: 0, flat: 1 }, every: 1 },
      plan: () => ({ stages: [() => ({ impact: { flat: 1 } })] }),
      health: (_, { faller }) => ({
        thresholds: [],
        blows: [{ adds: () => 1, clause: 'condition', reason: 'a blow' }],
        tally: { key: 'scars', start: faller.scars, limit: 9, say },
      }),
    });
  const START = partyOf(ODO, { name: 'Rat', hp: 9, count: 2 });
  const scars = (party) => partyCreatures(party).map(({ faller }) => faller.scars);
  const fallen = (party, rules) =>
    applyFall(party, roll(sceneFor(party, { rules, height: 9, fallers: [{ name: 'Odo' }, { name: 'Rat 2' }] })), {
      rules,
    });

  test.each([undefined, { say }])('adds up from fall to fall, and is undone', (counter) => {
    const rules = scarring(counter);
    const twice = fallen(fallen(START, rules).party, rules).party;
    expect(scars(twice)).toEqual([2, undefined, 2]);
    expect(scars(editMember(twice, 'Rat', { dex: 12 }, { rules }).party)).toEqual([2, undefined, 2]);
    expect(undo(undo(twice, { rules }).party, { rules }).party).toEqual(START);
  });

  test('is worded and healed as its counter says', () => {
    const rules = scarring({ say, healedBy: 'fullHealing' });
    const { party, text } = fallen(START, rules);
    expect(text).toContain('29 of 30 hp, 1 scars.');
    expect(scars(heal(party, { amount: 5, rules }).party)).toEqual([1, undefined, 1]);
    expect(scars(heal(party, { rules }).party)).toEqual([undefined, undefined, undefined]);
  });
});

describe('monsters', () => {
  const GOBLIN = { name: 'Goblin', hp: 20, npc: true };

  test.each([
    [1, 'Goblin', 1, ['8/20', '20/20']],
    [3, 'Goblin 2', 1, ['20/20', '8/20', '20/20', '20/20']],
    [2, 'Goblin', 2, ['8/20', '8/20', '20/20', '20/20']],
  ])('to %i, with %s wounded, %i more come unhurt', (count, who, more, expected) => {
    const hurt = editMember(partyOf({ ...GOBLIN, count }), who, { hp: 8 }).party;
    const { party, ids } = addMembers(hurt, [{ ...GOBLIN, count: more }]);
    expect(points(party)).toEqual(expected);
    expect(ids).toEqual(
      partyCreatures(party)
        .slice(count)
        .map(({ id }) => id),
    );
    expect(undo(party).party).toEqual(hurt);
    expect(points(editMember(hurt, 'Goblin', { count: count + more }).party)).toEqual(expected);
  });

  test('of a party file, or with the same id, are the same ones again, and never fewer', () => {
    const party = partyOf({ ...GOBLIN, id: 'g', count: 3 });
    expect(addMembers(party, [{ ...GOBLIN, count: 2 }], { reinforce: false }).party).toEqual(party);
    expect(addMembers(party, party.fallers).party).toEqual(party);
  });

  test('leave in one entry, and come back to their places', () => {
    const party = partyOf(GOBLIN, ODO, { ...GOBLIN, name: 'Orc', count: 2 }, { hp: 3 }, { npc: true });
    const cleared = removeMonsters(party);
    expect([cleared.party.fallers, cleared.text]).toEqual([
      [ODO, { hp: 3 }],
      'Removed Goblin, Orc and a nameless member.',
    ]);
    expect(removeMember(party, 'the monsters')).toEqual(cleared);
    expect(undo(cleared.party).party).toEqual(party);
    expect(removeMonsters(partyOf(ODO)).party.log).toBeUndefined();
  });
});

describe('members', () => {
  test.each([
    [{}, [190, 19], '19/19'],
    [{}, [24, 11], '11/24'],
    [{}, [30, 3], '3/30'],
    [{ hp: 19 }, [190, 19], '19/19'],
    [{ hp: '12/19' }, [190, 10], '10/19'],
    [{ hp: 19 }, [39, 9], '9/19'],
    [{ hp: 19 }, [38, 9], '9/38'],
    [{ hp: '12/19' }, [''], '12/19'],
    [{ hp: 12, maxHp: 19 }, [''], '12/19'],
  ])('for %j, typing the hit points %j gives %s', (member, typed, expected) => {
    const party = typed.reduce(
      (before, hp) => editMember(before, 'Odo', { hp }).party,
      partyOf({ name: 'Odo', ...member }),
    );
    expect(points(party)).toEqual([expected]);
  });

  test('a digit too many is corrected straight after the member is added, and not after a fall', () => {
    const { party } = addMembers(partyOf(), [{ name: 'Odo', hp: 190 }]);
    expect(points(editMember(party, 'Odo', { hp: 19 }).party)).toEqual(['19/19']);
    expect(points(editMember(fall(party, 'Odo', 12), 'Odo', { hp: 19 }).party)).toEqual(['19/190']);
  });

  test('a second import updates the sheet and keeps the wounds', () => {
    const hurt = fall(partyOf({ ...ODO, dex: 12, initiative: 3, catFall: 'expert' }), 'Odo', 12);
    const { party } = addMembers(hurt, [{ name: 'odo', hp: 38, dex: 14 }]);
    expect(party.fallers).toEqual([{ name: 'odo', hp: 26, maxHp: 38, dex: 14, initiative: 3 }]);
    expect(undo(party).party).toEqual(hurt);
  });

  test('a second import keeps the wounds of each goblin, and wakes nobody', () => {
    const hurt = fall(fall(partyOf({ name: 'Goblin', hp: 20, count: 3 }), 'Goblin 1', 12), 'Goblin 2', 25);
    expect(points(addMembers(hurt, [{ name: 'Goblin', hp: 24 }]).party)).toEqual(['12/24', '0/24', '24/24']);
  });

  test('nameless members do not double', () => {
    const nameless = [{ hp: 8 }, { hp: 8 }, { hp: 9, dex: 14 }];
    expect(addMembers(addMembers(partyOf(), nameless).party, nameless).party.fallers).toEqual(nameless);
  });

  test.each([
    [{ hp: 3 }, '3/30'],
    [{ hp: 38 }, '38/38'],
    [{ hp: '3/14' }, '3/14'],
    [{ maxHp: 40 }, '18/40'],
    [{ maxHp: 15 }, '15/15'],
  ])('typing %j at 18 of 30 gives %s', (values, expected) => {
    expect(points(editMember(partyOf({ ...ODO, hp: 18, maxHp: 30 }), 'Odo', values).party)).toEqual([expected]);
    expect(points(editMember(partyOf({ ...ODO, hp: '18/30' }), 'Odo', values).party)).toEqual([expected]);
  });

  test('typing into one field is one entry, and a slip on the way leaves no trace', () => {
    let party = partyOf(ODO);
    for (const hp of ['2', '255', '25']) party = editMember(party, 'Odo', { hp }, { id: 'field' }).party;
    expect(points(party)).toEqual(['25/30']);
    expect(undo(party).party).toEqual(partyOf(ODO));
  });

  test('a party past the limit is refused', () => {
    const crowd = partyOf({ name: 'Rat', count: 99 }, ODO);
    expect(partyCreatures(crowd)).toHaveLength(100);
    expect(() => addMembers(crowd, [{ name: 'Pip' }])).toThrow('101 creatures are past the limit of 100');
  });
});

describe('undo', () => {
  const byHand = (party, values) => ({ ...party, fallers: [{ ...party.fallers[0], ...values }] });

  test.each([
    ['more damage', { hp: 5 }, '17/30'],
    ['healing', { hp: 25 }, '30/30'],
    ['a new level', { hp: 26, maxHp: 38 }, '38/38'],
    ['a lower maximum', { maxHp: 20 }, '20/20'],
    ['another key', { dex: 18 }, '30/30'],
    ['a new name', { name: 'Otto' }, '18/30'],
  ])('of 12 damage, after %s was written by hand', (_, values, expected) => {
    expect(points(undo(byHand(fall(partyOf(ODO), 'Odo', 12), values)).party)).toEqual([expected]);
  });

  test('of healing, after damage written by hand, stops at 0', () => {
    const { party } = heal(partyOf({ ...ODO, hp: 10, maxHp: 30 }), { amount: 8 });
    expect(points(undo(byHand(party, { hp: 9 })).party)).toEqual(['1/30']);
    expect(points(undo(byHand(party, { hp: 3 })).party)).toEqual(['0/30']);
  });

  test('goes below 0 as far as the hit points have been, before or since', () => {
    const { party } = heal(partyOf({ ...ODO, hp: -6, maxHp: 30 }), { amount: 10 });
    expect([9, 5, 3, -8].map((hp) => points(undo(byHand(party, { hp })).party)[0])).toEqual([
      '-1/30',
      '-5/30',
      '-6/30',
      '-8/30',
    ]);
  });

  test('moves a counter back by as much as the entry moved it, and not below 0', () => {
    const { party } = damage({ rules: 'pf1', fallers: [ODO] }, { who: 'Odo', amount: 7, nonlethal: true });
    const left = (nonlethalTaken) => healthOf(undo(byHand(party, { nonlethalTaken })).party, 'Odo').nonlethalTaken;
    expect([left(10), left(2)]).toEqual([3, 0]);
  });

  test('walks back through the log of a file that release 0.2 wrote', () => {
    let party = openFile(readFileSync('test/cases/party-0.2.yaml')).data;
    const seen = [];
    for (; party.log; party = undo(party).party) seen.push(healthText(healthOf(party, 'Zoë')), points(party)[3]);
    expect(seen).toEqual([
      '0 of 44 hp, dying 1',
      '1/6',
      '25 of 44 hp',
      '1/6',
      '17 of 44 hp',
      '1/6',
      '17 of 44 hp',
      '6/6',
    ]);
    expect(healthText(healthOf(party, 'Zoë'))).toBe('44 of 44 hp, 3 temporary hp');
  });

  test('reads a log that has grown too long by hand, and shortens it with the next entry', () => {
    const log = Array.from({ length: 150 }, () => ({ kind: 'fall', text: 'A fall.', changes: [] }));
    expect(editMember({ fallers: [ODO], log }, 'Odo', { dex: 9 }).party.log).toHaveLength(100);
  });

  test("says a hand-written entry's text without its control characters", () => {
    const log = [{ kind: 'edit', text: 'a\u001b[2Jb', changes: [] }];
    expect(undo({ fallers: [], log }).text).toBe('Undone: a [2Jb');
  });

  test('reaches back 100 entries', () => {
    let party = partyOf({ name: 'Odo', hp: 1, maxHp: 500 });
    for (let count = 0; count < 105; count++) party = heal(party, { amount: 1 }).party;
    for (let count = 0; count < 100; count++) party = undo(party).party;
    expect(points(party)).toEqual(['6/500']);
    expect(() => undo(party)).toThrow('nothing to undo');
  });

  test('reaches back 10 entries, however large', () => {
    let party = partyOf({ name: 'Rat', hp: 1, maxHp: 500, count: 100 });
    for (let count = 0; count < 11; count++) party = heal(party, { amount: 1 }).party;
    expect(party.log).toHaveLength(10);
  });

  test('takes any series of entries back in order, though the party is saved as text in between', () => {
    const start = partyOf(ODO, { name: 'Pip', hp: 9, maxHp: 20, tempHp: 3 }, { name: 'Rat', hp: 40, count: 2 });
    const who = fc.constantFrom('Odo', 'Pip', 'Rat', 'Rat 2');
    const amount = fc.integer({ min: 10, max: 45 });
    const action = fc.oneof(
      fc.tuple(who, amount).map(
        ([name, total]) =>
          (party) =>
            fall(party, name, total),
      ),
      fc.tuple(who, fc.option(amount, { nil: undefined })).map(
        ([name, by]) =>
          (party) =>
            heal(party, { who: name, amount: by }).party,
      ),
      fc.tuple(who, amount).map(
        ([name, hp]) =>
          (party) =>
            editMember(party, name, { hp }).party,
      ),
      fc.tuple(fc.constantFrom('Odo', 'Rat', 'Una'), amount).map(
        ([name, hp]) =>
          (party) =>
            addMembers(party, [{ name, hp }]).party,
      ),
      who.map((name) => (party) => removeMember(party, name).party),
    );
    const asText = (party) =>
      JSON.parse(JSON.stringify(party, (_, value) => (typeof value === 'object' ? value : String(value))));
    const state = (party) => partyCreatures(party).map(({ name, health }) => ({ name, ...health }));
    let entries = 0;
    const law = (actions) => {
      let party = readParty(start);
      const states = [];
      for (const act of actions) {
        const [before, length] = [state(party), party.log?.length ?? 0];
        try {
          party = asText(act(party));
        } catch (error) {
          expect(error).toBeInstanceOf(PlummetError);
        }
        if (party.log?.length > length) states.push(before);
        else expect(state(party)).toEqual(before);
        for (const { hp, maxHp } of state(party)) expect(hp >= 0 && hp <= maxHp).toBe(true);
      }
      entries += states.length;
      for (const expected of states.toReversed()) {
        party = asText(undo(party).party);
        expect(state(party)).toEqual(expected);
      }
    };
    fc.assert(fc.property(fc.array(action, { maxLength: 12 }), law), { seed: 1, numRuns: 150 });
    expect(entries).toBeGreaterThan(300);
  });
});
