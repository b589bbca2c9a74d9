import { describe, expect, test } from 'vitest';
import { advise, compare, odds, preview, roll, safeHeight, table } from '../src/index.ts';
import {
  adviceReport,
  asText,
  chatText,
  comparisonReport,
  damageWords,
  inMetres,
  metresOf,
  oddsReport,
  previewReport,
  rollReport,
  safeHeightReport,
  tableReport,
} from '../src/report/index.ts';
import { RULESET_NAMES } from './support/scenes.ts';

const rolled = (scene, dice, options) => asText(rollReport(roll(scene, { dice }), options));
const total = (amount) => ({ total: amount });

describe.each(RULESET_NAMES)('under %s, at 80 columns, with a line to spare for --apply', (rules) => {
  const heroes = ['Mira', 'Brann', 'Oswin', 'Thora'].map((name, index) => ({
    name,
    hp: 12 + 9 * index,
    dex: 10 + index,
    initiative: 5 + index,
  }));

  test.each([
    [1, 5],
    [4, 9],
  ])('%i who fall need at most %i lines', (count, most) => {
    for (let seed = 0; seed < 10; seed++) {
      const result = roll(
        { rules, height: 30, onto: 'stone', cause: 'pushed', fallers: heroes.slice(0, count) },
        { seed },
      );
      const lines = asText(rollReport(result), { width: 80 }).trimEnd().split('\n');
      expect(lines.length, lines.join('\n')).toBeLessThanOrEqual(most);
    }
  });
});

describe('what is shown unasked', () => {
  const fifth = (keys, more) => ({ rules: 'srd-5.1', height: 40, fallers: [keys], ...more });

  test('a shared reason is given once, and one of its own under a name', () => {
    const fallers = [{ name: 'Mira' }, { name: 'Odo' }, { name: 'Sly', shorterBy: 10 }];
    const text = rolled({ height: 30, fallers }, [total(9), total(9), total(4)]);
    expect(text.match(/takes 0\.94 s/g)).toHaveLength(1);
    expect(text).toMatch(/Mira and Odo: 30 ft, at 1d6 per 10 ft, is 3d6\.\s+Sly: .*30 ft counts as 20 ft/);
  });

  test('fine print, and where a rule comes from, wait for why', () => {
    const texts = [false, true].map((why) => rolled({ height: 35 }, [total(9)], { why }));
    expect(texts.map((text) => /ruling +A part of 10 ft/.test(text))).toEqual([false, true]);
    expect(texts[0]).not.toContain('rounded');
  });

  test('an assumed maximum is shown only where it can decide a death', () => {
    expect(rolled(fifth({ hp: 10 }), [total(19)])).not.toContain('maximum');
    expect(rolled(fifth({ hp: 10 }), [total(20)])).toContain('No maximum');
    expect(asText(oddsReport(odds(fifth({ hp: 13 }))))).not.toContain('maximum');
    expect(asText(oddsReport(odds(fifth({ hp: 12 }))))).toContain('No maximum');
    expect(rolled(fifth({ hp: 10 }), [total(19)], { why: true })).toContain('No maximum');
  });

  test('an assumed bonus is shown only if its check was rolled', () => {
    const scene = { rules: 'srd-3.5', height: 200, fallers: [{ hp: 200 }] };
    expect(rolled(scene, [total(49)])).not.toContain('Fortitude');
    expect(rolled(scene, [total(50), 20])).toContain('No Fortitude bonus');
  });

  test('colour earns no notice, and what should have helped does', () => {
    expect(rolled(fifth({}, { onto: 'stone', cause: 'pushed' }), [total(9)])).not.toContain('ignored');
    const scene = fifth({ allies: [{ name: 'Brann' }] }, { onto: 'hay', onTheWay: [{ kind: 'handhold', after: 5 }] });
    expect(rolled(scene, [total(9)])).toContain('nothing of allies, handholds or soft ground');
  });

  test('what was understood stands for the facts that it has', () => {
    const text = asText(
      oddsReport(odds(fifth({ id: 'a1', hp: 30 }, { onto: 'stone' })), { understood: 'Odo falls 40 ft onto stone.' }),
    );
    expect(text).toMatch(/^Odo falls 40 ft onto stone\. At 30 hp\. \(srd-5\.1\)\n/);
  });

  test('a check that games call by different names still counts in them all', () => {
    const scene = { height: 40, checks: [{ skill: 'reflex', dc: 12, fail: 'dazed' }], fallers: [{ reflex: 2 }] };
    const text = asText(comparisonReport(compare(scene, { rules: ['srd-5.1', 'srd-3.5'] })));
    expect(text).not.toContain('counts in');
    // A 9 or less fails.
    expect(text).toMatch(/Dazed by check\n.* 45%\n.* 45%\n/);
  });

  test('a comparison says in which games a fact counts', () => {
    const scene = { height: 40, rulings: { partStep: 'up' }, fallers: [{ monkLevel: 5 }] };
    const text = asText(comparisonReport(compare(scene, { rules: ['dice-pool', 'srd-5.1', 'pf2'] })));
    expect(text).toMatch(/^From 40 ft\.\n/);
    expect(text).toContain('Monk level 5: counts in srd-5.1, and not in dice-pool or pf2.');
    expect(text).toContain('height: up": counts in dice-pool, and not in srd-5.1 or pf2.');
  });
});

describe('a headline', () => {
  test.each([
    [{ height: 5, fallers: [{ hp: 4, maxHp: 16 }] }, [], 'No damage. Still at 4 of 16 hp. Acts with 4 AP.'],
    [
      { rules: 'half-distance', height: 40, onto: 'water', fallers: [{ hp: 66 }] },
      [],
      '20 non-lethal damage. Still at 66 of 66 hp.',
    ],
    [
      { rules: 'pf2', height: 10, fallers: [{ hp: 9, tempHp: 7 }] },
      [],
      '5 damage. Still at 9 of 9 hp. Temporary hp took 5, with 2 left. Prone.',
    ],
    [{ rules: 'pf2', height: 40, fallers: [{ hp: 9, npc: true }] }, [], '20 damage. Dead.'],
    [
      { rules: 'srd-5.1', height: 10, fallers: [{ landsOn: { name: 'Brann', hp: 9 } }] },
      [20, 3],
      'Brann dodges. 1d6 = 3 damage. Prone.',
    ],
    [
      {
        rules: 'half-distance',
        height: 40,
        onTheWay: [{ kind: 'handhold', after: 0 }],
        fallers: [{ name: 'Odo', allies: [{ name: 'Brann' }] }],
      },
      [1, 1],
      'Brann fails to grab Odo. Odo fails to catch the edge. 20 damage.',
    ],
  ])('%#', (scene, dice, summary) => {
    expect(roll(scene, { dice }).fallers[0].summary).toBe(summary);
  });

  test('says which check failed, beside what else happened, and what the failure brings', () => {
    const checks = [{ skill: 'fortitude', dc: 15, fail: 'stunned' }];
    const scene = { rules: 'srd-5.1', height: 10, checks, fallers: [{ hp: 9, landsOn: { name: 'Brann' } }] };
    expect(roll(scene, { dice: [1, 20, 3] }).fallers[0].summary).toBe(
      'Fails the Constitution save. Brann dodges. 1d6 = 3. Hurt, 6 of 9 hp left. Stunned. Prone.',
    );
  });

  test('tells three of many failures, and leaves the rest to failedChecks', () => {
    const onTheWay = [1, 2, 3, 4, 5].map((after) => ({ kind: 'handhold', after }));
    const [faller] = roll({ rules: 'half-distance', height: 40, onTheWay }, { dice: [1, 1, 1, 1, 1] }).fallers;
    expect(faller.summary).toMatch(/after 3 ft\. 2 more checks fail\. 20 damage\.$/);
    expect(faller.failedChecks).toEqual([4, 5].map((after) => `Fails to catch the handhold after ${after} ft.`));
  });
});

test('dice are worded in the order in which they are worked out', () => {
  const { formula } = odds({ rules: 'srd-5.1', height: 60, fallers: [{ monkLevel: 5, resistant: true }] }).fallers[0];
  expect(damageWords(formula)).toBe('6d6, less 25, halved');
});

describe('metres', () => {
  test('are given back at the rate that they were read at', () => {
    expect(
      [{ height: '12 m' }, { height: '12 m', rulings: { metres: 'exact' } }, { height: 40 }].map((scene) =>
        metresOf(scene),
      ),
    ).toEqual(['game', 'exact', undefined]);
    expect(rolled({ height: '10 m' }, [total(9)], { metres: true })).toMatch(/^From 10 m.*10 m, at 1d6 per 3 m/s);
    expect(inMetres('after 1,000 ft', 'exact')).toBe('after 304.8 m');
  });

  test('leave the sentence about the rate as it is', () => {
    expect(rolled({ height: '12 m' }, [total(9)], { metres: true, why: true })).toContain(
      '12 m is 40 ft: 3 m is 10 ft',
    );
  });

  test('reach safe heights, tables and chat', () => {
    const [scene, options] = [{ rules: 'pf2', fallers: [{ hp: 10 }] }, { metres: true }];
    // Half of 20 ft is the first damage that reaches 10.
    expect(asText(safeHeightReport(safeHeight(scene, { condition: 'down' }), options))).toMatch(/Up to 5\.7 m.*At 6 m/);
    expect(asText(tableReport(table(scene, { to: 10 }), options))).toMatch(/^3 m /m);
    expect(chatText(odds({ ...scene, height: 20 }), 'discord', options)).toContain('From 6 m');
  });
});

describe('the other questions give their reasons', () => {
  const water = { rules: 'half-distance', height: 150, onto: 'water', fallers: [{ hp: 75 }] };

  test('odds say unasked what did not help, and what did', () => {
    expect(asText(oddsReport(odds(water)))).toContain('gives no benefit above 100 ft');
    const monk = { rules: 'srd-5.1', height: 40, fallers: [{ monkLevel: 5 }] };
    expect(asText(oddsReport(odds(monk)))).toMatch(/No damage\.\n.*4d6\. Slow Fall takes off 25\./);
  });

  test.each([
    [oddsReport, odds],
    [previewReport, preview],
    [adviceReport, advise],
    [tableReport, table],
    [safeHeightReport, safeHeight],
    [comparisonReport, compare],
  ])('with their basis, when asked why (%#)', (report, ask) => {
    const texts = [false, true].map((why) => asText(report(ask(water), { why })));
    expect(texts.map((text) => /ruling +Water, like soft ground, gives no benefit/.test(text))).toEqual([false, true]);
  });

  test('a table names its surface and its check, and dice that the check can change', () => {
    const text = asText(tableReport(table({ intent: 'jump', fallers: [{ dex: 15 }] }, { to: 20 })));
    expect(text).toMatch(/^Onto earth.*20 ft +2d6 at worst.*Dexterity to remove a die: needs 15 or less/s);
  });
});
