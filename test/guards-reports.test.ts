import { expect, test } from 'vitest';
import { compare, describeRules, houseRule, odds, readParty, roll, table } from '../src/index.ts';
import { asMarkdown, asText, comparisonReport, partyReport, tableReport } from '../src/report/index.ts';
import { rulesReport } from '../src/report/rules.ts';
import { expectNotices } from './support/expect.ts';
import { past, sceneOf, thing } from './support/rows.ts';

test('the report of a game lists its materials by class, and its features', () => {
  const report = rulesReport(describeRules('pf1'));
  expect(asText(report)).toMatch(/^ +stone +stone, ice, metal$/m);
  expect(asText(report)).toMatch(/^Features\n +Ring of Feather Falling +Floats down\.$/m);
  expect(asMarkdown(report)).toMatch(/^\*\*Materials\*\*\n\n.*firm.*earth, wood, grass/m);
});

test('an empty party is said to be empty', () => {
  expect(asText(partyReport(readParty({ fallers: [] })))).toContain('nobody');
});

test('a comparison says why one variant has no answer', () => {
  const short = houseRule({ format: 1, name: 'short', damage: { table: [{ upTo: 20, firm: 3 }] } });
  const result = compare({ height: 50 }, { rules: ['pf2', short] });
  const [{ error }] = result.variants.filter((variant) => variant.error);
  expect(asText(comparisonReport(result))).toContain(error);
});

test('a table has a column for dice, and one for AP, only in a game that has them', () => {
  const headOf = (rules) => asText(tableReport(table({ rules }, { to: 20 }))).match(/^ *Height.*/m)[0];
  expect([/Dice/, /AP/].map((column) => column.test(headOf('dice-pool')))).toEqual([true, true]);
  expect([/Dice/, /AP/].map((column) => column.test(headOf('pf2')))).toEqual([false, false]);
});

test('a headline leaves out dice that are too many to read aloud', () => {
  const ledges = (count) =>
    past(...Array.from({ length: count }, (_, n) => thing('ledge', 10 * n + 10, { extra: `1d${n + 7}` })));
  const headline = (count) => roll(sceneOf(10 * count + 10, ledges(count)), { seed: 1 }).fallers[0].summary;
  expect([1, 12].map((count) => headline(count).includes('1d7'))).toEqual([true, false]);
});

test('the facts of a fall name the bonus that its check calls for, and no other', () => {
  const checks = [{ skill: 'fortitude', dc: 12, pass: 'half' }];
  const { facts } = odds(sceneOf(30, { fortitude: 7, fly: 9, checks })).fallers[0];
  expect(['+7', '+9'].map((bonus) => facts.includes(bonus))).toEqual([true, false]);
});

test.each([
  [{ partStep: 'up' }, ['ignored: the ruling']],
  [{ partStep: 'down' }, []],
])("another game's ruling %j is pointed out only if it is not the default", (rulings, notices) => {
  expectNotices(odds({ rules: 'half-distance', height: 30, rulings }).notices, notices);
});

test('the surface that a teleport arrives on is pointed out where the game makes nothing of it', () => {
  const spell = { effect: 'teleport', onto: 'stone' };
  const { notices } = odds(sceneOf(200, { rules: 'half-distance', spell, concentration: 5 }));
  expect(notices.filter(({ kind, text }) => kind === 'ignored' && /stone/.test(text))).toHaveLength(1);
});
