import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { advise, compare, odds, preview, roll, table } from '../src/index.ts';
import * as report from '../src/report/index.ts';
import { ALL_RULES, forAll, groups, scenes, withFaller } from './support/scenes.ts';

const CODE = /\b(max|min|floor)\(|\b[a-z]+[A-Z]\w*|\w=\w|[{}]|undefined|NaN|Infinity|\[object|\.\./;

const CONTRADICTIONS = [
  /[Uu]nhurt, (\d+) of (?!\1 )/,
  /\b[Hh]urt, (\d+) of \1 hp/,
  /Dead\b.*(Prone\.|Acts with|hp left\.$(?<!takes .*)|still \S+ ft to drop)/,
  /is dead.* is prone/,
  /takes 0\b|-\d+ of \d+ hp left/,
];

/** Works "31, less 25 for Slow Fall, halved for resistance: 3 damage" out as a listener would. */
function sums(summary) {
  const [, start, changes, end] = /(\d+), ((?:less|plus|halved|doubled)[^:]*): (no|\d+)/.exec(summary) ?? [];
  if (!start || changes.includes('cap')) return [];
  const reached = changes.split(', ').reduce((damage, change) => {
    const [word, amount] = change.split(' ');
    return { less: damage - amount, plus: damage + Number(amount), halved: damage >> 1, doubled: damage * 2 }[word];
  }, Number(start));
  return [reached, Number(end) || 0];
}

const more = fc.record(
  {
    faller: fc.record(
      {
        features: fc.subarray(['Rage', 'Boots of the Cat', 'Stoneskin', 'Unbreakable Goblin']),
        size: fc.constantFrom('tiny', 'huge'),
        resistantTo: fc.constant('piercing'),
        weaknessTo: fc.constant('fire 3'),
      },
      { requiredKeys: [] },
    ),
    extra: fc.constantFrom('1d4 piercing and 1d6 fire', '2d4 poison (con save DC 13 for half)'),
    checks: fc.constant([{ skill: 'fortitude', dc: 12, fail: 'stunned' }]),
  },
  { requiredKeys: ['faller'] },
);

const SCENES = [
  ...ALL_RULES.map(([name, rules]) => [
    `under ${name}`,
    fc
      .tuple(scenes(130), more)
      .map(([scene, { faller, ...world }]) => ({ ...withFaller(scene, faller), ...world, rules })),
  ]),
  ['in a group', groups],
];

describe.each(SCENES)('%s', (_, anyScene) => {
  test('a headline can be read aloud as it stands', () => {
    forAll([anyScene, fc.nat()], 30, (scene, seed) => {
      for (const { summary, steps, failedChecks } of roll(scene, { seed }).fallers) {
        for (const fault of [CODE, ...CONTRADICTIONS]) expect(summary).not.toMatch(fault);
        const [reached, said] = sums(summary);
        expect(reached, summary).toBe(said);
        const misses = steps.filter(({ text }) => /to (catch|grab) .*\. (Fail|A miss|Critical f)/.test(text));
        const told = [summary, ...failedChecks].join(' ').match(/ails to (catch|grab)|misses badly/g) ?? [];
        expect(told.length, summary).toBeGreaterThanOrEqual(misses.length);
      }
    });
  });

  test('no report has a formula or the name of a key, nor feet for those who asked for metres', () => {
    forAll([anyScene, fc.boolean()], 3, (scene, why) => {
      const options = { why, metres: true };
      const [rolled, chances] = [roll(scene, { seed: 1 }), odds(scene)];
      const reports = [
        report.rollReport(rolled, options),
        report.chatReport(rolled, options),
        report.oddsReport(chances, options),
        report.chatReport(chances, options),
        report.previewReport(preview(scene), options),
        report.adviceReport(advise(scene), options),
        report.tableReport(table(scene, { from: scene.height }), options),
        report.comparisonReport(compare(scene, { rules: ['dice-pool', 'srd-5.2'] }), options),
      ];
      for (const line of reports.flatMap((each) => report.asText(each).split('\n'))) {
        expect(line.replace(/\dk[hl]1/, '')).not.toMatch(CODE);
        expect(line).not.toMatch(/\b(ft|foot|\d feet)\b|Half of \S+ m/);
      }
    });
  });
});
