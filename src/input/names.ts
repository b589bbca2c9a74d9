import { closest, distance } from 'fastest-levenshtein';
import { listed } from '../text/words.ts';
import { quote } from './errors.ts';
import { LIMITS } from './limits.ts';

/** The same few names are compared in every scene. */
const knownKeys = new Map<string, string>();
const MAX_KNOWN_KEYS = 5_000;

/** The form in which names are compared: `Max HP`, `max_hp` and `maxHp` are one name. */
export function nameKey(name: string): string {
  let key = knownKeys.get(name);
  if (key === undefined) {
    const plain = name.normalize('NFKC').toLowerCase();
    key = plain.replace(/[\s_\u200b\u2010-\u2015-]+/g, '') || plain;
    if (name.length <= LIMITS.text && knownKeys.size < MAX_KNOWN_KEYS) knownKeys.set(name, key);
  }
  return key;
}

export function findName<Name extends string>(typed: string, names: readonly Name[]): Name | undefined {
  if (names.includes(typed as Name)) return typed as Name;
  const wanted = nameKey(typed);
  return names.find((name) => nameKey(name) === wanted);
}

/** The name that a word stands for, if it is one of that name's everyday names. */
export function findEverydayName(
  typed: string,
  table: Readonly<Record<string, readonly string[]>>,
): string | undefined {
  const wanted = nameKey(typed);
  return Object.keys(table).find((name) => table[name]?.some((word) => nameKey(word) === wanted));
}

const lettersOf = (word: string): string => [...word].sort().join('');

/** The name that was probably meant, if any is near. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  const wanted = nameKey(typed.slice(0, 60));
  const keys = names.map(nameKey);
  const extended = keys.find(
    (name) => name.length > 2 && wanted.length > 2 && (name.startsWith(wanted) || wanted.startsWith(name)),
  );
  const nearest = closest(wanted, keys);
  // Two wrong letters of four make another word: "rock" is no slip for "muck".
  const slips = wanted.length > 4 || lettersOf(wanted) === lettersOf(nearest) ? Math.max(2, wanted.length / 3) : 1;
  const isNear = distance(wanted, nearest) <= slips;
  const guess = isNear ? nearest : extended;
  return guess === undefined ? undefined : names[keys.indexOf(guess)];
}

/** The sentence that follows "that is not a known name". */
export function suggest(typed: string, names: readonly string[]): string {
  if (names.length === 0) return 'There are none.';
  const nearest = nearestName(typed, names);
  return nearest === undefined ? `Use ${listed(names, 'or')}.` : `Did you mean "${nearest}"?`;
}

/** `noun` is what the name should have been, such as "condition". */
export function unknownName(typed: unknown, noun: string, names: readonly string[]): string {
  return `${quote(typed)} is not a ${noun}. ${suggest(typeof typed === 'string' ? typed : '', names)}`;
}
