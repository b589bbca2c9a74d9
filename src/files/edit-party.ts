import { isMap, isNode, isScalar, isSeq, LineCounter, type Pair, stringify, type YAMLMap, type YAMLSeq } from 'yaml';
import { collectIssues, refuse } from '../input/errors.ts';
import { type Entries, isEmpty, isGroup } from '../input/raw.ts';
import { withValues } from '../party/entries.ts';
import type { Party } from '../party/party.ts';
import { parseYaml } from './parse-yaml.ts';
import { textOf } from './text.ts';

/** Replaces the text from `start` to `end`. */
type Splice = readonly [start: number, end: number, text: string];

interface Source {
  readonly text: string;
  readonly isJson: boolean;
}

/** One key with its value, or one item of a list: where it stands now, or what to write for it, or both. */
interface Part {
  readonly span?: readonly [start: number, end: number];
  readonly isDropped?: boolean;
  readonly added?: string;
}

/** A change to an anchored value spreads to its aliases, which a further pass puts right. */
const MAX_PASSES = 5;

/**
 * The text of a party file, changed so that it holds this party's rules, members and log. Only what differs is
 * rewritten, since printing the whole document again would lose its spacing and quotes.
 */
export function editedParty(original: string, { rules, fallers, log }: Party): string {
  const [lineEnd = '\n'] = /\r\n?/.exec(original) ?? [];
  const isJson = /^\s*(\[\s*)?\{\s*"/.test(original);
  let text = original.replace(/\r\n?/g, '\n');
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const parsed = collectIssues([], () => parseYaml(textOf(text), new LineCounter()));
    if (!parsed) break;
    const { document, data } = parsed;
    const wanted = withValues(isGroup(data) ? data : {}, { rules, fallers, log });
    if (signature(data) === signature(wanted)) return text.replaceAll('\n', lineEnd);
    const source = { text, isJson };
    const root = document.contents;
    const splices = isSeq(root) ? underKey(source, root) : splicesFor(source, root, data, wanted);
    // From the end backwards, so that the earlier offsets stay true.
    for (const [start, end, inserted] of (splices ?? []).sort((a, b) => a[0] - b[0] || a[1] - b[1]).reverse()) {
      text = text.slice(0, start) + inserted + text.slice(end);
    }
  }
  return refuse([], 'Nothing was changed, since the file would no longer read well. Write out any aliases (*) in it.');
}

/** Equal for values that read alike: a file gives numbers back as text, and an empty value is an absent one. */
function signature(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(signature).filter(Boolean)}]`;
  if (!isGroup(value)) return isEmpty(value) ? '' : JSON.stringify(String(value));
  const entries = Object.entries(value).filter(([, item]) => !isEmpty(item));
  return `{${entries.map(([key, item]) => JSON.stringify(key) + signature(item)).sort()}}`;
}

/** A party that is a bare list has no place for other keys. */
function underKey({ text, isJson }: Source, list: YAMLSeq): Splice[] {
  const [start, end] = [startOf(list), endOf(text, list)];
  if (list.flow) return [[start, end, `{ ${isJson ? '"fallers"' : 'fallers'}: ${text.slice(start, end)} }`]];
  const lineStart = start - columnOf(text, start);
  return [[lineStart, lineStart, 'fallers:\n']];
}

/** Undefined if the node must be written anew. */
function splicesFor(source: Source, node: unknown, now: unknown, wanted: unknown): Splice[] | undefined {
  if (signature(now) === signature(wanted)) return [];
  if (isMap(node) && isGroup(now) && isGroup(wanted)) return mapSplices(source, node, now, wanted);
  if (isMap(node) && Array.isArray(wanted)) return intoList(source.text, node);
  if (isSeq(node) && Array.isArray(now) && Array.isArray(wanted)) return listSplices(source, node, now, wanted);
  return undefined;
}

/** A lone member may be written with no list around it. It gets one, and the next pass changes its values. */
function intoList(text: string, map: YAMLMap): Splice[] {
  const [start, end] = [startOf(map), endOf(text, map)];
  const own = text.slice(start, end);
  return [[start, end, map.flow ? `[${own}]` : `- ${own.replace(/\n(?=.)/g, '\n  ')}`]];
}

function mapSplices(source: Source, map: YAMLMap, now: Entries, wanted: Entries): Splice[] | undefined {
  const { text } = source;
  const indent = ' '.repeat(columnOf(text, startOf(map)));
  const afterKey = (value: unknown): string =>
    !map.flow && Array.isArray(value) && value.length > 0
      ? `:${value.map((item) => `\n${indent}  - ${written(source, item)}`).join('')}`
      : `: ${written(source, value)}`;
  const splices: Splice[] = [];
  const keys = map.items.map(({ key }) => (isScalar(key) && typeof key.value === 'string' ? key.value : '<<'));
  const parts = map.items.map((pair, index): Part => {
    const key = keys[index] as string;
    const span = [startOf(pair.key), endOfPair(text, pair)] as const;
    if (key === '<<') return { span };
    if (isEmpty(wanted[key]) && !isEmpty(now[key])) return { span, isDropped: true };
    const inPlace = isScalar(pair.value) && !isEmpty(now[key]) && typeof wanted[key] !== 'object' && pair.value.range;
    const rewritten: Splice = inPlace
      ? [inPlace[0], span[1], written(source, wanted[key])]
      : [endOf(text, pair.key), span[1], afterKey(wanted[key])];
    splices.push(...(splicesFor(source, pair.value, now[key], wanted[key]) ?? [rewritten]));
    return { span };
  });
  for (const key of Object.keys({ ...now, ...wanted })) {
    if (keys.includes(key) || signature(now[key]) === signature(wanted[key])) continue;
    parts.push({ added: `${source.isJson ? JSON.stringify(key) : key}${afterKey(wanted[key])}` });
  }
  const rest = partSplices(text, map, parts);
  return rest && [...splices, ...rest];
}

function listSplices(source: Source, list: YAMLSeq, values: unknown[], wanted: unknown[]): Splice[] | undefined {
  const { text } = source;
  const items = list.items.filter((_, index) => !isEmpty(values[index]));
  const now = values.filter((value) => !isEmpty(value));
  const [had, wants] = [now.map(signature), wanted.map(signature)];
  const splices: Splice[] = [];
  const parts: Part[] = [];
  let [from, to] = [0, 0];
  while (from < had.length || to < wants.length) {
    const item = items[from];
    const [staysLater, comesLater] = [wants.includes(had[from] as string, to), had.includes(wants[to] as string, from)];
    const [left, right] = [had.length - from, wants.length - to];
    const isSame = had[from] === wants[to];
    if (left === 0 || (!isSame && staysLater && right > left)) {
      parts.push({ added: `${list.flow ? '' : '- '}${written(source, wanted[to++])}` });
      continue;
    }
    const end = endOf(text, item);
    const span = [list.flow ? startOf(item) : dashBefore(text, list, item), end] as const;
    const isDropped = right === 0 || (!isSame && comesLater && (left > right || !staysLater));
    parts.push({ span, isDropped });
    if (!isDropped) {
      const value = wanted[to++];
      splices.push(...(splicesFor(source, item, now[from], value) ?? [[startOf(item), end, written(source, value)]]));
    }
    from++;
  }
  const rest = partSplices(text, list, parts);
  return rest && [...splices, ...rest];
}

function dashBefore(text: string, list: YAMLSeq, item: unknown): number {
  const column = columnOf(text, startOf(list));
  return text.lastIndexOf(`\n${' '.repeat(column)}-`, startOf(item) - 1) + column + 1;
}

/** Adds and removes parts beside those that stay. Undefined if none stays. */
function partSplices(text: string, node: YAMLMap | YAMLSeq, parts: readonly Part[]): Splice[] | undefined {
  const spans = parts.flatMap(({ span }) => (span ? [span] : []));
  const firstKept = parts.find(({ span, isDropped }) => span && !isDropped)?.span;
  const last = spans.at(-1);
  if (!firstKept || !last) return undefined;
  const onOwnLine = `\n${' '.repeat(columnOf(text, last[0]))}`;
  const separator = node.flow ? `,${text.slice(0, last[0]).endsWith(onOwnLine) ? onOwnLine : ' '}` : onOwnLine;
  const insertions = new Map<number, string>();
  const removals: Splice[] = [];
  let keptEnd: number | undefined;
  for (const { span, isDropped, added } of parts) {
    if (!span) {
      const place = keptEnd === undefined ? firstKept[0] : node.flow ? keptEnd : lineEndAfter(text, keptEnd);
      insertions.set(
        place,
        (insertions.get(place) ?? '') + (keptEnd === undefined ? added + separator : separator + added),
      );
    } else if (!isDropped) keptEnd = span[1];
    else if (!node.flow) removals.push(lineRemoval(text, span));
    else if (keptEnd === undefined) removals.push([span[0], spans[spans.indexOf(span) + 1]?.[0] ?? span[1], '']);
    else removals.push([spans[spans.indexOf(span) - 1]?.[1] ?? span[0], span[1], '']);
  }
  return [...removals, ...[...insertions].map(([place, inserted]): Splice => [place, place, inserted])];
}

/** Removes the lines too, unless they also hold a dash or a comment. */
function lineRemoval(text: string, [start, end]: readonly [number, number]): Splice {
  const [lineStart, lineEnd] = [start - columnOf(text, start), lineEndAfter(text, end)];
  const isAlone = lineStart > 0 && isEmpty(text.slice(lineStart, start) + text.slice(end, lineEnd));
  return isAlone ? [lineStart - 1, lineEnd, ''] : [start, end, ''];
}

/** A value on one line. Numbers and switches that were read as text are written as such again. */
function written({ isJson }: Source, value: unknown): string {
  const plain = (_: unknown, item: unknown): unknown =>
    typeof item === 'string' && /^(0|-?[1-9]\d{0,14}|true|false)$/.test(item) ? JSON.parse(item) : item;
  if (isJson) return JSON.stringify(value ?? null, plain);
  // Inside a list, text with a comma gets the quotes that it needs anywhere.
  const options = {
    collectionStyle: 'flow',
    lineWidth: 0,
    aliasDuplicateObjects: false,
    doubleQuotedAsJSON: true,
  } as const;
  return stringify([value ?? null], plain, options)
    .trim()
    .slice(1, -1)
    .trim();
}

function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/** Where a value's own text ends, before any comment. */
function endOf(text: string, node: unknown): number {
  if (isMap(node) && !node.flow) return endOfPair(text, node.items.at(-1) as Pair);
  if (isSeq(node) && !node.flow) return endOf(text, node.items.at(-1));
  let end = (isNode(node) && node.range?.[1]) || 0;
  while (/\s/.test(text.charAt(end - 1))) end--;
  return end;
}

function endOfPair(text: string, { key, value }: Pair): number {
  return Math.max(endOf(text, key), endOf(text, value));
}

function columnOf(text: string, offset: number): number {
  return offset === 0 ? 0 : offset - text.lastIndexOf('\n', offset - 1) - 1;
}

function lineEndAfter(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}
