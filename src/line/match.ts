import type { Span } from './error.ts';
import { type Part, rowsOf } from './pattern.ts';
import type { Term, Token } from './tokens.ts';

/** A stretch of the line that fits a class of words or a pattern. */
export class Match implements Span {
  readonly name: string;
  /** What a word of a class stands for, such as `stone` for "cobbles". A pattern has its first part's. */
  readonly value: string;
  readonly start: number;
  readonly end: number;
  readonly parts: readonly Match[];

  constructor(name: string, value: string, { start, end }: Span, parts: readonly Match[] = []) {
    this.name = name;
    this.value = value;
    this.start = start;
    this.end = end;
    this.parts = parts;
  }

  /** The parts with that name, at any depth, in the order of the line. */
  all(name: string): Match[] {
    return this.parts.flatMap((part) => (part.name === name ? [part] : part.all(name)));
  }

  find(name: string): Match | undefined {
    return this.all(name)[0];
  }

  /** Whether there is a part with any of these names. */
  has(...names: string[]): boolean {
    return names.some((name) => this.find(name) !== undefined);
  }

  /** A part that the pattern does not let be absent. */
  get(name: string): Match {
    const part = this.find(name);
    if (!part) throw new Error(`The pattern has no part called ${name}.`);
    return part;
  }
}

/** One way to have matched up to the token `next`. */
interface Progress {
  readonly next: number;
  readonly parts: readonly Match[];
  readonly value?: string;
}

const NONE: readonly Progress[] = [];

/** Fits patterns to the tokens of one line. Of two ways to cover the same tokens, the first in the pattern wins. */
export class Matcher {
  /** The furthest token that any pattern has reached. */
  furthest = 0;
  private readonly tokens: readonly Token[];
  private readonly terms: readonly ReadonlyMap<string, readonly Term[]>[];
  private readonly patterns: Readonly<Record<string, string>>;
  private readonly known: Map<string, readonly Progress[]>[] = [];

  /** `terms` holds the terms that start at each token, and at the end of the line. */
  constructor(tokens: readonly Token[], terms: readonly (readonly Term[])[], patterns: Record<string, string>) {
    this.tokens = tokens;
    this.terms = terms.map((all) => new Map(all.map(({ name }) => [name, all.filter((term) => term.name === name)])));
    this.patterns = patterns;
  }

  longest(pattern: string, at: number): { match: Match; next: number } | undefined {
    const from: Progress = { next: at, parts: [] };
    const best = this.rows(pattern, from).reduce((most, way) => (way.next > most.next ? way : most), from);
    if (best.next === at) return undefined;
    return { match: new Match('', best.parts[0]?.value ?? '', this.span(at, best.next), best.parts), next: best.next };
  }

  /** Whether the pattern can cover exactly the tokens from `at` up to `next`. */
  covers(pattern: string, at: number, next: number): boolean {
    return this.rows(pattern, { next: at, parts: [] }).some((way) => way.next === next);
  }

  private advance(part: Part, from: Progress): readonly Progress[] {
    const { next: at, parts } = from;
    if (at > this.furthest) this.furthest = at;
    switch (part.kind) {
      case 'word':
        return this.tokens[at]?.text === part.word ? [{ next: at + 1, parts }] : NONE;
      case 'name': {
        const ways = this.named(part.name, at);
        return ways.length === 0 ? NONE : this.labelled(ways, part.label, from);
      }
      case 'either':
        return this.rows(part.inside, from);
      case 'optional':
        return merged(this.rows(part.inside, from), [from]);
      case 'repeated': {
        let ways: readonly Progress[] = [from];
        for (let index = 0; index < ways.length; index++) {
          ways = merged(ways, this.rows(part.inside, ways[index] as Progress));
        }
        return ways.toReversed();
      }
      default: {
        const { furthest } = this;
        const comesNext = this.advance(part.of, from).length > 0;
        this.furthest = furthest;
        return comesNext === (part.kind === 'ahead') ? [from] : NONE;
      }
    }
  }

  private rows(pattern: string, from: Progress): readonly Progress[] {
    const rows = rowsOf(pattern);
    let all = NONE;
    for (let index = 0; index < rows.length; index++) all = merged(all, this.row(rows[index] as Part[], from));
    return all;
  }

  /** Most rows fail at their first part. That makes no garbage, since collecting it would slow each start. */
  private row(row: readonly Part[], from: Progress): readonly Progress[] {
    let ways = row[0] ? this.advance(row[0], from) : [from];
    for (let index = 1; index < row.length && ways.length > 0; index++) ways = this.onward(row[index] as Part, ways);
    return ways;
  }

  private onward(part: Part, ways: readonly Progress[]): readonly Progress[] {
    return ways.reduce((further, way) => merged(further, this.advance(part, way)), NONE);
  }

  private named(name: string, at: number): readonly (Omit<Progress, 'parts'> & Partial<Progress>)[] {
    const pattern = this.patterns[name];
    if (!pattern) return this.terms[at]?.get(name) ?? NONE;
    this.known[at] ??= new Map();
    const ways = this.known[at].get(name) ?? this.rows(pattern, { next: at, parts: [] });
    this.known[at].set(name, ways);
    return ways;
  }

  private labelled(ways: ReturnType<Matcher['named']>, label: string, { next: at, parts }: Progress): Progress[] {
    return ways.map(({ next, value, parts: inner = [] }) => ({
      next,
      parts: [...parts, new Match(label, value ?? inner[0]?.value ?? '', this.span(at, next), inner)],
    }));
  }

  private span(from: number, next: number): Span {
    const end = this.tokens[next - 1]?.end ?? 0;
    return { start: Math.min(this.tokens[from]?.start ?? end, end), end };
  }
}

/** Only one way is kept for each end, so that no line can make the search explode. */
function merged(first: readonly Progress[], second: readonly Progress[]): readonly Progress[] {
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  return [...first, ...second.filter(({ next }) => !first.some((way) => way.next === next))];
}
