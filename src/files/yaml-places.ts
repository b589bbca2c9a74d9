import { isMap, isNode, isSeq, Lexer, type Pair, type YAMLSeq } from 'yaml';
import { isEmpty } from '../input/raw.ts';

// Where the nodes, lines and comments of a YAML document stand in its text.

export function startOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/** Where a value's own text ends, before any comment. */
export function endOf(text: string, node: unknown): number {
  if (isMap(node) && !node.flow) return endOfPair(text, node.items.at(-1) as Pair);
  if (isSeq(node) && !node.flow) return endOf(text, node.items.at(-1));
  let end = (isNode(node) && node.range?.[1]) || 0;
  while (/\s/.test(text.charAt(end - 1))) end--;
  return end;
}

export function endOfPair(text: string, { key, value }: Pair): number {
  return Math.max(endOf(text, key), endOf(text, value));
}

export function columnOf(text: string, offset: number): number {
  return offset === 0 ? 0 : offset - text.lastIndexOf('\n', offset - 1) - 1;
}

export function lineEndAfter(text: string, offset: number): number {
  const end = text.indexOf('\n', offset);
  return end < 0 ? text.length : end;
}

export function startsLine(text: string, offset: number): boolean {
  return isEmpty(text.slice(offset - columnOf(text, offset), offset));
}

/** What follows on the line, if that is no more than a comma and a comment. */
export function endingAt(text: string, offset: number): { comma?: string; comment?: string } | undefined {
  return /^(?<comma>[ \t]*,)?(?<comment>[ \t]*(?:#.*)?)$/.exec(text.slice(offset, lineEndAfter(text, offset)))?.groups;
}

/** The comments and blank lines just above a line: where the line before them ends, and how many they are. */
export function gapAbove(text: string, offset: number): [start: number, lines: number] {
  const lines = text.slice(0, offset - columnOf(text, offset) - 1).split('\n');
  const kept = lines.findLastIndex((line) => !/^\s*(#|$)/.test(line)) + 1;
  return [lines.slice(0, kept).join('\n').length, lines.length - kept];
}

export function dashBefore(text: string, list: YAMLSeq, item: unknown): number {
  const column = columnOf(text, startOf(list));
  return text.lastIndexOf(`\n${' '.repeat(column)}-`, startOf(item) - 1) + column + 1;
}

/** Only the whole text tells a comment from a # in quotes. */
export function commentsIn(text: string, start: number, end: number): string[] {
  let offset = 0;
  return (text.slice(start, end).includes('#') ? [...new Lexer().lex(text)] : []).filter((lexeme) => {
    const at = offset;
    // The lexer adds marks of its own.
    if (text.startsWith(lexeme, at)) offset += lexeme.length;
    return lexeme.startsWith('#') && at >= start && at < end;
  });
}
