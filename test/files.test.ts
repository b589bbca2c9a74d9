import { readdirSync, readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { jsonSchemas, openFile } from '../src/files/index.ts';
import { parseScene } from '../src/index.ts';
import { refusal } from './support/expect.ts';

const CLEAN = 'height: 15 ft\ntrees: true\nfallers:\n  - name: Zoë\n    hp: 14\n';
const read = (contents) => openFile(contents, 'fall.yaml').check(parseScene);
const utf16 = Buffer.from(`\ufeff${CLEAN}`, 'utf16le');

test.each([
  ['Windows line ends', CLEAN.replaceAll('\n', '\r\n')],
  ['old Mac line ends', CLEAN.replaceAll('\n', '\r')],
  ['a byte-order mark', Buffer.from(`\ufeff${CLEAN}`)],
  ['the replacement character', Buffer.from(`# \ufffd\n${CLEAN}`)],
  ['UTF-16', utf16],
  ['big-endian UTF-16', Buffer.from(utf16).swap16()],
  ['a decomposed accent', CLEAN.normalize('NFD')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  [
    'other letter case and empty values',
    `${CLEAN.replace('height', 'Height').replace('true', 'YES')}onto:\nslope: ~\n`,
  ],
  ['a decimal comma', CLEAN.replace('15 ft', '4,5 m')],
  ['document markers', `---\n${CLEAN}...\n`],
  ['a merge key', 'height: 15\ntrees: on\nfallers:\n  - <<: { hp: 14 }\n    name: Zoë\n'],
  ['a bare key', '{ height: 15 ft, trees, fallers: [{ name: Zoë, hp: 14, dex: }] }'],
  ['JSON with tabs', JSON.stringify(parse(CLEAN), undefined, '\t')],
])('a file with %s reads as a clean one', (_, contents) => {
  expect(read(contents)).toEqual(read(CLEAN));
});

const bomb = [...'bcdefghij'].map((key, index) => `${key}: &${key} [${Array(9).fill(`*${'abcdefghi'[index]}`)}]`);

test.each([
  ['a legacy encoding', Buffer.from(CLEAN, 'latin1'), /:4: .*UTF-8/],
  ['nothing', '# only a comment\n', /empty/],
  ['a tab as indent', 'height: 1\nfallers:\n\t- hp: 1\n', /:3: .*spaces/],
  ['a Markdown fence', `\`\`\`yaml\n${CLEAN}\`\`\`\n`, /:1: .*code fence/],
  ['a comment in JSON', '{\n  // the tower\n  "height": 9\n}', /:2: .*no comments/],
  ['a key twice', 'height: 1\nheight: 2\n', /:2: .*twice/],
  ['a key twice in two spellings', 'height: 1\nHeight: 2\n', /:2: /],
  ['a bare key that is no switch', 'height: 1\nfallers: [{ name, hp }]\n', /name: .*not text.*\n.*hp: .*number/],
  ['two documents', 'height: 1\n---\nheight: 2\n', /second document/],
  ['an ambiguous number', 'height: 1.500\n', /two readings/],
  ['deep nesting', '['.repeat(100_000), /nesting is past the limit/],
  ['an alias bomb', `a: &a [x]\n${bomb.join('\n')}`, /alias.*limit/],
  ['over 1 MB', `# ${'x'.repeat(2 ** 20)}`, /limit of 1 MB/],
])('a file with %s gets a message that names the cause', (_, contents, message) => {
  expect(refusal(() => read(contents)).message).toMatch(message);
});

test('faults come with line and key, all at once', () => {
  expect(refusal(() => read('height: 9\nonto: stoen\nfallers:\n  - hp: 3\n  - dexx: 4\n')).issues).toMatchObject([
    { file: 'fall.yaml', line: 2, path: 'onto' },
    { file: 'fall.yaml', line: 5, path: 'fallers[1].dexx' },
  ]);
});

describe.each([
  ['scene', readdirSync('examples/scenes').map((name) => `scenes/${name}`), { height: 9, intent: 'leap' }],
  [
    'house-rule',
    readdirSync('examples/house-rules').map((name) => `house-rules/${name}`),
    { format: 1, extends: 'pf9' },
  ],
  ['party', ['party.yaml'], { fallers: [{ hitPoints: 3 }] }],
])('the %s schema', (kind, examples, wrong) => {
  const schema = JSON.parse(readFileSync(`schemas/${kind}.json`, 'utf8'));

  test('is what `npm run schemas` writes', () => {
    expect(schema).toEqual(jsonSchemas()[kind]);
  });

  test('accepts the examples, and not a mistake', () => {
    const isValid = new Ajv({ strict: false }).compile(schema);
    expect(examples.filter((path) => !isValid(parse(readFileSync(`examples/${path}`, 'utf8'))))).toEqual([]);
    expect(isValid(wrong)).toBe(false);
  });
});
