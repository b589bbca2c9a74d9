import { describe, expect, test } from 'vitest';
import { readCharacters } from '../src/files/index.ts';

const read = (data) => readCharacters(JSON.stringify(data));
const one = (data) => read(data).fallers[0];
const noticesOf = (data) => read(data).notices.map(({ text }) => text);

describe('a Pathbuilder export', () => {
  const exported = (changes = {}) => ({
    success: true,
    build: {
      name: 'Odo',
      level: 7,
      attributes: { ancestryhp: 6, classhp: 8, bonushp: 3, bonushpPerLevel: 1 },
      abilities: { str: 9, dex: 19, con: 14 },
      proficiencies: { acrobatics: 4, athletics: 0, reflex: 6, fortitude: 2 },
      feats: [],
      ...changes,
    },
  });
  // 6 + 3 + 7 × (8 + 1 + 2) hit points.
  const ODO = {
    name: 'Odo',
    hp: 86,
    maxHp: 86,
    dex: 19,
    con: 14,
    acrobatics: 15,
    athletics: -1,
    reflex: 17,
    fortitude: 11,
  };

  test.each([
    [{}, {}],
    [
      { mods: { Acrobatics: { 'Item Bonus': 1, 'Status Bonus': 2 }, Reflex: { 'Item Bonus': 1 } } },
      { acrobatics: 18, reflex: 18 },
    ],
    [{ feats: [['Cat Fall', null]] }, { catFall: 'expert' }],
    [
      { proficiencies: { acrobatics: 2, athletics: 0, reflex: 0, fortitude: 2 }, feats: [['cat fall']] },
      { acrobatics: 13, reflex: 4, catFall: 'trained' },
    ],
    [{ resistances: ['fire 4', 'fire 9', 'fire 2'] }, { resistanceTo: { fire: 9 } }],
    [{ feats: [['Untrained Improvisation']] }, { athletics: 6 }],
    [{ resistances: ['fire 4', 'Bludgeoning 3'] }, { resistance: 3, resistanceTo: { fire: 4, bludgeoning: 3 } }],
    [
      { size: 1, heritage: 'Unbreakable Goblin' },
      { size: 'small', features: ['Unbreakable Goblin'] },
    ],
    [{ size: 2, specials: ['Darkvision', 'Leaf Leshy'] }, { features: ['Leaf Leshy'] }],
    [{ equipment: [['Daredevil Boots (Greater)', 1, 'Invested']] }, { features: ['Daredevil Boots'] }],
    [{ equipment: [['Daredevil Boots', 1, 'id-of-a-backpack', 'Invested']] }, {}],
    [{ proficiencies: { 'ac robatics': 4, ' athletics': 0, 'reflex ': 6, 'f ortitude': 2 } }, {}],
  ])('with %j', (changes, differences) => {
    expect(read(exported(changes))).toEqual({ fallers: [{ ...ODO, ...differences }], notices: [] });
  });

  test('Untrained Improvisation below level 7 is said not to count', () => {
    const young = exported({ level: 6, feats: [['Untrained Improvisation']] });
    expect(one(young).athletics).toBe(-1);
    expect(noticesOf(young)).toEqual([expect.stringContaining('Untrained Improvisation is not counted')]);
  });

  test('a talisman and a spell are said to wait for their use', () => {
    const caster = exported({
      equipment: [['Jade Cat', 1]],
      spellCasters: [{ spells: [{ list: ['Gentle Landing'] }] }],
    });
    expect(one(caster)).toEqual(ODO);
    expect(noticesOf(caster)).toEqual([expect.stringMatching(/in use: Jade Cat and Feather Fall\.$/)]);
  });

  test('without a score, all that rests on it is left out', () => {
    expect(read(exported({ abilities: { str: 9, dex: 19 } }))).toEqual({
      fallers: [{ name: 'Odo', dex: 19, acrobatics: 15, athletics: -1, reflex: 17 }],
      notices: [
        {
          kind: 'ignored',
          text: 'Odo: Left out, as it could not be read: maximum hit points, Constitution and Fortitude.',
        },
      ],
    });
  });
});

describe('a Foundry actor', () => {
  const hitPoints = { type: 'HitPoints', value: { 1: 'max', 2: 'avg', 3: 'avg', 4: 2, 5: 'avg' } };
  const monk = {
    type: 'class',
    name: 'Monk',
    system: { levels: 5, hd: { denomination: 'd8' }, advancement: [hitPoints] },
  };
  const actor = ({ hp = {}, system = {}, items = [], ...others } = {}) => ({
    name: 'Mira',
    type: 'character',
    system: {
      abilities: { str: { value: 8 }, dex: { value: 16, proficient: 1 }, con: { value: 14, proficient: 0 } },
      attributes: { hp: { value: 20, max: null, ...hp } },
      skills: { acr: { value: 2 }, ath: { value: 0 } },
      ...system,
    },
    items: [monk, ...items],
    ...others,
  });
  // 8 + 5 + 5 + 2 + 5 from the dice, and 2 a level from Constitution. Proficiency is 3.
  const MIRA = {
    name: 'Mira',
    hp: 20,
    maxHp: 35,
    dex: 16,
    con: 14,
    acrobatics: 9,
    athletics: -1,
    reflex: 6,
    fortitude: 2,
    monkLevel: 5,
  };
  const effect = (key, mode, value, more = {}) => ({ name: 'Charm', changes: [{ key, mode, value }], ...more });
  const SAVES = effect('system.bonuses.abilities.save', 2, '+1', { transfer: true });
  const cloak = (system, passed = SAVES) => ({ _id: 'cloak', type: 'equipment', system, effects: [passed] });

  test.each([
    [{}, {}],
    [{ hp: { max: 50, temp: 4, bonuses: { overall: '9' } } }, { maxHp: 50, tempHp: 4 }],
    [{ hp: { value: null, tempmax: 5 } }, { hp: 40, maxHp: 40 }],
    [{ hp: { value: 99 } }, { hp: 35 }],
    [{ hp: { bonuses: { level: '1', overall: '2 * @classes.monk.levels' } } }, { maxHp: 50 }],
    [{ system: { attributes: { hp: { value: 0 }, death: { failure: 2 } } } }, { hp: 0, failedDeathSaves: 2 }],
    [{ flags: { dnd5e: { jackOfAllTrades: true } } }, { athletics: 0 }],
    [{ flags: { dnd5e: { remarkableAthlete: true } } }, { athletics: 1 }],
    [{ system: { bonuses: { abilities: { skill: 'floor(@prof / 2) - 3' } } } }, { acrobatics: 7, athletics: -3 }],
    [
      { system: { traits: { size: 'sm', dr: { value: ['bludgeoning'] }, dv: { value: ['fire'] } } } },
      { size: 'small', resistant: true, resistantTo: ['bludgeoning'], vulnerableTo: ['fire'] },
    ],
    [{ system: { traits: { dv: { custom: 'Bludgeoning' } } } }, { vulnerable: true, vulnerableTo: ['bludgeoning'] }],
    [
      { system: { traits: { dm: { amount: { bludgeoning: '-3', fire: '4', ALL: '-1' } } } } },
      { resistance: 4, resistanceTo: { bludgeoning: 4, all: 1 }, weaknessTo: { fire: 3 } },
    ],
    [
      { items: [{ name: 'Ring of Feather Falling', system: { equipped: true } }] },
      { features: ['Ring of Feather Falling'] },
    ],
    [{ items: [{ name: 'Ring of Feather Falling', system: { equipped: true, attunement: 'required' } }] }, {}],
    [{ items: [{ name: 'Slow Fall', type: 'feat', system: {} }] }, {}],
    [
      { system: { rolls: { ability: { check: { bonus: '1' }, skill: { bonus: '2' }, save: { bonus: '4' } } } } },
      { acrobatics: 12, athletics: 2, reflex: 10, fortitude: 6 },
    ],
    [{ system: { skills: { acr: { value: 2, roll: { bonus: '1' } } } } }, { acrobatics: 10 }],
    [
      {
        items: [{ type: 'race', system: { movement: { speeds: { walk: '30', fly: '@attributes.movement.speed' } } } }],
      },
      { canFly: true },
    ],
    [{ _stats: { systemId: 'dnd5e', systemVersion: '6.0.9' } }, {}],
    [{ system: { traits: { dm: { amount: { bludgeoning: '-3' }, bypasses: ['mgc'] } } } }, {}],
    [{ items: [{ type: 'race', system: { movement: { fly: 30 } } }] }, { canFly: true }],
  ])('with %j', (changes, differences) => {
    expect(read(actor(changes))).toEqual({ fallers: [{ ...MIRA, ...differences }], notices: [] });
  });

  test.each([
    [[effect('flags.dnd5e.diamondSoul', 5, 'true')], { fortitude: 5 }],
    [[effect('system.abilities.str.value', 5, '21')], { athletics: 5 }],
    [[effect('system.abilities.dex.value', 4, '12')], {}],
    [
      [effect('system.abilities.con.value', 3, '17'), effect('system.abilities.con.value', 2, '4')],
      { con: 17, fortitude: 3, maxHp: 40 },
    ],
    [[effect('system.skills.ath.bonuses.check', 2, 'max(1, @abilities.dex.mod)')], { athletics: 2 }],
    [[effect('system.traits.di.value', 2, 'bludgeoning')], { immune: true, immuneTo: ['bludgeoning'] }],
    [[effect('system.traits.size', 5, 'lg')], { size: 'large' }],
    [
      [effect('system.abilities.dex.save.roll.bonus', 2, '1'), effect('system.abilities.dex.bonuses.save', 2, '2')],
      { reflex: 9 },
    ],
    [[effect('system.attributes.movement.speeds.fly', 4, '30')], { canFly: true }],
    [[effect('system.attributes.movement.speeds.fly', 4, '30'), effect('system.attributes.movement.fly', 5, '0')], {}],
    [
      [{ system: { conditions: '{}', changes: [{ key: 'd20', type: 'dnd5e.bonus', value: '1' }] } }],
      { acrobatics: 10, athletics: 0, reflex: 7, fortitude: 3 },
    ],
    [[{ statuses: ['petrified'] }], { helpless: true, resistant: true, resistantTo: ['all'] }],
    [[{ statuses: ['unconscious'] }], { helpless: true }],
    [[{ statuses: ['unconscious'], disabled: true }], {}],
    [[{ statuses: ['stunned'] }, effect('system.traits.ci.value', 2, 'stunned')], {}],
    [[{ statuses: ['dead'] }], { dead: true }],
    [[{ name: "Cat's Grace" }], { features: ["Cat's Grace"] }],
    [
      [{ system: { changes: [{ key: 'system.attributes.movement.fly', type: 'upgrade', value: 60 }] } }],
      { canFly: true },
    ],
    [[{ ...SAVES, disabled: true }], {}],
  ])('under the effects %j', (effects, differences) => {
    expect(read(actor({ effects }))).toEqual({ fallers: [{ ...MIRA, ...differences }], notices: [] });
  });

  test.each([
    [cloak({ equipped: true, attunement: 'required', attuned: true }), 7],
    [cloak({ equipped: true, attunement: 'required', attuned: false }), 6],
    [cloak({ equipped: true, attunement: 2 }), 7],
    [cloak({ equipped: true, attunement: 1 }), 6],
    [cloak({ equipped: false }), 6],
    [cloak({ equipped: true }, { ...SAVES, transfer: false }), 6],
    [cloak({ equipped: true }, { ...SAVES, type: 'enchantment' }), 6],
  ])('with the item %j has Reflex +%i', (item, reflex) => {
    expect(one(actor({ items: [item] })).reflex).toBe(reflex);
  });

  test.each([
    ['ceil(@prof / 2) + round(1.4) + abs(-2)', 5],
    ['min(9, 4) * (1 + 2)', 12],
    ['2[blessed by the sea] - -1', 3],
    ['@details.level + @attributes.prof', 8],
    ['@classes.monk.levels + @classes.blood-hunter.levels', 5],
    ['@attributes.movement.walk + @attributes.movement.speeds.walk + @abilities.con.value', 74],
    ['1 +', undefined],
    ['(1', undefined],
    ['1 2', undefined],
  ])('the formula %j is %j', (overall, bonus) => {
    const items = [{ type: 'race', system: { movement: { walk: 30 } } }];
    expect(one(actor({ hp: { bonuses: { overall } }, items })).maxHp).toBe(bonus && 35 + bonus);
  });

  test.each([
    [[['multiply', ' 0.5 ']], 8],
    [[['subtract', '3']], 13],
    [
      [
        ['add', '2'],
        ['multiply', '2'],
      ],
      34,
    ],
    [
      [
        ['upgrade', '15'],
        ['subtract', '3'],
      ],
      15,
    ],
    [
      [
        ['add', '2', 1],
        ['multiply', '2'],
      ],
      36,
    ],
  ])('the changes %j make Dexterity 16 into %i', (rows, dex) => {
    const changes = rows.map(([type, value, priority]) => ({
      key: 'system.abilities.dex.value',
      type,
      value,
      priority,
    }));
    expect(one(actor({ effects: [{ changes }] })).dex).toBe(dex);
  });

  test.each([
    ['add', '-fire', ['cold']],
    ['subtract', 'cold', ['fire']],
    ['override', 'acid;poison', ['acid', 'poison']],
    ['override', '', undefined],
  ])('an effect can %s %j in a list', (type, value, resistantTo) => {
    const effects = [{ changes: [{ key: 'system.traits.dr.value', type, value }] }];
    expect(one(actor({ effects, system: { traits: { dr: { value: ['fire', 'cold'] } } } })).resistantTo).toEqual(
      resistantTo,
    );
  });

  test.each(['incapacitated', 'paralyzed', 'sleeping', 'stunned'])('one who is %s is helpless', (status) => {
    expect(one(actor({ effects: [{ statuses: [status] }] }))).toEqual({ ...MIRA, helpless: true });
    expect(one(actor({ effects: [{ flags: { core: { statusId: status } } }] })).helpless).toBe(true);
  });

  test.each(['frightened', 'grappled', 'prone', 'restrained'])('being %s is said not to count', (status) => {
    expect(noticesOf(actor({ effects: [{ statuses: [status] }] }))).toEqual([`Mira: Not counted: being ${status}.`]);
  });

  test.each([
    ['skills.acr.roll.mode', 'Acrobatics'],
    ['abilities.dex.check.roll.min', 'Acrobatics'],
    ['skills.ath.roll.max', 'Athletics'],
    ['abilities.str.check.roll.mode', 'Athletics'],
    ['abilities.con.save.roll.mode', 'Constitution saves'],
  ])('a change to %s is said not to count', (path, roll) => {
    expect(noticesOf(actor({ effects: [effect(`system.${path}`, 2, '1')] }))).toEqual([
      expect.stringMatching(`on ${roll}.$`),
    ]);
  });

  test.each([
    ['tiny', 'tiny'],
    ['med', undefined],
    ['huge', 'huge'],
    ['grg', 'gargantuan'],
  ])('the size %s is %s', (code, size) => {
    expect(read(actor({ system: { traits: { size: code } } }))).toEqual({ fallers: [{ ...MIRA, size }], notices: [] });
  });

  test.each([
    [{ effects: [effect('system.attributes.prof', 2, '1')] }, { acrobatics: 11, reflex: 7 }],
    [{ effects: [effect('system.abilities.str.bonuses.check', 2, '2')] }, { athletics: 1 }],
    [{ effects: [effect('flags.dnd5e.diamondSoul', 5, '0')], flags: { dnd5e: { diamondSoul: true } } }, {}],
    [
      { flags: { dnd5e: { jackOfAllTrades: true } }, system: { skills: { acr: { value: 1 }, ath: { value: 1 } } } },
      { acrobatics: 6, athletics: 2 },
    ],
    [{ system: { skills: { acr: { value: 2, ability: 'con' } } } }, { acrobatics: 8 }],
    [{ system: { attributes: { hp: { value: 20 }, exhaustion: 0, death: { failure: 2 } } } }, {}],
    [{ items: [{ ...monk, name: 'Rogue', system: { ...monk.system, levels: 1 } }] }, { maxHp: 45 }],
    [
      { items: [{ ...cloak({}, { ...SAVES, _id: 'rider' }), flags: { dnd5e: { riders: { effect: ['rider'] } } } }] },
      {},
    ],
    [
      { items: [{ name: 'Anneau', system: { identifier: 'ring-of-feather-falling' } }] },
      { features: ['Ring of Feather Falling'] },
    ],
    [{ items: [{ name: 'Slow Fall', system: { description: { value: 'Reduce any falling damage.' } } }] }, {}],
    [{ items: [{ type: 'spell', system: { description: { value: 'It takes no falling damage.' } } }] }, {}],
    [{ effects: [{ label: 'Stoneskin' }] }, { features: ['Stoneskin'] }],
  ])('with %j, needs no notice', (changes, differences) => {
    expect(read(actor(changes))).toEqual({ fallers: [{ ...MIRA, ...differences }], notices: [] });
  });

  test.each([
    { _stats: { systemVersion: '5.0.0', exportSource: { systemId: 'dnd5e', systemVersion: '7.0.0' } } },
    { flags: { exportSource: { system: 'dnd5e', systemVersion: '7.0.0' } } },
  ])('its game and version are found in %j', (source) => {
    expect(noticesOf(actor(source))).toEqual([expect.stringContaining('dnd5e 7.0.0')]);
    expect(() => readCharacters(JSON.stringify(actor(source)).replace('"dnd5e"', '"pf1"'))).toThrow('export for pf1');
  });

  test('a monster has no hit points from classes, and none from a maximum of 0', () => {
    expect(one(actor({ type: 'npc' }))).not.toHaveProperty('maxHp');
    expect(one(actor({ type: 'npc', hp: { max: 0, value: 0 } }))).not.toHaveProperty('hp');
  });

  test('a list may hold 100 actors, and neither 101 nor none', () => {
    expect(read(Array(100).fill(actor())).fallers).toHaveLength(100);
    expect(() => read(Array(101).fill(actor()))).toThrow(/^This is past the limit of 100/);
    expect(() => read([])).toThrow(/^There is nothing to read/);
    expect(() => read({ abilities: { dex: 3 } })).toThrow(/^This JSON is neither/);
  });

  test('an older file, which has a copy of the effect of an item, counts it once', () => {
    const { system, ...rest } = actor();
    const copy = { ...effect('data.bonuses.abilities.save', 2, '1'), origin: 'Actor.mira.Item.cloak' };
    const oldMonk = { type: 'class', name: 'Monk', data: { levels: 5, hitDice: 'd8', advancement: { a: hitPoints } } };
    const old = { ...rest, data: system, effects: [copy], items: [oldMonk, cloak({ equipped: true })] };
    expect(one(old)).toEqual({ ...MIRA, reflex: 7, fortitude: 3 });
  });

  test.each([
    [0.25, 5],
    [4, 5],
    [5, 6],
    [17, 9],
  ])('a monster of challenge %d has Reflex +%i', (cr, reflex) => {
    const monster = { ...actor({ hp: { max: 20 }, system: { details: { cr } } }), type: 'npc', items: [] };
    expect(one(monster)).toMatchObject({ reflex, maxHp: 20, npc: true });
  });

  test.each([
    [{ system: { traits: { dr: { value: ['bludgeoning'], bypasses: ['mgc'] } } } }, {}, /against attacks only/],
    [
      { effects: [effect('system.traits.dr.value', 2, 'bludgeoning', { name: 'Rage', disabled: true })] },
      {},
      /until you say that it is in use: Rage\.$/,
    ],
    [
      { effects: [effect('system.bonuses.abilities.save', 2, '1d4 + 1')] },
      { reflex: 7, fortitude: 3 },
      /1d4 is not counted/,
    ],
    [{ hp: { bonuses: { overall: '@scale.monk.grit' } } }, { maxHp: undefined }, /read: maximum hit points\.$/],
    [
      { effects: [effect('system.abilities.str.value', 2, '@abilities.str.mod')] },
      { athletics: undefined },
      /read: Athletics/,
    ],
    [{ effects: [effect('system.skills.ath.value', 0, '1')] }, { athletics: undefined }, /read: Athletics/],
    [{ items: [{ name: 'Rage', type: 'feat', system: {} }] }, {}, /in use: Rage\.$/],
    [{ flags: { dnd5e: { reliableTalent: true } } }, {}, /Not counted: Reliable Talent\.$/],
    [{ effects: [{ statuses: ['poisoned', 'exhaustion'] }] }, {}, /Not counted: exhaustion and being poisoned\.$/],
    [
      { effects: [effect('system.abilities.dex.save.roll.mode', 2, '1')] },
      {},
      /advantage or the like on Dexterity saves/,
    ],
    [{ effects: [{ ...SAVES, system: { conditions: '{"k":"statuses.bloodied"}' } }] }, {}, /Charm is not counted/],
    [
      { effects: [{ name: 'Luck', changes: [{ key: 'save', type: 'dnd5e.advantage', value: '+1' }] }] },
      {},
      /Luck is not counted/,
    ],
    [
      { items: [{ type: 'feat', system: { description: { value: 'You take no damage from falling.' } } }] },
      {},
      /rule for falls/,
    ],
    [{ _stats: { systemId: 'dnd5e', systemVersion: '6.1.0' } }, {}, /from dnd5e 6\.1\.0, and .* up to 6\.0/],
    [{ _stats: { systemId: 'dnd5e', systemVersion: '10.0.0' } }, {}, /from dnd5e 10\.0\.0/],
  ])('says what it leaves out of %j', (changes, differences, notice) => {
    expect(one(actor(changes))).toEqual({ ...MIRA, ...differences });
    expect(noticesOf(actor(changes))).toEqual([expect.stringMatching(notice)]);
  });

  test('one who is unconscious at 0 hit points is not marked as helpless, so that healing wakes it', () => {
    expect(one(actor({ hp: { value: 0 }, effects: [{ statuses: ['unconscious'] }] }))).toEqual({ ...MIRA, hp: 0 });
  });

  test('a list of actors is a party', () => {
    expect(read([actor(), actor({ name: 'Brann' })]).fallers.map(({ name }) => name)).toEqual(['Mira', 'Brann']);
  });

  test('an export may be far larger than a party file, and its prose may hold any character', () => {
    expect(one(actor({ biography: '\ufffd'.repeat(3_000_000) }))).toEqual(MIRA);
  });
});
