import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise, odds, roll } from '../src/index.ts';
import { expectClose, expectNotices, refusal, riskOf } from './support/expect.ts';
import { isSafer } from './support/oracles.ts';
import { ROLL_UNDER } from './support/outside-rulesets.ts';
import { dive, hp, past, sceneOf, thing } from './support/rows.ts';
import { ALL_RULES, castings, forAll, scenes, withFaller } from './support/scenes.ts';

const REACTIONS = ['featherFall', 'slowFall', 'waterLanding', 'arrestFall', 'grabEdge', 'none'];
const riskWith = (scene, keys) => odds(withFaller(scene, keys)).fallers[0];
const subsets = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
const spendsReactions = (name) => /srd-5|pf2/.test(name);

/** Every way to set a faller's choices, with the spell at each place where something happens. */
function everyChoice({ height, onTheWay, fallers: [faller] }, hasReactions) {
  const places = onTheWay.map(({ after }) => after);
  const moments = [0, ...places.flatMap((after) => [after, after + 1]), height - 60, 500, height];
  const isInside = (after) => after >= 0 && after <= height;
  return Object.entries({
    intent: ['fall', 'jump', 'dive'],
    handholds: subsets(onTheWay.filter(({ kind }) => kind === 'handhold').map(({ after }) => after)),
    reaction: hasReactions ? [undefined, ...REACTIONS] : [undefined],
  })
    .reduce(
      (choices, [key, values]) => choices.flatMap((choice) => values.map((value) => ({ ...choice, [key]: value }))),
      [{}],
    )
    .flatMap((choice) => [
      { ...choice, cast: false },
      ...(faller.spell && !faller.spell.by
        ? [...new Set(moments)].filter(isInside).map((castAfter) => ({ ...choice, castAfter }))
        : []),
    ]);
}

/** A spell whose moment is the faller's to choose. */
const unhurried = (scene, { spell } = scene.fallers[0]) =>
  withFaller(scene, { spell: spell && { ...spell, after: undefined } });

describe.each(ALL_RULES)('the laws of choice under %s', (name, rules) => {
  test('each option, given back as keys of the faller, has the odds that were listed', () => {
    const earlier = fc.constantFrom(
      {},
      { handholds: [] },
      { reaction: 'none' },
      { cast: false },
      { castAfter: 0 },
      { castAfter: 0, cast: false },
    );
    forAll([scenes(150, 3), earlier], 25, (given, choice) => {
      const scene = withFaller({ ...given, rules }, choice);
      const { options } = advise(scene).fallers[0];
      for (const option of options) expectClose(option, riskOf(riskWith(scene, option.choice)));
      expect(options.filter((option, place) => place > 0 && isSafer(option, options[place - 1]))).toEqual([]);
      expect(new Set(options.map(({ label }) => label)).size).toBe(options.length);
    });
  });

  test('no choice beats the one that is advised', () => {
    forAll([scenes(130, 3)], 12, (given) => {
      const scene = unhurried({ ...given, rules });
      const [best] = advise(scene).fallers[0].options;
      const choices = everyChoice(scene, spendsReactions(name));
      expect(choices.find((choice) => isSafer(riskWith(scene, choice), best))).toBeUndefined();
    });
  });
});

describe.each(ALL_RULES.filter(([name]) => spendsReactions(name)))('the law of reactions under %s', (name, rules) => {
  test('one more option never makes a chosen reaction worse', () => {
    const options = [{ monkLevel: 4 }, { canFly: true }, { spell: { effect: 'featherFall' } }];
    forAll([scenes(800, 3)], 30, (given) => {
      const scene = { ...given, rules };
      for (const option of options) {
        const without = riskWith(scene, { [Object.keys(option)[0]]: undefined });
        expect(isSafer(without, riskWith(scene, option)), JSON.stringify(option)).toBe(false);
      }
      const chosen = riskWith(scene, {});
      expect(REACTIONS.find((reaction) => isSafer(riskWith(scene, { reaction }), chosen))).toBeUndefined();
      if (name.includes('pf2')) expect(isSafer(riskWith(scene, { handholds: [] }), chosen)).toBe(false);
    });
  });
});

test('no moment to cast beats the one that is advised', () => {
  forAll([castings], 60, (scene) => {
    const [best] = advise(scene).fallers[0].options;
    const marks = [0, 500, scene.height, ...scene.onTheWay.map(({ after }) => after)];
    const moments = marks.flatMap((mark) => [0, 60, 600].flatMap((lead) => [-1, 0, 1].map((off) => mark - lead + off)));
    const { intent, handholds } = best.choice;
    const choices = [...new Set(moments)]
      .filter((after) => after >= 0 && after <= scene.height)
      .map((castAfter) => ({ intent, handholds, castAfter }));
    expect(choices.find((choice) => isSafer(riskWith(scene, choice), best))).toBeUndefined();
    expectClose(best, riskOf(riskWith(scene, best.choice)));
  });
});

describe('the best choice', () => {
  const teleports = { rules: 'half-distance', concentration: 30, spell: { effect: 'teleport', tier: 5 } };
  const edges = Array.from({ length: 9 }, (_, n) => thing('handhold', 20 * n + 20, { climbDc: n === 1 ? 10 : 60 }));
  const mast = { rules: 'half-distance', ...dive, depth: 30, athletics: 7, ...hp(31), ...past(thing('handhold', 60)) };
  const rungs = Array.from({ length: 14 }, (_, n) => thing('handhold', 6 * n + 6, { dcShift: n === 12 ? -14 : 0 }));

  test.each([
    ['a jump, however slight its hope', 470, hp(12), { intent: 'jump' }],
    ['a jump, when its hope is too slight for a sum to show', 3000, hp(12), { intent: 'jump' }],
    [
      'the one edge of nine that can be caught',
      300,
      { rules: 'pf2', reflex: 9, ...hp(20), ...past(...edges) },
      { handholds: [40] },
    ],
    ['the earliest teleport', 900, teleports, { castAfter: 500 }],
    [
      'Feather Fall just as a handhold comes by',
      1085,
      {
        rules: 'half-distance',
        spell: { effect: 'featherFall', casterLevel: 4 },
        ...past(thing('handhold', 421, { climbDc: 0 })),
      },
      { handholds: [421], castAfter: expect.toSatisfy((after) => after >= 181 && after <= 421) },
    ],
    ['a dive past the rigging', 90, mast, { intent: 'dive', handholds: [] }],
    [
      'only the rungs that hurt less than the water',
      95,
      { ...mast, cause: 'slip', ...past(...rungs) },
      { handholds: [6, 12, 18, 24, 30] },
    ],
  ])('is %s', (_, height, keys, choice) => {
    expect(advise(sceneOf(height, keys)).fallers[0].options[0].choice).toMatchObject(choice);
  });

  test('can be rolled', () => {
    const scene = sceneOf(90, mast);
    const [{ choice }] = advise(scene).fallers[0].options;
    expect(roll(withFaller(scene, choice), { dice: [12] }).fallers[0]).toMatchObject({ ending: 'landed', lethal: 0 });
  });

  test('is the only one for the helpless', () => {
    expect(advise(sceneOf(90, { ...mast, helpless: true })).fallers[0].options).toHaveLength(1);
  });
});

describe('advice', () => {
  const adviceOn = (scene) => advise({ rules: 'half-distance', ...scene }).fallers[0];

  test('a jump beats a drop', () => {
    const { options } = advise({ height: 40, fallers: [{ hp: 12, dex: 16 }] }).fallers[0];
    expect(options.map(({ label }) => label)).toEqual(['Jump', 'Drop']);
  });

  test('a catch can be worse than the water below', () => {
    const onTheWay = [{ kind: 'handhold', after: 80 }];
    const { options, warnings } = adviceOn({
      height: 90,
      cause: 'slip',
      onto: 'water',
      onTheWay,
      fallers: [{ hp: 6 }],
    });
    expect(options.map(({ conditions }) => conditions.down)).toEqual([0, 0.3]);
    expect(options[0].label).toContain('skip');
    expect(warnings.join()).toContain('worse than the water');
  });

  test.each([
    [{ height: 90, onto: 'water', depth: 5 }, 'too shallow'],
    [{ height: 105, onto: 'hay' }, 'just over the 100 ft limit'],
    [{ height: 101, onto: 'water' }, 'just over the 100 ft limit'],
  ])('%j has a warning', (scene, warning) => {
    expect(adviceOn(scene).warnings.join()).toContain(warning);
  });

  test.each([
    { height: 100, onto: 'hay' },
    { height: 200, onto: 'hay' },
    { height: 105 },
    { height: 105, onto: 'water', rulings: { waterLimits: 'ignore' } },
  ])('%j has none', (scene) => {
    expect(adviceOn(scene).warnings).toEqual([]);
  });

  test('each reaction is a choice', () => {
    const { options } = adviceOn({
      rules: 'srd-5.2',
      height: 200,
      onto: 'water',
      fallers: [{ monkLevel: 4, athletics: 14 }],
    });
    expect(options.slice(0, 2).map(({ choice }) => choice.reaction)).toEqual(['waterLanding', 'slowFall']);
  });
});

describe('the options that are listed, the best first', () => {
  const holds = (...places) => past(...places.map((after) => thing('handhold', after)));
  const feather = { spell: { effect: 'featherFall', tier: 1 } };
  const pushed = { rules: 'half-distance', cause: 'pushed', reflex: 4 };
  const overWater = { ...pushed, onto: 'water', ...hp(4) };
  const [FORCED, CATCH] = [/forced/, /catch can be worse/];

  test.each([
    [40, { rules: 'srd-5.1' }, ['Drop'], []],
    [40, { rules: 'srd-5.1', cause: 'slip' }, ['Fall'], []],
    [40, { cause: 'slip' }, ['Fall'], [FORCED]],
    [40, { helpless: true }, ['Fall'], [/helpless/]],
    [40, { floats: true, rules: 'pf1', ...feather, ...holds(10) }, ['Drop', 'Jump', 'Dive'], []],
    [40, { rules: 'half-distance', athletics: 14, onto: 'water' }, ['Dive', 'Jump', 'Drop'], []],
    [40, { rules: 'half-distance', athletics: 0, intent: 'dive' }, ['Jump', 'Drop'], [/dive/]],
    [40, { rules: 'half-distance', athletics: 0, ...dive, depth: 5 }, ['Jump', 'Drop'], [/too shallow/]],
    [40, { rules: 'pf1', athletics: 14, acrobatics: 0, onto: 'water' }, ['Dive', 'Drop', 'Jump'], []],
    [60, { rules: 'pf2', onto: 'water', depth: 25 }, ['Dive', 'Drop'], [/too shallow/]],
    [40, { ...pushed, ...feather }, ['Fall, cast Feather Fall', 'Fall, keep the spell'], [FORCED]],
    [40, { ...pushed, ...feather, cast: false }, ['Fall, cast Feather Fall', 'Fall, keep the spell'], [FORCED]],
    [40, { ...pushed, spell: { effect: 'featherFall', by: 'Mira' } }, ['Fall'], [FORCED]],
    [40, { ...pushed, spell: { effect: 'teleport' } }, ['Fall, keep the spell'], [FORCED, /500 ft/]],
    [
      900,
      { ...pushed, spell: { effect: 'teleport' } },
      ['Fall, teleport after 500 ft', 'Fall, keep the spell', 'Fall, teleport'],
      [FORCED],
    ],
    [
      900,
      { ...pushed, spell: { effect: 'teleport', after: 600 } },
      ['Fall, teleport', 'Fall, keep the spell'],
      [FORCED],
    ],
    [
      90,
      { ...pushed, spell: { effect: 'teleport', immediate: true } },
      ['Fall, teleport at once', 'Fall, keep the spell', 'Fall, teleport'],
      [FORCED],
    ],
    [900, { ...pushed, spell: { effect: 'other' } }, ['Fall, keep the spell', 'Fall, cast the spell'], [FORCED]],
    [90, { ...pushed, ...holds(0) }, ['Fall, try the edge', 'Fall, skip the edge'], [FORCED]],
    [90, { ...pushed, ...holds(10, 20) }, ['Fall, try every handhold', 'Fall, skip every handhold'], [FORCED]],
    [
      90,
      { ...overWater, ...holds(10, 80) },
      ['Fall, try only the handhold after 10 ft', 'Fall, skip every handhold', 'Fall, try every handhold'],
      [FORCED, CATCH],
    ],
    [
      90,
      { ...overWater, ...holds(10, 20, 80) },
      ['Fall, try the handholds within 20 ft', 'Fall, skip every handhold', 'Fall, try every handhold'],
      [FORCED, CATCH],
    ],
    [
      90,
      { ...overWater, ...holds(70, 80) },
      ['Fall, skip every handhold', 'Fall, try every handhold'],
      [FORCED, CATCH],
    ],
    [
      90,
      { ...pushed, rules: 'pf1', athletics: 20, ...holds(10, 80) },
      ['Fall, try every handhold', 'Fall, skip every handhold'],
      [FORCED],
    ],
    [
      90,
      { rules: 'srd-5.1', monkLevel: 4, ...feather },
      ['Drop, react with the spell (Feather Fall)', 'Drop, react with Slow Fall', 'Drop, keep the reaction'],
      [],
    ],
    [
      90,
      { rules: 'srd-5.1', monkLevel: 4, ...past(thing('ledge', 80)) },
      ['Drop, react with Slow Fall at the ledge after 80 ft', 'Drop, keep the reaction'],
      [],
    ],
    [
      90,
      { rules: 'pf2', reflex: 9, canFly: true, ...holds(80) },
      ['Drop, react to Arrest a Fall', 'Drop, react to Grab an Edge', 'Drop, keep the reaction'],
      [],
    ],
  ])('from %i ft with %j', (height, keys, labels, warnings) => {
    const [advice] = advise(sceneOf(height, keys)).fallers;
    expect(advice.options.map(({ label }) => label)).toEqual(labels);
    expect(advice.warnings).toEqual(warnings.map((phrase) => expect.stringMatching(phrase)));
  });

  test('a ruleset that promises nothing of its catches gets every set of 12 handholds tried, and no more', () => {
    const past = (count) =>
      sceneOf(90, { rules: ROLL_UNDER, ...holds(...Array.from({ length: count }, (_, n) => n + 1)) });
    expect(advise(past(5)).fallers[0].warnings).toEqual([]);
    expect(refusal(() => advise(past(13))).message).toMatch(/limited to 12 handholds/);
  });

  test('a choice has no key where there is nothing to decide', () => {
    expect(advise({ height: 40, fallers: [{ name: 'Odo' }] }).fallers).toMatchObject([{ name: 'Odo' }]);
    expect(advise({ height: 40 }).fallers[0].options.map(({ choice }) => choice)).toEqual([
      { intent: 'jump' },
      { intent: 'fall' },
    ]);
  });

  test('the notices are what any option assumes, and what all of them ignore', () => {
    const scene = sceneOf(40, { rules: 'half-distance', onto: 'water', depth: 20, trees: true });
    expectNotices(advise(scene).notices, ['assumed: Acrobatics', 'assumed: Athletics', 'ignored: trees']);
  });
});
