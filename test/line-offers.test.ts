import { describe, expect, test } from 'vitest';
import { LineError, odds, readLine } from '../src/index.ts';
import { attempt } from './support/lines.ts';
import { factsOf, judged, rowsOf, STYLES, TABLE } from './support/table-talk.ts';

const refused = (line, rules = 'dice-pool', party = TABLE) => {
  const error = attempt(line, { party, rules });
  expect(error, line).toBeInstanceOf(LineError);
  return error;
};
const offered = (...given) => refused(...given).offers.map((offer) => factsOf(offer).join(' '));

describe('lines as a table says them', () => {
  const rows = rowsOf('test/lines/table-talk.txt').map((row) => ({ ...row, ...judged(row) }));
  const linesOf = (some) => some.map(({ line }) => line);

  test('none is misread as sure', () => {
    expect(linesOf(rows.filter(({ isSure, place }) => isSure && place < 0))).toEqual([]);
  });

  test.each(Object.entries(STYLES).slice(0, -1))('%s: the %s ones get their right reading first', (style) => {
    const some = rows.filter((row) => row.style === style);
    expect(some.length).toBeGreaterThan(30);
    expect(linesOf(some.filter(({ place, isMiss }) => place !== 0 && !isMiss))).toEqual([]);
  });

  test('every offer is what its plain line means, and its unused words are those of the line', () => {
    for (const { line, rules, readings } of rows.filter(({ isSure }) => !isSure)) {
      expect(readings.length).toBeLessThanOrEqual(4);
      expect(new Set(readings.map(({ understood }) => understood)).size).toBe(readings.length);
      for (const { line: plain, unused, ...reading } of readings) {
        expect(readLine(plain, { party: TABLE, rules }), line).toEqual(reading);
        expect(
          unused.filter((words) => !line.includes(words)),
          line,
        ).toEqual([]);
      }
    }
  });
});

test.each([
  ['Kara in full plate plummets 50 feet screaming into the darkness', ['in full plate', 'screaming into the darkness']],
  ['Kraa fals 50 feet, howling, onto stoen by the gate', ['howling', 'by the gate']],
  ['Kraa fals 50 ft', []],
])('"%s" has a first offer that leaves out %j', (line, unused) => {
  expect(refused(line).offers[0].unused).toEqual(unused);
  expect(refused(line).offers[0].members.falling).toEqual(['Kara']);
});

test.each([
  ['Odo steps off the cliff, 40 ft', 'dice-pool', ['Odo 40', 'Odo 40 jump']],
  ['Odo falls 20-30 feet', 'dice-pool', ['Odo 20', 'Odo 30']],
  ['Odo falls 30 ft into the alley', 'dice-pool', ['Odo 30 stone', 'Odo 30']],
  ['Odo falls 30 ft onto a hillside', 'dice-pool', ['Odo 30', 'Odo 30 slope']],
  ['Odo falls 30 ft, acrobatics DC 15', '5e', ['Odo 30 dc15:stop', 'Odo 30 dc15:half', 'Odo 30 dc15:unhurt', 'Odo 30']],
  ['Odo falls 60 ft and grabs a vine', 'half-distance', ['Odo 60 hold@0', 'Odo 60 hold@30', 'Odo 60']],
  ['Odo falls 20 ft onto a ledge then another 30', 'dice-pool', ['Odo 50 ledge@20']],
  ['Odo has climbed 20 ft down a 50 ft shaft when he slips', 'dice-pool', ['Odo 30']],
  ['Odo falls 50 ft, howling, and Sly 20 ft', 'dice-pool', ['Odo Sly from:20 50']],
  ['Odo falls 60 ft but he is tied to Brann with 20 ft of rope', '5e', ['Odo rope:20 60']],
  ['Odo climbs down 20 ft of the 70 ft wall and loses his grip', '5e', ['Odo 50']],
  ['Odo fails to leap the 15 foot gap, the pit is 30 deep', '5e', ['Odo 30']],
  ['Odo falls 30 ft and Sly jumps after him', '5e', ['Odo Sly jump 30']],
  ['Odo falls 30 ft into the goo', 'dice-pool', ['Odo 30', 'Odo 30 water', 'Odo 30 stone', 'Odo 30 mud']],
  ['Odo falls from 50 ft to a ledge at 30 ft', 'dice-pool', ['Odo 20']],
  ['Odo falls 30 ft twice', '5e', ['Odo 60 ledge@30']],
  ['Odo falls 40 ft, half damage', '5e', ['Odo resist 40']],
  ['Odo falls 30 ft into the water and Sly onto the rocks', 'dice-pool', ['Odo 30 water']],
  ['Odo falls 30 ft, DC 10 acrobatics to avoid prone', '5e', ['Odo 30 dc10:prone']],
  ['Odo dives off the 100 ft cliff', 'half-distance', ['Odo 100 water dive']],
  ['the party falls 20 ft except Sly and Kara', '5e', ['Odo Brann Mira Tomas 20']],
])('"%s" (%s) is offered as %j', (line, rules, expected) => {
  expect(offered(line, rules).slice(0, expected.length)).toEqual(expected);
});

test('an offer keeps gear that fails, a height in inches, and who rolls for a grab', () => {
  const first = (line) => refused(line, '5e').offers[0].given;
  expect(first("Odo's rope snaps way up there and he plunges 40 ft").cause).toBe('equipment');
  expect(first('Odo falls 10 foot 6').height).toBe(10.5);
  expect(first('Odo falls 30 ft, Brann catches him with DC 15 athletics').checks).toMatchObject([{ by: 'Brann' }]);
});

test('dice that cannot have been rolled get their reason, and no offer hides it', () => {
  expect(refused('Odo falls 30 ft, I rolled 200')).toMatchObject({
    message: expect.stringMatching(/200 is not/),
    offers: [],
  });
});

test.each([
  ['5e', 'Odo falls 20 ft plus 2d10 poison, DC 13 con save for half', '(Constitution save DC 13 for half)'],
  ['5e', 'the orcs fall 20 ft onto Odo', 'ft. Orc 1 to 3 land on Odo.'],
  ['5e', 'What height is safe if Sly falls?', 'What height is safe if Sly falls?'],
  ['pf2', 'Odo falls 90 ft and casts gentle landing', 'casts Gentle Landing'],
  ['half-distance', 'Odo falls 40 ft during initiative 12', 'initiative 12.'],
])('under %s, "%s" is understood with "%s"', (rules, line, words) => {
  expect(readLine(line, { party: TABLE, rules }).understood).toContain(words);
});

test.each([
  ['5e', 'raging', [], 30],
  ['5e', 'not raging', ['Rage'], 60],
  ['5e', 'no longer raging', ['rage'], 60],
  ['pf1', 'raging', [], 60],
])('under %s, 100 ft while %s with the features %j deals at most %i', (rules, state, features, max) => {
  const { scene } = readLine(`Odo falls 100 ft, ${state}`, { party: [{ name: 'Odo', features }], rules });
  expect(odds(scene).fallers[0].total.max).toBe(max);
});

test('a feature is added to the sheet of whoever says "I"', () => {
  const party = [{ name: 'Odo', features: ['Stoneskin'] }];
  const { scene } = readLine("I'm raging and I fall 40 ft", { party, rules: '5e', who: ['Odo'] });
  expect(scene.fallers[0].features).toEqual(['Stoneskin', 'Rage']);
});

test('what cannot change the answer is not offered', () => {
  expect(offered('Odo stumbles about and falls 30 ft into the alley', '5e')).toEqual(['Odo 30']);
});

test('a name of two games is offered as each', () => {
  expect(refused('pathfinder 40 ft').offers.map(({ given }) => given.rules)).toEqual(['pf1', 'pf2']);
});

test("a stranger's hit points do not go to a member", () => {
  const [{ given }] = refused('Odo and Zed (5 hp) fall 40 ft').offers;
  expect(given.fallers).toEqual([{ name: 'Odo' }, { hp: 5 }]);
});

test.each([
  'hello there',
  "Odo doesn't fall 30 ft",
  'Odo runs 30 ft',
  'orc 1,2',
  'Odo catches himself after falling 50 ft',
  'Odo falls into a pit 10 ft wide',
  'Odo is knocked back 10 ft',
  'Odo climbs down 20 ft and falls',
])('"%s" has no reading that makes sense', (line) => {
  expect(offered(line)).toEqual([]);
});

test.each([
  ['a boulder falls 30 ft onto Odo', '5e', 'a falling object'],
  ['a goblin is thrown 10 ft against a wall', '5e', 'a throw into a wall'],
  ['Sly falls 30 ft and uses uncanny dodge', '5e', 'reaction to damage'],
  ['the griffon stalls at 100 ft', '3.5', 'stall'],
  ["Mira's fly spell ends at 90 ft", 'pf1', 'flying spell'],
])('"%s" (%s) is left to the table', (line, rules, what) => {
  const { message, offers } = refused(line, rules);
  expect([message, offers]).toEqual([expect.stringMatching(`${what} is left to the table`), []]);
});

test('where a flying spell simply ends, the creature falls', () => {
  expect(offered("Mira's fly spell ends at 90 ft", '5e')).toEqual(['Mira 90']);
});

test('the longest line with the largest party still has offers', () => {
  const party = Array.from({ length: 100 }, (_, index) => ({ name: `Hero ${index + 1} the Bold`, hp: 30 }));
  const line = `everyone falls 90 ft ${'wibbling past a ledge at 10 ft, '.repeat(40)}`.slice(0, 1000);
  expect(refused(line, 'pf2', party).offers[0].members.falling).toHaveLength(100);
});
