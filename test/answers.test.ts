import { describe, expect, test } from 'vitest';
import {
  advise,
  canAct,
  chanceOfOrWorse,
  compare,
  describeRules,
  listRulesets,
  odds,
  preview,
  roll,
  safeHeight,
  sceneInputs,
  table,
} from '../src/index.ts';
import { expectClose, expectNotices, refusal } from './support/expect.ts';
import { ALL_OF_A_PIECE, ROLL_UNDER } from './support/outside-rulesets.ts';
import { dive, hay, hold, hp, jump, ledge, sceneOf, thing, water } from './support/rows.ts';
import { RULESET_NAMES } from './support/scenes.ts';

const keysOf = (inputs) => inputs.map(({ key }) => key);
const inputIn = (inputs, key) => inputs.find((input) => input.key === key);
const on = (base, damage) => ({ format: 1, name: 'ours', extends: base, damage });

describe('a preview', () => {
  const needs = (check, needed, chance, more) => ({ check, needed, chance: expect.closeTo(chance, 12), ...more });
  const KEEPS_BETTER = { ...ROLL_UNDER, rollsCheck: (check) => ({ ...ROLL_UNDER.rollsCheck(check), keep: 'better' }) };
  const swimmer = { rules: 'srd-5.2', ...water, athletics: 4 };

  test.each([
    [30, { ...jump, dex: 25 }, [needs('Dexterity', 19, 0.95, { under: true, repeats: true })]],
    [30, { ...swimmer }, [needs('Athletics', 11, 0.5, { dc: 15, bonus: 4, count: 1, repeats: false })]],
    [30, { ...swimmer, advantage: true }, [needs('Athletics', 11, 0.75, { keep: 'better', count: 2 })]],
    [30, { ...swimmer, disadvantage: true }, [needs('Athletics', 11, 0.25, { keep: 'worse', count: 2 })]],
    [30, { ...swimmer, athletics: 20 }, [needs('Athletics', 1, 1)]],
    [30, { ...swimmer, athletics: -6, acrobatics: -7 }, [needs('Athletics', 21, 0)]],
    [60, { rules: 'pf2', reflex: 9, handsFull: true, ...hold(10, { climbDc: 15 }) }, [needs('Reflex', 16, 0.25)]],
    [90, { rules: 'srd-3.5', ...hp(99), fortitude: 20 }, [needs('Fortitude', 2, 0.95, { afterDamage: 50 })]],
    [30, { rules: KEEPS_BETTER, ...hold(8) }, [needs('Grip', 10, 0.75, { count: 6, under: true })]],
    [89, { rules: 'srd-3.5', ...hp(99), fortitude: 20 }, []],
    [
      90,
      { rules: 'half-distance', ...dive, athletics: 6, ...hold(10), allies: [{ name: 'Brann' }] },
      [needs('Athletics', 14, 0.35), needs('Athletics', 13, 0.4)],
    ],
    [
      90,
      { rules: 'half-distance', name: 'Odo', reflex: 1, ...hold(10), allies: [{ name: 'Brann' }] },
      [{ who: 'Brann', faller: 'Odo' }, { who: 'Odo' }],
    ],
  ])('of %i ft with %j has its checks', (height, keys, checks) => {
    expect(preview(sceneOf(height, keys)).fallers[0].checks).toMatchObject(checks);
    expect(odds(sceneOf(height, keys)).fallers[0].hasChecks).toBe(checks.some(({ afterDamage }) => !afterDamage));
  });

  test.each([
    [200, {}, [32, 96, 192]],
    [96, {}, [32, 96]],
    [140, ledge(32), [32, 64, 128]],
    [2100, { rules: 'pf2' }, [500, 2000]],
    [500, { rules: 'pf2' }, []],
    [1200, { rules: 'srd-5.1' }, [500, 1000]],
    [1200, { rules: 'half-distance' }, []],
  ])('of %i ft with %j has its time marks', (height, keys, marks) => {
    expect(preview(sceneOf(height, keys)).timeMarks.map(({ after }) => after)).toEqual(marks);
  });

  test.each([
    [100, { rules: 'pf1', ...water, concentration: 5, spell: { effect: 'teleport', immediate: true } }, '10d6'],
    [60, { rules: 'srd-5.1', monkLevel: 4, resistant: true }, 'floor(max(6d6 - 20, 0) / 2)'],
    [232, { rules: 'srd-3.5', ...jump, ...ledge(134), acrobatics: 14, ...hp(132), shorterBy: 25 }, '1d6 + 14d6'],
    [60, { rules: 'srd-5.1', resistant: true }, 'floor(6d6 / 2)'],
    [60, { rules: 'srd-5.1', resistance: 5, resistant: true }, 'floor((6d6 - 5) / 2)'],
    [60, { rules: on('srd-5.1', { dice: '1d6-1' }) }, '6d6 - 6'],
    [30, { rules: 'pf1', ...hay }, '1d6 + 2d6'],
    [30, { ...jump, dex: 20, rulings: { naturalTwenty: 'plain' } }, '0'],
    [60, { rules: 'srd-5.1', resistance: 6 }, '6d6 - 6'],
    [60, { rules: 'srd-5.1', resistance: 36 }, '0'],
    [60, { rules: 'srd-5.1', weakness: 2, vulnerable: true }, '(6d6 + 2) * 2'],
    [60, { ...ledge(20), extra: '1d8+2' }, '6d6 + 1d8 + 2'],
    [60, { rules: 'half-distance', ...ledge(20), resistant: true }, '15'],
  ])('of %i ft with %j has the worst damage %s', (height, keys, notation) => {
    expect(preview(sceneOf(height, keys)).fallers[0].notation).toBe(notation);
  });
});

describe('a request for dice', () => {
  const swimmer = { rules: 'srd-5.2', ...water, athletics: 4 };
  const climber = { rules: ROLL_UNDER, ...hold(8) };
  const after = (keys, dice) => roll(sceneOf(30, { name: 'Odo', ...keys }), { dice });

  test.each([
    [{ ...swimmer, advantage: true }, [], 'Odo: Athletics, 2d20, the better counts, needs 11 or more'],
    [{ ...swimmer, athletics: 14 }, [], 'Odo: Athletics, d20, cannot fail'],
    [{ ...swimmer, athletics: -9, acrobatics: -9 }, [], 'Odo: Athletics, d20, cannot succeed'],
    [{ rules: 'half-distance', ...jump, acrobatics: 3 }, [], 'Odo: Acrobatics, d20, adds +3'],
    [climber, [], 'Odo: Grip, 3d6, needs 10 or less'],
    [{}, [4], 'Odo: damage, 2d6'],
  ])('with %j after %j is "%s"', (keys, dice, text) => {
    expect(after(keys, dice).next.text).toBe(text);
  });

  test.each([
    [{}, [4, { total: 12 }], 16],
    [{}, [{ total: 3 }], 3],
    [{ ...swimmer, disadvantage: true }, [{ total: 15 }, { total: 9 }], 4],
    [{ ...swimmer, advantage: true }, [{ total: 14 }, { total: 9 }], 9],
    [climber, [{ total: 10 }], 1],
    [climber, [3, 4, 4, { total: 3 }], 5],
  ])('with %j takes %j', (keys, dice, lethal) => {
    const { fallers, dice: used } = after(keys, dice);
    expect(fallers[0]).toMatchObject({ done: true, lethal });
    expect(after(keys, used).fallers[0].lethal).toBe(lethal);
  });

  test.each([
    [{}, [0], 0],
    [{}, [{ total: 2 }], 0],
    [{}, [4, { total: 13 }], 1],
    [swimmer, [{ total: 4 }], 0],
    [swimmer, [{ total: 25 }], 0],
    [{ ...swimmer, advantage: true }, [3, { total: 15 }], 1],
    [{}, [1, 1, 1, 1], 3],
  ])('with %j refuses %j at die %i', (keys, dice, place) => {
    expect(refusal(() => after(keys, dice)).issues).toMatchObject([{ path: `dice[${place}]` }]);
  });

  test('needs a DC where the game has none of its own', () => {
    const scene = { rules: 'pf2', height: 30, checks: [{ skill: 'dex', pass: 'stop' }] };
    expect(refusal(() => roll(scene)).issues).toMatchObject([{ path: 'checks[0].dc' }]);
  });
});

test('a fall that a spell is sure to slow has no round of landing', () => {
  const roundWith = (keys) => odds(sceneOf(550, { rules: 'srd-5.1', ...keys })).fallers[0].round;
  expect([roundWith({}), roundWith({ spell: { effect: 'featherFall', by: 'Mira' } })]).toEqual([2, undefined]);
});

test.each([{ dying: 5 }, { dying: -1 }, { wounded: 5 }, { wounded: -1 }, { failedDeathSaves: 4 }])(
  '%j is refused',
  (keys) => {
    const { issues } = refusal(() => odds(sceneOf(10, { rules: 'pf2', ...keys })));
    expect(issues).toMatchObject([{ path: `fallers[0].${Object.keys(keys)}` }]);
  },
);

test('a fall that changes nothing has no changes, even for one who has failed a death save', () => {
  expect(roll(sceneOf(5, { rules: 'srd-5.1', ...hp(9), failedDeathSaves: 1 })).fallers[0].changes).toBeUndefined();
});

describe('kept rolls', () => {
  const cliff = (...things) => ({ rules: 'half-distance', height: 90, onTheWay: things, fallers: [{ reflex: 0 }] });
  const again = (before, dice, after) =>
    roll(after, { keep: roll(before, { dice }).fallers.map(({ rolls }) => rolls), dice: [] });
  const [high, low] = [thing('handhold', 10), thing('handhold', 50)];

  test('follow a thing that is moved, and stay with one that is not', () => {
    expect(again(cliff(high, low), [3, 16], cliff(high, { ...low, after: 60 })).fallers[0].lethal).toBe(6);
    expect(again(cliff(high, low), [3, 16], cliff(low)).fallers[0]).toMatchObject({
      lethal: 5,
      unused: [{ total: 3 }],
    });
  });

  test('for a landing are not used after a teleport', () => {
    const cast = (concentration) =>
      sceneOf(20, { rules: 'pf1', concentration, spell: { effect: 'teleport', immediate: true } });
    expect(again(cast(0), [11, 3, 4], cast(10)).next.purpose).toContain('teleport');
  });

  test('of an ally stay with that ally', () => {
    const helped = (...names) => ({ ...cliff(), fallers: [{ allies: names.map((name) => ({ name })) }] });
    expect(again(helped('Sly', 'Odo'), [3, 16], helped('Odo')).fallers[0].ending).toBe('grabbed');
    expect(again(helped('Sly'), [16], helped('Odo')).next.who).toBe('Odo');
  });

  test('are never given to another check', () => {
    expect(again(cliff(low), [16], cliff(high, low)).next.purpose).toContain('10 ft');
    expect(again(cliff(low), [16], { ...cliff(), intent: 'jump' }).status).toBe('waiting');
  });

  test('are asked for again when the dice change', () => {
    expect(again({ height: 20 }, [3, 4], { height: 30 }).next).toMatchObject({ count: 3, sides: 6 });
    expect(again({ height: 20 }, [{ total: 7 }], { height: 25 }).fallers[0]).toMatchObject({ done: true, lethal: 7 });
  });
});

describe('an action in mid-fall', () => {
  test.each([
    ...['swift', 'free', 'move', 'standard', 'fullRound'].map((action) => ['half-distance', action, 900, {}, false]),
    ['half-distance', 'immediate', 10, {}, true],
    ['half-distance', 'spell', 10, { spell: { effect: 'featherFall', tier: 2 } }, true, 12],
    ['half-distance', 'spell', 501, {}, true, 11],
    ['pf1', 'spell', 501, { spell: { effect: 'teleport', tier: 5 } }, true, 25],
    ['pf1', 'spell', 500, { spell: { effect: 'teleport', tier: 5 } }, false],
  ])('under %s, %s in %i ft with %j is allowed: %s', (rules, action, height, keys, allowed, dc) => {
    const [answer] = canAct(sceneOf(height, { rules, ...keys }), action).fallers;
    expect([answer.allowed, answer.check?.dc, answer.reason.basis]).toEqual([allowed, dc, 'text']);
  });
});

describe('a table', () => {
  const heightsOf = (scene, options) => table(scene, options).rows.map(({ height }) => height);

  test.each([
    [{ height: 35 }, {}, [10, 20, 30]],
    [{ height: 5 }, {}, [10]],
    [{}, { to: 5 }, [5]],
    [{}, { step: 25, to: 50 }, [25, 50]],
    [{}, { from: '3 m', to: '6 m', step: '1.5 m' }, [10, 15, 20]],
    [{}, { from: 0.1, to: 0.3, step: 0.1 }, [0.1, 0.2, 0.3]],
    [{}, { from: 5 }, Array.from({ length: 20 }, (_, row) => 5 + 10 * row)],
    [{ rules: on('srd-5.1', { table: [{ upTo: 30, firm: 1 }] }) }, {}, [10, 20, 30]],
  ])('of %j with %j has its heights', (scene, options, heights) => {
    expect(heightsOf(scene, options)).toEqual(heights);
  });

  test('reaches its limits, and is refused past them', () => {
    const teleports = { rules: 'half-distance', fallers: [{ spell: { effect: 'teleport', drop: 10 } }] };
    expect(heightsOf({ rules: 'pf2' }, { from: 1, to: 5000, step: 1 })).toHaveLength(5000);
    expect(heightsOf(teleports, { from: 49_990 })).toEqual([49_990]);
    expect(refusal(() => table(teleports, { from: 49_991, to: 49_991 })).issues).toMatchObject([{ path: 'to' }]);
    expect(refusal(() => table({}, { from: 1, to: 5001, step: 1 })).issues).toMatchObject([{ path: 'step' }]);
    expect(refusal(() => table({}, { from: 50, to: 40 })).issues).toMatchObject([{ path: 'from' }]);
  });

  test('is for the first faller, from every height, and has each notice once', () => {
    const scene = {
      rules: 'half-distance',
      fallers: [
        { name: 'Odo', height: 5 },
        { name: 'Sly', canFly: true },
      ],
    };
    const { name, rows, notices } = table(scene, { to: 20, surfaces: ['stone', 'ice', 'hay'] });
    expect(name).toBe('Odo');
    expect(rows.at(-1)).toMatchObject({
      notation: '10',
      surfaces: [{ onto: 'stone' }, { onto: 'ice' }, { onto: 'hay', notation: '0' }],
    });
    expectNotices(notices, ['ignored: starting height', 'ignored: stone', 'ignored: ice']);
    expect(table({}, { to: 10 })).toMatchObject({
      name: '',
      notices: [],
      rows: [expect.not.objectContaining({ surfaces: [] })],
    });
  });

  test('has a column for rocks', () => {
    expect(table({}, { to: 10, surfaces: ['rocks'] }).rows[0].surfaces).toMatchObject([{ notation: '1d8' }]);
  });
});

describe('a safe height', () => {
  const pf2 = (keys) => sceneOf(undefined, { rules: 'pf2', ...hp(30), ...keys });

  test.each([
    [pf2({}), {}, { condition: 'dead', chance: 0, height: 119, risk: 0, breach: { height: 120, risk: 1 } }],
    [pf2({}), { condition: 'hurt' }, { height: 5 }],
    [pf2({}), { chance: 1 }, { limitReached: true, risk: 1 }],
    [pf2({ hp: 0, dying: 1 }), { condition: 'down' }, { height: 0, breach: { height: 0, risk: 1 } }],
    [sceneOf(undefined, { rules: on('pf2', { maxDamage: 30 }), ...hp(30) }), { condition: 'down' }, { height: 59 }],
    [sceneOf(undefined, { rules: 'srd-5.1', ...hp(121) }), { condition: 'down' }, { height: 50_000 }],
    [pf2({ wounded: 3 }), {}, { height: 59 }],
    [pf2({ canFly: true, reflex: 4 }), { chance: '50%' }, { limitReached: true, risk: 0.5 }],
    [pf2({ canFly: true, reflex: 4 }), { chance: 0.49 }, { height: 119 }],
    [pf2({ spell: { effect: 'featherFall', by: 'Mira' } }), {}, { height: 719 }],
    [
      pf2({ canFly: true, reflex: 4, ...hold(17, { climbDc: 5 }) }),
      { condition: 'hurt', chance: 0.6 },
      { limitReached: true },
    ],
    [pf2({ rope: 130 }), {}, { height: 119 }],
    [pf2({ rope: 119 }), {}, { limitReached: true }],
    [pf2({ checks: [{ bonus: 20, dc: 1, pass: 'half', from: 122 }] }), {}, { height: 119 }],
    [pf2({ reflex: 4, ...hold(100, { climbDc: 5 }) }), { condition: 'down', chance: 0.5 }, { height: 59 }],
    [sceneOf(undefined, { rules: 'half-distance', ...hp(51), ...water }), {}, { height: 100 }],
    [sceneOf(undefined, { rules: 'half-distance', ...hp(52), ...dive, depth: 10, athletics: 40 }), {}, { height: 142 }],
    [
      sceneOf(undefined, {
        rules: on('srd-5.1', {
          table: [
            { upTo: 20, firm: 1 },
            { upTo: 21, firm: 9 },
            { upTo: 900, firm: 1 },
          ],
        }),
        ...hp(9),
      }),
      { condition: 'down' },
      { height: 20 },
    ],
  ])('of %j with %j', (scene, options, answer) => {
    const result = safeHeight(scene, options);
    expect(result).toMatchObject(answer);
    expect(result.notices.filter(({ text }) => text.includes('depends on hit points'))).toEqual([]);
  });

  test('leaves out those with no hit points, and says so', () => {
    const { name, fallers, notices } = safeHeight({
      rules: 'pf2',
      fallers: [{ name: 'Sly' }, { name: 'Odo', ...hp(9) }],
    });
    expect([name, fallers.length]).toEqual(['Odo', 1]);
    expectNotices(notices, ['ignored: hit points']);
  });

  test.each([1.5, '101%', -0.1, 'likely'])('refuses a chance of %s', (chance) => {
    expect(refusal(() => safeHeight(pf2({}), { chance })).issues).toMatchObject([{ path: 'chance' }]);
  });
});

describe('a comparison', () => {
  const rowsOf = (scene, options) =>
    compare(scene, options).variants.map(({ label, fallers }) => [label, fallers[0]?.notation].join(': '));
  const ours = on('srd-5.1', { maxDice: 2 });
  const [down, up] = [{ partStep: 'down' }, { partStep: 'up' }];

  test.each([
    [{ height: 45 }, { rules: ['pf2', 'pf1'] }, ['pf2: 22', 'pf1: 4d6']],
    [{ height: 45 }, { rulings: [down, up] }, ['dice-pool, partStep=down: 4d6', 'dice-pool, partStep=up: 5d6']],
    [
      { height: 45, rulings: up },
      { rules: ['dice-pool'], rulings: [{}, down] },
      ['dice-pool: 5d6', 'dice-pool, partStep=down: 4d6'],
    ],
    [{ height: 45, rules: ours }, {}, ['srd-5.1: 4d6', 'ours: 2d6']],
    [{ height: 45 }, { rules: [ours] }, ['srd-5.1: 4d6', 'ours: 2d6']],
    [{ height: 45 }, { rules: [ours, 'pf2'] }, ['ours: 2d6', 'pf2: 22']],
    [{ rules: ours }, {}, ['srd-5.1: ', 'ours: ']],
    [
      { height: 10, onto: 'moss', rules: { ...ours, materials: { moss: 'soft' } } },
      { rules: ['dice-pool'] },
      ['dice-pool: 1d4'],
    ],
    [{ height: 10, fallers: [hp(-1, 9)] }, { rules: ['pf2', 'pf1'] }, ['pf2: ', 'pf1: 1d6']],
  ])('of %j with %j', (scene, options, rows) => {
    expect(rowsOf(scene, options)).toEqual(rows);
  });

  test('counts a change of conditions as a difference, though the damage is the same', () => {
    const rules = { format: 1, extends: 'dice-pool', parameters: { stunnedByOneIn: 2 } };
    const [, { differences }] = compare({ rules, fallers: [hp(20)] }).variants;
    expect(differences.runs).toMatchObject([{ from: 10, to: 99 }]);
  });

  test('says why one ruleset cannot resolve the scene', () => {
    const { variants } = compare({ height: 10, fallers: [hp(-1, 9)] }, { rules: ['pf2', 'pf1'] });
    expect(variants.map(({ error }) => error)).toEqual([expect.stringMatching(/below 0/), undefined]);
  });

  test.each([
    [{}, {}, 'height'],
    [{ height: 10, onto: 'stoen' }, {}, 'onto'],
    [{ height: 10 }, { rulings: [up, { partStep: 'upp' }] }, 'rulings.partStep'],
    [{ height: 10 }, { rules: ['pf1', 'pf2', 'srd-3.5'], rulings: Array(7).fill({}) }, 'rulings'],
  ])('of %j with %j is refused at %s', (scene, options, path) => {
    expect(refusal(() => compare(scene, options)).issues).toMatchObject([{ path }]);
  });

  test.each([
    [on('pf2', { from: 10 }), 2000, [[6, 9]]],
    [on('pf2', { maxDamage: 749 }), 2000, [[1500, 2000]]],
    [
      on('pf2', { round: 'up', maxDamage: 5 }),
      2000,
      [
        [7, 7],
        [9, 9],
        [12, 2000],
      ],
    ],
    [
      on('srd-5.1', {
        table: [
          { upTo: 9, firm: 0 },
          { upTo: 19, firm: '1d6' },
          { upTo: 25, firm: 7 },
        ],
      }),
      25,
      [[20, 25]],
    ],
  ])('finds where %j parts from its base', (rules, upTo, runs) => {
    const [base, { differences }] = compare({ rules }).variants;
    expect(base.differences).toBeUndefined();
    expect(differences).toMatchObject({ base: rules.extends, upTo, runs: runs.map(([from, to]) => ({ from, to })) });
  });
});

test.each([
  [odds, {}],
  [advise, {}],
  [safeHeight, {}],
  [table, { to: 20 }],
  [compare, { rules: ['pf1', 'pf2'] }],
])('%o reports its progress, up to 1', (ask, options) => {
  const shares = [];
  ask({ height: 20, fallers: [{ hp: 5 }, { hp: 6 }] }, { ...options, onProgress: (share) => shares.push(share) });
  expect(shares).toEqual([0.5, 1]);
});

test('only the impossible is 0, and only the certain is 1', () => {
  const { conditions, harmless } = odds({ height: 5000, intent: 'jump', fallers: [{ hp: 9, dex: 1 }] }).fallers[0];
  expect(Math.min(harmless, conditions.unhurt)).toBeGreaterThan(0);
  expect(Math.max(conditions.dead, chanceOfOrWorse(conditions, 'hurt'))).toBeLessThan(1);
  const sure = odds({ height: 20, fallers: [{ hp: 30 }] }).fallers[0].conditions;
  expect(['hurt', 'dead'].map((name) => chanceOfOrWorse(sure, name))).toEqual([1, 0]);
  expectClose(chanceOfOrWorse(sure, 'stunned'), 15 / 36);
});

describe('a description', () => {
  test.each([
    [
      'dice-pool',
      'ap unlevelled',
      'ledge',
      'unhurt hurt stunned unconscious dead',
      'partStep softAndHazards naturalTwenty apCost',
    ],
    [
      'half-distance',
      'allies spell favoredTerrain',
      'handhold obstacle ledge',
      'unhurt hurt down',
      'increment waterLimits limitsUse catchRounding diveDepth naturals nonlethal',
    ],
    ['srd-5.1', 'spell landsOn monkLevel npc', 'ledge', 'unhurt hurt down dead', ''],
    ['srd-5.2', 'spell landsOn monkLevel npc', 'ledge', 'unhurt hurt down dead', ''],
    [
      'srd-3.5',
      'allies spell monkLevel',
      'handhold ledge',
      'unhurt hurt staggered disabled unconscious dying dead',
      'diveDepth massiveDamage',
    ],
    [
      'pf1',
      'allies spell monkLevel canFly',
      'handhold ledge',
      'unhurt hurt staggered disabled unconscious dying dead',
      'diveDepth massiveDamage',
    ],
    ['pf2', 'spell landsOn npc canFly catFall', 'handhold ledge', 'unhurt hurt down dead', 'limitsUse'],
  ])('of %s has only what the game has a rule for', (name, ...wanted) => {
    const some = 'ap unlevelled allies spell favoredTerrain landsOn monkLevel npc canFly catFall'.split(' ');
    const { inputs, conditions, rulings, title } = describeRules(name);
    const found = [
      keysOf(inputs.faller).filter((key) => some.includes(key)),
      Object.keys(inputs.things),
      conditions,
      keysOf(rulings).filter((key) => key !== 'metres'),
    ];
    expect(found.map((names) => names.toSorted())).toEqual(
      wanted.map((names) => names.split(' ').filter(Boolean).sort()),
    );
    expect(keysOf(inputs.faller)).toEqual(expect.arrayContaining(['hp', 'rope', 'resistant', 'dex', 'fortitude']));
    expect(listRulesets()).toContainEqual({ name, title });
  });

  test('has what a form needs', () => {
    const { scene, faller, things, check } = sceneInputs();
    const bare = ({ label, help, ...rest }) => (label && help ? rest : undefined);
    expect(bare(inputIn(scene, 'height'))).toEqual({ key: 'height', kind: 'length', required: true });
    expect(bare(inputIn(scene, 'slope'))).toEqual({ key: 'slope', kind: 'number', default: 0, min: 0, max: 90 });
    expect(bare(inputIn(faller, 'intent'))).toEqual({
      key: 'intent',
      kind: 'choice',
      isChoice: true,
      options: ['fall', 'jump', 'dive'],
    });
    expect(keysOf(inputIn(faller, 'allies').inputs)).toEqual(expect.arrayContaining(['name', 'initiative', 'climbDc']));
    expect(keysOf(inputIn(sceneInputs('pf1').faller, 'allies').inputs)).not.toContain('initiative');
    expect(keysOf(things.obstacle).sort()).toEqual(['after', 'effect', 'name']);
    expect(keysOf(check).sort()).toEqual([
      'after',
      'bonus',
      'by',
      'dc',
      'dcPer',
      'fail',
      'from',
      'name',
      'pass',
      'skill',
      'upTo',
    ]);
    expect(keysOf(scene).filter((key) => /rul|format|schema|onTheWay|checks|fallers|bystanders/.test(key))).toEqual([]);
  });

  test.each(RULESET_NAMES)('of %s has a label and help for every input', (name) => {
    const { inputs, rulings, parameters } = describeRules(name);
    const within = (list) => list.flatMap((input) => [input, ...within(input.inputs ?? [])]);
    const all = within(
      [inputs.scene, inputs.faller, inputs.check, ...Object.values(inputs.things), rulings, parameters].flat(),
    );
    expect(all.filter(({ label, help, kind }) => !label || !help || !kind)).toEqual([]);
  });

  test('has a ledge in any game, since one can stop a fall', () => {
    expect(Object.keys(sceneInputs(ALL_OF_A_PIECE).things)).toEqual(['ledge']);
  });

  test('of a house rule has its base and its materials', () => {
    expect(describeRules({ ...on('pf2'), materials: { moss: 'soft' } })).toMatchObject({
      name: 'ours',
      extends: 'pf2',
      materials: { moss: 'soft', ice: 'stone' },
    });
  });
});
