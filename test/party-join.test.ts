import { describe, expect, test } from 'vitest';
import { applyFall, findCreatures, identify, partyCreatures, roll, sceneFor, undo } from '../src/index.ts';
import { frozenCopy } from '../src/input/raw.ts';

const SPELL = { effect: 'featherFall', casterLevel: 5, tier: 2, after: 30 };
const PARTY = frozenCopy({
  rules: 'srd-5.1',
  rulings: { metres: 'exact' },
  fallers: [
    { id: 'o', name: 'Odo', hp: '20/30', dex: 8 },
    { name: 'Mira', hp: 14, spell: SPELL, allies: [{ name: 'Odo' }] },
    { name: 'Brann', hp: 20, athletics: 8, favoredTerrain: { forest: { reflex: 1 } } },
    { name: 'Goblin', hp: 7, npc: true, count: 3, wounds: { 1: { hp: 0, dead: true } } },
  ],
});
const ids = (creatures = []) => creatures.map(({ id }) => id);
const joined = (faller, rest) => sceneFor(PARTY, { height: 20, fallers: [faller].flat(), ...rest });
const points = (party) => partyCreatures(party).map(({ health }) => health.hp);

describe('who is meant', () => {
  test.each([
    [{ name: 'odo' }, ['o']],
    [{ id: 'o', name: 'Mira' }, ['o']],
    [{ id: 'Odo' }, ['Odo']],
    [{ name: 'Goblin' }, ['Goblin 2', 'Goblin 3']],
    [{ id: 'Goblin' }, ['Goblin 2', 'Goblin 3']],
    [{ name: 'goblin 1' }, ['Goblin 1']],
    [{ name: 'Goblin', count: 1 }, ['Goblin 2']],
    [{ name: 'Goblin', count: 3 }, ['Goblin 2', 'Goblin 3', 'Goblin 1']],
    [
      [
        { name: 'Goblin', count: 1 },
        { name: 'Goblin', count: 1 },
      ],
      ['Goblin 2', 'Goblin 3'],
    ],
    [{ name: 'the whole party' }, ['o', 'Mira', 'Brann']],
    [{ name: 'heroes' }, ['o', 'Mira', 'Brann']],
    [{ name: 'the monsters' }, ['Goblin 2', 'Goblin 3']],
    [{ name: 'everyone' }, ['o', 'Mira', 'Brann', 'Goblin 2', 'Goblin 3']],
    [
      [{ name: 'Brann' }, { name: 'the party' }],
      ['Brann', 'o', 'Mira'],
    ],
    [{ name: 'Ogre', count: 2 }, [undefined]],
  ])('%j is %j', (faller, expected) => {
    expect(ids(joined(faller).fallers)).toEqual(expected);
    expect(ids(identify(PARTY, { fallers: [faller].flat() }).fallers)).toEqual(expected);
  });

  test('a group leaves out whoever stands by, and a name does not', () => {
    const bystanders = [{ name: 'Brann', reflex: 3 }];
    expect(ids(joined({ name: 'the party' }, { bystanders }).fallers)).toEqual(['o', 'Mira']);
    const scene = joined([{ name: 'Odo' }, { name: 'Brann' }], { bystanders });
    expect([scene.fallers, scene.bystanders]).toMatchObject([[{ id: 'o' }, { id: 'Brann', reflex: 3 }], undefined]);
  });

  test("an id that the party lacks is a stranger, and its name is that stranger's in this scene", () => {
    const other = { id: 'theirs', name: 'Mira', hp: 5 };
    const scene = joined([other, { name: 'Odo', spell: { effect: 'featherFall', by: 'Mira' } }]);
    expect([scene.fallers[0], scene.fallers[1].spell, scene.bystanders]).toEqual([
      other,
      { effect: 'featherFall', by: 'Mira' },
      undefined,
    ]);
    expect(
      points(
        applyFall(PARTY, roll({ ...scene, fallers: [other, { id: 'o', hp: 20 }] }, { dice: [1, 1, 2, 2] })).party,
      ).slice(0, 2),
    ).toEqual([16, 14]);
  });

  test.each([
    [{ landsOn: { id: 'Goblin' } }, 'is several creatures'],
    [{ name: 'Goblin', count: 4 }, 'fallers[0].count: The party has 3 of "Goblin", not 4.'],
    [
      { landsOn: { name: 'Goblin' } },
      'fallers[0].landsOn: "Goblin" is several creatures. Say which, such as "Goblin 2".',
    ],
    [{ spell: { effect: 'other', by: 'Goblin' } }, 'fallers[0].spell.by: "Goblin" is several'],
  ])('%j is refused', (faller, message) => expect(() => joined(faller)).toThrow(message));

  test('a group with nobody in it is refused, and a member may have the name of a group', () => {
    expect(() => sceneFor([{ name: 'Odo' }], { fallers: [{ name: 'the monsters' }] })).toThrow('nobody');
    expect(ids(findCreatures([{ name: 'All' }, { name: 'Odo' }], 'all'))).toEqual(['All']);
  });

  test('no two creatures have one id', () => {
    const party = [{ name: 'Rat', count: 2 }, { name: 'Rat 2' }, { name: 'Rat' }, {}, {}];
    expect(new Set(ids(partyCreatures(party))).size).toBe(6);
  });
});

describe('the scene', () => {
  test('has the rules of the party, unless others are said', () => {
    expect(sceneFor(PARTY, { height: 5 })).toEqual({ height: 5, rules: 'srd-5.1', rulings: { metres: 'exact' } });
    expect(sceneFor(PARTY, { rules: 'pf2', rulings: { partStep: 'up' } })).toEqual({
      rules: 'pf2',
      rulings: { metres: 'exact', partStep: 'up' },
    });
  });

  test.each([
    [
      { name: 'Odo', dex: 12 },
      { hp: '20/30', dex: 12 },
    ],
    [
      { name: 'Odo', hp: 3 },
      { hp: 3, maxHp: 30 },
    ],
    [{ name: 'Mira', spell: { after: 5 } }, { spell: { ...SPELL, after: 5 } }],
    [
      { name: 'Brann', favoredTerrain: { hill: { reflex: 2 } } },
      { favoredTerrain: { forest: { reflex: 1 }, hill: { reflex: 2 } } },
    ],
  ])('lets %j win over the sheet', (said, expected) => expect(joined(said).fallers[0]).toMatchObject(expected));

  test.each([
    ['Mira', { effect: 'featherFall' }, { casterLevel: 5, tier: 2 }],
    ['Mira', { effect: 'teleport' }, {}],
    ['Mira', { effect: 'featherFall', by: 'Brann' }, {}],
    ['Odo', { effect: 'featherFall', by: 'Mira' }, { casterLevel: 5, tier: 2 }],
    ['Odo', { effect: 'featherFall', by: 'Mira', tier: 1 }, { casterLevel: 5 }],
  ])("gives %s's spell %j what its caster knows of it", (name, spell, known) => {
    expect(joined({ name, spell }).fallers[0].spell).toEqual({ ...known, ...spell });
  });

  test('has just those members stand by whom someone names, on a sheet or in a house rule too', () => {
    expect(joined({ name: 'Brann' }).bystanders).toBeUndefined();
    expect(joined({ name: 'Mira' })).toMatchObject({
      fallers: [{ allies: [{ id: 'o', name: 'Odo' }] }],
      bystanders: [{ id: 'o', dex: 8 }],
    });
    const checks = [{ skill: 'athletics', dc: 5, pass: 'stop', by: 'odo' }];
    expect(joined({}, { checks })).toMatchObject({ checks: [{ by: 'o' }], bystanders: [{ id: 'o' }] });
    expect(ids(joined({}, { rules: { extends: 'pf2', checks } }).bystanders)).toEqual(['o']);
    expect(joined({ allies: [{ name: 'Mira' }] }).bystanders).toEqual([
      { id: 'Mira', name: 'Mira', hp: 14, spell: SPELL },
    ]);
  });

  test('keeps a stranger who helps as it was said', () => {
    const allies = [{ name: 'Guard', athletics: 3 }];
    expect(joined({ allies })).toMatchObject({ fallers: [{ allies }] });
  });

  test('identify adds no sheet', () => {
    const said = {
      fallers: [
        { name: 'Odo', rope: 5, allies: [{ name: 'Brann', dcShift: 2 }], spell: { effect: 'featherFall', by: 'mira' } },
      ],
    };
    expect(identify(PARTY, said)).toEqual({
      fallers: [
        { id: 'o', rope: 5, allies: [{ id: 'Brann', dcShift: 2 }], spell: { effect: 'featherFall', by: 'Mira' } },
      ],
    });
  });
});

describe('applying', () => {
  const applied = (scene, dice, options = { scene }) => applyFall(PARTY, roll(scene, { dice }), options);

  test('two who land on one leave it with both blows', () => {
    const scene = joined(['Odo', 'Goblin 2'].map((name) => ({ name, landsOn: { name: 'Brann' } })));
    for (const options of [{ scene }, {}]) {
      expect(points(applied(scene, [1, { total: 12 }, 20, { total: 4 }], options).party)).toEqual([
        14, 14, 14, 0, 3, 7,
      ]);
      const { party } = applied(scene, [1, { total: 12 }, 1, { total: 4 }], options);
      expect(points(party)).toEqual([14, 14, 12, 0, 5, 7]);
      expect(undo(party).party.fallers).toEqual(PARTY.fallers);
    }
  });

  test('wounds that were said are kept, and nothing else that was said is', () => {
    const scene = joined({ name: 'Odo', hp: 9, nonlethalTaken: 2, dex: 18, floats: true });
    expect(applied(scene, []).party.fallers[0]).toEqual({
      id: 'o',
      name: 'Odo',
      hp: '9/30',
      dex: 8,
      nonlethalTaken: 2,
    });
    expect(applied(scene, [], {}).party.fallers[0].hp).toBe('9/30');
    const below = joined({ landsOn: { name: 'Brann', hp: 9 } });
    expect(applied(below, [1, { total: 8 }]).party.fallers[2]).toMatchObject({ hp: 5, maxHp: 20 });
  });

  test('the log has the fall, the words, who is down, and what a failed check brought', () => {
    const checks = [{ skill: 'fortitude', dc: 30, fail: 'stunned' }];
    const scene = joined({ name: 'Brann' }, { height: 40, onto: 'stone', checks });
    let result = roll(scene, { dice: [] });
    while (result.next) result = roll(scene, { dice: [...result.dice, result.next.sides === 20 ? 1 : { total: 20 }] });
    const { log } = applyFall(PARTY, result, { scene, said: 'Brann slips' }).party;
    expect(log).toMatchObject([
      { said: 'Brann slips', text: 'A fall of 40 ft onto stone. Brann took 20 damage (stunned): 0 of 20 hp, down.' },
    ]);
  });
});
