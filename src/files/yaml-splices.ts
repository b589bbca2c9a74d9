import { isMap, isScalar, isSeq, stringify, type YAMLMap, type YAMLSeq } from 'yaml';
import { type Entries, isEmpty, isGroup } from '../input/raw.ts';
import {
  columnOf,
  commentsIn,
  dashBefore,
  endingAt,
  endOf,
  endOfPair,
  gapAbove,
  lineEndAfter,
  startOf,
  startsLine,
} from './yaml-places.ts';

/** Replaces the text from `start` to `end`. */
type Splice = readonly [start: number, end: number, text: string];

/** How a removed member was written. Its entry in the log keeps that, so that undo brings its comments back. */
export interface Written {
  /** The comments and blank lines just above it, which stay in the file, as a number of lines. */
  readonly above: number | string;
  readonly text: string;
  readonly comment: string | undefined;
}

interface FileText {
  readonly text: string;
  readonly isJson: boolean;
  /** By their signatures, the members that the latest entry removes, and those that an undo brings back. */
  readonly leaving: Map<string, Written | undefined>;
  readonly returning: ReadonlyMap<string, Written | undefined>;
}

/** One key with its value, or one item of a list: where it stands now, or what to write for it. */
interface Piece {
  readonly span?: readonly [start: number, end: number];
  readonly isDropped?: boolean;
  readonly added?: string;
  /** Set on an item of a list. */
  readonly signature?: string;
}

/** The splice, and another that puts any comments which it would delete above its line. */
function sparingComments(text: string, splice: Splice): Splice[] {
  const [start, end] = splice;
  const lineStart = start - columnOf(text, start);
  const [indent] = /^ */.exec(text.slice(lineStart, start)) ?? [];
  const lines = commentsIn(text, start, end).map((comment) => `${indent}${comment}\n`);
  return [[lineStart, lineStart, lines.join('')], splice];
}

/** Equal for values that read alike: a file gives numbers back as text, and an empty value is an absent one. */
export function signature(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(signature).filter(Boolean)}]`;
  if (!isGroup(value)) return isEmpty(value) ? '' : JSON.stringify(String(value));
  const entries = Object.entries(value).filter(([, item]) => !isEmpty(item));
  return `{${entries.map(([key, item]) => JSON.stringify(key) + signature(item)).sort()}}`;
}

/** A party that is a bare list has no place for other keys. */
function underKey({ text, isJson }: FileText, list: YAMLSeq): Splice[] {
  const [start, end] = [startOf(list), endOf(text, list)];
  if (list.flow) return [[start, end, `{ ${isJson ? '"fallers"' : 'fallers'}: ${text.slice(start, end)} }`]];
  const lineStart = start - columnOf(text, start);
  return [[lineStart, lineStart, 'fallers:\n']];
}

/** The text, changed so that its root holds what is wanted, or comes nearer to that. */
export function spliced(source: FileText, root: unknown, now: unknown, wanted: unknown): string {
  const splices = (isSeq(root) ? underKey(source, root) : splicesFor(source, root, now, wanted)) ?? [];
  let { text } = source;
  // From the end backwards, so that the earlier offsets stay true.
  for (const [start, end, inserted] of splices.sort((a, b) => a[0] - b[0] || a[1] - b[1]).reverse()) {
    text = text.slice(0, start) + inserted + text.slice(end);
  }
  return text;
}

/** Undefined if the node must be written anew. */
function splicesFor(source: FileText, node: unknown, now: unknown, wanted: unknown): Splice[] | undefined {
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

function mapSplices(source: FileText, map: YAMLMap, now: Entries, wanted: Entries): Splice[] | undefined {
  const { text } = source;
  const indent = ' '.repeat(columnOf(text, startOf(map)));
  const afterKey = (value: unknown): string =>
    !map.flow && Array.isArray(value) && value.length > 0
      ? `:${value.map((item) => `\n${indent}  - ${oneLine(source, item)}`).join('')}`
      : `: ${oneLine(source, value)}`;
  const splices: Splice[] = [];
  const keys = map.items.map(({ key }) => (isScalar(key) && typeof key.value === 'string' ? key.value : '<<'));
  const parts = map.items.map((pair, index): Piece => {
    const key = keys[index] as string;
    const span = [startOf(pair.key), endOfPair(text, pair)] as const;
    if (key === '<<') return { span };
    if (isEmpty(wanted[key]) && !isEmpty(now[key])) return { span, isDropped: true };
    const inPlace = isScalar(pair.value) && !isEmpty(now[key]) && typeof wanted[key] !== 'object' && pair.value.range;
    const anew: Splice = inPlace
      ? [inPlace[0], span[1], oneLine(source, wanted[key])]
      : [endOf(text, pair.key), span[1], afterKey(wanted[key])];
    splices.push(...(splicesFor(source, pair.value, now[key], wanted[key]) ?? sparingComments(text, anew)));
    return { span };
  });
  for (const key of Object.keys({ ...now, ...wanted })) {
    if (keys.includes(key) || signature(now[key]) === signature(wanted[key])) continue;
    parts.push({ added: `${source.isJson ? JSON.stringify(key) : key}${afterKey(wanted[key])}` });
  }
  const rest = partSplices(source, map, parts);
  return rest && [...splices, ...rest];
}

function listSplices(source: FileText, list: YAMLSeq, values: unknown[], wanted: unknown[]): Splice[] | undefined {
  const { text } = source;
  const items = list.items.filter((_, index) => !isEmpty(values[index]));
  const now = values.filter((value) => !isEmpty(value));
  const [had, wants] = [now.map(signature), wanted.map(signature)];
  const splices: Splice[] = [];
  const parts: Piece[] = [];
  let [from, to] = [0, 0];
  while (from < had.length || to < wants.length) {
    const item = items[from];
    const [staysLater, comesLater] = [wants.includes(had[from] as string, to), had.includes(wants[to] as string, from)];
    const [left, right] = [had.length - from, wants.length - to];
    const isSame = had[from] === wants[to];
    if (left === 0 || (!isSame && staysLater && right > left)) {
      parts.push({ signature: wants[to], added: `${list.flow ? '' : '- '}${oneLine(source, wanted[to++])}` });
      continue;
    }
    const end = endOf(text, item);
    const span = [list.flow ? startOf(item) : dashBefore(text, list, item), end] as const;
    const isDropped = right === 0 || (!isSame && comesLater && (left > right || !staysLater));
    parts.push({ span, isDropped, signature: had[from] });
    if (!isDropped) {
      const value = wanted[to++];
      splices.push(
        ...(splicesFor(source, item, now[from], value) ??
          sparingComments(text, [startOf(item), end, oneLine(source, value)])),
      );
    }
    from++;
  }
  const rest = partSplices(source, list, parts);
  return rest && [...splices, ...rest];
}

/** Adds and removes parts beside those that stay. Undefined if none stays. */
function partSplices(source: FileText, node: YAMLMap | YAMLSeq, parts: readonly Piece[]): Splice[] | undefined {
  const { text } = source;
  const spans = parts.flatMap(({ span }) => (span ? [span] : []));
  const first = parts.find(({ span, isDropped }) => span && !isDropped)?.span;
  if (!first) return undefined;
  const hasOwnLines = ([start, end]: readonly [number, number]): boolean =>
    startsLine(text, start) && endingAt(text, end) !== undefined;
  if (!node.flow || spans.every(hasOwnLines)) return byLines(source, node.flow === true, parts, first);

  let keptEnd: number | undefined;
  return parts.flatMap(({ span, isDropped, added }): Splice[] => {
    if (!span) return [keptEnd === undefined ? [first[0], first[0], `${added}, `] : [keptEnd, keptEnd, `, ${added}`]];
    if (!isDropped) keptEnd = span[1];
    const [before, after] = [spans[spans.indexOf(span) - 1], spans[spans.indexOf(span) + 1]];
    const range = keptEnd === undefined ? [span[0], after?.[0]] : [before?.[1], span[1]];
    return isDropped ? sparingComments(text, [range[0] as number, range[1] as number, '']) : [];
  });
}

/** For parts that each end a line. Each line keeps its own comment, whatever becomes of its neighbours. */
function byLines(
  source: FileText,
  isFlow: boolean,
  parts: readonly Piece[],
  [firstStart]: readonly [number, number],
): Splice[] {
  const { text, leaving, returning } = source;
  const [lastStart, lastEnd] = parts.findLast(({ span }) => span)?.span ?? [0, 0];
  const indent = ' '.repeat(columnOf(text, lastStart));
  const last = endingAt(text, lastEnd)?.comma ? undefined : parts.findLast(({ isDropped }) => !isDropped);
  let keptEnd: number | undefined;
  return parts.flatMap((part): Splice[] => {
    const { span, isDropped, added, signature = '' } = part;
    const comma = isFlow && part !== last ? ',' : '';
    if (!span) {
      const { above, text: own = added, comment = '' } = returning.get(signature) ?? {};
      const line = `${own}${comma}${comment}`;
      const gap = keptEnd ?? (above === undefined ? undefined : gapAbove(text, firstStart)[0]);
      if (gap === undefined) return [[firstStart, firstStart, `${line}\n${indent}`]];
      const passed = /^(?:\n[ \t]*(?:#.*)?(?=\n))*/.exec(text.slice(gap))?.[0].split('\n') ?? [];
      keptEnd = gap + passed.slice(0, Number(above ?? 0) + 1).join('\n').length;
      return [[keptEnd, keptEnd, `\n${indent}${line}`]];
    }
    const [start, end] = span;
    const { comma: had = '', comment = '' } = endingAt(text, end) ?? {};
    const lineEnd = lineEndAfter(text, end);
    if (!isDropped) {
      keptEnd = lineEnd;
      return Boolean(had) === Boolean(comma) ? [] : [[end, end + had.length, comma]];
    }
    const lines: Splice = [start - columnOf(text, start) - 1, lineEnd, ''];
    const isAlone = startsLine(text, start) && lines[0] >= 0;
    if (isAlone && leaving.has(signature))
      leaving.set(signature, {
        above: gapAbove(text, start)[1],
        text: text.slice(start, end),
        comment: comment || undefined,
      });
    else if (!isAlone || commentsIn(text, start, lineEnd).length > 0)
      return sparingComments(text, [start, end + had.length, '']);
    return [lines];
  });
}

/** A value on one line. Numbers and switches that were read as text are written as such again. */
function oneLine({ isJson }: FileText, value: unknown): string {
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
