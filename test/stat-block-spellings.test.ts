// One creature in the many ways in which books, sites and PDFs print it.
import { describe, expect, test } from 'vitest';
import { isCharacterFile, readCharacters } from '../src/files/index.ts';
import { refusal } from './support/expect.ts';

const SCORES = 'STR DEX CON INT WIS CHA\n19 (+4) 12 (+1) 16 (+3) 7 (-2) 10 (+0) 6 (-2)';
const FIFTH = `Cliff Troll
Large giant, neutral
Armor Class 14
Hit Points 68 (8d10 + 24)
Speed 30 ft.
${SCORES}
Saving Throws Con +15
Skills Athletics +18
Senses darkvision 60 ft.`;

const PF1 = `Cliff Troll CR 5
N Large humanoid (giant)
Init +1; Senses darkvision 60 ft.
AC 14, touch 10, flat-footed 13
hp 68 (9d8+27)
Fort +15, Ref +1, Will +2
Speed 30 ft.
Str 19, Dex 12, Con 16, Int 7, Wis 10, Cha 6
Skills Climb +18
Languages Giant`;

const PF2 = `Cliff Troll Creature 4
N Large Giant
Perception +10; darkvision
Skills Athletics +18
Str +4, Dex +1, Con +3, Int -2, Wis +0, Cha -2
AC 19; Fort +15, Ref +1, Will +2
HP 68
Speed 30 feet`;

const THIRD = `Cliff Troll
Large Giant
Hit Dice: 9d8+27 (68 hp)
Speed: 30 ft.
Special Qualities: Scent
Saves: Fort +15, Ref +1, Will +2
Abilities: Str 19, Dex 12, Con 16, Int 7, Wis 10, Cha 6
Skills: Climb +18, Tumble +1
Feats: Toughness`;

// biome-ignore format: one creature
const TROLL = {
  name: 'Cliff Troll', size: 'large', npc: true, hp: 68, maxHp: 68, dex: 12, con: 16,
  acrobatics: 1, athletics: 18, reflex: 1, fortitude: 15,
};

/** Each row replaces some words of the block, and gives what then differs and the words of any notices. */
function variants(block, rows) {
  test.each(rows)('with %j as %j', (words, others, changes = {}, ...notes) => {
    expect(block).toContain(words);
    const { fallers, notices } = readCharacters(block.replace(words, others));
    expect(fallers).toEqual([{ ...TROLL, ...changes }]);
    expect(notices.map(({ text }) => text)).toEqual(notes.map((note) => expect.stringContaining(note)));
  });
}

const NO_HP = [{ hp: undefined, maxHp: undefined }, 'could not be read: maximum hit points.'];
const FLIES = { canFly: true };
const RESISTS = { resistant: true, resistantTo: ['bludgeoning'] };

describe('fifth edition', () =>
  variants(FIFTH, [
    ['Cliff Troll', 'Cliff Troll (CR 5)'],
    ['Cliff Troll', 'Cliff Troll - Challenge 5'],
    ['Cliff Troll', 'Cliff Troll, Challenge Rating: 5'],
    ['Cliff Troll', 'Cliff Troll CR5'],
    ['Cliff Troll', 'Cliff Troll - Elder', { name: 'Cliff Troll - Elder' }],
    ['Cliff Troll', 'Trolls\n<h2 class="name">Cliff Troll</h2>\nLegacy'],
    ['Cliff Troll\nLarge giant, neutral\n', 'Cliff Troll\rLegacy\rLarge giant, neutral\r'],
    ['Hit Points', 'HIT POINTS'],
    ['Athletics +18', 'Athletics +18, with gear Acrobatics +3', { acrobatics: 3 }],
    ['Cliff Troll', 'Art: by a painter.\nCliff Troll'],
    ['Cliff Troll', 'Monsters\nGiants\nTrolls\nCliff Troll\nCliff Troll Elder'],
    ['Cliff Troll', 'Name: Cliff Troll'],
    ['Cliff Troll', 'Name:Cliff Troll,'],
    ['Cliff Troll', 'Cliff Troll\tlegacy'],
    ['Cliff Troll', 'Cliff Troll\nCliff Troll, 1st-Level Warrior'],
    ['Cliff Troll', 'It lives on cliffs.\nSee also:\n1,800 XP\nNE\nCliff Troll'],
    ['Cliff Troll', 'Monsters\nGiants\nTrolls\n## Cliff Troll\nLegacy'],
    ['Cliff Troll', '<h2 class="name">Cliff Troll</h2>'],
    ['Cliff Troll', '![A troll](troll.png)\n> ## [Cliff Troll](trolls.html)'],
    ['Cliff Troll', '{{monster,frame\n**Cliff&nbsp;Tr\u00ad&#111;ll**'],
    ['Cliff Troll', 'TROLL OF THE CLIFF AND CRAG', { name: 'Troll of the Cliff and Crag' }],
    ['Cliff Troll', "THE HAG'S TROLL", { name: "The Hag's Troll" }],
    ['Cliff Troll', 'Troll &amp; Hag&rsquo;s pet', { name: 'Troll & Hag’s pet' }],
    ['Troll\nLarge', 'Troll Large'],
    ['Large giant', 'Medium or Small humanoid', { size: undefined }],
    ['Large giant', 'Huge or Gargantuan giant', { size: 'huge' }],
    ['Armor Class 14', 'Armour Class: 14'],
    ['Armor Class 14\nHit Points', '- **AC** 14\r- **HP**'],
    ['Hit Points 68', 'Hit Points : 68'],
    ['Hit Points 68', '<p><b>Hit Points</b>68'],
    ['68 (8d10 + 24)', '1,068', { hp: 1068, maxHp: 1068 }],
    ['68 (8d10 + 24)', '8d10', ...NO_HP],
    ['68 (8d10 + 24)', '40 + 10 for each level', ...NO_HP],
    ['68 (8d10 + 24)', '40 (air only) or 50', ...NO_HP],
    ['68 (8d10 + 24)', '10 per level', ...NO_HP],
    ['30 ft.', '30 ft., flying speed: 10 ft.', FLIES],
    ['30 ft.', '30 ft., fly60 ft.', FLIES],
    ['30 ft.', '30 ft., fly 0 ft.'],
    ['60 ft.', '60 ft.\nActions\nIt can fly 30 ft.'],
    [
      SCORES,
      'Strength Dexterity Constitution Intelligence Wisdom Charisma\n19 12 16 7 10 6\n(+4) (+1) (+3) (-2) (0) (-2)',
    ],
    [SCORES, 'S TR D EX C ON I NT W IS C HA\n19 ( + 4 ) 12 ( 1 ) 16 (3) 7 (- 2) 10 (0) 6 (-2)'],
    [SCORES, 'Str 19 +4 +4 Dex 12 +1 + 11 Con 16 +3 +15 Int 7 -2 -2 Wis 10 +0 +0 Cha 6 -2 -2', { reflex: 11 }],
    [SCORES, 'Str 19 +4 +4 Dex 12 +1 (&minus;2) Con 16 +3 +15 Int 7 -2 -2 Wis 10 +0 +0 Cha 6 -2 -2', { reflex: -2 }],
    [SCORES, '|STR|DEX|CON|INT|WIS|CHA|\n|:---:|:---:|\n|19 (+4)|12 (+1)|16 (+3)|7 (-2)|10 (+0)|6 (-2)|'],
    ['Saving Throws Con +15', 'Saves: Constitution: + 15, Dexterity 0', { reflex: 0 }],
    ['Saving Throws', 'Saving\nThrows'],
    ['Athletics +18', 'Ath-\nletics +18, Stealth +2 (Acrobatics +9 on rock)'],
    ['Skills Athletics +18', 'Gear Club', { athletics: 4 }],
    ['Athletics +18', 'Athletics', { athletics: undefined }, 'could not be read: Athletics.'],
    ['Senses', 'Damage Resistance Bludgeoning damage.\nSenses', RESISTS],
    ['Senses', 'Resistances cold or\nfire\nSenses', { resistantTo: ['cold', 'fire'] }],
    [
      'Senses',
      'Damage Vulnerability fire\nDamage Immunity cold\nSenses',
      { vulnerableTo: ['fire'], immuneTo: ['cold'] },
    ],
    [
      'Senses',
      'Vulnerabilities fire\nImmunities cold; Charmed\nSenses',
      { vulnerableTo: ['fire'], immuneTo: ['cold'] },
    ],
    ['Senses', 'Condition Immunities prone\nDamage Immunities cold\nSenses', { immuneTo: ['cold'] }],
    [
      'Senses',
      'Resistances cold; fire\nwhile  wet\nSenses',
      { resistantTo: ['cold'] },
      'not counted: "fire while wet".',
    ],
    [
      'Senses',
      'Immunities fire, bludgeoning and slashing from weapons\nSenses',
      { immuneTo: ['fire'] },
      'immunity to bludgeoning is against attacks only',
    ],
    ['60 ft.', '60 ft.\n# Actions\nResistance fire'],
    ['60 ft.', '60 ft.\nTraits\nResistance fire'],
    ['Senses', 'SENSES'],
    ['\nSenses darkvision 60 ft.', '', {}, 'ends before its senses'],
    ['60 ft.', '60 ft.\nSure. It takes no falling damage.', {}, '"…no falling damage…"'],
    ['60 ft.', "60 ft.\nSure. It doesn't take damage\nfrom a fall.", {}, `"…n't take damage from a fall…"`],
    ['60 ft.', '60 ft.\nSure. It ignores damage that comes from the fall.', {}, 'a rule for falls'],
    ['60 ft.', '60 ft.\nSure. It is immune to fall damage.', {}, '"…immune to fall damage…"'],
    ['60 ft.', '60 ft.\nHurl. It has no reach. The target takes falling damage.'],
    ['60 ft.', '60 ft.\nSpells. 1st feather fall', {}, 'in use: Feather Fall.'],
    ['60 ft.', '60 ft.\nPlumes. Feather falls are rare, and a feather fall is soft.'],
  ]));

describe('pf1', () =>
  variants(PF1, [
    ['Troll CR 5', 'Troll\nCR 5\nXP 1,600'],
    ['Troll CR 5', 'Troll'],
    ['Cliff', 'A heap of stone\nCliff'],
    ['Init +1', 'INIT:+ 1'],
    ['Fort +15, Ref', 'Fortitude +15, Reflex'],
    ['Speed 30 ft.', 'Spd 30 ft., fly 20 ft.', { ...FLIES, fly: 1 }],
    ['30 ft.', '30 ft.\nSpecial Attacks fly 20 ft.'],
    ['Str 19, Dex 12, Con 16', 'Str: 19 (23 in a rage); Dex:12 (14), Con 16*'],
    ['Con 16', 'Con Ø', { con: undefined }, 'no Constitution score'],
    ['Climb +18', 'Acrobatics +9; Racial Modifier Climb +4', { acrobatics: 9, athletics: 4 }],
    ['N Large', 'Troll monk (zen archer) 12\nN Large', { monkLevel: 12 }],
    [
      'Will +2',
      'Will +2\nImmune cold, fear; Resist fire 10, acid 5',
      { immuneTo: ['cold'], resistanceTo: { fire: 10, acid: 5 } },
    ],
    [
      'Will +2',
      'Will +2\nImmunities: cold Resistance fire 10 SR 15',
      { immuneTo: ['cold'], resistanceTo: { fire: 10 } },
    ],
    ['Will +2', 'Will +2\nWeaknesses vulnerable to fire', {}, 'half as much again from fire'],
    ['Giant', 'Giant\nIts young are immune to cold'],
    [
      'Str 19, Dex 12, Con 16, Int 7, Wis 10, Cha 6\n',
      '',
      { dex: undefined, con: undefined, acrobatics: undefined },
      'read: Dexterity, Constitution and Acrobatics.',
    ],
    ['Speed', 'Base Atk +6; Grp +14\nSpeed', { acrobatics: undefined }],
  ]));

describe('3.5', () =>
  variants(THIRD, [
    ['Large Giant', 'Size/Type: Large Giant'],
    ['Large Giant', 'Medium-Size Giant', { size: undefined }],
    ['Large Giant', 'Large Giant, 12th-level troll monk', { monkLevel: 12 }],
    ['Dice: 9d8+27 (68 hp)', 'Dice 9d8+27 (1,068hp)', { hp: 1068, maxHp: 1068 }],
    [' (68 hp)', '', ...NO_HP],
    ['30 ft.', '30 ft., fly 20 ft.', FLIES],
    [
      'Scent',
      'Immunity to cold and fire, resistance to acid 5',
      { immuneTo: ['cold', 'fire'], resistanceTo: { acid: 5 } },
    ],
    ['Scent', 'Scent, Spell-Like Abilities, vulnerability to fire', {}, 'half as much again from fire'],
    ['Tumble +1', 'Jump +6', { acrobatics: undefined }, 'Jump +6 is left out'],
    ['Tumble +1', 'Tumble +1, Jump +6'],
    ['Scent', 'Vulnerability to sunlight, resistance to charm 4'],
    ['Skills: Climb +18, Tumble +1\n', '', { acrobatics: undefined, athletics: 4 }],
    [
      '\nSkills: Climb +18, Tumble +1\nFeats: Toughness',
      '',
      { acrobatics: undefined, athletics: undefined },
      'read: Acrobatics and Athletics.',
    ],
  ]));

describe('pf2', () => {
  const defences = (words, changes) => ['HP 68', `HP 68${words}`, changes];
  variants(PF2, [
    ['Troll Creature 4', 'Troll\nCREATURE -1'],
    ['Creature 4', 'Creature12'],
    ['Perception +10', 'Perception:+ 10'],
    ['Large Giant\nPerception +10; darkvision', 'Giant\nPerception +10; sees Tiny things', { size: undefined }],
    ['Str +4', 'Str:+ 4'],
    ['Athletics +18\nStr +4', 'Stealth +2\nStr 0', { athletics: 0 }],
    ['Con +3', 'Con -5', { con: 1 }],
    ['Dex +1', 'Dex +3', { dex: 16, acrobatics: 3 }],
    ['Athletics +18\nStr +4', 'Stealth +2\nStr +10', { athletics: 10 }],
    ['Cha -2', 'Cha -2\nTumbler Acrobatics +9'],
    ['AC 19; Fort +15, Ref', 'Items shield, HP 20\nAC 19; Fortitude:+15, Reflex'],
    ['HP 68', 'Hit Points 68'],
    ['Speed 30 feet', 'Speeds: Fly 30 feet', FLIES],
    ['Speed 30 feet', 'Speed swim 30 feet, fly 30 feet', FLIES],
    ['Speed 30 feet', 'Speed 30 feet\nMelee claw, and can fly 10 feet'],
    ['Speed 30 feet', 'Buffet It gains a Speed fly 10 feet.\nSpeed 30 feet'],
    defences('; Weakness: fire 15', { weaknessTo: { fire: 15 } }),
    defences('; Weaknesses 15 fire, cold damage 5', { weaknessTo: { fire: 15, cold: 5 } }),
    defences('; Resistance 12', { resistance: 12, resistanceTo: { all: 12 } }),
    defences('; Resistances falling 3,\nFire 5\nFrost, cold 9', {
      resistance: 3,
      resistanceTo: { bludgeoning: 3, fire: 5 },
    }),
    defences(' (see pg. 12); Resistances fire 5; cold 9', { resistanceTo: { fire: 5 } }),
    defences('\nWard It helps. Resistances fire 5', {}),
    defences('; Immunities fire Weaknesses cold 5', { immuneTo: ['fire'], weaknessTo: { cold: 5 } }),
    defences(', Hardness:12; Resistances fire 5', { resistance: 12, resistanceTo: { fire: 17, all: 12 } }),
    defences('\nShell It hides. Then, Hardness 12', {}),
    defences('; Resistances physical 5 (except nonmagical)', {}),
    defences('; Resistances physical 5 (except bludgeoning, slashing)', { resistanceTo: { piercing: 5, bleed: 5 } }),
    defences('; Resistances physical 5 (double vs. nonmagical)', { resistance: 10, resistanceTo: { physical: 10 } }),
  ]);
});

test.each([
  ["Orcs (4): AC 6, HD 1, hp 12, 4,3, MV 90'", [12, 4, 3]],
  ['Orcs: AC:-1, HD 1, hp: 12, 2 attacks, THAC0 19', [12]],
  ['Orcs: HD 1 (12hp), AC 6, Morale 8', [12]],
])('the old-school line %j gives these hit points: %j', (line, points) => {
  const { fallers } = readCharacters(line);
  expect([fallers[0].name, fallers.map(({ hp }) => hp)]).toEqual(['Orcs', points]);
});

test.each([
  ['pf2', 'Str +10, Dex +2, Con +3, Int -2, Wis +0\nHP 68 Cha +0', { dex: 14 }],
  ['pf1', 'hp 68\nFort +15, Ref +1\nStr 19, Dex 12, Con 16, Int 7, Wis 10', { dex: 12, fortitude: 15 }],
  ['fifth edition', `Hit Points 68\nAC 14`, { hp: 68 }],
])('a block of %s that has lost its opening gives what is left', (_, text, left) => {
  expect(readCharacters(text).fallers).toMatchObject([left]);
});

test.each([
  ['Speed 30 ft.', FIFTH],
  ['Senses darkvision 60 ft.', FIFTH],
  ['Fort +15, Ref +1, Will +2', PF1],
])('a paste in which "%s" has slipped into the next block is refused', (row, block) => {
  const paste = `${block.replace(row, '')}\n${block}\n${row}`;
  expect(refusal(() => readCharacters(paste))).toMatchObject({
    message: expect.stringContaining('mixed'),
    issues: [{ keys: [] }],
  });
});

test.each([
  ['a cell on each line', (cells) => cells.join('\n')],
  [
    'HTML',
    (cells) =>
      `<tr class="row">\n${cells.map((cell) => `<td>\n${cell.replace(', ', ',<br>')}</td>`).join('\n')}\n</tr>`,
  ],
])('a 3.5 table of two creatures is read from %s', (_, row) => {
  const rows = [
    ['Hit Dice:', '1d8 (4 hp)', '9d8+27 (68 hp)'],
    ['Saves:', 'Fort +2, Ref +0', 'Fort +9, Ref +4'],
    ['Abilities:', 'Str 11, Dex 10, Con 11, Int 7, Wis 9', 'Str 19, Dex 12, Con 16, Int 7, Wis 9'],
    ['Feats:', 'Run', 'Toughness'],
  ];
  expect(readCharacters(`Troll\n${rows.map(row).join('\n')}`).fallers).toMatchObject([
    { hp: 4, dex: 10, reflex: 0 },
    { hp: 68, dex: 12, reflex: 4 },
  ]);
});

test('blocks of four games are read in their order, and namesakes are numbered', () => {
  const { fallers } = readCharacters([FIFTH, PF2, THIRD, PF1].join('\n\n'));
  expect(fallers).toEqual(['', ' 2', ' 3', ' 4'].map((number) => ({ ...TROLL, name: `Cliff Troll${number}` })));
});

test.each([
  ['%PDF-1.7', 'a PDF'],
  ['PK\u0003\u0004', 'an archive'],
  ['{\\rtf1', 'a document'],
  ['xPNG', 'a picture'],
  ['123456JFIF', 'a picture'],
  [' \n<?xml version="1.0"?>', 'an XML file'],
  ['{ "data": { "baseHitPoints": 1 } }', 'D&D Beyond'],
  ['{ "character": { "baseHitPoints": 1 } }', 'D&D Beyond'],
  ['{ "baseHitPoints": 1 }', 'D&D Beyond'],
  ['{ "attribs" : [] }', 'Roll20'],
  ['{ "character": { "attribs": [] } }', 'Roll20'],
  ['{ "monster": [{}] }', 'a list of monsters'],
  ['{ "creature": [{}] }', 'a list of monsters'],
  ['\ufeff{ "hp": { "average": 1 } }', 'a monster from 5etools'],
  ['{"hp":{"special":1}}', 'a monster from 5etools'],
  [' [ { "abilityMods": {} }]', 'a monster from 5etools'],
  ['{ "hit_points": 1 }', 'Open5e'],
  ['{ "results": [{ "hit_points": 1 }] }', 'Open5e'],
])('%j is known for a character file, and refused as %s', (text, kind) => {
  expect(isCharacterFile(text)).toBe(true);
  expect(refusal(() => readCharacters(text))).toMatchObject({
    message: expect.stringContaining(kind),
    issues: [{ keys: [] }],
  });
});

test.each([
  'name: About %PDF- and PK\u0003\u0004 and a GIF8 in <?xml',
  'description: Str Dex Wis\n  "fallers" : []',
  '{name: Str Dex Wis, fallers: []}',
  '# Str Dex Wis\nheight: 10 # AC 5, hp 3',
  '{ "name": "x", "system": "metric" }',
  'name: Str and Dex',
  'name: FACE\nhp: 3',
])('%j is no character file', (text) => {
  expect(isCharacterFile(text)).toBe(false);
});
