import { ordinalValue } from '../input/number-words.ts';
import { singularsOf } from './lexicon/creatures.ts';
import type { Term, Token } from './tokens.ts';
import { isTaken, type Words } from './word-lists.ts';

/** Terms that cover no token, and mark a place by the classes of what ends just before it. */
const PLACES = {
  start: ['start', 'filler', 'opener', 'question', 'pause', 'game', 'joiner'],
  afterVerb: ['falls', 'slips', 'pushed'],
};

const MARKS: Readonly<Record<string, string>> = { ',': 'pause', ':': 'pause', '(': 'open', ')': 'close' };

/** For each token, and for the end of the line, the terms that start there. */
export function termsOf(text: string, tokens: readonly Token[], words: Words): Term[][] {
  const endingAt: Set<string>[] = [new Set(['start'])];
  const all = tokens.map((token, at) => {
    const follows = (...names: string[]): boolean => names.some((name) => endingAt[at]?.has(name));
    const known = words.common.flatMap((vocabulary) => vocabulary.termsAt(tokens, at));
    const isNoun = !isCapitalized(text, token) && follows('article', 'ontoWord', 'fromWord');
    const terms = [
      ...withMembers(known, words.party?.termsAt(tokens, at) ?? [], isNoun, isCapitalized(text, token)),
      ...pluralsAt(tokens, at, words),
      ...formsOf(token, at),
      ...newNamesAt(text, tokens, at, words),
    ];
    for (const { name, next } of terms) endingAt[next] = (endingAt[next] ?? new Set()).add(name);
    const places = Object.entries(PLACES).filter(([, before]) => follows(...before));
    return [...terms, ...places.map(([name]) => ({ name, value: '', next: at }))];
  });
  return [...all, [{ name: 'end', value: '', next: tokens.length }]];
}

function isCapitalized(text: string, { start }: Token): boolean {
  return text.charAt(start) !== text.charAt(start).toLowerCase();
}

/** Plurals: of places, of strangers, and of a member that has a count, which then means all of it. */
function pluralsAt(tokens: readonly Token[], at: number, { common, party }: Words): Term[] {
  const terms: Term[] = [];
  for (let next = at + 1; next <= Math.min(at + 3, tokens.length); next++) {
    for (const text of singularsOf((tokens[next - 1] as Token).text)) {
      const singular = [...tokens.slice(at, next - 1), { ...(tokens[at] as Token), text }];
      for (const term of [...common, party].flatMap((each) => each?.termsAt(singular, 0) ?? [])) {
        if (term.next !== singular.length) continue;
        if (term.name === 'crowd') terms.push({ ...term, name: 'wholeCrowd', next });
        if (/^(thing|place|area)$/.test(term.name)) terms.push({ ...term, next });
        if (term.name === 'creature' || term.name === 'class') terms.push({ ...term, name: 'creatures', next });
      }
    }
  }
  return terms;
}

/** What a token is by its form alone. */
function formsOf({ kind, text }: Token, at: number): Term[] {
  const term = (name: string, value = text): Term => ({ name, value, next: at + 1 });
  if (ordinalValue(text) > 0) return [term('ordinal', String(ordinalValue(text)))];
  if (kind === 'mark') return [term(MARKS[text] ?? kind)];
  if (/^\d(,\d\d?)+$/.test(text)) return [term(kind), term('numberList')];
  if (kind === 'number' && /^[+-]/.test(text)) return [term(kind), term('signed')];
  return kind === 'word' && text.endsWith('s') ? [term(kind), term('singularVerb')] : [term(kind)];
}

/**
 * Adds one term for all the members whom the longest name here could mean. A member may be called Rock or Max, and the
 * name then wins, except in lower case where only the word fits: "onto rock" and "max hp".
 */
function withMembers(known: Term[], ofParty: readonly Term[], isNoun: boolean, hasCapital: boolean): Term[] {
  const members = ofParty.filter(({ name }) => name === 'member');
  const others = [...known, ...ofParty.filter(({ name }) => name !== 'member')];
  const next = members.at(-1)?.next;
  if (next === undefined) return others;
  const rivals = known.filter((term) => term.next >= next && term.name !== 'creature' && term.name !== 'class');
  if (rivals.some((term) => isNoun || (term.next > next && !hasCapital))) return others;
  const places = members.filter((term) => term.next === next).map(({ value }) => value);
  return [{ name: 'member', value: places.join(' '), next }, ...others.filter((term) => term.next > next)];
}

/** An unknown word with a capital is surely a name only if there is no party. "Jon Smith" could be one or two. */
function newNamesAt(text: string, tokens: readonly Token[], at: number, words: Words): Term[] {
  const lists = words.party ? [...words.common, words.party] : words.common;
  const isNew = (token: Token | undefined): token is Token =>
    token?.kind === 'word' && isCapitalized(text, token) && !isTaken(token.text, lists);
  const token = tokens[at];
  if (!isNew(token) || isNew(tokens[at + 1]) || pluralsAt([token], 0, words).length > 0) return [];
  return [{ name: words.party ? 'unknownName' : 'newName', value: text.slice(token.start, token.end), next: at + 1 }];
}
