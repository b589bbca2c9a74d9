import type { Span } from '../error.ts';
import type { Game } from '../game.ts';
import { GRAMMAR } from '../grammar/index.ts';
import type { Match } from '../match.ts';
import type { Scan } from '../scan.ts';

/** One way to say a part of a plain line. The higher its cost, the less likely it was meant. */
export interface Guess {
  readonly words: string;
  readonly cost: number;
  /** The words of the line that it accounts for. */
  readonly uses: readonly (Span | undefined)[];
}

/** The guesses at one part of the line, the likeliest first. Each offer takes one. */
export type Choice = readonly Guess[];

/** From wordings with their costs. The empty one leaves the part out, and so accounts for nothing. */
export function choice(costs: Readonly<Record<string, number>>, ...uses: Guess['uses']): Choice {
  return cheapestFirst(Object.entries(costs).map(([words, cost]) => ({ words, cost, uses: words ? uses : [] })));
}

export function cheapestFirst(guesses: readonly Guess[]): Choice {
  return guesses.toSorted((one, other) => one.cost - other.cost);
}

/** The grammar's patterns, and some that step over words which it does not know. */
export const CLUE_PATTERNS = {
  ...GRAMMAR.patterns,
  /** A word that does not change who or what is spoken of. */
  other: '!<one> !<denial> !<falls> <word>',
  /** What may stand between a preposition and its noun. */
  inNoun: `!<fromWord> !<ontoWord> !<joiner> !<through> !<falls> !(by | near | with | for | at)
    (<word> | <possessive> | <length> | <ordinal>)`,
  few: '[<inNoun>] [<inNoun>] [<inNoun>] [<inNoun>]',
  denied:
    '!(<fallsShort> <falls>) (<denial> | unless) [!<joiner> <other>] [<ontoWord> | <casts> | <grabs>] [<article>]',
  opens: '<start> | <mayAsk> | if | both | before | after',
  moves: '<pushes> | <pushed> | <drops> | sends | sent | sending | pulls | drags | dumping | trips | lets &(<word> go)',
};

export const WHOLE_LINE: Span = { start: 0, end: Infinity };
/** How many tokens before a word can bear on it. */
const REACH = 8;
/** No line of one fall has more of one kind of clue, and a longer list would only take time. */
const MOST_OF_A_KIND = 10;

/** Finds words anywhere in a line, and tells what stands around them. */
export class Clues {
  readonly game: Game;
  private readonly scan: Scan;
  private readonly taken: Span[] = [];

  constructor(scan: Scan) {
    this.scan = scan;
    this.game = scan.game;
  }

  /** From left to right, leaving out what has been taken, and what the line denies. */
  all(pattern: string, orDenied = false): Match[] {
    const found: Match[] = [];
    for (let at = 0; at < this.scan.tokens.length && found.length < MOST_OF_A_KIND; at++) {
      const fit = this.scan.matcher.longest(pattern, at);
      if (!fit || this.taken.some((span) => overlap(span, fit.match))) continue;
      if (orDenied || !this.fits(fit.match, '<denied> _')) found.push(fit.match);
      at = fit.next - 1;
    }
    return found;
  }

  first(pattern: string): Match | undefined {
    return this.all(pattern)[0];
  }

  /** Keeps words from being found again, so that the number of a DC is not also a height. It returns them as typed. */
  take(span: Span): string {
    this.taken.push(span);
    return this.typed(span);
  }

  /** Whether the words around a clue fit a pattern, in which `_` is the clue. */
  fits(span: Span, pattern: string): boolean {
    const [before = '', after = ''] = pattern.split('_');
    const next = this.indexAt(span.start);
    if (after && !this.after(span, after)) return false;
    for (let at = next; at >= Math.max(0, next - REACH); at--)
      if (this.scan.matcher.covers(before, at, next)) return true;
    return false;
  }

  /** The sum of what the patterns that fit are worth. */
  worth(span: Span, signs: Readonly<Record<string, number>>): number {
    return Object.entries(signs).reduce((sum, [pattern, worth]) => sum + (this.fits(span, pattern) ? worth : 0), 0);
  }

  after({ end }: Span, pattern: string): Match | undefined {
    return this.scan.matcher.longest(pattern, this.indexAt(end))?.match;
  }

  typed({ start, end }: Span): string {
    return this.scan.text.slice(start, end).replace(/\s+/g, ' ');
  }

  private indexAt(offset: number): number {
    return this.scan.tokens.findLastIndex(({ start }) => start < offset) + 1;
  }
}

export function overlap(one: Span, other: Span): boolean {
  return one.start < other.end && other.start < one.end;
}
