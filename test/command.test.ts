import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { decodeLink } from '../src/files/link.ts';
import { advise, compare, describeRules, odds, preview, roll, safeHeight, table } from '../src/index.ts';
import { chatText } from '../src/report/chat.ts';
import { folderWith, plummet, startPlummet } from './support/command.ts';

const json = (line, options) => JSON.parse(plummet(`${line} --json`, options).stdout);
const plain = (result) => JSON.parse(JSON.stringify(result));
const scene = { height: 100, intent: 'jump', fallers: [{ dex: 18, hp: 30 }] };

test.each([
  ['roll --seed 7', () => roll(scene, { seed: 7 })],
  ['roll --dice 4,19,=11', () => roll(scene, { dice: [4, 19, { total: 11 }] })],
  ['preview', () => preview(scene)],
  ['odds', () => odds(scene)],
  ['advise', () => advise(scene)],
  ['table --step 20', () => table(scene, { step: 20 })],
  ['safe-height --condition stunned --chance 5%', () => safeHeight(scene, { condition: 'stunned', chance: 0.05 })],
  ['compare', () => compare(scene)],
])("`%s --json` prints the library's result", (command, result) => {
  expect(json(`${command} 100ft --jump --dex 18 --hp 30`)).toEqual(plain(result()));
});

test('`rules` describes a ruleset', () => {
  expect(json('rules PF2')).toEqual(plain(describeRules('pf2')));
});

test.each(readdirSync('examples/scenes'))('%s resolves with no colour off a terminal', (name) => {
  const { status, stdout, stderr } = plummet(`roll examples/scenes/${name} --seed 1 --why`);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(stdout).toMatch(/^ +(text|house) /m);
  expect(stdout).not.toContain('\u001b');
});

describe('scenes', () => {
  test('flags override a file, which may be standard input', () => {
    const input = 'Height: 10\nonto: hay\ntrees: yes\nfallers: [{ HP: 5 }]';
    expect(json('odds - 100ft --onto earth --no-trees --jump --dex 18 --hp 30', { input })).toEqual(
      plain(odds({ ...scene, onto: 'earth' })),
    );
  });

  test('flags give things on the way, spells and allies', () => {
    const flags =
      '--rules half-distance --handhold 10ft,dcShift=-5 --ledge 4,5m,hay --spell featherFall --ally Brann,reflex=3';
    const onTheWay = [
      { kind: 'handhold', after: 10, dcShift: -5 },
      { kind: 'ledge', after: 15, onto: 'hay' },
    ];
    const fallers = [{ spell: { effect: 'featherFall' }, allies: [{ name: 'Brann', reflex: 3 }] }];
    expect(json(`odds 80 ${flags}`)).toEqual(plain(odds({ rules: 'half-distance', height: 80, onTheWay, fallers })));
  });

  test('--who picks from a party', () => {
    expect(json('roll 20 --party examples/party.yaml --who brann,oswin').fallers).toMatchObject([
      { name: 'Brann' },
      { name: 'Oswin' },
    ]);
  });

  test("a house rule's path starts from the scene's folder", () => {
    const folder = folderWith({
      'fall.yaml': 'height: 500\nrules: ours.json',
      'ours.json': '{"format":1,"extends":"pf2","damage":{"maxDamage":9}}',
    });
    expect(JSON.parse(plummet(['roll', `${folder}/fall.yaml`, '--json']).stdout).fallers[0].lethal).toBe(9);
  });
});

test.each([
  ['roll', /height.*missing/],
  ['roll -5ft', /"-5ft" is negative/],
  ['roll 40 --onto stoen', /--onto: .*"stone"/],
  ['roll 40 --hp x', /--hp: /],
  ['roll 40 --ontoo stone', /--onto\?/],
  ['roll 40 --dice 9', /--dice: 9 is not a face/],
  ['roll 40 --ruling partStep=sideways', /partStep/],
  ['roll missing.yaml', /missing.yaml: There is no such file/],
  ['roll scene.yaml', /scene.yaml:2: onto: /],
  ['roll 40 --party party.yaml', /party.yaml:3: fallers\[1\].hp: /],
  ['roll 40 --rules house.yaml', /house.yaml:2: extends: /],
  ['rol 40', /roll\?/],
  ['roll 40 --for slack', /--for: "slack" is not a known chat/],
  ['link 40 --page here', /--page: /],
  ['web --port 99999', /--port: /],
])('`%s` gets status 2, the place and the fix', (line, message) => {
  const cwd = folderWith({
    'scene.yaml': 'height: 9\nonto: watr',
    'party.yaml': 'fallers:\n- hp: 3\n- hp: x',
    'house.yaml': 'format: 1\nextends: pf3',
  });
  const { status, stdout, stderr } = plummet(line, { cwd });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
});

describe('--ask', () => {
  test('it survives a typo, undoes, and ends with a command that replays the fall', () => {
    const { stdout, stderr } = plummet('roll 30ft --jump --dex 12 --name Mira --ask', {
      input: '3\nseven\n4\nu\n15\n=9\n',
    });
    expect(stderr).toContain('Mira: Dexterity, d20, needs 12 or less');
    expect(stderr).toContain('"seven" is neither');
    const [report, replay] = stdout.split('To replay: plummet ');
    expect(replay).toMatch(/--dice 3,15,=9\n$/);
    expect(plummet(replay.trim()).stdout).toBe(report);
  });

  test('it rolls one for you, and can be left and taken up again', () => {
    expect(plummet('roll 30ft --ask', { input: 'r\n' }).stdout).toMatch(/--dice \d,\d,\d\n$/);
    expect(plummet('roll 30ft --jump --ask', { input: '3\n' }).stdout).toContain(
      'To go on: plummet roll 30ft --jump --dice 3 --ask',
    );
  });
});

test('a name stays text in CSV', () => {
  expect(plummet('table --to 10 --name =1+1 --csv').stdout.split('\n')[1]).toMatch(/^10,1d6,.*,'=1\+1,/);
});

test('CSV has the time of each fall, and the facts that its figures rest on', () => {
  const [titles, row] = plummet('table --from 40 --to 40 --hp 20 --csv').stdout.split('\n');
  expect(titles).toMatch(/,dead,rules,seconds,round,apCost,facts$/);
  expect(row).toMatch(/,dice-pool,1\.1[23]\d*,1,1,.*20 hp/);
});

test('a table that is asked for in metres shows metres', () => {
  expect(plummet('table --to 6m --step 3m').stdout).toMatch(/^3 m +1d6.*\n6 m +2d6/m);
  expect(plummet('table --to 3m --step 3m --ruling metres=exact').stdout).toMatch(/^3 m /m);
});

test.each(['discord', 'foundry', 'roll20', 'avrae'])('--for %s prints just the text to paste', (target) => {
  const line = '100ft jump, dex 18, 30 hp';
  expect(plummet(`odds ${line} --for ${target}`).stdout).toBe(chatText(odds(scene), target));
  expect(plummet(`${line} --seed 7 --for ${target}`).stdout).toBe(chatText(roll(scene, { seed: 7 }), target));
});

test('`link` holds the scene, with its house rule', async () => {
  const cwd = folderWith({ 'ours.yaml': 'format: 1\nextends: pf2' });
  const { stdout } = plummet('link 12m --rules ours.yaml --hp 5/9 --page http://localhost/p/', { cwd });
  const [page, text] = stdout.trim().split('#');
  expect([page, (await decodeLink(text)).contents.scene]).toEqual([
    'http://localhost/p/',
    { rules: { format: '1', extends: 'pf2' }, height: 40, fallers: [{ hp: 5, maxHp: 9 }] },
  ]);
});

test('a closed pipe ends it quietly', async () => {
  const child = startPlummet('table --to 50000 --json');
  const complaints = child.stderr.toArray();
  child.stdout.once('data', () => child.stdout.destroy());
  expect(await once(child, 'close')).toEqual([0, null]);
  expect(await complaints).toEqual([]);
});

test('`web` serves the page on 127.0.0.1, says when the port is busy, and stops on Ctrl-C', async () => {
  const child = startPlummet('web --port 0');
  const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(child.stdout, 'data'));
  expect(await (await fetch(address)).text()).toContain('<title>Plummet</title>');
  expect(plummet(`web --port ${port}`)).toMatchObject({ status: 2, stderr: expect.stringContaining('already in use') });
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([null, 'SIGINT']);
});
