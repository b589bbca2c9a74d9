/**
 * The notation of the grammar. A pattern is a row of these:
 *
 *   word        that word                    <name>        a class of words, or another pattern
 *   (a | b)     either                       <name:label>  the same, found later under the label
 *   [a | b]     either, or nothing           &a            a comes next, and is left for what follows
 *   {a | b}     either, any number of times  !a            a does not come next
 */
export type Part =
  | { readonly kind: 'word'; readonly word: string }
  | { readonly kind: 'name'; readonly name: string; readonly label: string }
  | { readonly kind: 'either' | 'optional' | 'repeated'; readonly inside: string }
  | { readonly kind: 'ahead' | 'notAhead'; readonly of: Part };

const GROUPS = { '(': 'either', '[': 'optional', '{': 'repeated' } as const;
const DEEPEST = 5;

let partFinder: RegExp | undefined;
const known = new Map<string, readonly (readonly Part[])[]>();

/** The alternatives of a pattern. What is inside a bracket stays text until a line needs it, as few lines do. */
export function rowsOf(pattern: string): readonly (readonly Part[])[] {
  let rows = known.get(pattern);
  if (!rows) {
    partFinder ??= new RegExp(`[&!]?(?:${bracket(DEEPEST)}|[^\\s()[\\]{}|]+)|\\|`, 'g');
    const read: Part[][] = [[]];
    for (const text of pattern.match(partFinder) ?? []) {
      if (text === '|') read.push([]);
      else read.at(-1)?.push(patternPart(text));
    }
    rows = read;
    known.set(pattern, rows);
  }
  return rows;
}

/** An expression for a bracket with others inside it, to that depth. */
function bracket(depth: number): string {
  return `[([{](?:[^()[\\]{}]${depth > 1 ? `|${bracket(depth - 1)}` : ''})*[)\\]}]`;
}

function patternPart(text: string): Part {
  const first = text[0];
  if (first === '(' || first === '[' || first === '{') return { kind: GROUPS[first], inside: text.slice(1, -1) };
  if (first === '&' || first === '!')
    return { kind: first === '&' ? 'ahead' : 'notAhead', of: patternPart(text.slice(1)) };
  if (first !== '<') return { kind: 'word', word: text };
  const [name = '', label = name] = text.slice(1, -1).split(':');
  return { kind: 'name', name, label };
}
