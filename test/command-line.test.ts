import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { odds, parseLine } from '../src/index.ts';
import { folderWith, plummet } from './support/command.ts';

const { party } = JSON.parse(readFileSync('test/cases/lines.json', 'utf8'));
const plain = (result) => JSON.parse(JSON.stringify(result));
const run = (words, options) => {
  const cwd = folderWith({
    'plummet.yaml': JSON.stringify(party),
    'scene.yaml': 'height: 90\nonto: hay\nfallers: [{ name: Pip, hp: 9, intent: jump }]',
    'yeti.txt': STAT_BLOCK,
    'goblin.json': '{ "name": "Goblin", "source": "MM", "hp": { "average": 7 } }',
  });
  return plummet(words, { cwd, ...options });
};

const STAT_BLOCK = `Hill Yeti
Large monstrosity, unaligned
Armor Class 12
Hit Points 44 (8d8 + 8)
Speed 40 ft.
STR DEX CON INT WIS CHA
18 (+4) 13 (+1) 12 (+1) 8 (-1) 12 (+1) 7 (-2)
`;

test.each([
  'Odo is shoved 40 ft onto cobbles, Brann grabs',
  'everyone falls 80 ft into the river',
  'Odo falls 60 ft, Old Mira casts feather fall',
  '5e 60ft monk 5 hp 22/31',
  '5e: Odo (3 hp) falls 12 m, DC 12 reflex for half',
  'Brann slips 100 ft, handhold at 40 ft',
])('"%s" means to the command what it means to the library, in one argument or several', (line) => {
  const expected = plain(odds(parseLine(line, party)));
  expect(JSON.parse(run(['odds', line, '--json']).stdout)).toEqual(expected);
  expect(JSON.parse(run(`odds ${line} --json`).stdout)).toEqual(expected);
});

test('a line with no command is a roll, which opens with what was understood', () => {
  expect(run(['Odo is shoved 40 ft onto cobbles']).stdout).toMatch(
    /^Odo is pushed and falls 40 ft onto stone\. \(half-distance\)\n/,
  );
  expect(run('40 ft').stdout).toMatch(/^From 40 ft\. \(half-distance\)/);
});

test.each([
  [['can Odo survive 80 ft?'], /^What if Odo falls 80 ft\?/],
  ['can Odo survive 80 ft', /^What if Odo falls 80 ft\?/],
  ['party falls 30 ft', /^Odo, .* fall 30 ft\./],
  ['party takes 1', /^Odo took 1 damage/],
  [['can', 'spell', 'should Odo jump 600 ft'], /^Odo: Yes\./m],
])('%j is told from the command that it opens with', (words, answer) => {
  expect(run(words).stdout).toMatch(answer);
});

test('a line that names nobody is for those whom --party, --who or a scene file give', () => {
  const names = (line) => JSON.parse(run(`${line} --json`).stdout).fallers.map(({ name }) => name);
  expect(names('20 ft onto stone')).toEqual(['']);
  expect(names('20 ft, raging --who Mira')).toEqual(['Old Mira']);
  expect(names('20 ft, Brann grabs --party plummet.yaml')).toEqual(['Odo', 'Sly', 'Old Mira']);
  expect(names('scene.yaml onto stone')).toEqual(['Pip']);
  expect(run('20 ft onto stone --who Odo,Sly').stdout).toContain('This goes for Odo and Sly.');
});

test.each([
  ['Oda falls 40 ft', /^Did you mean .*\n {2}1\. .* falls 40 ft\.\n/],
  ['Odo falls onto stone', /How far is the fall/],
  ['40 ft onto stone --onto mud', /--onto: This is also given in words/],
  ['40 ft, 5 hp --hp 6', /--hp: This is also given in words/],
  ['pf2 40 ft --rules pf1', /--rules: This is also given in words/],
  ['Odo falls 40 ft --who Sly', /--who: The line also says who falls/],
  ['tabel --to 30', /did you mean the command table\?/],
  ['40 ft goblin.json', /^[^\n]*goblin.json: .*give it after --party\.\n$/],
  ['40 ft yeti.txt', /yeti.txt: .*give it after --party/],
  ['40 ft --party yeti.txt --apply', /yeti.txt: A character file is only read/],
])('`%s` is refused', (line, message) => {
  expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

test('a character file is shown as it was read, and then falls or joins the party', () => {
  const read = /^From .*\n {2}read +Hill Yeti: 44 hp, Dex 13/;
  const { stdout } = run('20 ft --party yeti.txt --dice =7');
  expect(stdout).toMatch(read);
  expect(stdout).toContain('37 of 44 hp');
  const added = run('party add - --count 2 --json', { input: STAT_BLOCK });
  expect(added.stderr).toMatch(read);
  expect(JSON.parse(added.stdout).creatures.slice(-2)).toMatchObject([
    { name: 'Hill Yeti 1' },
    { name: 'Hill Yeti 2' },
  ]);
});
