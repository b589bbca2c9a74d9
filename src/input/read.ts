import { formatNumber, listed } from '../text/words.ts';
import { issueAt, type Keys, Problem, quote, refuseIfAny } from './errors.ts';
import {
  type Checked,
  type CollectionField,
  type Field,
  type Fields,
  type Reading,
  type VariantField,
  WithOthers,
} from './field.ts';
import type { Metres } from './length.ts';
import { LIMITS } from './limits.ts';
import { findName, nameKey, suggest } from './names.ts';
import { type Entries, isEmpty, isGroup, peek } from './raw.ts';
import { cleanText } from './values.ts';

/** More would bury the first ones, and a hostile file could make millions. */
const MAX_ISSUES = 200;

export function startReading(metres: Metres = 'game', materials: readonly string[] = []): Reading {
  return { metres, materials, issues: [], conversions: new Set(), places: new Map() };
}

/** Reads a whole input, or throws every fault in it. */
export function readAll<F extends Fields>(fields: F, input: unknown, reading = startReading()): Checked<F> {
  const checked = readFields(fields, input, [], reading);
  refuseIfAny(reading.issues);
  return checked as Checked<F>;
}

const requiredKeys = new WeakMap<Fields, readonly string[]>();

function requiredKeysOf(fields: Fields): readonly string[] {
  let keys = requiredKeys.get(fields);
  if (!keys) {
    keys = Object.keys(fields).filter((key) => fields[key]?.required);
    requiredKeys.set(fields, keys);
  }
  return keys;
}

/** Reads what it can. A value at fault is left out and recorded in `reading.issues`. */
export function readFields<F extends Fields>(
  fields: F,
  input: unknown,
  keys: Keys,
  reading: Reading,
  explainUnknown?: (typed: string) => string | undefined,
): Partial<Checked<F>> {
  const checked: Entries = {};
  if (!isGroup(input)) {
    const examples = Object.keys(fields).filter((key) => key !== 'format' && key !== '$schema');
    const some = listed(examples.slice(0, 4), 'or');
    fault(reading, keys, `Expected keys with values, such as ${some}, but found: ${quote(input)}.`);
    return checked as Partial<Checked<F>>;
  }
  const given: string[] = [];
  let implied: Entries | undefined;
  for (const typed of Object.keys(input)) {
    if (reading.issues.length >= MAX_ISSUES) break;
    const key = Object.hasOwn(fields, typed) ? typed : findName(typed, Object.keys(fields));
    if (key === undefined) {
      fault(reading, [...keys, typed], explainUnknown?.(typed) ?? unknownKey(typed, fields));
    } else if (!isEmpty(input[typed])) {
      if (given.includes(key)) fault(reading, [...keys, typed], `"${key}" is given twice. Keep one.`);
      given.push(key);
      const value = readField(fields[key] as Field, input[typed], keys, reading, key);
      if (value instanceof WithOthers) {
        checked[key] = value.value;
        implied = { ...implied, ...value.others };
      } else if (value !== undefined && value !== '') checked[key] = value;
    }
  }
  if (implied) addImplied(fields, checked, implied, keys, reading);
  for (const key of requiredKeysOf(fields)) {
    if (!given.includes(key)) fault(reading, [...keys, key], `"${key}" is missing. ${fields[key]?.help}`);
  }
  return Object.freeze(checked) as Partial<Checked<F>>;
}

function unknownKey(typed: string, fields: Fields): string {
  return /^\d/.test(typed) ? SPLIT_BY_COMMA : `Unknown key ${quote(typed)}. ${suggest(typed, Object.keys(fields))}`;
}

function addImplied(fields: Fields, checked: Entries, implied: Entries, keys: Keys, reading: Reading): void {
  for (const [key, value] of Object.entries(implied)) {
    if (!Object.hasOwn(fields, key)) continue;
    checked[key] ??= value;
    if (checked[key] !== value) {
      fault(
        reading,
        [...keys, key],
        `This is ${quote(checked[key])}, but another key makes it ${quote(value)}. Keep one.`,
      );
    }
  }
}

const SPLIT_BY_COMMA = 'Unknown key. Inside { } a comma ends a value: put a figure such as "1,500 ft" in quotes.';

/** Reads the value that lies under `outer`, and under `key` if that is given. */
export function readField(field: Field, value: unknown, outer: Keys, reading: Reading, key?: string): unknown {
  const keysOf = (): Keys => (key === undefined ? outer : [...outer, key]);
  switch (field.kind) {
    case 'group':
      return ifComplete(field.fields, readFields(field.fields, value, keysOf(), reading));
    case 'variant':
      return readVariant(field, value, keysOf(), reading);
    case 'list':
      return readList(field, value, keysOf(), reading);
    case 'named':
      return readNamed(field, value, keysOf(), reading);
    default: {
      const result = field.read(value, reading, keysOf);
      return result instanceof Problem ? fault(reading, keysOf(), result.message) : result;
    }
  }
}

function fault(reading: Reading, keys: Keys, message: string): undefined {
  if (reading.issues.length < MAX_ISSUES) reading.issues.push(issueAt(keys, message));
}

/** Checks across fields go on after a fault, and may then rely on required keys. */
function ifComplete(fields: Fields, checked: Entries): Entries | undefined {
  return requiredKeysOf(fields).every((key) => key in checked) ? checked : undefined;
}

function readVariant({ kinds, filled }: VariantField, value: unknown, keys: Keys, reading: Reading): unknown {
  const names = Object.keys(kinds);
  const typedKind = peek(value, 'kind');
  const kind = typeof typedKind === 'string' ? findName(typedKind, names) : undefined;
  if (kind === undefined) {
    readFields(Object.assign({}, ...Object.values(kinds)), value, keys, reading);
    return undefined;
  }
  const fields = kinds[kind] as Fields;
  const explainUnknown = (typed: string): string | undefined => {
    const owner = names.find((name) => findName(typed, Object.keys(kinds[name] as Fields)));
    return owner && `${quote(typed)} belongs to the kind "${owner}", not to "${kind}". Remove it or change the kind.`;
  };
  const checked = ifComplete(fields, readFields(fields, value, keys, reading, explainUnknown));
  return checked && Object.freeze({ ...filled, ...checked });
}

function pastLimit({ label, max }: CollectionField, count: number, keys: Keys, reading: Reading): boolean {
  if (count <= max) return false;
  // A list that was joined from flags and files has no one place, so the sentence itself names it.
  const entries = `${formatNumber(count)} entries in ${quote(keys.at(-1) ?? label)}`;
  fault(reading, keys, `${entries} are past the limit of ${formatNumber(max)}.`);
  return true;
}

function readList(field: CollectionField, value: unknown, keys: Keys, reading: Reading): unknown {
  const items: unknown[] = Array.isArray(value) ? value : [value];
  if (pastLimit(field, items.length, keys, reading)) return undefined;
  const checked: unknown[] = [];
  items.forEach((item, index) => {
    const place = Array.isArray(value) ? [...keys, index] : keys;
    const result = isEmpty(item) ? undefined : readField(field.item, item, place, reading);
    if (result === undefined) return;
    reading.places.set(result, place);
    checked.push(result);
  });
  return Object.freeze(checked);
}

function readNamed(field: CollectionField, value: unknown, keys: Keys, reading: Reading): unknown {
  if (!isGroup(value)) return fault(reading, keys, `${quote(value)} is not a set of names with values. ${field.help}`);
  const entries = Object.entries(value).filter(([, item]) => !isEmpty(item));
  if (pastLimit(field, entries.length, keys, reading)) return undefined;
  const checked = new Map<string, [string, unknown]>();
  for (const [typed, item] of entries) {
    const name = cleanText(typed);
    const place = [...keys, typed];
    if (name === '' || name.length > LIMITS.text) fault(reading, place, `A name has 1 to ${LIMITS.text} characters.`);
    if (checked.has(nameKey(name))) fault(reading, place, `${quote(name)} is given twice. Keep one.`);
    const result = readField(field.item, item, place, reading);
    if (result !== undefined) checked.set(nameKey(name), [name, result]);
  }
  // fromEntries defines keys, so that even `__proto__` is only a name.
  return Object.freeze(Object.fromEntries(checked.values()));
}
