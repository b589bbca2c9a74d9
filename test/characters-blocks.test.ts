import { describe, expect, test } from 'vitest';
import { readCharacters } from '../src/files/index.ts';

const FIFTH_2014 = `Cliff Troll
Large giant, neutral
Armor Class 14 (natural armor)
Hit Points 68 (8d10 + 24)
Speed 30 ft., climb 30 ft.
STR
DEX
CON
INT
WIS
CHA
19 (+4) 9 (−1) 16 (+3) 7 (−2) 10 (+0) 6 (−2)
Saving Throws Con +5, Wis +2
Skills Athletics +8, Perception +2
Condition Immunities frightened
Senses darkvision 60 ft., passive Perception 12
Challenge 3 (700 XP)
Actions
Web. The strands have AC 10 and HP 5, and immunity to bludgeoning. Strength ends it.`;

const FIFTH_2024 = `Cliff Troll
Large Giant, Neutral
AC 14 Initiative −1 (9)
HP 68 (8d10 + 24)
Speed 30 ft., Climb 30 ft.
MOD\tSAVE\t\t\tMOD\tSAVE\t\t\tMOD\tSAVE
STR\t19\t+4\t+4\tDEX\t9\t−1\t−1\tCON\t16\t+3\t+5
INT\t7\t−2\t−2\tWIS\t10\t+0\t+2\tCHA\t6\t−2\t−2
Skills Athletics +8, Perception +2
Senses Darkvision 60 ft.; Passive Perception 12
CR 3 (XP 700; PB +2)`;

const THIRD = `Cliff Troll
Large Giant
Hit Dice:\t9d8+27 (68 hp)
Speed:\t30 ft. (6 squares)
Armor Class:\t14 (–1 size, –1 Dex, +6 natural), touch 8, flat-footed 14
Special Qualities:\tDamage reduction 5/bludgeoning, spell-like abilities
Saves:\tFort +5 (+9 against poison), Ref –1, Will +2
Abilities:\tStr 19, Dex 9, Con 16, Int 7, Wis 10, Cha 6
Skills:\tClimb +8*, Spot +2, Tumble –1
Feats:\tToughness`;

const PF1 = `Cliff Troll CR 5
XP 1,600
N Large humanoid (giant)
Init –1; Senses darkvision 60 ft.; Perception +2
DEFENSE
AC 14, touch 8, flat-footed 14 (–1 Dex, +6 natural, –1 size)
hp 68 (9d8+27)
Fort +5, Ref –1, Will +2
DR 5/bludgeoning
OFFENSE
Speed 30 ft.
Special Attacks swallow whole (1d6, AC 13, 6 hp)
TACTICS
Base Statistics When calm, its statistics are Init +3; AC 16, touch 10; hp 50; Str 15, Con 12; Skills Climb +6.
STATISTICS
Str 19, Dex 9, Con 16, Int 7, Wis 10, Cha 6
Base Atk +6; CMB +11; CMD 20
Skills Climb +8 (+12 on rock), Perception +2; Racial Modifiers +4 Acrobatics on rock
Languages Giant`;

const PF2 = `CLIFF TROLL CREATURE 4
N LARGE GIANT
Perception +10; darkvision
Skills Athletics +8 (+12 to Climb), Survival +7
Str +4, Dex –1, Con +3, Int –2, Wis +0, Cha –2
Items stone shield (Hardness 7, HP 28, BT 14)
AC 19; Fort +5, Ref –1, Will +2
HP 68; Weaknesses cold iron 5
Speed 30 feet
Melee fist +14, Damage 2d6+6 bludgeoning`;

const TROLL = {
  ...{ name: 'Cliff Troll', hp: 68, maxHp: 68, dex: 9, con: 16 },
  ...{ acrobatics: -1, athletics: 8, reflex: -1, fortitude: 5, size: 'large', npc: true },
};

const one = (text) => readCharacters(text).fallers[0];
const noticesOf = (text) => readCharacters(text).notices.map((notice) => notice.text);

const PASTES = {
  'as it is': (text) => text,
  'wrapped as in a PDF': (text) => text.replaceAll('\t', ' ').replace(/(.{1,34})( +|$)/gm, '$1\n'),
  'on one line': (text) => text.replace(/\s+/g, ' '),
  'with blank lines and Windows line ends': (text) => text.replaceAll('\n', '\r\n\r\n'),
  'in a Markdown quote': (text) =>
    `> ## ${text.replace(/\n([A-Z]\w+:?)/g, '\n> - **$1**').replace(/Athletics|Climb/g, '[$&](../skills.md)')}`,
  'as HTML': (text) => `<h2>${text.replace('\n', '</h2><p>').replaceAll('\n', '<br>').replace(/[−–]/g, '&minus;')}</p>`,
  'as an HTML table': (text) =>
    `<h1 id="troll">${text
      .replace('\n', '</h1><table><tr class="row"><td>')
      .replace(/\n(?=[A-Z]\w*[ :])/g, '</td>\n</tr><tr>\n<td>')
      .replaceAll('\t', '</td>\n<td>')}</td></tr>`,
  'with marks inside its words': (text) =>
    text
      .replace('Troll', '![a troll](troll.png)Tr\u00adoll')
      .replace(/Dex|DEX/g, '<span class="x">$&</span>')
      .replace('68', '&#54;8')
      .replace(/[−–]1/g, '&ndash;1'),
  'with old Mac line ends, and rules between its lines': (text) => text.replaceAll('\n', '\r---\r'),
  'below the menu of a page': (text) => `Home\nMonsters\nSpells\nSearch\nA troll of the sea cliffs.\n${text}`,
  'in UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
};

describe.each([
  ['fifth edition, 2014', FIFTH_2014, TROLL],
  ['fifth edition, 2024', FIFTH_2024, TROLL],
  ['3.5', THIRD, TROLL],
  ['Pathfinder 1', PF1, TROLL],
  ['Pathfinder 2', PF2, { ...TROLL, dex: 8 }],
])('a block of %s', (_, block, expected) => {
  test.each(Object.entries(PASTES))('%s', (_, paste) => {
    expect(readCharacters(paste(block))).toEqual({ fallers: [expected], notices: [] });
  });

  test.each([100, 1234])('with %i hit points, and two figures in its saves', (hp) => {
    const strong = block.replace('68', hp).replace(/(Con|Fort|\+3\t) ?\+5/, '$1 +15');
    expect(one(strong)).toMatchObject({ hp, fortitude: 15 });
  });

  test('with a fly speed can fly', () => {
    expect(one(block.replace(/Speed:?\s30 (ft\.|feet)/, '$&, fly 40 $1')).canFly).toBe(true);
  });

  test('leaves out hit points that are no number, and says so', () => {
    const { fallers, notices } = readCharacters(block.replace('68', '??'));
    const { hp: _hp, maxHp: _maxHp, ...others } = expected;
    expect(fallers).toEqual([others]);
    expect(notices).toEqual([
      { kind: 'ignored', text: 'Cliff Troll: Left out, as it could not be read: maximum hit points.' },
    ]);
  });
});

test('several blocks in one paste keep their own numbers, and get names of their own', () => {
  const blocks = [FIFTH_2014, PF2, THIRD, FIFTH_2024, PF1].map((block, index) => block.replace('68', `${index + 1}0`));
  expect(readCharacters(blocks.join('\n\n')).fallers.map(({ name, hp }) => [name, hp])).toEqual([
    ['Cliff Troll', 10],
    ['Cliff Troll 2', 20],
    ['Cliff Troll 3', 30],
    ['Cliff Troll 4', 40],
    ['Cliff Troll 5', 50],
  ]);
});

test('a paste may hold 100 creatures, and not 101', () => {
  expect(readCharacters(`${FIFTH_2024}\n`.repeat(100)).fallers).toHaveLength(100);
  expect(() => readCharacters(`${FIFTH_2024}\n`.repeat(101))).toThrow('past the limit of 100 creatures');
});

test.each([
  [FIFTH_2014.replace(/Armor.*\n/, ''), { hp: 68, dex: 9, fortitude: 5 }],
  [THIRD.replace(/Hit Dice.*\n/, ''), { dex: 9, athletics: 8, fortitude: 5 }],
  [PF1.replace(/Init.*\n/, ''), { hp: 68, dex: 9, athletics: 8 }],
  [PF2.replace('CREATURE 4', ''), { hp: 68, dex: 8, athletics: 8 }],
])('a block that lacks its first row is still read (%#)', (block, numbers) => {
  expect(one(block)).toMatchObject(numbers);
});

test.each([
  ['# Monsters\nSee also\n## Sea &amp; Cliff Troll\nof the north', 'Sea & Cliff Troll'],
  ['Name: Cliff Troll', 'Cliff Troll'],
  ['Cliff Troll\tSource: a book', 'Cliff Troll'],
  ['Cliff Troll (CR 3)', 'Cliff Troll'],
  ['Cliff Troll, Challenge 3', 'Cliff Troll'],
])('the name in %j', (lines, name) => {
  expect(one(FIFTH_2014.replace('Cliff Troll', lines)).name).toBe(name);
});

test('all that rests on a missing score is named', () => {
  expect(noticesOf(FIFTH_2024.replace(/DEX.*?−1\t−1/, 'DEX'))).toEqual([
    'Cliff Troll: Left out, as it could not be read: Dexterity, Acrobatics and Reflex.',
  ]);
});

test('a block with no name says so', () => {
  expect(readCharacters(FIFTH_2024.replace(/^.*\n.*\n/, '')).notices).toEqual([
    { kind: 'assumed', text: 'Unnamed creature: No name was found.' },
  ]);
});

describe('two columns of a page that were copied across', () => {
  const linesOf = (block) => block.replace('STR\nDEX\nCON\nINT\nWIS\nCHA', 'STR DEX CON INT WIS CHA').split('\n');

  test.each([FIFTH_2014, FIFTH_2024, THIRD, PF1, PF2])('are refused, and not read as one creature (%#)', (block) => {
    const right = linesOf(block.replace(/Cliff Troll/i, 'Cave Bear').replace('68', '66'));
    for (const gap of ['\n', '    ']) {
      const mixed = linesOf(block).map((line, index) => line + gap + right[index]);
      expect(() => readCharacters(mixed.join('\n'))).toThrow('Copy one column at a time');
    }
  });

  test('a row of another block is no name', () => {
    const block = FIFTH_2024.replace('Cliff Troll', 'Hit Points 66 (12d8 + 12)');
    expect(one(block).name).toBe('Unnamed creature');
  });
});

test.each([
  ["Goblin: AC 6, HD 1-1, hp 4, MV 60' (20'), #AT 1, D 1-6, ML 7", { Goblin: 4 }],
  ['Goblin\nAC 6 [13], HD 1-1 (3hp), Att 1 × club (1d6),\nTHAC0 19 [0], MV 60’ (20’)', { Goblin: 3 }],
  ['Orc (3): AL LE; AC 6; MV 9; HD 1; hp 5, 4, 2; THAC0 19', { Orc: 5, 'Orc 2': 4, 'Orc 3': 2 }],
  ['Rat: HD 1; hp 2; AC 7; MV 12\nWolf: HD 2; hp 9; AC 7; MV 18', { Rat: 2, Wolf: 9 }],
])('the old-school line %j gives names and hit points, and says so', (line, expected) => {
  const { fallers, notices } = readCharacters(line);
  expect(fallers).toEqual(Object.entries(expected).map(([name, hp]) => ({ name, hp, maxHp: hp, npc: true })));
  expect(notices.map(({ text }) => text)).toEqual(fallers.map(() => expect.stringContaining('old-school stat line')));
});

test('a line of 3.5 has its name first', () => {
  const line =
    'Meepo: Male kobold; CR 1/6; hp 2; Init +1; AC 15, touch 12; SV Fort +0, Ref +1; Str 6, Dex 13, Con 11, Int 10';
  expect(one(line)).toMatchObject({ name: 'Meepo', hp: 2, dex: 13, reflex: 1 });
});

test.each([
  [PF1, 'Gear club, boots of\nthe cat, 5 gp', ['Boots of the Cat'], []],
  [THIRD, 'Possessions: Boots of Landing', ['Boots of Landing'], []],
  [PF1, 'Gear boots of landing', ['Boots of Landing'], []],
  [FIFTH_2024, 'Gear Ring of Feather Falling', ['Ring of Feather Falling'], []],
  [PF2, 'Land on Your Feet When it falls, it takes half damage from the fall.', ['Land on Your Feet'], []],
  [FIFTH_2014, 'Rage. It is angry.\n1st level: feather fall, sleep', undefined, [/in use: Rage and Feather Fall\.$/]],
  [FIFTH_2014, 'It hoards a ring of feather falling. Rage fills it.', undefined, []],
  [FIFTH_2014, 'Gear Boots of the Cat', undefined, []],
  [FIFTH_2014, "Bouncy. It doesn't take falling damage.", undefined, [/rule for falls that is not counted/]],
  [FIFTH_2014, 'Fling. The target takes falling damage.', undefined, []],
  [PF2, 'Leaf Leshy\t0\nGourd Leshy\t1', undefined, []],
])('features are known by the table of the game (%#)', (block, more, features, notices) => {
  expect(one(`${block}\n${more}`).features).toEqual(features);
  expect(noticesOf(`${block}\n${more}`)).toEqual(notices.map((notice) => expect.stringMatching(notice)));
});

test("the next creature's name and subtype are no features of this one", () => {
  const blocks = [PF2, PF2.replace('CLIFF TROLL', 'LEAF LESHY'), PF1, PF1.replace('(giant)', '(giant, incorporeal)')];
  const { fallers } = readCharacters(blocks.join('\n'));
  expect(fallers.map(({ features }) => features)).toEqual([undefined, undefined, undefined, ['Incorporeal']]);
});

describe('fifth edition', () => {
  const withDefence = (line) => FIFTH_2014.replace('Condition Immunities frightened', line);

  test.each([
    ['Damage Resistances cold, bludgeoning', { resistant: true, resistantTo: ['cold', 'bludgeoning'] }],
    ['Damage Resistances bludgeon-\ning; spells', { resistant: true, resistantTo: ['bludgeoning'] }],
    ['Resistances Cold\nVulnerabilities Fire', { resistantTo: ['cold'], vulnerableTo: ['fire'] }],
    ['Damage Resistances piercing and fire damage', { resistantTo: ['piercing', 'fire'] }],
    ['Damage Vulnerabilities bludgeoning, fire', { vulnerable: true, vulnerableTo: ['bludgeoning', 'fire'] }],
    ['Immunities Bludgeoning, Poison; Poisoned, Prone', { immune: true, immuneTo: ['bludgeoning', 'poison'] }],
  ])('%j counts', (line, defences) => {
    expect(readCharacters(withDefence(line))).toEqual({ fallers: [{ ...TROLL, ...defences }], notices: [] });
  });

  test.each([';', ','])('a condition on weapons leaves the other types alone, after "%s"', (mark) => {
    const block = withDefence(
      `Damage Immunities fire${mark} bludgeoning, piercing, and slashing from nonmagical attacks`,
    );
    expect(one(block)).toEqual({ ...TROLL, immuneTo: ['fire'] });
  });

  test.each([
    ['Damage Immunities bludgeoning and slashing from\nnonmagical attacks', /immunity .* against attacks only/],
    ['Damage Resistances piercing from magic weapons', /resistance has a condition.*piercing/],
    ['Damage Resistances bludgeoning while in darkness', /has a condition.*"bludgeoning while in darkness"/],
  ])('%j does not count', (line, notice) => {
    expect(one(withDefence(line))).toEqual(TROLL);
    expect(noticesOf(withDefence(line))).toEqual([expect.stringMatching(notice)]);
  });

  test.each([
    'STR\n19\n(+4)\nDEX\n9\n(-1)\nCON\n16\n(+3)\nINT\n7\n(-2)\nWIS\n10\n(0)\nCHA\n6\n(-2)',
    '|STR|DEX|CON|INT|WIS|CHA|\n|:---:|---|---|---|---|---|\n|19 (+4)|9 (-1)|16 (+3)|7 (-2)|10 (+0)|6 (-2)|',
    'STR DEX CON\n19 (+4) 9 (-1) 16 (+3)\nINT WIS CHA\n7 (-2) 10 (+0) 6 (-2)',
    'STR DEX CON INT WIS CHA\n19 9 16 7 10 6\n+4 -1 +3 -2 +0 -2',
    'S tr 19 +4 +4 D ex 9 −1 −1 C on 16 +3 +5\nI nt 7 −2 −2 W is 10 +0 +2 C ha 6 −2 −2',
  ])('the abilities as %j', (table) => {
    expect(one(FIFTH_2014.replace(/STR.*6 \(−2\)/s, table))).toEqual(TROLL);
  });

  test('with a score missing, no score is given to the wrong ability', () => {
    const { dex: _dex, con: _con, acrobatics: _acrobatics, reflex: _reflex, ...known } = TROLL;
    expect(one(FIFTH_2014.replace('19 (+4) ', ''))).toEqual(known);
  });

  test.each(['40 + 10 for each level', '20 (air) or 30 (land)', '8d10 + 24', '5 times your level'])(
    'hit points of %j are left out',
    (words) => {
      expect(one(FIFTH_2014.replace('68 (8d10 + 24)', words))).not.toHaveProperty('hp');
    },
  );

  test('hit points may have a comma', () => {
    expect(one(FIFTH_2014.replace('68', '1,200')).hp).toBe(1200);
  });

  test('a listed skill with no readable bonus is not taken for an unlisted one', () => {
    expect(one(FIFTH_2014.replace('Athletics +8', 'Athletics PB'))).not.toHaveProperty('athletics');
  });

  test('a block that is cut short says so', () => {
    expect(noticesOf(FIFTH_2014.replace(/Saving.*/s, ''))).toEqual([expect.stringContaining('ends before its senses')]);
  });
});

describe('3.5 and Pathfinder 1', () => {
  test.each([THIRD, PF1])('a dash is no Constitution', (block) => {
    expect(one(block.replace('Con 16', 'Con —'))).toEqual({ ...TROLL, con: undefined });
    expect(noticesOf(block.replace('Con 16', 'Con —'))).toEqual(['Cliff Troll: It has no Constitution score.']);
  });

  test('an unlisted Climb is the modifier, and an unlisted Tumble is none', () => {
    const block = THIRD.replace(/Climb.*/, 'Jump +9');
    expect(one(block)).toEqual({ ...TROLL, athletics: 4, acrobatics: undefined });
    expect(noticesOf(THIRD.replace('Spot', 'Jump'))).toEqual([]);
    expect(noticesOf(block)).toEqual([expect.stringContaining('Jump +9 is left out')]);
  });

  test('Fly is as listed, or else the modifier', () => {
    const flier = PF1.replace('Speed 30 ft.', 'Speed fly 30 ft.');
    expect(one(flier).fly).toBe(-1);
    expect(one(flier.replace('Perception +2; R', 'Fly +7; R')).fly).toBe(7);
  });

  test.each([
    THIRD.replace(
      'spell-like abilities',
      'immunity to fire and poison, resistance to acid 5, cold 10, vulnerability to sonic',
    ),
    PF1.replace(
      '5/bludgeoning',
      '5/cold iron; Immune fire, energy drain, poison; Resist acid 5, cold 10; SR 9\nWeaknesses vulnerable to sonic',
    ),
  ])('defences against energy are read', (block) => {
    expect(one(block)).toEqual({ ...TROLL, immuneTo: ['fire', 'poison'], resistanceTo: { acid: 5, cold: 10 } });
    expect(noticesOf(block)).toEqual([expect.stringContaining('half as much again from sonic')]);
  });

  test('the morale in its tactics makes no second creature', () => {
    const block = PF1.replace('TACTICS', 'TACTICS\nBefore Combat It drinks a potion for AC 18.\nMorale It flees.');
    expect(readCharacters(block).fallers).toEqual([TROLL]);
  });

  test('an incorporeal creature has that feature', () => {
    const blocks = [PF1.replace('(giant)', '(giant, incorporeal)'), THIRD.replace('Giant', 'Undead (Incorporeal)')];
    for (const block of blocks)
      expect(readCharacters(block)).toEqual({ fallers: [{ ...TROLL, features: ['Incorporeal'] }], notices: [] });
  });

  test('a monk has its level', () => {
    expect(one(PF1.replace('N Large', 'Troll monk 6\nN Large')).monkLevel).toBe(6);
    expect(one(THIRD.replace('Large Giant', 'Troll, 4th-Level Stone Monk\nLarge Giant')).monkLevel).toBe(4);
  });

  test('a monk in the prose above is not this creature', () => {
    expect(one(`Its keeper is a 5th-level monk.\n${THIRD}`)).toEqual(TROLL);
  });

  const COLUMNS = `Gull
Young Gull\tOld Gull
Tiny Animal\tSmall Animal
Hit Dice:\t1d8 (4 hp)\t3d8+3 (16 hp)
Speed:\t10 ft.\t10 ft., fly 60 ft.
Saves:\tFort +2, Ref +4, Will +1\tFort +4, Ref +5, Will +2
Abilities:\tStr 2, Dex 15, Con 10, Int 2, Wis 12, Cha 6\tStr 6, Dex 14, Con 12, Int 2, Wis 12, Cha 6
Skills:\tSpot +5\tClimb +1, Tumble +6`;

  test('each column is a creature', () => {
    expect(readCharacters(COLUMNS)).toMatchObject({
      fallers: [
        { name: 'Gull', size: 'tiny', hp: 4, dex: 15, athletics: -4, reflex: 4 },
        { name: 'Old Gull', size: 'small', hp: 16, dex: 14, acrobatics: 6, athletics: 1, reflex: 5, canFly: true },
      ],
      notices: [{ text: 'Gull: This is the first column, "Young Gull".' }],
    });
  });

  test('a feature in a table of several columns is given to nobody, and is pointed out', () => {
    const { fallers, notices } = readCharacters(`${COLUMNS}\nPossessions: boots of landing`);
    expect(fallers.map(({ features }) => features)).toEqual([undefined, undefined]);
    expect(notices.at(-1).text).toMatch(/^Old Gull: .* Boots of Landing\.$/);
  });

  test('cells that have run together are given to nobody', () => {
    const { fallers } = readCharacters(COLUMNS.replace('Spot +5\t', 'Spot +5 '));
    expect(fallers.map(({ athletics }) => athletics)).toEqual([undefined, undefined]);
  });
});

describe('Pathfinder 2', () => {
  test.each([
    ['Resistances bludgeoning 5, fire 10', { resistance: 5, resistanceTo: { bludgeoning: 5, fire: 10 } }],
    ['Resistances physical 7 (except\nmagic bludgeoning)', { resistance: 7, resistanceTo: { physical: 7 } }],
    ['Resistances all damage 3, bludgeoning 6', { resistance: 6, resistanceTo: { all: 3, bludgeoning: 6 } }],
    ['Resistances 10 physical (except silver)', { resistance: 10, resistanceTo: { physical: 10 } }],
    ['Resistances 10 (except adamantine)', { resistance: 10, resistanceTo: { all: 10 } }],
    [
      'Resistances all 5 (except silver; double resistance vs. non-magical)',
      { resistance: 10, resistanceTo: { all: 10 } },
    ],
    [
      'Resistances physical 9 (except adamantine or bludgeoning)',
      { resistanceTo: { piercing: 9, slashing: 9, bleed: 9 } },
    ],
    ['Resistances all 15 (except non-magical)', {}],
    ['Resistances piercing 5\nRam It deals, bludgeoning 5 times', { resistanceTo: { piercing: 5 } }],
    ['regeneration 5 (see pg. 9); Resistances falling 2', { resistance: 2, resistanceTo: { bludgeoning: 2 } }],
    ['Hardness 14', { resistance: 14, resistanceTo: { all: 14 } }],
    ['Hardness 4', { resistance: 4, resistanceTo: { all: 4 } }],
    ['Hardness 4; Resistances physical 2', { resistance: 6, resistanceTo: { physical: 6, all: 4 } }],
    ['Weaknesses 5 cold iron,\nbludgeoning 3; Immunities disease', { weakness: 3, weaknessTo: { bludgeoning: 3 } }],
    ['Immunities bleed, bludgeoning', { immune: true, immuneTo: ['bleed', 'bludgeoning'] }],
    ['Immunities all poisons', {}],
  ])('%j', (words, defences) => {
    expect(one(PF2.replace('Weaknesses cold iron 5', words))).toEqual({ ...TROLL, dex: 8, ...defences });
  });

  test('a resistance to all damage leaves out the types that are excepted, under any of their names', () => {
    const { resistance, resistanceTo } = one(
      PF2.replace('Weaknesses cold iron 5', 'Resistances all 5 (except force, or negative)'),
    );
    expect({ resistance, ...resistanceTo }).toMatchObject({ resistance: 5, piercing: 5, fire: 5 });
    expect(['all', 'force', 'necrotic', 'void'].filter((type) => type in resistanceTo)).toEqual([]);
  });

  test('a skill is as listed, or else the modifier', () => {
    expect(one(PF2.replace('Athletics +8', 'Acrobatics +8'))).toMatchObject({ acrobatics: 8, athletics: 4 });
  });

  test('a skill in its prose is not its own', () => {
    expect(one(`${PF2}\nTeach It grants Acrobatics +9.`).acrobatics).toBe(-1);
  });

  test('a creature that only flies can fly', () => {
    expect(one(PF2.replace('Speed 30', 'Speed Fly 30')).canFly).toBe(true);
  });

  test('traits that have run together give the size', () => {
    expect(one(PF2.replace('N LARGE GIANT', 'NGTinyAngel')).size).toBe('tiny');
  });

  test.each([
    ['Cliff TrollCreature 4', 'Cliff Troll'],
    ['Cliff Troll\nCREATURE –1', 'Cliff Troll'],
    ['KING OF THE SEA-CLIFFS (YOUNG) CREATURE 4', 'King of the Sea-Cliffs (Young)'],
  ])('the name in %j', (line, name) => {
    expect(one(PF2.replace(/.*/, line)).name).toBe(name);
  });
});
