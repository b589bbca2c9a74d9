// Every place in which some version of Foundry keeps a part of one number.
import { expect, test } from 'vitest';
import { describeCharacter, readCharacters } from '../src/files/index.ts';

// biome-ignore format: one creature
const OGRE = {
  name: 'Ogre', npc: true, hp: 20, maxHp: 30, dex: 14, con: 16, acrobatics: 2, athletics: 4, reflex: 2, fortitude: 3,
};

/** `system` has its values under their paths. */
function read(system = {}, others = {}) {
  const values = {
    'abilities.str.value': 18,
    'abilities.dex': { value: 14, proficient: 0 },
    'abilities.con.value': 16,
    'attributes.hp': { value: 20, max: 30 },
    ...system,
  };
  const actor = { name: 'Ogre', type: 'npc', system: {}, ...others };
  for (const [path, value] of Object.entries(values)) {
    const keys = path.split('.');
    keys.slice(0, -1).reduce((holder, key) => (holder[key] ??= {}), actor.system)[keys.at(-1)] = value;
  }
  const { fallers, notices } = readCharacters(JSON.stringify(actor));
  return [fallers[0], ...notices.map(({ text }) => text)];
}

const wanted = (changes, notes) => [{ ...OGRE, ...changes }, ...notes.map((note) => expect.stringContaining(note))];
const effect = (key, mode, value, more) => ({ name: 'Charm', changes: [{ key, mode, value }], ...more });
const WIZARD = { type: 'class', name: 'Wizard', system: { levels: 3 } };

test.each([
  ['12 / 4 * 2 - -1', 7],
  ['.5 * 10 + 10.25 * 4', 46],
  ['ceil(1.1) + round(1.4) + abs(-4) + min(9, 8, 10)', 15],
  ['2[Ring of +1]', 2],
  ['@abilities.con.mod + @abilities.dex.value', 17],
  ['@attributes.prof + @details.level * 10', 32],
  ['@classes.wizard.levels + @classes.blood-hunter.levels', 3],
  ['@attributes.movement.speed + @attributes.movement.speeds.walk + @attributes.movement.swim', 65],
  [`${'0+'.repeat(149)}10`, 10],
  [`${'0+'.repeat(150)}1`, undefined],
  ['(1 + 2', undefined],
  ['1 2', undefined],
  ['1 +', undefined],
  ['max 1', undefined],
  ['@nothing', undefined],
])('a bonus of %s is %s', (formula, value) => {
  const system = { 'abilities.dex.bonuses.save': formula, 'attributes.movement': { walk: 30, swim: 5 } };
  expect(read(system, { items: [WIZARD] })[0].reflex).toBe(value && value + 2);
});

test.each([
  [{ 'skills.acr.value': 1, 'details.cr': 4 }, { acrobatics: 4 }],
  [{ 'skills.acr.value': 1, 'details.cr': 5 }, { acrobatics: 5 }],
  [{ 'skills.acr.ability': 'str' }, { acrobatics: 4 }],
  [{ 'skills.acr.bonuses.check': '1', 'abilities.dex.bonuses.check': '2' }, { acrobatics: 5 }],
  [{ 'skills.ath.roll.bonus': '1', 'abilities.str.check.roll.bonus': '2' }, { athletics: 7 }],
  [{ 'abilities.con.save.roll.bonus': '1' }, { fortitude: 4 }],
  [{ 'abilities.con.bonuses.save': '+12d10' }, {}, 'A bonus of 12d10 is not counted'],
  [{ 'abilities.con.bonuses.save': 'd4' }, {}, 'A bonus of d4 is not counted'],
  [{ 'attributes.death.failure': 2 }, {}],
  [{ 'attributes.movement.speeds.fly': 1 }, { canFly: true }],
  [{ 'traits.size': 'med' }, {}],
  [{ 'traits.size': 'vast' }, {}, 'could not be read: size.'],
  [{ 'traits.size': {}, 'traits.dr': null, skills: null }, {}],
  [{ 'traits.size': 'lg' }, { size: 'large' }],
  [{ 'traits.size': 'huge' }, { size: 'huge' }],
  [{ 'traits.size': 'grg' }, { size: 'gargantuan' }],
  [{ 'traits.di.value': ['Fire'] }, { immuneTo: ['fire'] }],
  [{ 'traits.dr.value': ['physical'] }, {}, 'against attacks only'],
  [{ 'traits.dr': { value: ['slashing', 'fire'], bypasses: ['mgc'] } }, { resistantTo: ['fire'] }],
  [{ 'traits.dr': { value: ['all'], bypasses: ['mgc'] } }, {}, 'against attacks only'],
  [{ 'traits.dm': { amount: { bludgeoning: -3, fire: -2 }, bypasses: ['mgc'] } }, { resistanceTo: { fire: 2 } }],
  [{ 'attributes.exhaustion': 0 }, {}],
  [{ 'attributes.exhaustion': 1 }, {}, 'Not counted: exhaustion.'],
  [
    { 'skills.acr.roll.mode': 1, 'skills.ath.roll.min': 10 },
    {},
    'on Acrobatics and advantage or the like on Athletics.',
  ],
  [
    { 'abilities.dex.check.roll.max': 10, 'abilities.str.check.roll.mode': -1 },
    {},
    'on Acrobatics and advantage or the like on Athletics.',
  ],
  [
    { 'abilities.dex.save.roll.mode': 1, 'abilities.con.save.roll.mode': 1 },
    {},
    'Dexterity saves and advantage or the like on Constitution saves.',
  ],
])('with %j', (system, changes, ...notes) => {
  expect(read(system)).toEqual(wanted(changes, notes));
});

const withStatus = (...statuses) => ({ effects: [{ statuses }] });
const onReflex = (...changes) => ({
  effects: [
    {
      name: 'Charm',
      system: { changes: changes.map((change) => ({ key: 'system.abilities.dex.bonuses.save', ...change })) },
    },
  ],
});

test.each([
  ...['incapacitated', 'paralyzed', 'sleeping', 'stunned', 'unconscious'].map((status) => [
    withStatus(status),
    { helpless: true },
  ]),
  ...['frightened', 'grappled', 'poisoned', 'prone', 'restrained'].map((status) => [
    withStatus(status),
    {},
    `being ${status}.`,
  ]),
  [withStatus('exhaustion'), {}, 'Not counted: exhaustion.'],
  [{ effects: [{ flags: { core: { statusId: 'dead' } } }] }, { dead: true }],
  [{ flags: { dnd5e: { reliableTalent: true, halflingLucky: 1 } } }, {}, 'Reliable Talent and Halfling Luck.'],
  [{ flags: { dnd5e: { reliableTalent: false, halflingLucky: 0 } } }, {}],
  [{ effects: [effect('flags.dnd5e.diamondSoul', 5, ' true ')] }, { reflex: 4, fortitude: 5 }],
  [{ effects: [effect('data.abilities.dex.value', 3, '12')] }, { dex: 12, acrobatics: 1, reflex: 1 }],
  [{ effects: [effect('system.traits.size', 5, ' lg ')] }, { size: 'large' }],
  [{ effects: [effect('system.traits.dr.value', 5, 'fire, cold')] }, { resistantTo: ['fire', 'cold'] }],
  [{ effects: [effect('system.traits.dr.value', 2, 'fire'), effect('system.traits.dr.value', 2, '-fire')] }, {}],
  [
    { effects: [effect('system.traits.di.value', 2, 'ALL', { disabled: true, name: '', label: 'Ward' })] },
    {},
    'in use: Ward.',
  ],
  [{ effects: [effect('system.traits.dr.value', 2, 'fire', { disabled: true })] }, {}],
  [
    { effects: [effect('save', 2, '1'), effect('d20', 2, '2'), effect('check', 2, '4')] },
    { acrobatics: 8, athletics: 10, reflex: 5, fortitude: 6 },
  ],
  [
    onReflex({ type: 'subtract', value: 1 }, { type: 'multiply', value: 5 }, { type: 'add', value: 3, priority: 1 }),
    { reflex: 16 },
  ],
  [onReflex({ type: 'upgrade', value: 5 }, { type: 'dnd5e.bonus', value: 3 }), { reflex: 7 }],
  [onReflex({ type: 'dnd5e.advantage', value: 1 }), {}, 'Charm is not counted'],
  [onReflex({ type: 'add', value: 1, conditions: '{}' }), { reflex: 3 }],
  [onReflex({ type: 'add', value: 1, conditions: { k: 'bloodied' } }), {}, 'Charm is not counted'],
  [{ items: [{ type: 'race', system: { movement: { fly: 30 } } }] }, { canFly: true }],
  [{ items: [{ type: 'class', name: 'Mönch', system: { identifier: 'monk', levels: 4 } }] }, { monkLevel: 4 }],
  [
    { items: [{ type: 'feat', name: 'Soft', system: { description: { value: 'No falling damage.' } } }] },
    {},
    'a rule for falls',
  ],
  [{ items: [{ type: 'spell', name: 'Soft', system: { description: { value: 'No falling damage.' } } }] }, {}],
  [{ _stats: { systemVersion: '6.0.9' } }, {}],
  [{ _stats: { systemVersion: '5.9.0' } }, {}],
  [{ _stats: { exportSource: { systemVersion: '6.1.0' } } }, {}, 'dnd5e 6.1.0, and Plummet knows the keys up to 6.0.'],
  [{ flags: { exportSource: { systemVersion: '7.0.0' } } }, {}, 'dnd5e 7.0.0'],
])('beside %j', (others, changes, ...notes) => {
  expect(read({}, others)).toEqual(wanted(changes, notes));
});

test.each([
  [{ _stats: { systemId: 'pf2e' } }],
  [{ _stats: { exportSource: { systemId: 'pf2e' } } }],
  [{ flags: { exportSource: { system: 'pf2e' } } }],
])('%j marks an actor of another game', (others) => {
  expect(() => read({}, others)).toThrow(/^This is a Foundry export for pf2e/);
});

test('what was read is told in one sentence', () => {
  const numbers = {
    ...OGRE,
    tempHp: 4,
    failedDeathSaves: 1,
    fly: -1,
    size: 'large',
    monkLevel: 4,
    resistance: 2,
    weakness: 3,
  };
  const flags = {
    catFall: 'expert',
    resistant: true,
    vulnerable: true,
    immune: true,
    canFly: true,
    helpless: true,
    dead: true,
  };
  const told = describeCharacter({ ...numbers, ...flags });
  const facts =
    '20 of 30 hp|4 temporary hp|1 of 3 death saves|Dex 14|Con 16|Acrobatics +2|Athletics +4|Reflex +2|Fortitude +3|Fly -1|Large|monk level 4|resistance 2|weakness 3|Cat Fall (expert)|half damage|double damage|no damage|can fly|helpless|dead|a monster';
  expect(facts.split('|').filter((fact) => !told.includes(fact))).toEqual([]);
  expect(describeCharacter({ name: 'Odo' })).toBe('Odo: no hit points given.');
});
