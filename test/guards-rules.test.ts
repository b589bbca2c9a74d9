import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  advise,
  chanceOfOrWorse,
  describeRules,
  houseRule,
  odds,
  parseDice,
  roll,
  safeHeight,
  table,
} from '../src/index.ts';
import { expectClose, expectNotices, riskOf } from './support/expect.ts';
import { expectOddsOfWalk } from './support/oracles.ts';
import { past, sceneOf, thing } from './support/rows.ts';
import { forAll } from './support/scenes.ts';

const house = (base, changes) => houseRule({ format: 1, extends: base, ...changes });
const rolled = (height, keys, dice) => roll(sceneOf(height, keys), { dice: parseDice(dice) }).fallers[0];
const stepsOf = ({ steps }, clause) => steps.filter((step) => step.clause === clause);

describe('ledges that are alike but for one thing are not taken for the same', () => {
  const ledges = (...each) => past(...each.map((keys, index) => thing('ledge', 10 * index + 10, keys)));

  test.each([
    ['dice-pool', ledges({ onto: 'stone' }, {})],
    ['dice-pool', ledges({}, { onto: 'stone', trees: true })],
    ['srd-5.1', { ...ledges({ extra: 1 }, { extra: 2 }), resistant: true }],
    ['srd-5.1', ledges({ extra: '1d2' }, { extra: '1d3' })],
    ['srd-3.5', ledges({ onto: 'hay' }, {})],
    ['pf1', { ...ledges({}, { onto: 'hay' }), nonlethalTaken: 7 }],
  ])('under %s (%#)', (rules, keys) => {
    expectOddsOfWalk(sceneOf(30, { rules, hp: 9, ...keys }));
  });
});

describe('a question about many heights agrees with the fall from each', () => {
  const spell = { effect: 'featherFall', casterLevel: 1 };
  const holds = [thing('handhold', 35, { climbDc: 12 }), thing('ledge', 70)];
  const FALLS = [
    [1400, 100, { rules: 'pf2', hp: 300, canFly: true, acrobatics: 3 }],
    [1400, 100, { rules: 'pf2', hp: 200, spell, reflex: 3, ...past(...holds) }],
    [260, 10, { rules: 'half-distance', hp: 30, spell, concentration: 6, ...past(...holds) }],
    [200, 10, { rules: 'srd-3.5', hp: 25, spell, ...past(...holds) }],
    [200, 10, { rules: 'srd-5.1', hp: 25, monkLevel: 4, ...past(...holds) }],
  ];

  test.each(FALLS)('up to %i ft (%#)', (highest, step, keys) => {
    const scene = sceneOf(highest, keys);
    const from = (height) =>
      odds({ ...scene, height, onTheWay: scene.onTheWay?.filter(({ after }) => after < height) }).fallers[0];
    const { rows } = table(scene, { from: step, to: highest, step });
    for (const row of rows) expectClose(row, riskOf(from(row.height)));
    for (const condition of describeRules(keys.rules).conditions.slice(2)) {
      const { height } = safeHeight(scene, { condition, chance: 0.3 });
      const isSafe = ({ conditions }) => chanceOfOrWorse(conditions, condition) <= 0.3 + 1e-12;
      expect(rows.filter((row) => row.height <= height && !isSafe(row))).toEqual([]);
      if (height < highest) expect(isSafe(from(height + 1)), condition).toBe(false);
    }
  });
});

describe('in fifth edition', () => {
  test.each([
    [12, 20, { down: 12, dead: 32 }],
    [0, 20, { dead: 20 }],
  ])('at %i of %i hit points, one blow brings on %j', (hp, maxHp, expected) => {
    const { thresholds } = odds(sceneOf(200, { rules: 'srd-5.1', hp, maxHp })).fallers[0];
    expect(Object.fromEntries(thresholds.map(({ condition, lethal }) => [condition, lethal]))).toMatchObject(expected);
  });

  test('death outright comes with the first height whose dice can reach the maximum past 0', () => {
    // 12 + 20 damage needs six dice.
    expect(
      safeHeight(sceneOf(10, { rules: 'srd-5.1', hp: 12, maxHp: 20 }), { condition: 'dead', chance: 0 }).height,
    ).toBe(59);
  });

  test('one who is killed outright is not told of death saves', () => {
    const dying = { rules: 'srd-5.1', hp: 0, maxHp: 6, failedDeathSaves: 1 };
    expect([5, 6].map((face) => /death save/.test(rolled(10, dying, `${face}`).summary))).toEqual([true, false]);
  });

  test('a ring that makes its wearer float is named', () => {
    const { steps } = rolled(50, { rules: 'srd-5.1', features: ['ring of feather falling'] }, '');
    expect(steps.map(({ text }) => text).join()).toContain('Ring of Feather Falling');
  });

  test('nobody lands on one who is falling too', () => {
    const fallers = [{ name: 'Odo', landsOn: { name: 'Mira' } }, { name: 'Mira' }];
    const result = roll({ rules: 'srd-5.1', height: 10, fallers }, { dice: [3, 4] });
    expect(result.fallers.map(({ lethal, landedOn }) => [lethal, landedOn])).toEqual([
      [3, undefined],
      [4, undefined],
    ]);
    expectNotices(result.notices, ['refused: is falling too']);
  });
});

test.each([
  [29, 0.5],
  [30, 0],
])('a check after %i ft of a fall of 30 stops it with the chance %d', (after, harmless) => {
  const { rows } = table({ checks: [{ dc: 11, bonus: 0, pass: 'stop', after }] }, { from: 30, to: 40 });
  expect(rows[0].harmless).toBe(harmless);
});

test.each([
  [30, 0],
  [45, 1],
])('under srd-3.5, the depth for a dive of %i ft is rounded %i times', (height, times) => {
  const diver = rolled(height, { rules: 'srd-3.5', onto: 'water', intent: 'dive', athletics: 30 }, '20');
  expect(stepsOf(diver, 'depth-rounding')).toHaveLength(times);
});

test.each([
  ['pf1', /Acrobatics/],
  ['srd-3.5', /Jump/],
])('a jump under %s asks for %s', (rules, skill) => {
  expect(roll(sceneOf(30, { rules, intent: 'jump' }), { dice: [] }).next.text).toMatch(skill);
});

test("a house's cap on the whole fall is credited to the house", () => {
  const faller = rolled(20, { rules: house('pf1', { damage: { maxDamage: 7 } }), ...past(thing('ledge', 10)) }, '6, 6');
  expect([faller.lethal, stepsOf(faller, 'whole-fall-cap').map(({ basis }) => basis)]).toEqual([7, ['house']]);
});

test('a table of damage has its own columns, so the ground changes no die', () => {
  const rules = house('dice-pool', { damage: { table: [{ upTo: 100, firm: 3, stone: 5 }] } });
  const { fallers, notices } = roll({ rules, height: 30, onto: 'stone' }, { dice: [] });
  expect([fallers[0].lethal, notices]).toEqual([5, []]);
});

test('advice lists no option twice over', () => {
  const holds = fc.uniqueArray(fc.integer({ min: 1, max: 59 }), { maxLength: 2 });
  forAll(
    [fc.constantFrom('half-distance', 'srd-5.1', 'pf1', 'pf2'), holds, fc.boolean()],
    20,
    (rules, places, floats) => {
      const keys = { rules, hp: 20, floats, monkLevel: 20, spell: { effect: 'featherFall' } };
      const scene = sceneOf(60, { ...keys, ...past(...places.map((after) => thing('handhold', after))) });
      const options = advise(scene).fallers[0].options.map(({ choice, notation, total, checks }) =>
        JSON.stringify([choice.intent, notation, total, checks.map(({ id }) => id)]),
      );
      expect(options).toEqual([...new Set(options)]);
    },
  );
});
