// Corners of a scene that the worked cases pass by.
import { describe, expect, test } from 'vitest';
import { chanceOfOrWorse, odds, parseDice, preview, roll } from '../src/index.ts';
import { refusal } from './support/expect.ts';

const FEATHER_FALL = { effect: 'featherFall' };
const noticesOf = (scene) =>
  preview(scene)
    .notices.map(({ text }) => text)
    .join('\n');

describe('a kept roll', () => {
  const sceneWith = (...onTheWay) => ({ rules: 'half-distance', height: 60, onTheWay, fallers: [{ athletics: 0 }] });
  const hold = (after, id) => ({ kind: 'handhold', after, id });
  const isKept = (before, after) => {
    const { rolls } = roll(sceneWith(...before), { dice: [2] }).fallers[0];
    return roll(sceneWith(...after), { keep: [rolls], dice: [] }).fallers[0].rolls.length > 0;
  };

  test.each([
    ['follows the only handhold when that is moved', [hold(10)], [hold(20)], true],
    ['follows it also when a ledge is added', [hold(10)], [hold(20), { kind: 'ledge', after: 50 }], true],
    ['is not used for a new handhold above its own', [hold(20)], [hold(10), hold(20)], false],
    ['is not used for another that has become the first', [hold(20), hold(30)], [hold(10), hold(20)], false],
    ['is not used once another handhold has come and its own has moved', [hold(20)], [hold(10), hold(30)], false],
    ['is not used for a handhold with another id', [hold(10, 'a')], [hold(10, 'b')], false],
  ])('%s', (_, before, after, wanted) => {
    expect(isKept(before, after)).toBe(wanted);
  });
});

test('a roll that waits has no damage yet, and a faller has an id only if it was given one', () => {
  const { fallers } = roll({ rules: 'srd-5.1', height: 20, fallers: [{ id: 'a' }, {}] }, { dice: [1, 1] });
  expect(fallers.map(({ id }) => id)).toEqual(['a', undefined]);
  expect(fallers[1]).not.toHaveProperty('id');
  expect(fallers[1]).toMatchObject({
    done: false,
    lethal: 0,
    nonlethal: 0,
    hasDice: false,
    formula: { kind: 'flat', amount: 0 },
  });
});

test('a word among the dice is quoted in the refusal', () => {
  expect(refusal(() => parseDice('4 six')).message).toContain('"six"');
});

test.each([
  [39, false],
  [40, true],
])('a rope of %i ft is too long for a fall of 40 ft: %s', (rope, isTooLong) => {
  expect(/too long to hold/.test(noticesOf({ rules: 'srd-5.1', height: 40, fallers: [{ rope }] }))).toBe(isTooLong);
});

test.each([
  [{ hp: 0, maxHp: 9, dead: true }, 'is dead'],
  [{ hp: 9, helpless: true }, 'is helpless'],
  [{ hp: -2, maxHp: 9 }, 'at -2 hp'],
])('%j is told why it rolls nothing', (faller, why) => {
  const { notices, fallers } = roll(
    { rules: 'srd-3.5', height: 20, intent: 'jump', fallers: [faller, {}] },
    { seed: 1 },
  );
  expect([...notices, ...fallers[0].steps].map(({ text }) => text).join('\n')).toMatch(
    new RegExp(`${why}(?! already)`),
  );
});

test('a creature that is out is told so once, however many handholds it passes', () => {
  const onTheWay = [10, 20].map((after) => ({ kind: 'handhold', after }));
  const { steps } = roll({ rules: 'half-distance', height: 60, onTheWay, fallers: [{ helpless: true }] }).fallers[0];
  expect(steps.filter(({ text }) => text.includes('does nothing to save itself'))).toHaveLength(1);
});

test('a falling caster has one spell for the others', () => {
  const fallers = [
    { name: 'Mira' },
    { name: 'Odo', spell: { ...FEATHER_FALL, by: 'Mira' } },
    { name: 'Sly', spell: { effect: 'teleport', by: 'Mira' } },
  ];
  expect(noticesOf({ rules: 'pf1', height: 2000, fallers })).toContain('Mira is casting another spell for the others');
});

test.each([
  [60, false],
  [61, true],
])('at caster level 1, Feather Fall is cast late in a fall of %i ft: %s', (height, isLate) => {
  const notices = noticesOf({ rules: 'srd-3.5', height, fallers: [{ spell: { ...FEATHER_FALL, casterLevel: 1 } }] });
  expect(notices.includes('lasts 60 ft, so it is cast late: after 1 ft')).toBe(isLate);
});

test('the creature below brings no notice of what was assumed of its own fall', () => {
  const sceneOnto = (landsOn) => ({
    rules: 'srd-5.1',
    height: 20,
    fallers: [{ landsOn: { name: 'Ogre', ...landsOn } }],
  });
  expect(noticesOf(sceneOnto({ features: ['Slow Fall'] }))).toBe(noticesOf(sceneOnto({})));
});

test('a total may be typed with any minus sign', () => {
  expect(parseDice('=-1 =−2 =–3')).toEqual([{ total: -1 }, { total: -2 }, { total: -3 }]);
});

test.each([
  [
    'an unknown id',
    () => odds({ rules: 'srd-5.1', height: 9, fallers: [{ landsOn: { id: 'x' } }] }),
    ['fallers', 0, 'landsOn', 'id'],
  ],
  ['an unknown condition', () => chanceOfOrWorse({ unhurt: 1 }, 'sad'), ['condition']],
])('the refusal of %s points to the key at fault', (_, work, keys) => {
  expect(refusal(work).issues.map((issue) => issue.keys)).toEqual([keys]);
});

test('what one faller says of the creature below holds for another who lands on it, and for no other creature', () => {
  const fallers = [{ name: 'Ogre', hp: 50 }, { name: 'Ogre' }, { name: 'Troll' }].map((landsOn) => ({ landsOn }));
  const result = odds({ rules: 'srd-5.1', height: 10, fallers });
  expect(result.fallers.map(({ landedOn }) => landedOn.conditions !== undefined)).toEqual([true, true, false]);
});

test('a save on a ledge counts among the 8 checks on the landing only if the fall stops there', () => {
  const check = { skill: 'reflex', dc: 10, pass: 'half' };
  const sceneWith = (stops) => ({
    rules: 'pf2',
    height: 20,
    checks: Array(8).fill(check),
    onTheWay: [{ kind: 'ledge', after: 10, stops, extra: { damage: 2, check } }],
  });
  expect(roll(sceneWith(false), { seed: 1 }).status).toBe('done');
  expect(refusal(() => roll(sceneWith(true))).message).toContain('past the limit of 8');
});

test("a house rule's material is told of when a ledge is made of it", () => {
  const rules = { format: 1, extends: 'pf2', materials: { moss: 'soft' } };
  const { steps } = roll({ rules, height: 40, onTheWay: [{ kind: 'ledge', after: 20, onto: 'moss' }] }).fallers[0];
  expect(steps.map(({ text }) => text)).toContain('The material moss counts as soft.');
});

test('when a large creature fills a Feather Fall, the others are told that it counts as several', () => {
  const spell = { ...FEATHER_FALL, by: 'Mira', casterLevel: 2 };
  const fallers = [
    { name: 'Ogre', size: 'large', spell },
    { name: 'Odo', spell },
  ];
  expect(noticesOf({ rules: 'srd-3.5', height: 40, fallers })).toMatch(/counts as several, so it goes to Ogre\./);
});
