import { once } from 'node:events';
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { folderWith, plummet, startPlummet } from './support/command.ts';

const PARTY = `# Tuesdays
rules: srd-5.1
fallers:
  - { name: Odo,   hp: 30, dex: 8 }   # Sam
  - name: Old Mira
    hp: 14 # frail
  - { name: Goblin, hp: 9, count: 2 }
`;

/** A folder whose plummet.yaml is the party. */
function table(files = {}) {
  const cwd = folderWith({ 'plummet.yaml': PARTY, ...files });
  const run = (words, options) => plummet(words, { cwd, ...options });
  const json = (words) => JSON.parse(run(`${words} --json`).stdout);
  return {
    run,
    json,
    path: join(cwd, 'plummet.yaml'),
    cwd,
    text: () => readFileSync(join(cwd, 'plummet.yaml'), 'utf8'),
    points: () =>
      json('party')
        .creatures.map(({ health }) => `${health.hp}/${health.maxHp}`)
        .join(' '),
  };
}

test('an evening of falls, healing and corrections ends with the file as it began', () => {
  const { run, points, text } = table();
  expect(run('roll 40ft --who Odo --dice =12 --apply').stdout).toContain('Hurt, 18 of 30 hp left.');
  run('20ft --who Odo,Goblin --dice =4,=2,=5 --apply');
  expect(points()).toBe('14/30 14/14 7/9 4/9');
  expect(text()).toContain(
    '  - { name: Odo,   hp: 14, dex: 8, maxHp: 30 }   # Sam\n  - name: Old Mira\n    hp: 14 # frail\n',
  );
  run('party heal Odo 8');
  run('party set Old Mira --hp 3');
  run('party heal Goblin 2 1');
  expect(points()).toBe('22/30 3/14 7/9 5/9');
  expect(run('party').stdout).toMatch(/Odo +22 of 30 hp.*fall +A fall of 40 ft/s);
  run('party heal');
  expect(points()).toBe('30/30 14/14 9/9 9/9');
  run('party undo');
  expect(points()).toBe('22/30 3/14 7/9 5/9');
  for (let count = 0; count < 5; count++) run('party undo');
  expect(text()).toBe(PARTY);
  expect(run('party undo')).toMatchObject({ status: 2, stderr: 'plummet: There is nothing to undo.\n' });
});

describe('who falls', () => {
  test.each([
    ['roll 10', 'srd-5.1', ['']],
    ['roll 10 --who odo', 'srd-5.1', ['Odo']],
    ['roll 10 --name odo', 'srd-5.1', ['Odo']],
    ['roll 10 --party plummet.yaml --rules pf2', 'pf2', ['Odo', 'Old Mira', 'Goblin 1', 'Goblin 2']],
    ['roll 10 --no-party', 'dice-pool', ['']],
    ['roll scene.yaml', 'pf1', ['Odo', 'Guard']],
    ['roll scene.yaml --who Guard,OldMira', 'pf1', ['Guard', 'Old Mira']],
  ])('`%s` is under %s, for %j', (line, rules, names) => {
    const { json } = table({ 'scene.yaml': 'height: 10\nrules: pf1\nfallers: [{ name: Odo }, { name: Guard }]' });
    const result = json(line);
    expect([result.rules, result.fallers.map(({ name }) => name)]).toEqual([rules, names]);
  });

  test("a scene file does not override a member's hit points", () => {
    const { json } = table({ 'scene.yaml': 'height: 10\nfallers: [{ name: Odo, hp: 99, resistant }]' });
    expect(json('roll scene.yaml --dice 6').fallers).toMatchObject([{ lethal: 3, hpLeft: 27 }]);
  });

  test.each([
    ['3', 'down', '0/14'],
    ['3/5', 'dead', '0/5'],
    ['40', 'hurt', '32/40'],
  ])('with --hp %s, 8 damage leaves a member of 14 hp %s', (hp, condition, left) => {
    const { json, points } = table();
    expect(json(`roll 20 --who OldMira --hp ${hp} --dice =8 --apply`).fallers[0].condition).toBe(condition);
    expect(points().split(' ')[1]).toBe(left);
  });
});

test.each([
  ['roll 10 --apply', /--apply: Nobody in this fall is in the party/],
  ['roll 10 --who Odo --apply --no-party', /--apply: There is no party/],
  ['roll 10 --who Odo --apply --dice 7', /--dice: 7 is not a face/],
  ['roll 10 --who Odo --ally OldMyra', /--ally: .*Did you mean "Old Mira"/],
  ['roll 10 --who Odo --spell featherFall,by=OldMyra', /--spell: .*Did you mean "Old Mira"/],
  ['roll 10 --who Odo --check athletics,10,stop,by=Goblin', /--check by: .*"Goblin 1"/],
  ['roll 10 --who Odo --lands-on Goblin', /--lands-on: .*"Goblin 1"/],
  [['roll', '10', '--who', 'Odo', '--hp', '', '--apply'], /--hp: Give a number/],
  ['roll 10 --who Odo --hp 3 --who Mira --hp 5 --apply', /--hp: This is given twice/],
  ['roll 10 --extra 1d6 --extra 1d4', /--extra: This is given twice/],
  ['roll 40 --rules dice-pool --name Rat --count 2 --option Rat2=2', /--option: Creatures that share a count/],
  ['party remove Goblin 2', /Goblin 2 is one of several/],
  ['party set Odo --hp +3', /--hp: This sets the hit points/],
  ['undo', /nothing to undo/],
  ['damage Odo', /Say who and how much/],
  ['damage Goblin 2', /could be "Goblin 2" with no amount/],
  ['party set Mira --name odo', /--name: "Odo" is in the party already/],
  ['party heal Oddo', /^plummet: "Oddo" is not in the party. Did you mean "Odo"/],
  ['party heal Odo 0', /outside the limits/],
  ['party heal Goblin 2', /could be "Goblin 2" healed fully, or each Goblin by 2/],
  ['party hael', /Did you mean "heal"/],
  ['party set Odo --hp lots', /--hp: /],
  ['party add Pip --dex +3', /--dex: .*bonus/],
  ['party add missing.txt', /missing.txt: There is no such file/],
  ['party undo --party missing.yaml', /missing.yaml: .*no such file/],
])('`%s` is refused, and changes nothing', (line, message) => {
  const { run, text, cwd } = table();
  expect(run(line)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
  expect([text(), readdirSync(cwd)]).toEqual([PARTY, ['plummet.yaml']]);
});

test('a member helps with its own numbers, and the one landed on is hurt too', () => {
  const { run, json, points } = table();
  run('party set Mira --athletics 9');
  expect(json('preview 40 --rules half-distance --who Odo --ally Mira').fallers[0].checks).toMatchObject([
    { who: 'Old Mira', bonus: 9 },
  ]);
  run('roll 30 --who Odo --lands-on Goblin2 --dice 1,=11 --apply');
  expect(points()).toBe('25/30 14/14 9/9 4/9');
  run('party undo');
  expect(points()).toBe('30/30 14/14 9/9 9/9');
});

test('failed death saves add up from fall to fall, and the dead stay dead until they are named', () => {
  const { run, json } = table();
  const odo = () => json('party').creatures[0].health;
  run('party set Odo --hp 0');
  run('roll 10 --who Odo --apply');
  run('roll 10 --who Odo --apply');
  expect(odo()).toMatchObject({ failedDeathSaves: 2, dead: false });
  run('roll 10 --who Odo --apply');
  run('party heal');
  expect(odo()).toMatchObject({ hp: 0, dead: true });
  expect(run('roll 10 --party plummet.yaml --apply').status).toBe(0);
  expect(odo()).toMatchObject({ hp: 0, dead: true });
  run('party heal Odo');
  expect(odo()).toMatchObject({ hp: 30, failedDeathSaves: 0, dead: false });
});

test('unreadable hit points are pointed at, and can be set right', () => {
  const { run, points } = table({ 'plummet.yaml': PARTY.replace('hp: 14', 'hp: l4') });
  expect(run('party heal').stderr).toMatch(/plummet.yaml:6: fallers\[1\].hp: /);
  run('party set OldMira --hp 14');
  expect(points()).toBe('30/30 14/14 9/9 9/9');
});

test('a fall that waits for a die is not applied, and its replay is not applied again', () => {
  const { run, text, points } = table();
  expect(run('roll 20 --who Odo --apply --ask', { input: 'q\n' }).stdout).toContain('--who Odo --apply --ask\n');
  expect(text()).toBe(PARTY);
  expect(run('roll 20 --who Odo --apply --ask', { input: '3 4\n' }).stdout).toContain(
    'To replay: plummet roll 20 --who Odo --dice 3,4\n',
  );
  expect(points()).toMatch(/^23\/30/);
});

test('real dice meet the party as it is once they are all given', async () => {
  const { run, path, points } = table();
  const asking = startPlummet(['roll', '20', '--party', path, '--who', 'Odo', '--ask', '--apply']);
  await once(asking.stderr, 'data');
  run('roll 10 --who Odo --dice 5 --apply');
  asking.stdin.end('3 4\n');
  await once(asking, 'close');
  expect(points()).toMatch(/^18\/30/);
});

test('eight commands at once lose no update', async () => {
  const { path, cwd, json, points } = table();
  const words = ['roll', '10', '--party', path, '--who', 'Odo', '--dice', '2', '--apply'];
  await Promise.all(Array.from({ length: 8 }, () => once(startPlummet(words), 'close')));
  expect([points(), json('party').log.length, readdirSync(cwd)]).toEqual(['14/30 14/14 9/9 9/9', 8, ['plummet.yaml']]);
}, 30_000);

test('a lock from the future is named, and what a killed write left behind is cleared', () => {
  const { run, cwd, path, points } = table({ '.plummet.yaml.writing': 'fall' });
  mkdirSync(`${path}.lock`);
  utimesSync(`${path}.lock`, 4e9, 4e9);
  expect(run('damage Odo 3')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/delete .*plummet.yaml.lock\.\n$/),
  });
  utimesSync(`${path}.lock`, 1e9, 1e9);
  run('damage Odo 3');
  expect([points(), readdirSync(cwd)]).toEqual(['27/30 14/14 9/9 9/9', ['plummet.yaml']]);
});

test('a change that is made to the file while a command holds it is not overwritten', () => {
  const meddler = `import { appendFileSync, rmdirSync } from 'node:fs';
    let isFirst = true;
    export default { name: 'x', uses: [], conditions: [], clauses: {}, curve: {}, health: () => ({ thresholds: [] }), plan() {
      if (isFirst) appendFileSync('plummet.yaml', '# mine'), rmdirSync('plummet.yaml.lock');
      isFirst = false;
      return { stages: [() => ({ impact: { flat: 1 } })] };
    } };`;
  const { run, text } = table({ 'game.mjs': meddler });
  const { status, stderr } = run('roll 10 --who Odo --apply --rules game.mjs');
  expect([status, stderr, text()]).toEqual([
    2,
    expect.stringMatching(/^.*changed by someone else.*\n$/),
    `${PARTY}# mine`,
  ]);
});

test('an error in a ruleset gives its own lines, and none of the bundle', () => {
  const broken =
    "export default { name: 'x', uses: [], conditions: [], clauses: {}, curve: {}, health() {}, plan: () => null.x };";
  const { status, stderr } = table({ 'game.mjs': broken }).run('roll 10 --rules game.mjs');
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.*TypeError.*\n.*game.mjs:1.*\n$/)]);
});

test('`play` keeps the last fall, goes on after a refusal, and takes no offer unasked', () => {
  const { run, points, json } = table();
  const lines = [
    'Odo falls 30 ft, I rolled 12',
    'why',
    'apply',
    'Zed takes 2',
    'Odo takes 5',
    'heal Odo 3',
    'undo',
    'Mira in borrowed plate plummets 50 feet, yodelling',
    '',
    'apply',
    'should Odo jump 20 ft?',
    'party',
  ];
  const { status, stdout, stderr } = run('play', { input: lines.join('\n') });
  expect([status, stderr]).toEqual([0, expect.stringMatching(/^plummet: "Zed" is not in the party.*\n$/)]);
  expect(stdout).toMatch(/18 of 30 hp.*text .*Did you mean.*Nothing was applied.*Odo +13 of 30 hp/s);
  expect([points(), json('party').log[0].said]).toEqual(['13/30 14/14 9/9 9/9', lines[0]]);
});

test('a question or an offer is never applied, and dice in a line are used', () => {
  const { run, text, points, json } = table();
  expect(json('"should Odo jump 60 ft?" --apply').fallers[0].options.length).toBeGreaterThan(0);
  expect(run('"Odo in borrowed plate plummets 50 feet, yodelling" --apply')).toMatchObject({ status: 2, stdout: '' });
  expect(text()).toBe(PARTY);
  run('"Odo falls 30 ft, I rolled 12" --apply');
  expect(points()).toMatch(/^18\/30/);
});

test('the party is the heroes, everyone has the monsters too, and a stat block again is more of them', () => {
  const block =
    'Rat\nTiny beast\nArmor Class 10\nHit Points 4 (1d8)\nSTR DEX CON INT WIS CHA\n2 (-4) 11 (+0) 9 (-1) 2 (-4) 10 (+0) 4 (-3)';
  const { run, json, points } = table({ 'plummet.yaml': 'fallers: [{ name: Odo, hp: 30 }]', 'rat.txt': block });
  const names = (flags) =>
    json(`preview 10 ${flags}`)
      .fallers.map(({ name }) => name)
      .join();
  for (const line of ['party add rat.txt', 'Rat takes 3', 'party add rat.txt', 'party add plummet.yaml']) run(line);
  expect(points()).toBe('30/30 1/4 4/4');
  const flags = [
    '--party plummet.yaml',
    '--who heroes',
    '--who everyone',
    '--who monsters',
    '--party rat.txt --count 2',
  ];
  expect(flags.map(names)).toEqual(['Odo', 'Odo', 'Odo,Rat 1,Rat 2', 'Rat 1,Rat 2', 'Rat 1,Rat 2']);
  run('party remove monsters');
  expect(points()).toBe('30/30');
});

test('a party whose house rule is missing can be seen, healed and given other rules, but not wounded', () => {
  const { run } = table({ 'plummet.yaml': 'rules: gone.yaml\nfallers: [{ name: Odo, hp: 3/9 }]' });
  const lines = ['party', 'heal Odo 1 --json', 'damage Odo 1', 'party rules 5e'];
  expect(lines.map((line) => run(line).status)).toEqual([0, 0, 2, 0]);
});

test('--who picks every member of a name', () => {
  const { json } = table({ 'plummet.yaml': 'fallers: [{ name: Guard, hp: 5 }, { name: Guard, hp: 6 }]' });
  expect(json('roll 10 --who Guard').fallers).toHaveLength(2);
});

test('a table for one faller keeps those who fall with it', () => {
  const scene =
    'height: 20\nrules: half-distance\nfallers: [{ name: Odo, allies: &help [{ name: Guard }] }, { name: Pip, allies: *help }]';
  const { json } = table({ 'scene.yaml': scene });
  expect(['Odo', 'Pip'].map((who) => json(`table scene.yaml --who ${who}`).rows[0].harmless > 0)).toEqual([
    true,
    false,
  ]);
});

test('a fall in metres is logged in metres', () => {
  expect(table().run('play', { input: 'Odo falls 12 m\napply' }).stdout).toContain('A fall of 12 m.');
});

test('a file whose log is past the limit says what to delete', () => {
  const { run } = table({
    'plummet.yaml': `${PARTY}log:\n${'  - { kind: fall, text: A fall., changes: [] }\n'.repeat(25_000)}`,
  });
  expect(run('undo').stderr).toContain('Delete its "log" key');
});

test('a link stays a link, and the file keeps its mode, mark and line ends', () => {
  const { run, cwd, path, text } = table();
  const windows = `\ufeff${PARTY.replaceAll('\n', '\r\n')}`;
  writeFileSync(path, windows);
  chmodSync(path, 0o600);
  symlinkSync(path, join(cwd, 'link.yaml'));
  run('party set Odo --hp 3 --party link.yaml');
  expect(text()).toContain('hp: 3,');
  run('party undo --party link.yaml');
  expect([text(), statSync(path).mode & 0o777, lstatSync(join(cwd, 'link.yaml')).isSymbolicLink()]).toEqual([
    windows,
    0o600,
    true,
  ]);
});

test('`party add` starts a party, and a second import keeps the wounds', () => {
  const { run, json } = table({ 'newer.yaml': 'fallers: [{ name: Pip, hp: 12, dex: 16 }]' });
  run('party add Pip --hp 5/8 --party new.yaml');
  run('party add newer.yaml --party new.yaml');
  expect(json('party --party new.yaml').creatures).toMatchObject([
    { faller: { dex: '16' }, health: { hp: 9, maxHp: 12 } },
  ]);
});

test('`party rules` names a game, or a house rule by its path from the party', () => {
  const { run, json, text } = table({ 'ours.yaml': 'format: 1\nname: ours\nextends: pf2' });
  run('party rules PF2');
  expect(text()).toContain(PARTY.replace('srd-5.1', 'pf2'));
  run('party rules ./ours.yaml');
  expect(text()).toContain(PARTY.replace('srd-5.1', 'ours.yaml'));
  expect(json('roll 10').rules).toBe('ours');
  run('party undo');
  expect(json('roll 10').rules).toBe('pf2');
  run('party undo');
  expect(text()).toBe(PARTY);
});

test('undoing the first rules that a party named leaves it with none', () => {
  const bare = 'fallers: [{ name: Odo }]\n';
  const { run, text } = table({ 'plummet.yaml': bare });
  run('party rules 5e');
  expect([run('party undo').status, text()]).toEqual([0, bare]);
});

test('what --who says of one member wins over a flag for everyone', () => {
  const { run, json, points } = table();
  run('roll 40 --who Odo --who Mira,hp=10,starts-at=10 --hp 20 --dice =4,=1 --apply');
  expect(points()).toBe('16/30 9/14 9/9 9/9');
  const { fallers } = json('preview 40 --rules dice-pool --who Odo,intent=jump --who Mira --intent fall');
  expect(fallers.map(({ checks }) => checks.length > 0)).toEqual([true, false]);
});

test('--name picks a member of a whole party, and does not rename them all', () => {
  const { run, json } = table();
  expect(json('roll 10 --party plummet.yaml --name odo').fallers.map(({ name }) => name)).toEqual(['Odo']);
  expect(run('roll 10 --party plummet.yaml --name Pip').stderr).toMatch(/--name: One name cannot go to several/);
});

test('a second --dice goes on from the first', () => {
  expect(table().json('roll 40 --dice 1,2 --dice 3,4').fallers).toMatchObject([{ lethal: 10 }]);
});

test.each([
  ['--hp 6', '6/9 6/9'],
  ['--max-hp 3', '3/3 3/3'],
  ['--max-hp 12', '4/12 9/12'],
  ['--dex 14', '4/9 9/9'],
  ['--count 1', '4/9'],
])('`party set Goblin %s` leaves a wounded goblin and a fresh one at %s', (flags, left) => {
  const { run, points } = table();
  run('roll 10 --who Goblin1 --dice 5 --apply');
  run(`party set Goblin ${flags}`);
  expect(points()).toBe(`30/30 14/14 ${left}`);
  run('party undo');
  expect(points()).toBe('30/30 14/14 4/9 9/9');
});

test('the creatures of a nameless count are called as in a scene', () => {
  const { json } = table({ 'plummet.yaml': 'fallers: [{ hp: 5, count: 2 }]' });
  expect(json('party').creatures.map(({ name }) => name)).toEqual(['Faller 1', 'Faller 2']);
});

test.each(['20/27', '20 / 27', '20 of 27', '20 out of 27 hp'])('hit points written as %s keep their maximum', (hp) => {
  const { run, points } = table({ 'plummet.yaml': `fallers: [{ name: Odo, hp: ${hp} }]` });
  run('roll 10 --who Odo --dice 4 --apply');
  expect(points()).toBe('16/27');
  run('party heal everyone');
  expect(points()).toBe('27/27');
});

test('a lone member with no list around it keeps its comments', () => {
  const { run, text } = table({ 'plummet.yaml': 'fallers:\n  name: Odo # Sam\n  # frail\n  hp: 9/12 # bitten\n' });
  run('roll 10 --who Odo --dice 4 --apply');
  expect(text()).toContain('fallers:\n  - name: Odo # Sam\n    # frail\n    hp: 5/12 # bitten\n');
});

test('a read-only party gives answers, and is not changed', () => {
  const { run, path, text, cwd } = table();
  chmodSync(path, 0o444);
  expect(run('roll 10 --who Odo').status).toBe(0);
  expect(run('roll 10 --who Odo --apply')).toMatchObject({ status: 2, stderr: expect.stringMatching(/read-only/) });
  expect([text(), readdirSync(cwd)]).toEqual([PARTY, ['plummet.yaml']]);
});

test('an empty value removes a key that has several values too', () => {
  const { run, json } = table({ 'plummet.yaml': 'fallers: [{ name: Odo, hp: 9, spell: { effect: featherFall } }]' });
  expect(
    JSON.parse(run(['20', '--who', 'Odo', '--spell', '', '--dice', '=5', '--json']).stdout).fallers[0].hpLeft,
  ).toBe(4);
  run(['party', 'set', 'Odo', '--spell', '']);
  expect(json('party').creatures[0].faller).toEqual({ name: 'Odo', hp: '9' });
});

test('a name with a point is no file, and healing may say "by"', () => {
  const { run, points } = table({ 'plummet.yaml': '' });
  run('party add Dr.Bob --hp 2/9');
  run('party heal Dr.Bob by 3');
  expect(points()).toBe('5/9');
});

test.each(['3 Odo', '3 hp to Odo'])('healing may give the amount first, as in "%s"', (words) => {
  const { run, points } = table({ 'plummet.yaml': 'fallers: [{ name: Odo, hp: 2/9 }]' });
  run(`party heal ${words}`);
  expect(points()).toBe('5/9');
});

test.each([
  ['', 3],
  ['# The end\n\n', 5],
  ['  - kind: heal\n    text: By hand.\n    changes: []\n', 6],
  ['\n  # Later\n  - { kind: heal, text: By hand., changes: [] }\n', 6],
])('a question gets past a log that ends in %j, and names the right line below it', (end, line) => {
  const log = `log:\n  - { kind: fall, text: A fall., changes: [] }\n${end}`;
  const { run, json, path } = table({ 'plummet.yaml': `${log}fallers: [{ name: Odo, hp: lots }]\n` });
  expect(run('roll 10 --who Odo').stderr).toContain(`plummet.yaml:${line}: fallers[0].hp`);
  writeFileSync(path, PARTY + log);
  expect(json('roll 10 --who Odo --dice 4').fallers[0].hpLeft).toBe(26);
});

test.each([
  [['40 ft with stoneskin', '--who', 'Brann'], /Rage.*Stoneskin|Stoneskin.*Rage/],
  [['40ft', '--who', 'Brann', '--features', 'Stoneskin'], /Rage.*Stoneskin|Stoneskin.*Rage/],
  [['40ft', '--who', 'Brann,features=Stoneskin'], /Rage.*Stoneskin|Stoneskin.*Rage/],
  [['Brann falls 40 ft', '--features', 'Stoneskin'], /Rage.*Stoneskin|Stoneskin.*Rage/],
  [['40ft', '--who', 'Brann', '--features', ''], /^from 40 ft, at 30 hp$/],
])('the features of %j are added to those on the sheet, unless they are empty', (words, facts) => {
  const { run } = table({ 'plummet.yaml': 'rules: srd-5.1\nfallers: [{ name: Brann, hp: 30, features: [Rage] }]\n' });
  expect(JSON.parse(run(['odds', ...words, '--json']).stdout).fallers[0].facts).toMatch(facts);
});
