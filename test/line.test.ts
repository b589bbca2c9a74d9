import { describe, expect, test } from 'vitest';
import { defineRuleset, input, LineError, PlummetError, parseLine, pointAt, readLine, roll } from '../src/index.ts';
import { isMetric } from '../src/input/length.ts';
import { attempt, BATCHES, batch, meaningOf, PARTY, plainly, WORKED_LINES } from './support/lines.ts';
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
    const result = plainly(line);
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

  test('a member with a count is named as a whole, by number, or in part', () => {
    const wolves = { name: 'Wolf', count: 3, hp: 11 };
    expect(fallers('the wolves fall 10 ft', wolves)).toEqual(['Wolf 1', 'Wolf 2', 'Wolf 3']);
    expect(fallers('wolf 2 falls 10 ft', wolves)).toEqual(['Wolf 2']);
    expect(fallers('wolves 1 and 3 fall 10 ft', wolves)).toEqual(['Wolf 1', 'Wolf 3']);
    expect(fallers('two of the wolves fall 10 ft', wolves)).toEqual(['Wolf 1', 'Wolf 2']);
    expect(fallers('wolf 1 and another wolf fall 10 ft', wolves)).toEqual(['Wolf 1', 'Wolf 2']);
    for (const line of ['4 wolves fall 10 ft', 'wolves 1 and 4 fall 10 ft'])
      expect(refusal(line, { party: [wolves] }).message).toContain('has 3');
  });

  test('"a wolf" is the least hurt of those that stand, and "the wolf" must be clear', () => {
    const wolves = (wounds) => ({ name: 'Wolf', count: 3, hp: 11, wounds });
    expect(fallers('a wolf falls 10 ft', wolves({ 1: { hp: 0, dead: true } }))).toEqual(['Wolf 2']);
    expect(fallers('the wolf falls 10 ft', wolves({ 1: { hp: 0 } }))).toEqual(['Wolf 2']);
    expect(fallers('the wolves fall 10 ft', wolves({ 1: { hp: 0, dead: true } }))).toEqual(['Wolf 2', 'Wolf 3']);
    expect(fallers('a wolf falls 10 ft', wolves({ 1: { hp: 2 }, 2: { hp: 1 } }))).toEqual(['Wolf 3']);
    expect(refusal('the wolf falls 10 ft', { party: [wolves({ 1: { hp: 2 } })] }).message).toContain('Say which');
    expect(refusal('3 wolves fall 10 ft', { party: [wolves({ 1: { hp: 0 } })] }).message).toContain('Only 2');
  });

  test.each([
    [{ name: 'Goblin', hp: 0, maxHp: 7, dead: true }],
    [{ name: 'Goblin', count: 2, hp: 7, wounds: { 1: { hp: 0 }, 2: { hp: 0 } } }],
  ])('"a goblin" is a stranger once %j is down', (member) => {
    const { scene, members } = readLine('a goblin falls 10 ft', { party: [member] });
    expect([scene.fallers, members.falling]).toEqual([[{ id: 'another Goblin', name: 'Goblin' }], []]);
  });

  test('a monster is known by the last word of its name, unless another shares it', () => {
    const [cliff, cave] = ['Cliff Troll', 'Cave Troll'].map((name) => ({ name, count: 2, npc: true }));
    expect(fallers('a troll falls 10 ft', cliff)).toEqual(['Cliff Troll 1']);
    expect(fallers('the trolls fall 10 ft', cliff)).toEqual(['Cliff Troll 1', 'Cliff Troll 2']);
    expect(fallers('the troll falls 10 ft', { ...cliff, count: undefined })).toEqual(['Cliff Troll']);
    expect(refusal('the troll falls 10 ft', { party: [cliff, cave] }).message).toContain("the member's name");
  });

  test.each([
    ['the party falls', ['Odo']],
    ['the heroes fall', ['Odo']],
    ['the monsters fall', ['Ogre']],
    ['everyone falls', ['Odo', 'Ogre']],
  ])('%s', (words, names) => {
    expect(fallers(`${words} 10 ft`, 'Odo', { name: 'Ogre', npc: true })).toEqual(names);
  });

  test.each([
    ['40 ft', ['Odo', 'Brann']],
    ['should I jump?', ['Odo', 'Brann']],
    ['40 ft, Brann grabs', ['Odo']],
    ['someone falls 40 ft', []],
    ['40 ft, 22 hp', []],
    ['Sly falls 40 ft', ['Sly']],
  ])('"%s", said for Odo and Brann, is about %j', (line, names) => {
    expect(readLine(line, { party: PARTY, who: ['Odo', 'Brann'] }).members.falling).toEqual(names);
  });

  test('a member whose id is not its name is given by both', () => {
    const party = [
      { id: 'a', name: 'Odo' },
      { id: 'b', name: 'Ila' },
    ];
    const { given, understood } = readLine('Odo falls 60 ft, Ila casts feather fall', { party });
    expect(given.fallers).toEqual([{ id: 'a', name: 'Odo', spell: { effect: 'featherFall', by: 'b' } }]);
    expect(understood).toBe('Odo falls 60 ft. Ila casts Feather Fall on Odo.');
  });

  test('a feature that is said joins those on the sheet', () => {
    const party = [{ name: 'Odo', features: 'Leaf Leshy, Jade Cat' }];
    const [{ features }] = given('pf2 Odo falls 60 ft with daredevil boots', party).fallers;
    expect(features).toEqual(['Leaf Leshy', 'Jade Cat', 'Daredevil Boots']);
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

  test('a line that names another game leaves the rulings of the last one behind', () => {
    const options = { rules: 'pf1', rulings: { metres: 'exact' } };
    expect(readLine('pf2 12 m', options)).toMatchObject({ scene: { height: 40 }, metres: true });
    expect(readLine('pf1 30.48 m', options).scene.height).toBe(100);
    expect(readLine('pf1 40 ft', options)).not.toHaveProperty('metres');
  });

  test("a house rule's features and its steep slope are words of the line", () => {
    const rules = {
      format: 1,
      extends: 'dice-pool',
      parameters: { steepSlope: 60 },
      features: [{ name: "Owl's Cloak", shorterBy: 10 }],
    };
    const expected = { height: 40, slope: 60, fallers: [{ features: ["Owl's Cloak"] }] };
    expect(readLine('40 ft down a steep slope with an owls cloak', { rules }).given).toEqual(expected);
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
  [
    'the party falls 90 ft, Mira casts feather fall',
    'Odo, Brann, Sly and Old Mira fall 90 ft. Old Mira casts Feather Fall on all of them.',
  ],
  [
    '5e 30 ft, DC 15 con save or be stunned',
    'A creature falls 30 ft. Roll Constitution save DC 15 or be stunned. Rules: srd-5.2.',
  ],
  ['Sly 80 ft, stone ledge 20 ft up', 'Sly falls 80 ft. On the way: a ledge (stone) after 60 ft.'],
  [
    'Odo 60 ft, Mira casts feather fall after 10 ft',
    'Odo falls 60 ft. Old Mira casts Feather Fall on Odo after 10 ft.',
  ],
  ['3 orcs fall 30 ft, DC 12 dex save for half', '3 Orcs fall 30 ft. Roll Reflex DC 12 for half damage.'],
])('%s is understood in words', (line, words) => {
  expect(readLine(line, { party: PARTY }).understood).toBe(words);
});

test.each([
  ['can Odo survive 80 ft?', 'odds', 80, 'What if Odo falls 80 ft?'],
  ['Odo falls 80 ft?', 'odds', 80, 'What if Odo falls 80 ft?'],
  ['Odo falls 80 ft, does he die', 'odds', 80, 'What if Odo falls 80 ft?'],
  ['should I jump 60 ft, will I die?', 'advise', 60, 'What is best if a creature jumps 60 ft?'],
  ['should I jump?', 'advise', undefined, 'What is best if a creature jumps?'],
  ['how far can Sly safely drop?', 'safeHeight', undefined, 'What height is safe if Sly falls?'],
  ['roll fall damage for 40 ft', undefined, 40, 'A creature falls 40 ft.'],
])('"%s" asks for %s', (line, ...expected) => {
  const { question, scene, understood } = readLine(line, { party: PARTY });
  expect([question, scene.height, understood]).toEqual(expected);
});

describe('rolls already made', () => {
  test.each([
    ['5e Odo falls 30 ft, I rolled 14', [{ total: 14 }], 'Rolled 14 for damage.'],
    ['5e Odo falls 30 ft, rolled 4, 5 and 2', [4, 5, 2], 'Rolled 4, 5, 2 for damage.'],
    ['Sly jumps 40 ft, she rolled 23 on acrobatics', [{ total: 23 }], 'Rolled 23 to aim the jump.'],
    ['Sly jumps 40 ft, rolled a natural 20', [20], 'Rolled 20 to aim the jump.'],
  ])('%s', (line, dice, words) => {
    const reading = readLine(line, { party: PARTY });
    expect([reading.dice, reading.understood]).toEqual([dice, expect.stringContaining(words)]);
    expect(roll(reading.scene, { dice }).status).toBe('done');
  });

  test.each([
    ['Odo falls 30 ft, I rolled 14', 'Nothing is rolled'],
    ['5e Odo falls 30 ft, I rolled 19', '18'],
    ['5e Odo falls 30 ft, I rolled 14 on acrobatics', 'First comes this'],
    ['dice-pool Odo jumps 30 ft, I rolled 14 for damage', 'First comes this'],
  ])('%s does not fit the fall', (line, reason) => {
    expect(refusal(line).message).toContain(reason);
  });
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
    .split(/^## (?:Offers|How well it reads)$/m)
    .map(linesIn);

  test('has examples of both kinds', () => {
    expect(said.length).toBeGreaterThan(50);
    expect(refused.length).toBeGreaterThan(3);
  });

  test.each(said)('%s is understood', (line) => {
    const scene = { height: 10, ...parseLine(line, PARTY) };
    expect(roll(scene, { seed: 1 }).fallers).not.toHaveLength(0);
  });

  test.each(refused)('%s is refused', (line) => {
    expect(attempt(line)).toBeInstanceOf(LineError);
  });
});

test('only lengths in metres or kilometres are metric', () => {
  expect(['12 m', '1km', '4,5 mètres'].map(isMetric)).toEqual([true, true, true]);
  expect(['40 ft', '1 mile', '40', 12, 'm', undefined].filter(isMetric)).toEqual([]);
});

test('a total above 20 tells of a bonus, if the sheet has none', () => {
  const read = (sheet, total) =>
    readLine(`half-distance Ann jumps 40 ft, she rolled ${total}`, { party: [{ name: 'Ann', ...sheet }] });
  const { scene, dice, understood } = read({}, 23);
  expect(understood).toContain('acrobatics +4');
  expect(roll(scene, { dice }).fallers[0].lethal).toBe(10);
  expect(read({}, 20).scene.fallers[0].acrobatics).toBeUndefined();
  expect(() => read({ acrobatics: 2 }, 23)).toThrow('Give 3 to 22');
});
