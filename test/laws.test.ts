import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise, describeRules, odds, parseScene, preview, roll } from '../src/index.ts';
import { expectClose } from './support/expect.ts';
import { distribution, expectOddsOfWalk, formulaValue, sum } from './support/oracles.ts';
import { ALL_RULES, forAll, scenes, withFaller } from './support/scenes.ts';

const totalOf = ({ lethal, nonlethal }) => lethal + nonlethal;
const boundsOf = (formula) => ({ min: formulaValue(formula, () => 1), max: formulaValue(formula, (sides) => sides) });
const D20 = Array.from({ length: 20 }, (_, index) => index + 1);
const NO_DEFENCES = { weakness: 0, resistance: 0, resistant: false, vulnerable: false, immune: false };

describe.each(ALL_RULES)('the laws under %s', (name, rules) => {
  const falls = (highest, mostThings) => scenes(highest, mostThings).map((scene) => ({ ...scene, rules }));
  const { conditions } = describeRules(rules);
  const cap = rules.house?.cap ?? Infinity;

  test('walking every possible roll reproduces the odds', () => {
    forAll([falls(55)], 30, expectOddsOfWalk);
  });

  test('a seeded roll repeats, replays as given dice, and deals whole damage within the bounds', () => {
    forAll([falls(700, 4), fc.nat()], 30, (given, seed) => {
      const scene = parseScene(given);
      const seeded = roll(scene, { seed });
      expect(roll(scene, { seed })).toEqual(seeded);
      expect(roll(given, { seed })).toEqual(seeded);
      expect(roll(scene, { dice: seeded.dice })).toEqual({ ...seeded, seed: undefined });
      const [rolled] = seeded.fallers;
      expect([rolled.lethal, rolled.nonlethal].every((damage) => Number.isInteger(damage) && damage >= 0)).toBe(true);
      for (const { min, max } of [odds(scene).fallers[0].total, boundsOf(rolled.formula)]) {
        expect(totalOf(rolled)).toBeGreaterThanOrEqual(min);
        expect(totalOf(rolled)).toBeLessThanOrEqual(max);
      }
    });
  });

  test('rolls have ids of their own, and are all kept when nothing changes', () => {
    forAll([falls(200, 4), fc.nat()], 20, (scene, seed) => {
      const [rolled] = roll(scene, { seed }).fallers;
      const [again] = roll(scene, { keep: [rolled.rolls], dice: [] }).fallers;
      expect(again).toMatchObject({ done: true, summary: rolled.summary, rolls: rolled.rolls });
      // A jumper's Dexterity checks are one roll that repeats.
      const ids = rolled.rolls.filter(({ sides }) => sides !== 20 || !name.includes('dice-pool')).map(({ id }) => id);
      expect(new Set(ids).size).toBe(ids.length);
    });
  });

  test('a request gives the face that passes and the chance of it, and the preview has the first', () => {
    forAll([falls(90), fc.nat()], 30, (given, seed) => {
      const scene = parseScene(given);
      const dice = [];
      for (const [place, { faces, total }] of roll(scene, { seed }).fallers[0].rolls.entries()) {
        const { next } = roll(scene, { dice });
        if (next.check && place === 0) expect(preview(scene).fallers[0].checks[0]).toMatchObject(next);
        if (next.needed !== undefined && next.count === 1) {
          const failure = /first fails|then a failure|(Fail|failure|5 or more)\.$/i;
          // With full hands, a plain success does not hold.
          const slips = name.includes('pf2') && given.fallers[0].handsFull && next.purpose.startsWith('to catch');
          const before = roll(scene, { dice }).fallers[0].steps.filter(({ tells }) => tells === 'check');
          const passes = (face) => {
            const checks = roll(scene, { dice: [...dice, face] }).fallers[0].steps.filter(
              ({ tells }) => tells === 'check',
            );
            // A run of Dexterity checks has one step for all.
            const { text } = checks[before.length] ?? checks.at(-1);
            return slips ? text.endsWith('Critical success.') : !failure.test(text);
          };
          const byNeeded = D20.filter((face) => (next.under ? face <= next.needed : face >= next.needed));
          expect(next.chance).toBeCloseTo(byNeeded.length / 20, 12);
          expect(D20.filter(passes)).toEqual(byNeeded);
        }
        dice.push(...(faces ?? [{ total }]));
      }
    });
  });

  test('each threshold is the least damage that brings its condition on', () => {
    forAll(
      [falls(20, 0)],
      15,
      ({ rulings, fallers: [{ hp, maxHp, tempHp, nonlethalTaken, con, unlevelled, npc }] }) => {
        const scene = {
          rules,
          rulings,
          height: 1,
          fallers: [{ hp, maxHp, tempHp, nonlethalTaken, con, unlevelled, npc, immune: true }],
        };
        const rankAfter = (extra) =>
          Object.values(odds({ ...scene, extra }).fallers[0].conditions).findIndex((chance) => chance > 0);
        const { thresholds, total } = odds({ ...scene, extra: 90 }).fallers[0];
        expect(total.max).toBe(Math.min(90, cap));
        expect(thresholds.length).toBeGreaterThan(0);
        for (const { condition, lethal = Infinity, total: both = Infinity } of thresholds) {
          const least = Math.min(lethal, both);
          // What is past the cap on a whole fall is never reached.
          const isReached = rankAfter(least) >= conditions.indexOf(condition);
          expect(isReached).toBe(least <= cap);
          if (least > 0 && !['disabled', 'staggered', 'stunned'].includes(condition))
            expect(rankAfter(least - 1)).toBeLessThan(conditions.indexOf(condition));
        }
      },
    );
  });

  test('chances sum to 1', () => {
    forAll([falls(900, 5)], 30, (scene) => {
      const [{ total, lethal, conditions }] = odds(scene).fallers;
      for (const chances of [total.chances, lethal.chances, Object.values(conditions)]) {
        expect(sum(chances)).toBeCloseTo(1, 11);
        expect(Math.min(...chances)).toBeGreaterThanOrEqual(0);
      }
    });
  });

  test('the notation is the worst that can happen, and a dice roller reads it as the formula', () => {
    forAll([falls(300)], 30, (scene) => {
      const [{ notation, formula, hasDice, hasChecks, total }] = odds(scene).fallers;
      const { minTotal, maxTotal } = new DiceRoll(notation);
      expect(boundsOf(formula)).toEqual({ min: minTotal, max: maxTotal });
      expect(notation).not.toMatch(/\b0d/);
      expect(hasDice).toBe(/\dd\d/.test(notation));
      expect(preview(scene).fallers[0].notation).toBe(notation);
      expect(maxTotal).toBe(total.max);
      if (!hasChecks && scene.onTheWay.length === 0) expect(minTotal).toBe(total.min);
    });
  });

  test('the helpless roll nothing for themselves, and fall as if they had no skills', () => {
    const skills = {
      intent: 'fall',
      spell: undefined,
      monkLevel: 0,
      canFly: false,
      acrobatics: undefined,
      handholds: [],
    };
    forAll([falls(90), fc.nat()], 25, (given, seed) => {
      const scene = withFaller(given, { name: 'Odo', helpless: true });
      const { fallers, notices } = roll(scene, { seed });
      const own = fallers[0].rolls.filter(({ who, sides }) => who === 'Odo' && sides === 20);
      expect(own.filter(({ purpose }) => !/massive|awake/.test(purpose))).toEqual([]);
      expect(notices.filter(({ kind, text }) => kind === 'refused' && /helpless/.test(text)).length).toBeLessThan(2);
      expectClose(odds(scene).fallers[0].total, odds(withFaller(scene, skills)).fallers[0].total);
    });
  });

  test('a condition is never milder than it began, and the changes carry it to the next fall', () => {
    const standing = (scene, changes) =>
      conditions.indexOf(
        roll(
          {
            rules,
            rulings: scene.rulings,
            height: 0,
            fallers: [{ ...scene.fallers[0], ...changes, spell: undefined, height: undefined, intent: 'fall' }, {}],
          },
          { seed: 0 },
        ).fallers[0].condition,
      );
    forAll([falls(90), fc.nat()], 25, (scene, seed) => {
      const began = standing(scene);
      const milder = Object.values(odds(scene).fallers[0].conditions).slice(0, began);
      expect(sum(milder)).toBe(0);
      const [{ condition, changes, hpLeft }] = roll(scene, { seed }).fallers;
      expect({ ...scene.fallers[0], ...changes }.hp).toBe(hpLeft);
      const lasts = !['hurt', 'stunned'].includes(condition);
      expect(conditions[standing(scene, changes)]).toBe(lasts ? condition : 'unhurt');
    });
  });

  test('defences change a landing as they say', () => {
    const defences = fc.record({
      weakness: fc.nat(4),
      resistance: fc.nat(9),
      resistant: fc.boolean(),
      vulnerable: fc.boolean(),
    });
    forAll([falls(90, 0), defences], 25, (given, keys) => {
      const scene = withFaller(
        { ...given, extra: undefined },
        { ...NO_DEFENCES, reaction: 'none', landsOn: undefined },
      );
      const { min, chances } = odds(scene).fallers[0].total;
      const defended = (amount) => {
        const left = amount === 0 ? 0 : Math.max(0, amount + keys.weakness - keys.resistance);
        return Math.min(cap, Math.floor(left / (keys.resistant ? 2 : 1)) * (keys.vulnerable ? 2 : 1));
      };
      const possible = chances
        .map((chance, index) => [defended(min + index), chance])
        .filter(([, chance]) => chance > 0);
      expectClose(odds(withFaller(scene, keys)).fallers[0].total, distribution(possible));
      expect(odds(withFaller(scene, { ...keys, immune: true })).fallers[0].total.max).toBe(0);
    });
  });

  test('what people read has words, and no keys, code or steps that tell nothing', () => {
    const code =
      /\b[a-z]+[A-Z]\w*|undefined|null|NaN|Infinity|\[object|\b0d\d|after 0 ft|Faller \d|Thing on the way| {2}|\.\.| [.,]/;
    forAll([falls(700, 3), fc.nat()], 25, (given, seed) => {
      const scene = withFaller({ ...given, rulings: undefined }, { name: 'Odo' });
      const { fallers, notices } = roll(scene, { seed });
      const [{ summary, steps, facts }] = fallers;
      const [{ options, warnings }] = advise(scene).fallers;
      const [{ timing, checks }] = preview(scene).fallers;
      const texts = [...steps, ...notices, ...checks].map(({ text }) => text);
      for (const text of [
        summary,
        facts,
        ...texts,
        ...warnings,
        ...options.map(({ label }) => label),
        ...[timing].flat(),
      ])
        expect(text).not.toMatch(code);
      expect(summary).not.toMatch(/(max|min|floor)\(/);
      expect(texts.join()).not.toMatch(/nothing worse|dead cannot act/);
      expect(facts).toMatch(new RegExp(`${String(scene.fallers[0].hp).replace('-', '[-−]')}.* hp`));
    });
  });
});
