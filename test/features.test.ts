import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  chanceOfOrWorse,
  describeRules,
  extraText,
  houseRule,
  odds,
  parseDice,
  parseScene,
  roll,
  safeHeight,
  table,
} from '../src/index.ts';
import { refusal } from './support/expect.ts';
import { expectOddsOfWalk, formulaValue } from './support/oracles.ts';
import { ALL_OF_A_PIECE, SCRAPING } from './support/outside-rulesets.ts';
import { forAll, scenes, withFaller } from './support/scenes.ts';

const ROWS = [
  { name: 'Cape', halfDistance: true, ifAble: true },
  { name: 'Pads', fewerDice: 1, shorterBy: 5 },
  { name: 'Paws', lowestDice: true, ifAble: true },
  { name: 'Knees', unhurtUpTo: 15, halfDamage: true, resistanceTo: { fire: 1 } },
];
const GAMES = [
  ...['srd-5.1', 'srd-5.2', 'srd-3.5', 'pf1', 'pf2'],
  ...['dice-pool', 'half-distance', 'pf1'].map((base) => houseRule({ format: 1, extends: base, features: ROWS })),
  { ...ALL_OF_A_PIECE, features: ROWS },
];

const save = (more) => ({ skill: 'fortitude', dc: 12, ...more });
const extras = fc.constantFrom(
  undefined,
  '1d2 piercing',
  ['3 fire', { damage: '1d3', type: 'poison', check: save({ pass: 'half', fail: 'sick' }) }],
  { damage: 4, type: 'fire', check: save({ skill: 'reflex', pass: 'unhurt' }) },
);
const checks = fc.constantFrom(
  undefined,
  [save({ fail: 'sick', from: 10 })],
  [save({ pass: 'stop', fail: 'sick' }), save({ skill: 'reflex', fail: 'dazed' })],
  [save({ pass: 'unhurt', upTo: 20 }), save({ pass: 'half', from: 35, dcPer: 10 })],
);
const defences = fc.constantFrom({}, { resistantTo: 'physical' }, { weaknessTo: 'poison 2', immuneTo: 'fire' });

describe.each(GAMES.map((rules) => [rules.name ?? rules, rules]))('features and typed damage under %s', (_, rules) => {
  const features = fc.subarray(
    describeRules(rules).features.map(({ name }) => name),
    { maxLength: 2 },
  );
  const falls = (highest) =>
    fc
      .tuple(scenes(highest, 1), features, extras, checks, defences)
      .map(([scene, features, extra, checks, keys]) =>
        withFaller({ ...scene, rules, extra, checks }, { features, ...keys }),
      );

  test('walking every possible roll reproduces the odds', () => {
    forAll([falls(35)], 12, expectOddsOfWalk);
  });

  test("a roll's formula bounds its damage, and its rolls can be told apart", () => {
    forAll([falls(200), fc.nat()], 30, (scene, seed) => {
      const [{ lethal, nonlethal, formula, rolls }] = roll(scene, { seed }).fallers;
      expect(lethal + nonlethal).toBeGreaterThanOrEqual(formulaValue(formula, () => 1));
      expect(lethal + nonlethal).toBeLessThanOrEqual(formulaValue(formula, (sides) => sides));
      const ids = rolls.filter(({ id }) => !id.startsWith('jump')).map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
    });
  });

  test('a safe height is the last before the first row of a table that is too risky', () => {
    const condition = describeRules(rules).conditions[2];
    forAll([falls(60)], 5, (given) => {
      const scene = withFaller(given, { hp: 12, maxHp: 12, height: undefined });
      const { height, breach } = safeHeight(scene, { condition, chance: 0.31 });
      const { rows } = table(scene, { from: 1, to: Math.min(height, 70) + 1, step: 1 });
      const first = rows.find((row) => chanceOfOrWorse(row.conditions, condition) > 0.31);
      expect(first?.height).toBe(height > 70 ? undefined : Math.max(1, breach.height));
    });
  });
});

test('a failure has its chance in a table, unless the fall is stopped first', () => {
  const scene = {
    rules: 'srd-5.1',
    checks: [save({ pass: 'stop', dc: 11 }), save({ dc: 16, fail: 'stunned', from: 20 })],
  };
  const { rows } = table(scene, { from: 10, to: 20, step: 10 });
  expect(rows.map((row) => row.effects?.stunned)).toEqual([undefined, 0.5 * 0.75]);
});

test('a pass for half, and a defence, reach damage that an outside ruleset deals in a later stage', () => {
  const landing = () => ({ next: [() => ({ impact: { flat: 40 } })] });
  const rules = { ...SCRAPING, plan: () => ({ stages: [() => ({ impact: { flat: 8 } }), landing] }) };
  const scene = { rules, height: 40, checks: [save({ pass: 'half' })], fallers: [{ resistance: 1 }] };
  expect(roll(scene, { dice: parseDice('12') }).fallers[0].lethal).toBe(3 + 19);
});

describe('reading', () => {
  const extraOf = (extra) => parseScene({ height: 10, extra }).extra;
  const fallerOf = (keys) => parseScene({ height: 1600, fallers: [keys] }).fallers[0];
  const poison = { damage: '4d10', type: 'poison', check: { skill: 'fortitude', dc: 13, pass: 'half' } };
  const spikes = { damage: '2d10', type: 'piercing' };

  test.each([
    ['2D10+3', '2d10 + 3'],
    [7, '7'],
    [{ damage: '1d6' }, '1d6'],
    ['2d10 Piercing damage', [spikes]],
    ['2d10 + 3 piercing', [{ ...spikes, damage: '2d10 + 3' }]],
    ['2d10 piercing + 3 fire', [spikes, { damage: '3', type: 'fire' }]],
    ['1d4+1d6', [{ damage: '1d4' }, { damage: '1d6' }]],
    ['2d10 piercing,3 fire', [spikes, { damage: '3', type: 'fire' }]],
    ['2d10 piercing plus 4d10 poison (DC 13 Constitution save, half)', [spikes, poison]],
    ['4d10 poison, DC 13 con save for half', [poison]],
    ['11 (2d10) piercing damage', [spikes]],
    [
      '4d10 poison (fort DC 13 negates or sick)',
      [{ ...poison, check: { ...poison.check, pass: 'unhurt', fail: 'sick' } }],
    ],
    [
      ['2d10 piercing', poison],
      [spikes, poison],
    ],
  ])('extra damage %j, which reads back from its text', (typed, expected) => {
    expect(extraOf(typed)).toEqual(expected);
    expect(extraOf(extraText(expected))).toEqual(expected);
  });

  test.each([
    ['320,560', [320, 560]],
    ['10,40, 320,560', [10, 40, 320, 560]],
    ['1,500 ft', [1500]],
    ['20; 100', [20, 100]],
  ])('handholds %j', (handholds, expected) => {
    expect(fallerOf({ handholds }).handholds).toEqual(expected);
  });

  test.each([
    [
      { rules: { format: 1, features: [{ name: 'Wings', floats: true, ifAble: true }] } },
      'rules.features[0].ifAble',
      /unhurt/,
    ],
    [{ extra: '2d10 peircing' }, 'extra.type', /"piercing"/],
    [{ extra: [3, { damage: 4, check: { dc: 3, pass: 'stop' } }] }, 'extra[1].check.pass', /half or unhurt/],
    [{ extra: '4d10 poison (save)' }, 'extra', /is not a save/],
    [{ extra: Array(7).fill(1) }, 'extra', /limit of 6/],
    [{ extra: '50d6 fire and 51d6 cold' }, 'extra', /limit of 100/],
    [{ extra: [poison, poison], checks: Array(7).fill(save({ pass: 'half' })) }, 'checks', /limit of 8/],
    [{ checks: [{ dc: 3 }] }, 'checks[0].pass', /missing/],
    [{ checks: [{ dc: 3, pass: 'half', from: 30, upTo: 20 }] }, 'checks[0].upTo', /No fall/],
    [{ onTheWay: [{ kind: 'obstacle' }] }, 'onTheWay[0].after', /needs a distance/],
    [{ fallers: [{ resistanceTo: 'fire' }] }, 'fallers[0].resistanceTo', /one amount/],
    [{ fallers: [{ weaknessTo: { fier: 5 } }] }, 'fallers[0].weaknessTo', /"fire"/],
    [{ fallers: [{ size: 'big' }] }, 'fallers[0].size', /large/],
    [{ fallers: [{ handholds: '20,100' }] }, 'fallers[0].handholds', /one length or several/],
  ])('%j is refused', (keys, path, message) => {
    expect(refusal(() => odds({ height: 200, ...keys })).issues).toMatchObject([
      { path, message: expect.stringMatching(message) },
    ]);
  });
});

test.each([
  [{}, 1],
  [{ vulnerable: true }, 2],
])('notation adds no weakness to no damage, with %j', (more, times) => {
  const [{ notation }] = odds({
    rules: 'srd-5.1',
    height: 60,
    fallers: [{ monkLevel: 5, weakness: 5, ...more }],
  }).fallers;
  for (let dice = 6; dice <= 36; dice++)
    expect(new DiceRoll(notation.replace('6d6', String(dice))).total).toBe(dice > 25 ? (dice - 25 + 5) * times : 0);
});

test('Rage ends with the blow that puts a creature out', () => {
  const raging = (hp) => ({ name: 'Brann', hp, maxHp: 12, features: 'Rage' });
  const past = (hp) => ({
    rules: 'srd-5.1',
    height: 20,
    extra: '4 piercing',
    onTheWay: [{ kind: 'ledge', after: 10 }],
    fallers: [raging(hp)],
  });
  expect([3, 4].map((hp) => roll(past(hp), { dice: [6, 6] }).fallers[0].lethal)).toEqual([3 + 6 + 4, 3 + 3 + 2]);
  // Only a 6 at the ledge, halved, drops him. Half a d6, rounded down, averages 1.5.
  expect(odds(past(3)).fallers[0].total.mean).toBeCloseTo(1.5 + (1 / 6) * (3.5 + 4) + (5 / 6) * (1.5 + 2));
  const onBrann = { landsOn: { name: 'Brann' } };
  const both = { rules: 'srd-5.1', height: 20, fallers: [onBrann, onBrann], bystanders: [raging(3)] };
  expect(roll(both, { dice: [1, 6, 6, 6, 6] }).fallers.map(({ landedOn }) => landedOn.damage)).toEqual([3, 6]);
});

test('dice of different types are not joined', () => {
  const extra = [
    { damage: '2d6', type: 'piercing' },
    { damage: '4d6', type: 'poison' },
  ];
  expect(odds({ rules: 'srd-5.1', height: 30, extra }).fallers[0].notation).toBe('3d6 + 2d6 + 4d6');
});
