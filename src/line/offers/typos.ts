import { distance } from 'fastest-levenshtein';
import type { Span } from '../error.ts';
import { grammarWords } from '../grammar/index.ts';
import { singularsOf } from '../lexicon/creatures.ts';
import { TENS } from '../number-words.ts';
import type { Scan } from '../scan.ts';
import type { Token } from '../tokens.ts';
import { Clues, overlap } from './clues.ts';

/** Words that are not known as they stand, with what they probably mean. That is empty if nothing is near. */
export interface Typo extends Span {
  readonly meant: string;
}

/** What dictation hears, and slips that make other words or figures. */
const MISHEARD: Readonly<Record<string, RegExp>> = {
  forty: /\bfor tea\b/gi,
  DC: /\b(dee see|d\.? c)\b/gi,
  feet: /(?<=\d ?|(ty( \w+)?|ten|teen|hundred) )(f t|tf|feat|fit)\b/gi,
  0: /(?<=\d)o(?=\b|f)(?! slope)/gi,
  off: /(?<=\b(falls|fell|jumps|pushed|shoved|knocked) )of(?= [a-z])/gi,
  falls: /\b(false|faults|fails|full|calls)(?= (\d|\w+ty\b|\w+teen\b|ten\b|a hundred|off\b))/gi,
};

const UNITS = ['ft', 'feet', 'foot', 'metres', 'meters', 'yards', 'squares'];
const COMMON = 'the and half with from onto into through deep damage rolled falls hundred'.split(' ');
const SURFACES = /^(material|hazard|trees|area|pit)$/;
const VERBS = /^(falls|slips|pushed|pushes|grabs|casts|survives|lands|teleports)$/;
const OTHERS =
  /^(thing|(in )?(spell|feature)|flagKey|numberKey|saveWord|everyone|creature|question|tallPlace|steepness)$/;
const MOST_CORRECTED = 20;

export function typosIn(scan: Scan): Typo[] {
  const clues = new Clues(scan);
  const lists = [scan.words.party, ...scan.words.common].flatMap((each) => each?.words() ?? []);
  const isKnown = (word: string): boolean =>
    [word, ...singularsOf(word)].some((form) => lists.some((list) => list.has(form))) || grammarWords().has(word);
  const listed = lists.flatMap((list) => [...list]);
  const [members, crowds, surfaces, verbs, others] = [/member$/, /^crowd$/, SURFACES, VERBS, OTHERS].map((wanted) =>
    listed.filter(([, classes]) => classes.some((name) => wanted.test(name))).map(([word]) => word),
  ) as [string[], string[], string[], string[], string[]];
  const names = [...members, ...crowds, ...crowds.map((word) => `${word}s`)];
  const all = [...names, ...COMMON, ...TENS, ...verbs, ...surfaces, ...others];

  // There is no dictionary, so a wrong letter counts only where the word is expected: "like" is no slip for "lake".
  const meant = (token: Token): string => {
    const { text } = token;
    const isSubject = clues.fits(token, '_ <verbAhead> | <number> | <length> | <possessive>');
    const expected = [
      clues.fits(token, '<number> _') ? [...UNITS, ...crowds] : [],
      isSubject || token.start === 0 || /^[A-Z]/.test(clues.typed(token)) ? names : [],
      clues.fits(token, '(onto | into | through | <lands> (on | in)) [<article>] _') ? surfaces : [],
      clues.fits(token, '<one> [<be>] _')
        ? verbs.filter((verb) => verb[0] === text[0] || clues.fits(token, '_ <length>'))
        : [],
    ].flat();
    const hasSameEnds = (word: string): boolean => word[0] === text[0] && word.at(-1) === text.at(-1);
    const start = [...COMMON, ...names, ...UNITS].find(
      (word) => text.startsWith(word) && text.length > word.length + 2,
    );
    const word =
      [...expected, ...all].find((each) => isSwap(text, each)) ??
      expected.find((each) => isNear(text, each, 1)) ??
      all.find(
        (each) => each.length > (each.length === text.length ? 6 : 4) && hasSameEnds(each) && isNear(text, each, 1),
      ) ??
      names.find(
        (name) => isSubject && text.length > 2 && (name.startsWith(text) || (text.length > 4 && isNear(text, name, 2))),
      ) ??
      (start && isKnown(text.slice(start.length)) ? `${start} ${text.slice(start.length)}` : '');
    return names.includes(word) ? word.replace(/./, (letter) => letter.toUpperCase()) : word;
  };
  const unknown = scan.tokens.filter(({ kind, text }) => kind === 'word' && !isKnown(text) && !UNITS.includes(text));
  const typos = [
    ...Object.entries(MISHEARD).flatMap(([word, heard]) =>
      [...scan.text.matchAll(heard)].map(({ 0: typed, index }) => ({
        start: index,
        end: index + typed.length,
        meant: word,
      })),
    ),
    ...clues
      .all('<number> d <number>')
      .map((dice) => ({ ...dice, meant: dice.parts.map(({ value }) => value).join('d') })),
    ...unknown.slice(0, MOST_CORRECTED).map((token) => ({ ...token, meant: meant(token) })),
  ];
  return typos
    .filter((one) => typos.find((other) => overlap(one, other)) === one)
    .sort((one, other) => one.start - other.start);
}

/** Two neighbours that changed places, or a letter that was doubled or not. */
function isSwap(typed: string, word: string): boolean {
  if (typed.length < 3 || Math.abs(typed.length - word.length) > 1) return false;
  const at = [...typed].findIndex((letter, index) => letter !== word[index]);
  const single = (text: string): string => text.replace(/(.)\1+/g, '$1');
  const swapped = typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2);
  return swapped === word || (typed.length > 3 && single(typed) === single(word));
}

function isNear(typed: string, word: string, letters: number): boolean {
  return (
    typed.length + word.length > 4 &&
    Math.abs(typed.length - word.length) <= letters &&
    distance(typed, word) <= letters
  );
}
