import { findName } from '../input/names.ts';
import { type Entries, isEmpty, isGroup, peek } from '../input/raw.ts';

/** The entries with some values replaced. Each key keeps its place and its spelling, and an empty value removes it. */
export function withValues(entries: Entries, values: Entries): Entries {
  const typedKeys = Object.keys(entries);
  const changed = new Map(Object.entries(entries));
  for (const [key, value] of Object.entries(values)) {
    const typed = findName(key, typedKeys) ?? key;
    if (isEmpty(value)) changed.delete(typed);
    else changed.set(typed, value);
  }
  return Object.fromEntries(changed);
}

export function without(entries: Entries, keys: readonly string[]): Entries {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => !findName(key, keys)));
}

export function only(entries: Entries, keys: readonly string[]): Entries {
  return Object.fromEntries(Object.entries(entries).filter(([key]) => findName(key, keys)));
}

/** Whether two values would be written alike. A file gives every value back as text, so 8 is the same as "8". */
export function isSame(one: unknown, other: unknown): boolean {
  if (Array.isArray(one) && Array.isArray(other)) {
    return one.length === other.length && one.every((item, index) => isSame(item, other[index]));
  }
  if (isGroup(one) && isGroup(other)) return differingKeys(one, other).length === 0;
  if (isEmpty(one) || isEmpty(other)) return isEmpty(one) && isEmpty(other);
  return typeof one !== 'object' && typeof other !== 'object' && String(one) === String(other);
}

export function differingKeys(one: Entries, other: Entries): string[] {
  return Object.keys({ ...one, ...other }).filter((key) => !isSame(peek(one, key), peek(other, key)));
}
