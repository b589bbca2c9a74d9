import {
  Composer,
  type CST,
  type Document,
  type ErrorCode,
  isNode,
  isScalar,
  Lexer,
  type LineCounter,
  Parser,
  Scalar,
  visit,
} from 'yaml';
import { printable, quote, refuse, refuseIfAny } from '../input/errors.ts';
import { onLine, refuseLine } from './text.ts';

const MOST_DEPTH = 32;
const MOST_ALIASES = 1_000;
const MOST_VALUES = 120_000;
const MOST_FAULTS = 20;

// With the failsafe schema every value stays text, so that "1.500" and "010" are not taken for other numbers.
const OPTIONS = {
  schema: 'failsafe',
  customTags: ['null' as const],
  merge: true,
  stringKeys: true,
  uniqueKeys: false,
  logLevel: 'silent' as const,
};

const FIXES: Partial<Record<ErrorCode, string>> = {
  BLOCK_AS_IMPLICIT_KEY: 'Check the indentation, and put a value that has a colon in quotes.',
  MULTILINE_IMPLICIT_KEY: 'Each key needs a colon with a space after it.',
  MISSING_CHAR: 'Check the quotes, brackets and indentation, and that a space follows each colon.',
  BAD_SCALAR_START: 'Put the value in quotes.',
  BAD_INDENT: 'Check the indentation, and that every bracket is closed.',
};

const COMMENT = /^[ \t]*\/[/*]/m;
const NO_COMMENTS = 'JSON has no comments. Remove this one, or start it with #.';

/** The parser stumbles some lines after these, and does not name them. */
const KNOWN_CAUSES = [
  [/^```/m, 'This is a Markdown code fence. Remove the lines of backticks.'],
  [COMMENT, NO_COMMENTS],
  [/^ *\t[ \t]*[\w-]/m, 'This line is indented with a tab. Indent with spaces.'],
] as const;

export function parseYaml(text: string, lines: LineCounter): { document: Document; data: unknown } {
  const documents = [...new Composer(OPTIONS).compose(boundedTokens(text, lines), true, text.length)];
  const lineAt = (offset = 0): number => lines.linePos(offset).line;
  const faults = documents.flatMap(({ errors }) => errors).slice(0, MOST_FAULTS);
  for (const [pattern, message] of faults.length > 0 ? KNOWN_CAUSES : []) {
    const offset = text.search(pattern);
    if (offset >= 0) refuseLine(lineAt(offset), message);
  }
  const byLine = new Map(faults.toReversed().map((fault) => [lineAt(fault.pos[0]), fault]));
  refuseIfAny(
    [...byLine]
      .sort(([a], [b]) => a - b)
      .map(([line, { message, code }]) =>
        onLine(line, `This is not YAML or JSON: ${printable(message, 200)}. ${FIXES[code] ?? ''}`.trim()),
      ),
  );
  const [document, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.value));
  if (!document) refuse([], 'The file is empty.');
  if (second) refuseLine(lineAt(second.range[0]), 'A second document starts here. Keep one in a file.');

  // The library's own search for repeated keys takes quadratic time.
  visit(document, {
    Alias(_, { source, range }, path) {
      if (path.some((outer) => isNode(outer) && outer.anchor === source))
        refuseLine(lineAt(range?.[0]), `The alias *${printable(source)} stands inside its own value. Remove it.`);
    },
    Map(_, { items }) {
      const seen = new Set<unknown>();
      for (const pair of items) {
        const { key } = pair;
        if (!isScalar(key)) continue;
        // A key with no colon, as in { name: A, resistant }, is meant as a switch that is on.
        pair.value ??= new Scalar(true);
        // YAML takes such a comment for the start of the next key.
        if (COMMENT.test(String(key.value))) refuseLine(lineAt(key.range?.[0]), NO_COMMENTS);
        if (seen.has(key.value)) refuseLine(lineAt(key.range?.[0]), `${quote(key.value)} is given twice. Keep one.`);
        seen.add(key.value);
      }
    },
  });
  try {
    return { document, data: document.toJS({ maxAliasCount: MOST_ALIASES }) };
  } catch (error) {
    return refuse(
      [],
      `An alias (a value that starts with *) is unknown or past the limit: ${printable((error as Error).message, 200)}. Put text that starts with * in quotes.`,
    );
  }
}

/** Stops as soon as the text proves too deep or too dense, before it has cost much time or memory. */
function* boundedTokens(text: string, lines: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const stop = (message: string): never => refuseLine(lines.lineStarts.length, message);
  let [aliases, values] = [0, 0];
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MOST_DEPTH) stop(`The nesting is past the limit of ${MOST_DEPTH} levels.`);
    if (lexeme[0] === '*' && ++aliases > MOST_ALIASES) stop('The file is past the limit of 1,000 aliases.');
    if (/^[-:,?[{]$/.test(lexeme) && ++values > MOST_VALUES)
      stop('The file is past the limit of 120,000 keys and values.');
  }
  yield* parser.end();
}
