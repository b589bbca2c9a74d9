import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise, compare, odds, preview, roll, safeHeight, table } from '../src/index.ts';
import { expectClose, refusal, riskOf } from './support/expect.ts';
import { expectOddsOfWalk } from './support/oracles.ts';
import { forAll, groups } from './support/scenes.ts';

const feather = (more) => ({ spell: { effect: 'featherFall', ...more } });
const miras = (more) => feather({ by: 'Mira', ...more });
const ledge = (after) => ({ onTheWay: [{ kind: 'ledge', after }] });
const meansOf = (scene) => odds(scene).fallers.map(({ total }) => Number(total.mean.toFixed(9)));
const refusedIn = (scene) => odds(scene).notices.flatMap(({ kind, text }) => (kind === 'refused' ? text : []));

describe('the laws of a group', () => {
  test('walking every roll reproduces the odds', () => {
    forAll([groups], 60, expectOddsOfWalk);
  });

  test('a seeded roll replays from its dice, and from its kept rolls', () => {
    forAll([groups, fc.nat()], 80, (scene, seed) => {
      const seeded = roll(scene, { seed });
      expect(roll(scene, { dice: seeded.dice })).toEqual({ ...seeded, seed: undefined });
      const kept = roll(scene, { keep: seeded.fallers.map(({ rolls }) => rolls), dice: [] });
      expect(kept.fallers.map(({ summary }) => summary)).toEqual(seeded.fallers.map(({ summary }) => summary));
    });
  });

  test('a table, a comparison and advice keep the others', () => {
    forAll([groups], 30, (scene) => {
      const { height, fallers } = scene;
      const base = scene.rules.house.extends;
      const [compared] = compare({ ...scene, rules: base }, { rules: [base] }).variants;
      for (const [index, wanted] of odds({ ...scene, rules: base }).fallers.entries())
        expectClose(compared.fallers[index], riskOf(wanted));
      const advised = advise(scene).fallers;
      for (const [index, wanted] of odds(scene).fallers.entries()) {
        const { name: who, height: own } = fallers[index];
        if (own === undefined) expectClose(table(scene, { who, from: height, to: height }).rows[0], riskOf(wanted));
        for (const option of advised[index].options) {
          const taken = { ...scene, fallers: fallers.with(index, { ...fallers[index], ...option.choice }) };
          expectClose(option, riskOf(odds(taken).fallers[index]));
        }
      }
    });
  });
});

describe('a shared spell', () => {
  const odo = { name: 'Odo', hp: 30, ...miras() };
  const pair = (rules, height, mira, more) => ({ rules, height, fallers: [odo, { name: 'Mira', ...mira }], ...more });

  test('has the caster level on the sheet of its caster', () => {
    expect(meansOf(pair('srd-3.5', 300, feather({ casterLevel: 2 })))).toEqual([0, 0]);
    expect(meansOf(pair('srd-3.5', 30, feather({ casterLevel: 1 })))).toEqual([0, 10.5]);
    const standing = { bystanders: [{ name: 'Mira', ...feather({ casterLevel: 5 }) }] };
    expect(meansOf({ rules: 'srd-3.5', height: 309, fallers: [odo], ...standing })).toEqual([0]);
    expect(meansOf({ rules: 'srd-3.5', height: 310, fallers: [odo], ...standing })).toEqual([3.5]);
  });

  test('goes to a named target before the caster, wherever she is listed', () => {
    const scene = pair('pf2', 40, feather());
    expect(meansOf(scene)).toEqual([0, 20]);
    expect(meansOf({ ...scene, fallers: scene.fallers.toReversed() })).toEqual([20, 0]);
  });

  test('passes over one who cannot be hurt', () => {
    const fallers = [
      { ...odo, immune: true },
      { name: 'Sly', ...miras() },
    ];
    expect(meansOf({ rules: 'pf2', height: 40, fallers })).toEqual([0, 0]);
  });

  test.each([
    ['medium', 'medium', 2, [0, 0]],
    ['large', 'medium', 3, [0, 0]],
    ['large', 'medium', 2, [0, 7]],
    ['huge', 'medium', 4, [0, 7]],
    ['huge', 'medium', 3, [7, 0]],
  ])('in third edition counts a %s and a %s creature against caster level %i', (first, second, casterLevel, means) => {
    const fallers = [first, second].map((size) => ({ size, ...miras({ casterLevel }) }));
    expect(meansOf({ rules: 'srd-3.5', height: 20, fallers })).toEqual(means);
  });

  test.each([
    [{ reaction: 'none' }, 'no reaction'],
    [{ cast: false }, 'keeps the spell'],
    [{ hp: 0, maxHp: 9 }, 'helpless'],
    [{ monkLevel: 4, reaction: 'slowFall' }, 'something else'],
  ])('is not cast by a caster with %j', (keys, why) => {
    const scene = pair('srd-5.1', 60, { ...feather(), ...keys });
    expect(meansOf(scene)[0]).toBe(21);
    expect(refusedIn(scene).join()).toContain(why);
  });

  test('takes the reaction of the round in which it is cast, and no other', () => {
    const flier = { canFly: true, acrobatics: 4 };
    const cast = (after) => ({
      ...pair('pf2', 700, flier),
      fallers: [
        { ...odo, ...miras({ after }) },
        { name: 'Mira', ...flier },
      ],
    });
    // She arrests half of her falls, in round 2, unless the spell is cast in that round.
    expect(meansOf(cast(500))).toEqual([0, 175]);
    expect(meansOf(cast(501))).toEqual([0, 350]);
    expect(meansOf(pair('pf2', 700, flier))).toEqual([0, 175]);
  });

  test('is cast where it is best for all whom it covers', () => {
    const fallers = [
      { name: 'Mira', ...feather() },
      { ...odo, height: 50 },
    ];
    // After 50 ft it still reaches Odo, and leaves Mira 50 ft to fall. Any later, he would fall as far.
    expect(meansOf({ rules: 'srd-5.1', height: 700, fallers })).toEqual([17.5, 0]);
  });

  test('is declined by one whom it would leave worse off', () => {
    // The water would stop 20 ft of each drop. Drifting past it leaves one drop of 700 + 700 - 600 ft.
    const rules = { format: 1, extends: 'pf2', parameters: { cushion: 700 } };
    const world = { rules, height: 1400, onto: 'water', onTheWay: [{ kind: 'ledge', after: 700, onto: 'water' }] };
    expect(meansOf({ ...world, fallers: [miras({ after: 650 })] })).toEqual([0]);
  });

  test('has one check, which a preview lists once', () => {
    const { fallers } = preview(pair('half-distance', 60, { concentration: 5, ...feather() }));
    expect(fallers.map(({ checks }) => checks.map(({ who }) => who))).toEqual([['Mira'], []]);
  });

  describe('below a ledge', () => {
    const scene = pair('srd-5.1', 100, { hp: 14, maxHp: 40, ...feather({ after: 60 }) }, ledge(50));
    const rolled = (...totals) => roll(scene, { dice: totals.map((total) => ({ total })) });

    test("waits for the caster's own roll there", () => {
      expect(rolled(20).next).toMatchObject({ who: 'Mira', count: 5 });
      expect(rolled(20, 13).fallers.map(({ lethal }) => lethal)).toEqual([20, 13]);
      expect(rolled(20, 14).next).toMatchObject({ who: 'Odo', count: 5 });
      const { fallers } = rolled(20, 14, 6, 7);
      expect(fallers.map(({ lethal }) => lethal)).toEqual([26, 21]);
      expect(fallers[0].summary).toContain('Mira is out');
    });

    test('counts in a safe height', () => {
      const heightOf = (hp) => {
        const fallers = [
          { ...odo, hp: 31 },
          { ...scene.fallers[1], hp },
        ];
        return safeHeight({ ...scene, fallers }, { condition: 'down' }).height;
      };
      // Odo takes up to 5d6 above 60 ft. One die more can bring him down, with no spell or 10 ft after it runs out.
      expect(heightOf(30)).toBe(59);
      expect(heightOf(31)).toBe(669);
      const cast = (hp) => table({ ...scene, fallers: [odo, { ...scene.fallers[1], hp }] }, { from: 100, to: 100 });
      expect([cast(31).rows[0].total.max, cast(30).rows[0].total.max]).toEqual([30, 60]);
    });
  });

  test('that would wait on a landing which waits on it is refused', () => {
    const fallers = [
      { ...odo, ...miras({ after: 60 }) },
      { height: 20, landsOn: { name: 'Mira' } },
    ];
    const scene = { rules: 'srd-5.1', height: 100, fallers, bystanders: [{ name: 'Mira', hp: 3 }] };
    expect(refusal(() => odds(scene)).message).toMatch(/lands on Mira before Mira casts/);
  });
});

describe('a creature that several land on', () => {
  const bystanders = [{ id: 'b', name: 'Brann', hp: 20, tempHp: 2, reflex: 0 }];
  const onBrann = (name, keys) => ({ name, landsOn: { name: 'Brann' }, ...keys });
  const scene = { rules: 'srd-5.1', height: 20, fallers: [onBrann('Odo'), onBrann('Mira')], bystanders };
  const landings = (scene, dice) => roll(scene, { dice }).fallers.map(({ landedOn }) => landedOn);

  test('keeps the first blow when it dodges the second', () => {
    const changes = { hp: 16, maxHp: 20, tempHp: 0 };
    expect(landings(scene, [1, { total: 12 }, 20, { total: 4 }])).toMatchObject([
      { id: 'b', damage: 6, hpLeft: 16, changes },
      { id: 'b', damage: 0, hpLeft: 16, changes },
    ]);
  });

  test('is hit first by whoever starts lower', () => {
    const fallers = [onBrann('Odo'), onBrann('Mira', { height: 10 })];
    expect(landings({ ...scene, fallers }, [1, 6, 1, { total: 12 }]).map(({ hpLeft }) => hpLeft)).toEqual([13, 19]);
  });

  test('has the keys that any of them gives it', () => {
    const fallers = [onBrann('Odo'), { landsOn: { name: 'Brann', hp: 4 } }];
    expect(landings({ ...scene, fallers }, [1, { total: 12 }, { total: 2 }])[0]).toMatchObject({ condition: 'down' });
  });
});

describe('helpers', () => {
  const check = (by) => ({ checks: [{ skill: 'athletics', dc: 1, pass: 'stop', by }] });
  const world = { rules: 'half-distance', height: 40 };

  test('one who is falling holds nobody but herself', () => {
    const scene = { ...world, ...check('Mira'), fallers: [{ name: 'Odo' }, { name: 'Mira' }] };
    expect(meansOf(scene)).toEqual([20, 0]);
    expect(refusedIn(scene)).toEqual([expect.stringContaining('Mira is falling too')]);
  });

  test('one with no reaction does nothing', () => {
    const bystanders = [{ name: 'Brann', athletics: 30, reaction: 'none' }];
    expect(meansOf({ ...world, ...check('Brann'), bystanders })).toEqual([20]);
    expect(meansOf({ ...world, fallers: [{ allies: [{ name: 'Brann' }] }], bystanders })).toEqual([20]);
  });

  test.each([
    [{}, 20],
    [{ floats: true }, 0],
    [{ intent: 'dive' }, 0],
    [{ initiative: 15 }, 0],
    [{ allies: [{ athletics: 30 }, { name: 'Brann' }] }, 0],
  ])("an ally's one try, after a first faller with %j", (keys, mean) => {
    const helped = { allies: [{ name: 'Brann' }], initiative: 5 };
    const bystanders = [{ name: 'Brann', athletics: 30, initiative: 10 }];
    const scene = {
      ...world,
      during: 20,
      fallers: [
        { ...helped, ...keys },
        { ...helped, name: 'Sly' },
      ],
      bystanders,
    };
    expect(meansOf(scene)[1]).toBe(mean);
    expect(table(scene, { who: 'sly', from: 40, to: 40 }).rows[0].total.mean).toBe(mean);
  });

  test('an id tells namesakes apart, and outlasts a name', () => {
    const bystanders = [-30, 30].map((athletics, place) => ({ id: `g${place}`, name: 'Guard', athletics }));
    const helpedBy = (ally) => meansOf({ ...world, fallers: [{ allies: [{ ...ally, reflex: -30 }] }], bystanders });
    expect(helpedBy({ name: 'Guard' })).toEqual([20]);
    expect(helpedBy({ id: 'g1', name: 'Old name' })).toEqual([0]);
    expect(meansOf({ ...world, ...check('g1'), bystanders })).toEqual([0]);
    expect(refusal(() => helpedBy({ id: 'g2' })).message).toMatch(/allies\[0\]\.id: No faller or bystander/);
    expect(refusal(() => odds({ ...world, fallers: [{ id: 'a' }, { id: 'a' }] })).message).toMatch(/Two creatures/);
    expect(odds({ ...world, fallers: [{ id: 'g', count: 2 }] }).fallers.map(({ id }) => id)).toEqual(['g 1', 'g 2']);
  });
});

test('a falling caster casts one spell for the others, not two', () => {
  const now = (effect) => ({ spell: { effect, by: 'Mira', immediate: true } });
  const fallers = [{ name: 'Odo', ...now('featherFall') }, { name: 'Sly', ...now('teleport') }, { name: 'Mira' }];
  expect(refusedIn({ rules: 'half-distance', height: 800, fallers })).toEqual([
    expect.stringMatching(/^Sly: Mira is casting another spell/),
  ]);
});
