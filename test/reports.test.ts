import { expect, test } from 'vitest';
import {
  advise,
  canAct,
  compare,
  describeRules,
  odds,
  preview,
  respond,
  roll,
  safeHeight,
  table,
} from '../src/index.ts';
import * as report from '../src/report/index.ts';
import { rulesReport } from '../src/report/rules.ts';

const mira = { name: 'Mira', hp: 14, maxHp: 20, dex: 17, acrobatics: 7, reflex: 4 };
const brann = { name: 'Brann', hp: 31, maxHp: 31, athletics: 8, reflex: 1 };
const handhold = (after) => ({ kind: 'handhold', after });
const ledges = (count) => Array.from({ length: count }, (_, index) => ({ kind: 'ledge', after: 10 * index + 10 }));

const mast = {
  rules: 'half-distance',
  height: 90,
  onto: 'water',
  depth: 30,
  onTheWay: [handhold(60)],
  fallers: [brann],
};
const pit = {
  rules: 'srd-5.2',
  height: '9 m',
  extra: '1d4 piercing and 1d4 poison (con save DC 13 for half)',
  checks: [{ skill: 'reflex', dc: 12, pass: 'half', fail: 'dazed' }],
  fallers: [
    { ...mira, size: 'small', vulnerable: true, landsOn: { name: 'Ogre', hp: 3, maxHp: 40, reflex: 0 } },
    { ...brann, resistantTo: 'piercing, fire' },
  ],
};
const cliff = { rules: 'pf1', height: 60, onto: 'mud', intent: 'jump', onTheWay: [handhold(0)], fallers: [mira] };
const stairs = { height: 70, onto: 'ice', onTheWay: [...ledges(6), handhold(5)], fallers: [{ canFly: true }] };
const capped = { format: 1, name: 'capped', extends: 'srd-5.1', damage: { maxDice: 2 } };
const why = { why: true };

function evening(...lines) {
  let state = { party: { rules: 'pf2', fallers: [mira, brann] } };
  return lines.flatMap((line) => {
    state = respond(line, state, { seed: 1, id: line });
    return report.replyReport(state);
  });
}

const REPORTS = {
  'a roll of two': () => report.rollReport(roll(pit, { seed: 2 })),
  'the same, and why': () => report.rollReport(roll(pit, { seed: 2 }), why),
  'the same in a chat, and why': () => report.chatReport(roll(pit, { seed: 2 }), why),
  'a roll with many reasons': () => report.rollReport(roll(stairs, { seed: 1 })),
  'a roll of many rounds': () =>
    report.rollReport(roll({ rules: 'srd-5.1', height: 3000 }, { dice: [{ total: 70 }] }), {
      understood: 'Rules: srd-5.1.',
    }),
  'a roll that waits': () => report.rollReport(roll(cliff, { dice: [] })),
  'a preview of two': () => report.previewReport(preview(pit), { metres: true }),
  'odds of two, and why': () => report.oddsReport(odds(pit), why),
  'odds of one, and why': () =>
    report.oddsReport(odds({ ...cliff, height: 200, rulings: { massiveDamage: 'on' } }), why),
  'advice for one': () => report.adviceReport(advise(mast)),
  'advice for two': () => report.adviceReport(advise({ ...mast, depth: 5, fallers: [mira, brann] })),
  'advice with no choice': () => report.adviceReport(advise({ height: 20, cause: 'pushed' })),
  'a table': () => report.tableReport(table({ intent: 'jump', fallers: [mira] }, { to: 20 })),
  'a table of surfaces': () => report.tableReport(table(cliff, { from: 40, to: 40, surfaces: ['earth', 'water'] })),
  'a safe height': () =>
    report.safeHeightReport(safeHeight({ rules: 'pf2', fallers: [{ hp: 9 }] }, { condition: 'down' })),
  'games compared': () =>
    report.comparisonReport(
      compare({ height: 30, onto: 'hay', fallers: [mira, { monkLevel: 5 }] }, { rules: ['dice-pool', 'srd-5.1'] }),
    ),
  'rulings compared': () =>
    report.comparisonReport(compare({ height: 15 }, { rulings: [{ partStep: 'down' }, { partStep: 'up' }] })),
  'a house rule compared': () => report.comparisonReport(compare({ height: 30 }, { rules: [capped] })),
  'an action': () => report.actionReport(canAct(mast, 'move')),
  'the start of a ruleset': () => rulesReport(describeRules('dice-pool')).slice(0, 4),
  'an evening': () => evening('Mira falls 20 ft', 'why', 'apply', 'party'),
};

// The other tests take their figures from the rules. This one only shows a change of words: read it, then run with -u.
test('these reports read as they did', async () => {
  const texts = Object.entries(REPORTS).map(([name, make]) => `# ${name}\n${report.asText(make(), { width: 100 })}`);
  const markdown = report.asMarkdown([...REPORTS['advice for one'](), ...REPORTS['a table']()]);
  await expect([...texts, `# in Markdown\n${markdown}`].join('\n')).toMatchFileSnapshot('cases/reports.txt');
});
