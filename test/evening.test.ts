import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { addMembers, healthText, PlummetError, partyCreatures, respond, undo } from '../src/index.ts';
import { collectIssues } from '../src/input/errors.ts';
import { without } from '../src/party/entries.ts';
import { HEALTH_KEYS } from '../src/party/health.ts';
import { asText } from '../src/report/index.ts';
import { replyReport } from '../src/report/reply.ts';

const PARTY = {
  rules: 'srd-5.1',
  fallers: [
    { name: 'Odo', hp: '20/30', resistantTo: 'fire' },
    { name: 'Old Mira', hp: '10/14' },
    { name: 'Goblin', hp: '5/9', npc: true, count: 2 },
  ],
};
const points = ({ party }) =>
  partyCreatures(party)
    .map(({ health }) => health.hp)
    .join(' ');
const after = (lines, party = PARTY) => lines.reduce((evening, line) => respond(line, evening, { seed: 1 }), { party });
const shown = (reply) => asText(replyReport(reply));

test.each([
  ['Odo takes 7', '13 10 5 5'],
  ['ok, um, odo took seven points of damage.', '13 10 5 5'],
  ['Odo takes another 7 fire damage from the dragon', '17 10 5 5'],
  ['Odo and Mira each lose 4 hp', '16 6 5 5'],
  ['the party takes 1', '19 9 5 5'],
  ['everyone takes 1', '19 9 4 4'],
  ['the goblins take 2', '20 10 3 3'],
  ['goblin 2 takes 2', '20 10 5 3'],
  ['7 damage to Odo', '13 10 5 5'],
  ['the ogre hits Mira for 3', '20 7 5 5'],
  ['Odo is hit for 5', '15 10 5 5'],
  ['damage Odo 5', '15 10 5 5'],
  ['goblin 2 hits Odo for 3', '17 10 5 5'],
  ['Odo, Mira, and goblin 1 take 1', '19 9 4 5'],
  ['goblins 1 and 2 take 1', '20 10 4 4'],
  ['Odo -7', '13 10 5 5'],
  ['Odo +3', '23 10 5 5'],
  ['heal Odo 5', '25 10 5 5'],
  ['heal odo for twenty-five hp', '30 10 5 5'],
  ['Mira heals Odo for 5', '25 10 5 5'],
  ['Odo drinks a potion and regains 3 hit points', '23 10 5 5'],
  ['Odo gets 3 back', '23 10 5 5'],
  ['heal 3 to Odo', '23 10 5 5'],
  ['heal Odo Goblin 1 hp', '21 10 6 6'],
  ['heal Odo', '30 10 5 5'],
  ['heal the party', '30 14 5 5'],
  ['heal', '30 14 9 9'],
  ['heal goblin 2 fully', '20 10 5 9'],
  ['heal goblin 2 1', '20 10 5 6'],
  ['Odo is back to full', '30 10 5 5'],
  ['Odo is at 12 hp', '12 10 5 5'],
  ['goblin 2 has 1 hit point left', '20 10 5 1'],
  ['set Mira to 3', '20 3 5 5'],
  ['clear the monsters', '20 10'],
])('"%s" leaves %s', (line, expected) => {
  const reply = after([line]);
  expect([reply.kind, points(reply)]).toEqual(['change', expected]);
  expect(points(respond('undo', reply))).toBe('20 10 5 5');
});

test.each([
  ['Zed takes 4', /^"Zed" is not in the party/],
  ['Odo and Zed take 4', /^"Zed" is not in the party/],
  ['Odo takes 0', /^The damage must be 1 or more/],
  ['Odo takes 3 nonlethal', /keeps no count of non-lethal/],
  ['heal goblin 2', /could be "goblin 2" healed fully/],
  ['aply', /Did you mean "apply"/],
  ['apply', /no fall to apply/],
  ['why', /no answer/],
  ['I rolled 4', /No fall is waiting/],
])('"%s" is refused', (line, message) => expect(() => after([line])).toThrow(message));

test.each([
  'Odo takes a 40 ft fall',
  'Odo falls 30 ft and hits the ground for 7',
  "don't heal Odo 5",
  'can Mira heal Odo 5',
  'does Odo take 7?',
  'Odo has 12 hp and falls 20 ft',
  'Odo is at 40',
  'Odo takes 7 on a failed save',
  'Odo takes seven and heals three',
])('"%s" wounds and heals nobody', (line) => {
  expect(collectIssues([], () => after([line]))?.party.log).toBeUndefined();
});

test('several wounds in one line are an entry each', () => {
  const reply = after(['Odo takes 7 damage, Mira takes 3 and then heal Odo 1']);
  expect([points(reply), points(respond('undo', reply))]).toEqual(['14 7 5 5', '13 7 5 5']);
});

describe('a fall', () => {
  const ROLLED = 'Odo falls 30 ft';
  const dealt = after([ROLLED]).result.fallers[0].lethal;

  test('is applied once, with its words, and again after an undo', () => {
    expect(points(after([ROLLED]))).toBe('20 10 5 5');
    expect(after([ROLLED, 'Apply it.']).party.log).toMatchObject([{ kind: 'fall', said: ROLLED }]);
    expect(() => after([ROLLED, 'apply', 'apply'])).toThrow('applied already');
    expect(points(after([ROLLED, 'apply', 'undo', 'apply']))).toBe(`${20 - dealt} 10 5 5`);
  });

  test('loses no wound that came between the roll and apply', () => {
    expect(points(after([ROLLED, 'Odo takes 1', 'heal Mira 1', 'apply']))).toBe(`${19 - dealt} 11 5 5`);
  });

  test('is not applied if it would now go another way', () => {
    const monk = { rules: 'srd-5.1', fallers: [{ name: 'Odo', hp: 20, monkLevel: 9 }] };
    expect(() => after([ROLLED, 'Odo takes 20', 'apply'], monk)).toThrow('Say the fall again');
  });

  test('of a goblin is never that of a dead one', () => {
    expect(after(['goblin 1 takes 9', 'a goblin falls 10 ft']).result.fallers[0].name).toBe('Goblin 2');
  });

  test('gives all its reasons when asked why', () => {
    expect(shown(after([ROLLED]))).not.toContain('Rolled 3d6');
    expect(shown(after([ROLLED, 'party', 'why?']))).toContain('Rolled 3d6');
  });

  test('takes the dice that were said, and waits for the rest', () => {
    expect(points(after([`${ROLLED}, I rolled 12`, 'apply']))).toBe('8 10 5 5');
    const waiting = `${ROLLED}, DC 12 reflex for half, I rolled 15`;
    expect(() => after([waiting, 'apply'])).toThrow('still waits');
    expect(points(after([waiting, '2 4 6', 'apply']))).toBe('14 10 5 5');
    expect(after([waiting, 'roll']).result.status).toBe('done');
  });
});

test.each([
  ['can Odo survive 80 ft?', 'odds'],
  ['should Odo jump 60 ft?', 'advise'],
  ['how far can Odo safely drop?', 'safeHeight'],
])('"%s" is answered, and is no fall to apply', (line, kind) => {
  expect(after([line]).kind).toBe(kind);
  expect(() => after([line, 'apply'])).toThrow('no fall');
});

test('a question with no height is about the fall before', () => {
  const asked = after(['Mira falls 60 ft into water', 'can Odo survive?']);
  expect(shown(asked)).toMatch(/60 ft into water/);
  expect(asked.result.fallers).toMatchObject([{ name: 'Odo', notation: '6d6' }]);
  expect(() => after(['should I jump?'])).toThrow('From how high?');
});

test("dice that are said after a fall take the place of Plummet's", () => {
  expect(points(after(['Odo falls 30 ft', 'I rolled 12', 'apply']))).toBe('8 10 5 5');
  expect(after(['Odo falls 30 ft', '12']).reading.scene.height).toBe(12);
});

test('a corrected roll is no longer told as the first one', () => {
  const corrected = after(['Odo falls 30 ft, I rolled 12', 'I rolled 14']);
  expect(shown(corrected)).toMatch(/^Odo falls 30 ft. \(srd-5.1\)\nOdo: 3d6 = 14/);
  expect(respond('apply', corrected).party.log[0].said).toBe('Odo falls 30 ft, I rolled 12; I rolled 14');
});

test('healing takes dice', () => {
  const healed = Array.from({ length: 80 }, (_, seed) => respond('heal Odo 2d4+2', { party: PARTY }, { seed }));
  expect([...new Set(healed.map((reply) => Number.parseInt(points(reply), 10) - 20))].sort((a, b) => a - b)).toEqual([
    4, 5, 6, 7, 8, 9, 10,
  ]);
  expect(healed[0].text).toMatch(/^Odo was healed by 2d4 \+ 2 = \d+: /);
  expect(() => after(['heal Odo 2d1'])).toThrow('sides');
});

test.each([
  [
    ['Odo takes 20', 'Odo takes 1'],
    'Odo took 1 damage: 0 of 30 hp, down, 1 failed death save. Each blow at 0 hp is one more, or two from a critical hit.',
  ],
  [['Brann takes 7'], 'Brann took 7 damage: 33 of 40 hp. It had no type, such as slashing, so Rage did not count.'],
  [['Brann takes 7 fire'], 'Brann took 7 damage: 33 of 40 hp.'],
  [['Odo takes 50', 'heal Odo 1'], 'Odo is dead, and only full healing by name brings back the dead.'],
])('%j is answered with "%s"', (lines, text) => {
  const party = { ...PARTY, fallers: [...PARTY.fallers, { name: 'Brann', hp: 40, features: 'Rage' }] };
  expect(after(lines, party).text).toBe(text);
});

test('undo tells once how each is left', () => {
  const undone = after(['Mira and goblin 1 fall 10 ft onto Odo', 'I rolled 1', '6', '1', '4', 'apply', 'undo']);
  expect(undone.text).toMatch(/Odo was landed on.*Odo was landed on/);
  expect(undone.text.match(/Odo now has.*/g)).toEqual(['Odo now has 20 of 30 hp.']);
  const more = addMembers(PARTY, [{ name: 'Goblin', hp: 9, npc: true }]).party;
  expect(undo(more).text).toMatch(/\nThe party has 2 of Goblin again.$/);
});

test("one creature's death brings up no assumption about another", () => {
  const party = {
    rules: 'pf2',
    fallers: [
      { name: 'Odo', hp: 30 },
      { name: 'Rat', hp: 2, npc: true },
    ],
  };
  expect(shown(after(['everyone falls 20 ft'], party))).not.toContain('maximum');
  expect(shown(after(['everyone falls 120 ft'], party))).toContain('Odo: No maximum');
});

test('odds give the hit points of the creature below, which its chances rest on', () => {
  expect(shown(after(['what if Mira falls 30 ft onto Odo']))).toContain('on Odo (at 20 hp)');
});

test('a refusal names no key of a scene', () => {
  expect(() => after(['Odo takes 50', 'Odo falls 10 ft'])).toThrow(/^Odo is marked as dead/);
});

test('a caster who gives her one spell away is told so only when asked why', () => {
  const party = {
    rules: 'pf2',
    fallers: [
      { name: 'Odo', hp: 30 },
      { name: 'Mira', hp: 30, spell: { effect: 'featherFall' } },
    ],
  };
  const given = after(['Mira and Odo fall 20 ft, Mira casts gentle landing on Odo'], party);
  expect(given.result.fallers.map(({ lethal }) => lethal)).toEqual([10, 0]);
  expect(shown(given)).not.toContain('covers only');
  expect(shown(respond('why', given))).toContain('covers only 1 creature, so it goes to Odo.');
});

test('an offer is rolled only once it is taken', () => {
  const unsure = 'Odo in borrowed plate plummets 50 feet into the gloom, yodelling';
  const offered = after(['Mira falls 10 ft', unsure]);
  expect(shown(offered)).toMatch(/^Did you mean .*\n {2}1\. Odo falls 50 ft/);
  expect(respond('apply', offered)).toMatchObject({
    party: PARTY,
    text: expect.stringMatching(/^Nothing was applied/),
  });
  expect(respond('Mira falls 20 ft', offered).reading.scene.height).toBe(20);
  expect(() => respond('4', offered)).toThrow('no offer 4');
  for (const word of ['', 'yes', '1']) expect(respond(word, offered).reading.scene.height).toBe(50);
});

test.each([
  ['apply', ['Apply.', 'ok, apply the fall', 'apply that last damage please', 'keep it']],
  ['undo', ['undo that', 'Okay undo the last one', 'take it back']],
  ['why', ['Why?', 'explain', 'how come']],
  ['party', ['show the party', "who's down?", 'hp']],
  ['change', ['clear monsters', 'remove all the monsters']],
  ['dice', ['Old Mira rolled a 14', 'rolls 3, 4']],
  ['offers', ['tell me why', 'apply pressure']],
])('%s is also said as %j', (kind, lines) => {
  for (const line of lines) expect(respond(line, { party: PARTY }, { resolve: false }).kind, line).toBe(kind);
});

test('a program that keeps the fall itself gets readings and words', () => {
  const lines = ['Odo falls 30 ft', '14', 'apply', 'undo', 'I rolled 14', 'roll it', 'Odo takes 3'];
  const kinds = lines.map((line) => respond(line, { party: PARTY }, { resolve: false }).kind);
  expect(kinds).toEqual(['reading', 'reading', 'apply', 'undo', 'dice', 'dice', 'change']);
});

test.each([
  ['dice-pool', 34, /-4 of 30 hp +unconscious/],
  ['half-distance', 30, /0 of 30 hp +down/],
  ['srd-5.2', 30, /0 of 30 hp +down/],
  ['srd-3.5', 30, /0 of 30 hp +disabled/],
  ['pf1', 31, /-1 of 30 hp +dying/],
  ['pf2', 30, /0 of 30 hp +down, dying 1/],
])('under %s, the party shows who is down', (rules, amount, row) => {
  const party = { rules, fallers: [{ name: 'Odo', hp: 30 }] };
  expect(shown(after([`Odo takes ${amount}`, 'party'], party))).toMatch(row);
  expect(shown(after(['Odo takes 29', 'party'], party))).not.toContain('State');
});

test('after each line every creature is what a pencil and the log say, and undo leads back to the start', () => {
  const GOBLIN = { name: 'Goblin', hp: 9, npc: true, dex: 14 };
  const start = {
    rules: 'srd-5.1',
    fallers: [
      { name: 'Odo', hp: 30, tempHp: 4, dex: 8 },
      { name: 'Pip', hp: '5/12' },
      { ...GOBLIN, count: 2 },
    ],
  };
  const fresh = (hp, maxHp, tempHp = 0, isMonster = false) => ({
    hp,
    maxHp,
    tempHp,
    failedDeathSaves: 0,
    dead: false,
    isMonster,
  });
  /** The fifth edition's rules for one blow. */
  const strike = (who, amount) => {
    if (who.dead) return;
    const through = amount - Math.min(who.tempHp, amount);
    const isKilled = who.isMonster ? through >= who.hp : through - who.hp >= who.maxHp;
    if (!isKilled && who.hp === 0) who.failedDeathSaves++;
    Object.assign(who, { tempHp: who.tempHp - (amount - through), hp: Math.max(0, who.hp - through) });
    who.dead = isKilled || who.failedDeathSaves === 3;
  };
  const mend = (who, amount) =>
    who.dead || Object.assign(who, { hp: Math.min(who.maxHp, who.hp + amount), failedDeathSaves: 0 });
  const step = fc.record({
    verb: fc.constantFrom('takes', 'takes', 'heal', 'falls', 'falls', 'paste', 'clear', 'undo'),
    pick: fc.nat(9),
    amount: fc.integer({ min: 3, max: 18 }),
  });
  const sheets = (party) => party.fallers.slice(0, 2).map((member) => without(member, HEALTH_KEYS));
  let deaths = 0;

  const law = (steps) => {
    let evening = { party: start };
    const pages = [[fresh(30, 30, 4), fresh(5, 12), fresh(9, 9, 0, true), fresh(9, 9, 0, true)]];
    for (const { verb, pick, amount } of steps) {
      const pencil = structuredClone(pages.at(-1));
      const [place, entries] = [pick % pencil.length, evening.party.log?.length ?? 0];
      const { name } = partyCreatures(evening.party)[place];
      const say = (line) => {
        evening = respond(line, evening, { seed: amount });
      };
      try {
        if (verb === 'takes') [say(`${name} takes ${amount}`), strike(pencil[place], amount)];
        if (verb === 'heal') [say(`heal ${name} ${amount} hp`), mend(pencil[place], amount)];
        if (verb === 'falls')
          [say(`${name} falls 30 ft`), strike(pencil[place], evening.result.fallers[0].lethal), say('apply')];
        if (verb === 'clear') [say('clear the monsters'), pencil.splice(2)];
        if (verb === 'undo') [say('undo'), pages.pop()];
        if (verb === 'paste')
          [Object.assign(evening, addMembers(evening.party, [GOBLIN])), pencil.push(fresh(9, 9, 0, true))];
      } catch (error) {
        if (!(error instanceof PlummetError && /dead|nothing to undo/.test(error.message))) throw error;
      }
      const [creatures, entry] = [partyCreatures(evening.party), evening.party.log?.[entries]];
      if (entry) pages.push(pencil);
      expect(creatures.map(({ health, isMonster }) => ({ ...health, isMonster }))).toMatchObject(pages.at(-1));
      if (entry && ['takes', 'heal', 'falls'].includes(verb))
        expect(entry.text).toContain(healthText(creatures[place].health).replace(/, .*/, ''));
      expect(sheets(evening.party)).toEqual(sheets(start));
    }
    deaths += pages.at(-1).filter(({ dead }) => dead).length;
    let { party } = evening;
    while (party.log) party = undo(party).party;
    expect(party).toEqual(start);
  };
  fc.assert(fc.property(fc.array(step, { minLength: 6, maxLength: 16 }), law), { seed: 1, numRuns: 40 });
  expect(deaths).toBeGreaterThan(10);
});

test('a question about a safe height takes in its ground', () => {
  expect(shown(after(['how far can Odo safely drop?']))).toMatch(/^[^?]*Odo[^?]* onto earth\? At 20 of 30 hp\./);
});

test('temporary hit points are given in words, and are lost first', () => {
  const given = respond('the party each gain 5 temp hp', { party: PARTY }, { id: 'one' });
  expect(points(respond('everyone takes 7', given))).toBe('18 8 0 0');
});

test('what was said of a creature holds for a question about the same fall', () => {
  const asked = (question) => after(['Odo falls 20 ft, vulnerable', question]).result.fallers[0].total.max;
  expect([
    asked('can Odo survive?'),
    asked('what are the odds'),
    asked('can he survive?'),
    asked('can Mira survive?'),
  ]).toEqual([24, 24, 24, 12]);
  const helped = after(['Odo falls 20 ft, Mira casts feather fall', 'no, goblin 1']);
  expect(helped.result.fallers).toMatchObject([{ name: 'Goblin 1', ending: 'floated' }]);
});

test.each([
  ['no, 40 ft', 'roll', 'Odo 40 stone'],
  ['Actually, make it 12 m.', 'roll', 'Odo 40 stone'],
  ['no, Mira', 'roll', 'Old Mira 30 stone'],
  ['no, Mira falls 10 ft', 'roll', 'Old Mira 10 undefined'],
  ['sorry, into water', 'roll', 'Odo 30 water'],
  ['what about Mira?', 'odds', 'Old Mira 30 stone'],
  ['how about 20 ft', 'odds', 'Odo 20 stone'],
])('"%s" changes a part of the fall before', (line, kind, fall) => {
  const { reading, ...reply } = after(['Odo falls 30 ft onto stone, I rolled 3', line]);
  const { fallers, height, onto } = reading.scene;
  expect([reply.kind, `${fallers[0].name} ${height} ${onto}`, reading.dice]).toEqual([kind, fall, undefined]);
});

test('a correction takes the place of the fall, unless that has been applied', () => {
  expect(points(after(['Odo falls 30 ft', 'no, 10 ft', 'I rolled 2', 'apply']))).toBe('18 10 5 5');
  expect(() => after(['Odo falls 10 ft', 'apply', 'no, 20 ft'])).toThrow('undo it first');
  expect(after(['Odo falls 10 ft', 'apply', 'wait, Mira falls 20 ft']).kind).toBe('roll');
  expect(after(['Odo falls 10 ft', 'no feather fall']).kind).not.toBe('roll');
  expect(after(['no, 20 ft']).kind).toBe('offers');
});

test("a member's roll goes to nobody else", () => {
  const fall = 'Odo and goblin 2 fall 10 ft';
  expect(() => after([fall, 'goblin 2 rolled 3'])).toThrow('First comes this. Odo: damage');
  expect(points(after([fall, 'Odo rolled a 2', 'goblin 2 rolled 3', 'apply']))).toBe('18 10 5 2');
});

test('"I rolled" gives a total on any line, and a natural roll gives the face', () => {
  const fall = 'Odo falls 10 ft, reflex +3, DC 12 reflex for half';
  const dealt = (...lines) => after([...lines, '6']).result.fallers[0].lethal;
  expect([dealt(`${fall}, I rolled 11`), dealt(fall, 'I rolled 11'), dealt(fall, 'I rolled a natural 11')]).toEqual([
    6, 6, 3,
  ]);
});

test('the reasons for odds that a check can better are called the worst', () => {
  const party = { rules: 'half-distance', fallers: [{ name: 'Odo', acrobatics: 7 }] };
  expect(shown(after(['what if Odo jumps 60 ft'], party))).toMatch(/At worst: .* 60 ft counts as 55 ft/);
  expect(shown(after(['what if Odo falls 60 ft'], party))).not.toContain('At worst');
  expect(shown(after(['Odo jumps 60 ft'], party))).not.toContain('At worst');
});

test('"the goblin" must be told from the others once they differ', () => {
  expect(() => after(['goblin 1 takes 1', 'the goblin takes 4'])).toThrow('Say which, such as "Goblin 1"');
});

test('hit points that a line gave do not overwrite a wound that comes before "apply"', () => {
  const fall = 'Odo with 10 hp falls 20 ft, I rolled 4';
  expect(points(after([fall, 'goblin 2 takes 3', 'apply']))).toBe('6 10 5 2');
  expect(() => after([fall, 'Odo takes 3', 'apply'])).toThrow('Say the fall again');
});
