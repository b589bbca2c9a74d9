import type { OpenedFile } from '../files/index.ts';
import type { Issue, Keys } from '../index.ts';
import { issueAt } from '../input/errors.ts';
import { type Entries, isEmpty, isGroup, overlay, peek } from '../input/raw.ts';
import { withSaid } from '../party/scene-for.ts';

/** A part of a scene, and where it was written: in a file, in a line or in flags. */
export interface Source {
  readonly values: unknown;
  /** A fault in these values, with the place at which the user can mend it. */
  locate(keys: Keys, message: string): Issue;
}

export function kebab(key: string): string {
  return key.replace(/(?<=[a-z])(?=[A-Z])|_/g, '-').toLowerCase();
}

export function fileSource(file: OpenedFile): Source {
  return { values: file.data, locate: (keys, message) => file.locate(issueAt(keys, message)) };
}

/** The flags that are not called after their keys. */
const FLAG_NAMES: Readonly<Record<string, string>> = { allies: 'ally', checks: 'check', rulings: 'ruling' };

export function flagOf(key: string, names = FLAG_NAMES): string {
  return `--${kebab(names[key] ?? FLAG_NAMES[key] ?? key)}`;
}

export function flagSource(values: Entries, names?: Readonly<Record<string, string>>): Source {
  const locate = ([key, ...deeper]: Keys, message: string): Issue => {
    const flag = key === 'onTheWay' ? peek((values.onTheWay as Entries[])[deeper[0] as number], 'kind') : key;
    const inner = deeper.filter((part) => typeof part === 'string');
    return issueAt([[flagOf(String(flag), names), ...inner].join(' ')], message);
  };
  return { values, locate };
}

/** The message quotes the value, which is all the place that a line needs. */
export function lineSource(values: unknown): Source {
  return { values, locate: (_, message) => issueAt([], message) };
}

export function sourceWithin(source: Source, keys: Keys, values: unknown): Source {
  return { values, locate: (deeper, message) => source.locate([...keys, ...deeper], message) };
}

/** Each item of the list under `key`. */
export function itemsOf(source: Source | undefined, key: string): Source[] {
  const list = peek(source?.values, key);
  if (!source || list === undefined) return [];
  if (!Array.isArray(list)) return [sourceWithin(source, [key], list)];
  return list.map((item, index) => sourceWithin(source, [key, index], item)).filter(({ values }) => !isEmpty(values));
}

/** Later sources win. One that is no group of keys stays as it is, to be refused. */
export function combined(sources: readonly Source[], join = overlay): Source {
  const broken = sources.find(({ values }) => !isGroup(values));
  if (broken) return broken;
  const ownerOf = (key: unknown): Source | undefined =>
    sources.findLast(({ values }) => peek(values, String(key)) !== undefined) ??
    sources.find(({ values }) => Object.hasOwn(values as Entries, String(key))) ??
    sources[0];
  const [first = {}, ...later] = sources.map(({ values }) => values as Entries);
  return {
    values: later.reduce<unknown>((all, values) => join(all, values), first),
    locate: (keys, message) => ownerOf(keys[0])?.locate(keys, message) ?? issueAt(keys, message),
  };
}

/** The same for what is said of one creature, which keeps its maximum and the rest of its spell. */
export function combinedSheets(sources: readonly Source[]): Source {
  return combined(sources, (sheet, more) => withSaid(sheet as Entries, more as Entries));
}

/** A source for `{ [key]: [...items] }`, whose faults go back to the items' own places. */
export function listSource(key: string, items: readonly Source[]): Source {
  return {
    values: items.length > 0 ? { [key]: items.map(({ values }) => values) } : {},
    locate: ([, index, ...deeper], message) => items[index as number]?.locate(deeper, message) ?? issueAt([], message),
  };
}
