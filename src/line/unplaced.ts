import { distance } from 'fastest-levenshtein';
import { listed } from '../text/words.ts';
import type { Draft } from './draft.ts';
import { grammarWords } from './grammar/index.ts';
import type { Term } from './match.ts';
import { spelling, type Token } from './tokens.ts';
import type { Words } from './word-lists.ts';

/** For the classes of words that no phrase takes. */
const ADVICE: Readonly<Record<string, string>> = {
  denial: 'A line says only what does happen. Leave out what does not, or might not.',
  alternative: 'A line is one fall. Keep one of the two.',
  inexact: 'Give the length in feet, metres, yards or squares.',
  hyphen: 'This could be a range, a minus sign or a pause. Give one number, with a space before it.',
};

const NO_SURFACE = 'This is not a known surface.';
const NAME_A_SURFACE = 'Name one such as stone or water, and give any further damage as in "plus 2d6".';

/** A line at the token where no phrase starts. */
interface Stuck {
  readonly tokens: readonly Token[];
  readonly terms: readonly (readonly Term[])[];
  readonly words: Words;
  readonly at: number;
  /** The furthest token that a part of a phrase has reached. */
  readonly furthest: number;
}

/** Points at the word that is most likely the cause: one that is never read, or one that is not known at all. */
export function refuseUnplaced(stuck: Stuck, line: Draft): never {
  const { tokens, terms, words, at, furthest } = stuck;
  const known = [grammarWords(), ...[...words.common, words.party].map((each) => each?.words() ?? new Set<string>())];
  for (let index = at; index < tokens.length; index++) {
    const token = tokens[index] as Token;
    const classes = terms[index]?.map(({ name }) => name) ?? [];
    const advice = classes.map((name) => ADVICE[name]).find(Boolean);
    if (advice && index <= furthest + 1) line.refuse(token, advice);
    const isKnown =
      known.some((each) => each.has(token.text)) ||
      classes.some((name) => /creatures|crowd|thing|place|area/i.test(name));
    const isLaterName = classes.includes('newName') && index > furthest;
    if (token.kind === 'word' && !isKnown && !isLaterName && !classes.includes('ordinal')) {
      line.refuse(token, whyUnknown(index, stuck, known, line));
    }
  }
  // "Acid" is known as a kind of damage, but "into acid" names no surface.
  const noun = tokens[terms[at + 1]?.find(({ name }) => name === 'article')?.next ?? at + 1];
  if (/^(in|on)to$/.test((tokens[at] as Token).text) && noun?.kind === 'word' && tokens.indexOf(noun) >= furthest) {
    line.refuse(noun, `${NO_SURFACE} ${NAME_A_SURFACE}`);
  }
  const reached = tokens.slice(at, furthest + 1);
  const last = reached.findLast(({ text }) => text !== ',') as Token;
  const span = { start: (tokens[at] as Token).start, end: last.end };
  return line.refuse(span, 'This is not understood here. Say it another way, or leave it out.');
}

function whyUnknown(at: number, { tokens, terms }: Stuck, known: readonly ReadonlySet<string>[], line: Draft): string {
  const word = (tokens[at] as Token).text;
  const is = (index: number, ...classes: string[]): boolean =>
    terms[index]?.some(({ name }) => classes.includes(name)) ?? false;
  const names = [...new Set(line.party.map(({ name }) => name).filter(Boolean))];
  const isLike = (part: string): boolean => word.length > 2 && (isSlip(word, part) || part.startsWith(word));
  const member = names.find((name) => spelling(name).split(' ').some(isLike));
  if (member) return `Nobody in the party has this name. Did you mean ${member}?`;

  const near =
    word.length > 4 &&
    known.flatMap((each) => [...each]).find((other) => other.slice(0, 2) === word.slice(0, 2) && isSlip(word, other));
  const hint = near ? ` Did you mean "${near}"?` : '';
  if (is(at - 1, 'ontoWord') || (is(at - 1, 'article') && is(at - 2, 'ontoWord'))) {
    return NO_SURFACE + (hint || ` ${NAME_A_SURFACE}`);
  }
  if (!is(at + 1, 'falls', 'slips', 'be', 'grabs', 'casts', 'pushes')) return `This word is not known.${hint}`;
  if (is(at - 1, 'article', 'number')) return 'This is not a known creature. Write "creature" in its place.';
  if (names.length === 0) return `This word is not known.${hint} If it is a name, start it with a capital.`;
  const choices = names.length > 8 ? "a member's" : listed(names, 'or');
  return `Nobody in the party has this name. Use ${choices}, or "someone".`;
}

/** One wrong, missing or extra letter, or two letters that changed places. */
function isSlip(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1) return false;
  const apart = distance(typed, word);
  return apart === 1 || (apart === 2 && [...typed].sort().join('') === [...word].sort().join(''));
}
