import { describe, expect, test } from 'vitest';
import { partyCreatures, readLine, respond } from '../src/index.ts';
import { refusal } from './support/expect.ts';

const PARTY = {
  rules: 'srd-5.1',
  fallers: [
    { name: 'Odo', hp: '20/30' },
    { name: 'Mira', hp: '10/14' },
  ],
};
const after = (lines, party = PARTY) => lines.reduce((evening, line) => respond(line, evening, { seed: 1 }), { party });
const points = ({ party }) => partyCreatures(party).map(({ health }) => health.hp);
const kindOf = (line) => respond(line, { party: PARTY }, { resolve: false }).kind;

describe.each([
  [
    'apply',
    'apply, save, keep it, apply that, apply this, apply the fall, save that roll, apply last damage, apply the last fall, ok apply, Okay - apply please!',
  ],
  ['undo', 'undo, undo it, undo that, undo last, undo the last one, take it back, take that back'],
  ['why', 'why?, why is that, explain, explain it, explain that, how come'],
  [
    'party',
    "party, the party, show party, show the party, status, hp, hit points, who's hurt, whos down, who is down?",
  ],
  ['dice', 'r, roll, roll it, roll the rest, rolled 12, I rolled a 12, the ogre got an 18, Odo rolls 3 4 5'],
])('the words for "%s"', (kind, words) => {
  test('are all taken', () => {
    expect(words.split(', ').filter((line) => kindOf(line) !== kind)).toEqual([]);
  });

  test('are no part of a longer line', () => {
    const [word] = words.match(/\w+/);
    const party = [{ name: `${word}ton`, hp: 9 }];
    expect(points(after([`${word}ton takes 1 from the ${word}`], party))).toEqual([8]);
  });
});

test.each(['clear monsters', 'remove all the monsters'])('"%s" leaves the heroes', (line) => {
  expect(points(after([line], [...PARTY.fallers, { name: 'Ogre', hp: 50, npc: true }]))).toEqual([20, 10]);
});

test.each([
  ['aply', 'apply'],
  ['undoo', 'undo'],
  ['partty', 'party'],
  ['heall', 'heal'],
])('"%s" is taken for a slip of "%s"', (line, meant) => {
  expect(refusal(() => after([line])).message).toContain(`Did you mean "${meant}"?`);
});

test.each([
  [['why'], 'There is no answer'],
  [['apply'], 'There is no fall'],
  [['roll'], 'No fall is waiting'],
  [['aply'], '"aply" is not known'],
  [['should Odo jump?'], 'From how high?'],
  [['how far can Odo safely drop?', 'should Odo jump?'], 'From how high?'],
  [['Odo falls 30 ft, I rolled 6', 'apply', 'apply'], 'That fall has been applied'],
  [['Odo falls 30 ft, I rolled 6', 'apply', 'no, 20 ft'], 'That fall has been applied'],
  [['Odo falls 30 ft onto Mira, I rolled 1', 'apply'], 'The fall still waits'],
  [['the monsters are at 3 hp'], 'The party has nobody'],
  [['Odo,Sly take 3'], '"Sly" is not in the party'],
  [['Odo in the water takes 3'], '"Odo in the water" is not in the party'],
  [['Odo fals 30 ft', '4'], 'There is no offer 4'],
  [[12], 'A line is text'],
])('%j is refused in a plain sentence', (lines, start) => {
  expect(refusal(() => after(lines)).message.slice(0, start.length)).toBe(start);
});

test.each([
  ['okay Odo   takes  7', [13, 10]],
  ['ok so now Odo takes 7!', [13, 10]],
  ['Odo takes 7; Mira takes 3', [13, 7]],
  ['Odo takes 7 damage, and then Mira loses 3 hp', [13, 7]],
  ['Odo takes 7, then heal Mira 3', [13, 13]],
  ['Odo takes 7 damage, from the trap', [13, 10]],
  ['Odo is now down to 12 hit points left', [12, 10]],
  ['set Mira to 4', [20, 4]],
  ['Odo takes 1,000', [0, 10]],
  ['Odo, Mira take 1', [19, 9]],
  ['Odo Mira take 1', [19, 9]],
  ['Odo and Mira are at 5 hp', [5, 5]],
])('"%s" leaves %j', (line, left) => {
  expect(points(after([line]))).toEqual(left);
});

test.each([
  'Odo takes 7 from a 3 meter drop',
  'Odo takes 7 from a drop of some feet',
  'Odo takes 7 from the trap unless he saves',
  "Odo takes 7 from the trap, or doesn't",
  'a guard has 12 hp',
])('"%s" wounds nobody', (line) => {
  expect(kindOf(line)).not.toBe('change');
});

test('a number that was rolled is a total, unless it is a natural one', () => {
  const facesIn = (line) => respond(line, {}, { resolve: false }).faces;
  expect(['I rolled 14', 'I rolled a nat 14', 'I got a natural 14'].map(facesIn)).toEqual(['=14', '14', '14']);
});

test('a number takes that offer, and "yes" the first', () => {
  const offers = ['Odo falls 10 ft', 'Odo falls 20 ft'].map((line) => ({ ...readLine(line), line }));
  const heightFor = (line) => respond(line, { offers }).reading.scene.height;
  expect(['yes', '1', '2'].map(heightFor)).toEqual([10, 10, 20]);
});

test.each(['Odo is at 5 hp', 'heal Odo 2', 'Odo takes 2'])('the entry for "%s" has its words and its id', (said) => {
  expect(respond(said, { party: PARTY }, { id: 'a' }).party.log).toMatchObject([{ id: 'a', said }]);
});

test('the log keeps the words without the space around them', () => {
  expect(after(['  Odo falls 10 ft ', 'apply']).party.log).toMatchObject([{ said: 'Odo falls 10 ft' }]);
});

describe('apply takes off only the damage that was shown', () => {
  const resistant = (evening, name) => ({
    ...evening,
    party: { ...PARTY, fallers: PARTY.fallers.map((each) => ({ ...each, resistant: each.name === name })) },
  });

  test.each(['Odo', 'Mira'])('nothing is applied if %s has become resistant', (name) => {
    const evening = after(['Odo falls 30 ft onto Mira', 'I rolled 1', 'I rolled 12']);
    expect(points(respond('apply', evening))).toEqual([14, 4]);
    expect(refusal(() => respond('apply', resistant(evening, name))).message).toMatch(/^The party has changed/);
  });
});

describe('words that change the line before', () => {
  test('keep its question', () => {
    expect(after(['should Odo jump 30 ft?', 'no, 40 ft']).kind).toBe('advise');
    expect(after(['Odo falls 30 ft', 'what about 40 ft?']).kind).toBe('odds');
  });

  test('turn a safe height into odds only if they give a height', () => {
    const kindAfter = (line) => after(['how far can Odo safely drop?', line]).kind;
    expect(['what about Mira?', 'what about 40 ft?'].map(kindAfter)).toEqual(['safeHeight', 'odds']);
  });

  test('are logged with it, unless they are a whole fall', () => {
    const saidAfter = (line) => after(['Odo falls 30 ft', line, 'apply']).party.log[0].said;
    expect(saidAfter('no, 10 ft')).toBe('Odo falls 30 ft; no, 10 ft');
    expect(saidAfter('no, Mira falls 10 ft')).toBe('no, Mira falls 10 ft');
  });

  test('may follow a fall of nobody', () => {
    expect(after(['30 ft', 'no, 10 ft']).reading.scene.height).toBe(10);
  });

  test('may ask about a fall that has been applied', () => {
    const asked = after(['Odo falls 10 ft', 'apply', 'what about 40 ft?', 'no, 50 ft']);
    expect(asked).toMatchObject({ kind: 'odds', reading: { scene: { height: 50 }, understood: '' } });
  });

  test('keep its metres only while they keep its height', () => {
    expect(after(['Odo falls 9 m', 'actually Mira']).reading.metres).toBe(true);
    expect(after(['Odo falls 9 m', 'no, 40 ft']).reading).not.toHaveProperty('metres');
  });

  test('keep what was said of the same creature, and give none of it to another', () => {
    const fallerAfter = (line) => after(['Odo falls 30 ft with 5 hp', line]).reading.scene.fallers;
    expect(fallerAfter('can Odo survive?')).toMatchObject([{ name: 'Odo', hp: 5 }]);
    expect(fallerAfter('actually Mira')).toMatchObject([{ name: 'Mira', hp: '10/14' }]);
  });
});

test('each of several wounds in one line is told', () => {
  expect(after(['Odo takes 7 and heal Mira']).text).toMatch(/^Odo took 7 damage.*\nMira was healed fully/);
});
