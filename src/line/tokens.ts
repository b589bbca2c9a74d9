import { isLengthUnit } from '../input/length.ts';
import { isNumberWord, numberInWords } from '../input/number-words.ts';
import type { Span } from './error.ts';

export interface Token extends Span {
  readonly kind: 'word' | 'number' | 'ordinal' | 'length' | 'dice' | 'hyphen' | 'mark';
  /** In lower case and without accents. A number is in figures, and every pause is a comma. */
  readonly text: string;
}

/** A word, or a few, as a member of a class. `next` is the index of the token after it. */
export interface Term {
  readonly name: string;
  readonly value: string;
  readonly next: number;
}

/** Every alphabet, as plain ranges: `\p{L}` takes milliseconds to compile. */
const LETTER = 'a-zA-Z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u1fff\\u2c00-\\u2dff\\u3040-\\ufdff';
/** The end of "Odo's" or "we're", which is a word of its own. */
const CLITIC = `['’](?:[sSmMdD]|re|ll|ve)(?![${LETTER}])`;

/** The kinds of token in the order in which they are tried. A `gap` is none. */
const PIECES = {
  dice: `(?<![${LETTER}\\d])\\d*[dD]\\d+(?:(?:\\+| \\+ )\\d+(?![dD]?\\d))?`,
  ordinal: `\\d+(?:st|nd|rd|th|ST|ND|RD|TH)(?![${LETTER}])`,
  number: `(?!\\+\\d*[dD]\\d)(?:[+−]|(?<![${LETTER}\\d'’-])[-–])?(?:\\d+(?:[.,]\\d+)*|(?<!\\S)\\.\\d+)`,
  word: `(?<=[${LETTER}])${CLITIC}|[${LETTER}]+(?:(?!${CLITIC})['’][${LETTER}]+)*`,
  // In "30-40 ft" or "hp-3" the hyphen could be a range, a sign or a pause, so no phrase takes it.
  hyphen: `(?<=[${LETTER}\\d'’])[-–](?=\\d)`,
  // Inside a word, as in "dice-pool" and "40-foot", it is a space.
  gap: `[^\\S\\n]+|\\u200b|(?<=[${LETTER}\\d])[-_\\u2010\\u2011](?=[${LETTER}])`,
  mark: '->|[^]',
};

let splitter: RegExp | undefined;

const MARKS: Readonly<Record<string, string>> = {
  ',': ',;.!?…\n—–-|',
  ':': ':=',
  "'": "'’′´",
  '"': '"”″',
  '(': '([',
  ')': ')]',
  at: '@',
  onto: '->→',
};

const SIGNS: Readonly<Record<string, string>> = { '+': '+', plus: '+', '−': '-', minus: '-', negative: '-' };

const HESITATION = /^(u+m+|u+h+m?|e+r+m?|hm+)$/;
const NO_APOSTROPHE = /^(?:(he|she|that|there|what|who)s|(i)m|(they|you)re)$/;

/** `names` are the words that may have lost an apostrophe, as in "Odos rope". */
export function tokenize(text: string, names: ReadonlySet<string> = new Set()): Token[] {
  const pieces = split(text).flatMap((piece): Token[] => {
    const word = piece.text;
    if (names.has(word)) return [piece];
    if (HESITATION.test(word)) return [];
    const isOwner =
      word.endsWith('s') && names.has(word.slice(0, -1)) && !/^ +(fall|are)\b/i.test(text.slice(piece.end));
    const stem = isOwner ? word.slice(0, -1) : NO_APOSTROPHE.exec(word)?.slice(1).join('');
    if (!stem) return [piece];
    const cut = piece.end - word.length + stem.length;
    return [
      { ...piece, text: stem, end: cut },
      { ...piece, text: `'${word.slice(stem.length)}`, start: cut },
    ];
  });
  return joinLengths(joinNumbers(pieces), text);
}

/** A phrase as its tokens spell it, so that it can be looked up among those of a line. */
export function spelling(phrase: string): string {
  const lower = phrase.toLowerCase();
  if (/^[a-z]+( [a-z]+)*$/.test(lower) && !lower.split(' ').some(isNumberWord)) return lower;
  return joinNumbers(split(phrase))
    .map(({ text }) => text)
    .join(' ');
}

function split(text: string): Token[] {
  splitter ??= new RegExp(`(${Object.values(PIECES).join(')|(')})`, 'g');
  const kinds = Object.keys(PIECES) as (keyof typeof PIECES)[];
  // Some keyboards type wide figures and letters. Each is one character, so positions stay true.
  const narrow = text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
  const tokens: Token[] = [];
  for (const found of narrow.matchAll(splitter)) {
    const { 0: typed, index: start } = found;
    const kind = kinds[found.indexOf(typed, 1) - 1];
    if (kind && kind !== 'gap') tokens.push({ kind, text: plainForm(kind, typed), start, end: start + typed.length });
  }
  return tokens;
}

function plainForm(kind: Token['kind'], typed: string): string {
  if (kind === 'mark') return Object.keys(MARKS).find((mark) => MARKS[mark]?.includes(typed)) ?? typed;
  const lower = typed.toLowerCase();
  if (kind !== 'word') return lower.replace(/^[−–]/, '-').replaceAll(' ', '');
  const decomposed = /^[a-z]+$/.test(lower) ? lower : lower.normalize('NFKD');
  return decomposed.replace(/[\u0300-\u036f]/g, '').replaceAll('’', "'");
}

/** Makes one token of "a hundred and ten" or "minus 2". */
function joinNumbers(pieces: readonly Token[]): Token[] {
  const words = pieces.map(({ text }) => text);
  const tokens: Token[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] as Token;
    const sign = Object.hasOwn(SIGNS, piece.text) ? SIGNS[piece.text] : '';
    const first = sign ? at + 1 : at;
    const spelled = words.slice(first, first + 2).some(isNumberWord) ? numberInWords(words, first) : undefined;
    if (spelled || (sign && pieces[first]?.kind === 'number' && /^\d/.test(words[first] as string))) {
      at = spelled ? spelled.next - 1 : first;
      const text = `${sign}${spelled?.value ?? words[first]}`;
      tokens.push({ kind: 'number', text, start: piece.start, end: (pieces[at] as Token).end });
    } else {
      tokens.push(piece);
    }
  }
  return tokens;
}

/** Makes one token of "40 ft.", "half a mile" and "12 feet 6 inches". */
function joinLengths(pieces: readonly Token[], line: string): Token[] {
  const word = (at: number): string => pieces[at]?.text ?? '';
  const tokens: Token[] = [];
  for (let at = 0; at < pieces.length; at++) {
    const piece = pieces[at] as Token;
    const isHalf = word(at) === 'half' && word(at + 1) === 'a';
    const isOne = word(at) === 'a' && /^(mile|kilomet|met|foot)/.test(word(at + 1));
    const unit = isHalf ? at + 2 : at + 1;
    if (!(isHalf || isOne || piece.kind === 'number') || !isLengthUnit(word(unit))) {
      tokens.push(piece);
      continue;
    }
    let text = `${isHalf ? 0.5 : isOne ? 1 : piece.text} ${word(unit)}`;
    at = unit;
    if (pieces[at + 1]?.kind === 'number' && /^("|inch|inches)$/.test(word(at + 2))) {
      text += ` ${word(at + 1)} in`;
      at += 2;
    }
    // The point of an abbreviation ends no sentence.
    if (word(at).length < 4 && /^\. +[a-z]/.test(line.slice((pieces[at] as Token).end))) at++;
    tokens.push({ kind: 'length', text, start: piece.start, end: (pieces[at] as Token).end });
  }
  return tokens;
}
