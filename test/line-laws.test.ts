import fc from 'fast-check';
import { expect, test } from 'vitest';
import { LineError, odds, roll } from '../src/index.ts';
import { GRAMMAR } from '../src/line/grammar/index.ts';
import { Reader } from '../src/line/reader.ts';
import { spelling } from '../src/line/tokens.ts';
import { fixedVocabulary } from '../src/line/word-lists.ts';
import { attempt, BATCHES, batch, meaningOf, PARTY, plainly } from './support/lines.ts';

const SEED = 13;

const isRead = (result) => !(result instanceof LineError);
const ALL_LINES = BATCHES.flatMap(batch).map(({ line }) => line);
const READINGS = new Map(
  batch('sure.txt')
    .map(({ line }) => [line, plainly(line)])
    .filter(([, each]) => isRead(each)),
);
const GOOD_LINES = [...READINGS.keys()];

test('there are lines for the laws to hold of', () => {
  expect(GOOD_LINES.length).toBeGreaterThan(250);
});

test('every line that is understood can be rolled, and has odds', () => {
  for (const [line, { scene }] of READINGS) {
    expect(roll(scene, { seed: 1 }).fallers.length, line).toBeGreaterThan(0);
    expect(odds(scene).fallers.length, line).toBeGreaterThan(0);
  }
});

test.each(['blorp', "doesn't", 'almost'])('"%s" is never skipped, wherever it stands', (extra) => {
  const read = fc.sample(fc.constantFrom(...GOOD_LINES), { seed: SEED + extra.length, numRuns: 25 }).flatMap((line) => {
    const words = line.split(' ');
    const changed = [...words, ''].map((_, at) => words.toSpliced(at, 0, extra).join(' '));
    // Any word may name a terrain.
    return changed.filter((each) => isRead(plainly(each)) && !/terrain/.test(each));
  });
  expect(read).toEqual([]);
});

/** The figures of a line that change nothing when they are changed. */
function idleFigures(line) {
  const { given, understood } = READINGS.get(line) ?? plainly(line);
  return [...line.matchAll(/(?<![\d.])\d+(?![\d.]|st|nd|rd|th)/g)].filter(({ 0: figure, index }) => {
    const other = plainly(`${line.slice(0, index)}${Number(figure) + 1}${line.slice(index + figure.length)}`);
    return isRead(other) && (JSON.stringify(other.given) === JSON.stringify(given) || other.understood === understood);
  });
}

test('every figure but the width of a gap counts, in the scene and in the words for it', () => {
  expect(GOOD_LINES.filter((line) => idleFigures(line).length > 0 && !/ gap /.test(line))).toEqual([]);
});

test('capitals, spacing and a full stop change nothing', () => {
  GOOD_LINES.forEach((line, index) => {
    const other = `  ${(index % 2 ? line.toLowerCase() : line.toUpperCase()).replaceAll(' ', ' \u00a0')}. `;
    expect(meaningOf(plainly(other).given ?? {}), other).toEqual(meaningOf(READINGS.get(line).given));
  });
});

test('a line that is put together from parts means what the parts mean', () => {
  const part = (...options) => fc.constantFrom(['', {}], ...options);
  const game = part(['5e', { rules: 'srd-5.2' }], ['pf2e', { rules: 'pf2' }], ['3.5', { rules: 'srd-3.5' }]);
  const verb = fc.constantFrom(
    ['Odo falls', {}],
    ['Odo jumps', { intent: 'jump' }],
    ['Odo slips', { cause: 'slip' }],
    ['Sly shoves Odo', { cause: 'pushed' }],
    ['Odo was pushed by Sly', { cause: 'pushed' }],
  );
  const length = fc.constantFrom(['60 ft'], ["60'"], ['sixty feet'], ['18 m'], ['12 squares'], ['from 20 yards']);
  const origin = part(['off a stone tower'], ['from the icy roof'], ['out of a tree']);
  const surface = part(
    ['onto cobbles', { onto: 'stone' }],
    ['into 10 ft of water', { onto: 'water', depth: 10 }],
    ['into snow 5 ft deep', { onto: 'snow', depth: 5 }],
    ['onto rocks', { hazards: true }],
  );
  const thing = part(
    ['past a handhold at 15 ft', { onTheWay: [{ kind: 'handhold', after: 15 }] }],
    ['with a ledge 15 ft above the ground', { onTheWay: [{ kind: 'ledge', after: 45 }] }],
  );
  const check = part(['DC 12 reflex for half', { checks: [{ skill: 'reflex', dc: 12, pass: 'half' }] }]);
  const fact = part(
    ['with 12 hp', {}, { hp: 12 }],
    ['raging', {}, { features: ['Rage'] }],
    ['acrobatics +4', {}, { acrobatics: 4 }],
  );
  const help = part(
    ['Brann grabs him', {}, { allies: [{ name: 'Brann' }] }],
    ['Old Mira casts feather fall', {}, { spell: { effect: 'featherFall', by: 'Old Mira' } }],
  );
  const middle = fc
    .tuple(length, origin, surface, thing, check, fact)
    .chain((parts) => fc.shuffledSubarray(parts, { minLength: 6 }));
  const samples = fc.sample(fc.tuple(game, verb, middle, help, fc.constantFrom(' ', ', ')), {
    seed: SEED,
    numRuns: 200,
  });

  let understood = 0;
  for (const [first, second, others, last, between] of samples) {
    const parts = [first, second, ...others, last].filter(([words]) => words !== '');
    const line = parts.map(([words]) => words).join(between);
    const result = plainly(line);
    if (!isRead(result)) continue;
    understood++;
    const faller = Object.assign({ name: 'Odo' }, ...parts.map(([, , keys]) => keys));
    expect(meaningOf(result.given), line).toEqual(
      Object.assign({ height: 60, fallers: [faller] }, ...parts.map(([, keys]) => keys)),
    );
  }
  expect(understood / samples.length).toBeGreaterThan(0.7);
});

test('lines that are cut and spliced are refused with a place, or can be rolled', () => {
  const piece = fc.tuple(fc.constantFrom(...ALL_LINES), fc.nat(12), fc.nat(8));
  const lines = fc.sample(fc.array(piece, { minLength: 1, maxLength: 3 }), { seed: SEED, numRuns: 500 }).map((pieces) =>
    pieces
      .flatMap(([line, from, count]) =>
        line
          .split(' ')
          .slice(from % line.split(' ').length)
          .slice(0, count + 1),
      )
      .join(' '),
  );
  const noise = fc.sample(fc.string({ unit: 'binary', maxLength: 30 }), { seed: SEED, numRuns: 100 });
  let understood = 0;
  for (const [index, line] of [...lines, ...noise].entries()) {
    const result = index % 8 === 0 ? attempt(line) : plainly(line);
    if (isRead(result)) {
      understood++;
      const scene = result.question ? { height: 1000, ...result.scene } : result.scene;
      expect(() => roll(scene, { seed: 1 }), line).not.toThrow();
      expect(result.understood, line).not.toMatch(/undefined|NaN|\[object/);
      if (!/ gap /.test(line)) expect(idleFigures(line), line).toEqual([]);
    } else {
      expect(result.start >= 0 && result.start <= result.end && result.end <= line.length, line).toBe(true);
    }
  }
  expect(understood).toBeGreaterThan(30);
});

test('every word of the lexicon is spelled as a line would spell it', () => {
  const phrases = [...fixedVocabulary().words().keys()];
  expect(phrases.length).toBeGreaterThan(1000);
  expect(phrases.filter((phrase) => !/['-]/.test(phrase) && spelling(phrase) !== phrase)).toEqual([]);
});

test.each(GRAMMAR.phrases.flatMap(({ forms }) => Object.entries(forms)))(
  'the form for "%s" covers it',
  (example, form) => {
    const line = example.replace(' …', '');
    const fit = new Reader({ party: PARTY, rules: 'srd-3.5' }).scan(line).matcher.longest(form, 0);
    expect(line.slice(0, fit?.match.end ?? 0)).toBe(example.split(' …')[0]);
  },
);
