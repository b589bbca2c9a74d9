import { distance } from 'fastest-levenshtein';
import { TENS } from '../../input/number-words.ts';
import { capitalized } from '../../text/words.ts';
import type { Span } from '../error.ts';
import { grammarWords } from '../grammar/index.ts';
import { singularsOf } from '../lexicon/creatures.ts';
import type { Match } from '../match.ts';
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
  ' inches': /(?<=\d ?(foot|feet|ft|') ?([1-9]|1[01]))(?=$|, )/gi,
  off: /(?<=\b(falls|fell|jumps|pushed|shoved|knocked) )of(?= [a-z])/gi,
  falls: /\b(false|faults|fails|full|calls)(?= (\d|\w+ty\b|\w+teen\b|ten\b|a hundred|off\b))/gi,
};

const UNITS = ['ft', 'feet', 'foot', 'metres', 'meters', 'yards', 'squares'];
const COMMON = 'the and half with from onto into through deep damage save rolled falls hundred'.split(' ');
const SURFACES = /^(material|hazard|trees|area|pit)$/;
const VERBS = /^(falls|slips|pushed|pushes|grabs|casts|survives|lands|teleports)$/;
const OTHERS =
  /^(thing|(in )?(spell|feature|reaction)|rage|edge|\w+Key|saveWord|everyone|creature|question|tallPlace)$/;
const MOST_CORRECTED = 20;
/** Some of a member that has a count: "the second orc", "orc number 2", "orcs 1-3", "orc 1,2" and "orc 1 and 2". */
const NUMBERED = `[the] <ordinal:number> <word> | !the <word> ((number | #) <number> | <numberList:number>
  | <number> (<hyphen> | to | through) <number:last> | <which> !<creatures> !<wholeCrowd>)`;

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
    const before = scan.tokens[scan.tokens.indexOf(token) - 1]?.text ?? '';
    const fits = (pattern: string): boolean => clues.fits(token, pattern);
    const isSubject = fits(text[2] ? '_ <verbAhead> | <number> | <length> | <possessive>' : '<start> _ <number>');
    const ground = fits('(onto | into | through | <lands> (on | in)) [<article>] _') ? surfaces : [];
    const expected = [
      COMMON.filter((word) => word.length > text.length && word[0] === text[0]),
      fits('<number> _') ? [...UNITS, ...crowds] : [],
      isSubject || token.start === 0 || /^[A-Z]/.test(clues.typed(token)) ? names : [],
      ground,
      fits('<one> [<be>] _ <length>') ? verbs : [],
      fits('<one> [<be>] | <tries> _') ? verbs.filter(([first]) => first === text[0]) : [],
      others.filter((word) => before.length > 3 && scan.words.common.some((each) => each.starts(`${before} ${word}`))),
    ].flat();
    const isLong = (word: string): boolean => word.length > (word.length === text.length || word.endsWith('s') ? 6 : 5);
    const isLonger = (name: string): boolean => name.startsWith(name.endsWith('s') ? text.replace(/s$/, '') : text);
    const start = [...COMMON, ...names].find((word) => text.startsWith(word) && text.length > word.length + 2);
    const word =
      [...expected, ...all].find((each) => isSwap(text, each)) ??
      expected.find((each) => isNear(text, each, 1)) ??
      all.find((each) => isLong(each) && each[0] === text[0] && each.at(-1) === text.at(-1) && isNear(text, each, 1)) ??
      names.find((name) => isSubject && (isLonger(name) || (text.length > 4 && isNear(text, name, 2)))) ??
      ground.find((each) => each.length > 3 && text.endsWith(each)) ??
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
  for (const match of clues.all(NUMBERED)) {
    const { value } = match.get('word');
    const crowd = crowds.find((word) => [value, ...singularsOf(value)].includes(word));
    if (crowd) add(match, numbered(capitalized(crowd), match));
  }
  const unknown = scan.tokens.filter(({ kind, text }) => kind === 'word' && !isKnown(text) && !UNITS.includes(text));
  for (const token of unknown.slice(0, MOST_CORRECTED)) {
    const rest = clues.after(token, '<word>');
    const name = token.text + rest?.value;
    if (rest && names.includes(name)) add({ ...token, end: rest.end }, capitalized(name));
    else add(token, meant(token));
  }
  return typos.sort((one, other) => one.start - other.start);
}

/** In the words of a plain line. */
function numbered(crowd: string, match: Match): string {
  const numbers = match.all('number').flatMap(({ value }) => value.split(',').map(Number));
  const last = Math.min(Number(match.find('last')?.value), MOST_CORRECTED);
  for (let next = Math.max(...numbers, 0) + 1; next <= last; next++) numbers.push(next);
  return numbers.map((number) => `${crowd} ${number}`).join(' and ');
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
