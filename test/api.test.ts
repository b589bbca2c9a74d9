import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import * as plummet from '../src/index.ts';
import { defineRuleset } from '../src/index.ts';
import { refusal } from './support/expect.ts';
import { anything, spoiled, turns, unlessRefused } from './support/junk.ts';
import { ROLL_UNDER } from './support/outside-rulesets.ts';
import { forAll } from './support/scenes.ts';

const { advise, canAct, chanceOfOrWorse, compare, odds, parseScene, preview, roll, safeHeight, table } = plummet;
const scene = { rules: 'half-distance', height: 30, intent: 'jump', fallers: [{ name: 'Odo', hp: 9, maxHp: 12 }] };
const aim = { id: 'aim', faller: 'Odo', who: 'Odo', purpose: 'to aim', count: 1, sides: 20 };
const next = { ...aim, text: 'Odo: Acrobatics, d20', check: 'Acrobatics', bonus: 0 };

/** Sound arguments for each public function. */
const CALLS = {
  roll: [scene, { dice: [4], keep: [[{ ...aim, id: 'another', total: 4, faces: [4] }]] }],
  preview: [scene],
  odds: [scene, { onProgress() {} }],
  advise: [scene, { onProgress() {} }],
  table: [scene, { from: 10, to: 30, step: 10, surfaces: ['hay'] }],
  safeHeight: [scene, { condition: 'down', chance: 0.5 }],
  compare: [scene, { rules: ['pf2', 'half-distance'] }],
  canAct: [scene, 'spell'],
  parseScene: [scene],
  houseRule: [{ format: 1, extends: 'pf2', parameters: { cushion: 10 } }],
  describeRules: ['pf2'],
  sceneInputs: ['pf2'],
  chanceOfOrWorse: [{ unhurt: 0.5, hurt: 0.25, down: 0.25 }, 'hurt'],
  parseDice: ['4,=11'],
  formatDice: [[4, { total: 11 }]],
  parseAnswer: ['4', next],
  rollFor: [next],
  parseLine: ['Odo falls 30 ft', { fallers: [{ name: 'Odo' }] }],
};

describe.each(Object.entries(CALLS))('%s', (name, sound) => {
  const call = (args) => Reflect.get(plummet, name)(...args);

  test.each([[true], [[true]], [Symbol.iterator], [() => {}], [7n]])('refuses %s for any argument', (junk) => {
    expect(call(sound)).toBeDefined();
    for (const place of sound.keys()) expect(refusal(() => call(sound.with(place, junk))).message).toMatch(/\w/);
  });

  test('meets junk at any depth with a result or a PlummetError', () => {
    forAll([fc.nat(sound.length - 1), turns, anything], 150, (place, path, junk) => {
      const result = unlessRefused(() => call(sound.with(place, spoiled(sound[place], path, junk))));
      expect(result).not.toBeNaN();
    });
  });
});

test('a condition is found in any letter case or refused, and never counted as impossible', () => {
  const conditions = { unhurt: 0.5, hurt: 0.25, dead: 0.25 };
  expect(unlessRefused(() => chanceOfOrWorse(conditions, 'Dead')) ?? 0.25).toBe(0.25);
  expect(chanceOfOrWorse(conditions, 'hurt')).toBe(0.5);
  expect(refusal(() => chanceOfOrWorse(conditions, 'ded')).message).toMatch(/dead/);
});

test('a parsed scene does not change when its input is edited', () => {
  const input = {
    rules: { format: 1, extends: 'pf2', damage: { maxDamage: 9 }, checks: [] },
    height: 40,
    fallers: [{ hp: 30 }],
  };
  const parsed = parseScene(input);
  const before = odds(parsed);
  input.rules.damage.maxDamage = 3;
  input.fallers[0].hp = 1;
  expect(before.fallers[0].total.max).toBe(9);
  expect(odds(parsed)).toEqual(before);
  expect(odds({ ...parsed }).fallers[0].total.max).toBe(9);
});

test('every answer names the facts that its figures rest on', () => {
  const fall = {
    height: 60,
    intent: 'jump',
    onTheWay: [{ kind: 'ledge', after: 20 }],
    fallers: [{ hp: '10/20', dex: 16 }],
  };
  const perFaller = [roll(fall), preview(fall), odds(fall), advise(fall), compare(fall).variants[0]];
  for (const { facts } of [...perFaller.map(({ fallers }) => fallers[0]), table(fall), safeHeight(fall)])
    expect(facts).toMatch(/10 of 20 hp.*Dex 16.*ledge/);
  expect(odds(fall).fallers[0].facts).toMatch(/jump/);
});

describe('what comes next', () => {
  const timingOf = (fall) => [odds(fall), preview(fall)].map(({ fallers }) => String(fallers[0].timing));

  test.each([
    [{ rules: 'half-distance', height: 40 }, /own turn.*Immediate Actions/],
    [{ height: 96 }, /2 s.*1 AP/],
    [{ height: 10_000 }, /2,496 ft.*9,600 ft|7,504 ft.*400 ft/],
    [{ rules: 'pf2', height: 2100 }, /500 ft.*2,000 ft|1,600 ft.*100 ft/],
    [{ rules: 'srd-5.1', height: 1200 }, /500 ft.*1,000 ft|700 ft.*200 ft/],
  ])('%j says %s', (fall, phrase) => {
    const [{ summary, steps }] = roll(fall, { seed: 1 }).fallers;
    for (const text of [...timingOf(fall), [summary, ...steps.map((step) => step.text)].join(' ')])
      expect(text).toMatch(phrase);
  });

  test('a catch says how far there is still to drop', () => {
    const fall = { rules: 'half-distance', height: 85, onTheWay: [{ kind: 'handhold', after: 10 }] };
    expect(roll(fall, { dice: [20] }).fallers[0].summary).toMatch(/75 ft/);
  });
});

test.each([
  ['immediate', 40, true],
  ['move', 40, true],
  ['spell', 500, false],
  ['spell', 501, true],
])('under pf1, the action %s in a fall of %i ft is allowed: %s', (action, height, allowed) => {
  expect(canAct({ rules: 'pf1', height }, action).fallers[0].allowed).toBe(allowed);
  expect(canAct({ rules: 'pf1', height, fallers: [{ helpless: true }] }, action).fallers[0].allowed).toBe(false);
});

describe('an outside ruleset', () => {
  /** A blow of 3 or more adds 16 marks, and 40 put the creature out. */
  const marking = (marks) =>
    defineRuleset({
      ...ROLL_UNDER,
      health: () => ({
        thresholds: [],
        blows: [{ damage: 3, adds: () => 16, clause: 'shock', reason: 'it leaves marks' }],
        tally: { key: 'marks', start: marks, limit: 40, say: (count) => `${count} marks` },
      }),
    });

  test.each([
    [7, 1 / 8],
    [8, 4 / 8],
    [24, 7 / 8],
  ])('has exact odds for a tally that starts at %i and passes 31', (marks, out) => {
    // Each of three d4s is 3 or more half of the time.
    const onTheWay = [10, 20].map((after) => ({ kind: 'ledge', after }));
    const scene = { rules: marking(marks), height: 30, onTheWay, fallers: [{ hp: 99 }] };
    expect(odds(scene).fallers[0].conditions.out).toBeCloseTo(out, 12);
  });

  test('is refused for a misspelt fact', () => {
    const rules = defineRuleset({ ...ROLL_UNDER, uses: ['ledges'] });
    expect(refusal(() => odds({ rules, height: 10 })).message).toMatch(/rules\.uses: "ledges".*Did you mean "ledge"/);
  });
});
