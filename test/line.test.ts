import { describe, expect, test } from 'vitest';
import { defineRuleset, input, LineError, PlummetError, parseLine, pointAt, readLine, roll } from '../src/index.ts';
import { isMetric } from '../src/input/length.ts';
import { attempt, BATCHES, batch, meaningOf, PARTY, WORKED_LINES } from './support/lines.ts';
import { pageText } from './support/manual.ts';

const [ODO, BRANN, , MIRA] = PARTY.fallers.map((member) => ({ id: member.name, ...member }));

const given = (line, party = PARTY) => readLine(line, { party }).given;

function refusal(line, options) {
  const result = attempt(line, options);
  expect(result, line).toBeInstanceOf(LineError);
  return result;
}

describe('the worked lines', () => {
  test.each(WORKED_LINES.filter(({ scene }) => scene))('$line', ({ line, scene }) => {
    expect(meaningOf(given(line))).toEqual(scene);
    expect(parseLine(line, PARTY)).toMatchObject({ rules: 'half-distance', ...scene });
  });

  test.each(WORKED_LINES.filter(({ refused }) => refused))('$line is refused', ({ line }) => {
    expect(() => parseLine(line, PARTY)).toThrow(PlummetError);
  });
});

describe.each(BATCHES)('%s', (file) => {
  test.each(batch(file))('$line', ({ line, scene }) => {
    const result = attempt(line);
    if (result instanceof LineError) expect(scene, result.message).toBeUndefined();
    else expect(meaningOf(result.given)).toEqual(scene);
  });
});

describe('a name stands for its member', () => {
  test('a faller is the whole sheet, and so is an ally who stands by', () => {
    expect(parseLine('Odo falls 40 ft, Brann grabs', PARTY)).toEqual({
      rules: 'half-distance',
      height: 40,
      fallers: [{ ...ODO, allies: [{ id: 'Brann', name: 'Brann' }] }],
      bystanders: [BRANN],
    });
  });

  test('a caster is a bystander only while not falling', () => {
    expect(parseLine('Odo falls 60 ft, Mira casts feather fall', PARTY).bystanders).toEqual([MIRA]);
    expect(parseLine('Odo and Mira fall 60 ft, Mira casts feather fall', PARTY)).not.toHaveProperty('bystanders');
  });

  test("a caster's sheet gives the spell its tier and level", () => {
    const party = [{ name: 'Odo' }, { name: 'Ila', spell: { effect: 'featherFall', casterLevel: 4, after: 10 } }];
    const [odo] = parseLine('pf1 Odo falls 60 ft, Ila casts feather fall', party).fallers;
    expect(odo.spell).toEqual({ effect: 'featherFall', by: 'Ila', casterLevel: 4 });
  });

  test('hit points in the line keep the maximum', () => {
    expect(parseLine('Odo at 3 hp falls 10 ft', PARTY).fallers).toEqual([{ ...ODO, hp: 3, maxHp: 30 }]);
  });

  test('one who pushes is left out, and so is a party that nobody names', () => {
    expect(parseLine('Brann shoves Odo 40 ft', PARTY)).toEqual({
      rules: 'half-distance',
      height: 40,
      cause: 'pushed',
      fallers: [ODO],
    });
    expect(parseLine('40', PARTY)).toEqual({ rules: 'half-distance', height: 40 });
    expect(parseLine('40')).toEqual({ height: 40 });
  });

  test('the reading lists who falls and who helps', () => {
    const { members } = readLine('a goblin shoves odo and sly 40 ft, brann grabs sly', { party: PARTY });
    expect(members).toEqual({ falling: ['Odo', 'Sly'], helping: ['Brann'] });
  });

  test('the party is not changed', () => {
    const party = structuredClone(PARTY);
    parseLine('everyone but Brann falls 40 ft at 3 hp each, Brann grabs Odo', party);
    expect(party).toEqual(PARTY);
  });
});

test.each(['moss', 'gravel', 'rubble', 'field'])("a house rule's %s wins over the everyday word", (onto) => {
  const rules = { format: 1, extends: 'pf2', materials: { [onto]: 'soft' } };
  expect(readLine(`30 ft onto ${onto}`, { rules }).given).toEqual({ height: 30, onto });
});

describe('names', () => {
  const fallers = (line, ...names) => {
    const party = names.map((name) => (typeof name === 'string' ? { name } : name));
    return given(line, party).fallers?.map(({ name }) => name);
  };

  test.each([
    ['zoe falls 10 ft', ['Zoë'], ['Zoë']],
    ["D'Artagnan's falling 10 ft", ['D’Artagnan'], ['D’Artagnan']],
    ['Anne-Marie falls 10 ft', ['Anne-Marie', 'Anne'], ['Anne-Marie']],
    ['Anne falls 10 ft', ['Anne-Marie', 'Anne'], ['Anne']],
    ['Grok falls 10 ft', ['Grok the Bold'], ['Grok the Bold']],
    ['Seven falls 10 ft', ['Seven'], ['Seven']],
    ['Unit 7 falls 10 ft', ['Unit 7', 'Unit 8'], ['Unit 7']],
    ['李明 falls 10 ft', ['李明'], ['李明']],
    ['Rock falls 10 ft onto rock', ['Rock'], ['Rock']],
    ['Will falls 10 ft', ['Will'], ['Will']],
    ['Max falls 10 ft, max hp 20', ['Max'], ['Max']],
    ['Jon Snow falls 10 ft', ['Jon Snow'], ['Jon Snow']],
    ['the ogre falls 10 ft', ['Ogre'], ['Ogre']],
    ['constructor falls 10 ft', ['constructor'], ['constructor']],
  ])('%s, in a party of %j', (line, names, falling) => {
    expect(fallers(line, ...names)).toEqual(falling);
  });

  test('a name that is also a material gives no surface', () => {
    expect(given('Stone falls 10 ft', [{ name: 'Stone' }])).toEqual({ height: 10, fallers: [{ name: 'Stone' }] });
    expect(given('10 ft onto stone', [{ name: 'Stone' }])).toEqual({ height: 10, onto: 'stone' });
  });

  test.each([
    ['Mira falls 10 ft', ['Old Mira', 'Mira Vale'], 'Old Mira or Mira Vale'],
    ['Old falls 10 ft', ['Old Mira'], 'not understood'],
    ['Bran falls 10 ft', ['Brann'], 'Did you mean Brann?'],
    ['the goblin falls 10 ft', ['Goblin Boss'], "the member's name"],
    ['the wizard falls 10 ft', ['Odo'], "the member's name"],
  ])('%s is refused in a party of %j', (line, names, reason) => {
    expect(refusal(line, { party: names.map((name) => ({ name })) }).message).toContain(reason);
  });

  test('a member with a count is named as a whole, by number, or in part while its wounds are alike', () => {
    const wolves = { name: 'Wolf', count: 3, hp: 11 };
    expect(fallers('the wolves fall 10 ft', wolves)).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3']);
    expect(fallers('wolf 2 falls 10 ft', wolves)).toEqual(['Wolf 2']);
    expect(fallers('two wolves fall 10 ft', wolves)).toEqual(['Wolf 1', 'Wolf 2']);
    expect(refusal('4 wolves fall 10 ft', { party: [wolves] }).message).toContain('has 3');
    const wounded = { ...wolves, wounds: { 1: { hp: 2 } } };
    expect(refusal('a wolf falls 10 ft', { party: [wounded] }).message).toContain('say which');
  });

  test('with no party, a capital and a verb make a name', () => {
    expect(parseLine('Odo is shoved 40 ft, Brann grabs')).toEqual({
      height: 40,
      cause: 'pushed',
      fallers: [{ name: 'Odo', allies: [{ name: 'Brann' }] }],
      bystanders: [{ name: 'Brann' }],
    });
    for (const line of [
      'odo falls 40 ft',
      'Lava 40 ft',
      'Odo falls 40 ft onto Lava',
      'Jon Smith fell 40 ft',
      'Nobody falls 40 ft',
    ]) {
      expect(() => parseLine(line), line).toThrow(LineError);
    }
  });
});

describe('the rules in force', () => {
  const house = { format: 1, extends: 'half-distance', materials: { 'giant mushroom': 'soft', lava: 'water' } };

  test("the line's game wins over the given rules, and those over the party's", () => {
    expect(readLine('pf2 40 ft', { party: PARTY, rules: 'pf1' }).scene.rules).toBe('pf2');
    expect(readLine('40 ft', { party: PARTY, rules: 'pf1' }).scene.rules).toBe('pf1');
  });

  test("a house rule's materials are words of the line, until another game is named", () => {
    expect(readLine('40 ft onto a giant mushroom', { rules: house }).given.onto).toBe('giant mushroom');
    expect(parseLine('40 ft into 10 ft of lava', { ...PARTY, rules: house })).toMatchObject({
      onto: 'lava',
      depth: 10,
    });
    expect(refusal('5e 40 ft into lava', { rules: house }).message).toContain('not a known surface');
  });

  test("an outside ruleset's inputs are words of the line", () => {
    const rules = defineRuleset({
      name: 'gritty',
      title: 'A ruleset with inputs of its own',
      uses: [],
      conditions: [],
      clauses: { damage: 'text' },
      curve: { shape: 'perStep', each: { count: 1, sides: 6, flat: 0 }, every: 10 },
      inputs: {
        faller: {
          grit: input.bonus({ label: 'Grit', help: 'Grit.' }),
          inArmour: input.flag({ label: 'Armoured', help: 'Armour.' }),
          build: input.choice({ label: 'Build', help: 'Build.' }, ['slight', 'veryHeavy']),
        },
        scene: { updraft: input.length({ label: 'Updraft', help: 'Updraft.' }) },
      },
      plan: () => ({ stages: [] }),
      health: () => ({ thresholds: [] }),
    });
    const { given, understood } = readLine('40 ft, grit +2, in armour, build very heavy, updraft 10 ft', { rules });
    expect(given).toEqual({ height: 40, updraft: 10, fallers: [{ grit: 2, inArmour: true, build: 'veryHeavy' }] });
    expect(understood).toBe('A creature (grit +2, armoured, build: very heavy) falls 40 ft. Updraft 10 ft.');
    expect(refusal('40 ft, grit +2').message).toContain('"grit"');
  });

  test('only a game with a Dexterity check of its own takes one without a DC', () => {
    expect(given('dice-pool, dex check or fall 40 ft').checks).toEqual([{ skill: 'dex', pass: 'stop' }]);
    expect(refusal('5e, dex check or fall 40 ft').message).toContain('Give the DC');
  });

  test("the party's rulings apply, and the line's win", () => {
    const party = { ...PARTY, rulings: { metres: 'exact', waterLimits: 'ignore' } };
    expect(parseLine('30.48 m', party)).toMatchObject({ height: 100, rulings: party.rulings });
    expect(parseLine('30 m, metres game', party)).toMatchObject({
      height: 100,
      rulings: { metres: 'game', waterLimits: 'ignore' },
    });
  });

  test('a question about many heights needs none', () => {
    expect(readLine('5e onto water, 22 hp', { needsHeight: false }).scene).toEqual({
      rules: 'srd-5.2',
      onto: 'water',
      fallers: [{ hp: 22 }],
    });
    expect(refusal('ledge 20 ft above the ground', { needsHeight: false }).message).toContain('from the top');
  });
});

test.each([
  ['40', 'A creature falls 40 ft.'],
  [
    'Odo is shoved 40 ft onto cobbles, Brann grabs',
    'Odo is pushed and falls 40 ft onto stone. Brann tries to grab Odo.',
  ],
  ['5e monk 5 hp 22/31 60ft', 'A creature (22 of 31 hp, monk level 5) falls 60 ft. Rules: srd-5.2.'],
  ['Odo falls 40 ft and Sly jumps 20 ft into 5 ft of snow', 'Odo falls 40 ft and Sly jumps 20 ft onto snow 5 ft deep.'],
  ['8 squares', 'A creature falls 40 ft. 8 squares is 40 ft.'],
  ['Sly 80 ft, stone ledge 20 ft up', 'Sly falls 80 ft. On the way: a ledge (stone) after 60 ft.'],
  [
    'Odo 60 ft, Mira casts feather fall after 10 ft',
    'Odo falls 60 ft. Old Mira casts Feather Fall on Odo after 10 ft.',
  ],
  ['3 orcs fall 30 ft, DC 12 dex save for half', '3 Orcs fall 30 ft. Roll Reflex DC 12 for half damage.'],
])('%s is understood in words', (line, words) => {
  expect(readLine(line, { party: PARTY }).understood).toBe(words);
});

describe('a refusal', () => {
  test.each([
    ['Odo falls 40 ft 60 ft', '60 ft', 'a height already'],
    ['Oda falls 40 ft', 'Oda', 'Did you mean Odo?'],
    ['Odo falls 40 ft into lava', 'lava', 'further damage'],
    ['Odo falls 40 ft into the acid', 'acid', 'not a known surface'],
    ['Odo falls 40 ft onto stoen', 'stoen', 'Did you mean "stone"?'],
    ['pathfinder 40 ft', 'pathfinder', 'pf1 or pf2'],
    ['Sly falls 40 ft and almost catches the rope', 'almost', 'only what does happen'],
    ['Odo falls 40 ft onto stone into water', 'into water', 'lands once'],
    ['Odo falls 40 ft, ledge at 60 ft', 'at 60 ft', '40 ft'],
    ['Odo falls 90,000 ft', '90,000 ft', 'limit'],
    ['Odo falls 1.500 m', '1.500 m', 'two readings'],
    ['Odo falls 12 m, ledge at 6', '6', 'its unit'],
    ['22 hp 40', '22 hp 40', 'Which number'],
    ['Odo falls onto stone', '', 'How far'],
    ['', '', 'How far'],
  ])('of "%s" points at "%s"', (line, words, reason) => {
    const { text, start, end, message } = refusal(line);
    expect(text.slice(start, end)).toBe(words);
    expect(message).toContain(reason);
  });

  test('is drawn under the line, with nothing that a terminal would obey', () => {
    expect(pointAt(refusal('Odo falls 40 ft into lava'))).toBe('Odo falls 40 ft into lava\n                     ^^^^');
    const error = refusal('40 ft \u001b[2J');
    expect(pointAt(error) + error.message).not.toContain('\u001b');
    const [shown, marks] = pointAt(refusal(`${'and '.repeat(60)}lava ${'and '.repeat(60)}`)).split('\n');
    expect(shown.slice(marks.indexOf('^'), marks.length)).toBe('lava');
    expect(shown.length).toBeLessThan(80);
  });

  test('comes at once for a line that is too long, or is no text', () => {
    expect(parseLine('40 ft'.padEnd(1000)).height).toBe(40);
    expect(refusal('40 ft'.padEnd(1001)).message).toContain('1,000 characters');
    expect(() => parseLine(40)).toThrow(PlummetError);
  });

  test("of a member's own sheet is left to whoever resolves the scene", () => {
    const party = [{ name: 'Odo', dex: 'high' }];
    expect(() => roll(readLine('Odo falls 40 ft', { party }).scene)).toThrow('fallers[0].dex');
    expect(() => parseLine('Odo falls 40 ft', party)).toThrow('fallers[0].dex');
  });
});

describe('the manual', () => {
  const linesIn = (part) =>
    [...part.matchAll(/^\| (`.*?`) \|/gm)].flatMap(([, cell]) =>
      [...cell.matchAll(/`(.*?)`/g)].map(([, line]) => line),
    );
  const [said, refused] = pageText('one-line')
    .split(/^## (?:What is refused|How well it reads)$/m)
    .map(linesIn);

  test('has examples of both kinds', () => {
    expect(said.length).toBeGreaterThan(50);
    expect(refused.length).toBeGreaterThan(5);
  });

  test.each(said)('%s is understood', (line) => {
    expect(roll(parseLine(line, PARTY), { seed: 1 }).fallers).not.toHaveLength(0);
  });

  test.each(refused)('%s is refused', (line) => {
    expect(attempt(line)).toBeInstanceOf(LineError);
  });
});

test('only lengths in metres or kilometres are metric', () => {
  expect(['12 m', '1km', '4,5 mètres'].map(isMetric)).toEqual([true, true, true]);
  expect(['40 ft', '1 mile', '40', 12, 'm', undefined].filter(isMetric)).toEqual([]);
});
