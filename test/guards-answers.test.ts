import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  advise,
  compare,
  describeRules,
  houseRule,
  input,
  odds,
  parseAnswer,
  parseDice,
  preview,
  roll,
  rollFor,
  safeHeight,
  table,
} from '../src/index.ts';
import { refusal } from './support/expect.ts';
import { ALL_OF_A_PIECE, ROLL_UNDER } from './support/outside-rulesets.ts';
import { past, sceneOf, thing } from './support/rows.ts';
import { ALL_RULES, forAll, RULESET_NAMES, scenes } from './support/scenes.ts';

const house = (base, changes) => houseRule({ format: 1, extends: base, ...changes });
const rolled = (height, keys, dice) => roll(sceneOf(height, keys), { dice: parseDice(dice) }).fallers[0];
const told = ({ steps }, clause) => steps.filter((step) => step.clause === clause).map(({ text }) => text);
const pathsOf = (work) => refusal(work).issues.map(({ path }) => path);

/** Every value inside a result, with its key. */
const leavesOf = (data) =>
  Object.entries(data).flatMap(([key, value]) =>
    typeof value === 'object' && value ? leavesOf(value) : [[key, value]],
  );

test('every answer is data that JSON can carry, and every name and sentence in it is whole', () => {
  const rules = fc.constantFrom(...ALL_RULES.map(([, each]) => each));
  const kinds = ['ignored', 'assumed', 'refused', 'caution'];
  forAll([rules, scenes(90), fc.nat()], 120, (rules, given, seed) => {
    const scene = { ...given, rules };
    const answers = [roll(scene, { seed }), odds(scene), preview(scene), advise(scene), table(scene, { step: 30 })];
    const isFaulty = ([key, value]) =>
      (typeof value === 'number' && !Number.isFinite(value)) ||
      /undefined|NaN|Infinity|\[object|\b(true|false)\b| {2}| [,.](?!\d)/.test(
        typeof value === 'string' ? value : '',
      ) ||
      (['kind', 'clause', 'basis', 'text', 'label', 'id', 'condition'].includes(key) && value === '');
    expect(leavesOf(answers).filter(isFaulty)).toEqual([]);
    expect(answers.flatMap(({ notices }) => notices).filter(({ kind }) => !kinds.includes(kind))).toEqual([]);
  });
});

describe.each(RULESET_NAMES)('the description of %s', (name) => {
  test('has no empty name, and marks as temporary only spells, states and talismans', () => {
    const { features, ...rest } = describeRules(name);
    expect(leavesOf({ features, ...rest }).filter(([, value]) => value === '')).toEqual([]);
    const temporary = features.filter(({ isTemporary }) => isTemporary).map((row) => row.name);
    expect(temporary.filter((each) => /Ring|Boots|Fall\b|Leshy|Goblin/.test(each))).toEqual([]);
    expect(temporary.includes('Rage')).toBe(name.startsWith('srd-5'));
  });

  test('lets a house rule take over each ruling, and then credits the house', () => {
    const { rulings, clauses } = describeRules(name);
    for (const { key, options } of rulings) {
      const changed = describeRules(house(name, { rulings: { [key]: options[1] } })).clauses;
      expect(Object.keys(changed)).toEqual(Object.keys(clauses));
      expect(changed, key).not.toEqual(clauses);
    }
  });
});

describe('a fault is placed where it lies', () => {
  const request = { count: 3, sides: 6 };
  const withRules = (changes) => () => roll({ height: 10, rules: { ...ROLL_UNDER, ...changes } });

  test.each([
    ['dice[1]', () => parseDice('4, x17')],
    ['dice', () => parseDice({})],
    ['dice', () => parseAnswer('6', request)],
    ['request', () => rollFor({ count: 0, sides: 6 })],
    ['request', () => rollFor({ count: 1, sides: 2.5 })],
    ['request', () => rollFor({ count: 1, sides: 101 })],
    ['', () => roll({ height: 10 }, 5)],
    ['', () => roll({ height: 10 }, [])],
    ['checks', () => roll({ height: 10, checks: Array(9).fill({ dc: 10, bonus: 0, pass: 'half' }) })],
    ['rules', () => roll({ height: 10, rules: 'dnd' })],
    ['rules.helplessFrom', withRules({ helplessFrom: 'asleep' })],
    ['rules.inputs.faller.luck', withRules({ inputs: { faller: { luck: { label: 'Luck' } } } })],
    ['rules.uses', withRules({ uses: ['lava'] })],
    ['height', () => compare({ height: -1 })],
  ])('%s (%#)', (path, work) => {
    expect(pathsOf(work)).toEqual([path]);
  });

  test('a name of several games is told which, and a misspelt one the nearest', () => {
    expect(refusal(() => roll({ height: 10, rules: 'dnd' })).message).toMatch(/more than one game.*srd-5\.1/);
    expect(refusal(() => roll({ height: 10, rules: 'dice-pol' })).message).toMatch(/not a ruleset.*"dice-pool"/);
  });

  test('checks that stop a fall do not count toward the limit of those on the landing', () => {
    const checks = Array.from({ length: 9 }, (_, after) => ({ dc: 11, bonus: 0, pass: 'stop', after }));
    expect(odds({ height: 10, checks }).fallers[0].harmless).toBeCloseTo(1 - 0.5 ** 9, 12);
  });
});

test.each([
  ['7', [{ total: 7 }]],
  [2, [2]],
  ['=4', [{ total: 4 }]],
  ['3 + 4 + 5', [3, 4, 5]],
])('%j answers a request for 3d6', (typed, dice) => {
  expect(parseAnswer(typed, { count: 3, sides: 6 })).toEqual(dice);
});

test('a roll that is still waiting has dealt nothing', () => {
  expect(rolled(30, {}, '')).toMatchObject({ done: false, lethal: 0, formula: { kind: 'flat', amount: 0 } });
});

test('a kept total is no answer to a check, which needs its face', () => {
  const scene = sceneOf(10, { checks: [{ dc: 11, bonus: 0, pass: 'half' }] });
  const [check] = roll(scene, { dice: [20, 6] }).fallers[0].rolls;
  const waiting = (kept) => roll(scene, { keep: [[kept]], dice: [] }).next.sides;
  expect([waiting(check), waiting({ ...check, faces: undefined })]).toEqual([6, 20]);
});

test('at one distance, a handhold is tried before a ledge is hit', () => {
  const keys = {
    rules: 'half-distance',
    athletics: 40,
    reflex: 40,
    ...past(thing('ledge', 30), thing('handhold', 30)),
  };
  expect(rolled(60, keys, '20')).toMatchObject({ ending: 'caught', lethal: 0 });
});

test.each([
  [{ checks: [{ dc: 11, bonus: 0, pass: 'stop', after: 5 }] }, 0.5],
  [{ checks: [{ dc: 11, bonus: 0, pass: 'unhurt' }] }, 0.5],
])('a ruleset that is all of one piece still meets a check (%#)', ({ checks }, harmless) => {
  expect(odds({ rules: ALL_OF_A_PIECE, height: 30, checks }).fallers[0].harmless).toBeCloseTo(harmless, 12);
});

describe('a step is told only where its rule made a difference', () => {
  test.each([
    [30, '1, 1, 1', []],
    [34, '1, 1, 1', [/to the nearest step/]],
  ])('a part of a step, at %i ft', (height, dice, texts) => {
    const faller = rolled(height, { rulings: { partStep: 'nearest' } }, dice);
    expect(told(faller, 'part-step')).toEqual(texts.map((text) => expect.stringMatching(text)));
  });

  test('a part of a step is counted from where the damage begins', () => {
    const rules = house('dice-pool', { damage: { beyond: 3 } });
    expect([23, 27].map((height) => told(rolled(height, { rules }, '1, 1'), 'part-step').length)).toEqual([0, 1]);
  });

  test.each([
    [100, 0],
    [150, 1],
  ])('the depth for a dive of %i ft is rounded %i times', (height, times) => {
    const faller = rolled(height, { rules: 'half-distance', onto: 'water', intent: 'dive', athletics: 30 }, '20');
    expect(told(faller, 'depth-rounding')).toHaveLength(times);
  });

  test('a penalty that takes a roll below 0 takes off only what was rolled', () => {
    const rules = house('srd-5.1', { damage: { dice: '1d6-4' } });
    expect(rolled(10, { rules }, '1').summary).toMatch(/\b1\b.*\b0 damage|no damage/i);
    expect(rolled(10, { rules }, '6')).toMatchObject({ lethal: 2 });
  });
});

test('each part of extra damage asks for its dice by its type', () => {
  const scene = sceneOf(10, { rules: 'srd-5.1', extra: ['1d4 fire', '1d8 poison'] });
  const requests = [[1], [1, 1]].map((dice) => roll(scene, { dice }).next.text);
  expect(requests).toEqual([expect.stringMatching(/fire.*1d4/), expect.stringMatching(/poison.*1d8/)]);
});

test('an immune creature rolls no dice', () => {
  expect(rolled(30, { immune: true }, '')).toMatchObject({ done: true, lethal: 0, rolls: [] });
});

test('the answers that weigh choices or heights name a bonus only if a check uses it', () => {
  const factsOf = (keys) => {
    const scene = sceneOf(30, { rules: 'srd-5.1', reflex: 7, ...keys });
    return [advise(scene).fallers[0].facts, table(scene).facts].map((facts) => JSON.stringify(facts).includes('+7'));
  };
  expect(factsOf({})).toEqual([false, false]);
  expect(factsOf({ checks: [{ skill: 'reflex', dc: 12, pass: 'half' }] })).toEqual([true, true]);
});

describe('a comparison', () => {
  test("keeps an outside ruleset's own inputs known under the other rules", () => {
    const lucky = { ...ROLL_UNDER, inputs: { faller: { luck: input.flag({ label: 'Luck', help: 'Has luck.' }) } } };
    const { variants } = compare({ height: 30, fallers: [{ luck: true }] }, { rules: [lucky, 'srd-5.1'] });
    expect(variants.map(({ error }) => error)).toEqual([undefined, undefined]);
  });
});

describe('a house rule', () => {
  test.each([
    [{ table: [{ upTo: 100, firm: '1d6' }] }, 'house'],
    [{ from: 20 }, 'house'],
    [{ dice: '1d6', every: 10 }, 'text'],
  ])('with the damage %j has the basis %s', (damage, basis) => {
    expect(describeRules(house('srd-5.1', { damage })).clauses.damage).toBe(basis);
  });
});

test('a safe height is asked for a condition that is worse than none', () => {
  expect(pathsOf(() => safeHeight({ fallers: [{ hp: 10 }] }, { condition: 'unhurt' }))).toEqual(['condition']);
});
