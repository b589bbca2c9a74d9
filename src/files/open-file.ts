import { type Document, isAlias, isMap, isScalar, isSeq, LineCounter, type Scalar } from 'yaml';
import { type Issue, type Keys, restating } from '../input/errors.ts';
import { findName } from '../input/names.ts';
import { parseYaml } from './parse-yaml.ts';
import { checkedText, inFile } from './text.ts';

/** A scene, party or house rule as it was written. Every value is still text. */
export interface OpenedFile {
  readonly data: unknown;
  /** Adds the file's name, and the line of the value at `keys`. */
  locate(issue: Issue, keys?: Keys): Issue;
  /** Runs `use` on the data. Its faults come with their lines. */
  check<Result>(use: (data: never) => Result): Result;
}

/** Reads YAML or JSON. */
export function openFile(contents: string | Uint8Array, file?: string): OpenedFile {
  const named = inFile(file);
  const lines = new LineCounter();
  const { document, data } = restating(named, () => parseYaml(checkedText(contents), lines));
  const locate = (issue: Issue, keys = issue.keys): Issue => ({
    ...named(issue),
    line: lines.linePos(offsetOf(document, keys)).line,
  });
  return { data, locate, check: (use) => restating(locate, () => use(data as never)) };
}

/** Where the value's key stands, or else the nearest thing that holds it. */
function offsetOf(document: Document, keys: Keys): number {
  let node: unknown = document.contents;
  let offset = document.contents?.range?.[0] ?? 0;
  for (const key of keys) {
    if (isAlias(node)) node = node.resolve(document);
    let marker: unknown;
    if (isSeq(node) && typeof key === 'number') {
      node = node.items[key];
      marker = node;
    } else if (isMap(node) && typeof key === 'string') {
      const pairs = node.items.filter((pair) => isScalar(pair.key));
      const names = pairs.map((pair) => String((pair.key as Scalar).value));
      const pair = pairs[names.indexOf(findName(key, names) ?? key)];
      [node, marker] = [pair?.value, pair?.key];
    }
    offset = (marker as { range?: number[] } | undefined)?.range?.[0] ?? offset;
  }
  return offset;
}
