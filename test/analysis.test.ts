import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { chanceOfOrWorse, compare, describeRules, houseRule, odds, safeHeight, table } from '../src/index.ts';
import { expectClose, refusal, riskOf } from './support/expect.ts';
import { ALL_RULES, castings, forAll, RULESET_NAMES, scenes, withFaller } from './support/scenes.ts';

/** The scene at another height, without what is not reached. */
function at(scene, height) {
  const isReached = ({ after = 0 }) => after === 0 || after < height;
  const fallers = scene.fallers.map((faller) =>
    faller.spell?.after > height ? { ...faller, spell: undefined } : faller,
  );
  const [onTheWay, checks] = [scene.onTheWay?.filter(isReached), scene.checks?.filter(isReached)];
  return odds({ ...scene, height, onTheWay, checks, fallers }).fallers[0];
}

const fromAnyHeight = (scene, rules) => withFaller({ ...scene, rules }, { height: undefined });

describe.each(ALL_RULES)('every view agrees with the odds under %s', (_, rules) => {
  test('table', () => {
    forAll([scenes(200, 3)], 15, (given) => {
      const scene = fromAnyHeight(given, rules);
      for (const row of table(scene, { from: 3, to: 220, step: 4 }).rows)
        expectClose(row, riskOf(at(scene, row.height)));
    });
  });

  test('safe height', () => {
    forAll([scenes(60)], 8, (given) => {
      const scene = fromAnyHeight(given, rules);
      const condition = describeRules(rules).conditions[2];
      const riskAt = (height) => chanceOfOrWorse(at(scene, height).conditions, condition);
      // Without a breach, each search would run on to 50,000 ft.
      fc.pre(riskAt(900) > 0.3 + 1e-9);
      fc.pre(riskAt(0) === 0);
      const { height, breach } = safeHeight(scene, { condition, chance: 0.3 });
      for (let lower = 0; lower <= Math.min(height, 90); lower++) expect(riskAt(lower)).toBeLessThanOrEqual(0.3 + 1e-9);
      if (breach) expect(riskAt(height + 1)).toBeGreaterThan(0.3);
    });
  });
});

test('a safe height is the foot before the first row of a table that is too risky', () => {
  forAll([castings, fc.constantFrom('hurt', 'down'), fc.constantFrom(0, 0.1, 0.4)], 25, (scene, condition, chance) => {
    const { breach } = safeHeight(scene, { condition, chance });
    const to = Math.min(breach?.height ?? 700, 700);
    const { rows } = table(scene, { from: 0, to, step: 1 });
    const first = rows.find(({ conditions }) => chanceOfOrWorse(conditions, condition) > chance * (1 + 1e-9));
    expect(first?.height).toBe(breach?.height === to ? to : undefined);
  });
});

test('a comparison has the odds and the notices of each ruleset', () => {
  forAll([scenes(300)], 15, (scene) => {
    const { variants } = compare(scene);
    expect(variants.map(({ rules }) => rules)).toEqual(RULESET_NAMES);
    for (const { rules, fallers, notices } of variants) {
      const own = odds({ ...scene, rules });
      expectClose(fallers[0], riskOf(own.fallers[0]));
      expect(notices).toEqual(own.notices);
    }
  });
});

describe('safe height', () => {
  test('it stops at the first breach, though the risk falls again', () => {
    const scene = { rules: 'pf2', onTheWay: [{ kind: 'ledge', after: 45, onto: 'water' }], fallers: [{ hp: 20 }] };
    expect(at(scene, 46).conditions.down).toBe(0);
    expect(safeHeight(scene, { condition: 'down', chance: 0 }).height).toBe(39);
  });

  test('it says when no height is too risky', () => {
    expect(safeHeight({ rules: 'srd-5.1', fallers: [{ hp: 121 }] }, { condition: 'down' })).toMatchObject({
      height: 50_000,
      limitReached: true,
    });
  });

  test('a capped fall past a ledge is searched to the limit', () => {
    const onTheWay = [{ kind: 'ledge', after: 40, onto: 'hay' }];
    const scene = { rules: 'pf1', intent: 'jump', onto: 'mud', onTheWay, fallers: [{ hp: 900 }] };
    expect(safeHeight(scene)).toMatchObject({ limitReached: true, risk: 0 });
  });

  test('under a house rule with no cap, it goes as far as the limit of dice', () => {
    const rules = houseRule({ format: 1, extends: 'srd-5.1', damage: { curve: 'cumulative', maxDice: 'none' } });
    // The 99th step makes 4,950 dice.
    expect(safeHeight({ rules, fallers: [{ hp: 30_000 }] })).toMatchObject({ height: 990, limitReached: true });
  });

  test('it counts the save against massive damage', () => {
    // Ten dice reach 50 once in 350 falls, and eleven once in 40; three saves in ten fail. Twelve dice give 3%.
    const scene = { rules: 'srd-3.5', fallers: [{ hp: 120, fortitude: 8 }] };
    expect(safeHeight(scene, { condition: 'dead', chance: '1%' })).toMatchObject({ height: 119, limitReached: false });
    expect(at(scene, 200).conditions.dead).toBeCloseTo(0.299, 3);
  });

  test('it answers for each member of a party', () => {
    const fallers = [
      { name: 'Odo', hp: 10 },
      { name: 'Brann', hp: 31 },
    ];
    expect(safeHeight({ rules: 'pf2', fallers }, { condition: 'down' }).fallers).toMatchObject([
      { name: 'Odo', height: 19 },
      { name: 'Brann', height: 61 },
    ]);
  });

  test('it searches past many handholds', () => {
    const onTheWay = Array.from({ length: 12 }, (_, n) => ({ kind: 'handhold', after: 10 * n + 10 }));
    const scene = { rules: 'half-distance', onTheWay, fallers: [{ hp: 700, reflex: 2 }] };
    expect(safeHeight(scene)).toMatchObject({ height: 1398, breach: { risk: expect.closeTo(0.6 ** 12, 12) } });
  });

  test('it needs hit points, and a condition of the ruleset', () => {
    expect(refusal(() => safeHeight({})).message).toMatch(/hp/);
    expect(refusal(() => safeHeight({ fallers: [{ hp: 9 }] }, { condition: 'ded' })).message).toMatch(/"dead"/);
  });
});

describe('table', () => {
  test('things that are not reached get one notice', () => {
    expect(table({ onTheWay: [{ kind: 'ledge', after: 35 }] }, { to: 60 }).notices).toHaveLength(1);
  });

  test('rows that differ only in the chance of a check have their own odds', () => {
    // A dive's DC rises by 1 at 60 ft, while a miss costs 30 from both heights.
    const scene = { rules: 'half-distance', intent: 'dive', onto: 'water', fallers: [{ athletics: 4 }] };
    const { rows } = table(scene, { from: 59, to: 60, step: 1 });
    expectClose(rows, [
      { harmless: 0.5, total: { max: 30 } },
      { harmless: 0.45, total: { max: 30 } },
    ]);
  });

  test('rows have the seconds and the AP where the game has them', () => {
    expect(table({}, { from: 96, to: 192, step: 96 }).rows).toMatchObject([
      { seconds: 2, apCost: 1 },
      { seconds: 3, apCost: 2 },
    ]);
    expect(table({ rules: 'half-distance' }, { to: 10 }).rows[0].seconds).toBeUndefined();
  });

  test('500 rows past 20 ledges are worked out', () => {
    const onTheWay = Array.from({ length: 20 }, (_, n) => ({ kind: 'ledge', after: 20 * n + 20, onto: 'hay' }));
    const { rows } = table({ rules: 'srd-3.5', onTheWay, fallers: [{ hp: 1000, fortitude: 4 }] }, { to: 5000 });
    expect(rows).toHaveLength(500);
    // Each ledge is one lethal die and one that is not, and the last drop is capped at 20 dice.
    expectClose(rows.at(-1), { lethal: { mean: 140 }, total: { mean: 210 } });
  });

  test('a column per surface', () => {
    const [{ surfaces }] = table({}, { from: 30, to: 30, surfaces: ['stone', 'hay', 'water'] }).rows;
    expect(surfaces.map(({ notation }) => notation)).toEqual(['3d8', '3d4', '2d6']);
  });

  test.each([{ step: 0 }, { step: -1 }, { from: 50, to: 40 }, { from: 1, to: 5001, step: 1 }])(
    '%j is refused',
    (options) => {
      expect(refusal(() => table({}, options)).issues).toHaveLength(1);
    },
  );
});

test('a table names a check that only its lower rows have', () => {
  const checks = [{ skill: 'fortitude', dc: 15, fail: 'stunned', from: 10, upTo: 30 }];
  expect(table({ rules: 'pf2', checks }, { to: 40 }).facts).toContain('DC 15 or else stunned from 10 ft up to 30 ft');
});
