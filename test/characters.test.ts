import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describeCharacter, isCharacterFile, readCharacters } from '../src/files/index.ts';
import { PlummetError, parseScene } from '../src/index.ts';
import { refusal } from './support/expect.ts';

const BLOCK = `Gull
Tiny beast, unaligned
Armor Class 12
Hit Points 3 (1d4 + 1)
Speed 10 ft., fly 50 ft.
STR DEX CON INT WIS CHA
2 (–4) 15 (+2) 12 (+1) 2 (–4) 12 (+1) 6 (–2)
Skills Acrobatics +4
Senses passive Perception 11`;

test('what was read is worded in one sentence', () => {
  expect(readCharacters(BLOCK).fallers.map(describeCharacter)).toEqual([
    'Gull: 3 hp, Dex 15, Con 12, Acrobatics +4, Athletics -4, Reflex +2, Fortitude +1; Tiny, can fly, a monster.',
  ]);
  expect(describeCharacter({ name: 'Odo', hp: 0, maxHp: 9, tempHp: 2, catFall: 'expert', resistance: 3 })).toBe(
    'Odo: 0 of 9 hp, 2 temporary hp; resistance 3, Cat Fall (expert).',
  );
  expect(describeCharacter({ name: 'Odo', hp: 1, features: ['Jade Cat'], resistanceTo: { fire: 5, cold: 5 } })).toBe(
    'Odo: 1 hp; Jade Cat; resistance 5 to fire and cold.',
  );
  expect(
    describeCharacter({
      name: 'Odo',
      hp: 0,
      failedDeathSaves: 1,
      fly: 2,
      monkLevel: 4,
      weakness: 5,
      helpless: true,
      dead: true,
    }),
  ).toBe('Odo: 0 hp, 1 of 3 death saves failed, Fly +2; monk level 4, weakness 5, helpless, dead.');
  expect(describeCharacter({ name: 'Odo', dex: 0 })).toBe('Odo: no hit points given, Dex 0.');
});

test.each([
  ['{"success":true,"data":{"name":"A","baseHitPoints":9,"stats":[]}}', 'a D&D Beyond character'],
  ['{"schema_version":2,"attribs":[]}', 'a Roll20 character'],
  ['{"monster":[{"name":"A"}]}', '5etools'],
  ['{"name":"A","size":["S"],"ac":[15],"hp":{"average":7,"formula":"2d6"},"dex":14}', 'a monster from 5etools'],
  ['{"name":"A","hit_points":9}', 'Open5e'],
  ['{"type":"character","system":{},"_stats":{"systemId":"pf2e"}}', 'a Foundry export for pf2e'],
  ['{"type":"npc","system":{"abilities":{"dex":{"mod":2}}}}', 'a Foundry actor for another game'],
  ['{"type":"weapon","system":{}}', 'of the type "weapon"'],
  ['{"success":false}', 'an export that failed'],
  ['%PDF-1.7\n', 'a PDF'],
  [Buffer.from('PK\u0003\u0004'), 'a document or an archive'],
  [Buffer.from([0x89, 0x50, 0x4e, 0x47]), 'a picture'],
  ['<?xml version="1.0"?><root/>', 'an XML file'],
])('%j is a character file that gets one sentence', (contents, kind) => {
  expect(isCharacterFile(contents)).toBe(true);
  expect(() => readCharacters(contents, 'hero')).toThrow(new RegExp(`^hero: This is [^\\n]*${kind}[^.\\n]*\\.$`));
});

test.each([
  ['nothing', ' \n', 'the text is empty'],
  ['no text', 5, 'Give the text or the bytes'],
  ['prose', 'Once there was an ogre.', 'No stat block was found'],
  ['a party', '- { name: Odo, hp: 20, dex: 12 }', 'No stat block was found'],
  ['half an export', '{"success":true,"build":{"na', 'damaged or cut short'],
  ['a minus sign in an old encoding', Buffer.from(BLOCK.replaceAll('–', '\x96'), 'latin1'), 'not UTF-8'],
  ['a minus sign that was lost', BLOCK.replace('+4', '\ufffd4'), 'lost in "Skills Acrobatics \ufffd4"'],
  ['a text past its limit', BLOCK.padEnd(2 ** 20 + 1), 'limit of 1 MB'],
  ['a file past its limit', '{}'.padEnd(20 * 2 ** 20 + 1), 'limit of 20 MB'],
])('%s is refused', (_, contents, message) => {
  expect(refusal(() => readCharacters(contents)).issues).toEqual([expect.objectContaining({ path: '' })]);
  expect(() => readCharacters(contents)).toThrow(message);
});

test('no file of Plummet is taken for a character file', () => {
  const examples = readdirSync('examples', { recursive: true }).filter((path) => path.endsWith('.yaml'));
  const others = [
    '{"fallers":[{"name":"AC hp","system":1}]}',
    '[{"name":"Odo","hp":3}]',
    '{"scripts":{"build": "make"}}',
    '- name: Odo # Str 10, Dex 12, Wis 9\n  hp: 3',
    'Fallers:\n  - { Name: Odo, AC: 15, HP: 20 }',
  ];
  expect(examples.length).toBeGreaterThan(5);
  expect([...examples.map((path) => readFileSync(`examples/${path}`)), ...others].filter(isCharacterFile)).toEqual([]);
  expect(isCharacterFile(BLOCK)).toBe(true);
});

test('a symbol that was lost in copying is no fault, in text or in bytes', () => {
  const pasted = `${BLOCK}\nPeck \ufffd It pecks.`;
  for (const contents of [pasted, Buffer.from(pasted)]) expect(readCharacters(contents)).toEqual(readCharacters(BLOCK));
});

test('a name stays one printable line', () => {
  const [{ name }] = readCharacters(BLOCK.replace('Gull', 'Gu\u001b[31mll\u202eing')).fallers;
  expect(name).toBe('Gull ing');
});

test('a damaged block is refused, or gives fallers that a scene takes', () => {
  const damage = fc.tuple(fc.nat(BLOCK.length), fc.nat(12), fc.oneof(fc.string(), fc.integer().map(String)));
  let read = 0;
  fc.assert(
    fc.property(fc.array(damage, { maxLength: 4 }), (edits) => {
      const text = edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), BLOCK);
      let fallers = [];
      try {
        fallers = readCharacters(text).fallers;
      } catch (error) {
        return error instanceof PlummetError;
      }
      read++;
      return parseScene({ height: 10, fallers }) !== undefined;
    }),
    { seed: 1, numRuns: 300 },
  );
  expect(read).toBeGreaterThan(250);
});
