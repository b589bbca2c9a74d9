import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { advise, houseRule, odds, table } from '../src/index.ts';
import { expectClose, riskOf } from './support/expect.ts';
import { isSafer } from './support/oracles.ts';
import { forAll, withFaller } from './support/scenes.ts';

const between = (min, max) => fc.integer({ min, max });
const subsets = (items) => items.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);
const riskWith = (scene, keys) => odds(withFaller(scene, keys)).fallers[0];
const WITH_DICE = houseRule({ format: 1, extends: 'pf2', damage: { curve: 'perStep', dice: '1d4+99', every: 400 } });

/** Falls of several rounds, in which what one reaction risks depends on the others. */
const longFalls = (spell) =>
  between(700, 4000).chain((height) =>
    fc.record({
      rules: fc.constantFrom('pf2', 'pf2', WITH_DICE),
      height: fc.constant(height),
      onTheWay: fc
        .uniqueArray(fc.tuple(between(1, height - 1), between(5, 30)), {
          minLength: 3,
          maxLength: 6,
          selector: ([at]) => at,
        })
        .map((things) =>
          things.map(([after, climbDc]) =>
            climbDc > 24 ? { kind: 'ledge', after } : { kind: 'handhold', after, climbDc },
          ),
        ),
      fallers: fc.tuple(
        fc.record({ hp: between(100, 1500), reflex: between(0, 9), canFly: fc.boolean(), spell: fc.constant(spell) }),
      ),
    }),
  );

test('no set of handholds beats the reactions that are chosen, and the best of them is as good', () => {
  forAll([longFalls()], 40, (scene) => {
    const chosen = riskWith(scene, {});
    const holds = scene.onTheWay.flatMap(({ kind, after }) => (kind === 'handhold' ? after : []));
    const all = subsets(holds).map((handholds) => riskWith(scene, { handholds, reaction: 'grabEdge' }));
    expect(all.filter((risk) => isSafer(risk, chosen))).toEqual([]);
    expect(all.some((risk) => !isSafer(chosen, risk))).toBe(true);
  });
});

test('no moment to cast beats the one that is chosen, nor does keeping the spell', () => {
  forAll([longFalls({ effect: 'featherFall' })], 15, (scene) => {
    const chosen = riskWith(scene, {});
    const marks = [0, 500, 2000, 3500, scene.height, ...scene.onTheWay.map(({ after }) => after)];
    const moments = marks.flatMap((mark) => [-601, -600, -300, 0, 1].map((off) => mark + off));
    const choices = moments.filter((after) => after >= 0 && after <= scene.height).map((castAfter) => ({ castAfter }));
    expect([...choices, { cast: false }].filter((keys) => isSafer(riskWith(scene, keys), chosen))).toEqual([]);
    expectClose(advise(scene).fallers[0].options[0], riskOf(chosen));
  });
});

test('each row of a table is the fall from that height, whatever rows came before it', () => {
  forAll([longFalls({ effect: 'featherFall' })], 8, (scene) => {
    for (const row of table(scene, { step: 170 }).rows) {
      const onTheWay = scene.onTheWay.filter(({ after }) => after < row.height);
      expectClose(row, riskOf(riskWith({ ...scene, onTheWay, height: row.height }, {})));
    }
  });
});

test('of hundreds of ways to spend four reactions, the best is found', () => {
  const scene = JSON.parse(readFileSync('test/cases/many-reactions.json', 'utf8'));
  expect(odds(scene).fallers[0].conditions.down).toBeCloseTo(0.045, 12);
});
