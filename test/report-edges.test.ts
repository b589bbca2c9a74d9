// What a report says in the cases that its usual examples pass by.
import { describe, expect, test } from 'vitest';
import { advise, compare, odds, preview, roll, safeHeight, table } from '../src/index.ts';
import { binsOf } from '../src/report/histogram.ts';
import {
  adviceReport,
  asMarkdown,
  asText,
  chatMessages,
  chatText,
  checkSentences,
  comparisonReport,
  damageWords,
  metresOf,
  oddsReport,
  offersReport,
  rollReport,
  safeHeightReport,
  tableReport,
} from '../src/report/index.ts';

const fall = (rules, facts, faller = {}) => ({ rules, height: 40, fallers: [faller], ...facts });
const ledge = (facts) => ({ onTheWay: [{ kind: 'ledge', after: 20, ...facts }] });
const factsOf = (scene) => preview(scene).fallers[0].facts.split(', ');
const ignoredIn = (scene) => preview(scene).notices.filter(({ kind }) => kind === 'ignored');
const CHECK = { skill: 'acrobatics', dc: 10, pass: 'half' };

describe('the facts of an answer', () => {
  test.each([
    ['half-distance', { onTheWay: [{ kind: 'handhold', after: 0 }] }, 'past the edge'],
    ['half-distance', { onTheWay: [{ kind: 'obstacle', effect: 'soften' }] }, 'past a softening obstacle'],
    ['half-distance', { onTheWay: [{ kind: 'obstacle', after: 10 }] }, 'past an obstacle after 10 ft'],
    ['srd-5.1', ledge({ onto: 'stone' }), 'past a ledge of stone after 20 ft'],
    ['srd-5.1', ledge({ stops: true }), 'stopping on a ledge'],
    ['dice-pool', { hazards: true }, 'with hazards'],
    ['srd-5.1', { checks: [CHECK] }, 'with an Acrobatics check at DC 10 for half'],
    [
      'srd-5.1',
      { checks: [{ ...CHECK, pass: 10, dcPer: 5 }] },
      'with an Acrobatics check at DC 10 + 1 per 5 ft for 10 ft less',
    ],
    [
      'srd-5.1',
      { checks: [{ ...CHECK, pass: undefined, fail: 'prone' }] },
      'with an Acrobatics check at DC 10 or else prone',
    ],
  ])('under %s, %j is "%s"', (rules, facts, words) => {
    expect(factsOf(fall(rules, facts))).toContain(words);
  });

  test('a table says at which heights a check is called for, and one fall does not', () => {
    const scene = fall('srd-5.1', { checks: [{ ...CHECK, from: 20, upTo: 50 }] });
    expect(table(scene, { to: 40 }).facts).toContain('for half from 20 ft up to 50 ft');
    expect(factsOf(scene).at(-1)).toMatch(/for half$/);
  });
});

describe('a fact that the game has no rule for', () => {
  test.each([
    ['srd-5.1', ledge({ onto: 'mud' }), ['soft ground']],
    ['srd-5.1', ledge({ trees: true }), [expect.stringContaining('trees')]],
    ['srd-5.1', { onTheWay: [{ kind: 'obstacle', after: 10, effect: 'soften' }] }, ['obstacles']],
    ['srd-5.1', { onTheWay: [{ kind: 'handhold', after: 10, onSlope: true }] }, ['handholds']],
    ['dice-pool', ledge({ stops: true }), []],
    ['half-distance', { onto: 'water', depth: 50, intent: 'dive' }, []],
    ['half-distance', { onto: 'earth', depth: 5 }, ['A depth means nothing for earth.']],
  ])('under %s, %j has the notices %j', (rules, facts, wanted) => {
    expect(ignoredIn(fall(rules, facts)).map(({ fact, text }) => fact ?? text)).toEqual(wanted);
  });

  test.each([[{ during: 12 }], [{ cause: 'pushed' }], [{ onto: 'stone' }], [{ terrain: 'forest' }]])(
    'waits for "why" if it is mere colour: %j',
    (facts) => {
      const result = odds(fall('srd-5.1', facts));
      const isTold = (why) => asText(oddsReport(result, { why })).includes('say nothing of');
      expect([isTold(false), isTold(true)]).toEqual([false, true]);
    },
  );
});

test('earlier non-lethal damage is summed up only when the fall adds to it', () => {
  const lineFor = (intent) =>
    roll(fall('srd-3.5', { height: 10, intent }, { hp: 30, nonlethalTaken: 3 }), {
      dice: intent === 'jump' ? [1, 4] : [4],
    }).fallers[0].summary;
  expect(lineFor('jump')).toContain('That makes 7 non-lethal damage in all.');
  expect(lineFor('fall')).not.toContain('non-lethal');
});

test.each([
  [{ kind: 'scale', amount: 3, over: 1 }, '2d6, times 3'],
  [{ kind: 'scale', amount: 2, over: 3 }, '2d6, times 2/3'],
  [{ kind: 'cap', amount: 9 }, '2d6, at most 9'],
])('the formula %j is said as "%s"', (change, words) => {
  expect(damageWords({ ...change, of: { kind: 'dice', count: 2, sides: 6 } })).toBe(words);
});

test('six checks are listed, and of seven the last two are counted', () => {
  const [check] = preview(fall('srd-5.1', { checks: [CHECK] })).fallers[0].checks;
  const [sentence] = checkSentences([check]);
  expect(checkSentences(Array(6).fill(check))).toEqual(Array(6).fill(sentence));
  expect(checkSentences(Array(7).fill(check))).toEqual([...Array(5).fill(sentence), 'Then up to 2 more checks.']);
});

test.each([
  [
    'only the amounts that can happen',
    { min: 1, max: 4, chances: [0.5, 0, 0.25, 0.25] },
    4,
    [
      [1, 1, 0.5],
      [3, 3, 0.25],
      [4, 4, 0.25],
    ],
  ],
  ['a certainty', { min: 5, max: 5, chances: [1] }, 4, [[5, 5, 1]]],
  [
    'a gap',
    { min: 0, max: 5, chances: [0.25, 0.25, 0, 0, 0.25, 0.25] },
    3,
    [
      [0, 1, 0.5],
      [2, 3, 0],
      [4, 5, 0.5],
    ],
  ],
  [
    'both ends, however unlikely',
    { min: 0, max: 2, chances: [0, 1, 0] },
    3,
    [
      [0, 0, 0],
      [1, 1, 1],
      [2, 2, 0],
    ],
  ],
  [
    'a long tail in one bar',
    { min: 0, max: 3, chances: [1e-4, 1e-4, 1e-4, 0.9997] },
    2,
    [
      [0, 2, 3e-4],
      [3, 3, 0.9997],
    ],
  ],
])('a chart shows %s', (_, chances, most, bars) => {
  expect(binsOf(chances, most)).toEqual(
    bars.map(([min, max, chance]) => ({ min, max, chance: expect.closeTo(chance, 9) })),
  );
});

test('a chart in Markdown has a heading for each column, and a grid in a terminal a strong first row', () => {
  expect(asMarkdown([{ kind: 'bars', heading: 'Damage', bars: [{ label: '1', chance: 1 }] }])).toMatch(
    /^\| Damage \| Chance \|\n/,
  );
  const grid = { kind: 'grid', columns: ['a'], rows: [['b']], wordColumns: 1 };
  expect(asText([grid], { strong: (text) => `*${text}*` })).toBe('*a*\nb\n');
});

describe('metres', () => {
  test('are those of the game, unless the ruling says otherwise', () => {
    expect(metresOf({ rules: 'srd-5.1', height: 40 })).toBeUndefined();
    expect(metresOf({ rules: 'srd-5.1', height: 40 }, true)).toBe('game');
    const rules = { format: 1, name: 'Ours', extends: 'half-distance', rulings: { metres: 'exact' } };
    expect(metresOf({ rules, height: '12 m' })).toBe('exact');
  });

  test('leave a name as it is', () => {
    const result = roll(fall('pf2', {}, { name: 'The 10 ft Pole' }));
    expect(asText(rollReport(result, { metres: true }))).toMatch(/From 12 m.*The 10 ft Pole: /s);
  });
});

test('a short answer is one message with no number, and no line of a chat is empty', () => {
  const result = roll({ rules: 'pf2', height: 40, fallers: [{ height: 20 }, { height: 30 }] });
  expect(chatMessages(result, 'discord')).toEqual([expect.stringMatching(/^\*\*Fall \(pf2\)\*\*\n/)]);
  expect(chatText(result)).not.toContain('\n\n');
});

test('advice says when a way down is harmless', () => {
  expect(asText(adviceReport(advise(fall('srd-5.1', { height: 5 }))))).toContain('No damage, for certain.');
});

test('a comparison says when a house rule changes nothing, and when the worst is to be hurt or not even that', () => {
  const same = { format: 1, name: 'Ours', extends: 'pf2', damage: { maxDamage: 750 } };
  const textFor = (height, rules) => asText(comparisonReport(compare({ height, fallers: [{ hp: 90 }] }, { rules })));
  expect(textFor(20, [same])).toMatch(/ hurt 100%.*It gives the same odds as pf2 at every height/s);
  expect(textFor(5, ['pf2', 'srd-5.1'])).toContain('unhurt 100%');
});

test('a table by surface has brackets only where there is more to say', () => {
  const rowFor = (rules) =>
    asText(tableReport(table({ rules }, { from: 20, to: 20, surfaces: ['earth'] }))).match(/^20 ft +(.*)/m)[1];
  expect([rowFor('pf2'), rowFor('srd-5.1')]).toEqual(['10', '2d6 (mean 7)']);
});

test('a safe height tells its risk, unless that is none', () => {
  // With 6 hp, 1d6 puts her down on a 6, and 2d6 in 26 ways of 36.
  const textFor = (chance) =>
    asText(safeHeightReport(safeHeight(fall('srd-5.1', {}, { hp: 6 }), { condition: 'down', chance })));
  expect(textFor(0.2)).toMatch(
    /the chance of being down or worse stays at or under 20%\. At \d+ ft it is 16\.7%\. At 20 ft it is 72\.2%\./,
  );
  expect(textFor(0)).toMatch(/there is no chance of being down or worse\. At 10 ft it is 16\.7%\./);
});

test('words that no offer uses are told once, and others beside their offer', () => {
  const linesFor = (...lists) =>
    offersReport({ offers: lists.map((unused) => ({ understood: 'A fall.', unused, scene: {} })) })[0].lines;
  expect(linesFor([])).toEqual(['Did you mean this?', '  1. A fall.']);
  expect(linesFor(['x', 'y'], ['x', 'y'])).toEqual([
    'Did you mean one of these? Not used: "x", "y".',
    '  1. A fall.',
    '  2. A fall.',
  ]);
  expect(linesFor([], ['x'])).toEqual(['Did you mean one of these?', '  1. A fall.', '  2. A fall. Not used: "x".']);
});

describe('the reasons for odds', () => {
  const stepsOf = (scene) =>
    odds(scene)
      .fallers[0].steps.map(({ text }) => text)
      .join('\n');

  test('tell of a roll only if someone can make it', () => {
    const stepsFor = (check, faller) => stepsOf(fall('srd-5.1', { checks: [{ ...CHECK, ...check }] }, faller));
    expect(stepsFor({}, {})).toContain('The faller has a roll');
    expect(stepsFor({}, { helpless: true })).not.toContain('has a roll');
    expect(stepsFor({ by: 'Brann' }, { helpless: true })).toContain('Brann has a roll');
  });

  test('stop where the fall is sure to', () => {
    const stepsFor = (dc) =>
      stepsOf(fall('srd-5.1', { checks: [{ ...CHECK, dc, pass: 'stop' }] }, { acrobatics: 9, resistant: true }));
    expect([10, 11].map((dc) => stepsFor(dc).includes('halves the damage'))).toEqual([false, true]);
  });
});

test('a feature is named among the facts, unless the key that it stands for is', () => {
  const namesCatFall = (faller) => factsOf(fall('pf2', {}, faller)).filter((fact) => /cat fall/i.test(fact));
  expect(namesCatFall({ features: ['Cat Fall'] })).toHaveLength(1);
  expect(namesCatFall({ features: ['Cat Fall'], catFall: 'expert' })).toHaveLength(1);
  expect(factsOf(fall('pf2', {}, { features: ['Unbreakable Goblin'] }))).toContain('Unbreakable Goblin');
});

test('a table has a column only if some row has something to put in it', () => {
  const columnsOf = (scene, heights) => tableReport(table(scene, heights)).find(({ kind }) => kind === 'grid').columns;
  // A creature of pf2 falls 500 ft in the first round.
  expect(columnsOf({ rules: 'pf2' }, { from: 499, to: 500, step: 1 })).toEqual(['Height', 'Mean', 'Range']);
  expect(columnsOf({ rules: 'pf2' }, { from: 500, to: 501, step: 1 })).toEqual(['Height', 'Round', 'Mean', 'Range']);
  expect(columnsOf({ rules: 'srd-3.5', onto: 'mud' }, { to: 20 })).toContain('Lethal');
});

test('a safe height from dying speaks of death', () => {
  const result = safeHeight(fall('pf2', {}, { hp: 6 }), { condition: 'dead', chance: 0 });
  expect(asText(safeHeightReport(result))).toContain('there is no chance of death.');
});

test('a comparison lists eight ranges in which a house rule differs, and counts the rest', () => {
  const { variants } = compare({ height: 20 }, { rules: ['srd-5.1', 'pf2'] });
  const [base, house] = variants.map(({ fallers }) => fallers[0]);
  const textFor = (length) => {
    const runs = Array.from({ length }, (_, index) => ({ from: index, to: index, base, house }));
    return asText(comparisonReport({ variants: [{ ...variants[1], differences: { base: 'pf2', upTo: 100, runs } }] }));
  };
  expect([8, 9].map((length) => textFor(length).match(/It differs from/g).length)).toEqual([8, 8]);
  expect([8, 9].map((length) => textFor(length).includes('also differs in 1 more range.'))).toEqual([false, true]);
});

test('reasons are broken between sentences, and a verdict stays with its check', () => {
  const check = `${'x'.repeat(74)}.`;
  const lines = [`${check} Pass. The fall goes on.`];
  expect(asText([{ kind: 'reasons', lines }])).toBe(`  ${check} Pass.\n  The fall goes on.\n`);
});
