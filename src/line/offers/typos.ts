import { distance } from 'fastest-levenshtein';
import { capitalized } from '../../text/words.ts';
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
  forty: /\bfor t(ea|ee)?\b/gi,
  DC: /\b(dee see|d\.? c)\b/gi,
  feet: /(?<=\d ?|(ty( \w+)?|ten|teen|hundred) )(f t|tf|feat|fit)\b/gi,
  0: /(?<=\d)o(?=\b|f)(?! slope)/gi,
  off: /(?<=\b(falls|fell|jumps|pushed|shoved|knocked) )of(?= [a-z])/gi,
  falls: /\b(false|faults|fails|full|calls)(?= (\d|\w+ty\b|\w+teen\b|ten\b|a hundred|off\b))/gi,
};

const UNITS = ['ft', 'feet', 'foot', 'metres', 'meters', 'yards', 'squares'];
const COMMON = 'the and half with from onto into through deep damage save rolled falls hundred'.split(' ');
const SURFACES = /^(material|hazard|trees|area|pit)$/;
const VERBS = /^(falls|slips|pushed|pushes|grabs|casts|survives|lands|teleports)$/;
const OTHERS = /^(thing|(in )?(spell|feature)|flagKey|numberKey|saveWord|everyone|creature|question|tallPlace)$/;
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
    const fits = (pattern: string): boolean => clues.fits(token, pattern);
    const isSubject = text.length > 2 && fits('_ <verbAhead> | <number> | <length> | <possessive>');
    const expected = [
      COMMON.filter((word) => word.length > text.length && word[0] === text[0]),
      fits('<number> _') ? [...UNITS, ...crowds] : [],
      isSubject || token.start === 0 || /^[A-Z]/.test(clues.typed(token)) ? names : [],
      fits('(onto | into | through | <lands> (on | in)) [<article>] _') ? surfaces : [],
      fits('<one> [<be>] _ <length>')
        ? verbs
        : fits('<one> [<be>] _')
          ? verbs.filter(([first]) => first === text[0])
          : [],
    ].flat();
    const isLong = (word: string): boolean => word.length > (word.length === text.length ? 6 : 5);
    const start = [...COMMON, ...names].find((word) => text.startsWith(word) && text.length > word.length + 2);
    const word =
      [...expected, ...all].find((each) => isSwap(text, each)) ??
      expected.find((each) => isNear(text, each, 1)) ??
      all.find((each) => isLong(each) && each[0] === text[0] && each.at(-1) === text.at(-1) && isNear(text, each, 1)) ??
      names.find((name) => isSubject && (name.startsWith(text) || (text.length > 4 && isNear(text, name, 2)))) ??
      (start && isKnown(text.slice(start.length)) ? `${start} ${text.slice(start.length)}` : '');
    return names.includes(word) ? capitalized(word) : word;
  };
  const typos: Typo[] = [];
  const add = (span: Span, word: string): void => {
    if (!typos.some((typo) => overlap(typo, span))) typos.push({ ...span, meant: word });
  };
  for (const [word, heard] of Object.entries(MISHEARD)) {
    for (const { 0: typed, index: start } of scan.text.matchAll(heard)) add({ start, end: start + typed.length }, word);
  }
  for (const dice of clues.all('<number> d <number>')) add(dice, dice.parts.map(({ value }) => value).join('d'));
  const unknown = scan.tokens.filter(({ kind, text }) => kind === 'word' && !isKnown(text) && !UNITS.includes(text));
  for (const token of unknown.slice(0, MOST_CORRECTED)) add(token, meant(token));
  return typos.sort((one, other) => one.start - other.start);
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
  return typed.length + word.length > 4 && distance(typed, word) <= letters;
}
